import os
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from soup import cli
from soup import environment as env
from tests.servers import soup


@pytest.mark.parametrize(
    ("parse", "typed", "value"),
    [
        (env.origin, " HTTPS://Soup.Example.com:443/ ", "https://soup.example.com"),
        (env.origin, "http://[::1]:8000", "http://[::1]:8000"),
        (env.origin, "https://süppe.example", "https://xn--sppe-0ra.example"),
        (env.origins, "https://A.example/ , *,", ["https://a.example", "*"]),
        (env.origins, "https://*.example", ["https://*.example"]),
        (env.boolean, "False", False),
        (env.boolean, "ON", True),
        (env.words, "at+jwt, JWT  api://a/b,", ["at+jwt", "JWT", "api://a/b"]),
        (env.mcp_revisions, "2025-06-18, 2026-07-28", ["2026-07-28", "2025-06-18"]),
    ],
)
def test_a_value_is_read_as_people_type_it(monkeypatch, parse, typed, value):
    monkeypatch.setenv("VARIABLE", typed)
    assert env.read("VARIABLE", parse) == value


@pytest.mark.parametrize(
    ("parse", "typed"),
    [
        (env.origin, "soup.example.com"),
        (env.origin, "https://example.com/soup"),
        (env.origin, "https://example.com:port"),
        (env.origins, "https://a.example https://b.example"),
        (env.origin, "https://example.com:65536"),
        (env.origin, "https://a..example"),
        (env.origin, "ftp://example.com"),
        (env.boolean, "ture"),
        (env.count, "-1"),
        (env.words, '["JWT"]'),
        (env.rate, "600"),
        (env.rate, "0/minute"),
        (env.mcp_revisions, "2024-11-05"),
        (env.issuer, "login.example.com"),
        (env.redis_url, "localhost:6379"),
        (env.database, "mysql://user:hunter2@db/soup"),
        (env.database, "postgresql://user:hunter2/x@db/soup"),
        (env.database, "postgresql://user:hunter2@db/soup?pool=maybe"),
        (env.database, "postgresql://user:hunter2@db/soup?pool=true&conn_max_age=60"),
        (env.database, "postgresql://user:hunter2@db/soup?conn_max_age=long"),
        (env.database, "postgresql://user:hunter2@db/soup?ssl_mode=require"),
        (env.redis_url, "redis://user:hunter2/x@cache"),
    ],
)
def test_a_bad_value_names_its_variable_and_no_password(monkeypatch, parse, typed):
    monkeypatch.setenv("VARIABLE", typed)
    with pytest.raises(ImproperlyConfigured, match=r"^VARIABLE: ") as refusal:
        env.read("VARIABLE", parse)
    assert "hunter2" not in str(refusal.value)


def test_a_bad_value_stops_the_server_with_one_line(tmp_path):
    done = soup(tmp_path, "serve", SHOWCASE_RATE_LIMIT="fast")
    assert done.returncode == 1
    assert done.stderr == "SHOWCASE_RATE_LIMIT: 'fast' is not a rate such as 600/minute.\n"


TOKEN_VARIABLES = {
    "TYPES": ("JWT", ("jwt",)),
    "AUDIENCES": ("a, b", ("a", "b")),
    "CLIENT_IDS": ("c", ("c",)),
    "SCOPES": ("read write", ("read", "write")),
    "LEEWAY": ("30", 30),
    "VERIFIER": ("builtins.print", print),
}


def test_the_variables_for_tokens_reach_the_endpoint_and_need_an_issuer(tmp_path):
    variables = {f"SHOWCASE_MCP_AUTH_{name}": typed for name, (typed, _) in TOKEN_VARIABLES.items()}
    refusal = soup(tmp_path, "check", **variables).stderr
    assert refusal == "SHOWCASE_MCP_AUTH_AUDIENCES: it needs SHOWCASE_MCP_AUTH_ISSUER too.\n"
    variables["SHOWCASE_MCP_AUTH_ISSUER"] = "https://login.invalid"
    script = "from mcp_endpoint.shared import config; print(config())"
    shown = soup(tmp_path, "shell", "-c", script, **variables).stdout
    for name, (_, value) in TOKEN_VARIABLES.items():
        assert f"auth_{name.lower()}={value!r}" in shown


@pytest.mark.slow
def test_a_data_directory_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    (line,) = soup(tmp_path / "file/data", "serve").stderr.splitlines()
    assert line.startswith(f"SHOWCASE_DATA_DIR: cannot write to {tmp_path}/file/data")


@pytest.mark.slow
def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        done = soup(tmp_path, "serve", "--port", str(taken.getsockname()[1]))
    (line,) = done.stderr.splitlines()
    assert "Address already in use" in line


@pytest.mark.parametrize(
    "command",
    [
        "serve --port=9123",
        "serve --workers 2 --port 9123",
        "runserver 127.0.0.1:9123",
        "runserver -v2 9123",
        "runserver --noreload -v 2 9123",
        "runserver --verbosity=2 --settings my.settings2 -6 [::1]:9123",
    ],
)
def test_the_base_url_follows_the_port(monkeypatch, command):
    monkeypatch.setattr("sys.argv", ["soup", *command.split()])
    monkeypatch.setenv("SHOWCASE_BASE_URL", "")
    monkeypatch.setattr(cli, "execute_from_command_line", lambda: None)
    cli.main()
    assert env.read("SHOWCASE_BASE_URL", env.origin) == "http://localhost:9123"


@pytest.mark.slow
def test_with_an_https_base_url_only_the_operators_choices_are_warned_of(tmp_path):
    done = soup(tmp_path, "check", "--deploy", SHOWCASE_BASE_URL="https://soup.example.com")
    assert done.returncode == 0
    assert re.findall(r"\((\w+\.\w\d+)\)", done.stderr) == ["security.W005", "security.W021"]


def test_no_migration_is_missing(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert capsys.readouterr().out == "No changes detected\n"


def test_the_secret_key_is_made_once_on_a_volume_without_hard_links(monkeypatch, tmp_path):
    monkeypatch.delattr(os, "link")
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(env.stored_secret_key, [tmp_path] * 8))
    assert len(key) == 50


def test_a_secret_key_file_that_was_left_empty_is_filled(tmp_path):
    (tmp_path / "secret_key").touch()
    assert len(env.stored_secret_key(tmp_path)) == 50
