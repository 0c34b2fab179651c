from django.urls import path

from soup.pages import views

urlpatterns = [
    path("agents/", views.agents, name="agents"),
]
