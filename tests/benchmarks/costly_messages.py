"""The costliest texts that we know for the inspector, which each go to its page."""

import json
import zlib

import httpx
from cryptography.hazmat.primitives.asymmetric import ec

from tests.benchmarks.costly_requests import CSRF, FORM, MIB, Probe, filled
from tests.soup.inspector.messages import authorize, entry, form, har
from tests.soup.inspector.saml import documents
from tests.soup.inspector.tokens import jwk, segment, signed


def texts():
    for name, unit in {"backslashes": "\\", "escapes": "%25aaaaaaa", "tags": "<a "}.items():
        yield f"1 MiB of {name}", filled(unit, MIB), ""
    crowded = "<a " + " ".join(f'a{n}=""' for n in range(11_000)) + "/>"
    yield "11,000 XML attributes", documents.response(crowded), ""
    posts = (
        form({"SAMLResponse": documents.deflated(documents.response(id=n))}) for n in range(40)
    )
    yield "a trace of 40 signed assertions", har(*(entry(documents.ACS, post=p) for p in posts)), ""
    fields = {f"a{n}": "1" for n in range(30)}
    asked = [entry(authorize(state=n, **fields)) for n in range(300)]
    yield "a trace of 300 long requests", har(*asked), ""
    yield "a trace of 30,000 tiny requests", har(*[{"request": {"url": "?code=1"}}] * 30_000), ""

    def issuing(token):
        return har(*[entry("https://a.example/token", answer={"access_token": token})] * 100)

    claims = zlib.compress(('{"a":[' + "1," * 24_000 + "1]}").encode(), wbits=-15)
    zipped = f"{segment({'alg': 'none', 'zip': 'DEF'})}.{segment(claims)}."
    yield "a trace of zipped tokens", issuing(zipped), ""
    ours, other = (ec.generate_private_key(ec.SECP521R1()) for _ in range(2))
    keys = json.dumps([jwk(other, "ES512")] * 100)
    yield "a trace and 100 P-521 keys", issuing(signed({}, ours, "ES512")), keys


def every():
    for name, text, key in texts():
        text = text if isinstance(text, str) else json.dumps(text, separators=(",", ":"))
        fields = {"csrfmiddlewaretoken": CSRF, "text": text, "key": key}
        parts = {field: (None, value) for field, value in fields.items()}
        request = httpx.Request("POST", "http://localhost", files=parts)
        headers = FORM | {"Content-Type": request.headers["Content-Type"]}
        yield Probe(f"The inspector's page, {name}", "/inspect/", 200, request.read(), headers)
