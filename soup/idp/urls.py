from django.urls import path, re_path

from soup.idp.views import (
    authorization,
    device,
    discovery,
    introspection,
    logout,
    pages,
    par,
    registration,
    resources,
    revocation,
    token,
)

app_name = "idp"
urlpatterns = [
    path(
        ".well-known/oauth-authorization-server/idp",
        discovery.configuration,
        name="oauth_metadata",
    ),
    path(
        "idp/.well-known/openid-configuration",
        discovery.configuration,
        name="openid_configuration",
    ),
    path("idp/jwks.json", discovery.jwks, name="jwks"),
    path("idp/", pages.index, name="index"),
    path("idp/callback", pages.callback, name="callback"),
    path("idp/authorize", authorization.authorize, name="authorize"),
    path("idp/consent", authorization.consent, name="consent"),
    path("idp/device", device.device, name="device"),
    path("idp/logout", logout.logout, name="logout"),
    path("idp/logout/confirm", logout.confirm, name="confirm_logout"),
    path("idp/register", registration.register, name="register"),
    path("idp/register/<client_id>", registration.manage, name="registration"),
    path("idp/par", par.par, name="par"),
    path("idp/device_authorization", device.device_authorization, name="device_authorization"),
    path("idp/token", token.token, name="token"),
    path("idp/introspect", introspection.introspect, name="introspect"),
    path("idp/revoke", revocation.revoke, name="revoke"),
    path("idp/userinfo", resources.userinfo, name="userinfo"),
    path("idp/api", resources.caller, name="api"),
    path("idp/api/orders", resources.orders, name="orders"),
    path("idp/billing/invoices", resources.invoices, name="invoices"),
    re_path(r"^idp/.", discovery.unknown),
]
