"""Two instances on PostgreSQL and Redis, behind nginx as docs/deployment.md configures it."""

import re
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import httpx
import psycopg
import pytest

from tests import services
from tests.builtin import FLOW_COUNT
from tests.catalog.admin.forms import fields
from tests.deployment.clients import PASSWORD, connect, editor_of, names_in, post_tool, sign_in
from tests.servers import free_port, listening, serve, wait_until

GUIDE = Path(__file__).parents[2] / "docs/deployment.md"
LIMIT = 20


def nginx_command(folder, instances, port):
    site = re.search(r"```nginx\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
    local = {
        "127.0.0.1:8001": f"127.0.0.1:{instances[0].port}",
        "127.0.0.1:8002": f"127.0.0.1:{instances[1].port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl": str(folder),
    }
    for documented, here in local.items():
        site = site.replace(documented, here)
    buffers = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} "
        f"http {{ access_log off; {buffers} add_header X-Instance $upstream_addr always; {site} }}"
    )
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -out soup.crt"
    openssl = [services.program("openssl", "openssl"), *certificate.split(), "-keyout", "soup.key"]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    return [services.program("nginx", "nginx-light"), "-e", "stderr", "-c", folder / "nginx.conf"]


@pytest.fixture(scope="module")
def cluster(postgresql, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    with ExitStack() as stack:
        variables = {
            "DATABASE_URL": postgresql.create("cluster"),
            "REDIS_URL": stack.enter_context(services.redis(free_port())),
            "SHOWCASE_BASE_URL": f"https://localhost:{port}",
            "SHOWCASE_SECRET_KEY": "shared by the two instances of this test, and no others",
            "SHOWCASE_TRUSTED_PROXIES": "1",
            "SHOWCASE_RATE_LIMIT": f"{LIMIT}/hour",
        }
        instances = [stack.enter_context(serve(wait=False, **variables)) for _ in range(2)]
        for instance in instances:
            wait_until(instance.is_up, "an instance")
        stack.enter_context(listening(nginx_command(folder, instances, port), port))
        trust = ssl.create_default_context(cafile=folder / "soup.crt")

        def client(address):
            transport = httpx.HTTPTransport(verify=trust, local_address=address)
            return stack.enter_context(connect(variables["SHOWCASE_BASE_URL"], transport=transport))

        yield SimpleNamespace(instances=instances, client=client, variables=variables)


def test_instances_that_start_together_make_one_catalog_and_one_key_set(cluster):
    with psycopg.connect(cluster.variables["DATABASE_URL"]) as database:
        assert database.execute("SELECT count(*) FROM catalog_flow").fetchone() == (FLOW_COUNT,)
    first, second = (httpx.get(f"{each.url}/idp/jwks.json").json() for each in cluster.instances)
    assert first == second
    assert sorted(key["alg"] for key in first["keys"]) == ["ES256", "RS256"]


def test_an_edit_is_in_the_next_reply_of_both(cluster):
    client = cluster.client("127.0.0.2")

    def names_by_instance():
        flow = {"protocolId": "oauth2", "flowId": "token_revocation"}
        replies = [post_tool(client, "describe_protocol_flow", **flow) for _ in range(2)]
        assert len({reply.headers["X-Instance"] for reply in replies}) == 2
        return [names_in(reply.json()["result"]["structuredContent"]["flow"]) for reply in replies]

    assert {"Edited"} not in names_by_instance()
    cluster.instances[0].create_admin("admin", PASSWORD)
    sign_in(client)
    editor_of(client, "token_revocation")("Edited")
    assert names_by_instance() == [{"Edited"}, {"Edited"}]


def test_a_code_issued_by_one_is_redeemed_at_the_other(cluster):
    client, back = cluster.client("127.0.0.3"), {"redirect_uri": "http://localhost/callback"}
    request = {"response_type": "code", "client_id": "demo-web"} | back
    page = client.get("/idp/authorize", params=request)
    action = re.search(r'id="consent"[^>]* action="([^"]+)"', page.text)[1]
    issued = client.post(action, data=fields(page) | {"user": "demo-user-1", "decision": "approve"})
    grant = {"grant_type": "authorization_code"} | back
    grant["code"] = httpx.URL(issued.headers["Location"]).params["code"]
    redeemed = client.post("/idp/token", data=grant, auth=("demo-web", "demo-web-secret"))
    assert redeemed.json()["token_type"] == "Bearer"
    assert redeemed.headers["X-Instance"] != issued.headers["X-Instance"]


def test_the_rate_limit_is_shared_and_follows_the_real_address(cluster):
    client = cluster.client("127.0.0.4")
    statuses = [
        post_tool(client, "list_protocols", {"X-Forwarded-For": f"192.0.2.{n}"}).status_code
        for n in range(LIMIT + 2)
    ]
    assert statuses == [200] * LIMIT + [429] * 2
    assert post_tool(cluster.client("127.0.0.5"), "list_protocols").status_code == 200


def test_an_https_site_is_served_without_a_redirect(cluster):
    response = cluster.client("127.0.0.6").get("/admin/login/")
    assert response.status_code == 200
    assert "Secure" in response.headers["Set-Cookie"]
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
