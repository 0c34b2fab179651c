from django.urls import path, re_path

from soup.inspector import api
from soup.inspector.pages import passkeys, views

urlpatterns = [
    path("inspect/", views.any_message, name="inspect"),
    path("jwt/", views.token, name="jwt"),
    path("webauthn/report", passkeys.report, name="passkey-report"),
    # The slash is optional: a redirect to add it would turn the POST into a GET.
    re_path(r"^api/jwt/decode/?$", api.DecodeView.as_view()),
    re_path(r"^api/inspect/?$", api.InspectView.as_view()),
]
