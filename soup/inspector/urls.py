from django.urls import path, re_path

from soup.idp.views import discovery as views
from soup.inspector import api

urlpatterns = [
    path("idp/jwks.json", views.jwks, name="jwks"),
    # The slash is optional: a redirect to add it would turn the POST into a GET.
    re_path(r"^api/jwt/decode/?$", api.DecodeView.as_view()),
]
