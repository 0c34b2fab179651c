from django.urls import URLPattern

app_name = "spiffe"
urlpatterns: list[URLPattern] = []
