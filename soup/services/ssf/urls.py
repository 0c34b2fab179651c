from django.urls import URLPattern

app_name = "ssf"
urlpatterns: list[URLPattern] = []
