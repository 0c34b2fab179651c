import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize("path", ["/", "/sitemap.xml", "/agents/", "/sandbox/", "/api/docs/"])
def test_a_page_that_the_client_has_is_not_sent_again(client, method, path):
    page = client.get(path, headers={"Accept-Encoding": "gzip"})
    again = client.generic(method, path, headers={"If-None-Match": f'"other", {page["ETag"]}'})
    assert (again.status_code, again.content, again["Cache-Control"]) == (304, b"", "no-cache")
    # A browser would put this in place of the page's own.
    assert "Content-Security-Policy" not in again
    assert client.generic(method, path, headers={"If-None-Match": '"other"'}).status_code == 200


@pytest.mark.parametrize("path", ["/inspect/", "/webauthn/", "/idp/jwks.json", "/none/"])
def test_what_is_private_or_not_a_page_is_left_alone(client, path):
    response = client.get(path, headers={"If-None-Match": "*"})
    assert (response.status_code in (200, 404), "ETag" in response) == (True, False)
