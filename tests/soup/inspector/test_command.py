import base64
import io
import json
import subprocess

import jwt
import pytest
from django.core.management import CommandError, call_command

from tests.servers import SOUP, environment, install
from tests.soup.inspector.messages import CALLBACK, authorize, entry, har
from tests.soup.inspector.results import inspect
from tests.soup.inspector.saml import documents
from tests.soup.inspector.tokens import segment

SECRET = b"\xfb" * 8 + b"a secret of thirty-two bytes or more"


@pytest.fixture
def run(db, tmp_path):
    """Options whose values are bytes are written to files."""

    def run(content, *flags, **options):
        out, arguments = io.StringIO(), []
        for name, value in ({"": content} | options).items():
            if isinstance(value, bytes):
                (path := tmp_path / f"file-{name}").write_bytes(value)
                value = str(path)
            arguments.append(f"--{name}={value}" if name else value)
        call_command("inspect", *arguments, *flags, stdout=out)
        return out.getvalue()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_json_is_the_tools(run, encoding):
    text, key = documents.response(), documents.CERTIFICATE
    printed = run(text.encode(encoding), "--json", key=key.encode(encoding), at=documents.THEN)
    assert json.loads(printed) == inspect(text, key=key, at=documents.THEN)
    assert json.loads(printed)["signature"]["verified"]


def test_the_text_explains_fields_cites_rules_and_links_to_steps(run):
    printed = run(authorize(code_challenge=None, state="\x1b[2J\u202e").encode())
    for expected in [
        "warning pkce_missing",
        "rfc9700#section-2.1.1",
        "/protocols/oidc/oidc_authorization_code/#step-authorization_request",
        'client_id: "app"\n      # ',
    ]:
        assert expected in printed
    assert printed.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("key", "given", "expected"),
    [
        (SECRET[8:], SECRET[8:] + b"\r\n", "verified"),
        (SECRET, base64.b64encode(SECRET), "verified"),
        (SECRET, segment(SECRET).encode(), "verified"),
        (SECRET, b"hunter2", "invalid"),
    ],
    ids=["text", "Base64", "Base64url", "wrong"],
)
def test_an_hmac_is_checked_with_a_secret_that_is_never_printed(run, key, given, expected):
    printed = run(jwt.encode({}, key).encode(), "--json", secret=given)
    assert json.loads(printed)["signature"]["status"] == expected
    assert given.strip().decode() not in printed


def test_a_secret_in_place_of_its_file_is_not_repeated(run):
    with pytest.raises(CommandError, match=r"\A--secret must name a file, or be -\. No such"):
        run(b"a", secret="hunter2")


def test_a_trace_of_100_mb_is_read_and_a_larger_one_is_refused(run):
    picture = entry("https://cdn.example/a.png")
    picture["response"]["content"] = {"mimeType": "image/png", "text": "A" * 10**6}
    ends = [entry(authorize()), entry(f"{CALLBACK}?code=c&state=x")]
    content = json.dumps(har(*[picture] * 100, *ends)).encode()
    assert "It fails at step" in run(content)
    with pytest.raises(CommandError, match="over the limit of 100 MiB"):
        run(content.ljust(100 * 2**20 + 1))


@pytest.mark.slow
def test_it_reads_a_pipe_with_no_server_and_stores_nothing(tmp_path):
    install(tmp_path)
    options = {"env": environment(tmp_path), "capture_output": True, "text": True}
    done = subprocess.run([*SOUP, "inspect"], input=authorize(state="unique-state"), **options)
    assert (done.returncode, done.stderr) == (0, "")
    assert "unique-state" in done.stdout
    assert not any(b"unique-state" in path.read_bytes() for path in tmp_path.iterdir())
