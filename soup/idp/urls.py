from django.urls import path, re_path

from soup.idp.views import authorization, device, discovery, logout, pages, registration
from soup.idp.views import bearer as protected
from soup.idp.views import token as back_channel

app_name = "idp"
urlpatterns = [
    path(
        ".well-known/oauth-authorization-server/idp",
        back_channel.configuration,
        name="oauth_metadata",
    ),
    path(
        "idp/.well-known/openid-configuration",
        back_channel.configuration,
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
    path("idp/par", back_channel.par, name="par"),
    path("idp/device_authorization", device.device_authorization, name="device_authorization"),
    path("idp/token", back_channel.token, name="token"),
    path("idp/introspect", back_channel.introspect, name="introspect"),
    path("idp/revoke", back_channel.revoke, name="revoke"),
    path("idp/userinfo", protected.userinfo, name="userinfo"),
    path("idp/api", protected.caller, name="api"),
    path("idp/api/orders", protected.orders, name="orders"),
    path("idp/billing/invoices", protected.invoices, name="invoices"),
    re_path(r"^idp/.", back_channel.unknown),
]
