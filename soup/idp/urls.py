from django.urls import include, path, re_path

from soup.idp.views import (
    authorization,
    ciba,
    device,
    discovery,
    gateway,
    introspection,
    logout,
    pages,
    par,
    payments,
    registration,
    resources,
    revocation,
    token,
)

# Below an issuer's URL. `soup provider` has these too.
protocol = [
    path("jwks.json", discovery.jwks, name="jwks"),
    path("authorize", authorization.authorize, name="authorize"),
    path("consent", authorization.consent, name="consent"),
    path("device", device.device, name="device"),
    # People type this one.
    path("device/", device.device),
    path("phone", ciba.phone, name="phone"),
    path("logout/done", logout.logged_out, name="logged_out"),
    path("logout", logout.logout, name="logout"),
    path("logout/confirm", logout.confirm, name="confirm_logout"),
    path("register", registration.register, name="register"),
    path("register/<client_id>", registration.manage, name="registration"),
    path("par", par.par, name="par"),
    path("device_authorization", device.device_authorization, name="device_authorization"),
    path("bc-authorize", ciba.backchannel_authentication, name="backchannel_authentication"),
    path("token", token.token, name="token"),
    path("introspect", introspection.introspect, name="introspect"),
    path("revoke", revocation.revoke, name="revoke"),
    path("userinfo", resources.userinfo, name="userinfo"),
]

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
    path("idp/", pages.index, name="index"),
    path("idp/callback", pages.callback, name="callback"),
    path("idp/", include(protocol)),
    path("idp/api", resources.caller, name="api"),
    path("idp/api/orders", resources.orders, name="orders"),
    path("idp/api/payments", payments.payments, name="payments"),
    path("idp/api/transfers", payments.transfers, name="transfers"),
    path("idp/api/introspected", gateway.introspected_caller, name="introspected_api"),
    path("idp/api/introspected/orders", gateway.introspected_orders, name="introspected_orders"),
    path("idp/api/statement", gateway.statement, name="statement"),
    path("idp/billing/invoices", resources.invoices, name="invoices"),
    re_path(r"^idp/.", discovery.unknown),
]
