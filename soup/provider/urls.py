"""The paths below an issuer's name."""

from django.http import HttpRequest, HttpResponseBase
from django.urls import URLPattern, include, path, re_path
from django.utils.module_loading import import_string
from django.views.decorators.csrf import csrf_exempt

from soup.idp.urls import protocol
from soup.provider import control_views, views
from soup.provider.issuer import open_issuer


def _saml(route: str, name: str, *, is_form: bool = False) -> URLPattern:
    """The XML libraries load only if they are needed."""

    def view(http: HttpRequest) -> HttpResponseBase:
        from soup.provider.saml import identity_provider
        from soup.services.saml.site_parties import PROVIDER_KEY

        http.META[PROVIDER_KEY] = identity_provider(open_issuer(http))
        response: HttpResponseBase = import_string(f"soup.services.saml.idp.{name}")(http)
        return response

    return path(route, view if is_form else csrf_exempt(view), name=f"idp-{route.lstrip('/')}")


_oauth = [
    path("", views.index, name="index"),
    path(".well-known/openid-configuration", views.configuration, name="openid_configuration"),
    path(".well-known/oauth-authorization-server", views.configuration),
    path("register", views.register),
    *protocol,
]
_saml_paths = [
    path("/", views.index, name="index"),
    _saml("", "publication.document"),
    _saml("/metadata", "publication.document"),
    _saml("/sso", "sign_in.sso"),
    _saml("/sign-in", "sign_in.submit", is_form=True),
    _saml("/portal", "sign_in.portal"),
    _saml("/launch", "sign_in.launch"),
    _saml("/artifact", "artifact_resolution.endpoint"),
    _saml("/ecp", "ecp.endpoint"),
    _saml("/slo", "logout.slo"),
    _saml("/logout", "logout.start", is_form=True),
]
_controls = [
    path("", control_views.control),
    path("/requests", control_views.requests),
    path("/token", control_views.token),
    path("/rotate", control_views.rotate),
]

urlpatterns = [
    path("", include((_oauth, "idp"))),
    path("saml", include((_saml_paths, "saml"))),
    path("control", include((_controls, "control"))),
    # The error pages link here.
    path("", views.index, name="home"),
    re_path("", views.unknown, name="unknown"),
]
