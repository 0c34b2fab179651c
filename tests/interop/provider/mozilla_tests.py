"""More tests for the project of docs/testing.md. test_manual.py copies them there to run."""

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import Group
from mozilla_django_oidc.auth import OIDCAuthenticationBackend
from test_sign_in import sign_in

PAGE = "/admin/login/"


class GroupsBackend(OIDCAuthenticationBackend):
    def create_user(self, claims):
        return self.update_user(super().create_user(claims), claims)

    def update_user(self, user, claims):
        user.groups.set(Group.objects.get_or_create(name=name)[0] for name in claims["groups"])
        return user


@pytest.fixture(autouse=True)
def _site(db, settings):
    settings.AUTHENTICATION_BACKENDS = [f"{__name__}.GroupsBackend"]
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, "mozilla_django_oidc.middleware.SessionRefresh"]


def groups_of(user):
    return {group.name for group in user.groups.all()}


def renew(client, issuer):
    """Ages the session, and follows the middleware to the provider. Gives the way back."""
    session = client.session
    session["oidc_id_token_expiration"] = 0
    session.save()
    callback = issuer.visit(client.get(PAGE).url)
    assert issuer.requests()[-1]["parameters"]["prompt"] == "none"
    return callback.url


def test_a_users_groups_reach_django(client, issuer):
    grace = {"email": "grace@navy.example", "groups": ["admirals", "authors"]}
    issuer.control(users={"grace": grace}, signIn="grace")
    user = sign_in(client, issuer)
    assert (user.email, groups_of(user)) == (grace["email"], {"admirals", "authors"})


def test_a_silent_renewal_keeps_the_session_and_brings_new_groups(client, issuer):
    ada = sign_in(client, issuer)
    assert groups_of(ada) == {"admins"}
    issuer.control(users={"ada": {"email": ada.email, "groups": ["alumni"]}})
    assert client.get(renew(client, issuer)).url == PAGE
    assert (get_user(client), groups_of(ada)) == (ada, {"alumni"})
    assert client.get(PAGE).status_code == 200


def test_a_silent_renewal_ends_the_session_once_nobody_is_signed_in(client, issuer):
    assert sign_in(client, issuer).is_authenticated
    issuer.visit(
        f"{issuer.url}/logout?client_id=mysite&post_logout_redirect_uri=http://testserver/"
    )
    issuer.control(signIn=None)
    back = renew(client, issuer)
    assert "error=login_required" in back
    client.get(back)
    assert get_user(client).is_anonymous
