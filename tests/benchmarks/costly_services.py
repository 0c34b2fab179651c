"""The costliest requests that we know for the sandbox's services."""

import base64
import json
import zlib
from urllib.parse import parse_qs, urlencode

import cbor2
import httpx

from tests.benchmarks.costly_requests import CSRF, FORM, JSON, Probe, encoded
from tests.soup.services.scim.client import creation, group, message, op, user


def saml(site):
    run = site.post("/api/runs/", json={"protocolId": "saml", "flowId": "sp_initiated_sso"}).json()
    posted = next(e["request"] for e in run["exchanges"] if e["request"]["url"].endswith("/acs"))
    signed = base64.b64decode(parse_qs(posted["body"])["SAMLResponse"][0]).decode()
    declared = " ".join(f'xmlns:n{n}="urn:{n}" n{n}:a=""' for n in range(700))
    fillings = {
        "namespaces": f"<a {declared}>{'<b/>' * 1400}</a>",
        "attributes": "<a " + " ".join(f'a{n}=""' for n in range(2800)) + "/>",
    }
    for name, filling in fillings.items():
        document = signed.replace("<saml:Subject>", f"{filling}<saml:Subject>")
        value = base64.b64encode(zlib.compress(document.encode(), wbits=-15))
        form = urlencode({"SAMLResponse": value})
        yield Probe(f"A signed assertion full of {name}", "/saml/sp/acs", 400, form, FORM)


def scim(site):
    token = site.post("/scim/directories").json()["token"]
    headers = JSON | {"Authorization": f"Bearer {token}"}

    def send(operations):
        batch = message("BulkRequest", Operations=operations)
        done = site.post("/scim/v2/Bulk", json=batch, headers=headers).json()["Operations"]
        return [each["location"].rpartition("/")[2] for each in done]

    def patches(name, *targets):
        operations = [
            {"method": "PATCH", "path": path, "data": message("PatchOp", Operations=changes)}
            for path, changes in targets
        ]
        body = json.dumps(message("BulkRequest", Operations=operations))
        return Probe(f"A SCIM batch of {name}", "/scim/v2/Bulk", 200, body, headers)

    people = [creation(str(n), user(f"user-{n}", emails=[{"value": "a@b"}])) for n in range(98)]
    ids = send(people[:49]) + send(people[49:])
    groups = [send([creation("g", group("Full", *ids))])[0] for _ in range(15)]
    path = f"/Groups/{groups[0]}"
    removals = [op("remove", f'emails[value eq "{n}"]') for n in range(5)]
    yield patches("250 removals from users", *((f"/Users/{id}", removals) for id in ids[:50]))
    removals = [op("remove", 'members[value eq "x"]')] * 5
    yield patches("removals from a full group", *[(path, removals)] * 50)
    writes = [op("replace", "members[value pr].display", name) for name in "abcdefghi"]
    yield patches("writes to every member", (path, writes))
    query = urlencode({"filter": " or ".join(['groups[value eq "x"]'] * 10)})
    yield Probe("A search of a full SCIM directory", f"/scim/v2/Users?{query}", 200, None, headers)


def shared_signals(site):
    headers = {"Authorization": f"Bearer {site.post('/ssf/token').json()['access_token']}"}
    event = "https://schemas.openid.net/secevent/caep/event-type/session-revoked"
    for _ in range(5):
        stream = site.post("/ssf/stream", json={"events_requested": [event]}, headers=headers)
        subject = {"format": "email", "email": "demo1@example.com"}
        added = {"stream_id": stream.json()["stream_id"], "subject": subject}
        site.post("/ssf/subjects:add", json=added, headers=headers).raise_for_status()
    body = json.dumps({"event": event, "user": "demo-user-1"})
    yield Probe("An event for five streams", "/ssf/emit", 200, body, JSON | headers)


def passkeys(site):
    headers = JSON | {"Cookie": f"csrftoken={CSRF}", "X-CSRFToken": CSRF}
    extensions = cbor2.dumps({"a": [[[[[[0] * 36_000]]]]]})
    response = {"authenticatorData": encoded(bytes(32) + b"\x80" + bytes(4) + extensions)}
    body = json.dumps({"credential": {"response": response}})
    yield Probe("A passkey's report of 36,000 CBOR values", "/webauthn/report", 200, body, headers)


def credentials(site):
    order = {"response_mode": "direct_post"}
    link = site.post("/credentials/verifier/transactions", json=order).json()["link"]
    # Its last member is of the wrong type, so all of it is read and the request stays open.
    token = json.dumps({"a": [""] * 3500, "b": 0}, separators=",:")
    form = urlencode({"state": parse_qs(link.partition("?")[2])["state"][0], "vp_token": token})
    yield Probe(
        "A response of 3,500 presentations", "/credentials/verifier/response", 400, form, FORM
    )


def every(server):
    kinds = saml, scim, shared_signals, passkeys, credentials
    with httpx.Client(base_url=server.url, timeout=60) as site:
        return [probe for kind in kinds for probe in kind(site)]
