"""The valid requests. A case is a function that makes some, through a sweep's Visit."""

import json
import re
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

import httpx
import lxml.html
from django.contrib.auth.models import Group, User
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone
from django.utils.regex_helper import normalize
from joserfc import jwt
from reversion.models import Version

from catalog import models, queries
from soup.idp.grant_types import CIBA, DEVICE_CODE
from soup.runs import registry
from soup.runs.engine import transport
from soup.runs.engine.run import Run
from soup.runs.execute import execute
from tests.bad_inputs.spoiling import Spoiler
from tests.catalog import samples
from tests.servers import MODERN, tool_request

APP = "https://app.invalid/back"
CATALOG = samples.edited("www.rfc-editor.org", "specs.invalid").replace("rfc6749", "rfc1")
CATALOG = CATALOG.replace("format: 1", "format: 2").replace("RFC 6749", "RFC 1")
CATALOG += samples.TERM.removeprefix("format: 2\n").replace("rfc6749", "rfc1")
# A value for each name that a route, a query, a form, a tool or a prompt has.
VALUES = {"protocolId": "oauth2", "flowId": "dpop", "specId": "rfc9449", "termId": "invalid_grant"}
VALUES |= {"protocol_id": "oauth2", "flow_id": "dpop", "spec_id": "rfc9449", "section": "4.2"}
VALUES |= {"term_id": "invalid_grant", "name": "app", "app": "sp", "app_label": "catalog"}
VALUES |= {"q": "token reuse", "query": "pkce", "limit": 5, "detail": "outline", "handle": "0" * 20}
VALUES |= {"trust_domain": "example.org", "step": "token_request", "at": "2026-01-01T00:00:00Z"}
VALUES |= dict.fromkeys(["text", "evidence"], f"{APP}?error=access_denied&state=a")
VALUES |= {"token": "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhIn0.AAAA", "inputs": {"user": "alice"}}
VALUES |= {"variant": None, "key": "a secret"}
QUERIES = {
    "search/$": "q=token+reuse&limit=5",
    "^api/(terms|specs|protocols|runs)/": "name=aud&section=4.2&step=token_request&detail=full",
    "^admin/auto": "app_label=catalog&model_name=reference&field_name=spec&term=rfc&page=1",
    r"^admin/\w+/\w+/$": "q=demo&o=1&p=1&id__gte=1&_popup=1&_to_field=id",
    "^admin/.*(add|change)/$": "_changelist_filters=q%3Da&name=a&protocol=1",
}
SP = "https://app.invalid/sp"
SAML = (
    'xmlns="urn:oasis:names:tc:SAML:2.0:protocol" xmlns:a="urn:oasis:names:tc:SAML:2.0:assertion"'
)
POSTED = "urn:oasis:names:tc:SAML:2.0:bindings:HTTP-POST"
METADATA = f"""<EntityDescriptor xmlns="urn:oasis:names:tc:SAML:2.0:metadata" entityID="{SP}"
 validUntil="2999-01-01T00:00:00Z"><SPSSODescriptor AuthnRequestsSigned="false"
 protocolSupportEnumeration="urn:oasis:names:tc:SAML:2.0:protocol">
<SingleLogoutService Binding="{POSTED}" Location="{APP}"/>
<AssertionConsumerService Binding="{POSTED}" Location="{APP}" index="0" isDefault="true"/>
</SPSSODescriptor></EntityDescriptor>"""


class Case(NamedTuple):
    name: str
    # How many ways a visit spoils one of its requests.
    batch: int
    play: Callable


def routes(urlconf):
    """Each view's pattern, with the regular expression of its whole path."""

    def below(patterns, prefix):
        for each in patterns:
            regex = prefix + each.pattern.regex.pattern.removeprefix("^")
            yield from below(each.url_patterns, regex) if hasattr(each, "url_patterns") else [regex]

    return list(dict.fromkeys(below(get_resolver(urlconf).url_patterns, "")))


def every():
    for protocol_id, flow_id in sorted(registry.flows()):
        yield Case(f"run {protocol_id}/{flow_id}", 80, partial(run, protocol_id, flow_id))
    for protocol in queries.protocols():
        for flow in protocol.flows:
            if any(step.message for step in flow.steps):
                yield Case(f"inspect {flow.protocol}/{flow.id}", 60, partial(inspect, flow))
    for flow in sorted(registry.flows()):
        yield Case(f"inspect a run of {'/'.join(flow)}", 120, partial(inspect_run, *flow))
    yield Case("inspect a trace", 200, trace)
    for path in ("/mcp", "/mcp/sandbox"):
        for revision in (MODERN, "2025-11-25"):
            yield Case(f"mcp {path} {revision}", 100, partial(mcp, path, revision))
    yield Case("saml registration", 150, saml_registration)
    yield Case("provider oauth", 150, provider_oauth)
    yield Case("provider saml", 150, provider_saml)
    for regex in routes("soup.provider.urls"):
        yield Case(f"provider /{regex}", 30, partial(provider_page, regex))
    for regex in routes("soup.urls"):
        # These hash a password, or build a large document.
        is_costly = re.search("admin/login|password|user/add|schema|sitemap|download", regex)
        batch = 2 if is_costly else 10 if regex.startswith("admin") else 30
        yield Case(f"page /{regex}", batch, partial(page, regex))


def run(protocol_id, flow_id, visit):
    """The runner plays here, on the server's database, so each code and token is still unused."""
    deliver, encode = transport.deliver, jwt.encode

    def delivering(request, may_request):
        # A service's own requests and signatures are not a client's.
        with patch.object(transport, "deliver", deliver), patch.object(jwt, "encode", encode):
            response = visit.offer(request)
            return (response, "") if response else deliver(request, may_request)

    def signing(header, claims, key, *others):
        token = encode(header, claims, key, *others)
        Spoiler.keys[token] = header["alg"], key
        return token

    Spoiler.keys.clear()
    runner = registry.load(protocol_id, flow_id)
    inputs = {field.name: field.clean("") for field in runner.inputs}
    with patch.object(transport, "deliver", delivering), patch.object(jwt, "encode", signing):
        runner.script(Run(registry.rules(protocol_id), None, inputs, None))


def inspect(flow, visit):
    message = visit.random.choice([step.message for step in flow.steps if step.message])
    visit.site("POST", "/api/inspect", json={"text": message})


def inspect_run(protocol_id, flow_id, visit):
    """The catalog's examples cut their tokens short, and a run's messages do not."""
    recording = execute(queries.flow(protocol_id, flow_id), "", {}).recording
    texts = [token.value for token in recording.tokens]
    for each in recording.exchanges:
        texts += [each.request.url, each.request.body, each.response.body]
    texts = [text for text in texts if "<html" not in text] or [VALUES["text"]]
    (text,) = visit.random.choices(texts, [min(len(text), 2000) for text in texts])
    visit.site("POST", "/api/inspect", json={"text": text})
    visit.read("/inspect/")
    csrf = {"X-CSRFToken": visit.cookies["csrftoken"]}
    if text.startswith("eyJ"):
        visit.site("POST", "/jwt/", data={"token": text}, headers=csrf)
    elif "clientDataJSON" in text:
        visit.site("POST", "/webauthn/report", json={"credential": json.loads(text)}, headers=csrf)
    else:
        visit.site("POST", "/inspect/", data={"text": text}, headers=csrf)


def trace(visit):
    flow = visit.random.choice(["oidc/oidc_hybrid", "oauth2/dpop", "saml/sp_initiated_sso"])
    saved = execute(queries.flow(*flow.split("/")), "", {})
    visit.site("POST", "/api/inspect", json={"text": visit.read(f"/runs/{saved.id}/run.har").text})


def mcp(path, revision, visit):
    def call(method, **params):
        body, headers = tool_request(params.get("name") or params.get("uri", ""), {})
        meta = body["params"]["_meta"] if revision == MODERN else {}
        body |= {"method": method, "params": params | {"_meta": meta | {"progressToken": 1}}}
        headers |= {"MCP-Protocol-Version": revision, "Mcp-Method": method}
        headers |= {"Accept": "application/json, text/event-stream"}
        text = "\n" + visit.site("POST", path, json=body, headers=headers).text
        return json.loads(text.rpartition("\ndata:")[2]).get("result", {})

    values = VALUES | {"runId": a_run()}
    client = {"name": "sweep", "version": "1"}
    call("initialize", protocolVersion=revision, capabilities={}, clientInfo=client)
    for method in ("server/discover", "ping", "resources/templates/list"):
        call(method)
    call("resources/list", cursor="a")
    call("resources/read", uri="soup://flows/oauth2/dpop")
    call("resources/read", uri="soup://terms/invalid_grant")
    for tool in call("tools/list")["tools"]:
        names = tool["inputSchema"].get("properties", ())
        call("tools/call", name=tool["name"], arguments={n: values.get(n, "a") for n in names})
    for prompt in call("prompts/list").get("prompts", ()):
        arguments = {each["name"]: values.get(each["name"], "a") for each in prompt["arguments"]}
        call("prompts/get", name=prompt["name"], arguments=arguments)
    about = {"ref": {"type": "ref/prompt", "name": "review_code"}}
    about |= {"context": {"arguments": {"protocolId": "oauth2"}}}
    call("completion/complete", argument={"name": "flowId", "value": "d"}, **about)


def a_run():
    return execute(queries.flow("oauth2", "client_credentials"), "", {}).id


def page(regex, visit):
    values = VALUES | ({"run_id": a_run()} if "run_id" in regex else {})
    if regex.startswith("admin"):
        values |= admin_rows(regex, visit)
    path = filled(regex, values)
    query = next((query for where, query in QUERIES.items() if re.search(where, path)), None)
    response = visit.site("GET", f"/{path}", params=query)
    if response.status_code == 405:
        body = {"token": VALUES["token"], "key": "a"} if "decode" in path else {}
        body = {"protocolId": "oauth2", "flowId": "client_credentials"} if "runs" in path else body
        visit.site("POST", f"/{path}", json=body)
    if visit.sweep.forms:
        fill_in(visit, visit.read(f"/{path}") if query else response)


def provider_page(regex, visit):
    fill_in(visit, visit.provider("GET", f"/{filled(regex, VALUES)}"))


def filled(regex, values):
    text, names = normalize(regex)[0]
    path = text % {name: values.get(name, 1) for name in names}
    return path + "x" if regex.endswith("/.") or not regex else path


def admin_rows(regex, visit):
    """Signs in, and gives the ids of rows that the admin may spoil or delete."""
    admin, _ = User.objects.update_or_create(
        username="admin", defaults={"is_staff": True, "is_superuser": True, "is_active": True}
    )
    browser = Client()
    browser.force_login(admin)
    if "login" not in regex:
        visit.cookies.set("sessionid", browser.cookies["sessionid"].value)
    rows = {
        "flow": models.Flow.objects.filter(slug="till_ticket", protocol__slug="demo"),
        "protocol": models.Protocol.objects.filter(slug="demo"),
        "specification": models.Specification.objects.filter(slug="rfc1"),
        "term": models.Term.objects.filter(slug="refused"),
    }
    if not all(each.exists() for each in rows.values()):
        samples.load(CATALOG)
    rows["import"] = models.Import.objects.order_by("-pk")
    rows["user"] = [User.objects.get_or_create(username="other")[0]]
    rows["group"] = [Group.objects.get_or_create(name="other")[0]]
    row = next((found[0] for name, found in rows.items() if f"/{name}/" in regex), admin)
    versions = Version.objects.filter(object_id=row.pk, content_type__model=row._meta.model_name)
    version = versions.values_list("pk", flat=True).first()
    ids = dict.fromkeys(["object_id", "id", "pk", "_0"], row.pk) | {"_1": version}
    return ids | ({"_0": version} if "recover" in regex else {})


def fill_in(visit, response, posted=0):
    """Posts one of the page's forms, and goes on to the page that follows."""
    if posted == visit.sweep.forms:
        return
    while response.is_redirect and visit.is_ours(url := next_url(response)):
        response = visit.read(url)
    if b"<form" not in response.content:
        return
    forms = lxml.html.fromstring(response.content, base_url=str(response.url)).forms
    forms = [form for form in forms if form.method == "POST" and form.get("id") != "logout-form"]
    form = visit.random.choice(forms) if forms else None
    if form is None or not visit.is_ours(url := form.action or form.base_url):
        return
    fields = dict(form.form_values())
    fields |= {name: VALUES[name] for name, v in fields.items() if not v and name in VALUES}
    fields |= {name: "" for name in form.xpath(".//input[@required]/@name") if name not in fields}
    if buttons := form.xpath(".//*[@name][self::button or @type='submit']"):
        button = visit.random.choice(buttons)
        fields[button.get("name")] = button.get("value", "")
    files = dict.fromkeys(form.xpath(".//input[@type='file']/@name"), ("a.yaml", CATALOG))
    fill_in(visit, visit.send("POST", url, data=fields, files=files), posted + 1)


def next_url(response):
    return str(response.url.join(response.headers["Location"]))


def saml_message(kind, attributes, content):
    now = f"{timezone.now():%Y-%m-%dT%H:%M:%SZ}"
    xml = f'<{kind} {SAML} ID="a" Version="2.0" IssueInstant="{now}" {attributes}>'
    xml += f"<a:Issuer>{SP}</a:Issuer>{content}</{kind}>"
    return {"SAMLRequest": b64encode(xml.encode()).decode(), "RelayState": "a"}


def saml_sign_in(visit, url):
    asked = f'AssertionConsumerServiceURL="{APP}" ProtocolBinding="{POSTED}" ForceAuthn="false"'
    message = saml_message("AuthnRequest", asked, '<NameIDPolicy AllowCreate="true"/>')
    fill_in(visit, visit.send("POST", f"{url}/sso", data=message))
    fill_in(visit, visit.send("GET", f"{url}/launch", params={"sp": SP, "RelayState": "a"}))
    message = saml_message("LogoutRequest", "", "<a:NameID>a</a:NameID><SessionIndex/>")
    visit.send("POST", f"{url}/slo", data=message)


def saml_registration(visit):
    headers = {"Content-Type": "application/samlmetadata+xml"}
    urls = visit.site("POST", "/saml/register", content=METADATA, headers=headers).json()
    visit.send("GET", urls["settings_url"])
    saml_sign_in(visit, urls["entity_id"])


def provider_saml(visit):
    visit.provider("PUT", "/control", json={"clients": {SP: {"saml_metadata": METADATA}}})
    saml_sign_in(visit, f"{visit.issuer}/saml")


def provider_oauth(visit):
    """No client here has an address that the provider would call, and spoiling adds none."""

    def post(path, **form):
        return visit.provider("POST", path, data=form, headers={"Authorization": "Basic YTpi"})

    client = {"redirect_uris": [APP], "post_logout_redirect_uris": [APP], "scope": "openid email"}
    controls = {"users": {"ada": {"email": "ada@a.invalid", "groups": ["a"]}}, "signIn": "ada"}
    controls |= {"clients": {"a": client | {"claims": {"aud": "api"}}}, "lifetime": 60}
    visit.provider("PUT", "/control", json=controls | {"url": visit.issuer, "fault": None})
    claims = {"sub": "ada", "aud": ["a"], "exp": 2**32, "scope": "openid", "cnf": None}
    minted = visit.provider("POST", "/control/token", json=claims).json()["access_token"]
    visit.provider("GET", "/userinfo", headers={"Authorization": f"Bearer {minted}"})
    post("/introspect", token=minted, token_type_hint="access_token")
    asked = {"client_id": "a", "response_type": "code", "redirect_uri": APP, "state": "a"}
    asked |= {"scope": "openid email", "nonce": "a", "max_age": 60, "login_hint": "ada"}
    asked |= {"claims": '{"id_token": {"acr": {"values": ["a"]}}}', "resource": APP}
    post("/par", **asked)
    back = httpx.URL(next_url(visit.provider("GET", "/authorize", params=asked))).params
    tokens = post("/token", grant_type="authorization_code", code=back["code"], redirect_uri=APP)
    post("/token", grant_type="refresh_token", refresh_token=tokens.json()["refresh_token"])
    post("/token", grant_type="client_credentials", scope="email", audience="api")
    post("/token", grant_type="password", username="ada", password="a", scope="openid")
    code = post("/device_authorization", scope="openid").json()["device_code"]
    post("/token", grant_type=DEVICE_CODE, device_code=code)
    started = post("/bc-authorize", scope="openid", login_hint="ada", requested_expiry=60).json()
    post("/token", grant_type=CIBA, auth_req_id=started["auth_req_id"])
    post("/revoke", token=minted)
    hint = {"id_token_hint": tokens.json()["id_token"], "post_logout_redirect_uri": APP}
    visit.provider("GET", "/logout", params=hint)
    visit.provider("PUT", "/control", json={"signIn": None, "clients": None})
    fill_in(visit, visit.provider("GET", "/authorize", params=asked))
    visit.provider("POST", "/register", json=client)
    visit.provider("GET", "/control/requests")
