"""Runs `soup provider` for an application's tests. It imports nothing of Django."""

import os
import secrets
import subprocess
import sys
from contextlib import ExitStack
from typing import Any, NamedTuple, Self

import httpx

__all__ = ["Callback", "IssuerHandle", "Provider", "ProviderError"]

_TIMEOUT = 60


class ProviderError(Exception):
    """The provider could not start, or refused what the test asked for."""


class Callback(NamedTuple):
    """The request that a browser would next make to the application."""

    url: str
    # What it would post there. None for a GET.
    form: dict[str, str] | None = None


class IssuerHandle:
    """One issuer. As a context manager, it resets the issuer at the end."""

    def __init__(self, url: str, transport: httpx.BaseTransport) -> None:
        self.url = url
        # It keeps the provider's cookies.
        self._http = httpx.Client(transport=transport, timeout=_TIMEOUT, trust_env=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.reset()

    def control(self, **controls: Any) -> None:
        """Sets any of users, signIn, clients, url, lifetime and fault."""
        self._call("PUT", "", controls)

    def token(self, **claims: Any) -> str:
        """An access token with these claims, and those of the user that `sub` names."""
        return str(self._call("POST", "/token", claims)["access_token"])

    def visit(self, url: str, form: dict[str, str] | None = None) -> Callback:
        """Goes where the application sent the browser, and gives the way back."""
        response = self._send("GET" if form is None else "POST", url, data=form)
        if response.has_redirect_location:
            return Callback(response.headers["Location"])
        if (answer := _json(response)).keys() != {"url", "form"}:
            raise ProviderError(
                "The provider sent the browser nowhere. A sign-in needs signIn. A logout also "
                "needs a post_logout_redirect_uri, or for SAML a client with saml_metadata."
            )
        return Callback(**answer)

    def requests(self) -> list[dict[str, Any]]:
        """The latest, oldest first."""
        return list(self._call("GET", "/requests")["requests"])

    def rotate(self) -> None:
        self._call("POST", "/rotate")

    def reset(self) -> None:
        self._call("DELETE", "")

    def _call(self, method: str, path: str, body: object = None) -> dict[str, Any]:
        return _json(self._send(method, f"{self.url}/control{path}", json=body))

    def _send(self, method: str, url: str, **content: Any) -> httpx.Response:
        try:
            response = self._http.request(
                method, url, headers={"Accept": "application/json"}, **content
            )
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise ProviderError(f"Cannot reach {url}: {error}") from error
        if response.is_error:
            answer = _json(response)
            reason = answer.get("detail") or answer.get("error_description")
            raise ProviderError(f"{response.status_code}: {reason or response.reason_phrase}")
        return response


class Provider:
    """A context manager. The provider has a process of its own, on loopback."""

    url: str

    def __init__(self, *, port: int = 0, config: str | os.PathLike[str] | None = None) -> None:
        # -P keeps the application's own modules out of the provider's way.
        self._command = [sys.executable, "-P", "-m", "soup.provider", str(port)]
        self._command += [] if config is None else [os.fspath(config)]

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            # In a session of its own, it outlasts a Ctrl-C until the tests have cleaned up.
            pipe = subprocess.PIPE
            process = subprocess.Popen(
                self._command, stdin=pipe, stdout=pipe, text=True, start_new_session=True
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            assert process.stdout
            self.url = process.stdout.readline().strip()
            if not self.url.startswith("http://"):
                raise ProviderError(self.url or "The provider ended. Its stderr says why.")
            self._transport = stack.enter_context(httpx.HTTPTransport())
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def issuer(self, name: str | None = None, /, **controls: Any) -> IssuerHandle:
        """With no name, a new issuer that no other test has."""
        handle = IssuerHandle(f"{self.url}/{name or secrets.token_hex(8)}", self._transport)
        handle.control(**controls)
        return handle


def _json(response: httpx.Response) -> dict[str, Any]:
    return response.json() if response.headers.get("Content-Type") == "application/json" else {}
