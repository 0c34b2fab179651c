"""What a visitor can set before a run of OpenID Connect, besides OAuth's inputs."""

from dataclasses import replace

from soup.runs.runners.oauth2.inputs import SCOPE, tidy_scope


def _openid_scope(text: str) -> str:
    return tidy_scope(text) and tidy_scope(f"openid {text}")


OPENID_SCOPE = replace(SCOPE, default="openid profile email", tidy=_openid_scope)
