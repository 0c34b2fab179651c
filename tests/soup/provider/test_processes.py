"""The command, and the process that soup.testing starts."""

import os
import re
import signal
import socket
import subprocess
import sys

import pytest

from soup.testing import Provider, ProviderError
from tests.servers import SOUP, wait_until
from tests.soup.provider.client import OwnApp, ok

PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(url.rpartition(":")[2]))) == 0


def test_the_command_needs_nothing_and_leaves_nothing(tmp_path):
    env = os.environ | dict.fromkeys(["HOME", "TMPDIR", "XDG_DATA_HOME"], str(tmp_path))
    env |= {"SHOWCASE_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": "unusable"}
    env |= {"DJANGO_SETTINGS_MODULE": "another.project"}
    command = [*SOUP, "provider", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=env, **PIPES) as process:
        try:
            issuer = re.fullmatch(
                r"Issuer +(http://127.0.0.1:\d+/default)\n", process.stdout.readline()
            )
            with OwnApp(issuer[1]) as app:
                assert "access_token" in ok(app.own_token())
                assert (
                    "The issuer default"
                    in app.get(app.base_url.join("/"), follow_redirects=True).text
                )
        finally:
            process.terminate()
        assert (process.communicate()[1], process.returncode) == ("", 0)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_any_other_host_gets_a_warning():
    command = [*SOUP, "provider", "--port", "0", "--host", "0.0.0.0"]
    with subprocess.Popen(command, **PIPES) as process:
        try:
            assert "http://localhost:" in process.stdout.readline()
        finally:
            process.kill()
        assert "Warning: anyone who can reach 0.0.0.0 port" in process.stderr.read()


@pytest.mark.slow
def test_a_port_in_use_is_said(provider):
    port = int(provider.url.rpartition(":")[2])
    with pytest.raises(ProviderError, match=f"Cannot listen on 127.0.0.1 port {port}"):
        Provider(port=port).__enter__()


@pytest.mark.slow
def test_a_reset_goes_back_to_the_config_file_and_the_process_ends(tmp_path, monkeypatch):
    (tmp_path / "provider.yaml").write_text("shop: {lifetime: 5}")
    (tmp_path / "waitress.py").write_text("raise SystemExit('one of the application, by chance')")
    monkeypatch.chdir(tmp_path)
    with Provider(config="provider.yaml") as provider, OwnApp(f"{provider.url}/shop") as app:
        with provider.issuer("shop", lifetime=9):
            assert ok(app.own_token())["expires_in"] == 9
        assert ok(app.own_token())["expires_in"] == 5
    assert not is_listening(provider.url)


@pytest.mark.slow
def test_the_process_ends_with_a_parent_that_is_killed_and_that_has_no_django():
    script = (
        "import sys; from soup.testing import Provider; running = Provider().__enter__();"
        "print(running.url, 'django' in sys.modules, flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, **PIPES) as parent:
        url, has_django = parent.stdout.readline().split()
        assert (is_listening(url), has_django) == (True, "False")
        parent.send_signal(signal.SIGKILL)
    wait_until(lambda: not is_listening(url), "the provider to end")
