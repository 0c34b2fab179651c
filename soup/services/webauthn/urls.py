from django.urls import path, re_path

from soup.services.webauthn import views

app_name = "webauthn"
# A final slash is optional: a redirect to add or drop it would turn a POST into a GET.
urlpatterns = [
    path("webauthn/", views.index, name="index"),
    re_path(r"^webauthn/registration/?$", views.begin_registration, name="begin_registration"),
    path(
        "webauthn/registration/<ceremony_id>", views.finish_registration, name="finish_registration"
    ),
    re_path(
        r"^webauthn/authentication/?$", views.begin_authentication, name="begin_authentication"
    ),
    path(
        "webauthn/authentication/<ceremony_id>",
        views.finish_authentication,
        name="finish_authentication",
    ),
    re_path(r"^webauthn/account/?$", views.account, name="account"),
]
