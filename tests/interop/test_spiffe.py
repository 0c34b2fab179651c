"""py-spiffe reads what a real server issues, and the page's commands work."""

import base64
import html
import json
import re
import subprocess

import httpx
import pytest
from cryptography.x509 import verification
from google.protobuf.json_format import MessageToDict
from spiffe import JwtBundle, JwtSvid, TrustDomain, X509Bundle, X509Svid
from spiffe._proto import workload_pb2
from spiffe.errors import PySpiffeError

from tests.servers import NO_ROOTS

HOME, PARTNER = "example.com", "partner.example.com"
BILLING, REPORTS = f"spiffe://{HOME}/billing", f"spiffe://{HOME}/reports"


@pytest.fixture(scope="module")
def http(site):
    with httpx.Client(base_url=site.url, verify=NO_ROOTS, timeout=30) as http:
        yield http


def entries(http, use, name=HOME):
    return [k for k in http.get(f"/spiffe/{name}/bundle.json").json()["keys"] if k["use"] == use]


def x509_bundle(http, name=HOME):
    der = b"".join(base64.b64decode(*key["x5c"]) for key in entries(http, "x509-svid", name))
    return X509Bundle.parse_raw(TrustDomain(name), der)


def jwt_bundle(http):
    """py-spiffe reads what FetchJWTBundles gives, which has only the JWT keys."""
    keys = json.dumps({"keys": entries(http, "jwt-svid")}).encode()
    return JwtBundle.parse(TrustDomain(HOME), keys)


def verify(svid, bundle):
    """py-spiffe checks only an SVID's shape. cryptography's verifier does not use OpenSSL's."""
    store = verification.Store(list(bundle.x509_authorities))
    verifier = verification.PolicyBuilder().store(store).build_client_verifier()
    assert svid.private_key.public_key() == svid.leaf.public_key()
    (name,) = verifier.verify(svid.leaf, svid.cert_chain[1:]).subjects
    assert name.value == str(svid.spiffe_id)
    return name.value


def x509_svid(http, **asked):
    pem = http.post("/spiffe/x509-svid", json=asked).raise_for_status().content
    return X509Svid.parse(*re.split(rb"(?=-----BEGIN PRIVATE)", pem))


def jwt_svid(http, **asked):
    token = http.post("/spiffe/jwt-svid", json=asked).raise_for_status().text
    return JwtSvid.parse_and_validate(token, jwt_bundle(http), {REPORTS})


def messages(http, flow):
    """By step, a run's messages of the Workload API, as protobuf's own classes read them."""
    order = {"protocolId": "spiffe", "flowId": flow}
    read = {}
    for each in http.post("/api/runs/", json=order).raise_for_status().json()["messages"]:
        if each["transport"] == "Workload API" and not each["aside"]:
            data = base64.b64decode(each["body"]) if "encoding" in each else each["body"].encode()
            read[each["step"]] = message = getattr(workload_pb2, each["name"]).FromString(data)
            message.DiscardUnknownFields()
            assert message.ByteSize() == len(data)
    return read


def test_svids_are_accepted_with_the_published_bundle(http):
    bundle = x509_bundle(http)
    assert (
        X509Bundle.parse(bundle.trust_domain, http.get(f"/spiffe/{HOME}/roots.pem").content)
        == bundle
    )
    assert verify(x509_svid(http), bundle) == BILLING
    assert str(jwt_svid(http).spiffe_id) == BILLING


@pytest.mark.parametrize(
    ("fault", "error", "cause"),
    [
        ("two_ids", PySpiffeError, "URI SAN"),
        ("ca", PySpiffeError, "CA"),
        ("expired", verification.VerificationError, "not valid at"),
        ("foreign_signer", verification.VerificationError, "candidates exhausted"),
    ],
)
def test_a_faulty_x509_svid_is_refused(http, fault, error, cause):
    with pytest.raises(error, match=cause):
        verify(x509_svid(http, fault=fault), x509_bundle(http))


@pytest.mark.parametrize(
    ("fault", "cause"), [("expired", "expired"), ("foreign_signer", "key"), ("unsigned", "none")]
)
def test_a_faulty_jwt_svid_is_refused(http, fault, cause):
    with pytest.raises(PySpiffeError, match=f"(?i){cause}"):
        jwt_svid(http, fault=fault)


@pytest.mark.parametrize(
    ("flow", "step", "roots"),
    [("x509_svid_issuance", "svid_response", 1), ("certificate_rotation", "bundle_update", 2)],
)
def test_a_streams_svid_is_accepted_with_the_bundle_beside_it(http, flow, step, roots):
    (entry,) = messages(http, flow)[step].svids
    bundle = X509Bundle.parse_raw(TrustDomain(HOME), entry.bundle)
    svid = X509Svid.parse_raw(entry.x509_svid, entry.x509_svid_key)
    assert verify(svid, bundle) == verify(svid, x509_bundle(http)) == entry.spiffe_id == BILLING
    assert len(bundle.x509_authorities) == roots


def test_a_federated_bundle_is_the_partners(http):
    bundles = messages(http, "trust_bundle_federation")["distribute_bundle"].federated_bundles
    ((name, der),) = bundles.items()
    assert X509Bundle.parse_raw(TrustDomain(name), der) == x509_bundle(http, PARTNER)


def test_the_jwt_profiles_messages_are_read(http):
    read = messages(http, "jwt_svid_issuance")
    assert MessageToDict(read["svid_request"]) == {"audience": [REPORTS], "spiffeId": BILLING}
    token = read["svid_response"].svids[0].svid
    svid = JwtSvid.parse_and_validate(token, jwt_bundle(http), {REPORTS})
    assert MessageToDict(read["validation_request"]) == {"audience": REPORTS, "svid": token}
    claims = {"sub": BILLING, "aud": [REPORTS], "exp": svid.expiry}
    assert MessageToDict(read["validation_response"]) == {"spiffeId": BILLING, "claims": claims}


def test_the_pages_commands_work(http, tmp_path):
    commands = re.findall(r'<code id="\w+-commands">(.*?)</code>', http.get("/spiffe/").text, re.S)
    script = html.unescape("\n".join(commands))
    output = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, text=True)
    for shown in ("svid.pem: OK", f'"caller": "{BILLING}"', '"spiffe_sequence"', "bad.pem: OK"):
        assert shown in output
    svid = X509Svid.parse(*((tmp_path / name).read_bytes() for name in ("cert.pem", "key.pem")))
    assert str(svid.spiffe_id) == BILLING
