from django.urls import path
from django.views.generic import TemplateView

from soup.pages import views

urlpatterns = [
    path("agents/", views.agents, name="agents"),
    path("sandbox/", TemplateView.as_view(template_name="pages/sandbox.html"), name="sandbox"),
]
