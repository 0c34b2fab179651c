"""Follows docs/testing.md in a new folder."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import httpx
import jwt
import pytest

from tests.manuals import Reader, blocks
from tests.mcp_endpoint.processes import ROOT
from tests.servers import NO_ROOTS, free_port

MANUAL = (ROOT / "docs/testing.md").read_text()
SIGN_IN_TEST, _, THE_REST = MANUAL.partition("## From any language")


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    """By module and test, of the manual's own pytest run, to which one file is added."""
    reader = Reader(tmp_path_factory.mktemp("manual"))
    reader.env["PYTEST_ADDOPTS"] = "--junitxml report.xml"
    shutil.copy(Path(__file__).with_name("mozilla_tests.py"), reader.folder / "test_mozilla.py")
    for block in blocks(SIGN_IN_TEST):
        reader.follow(*block)
    outcomes = {}
    for case in ElementTree.parse(reader.folder / "report.xml").iter("testcase"):
        outcome = case[0].tag if len(case) else "passed"
        outcomes.setdefault(case.get("classname"), {})[case.get("name")] = outcome
    return outcomes


def test_it_leads_from_startproject_to_two_tests_that_pass(outcomes):
    assert list(outcomes["test_sign_in"].values()) == ["passed"] * 2


def test_mozilla_django_oidc_takes_groups_and_renews_silently_in_that_project(outcomes):
    assert list(outcomes["test_mozilla"].values()) == ["passed"] * 3


@contextmanager
def soup_provider(reader, *options):
    """Runs the command, and gives the address and the example that it prints."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    command = ["soup", "provider", *options]
    with subprocess.Popen(command, cwd=reader.folder, env=reader.env, **pipes) as process:
        try:
            address = process.stdout.readline().removeprefix("Issuer").strip()
            yield address, next(line for line in process.stdout if line.startswith("  curl "))
        finally:
            process.terminate()


def claims_of(answer):
    return jwt.decode(answer["access_token"], options={"verify_signature": False})


def test_its_commands_print_what_it_shows_and_the_printed_example_gets_a_token(tmp_path):
    reader = Reader(tmp_path)
    with soup_provider(reader, "--port", "0") as (address, example):
        for block in blocks(THE_REST.replace(":9400", f":{httpx.URL(address).port}")):
            reader.follow(*block)
        claims = claims_of(json.loads(reader.run(example)))
    assert reader.compared == MANUAL.count("\n$ ") > 0
    assert (claims["iss"], claims["client_id"]) == (address, "my-app")


def test_its_config_file_gives_one_issuer_two_names_and_only_its_clients(tmp_path):
    reader, port = Reader(tmp_path), free_port()
    reader.follow("yaml", dict(blocks(THE_REST.replace(":9400", f":{port}")))["yaml"])
    public = f"http://localhost:{port}/shop"
    with (
        soup_provider(reader, "--port", str(port), "--config", "provider.yaml") as (url, example),
        httpx.Client(base_url=url, headers={"Host": "provider:9400"}, verify=NO_ROOTS) as container,
    ):
        found = container.get("/.well-known/openid-configuration").json()
        assert found["issuer"] == public
        assert found["authorization_endpoint"] == f"{public}/authorize"
        assert found["token_endpoint"] == "http://provider:9400/shop/token"

        def token(*auth):
            return container.post("/token", auth=auth, data={"grant_type": "client_credentials"})

        jobs = claims_of(token("shop-jobs", "any").json())
        assert (jobs["iss"], jobs["roles"]) == (public, ["billing"])
        assert token("shop-web", "s3cret").status_code == 200
        for refused in (token("shop-web", "wrong"), token("stranger", "any")):
            assert refused.json()["error"] == "invalid_client"

        asked = {"client_id": "shop-web", "response_type": "code", "scope": "openid"}
        for path, status in [("oidc/callback/", 200), ("elsewhere", 400)]:
            params = asked | {"redirect_uri": f"http://localhost:8000/{path}"}
            assert container.get("/authorize", params=params).status_code == status

        ada = claims_of(json.loads(reader.run(example)))
        assert (ada["iss"], ada["aud"], ada["groups"]) == (public, "my-api", ["admins"])
