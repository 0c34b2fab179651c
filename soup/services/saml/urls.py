from django.urls import URLPattern

app_name = "saml"
urlpatterns: list[URLPattern] = []
