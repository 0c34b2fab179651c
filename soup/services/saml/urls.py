from django.http import HttpRequest, HttpResponseBase
from django.urls import path, re_path
from django.utils.module_loading import import_string
from django.views.decorators.csrf import csrf_exempt

from mcp_endpoint.shared import View


def _lazy(name: str) -> View:
    """The views import the XML libraries, which a site that never uses SAML should not load."""

    def view(http: HttpRequest, **path: str) -> HttpResponseBase:
        loaded: View = import_string(f"{__package__}.{name}")
        return loaded(http, **path)

    return view


def _open(name: str) -> View:
    """Another party posts here. A signature, or the user's next click, is what is trusted."""
    return csrf_exempt(_lazy(name))


# A registration's identity provider has the same endpoints, under its handle.
_HANDLE = "/own/(?P<handle>[0-9a-f]{20})"
_IDP = f"^saml/idp(?:{_HANDLE})?"
_SP = "^saml/(?P<app>sp|other-sp)"

app_name = "saml"
urlpatterns = [
    path("saml/", _lazy("registration.index"), name="index"),
    path("saml/register", _open("registration.register"), name="register"),
    re_path(
        f"^saml/idp{_HANDLE}/settings$", _lazy("idp.publication.settings"), name="idp-settings"
    ),
    re_path(f"{_IDP}$", _open("idp.publication.document"), name="idp-metadata"),
    re_path(f"{_IDP}/sso$", _open("idp.sign_in.sso"), name="idp-sso"),
    re_path(f"{_IDP}/sign-in$", _lazy("idp.sign_in.submit"), name="idp-sign-in"),
    re_path(f"{_IDP}/portal$", _lazy("idp.sign_in.portal"), name="idp-portal"),
    re_path(f"{_IDP}/launch$", _lazy("idp.sign_in.launch"), name="idp-launch"),
    re_path(f"{_IDP}/artifact$", _open("idp.artifact_resolution.endpoint"), name="idp-artifact"),
    re_path(f"{_IDP}/ecp$", _open("idp.ecp.endpoint"), name="idp-ecp"),
    re_path(f"{_IDP}/slo$", _open("idp.logout.slo"), name="idp-slo"),
    re_path(f"{_IDP}/logout$", _lazy("idp.logout.start"), name="idp-logout"),
    re_path(f"{_SP}$", _open("sp.sign_in.document"), name="sp-metadata"),
    re_path(f"{_SP}/account$", _lazy("sp.sign_in.account"), name="sp-account"),
    re_path(f"{_SP}/assertion$", _lazy("sp.sign_in.assertion"), name="sp-assertion"),
    re_path(f"{_SP}/acs$", _open("sp.sign_in.acs"), name="sp-acs"),
    re_path(f"{_SP}/slo$", _open("sp.logout.slo"), name="sp-slo"),
    re_path(f"{_SP}/logout$", _lazy("sp.logout.start"), name="sp-logout"),
]
