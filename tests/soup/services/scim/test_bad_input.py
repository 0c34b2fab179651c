import json
import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.soup.services.scim.client import (
    ENTERPRISE,
    GROUP,
    USER,
    creation,
    group,
    message,
    ok,
    op,
    refusal,
    user,
)

ODD = ["", " ", "\0", "\ud800", '"\\', "é\n", "9" * 400, "-1", "http://[", "bulkId:1", USER, GROUP]
TEXT = st.sampled_from(ODD) | st.text(max_size=6)
NAMES = f"""schemas id meta userName displayName name active emails members groups password photos
    profileUrl x509Certificates manager value $ref type primary Operations data {ENTERPRISE}
    {ENTERPRISE}:manager name.givenName emails.value members.value meta.created meta.version"""
NAME = st.sampled_from(NAMES.split())
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.just(10**400) | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAME | TEXT, inner, max_size=2),
    max_leaves=4,
)
LITERAL = (TEXT | st.sampled_from([None, True, 1e308, "0001-01-01T00:00:00+23:00"])).map(json.dumps)
TEST = st.builds("{} {} {}".format, NAME, st.sampled_from(["eq", "co", "gt"]), LITERAL)
SELECTION = st.builds("{}[{}]{}".format, NAME, TEST, st.sampled_from(["", ".value", ".type"]))
PATH = NAME | SELECTION | TEST | TEXT
CHANGES = st.dictionaries(NAME | PATH, JSON, max_size=2)
OPERATION = st.fixed_dictionaries(
    {"op": st.sampled_from(["Add", "remove", "replace", 7])},
    optional={"path": PATH | JSON, "value": JSON | CHANGES},
)
QUERY = st.dictionaries(
    st.sampled_from(
        [
            "filter",
            "sortBy",
            "sortOrder",
            "attributes",
            "excludedAttributes",
            "startIndex",
            "count",
            "cursor",
        ]
    ),
    PATH,
    max_size=2,
)
LIBRARY_TALK = re.compile(
    "pydantic|[Ii]nputs? (should|are)|instance of|Value error|Field .?[a-z]|Expected s"
)


def check(response):
    assert response.status_code < 500
    if response.status_code >= 400:
        assert refusal(response, response.status_code, response.json().get("scimType"))
    assert not LIBRARY_TALK.search(response.text), response.text


@pytest.mark.parametrize(
    ("attributes", "scim_type", "detail"),
    [
        ({"userName": None}, "invalidValue", "userName is required."),
        ({"userName": 7}, "invalidValue", "userName must be a valid string."),
        ({"userName": " "}, "invalidValue", "userName must have 1 to 256 characters"),
        ({"active": "maybe"}, "invalidValue", "active must be a valid boolean."),
        ({"name": "Demo"}, "invalidValue", "name must be an object."),
        ({"emails": "a@example.com"}, "invalidValue", "emails must be an array."),
        ({"emails": [{"primary": True}] * 2}, "invalidValue", "Only one of emails may be primary."),
        ({"department": "Billing"}, "invalidSyntax", "The schema has no attribute department."),
    ],
)
def test_a_fault_is_named_alone_and_in_a_batch(tenant, attributes, scim_type, detail):
    sent = user("new") | attributes
    alone = tenant.call("POST", "/Users", sent)
    assert refusal(alone, 400, scim_type).startswith(detail)
    error = ok(tenant.bulk(creation("1", sent)))["Operations"][0]["response"]
    assert error | {"detail": error["detail"].replace("data.", "")} == alone.json()


@pytest.mark.parametrize(
    ("operation", "scim_type", "detail"),
    [
        (op("add", "name.givenName", 7), "invalidValue", "givenName must be a valid string."),
        (op("add", "colour", "red"), "invalidPath", "'colour' is not an attribute of the schema."),
        (op("add", "groups", [{"value": "1"}]), "mutability", "'groups' is read-only."),
        (op("add", 7, "x"), "invalidValue", "Operations[0].path must be a string."),
        ({"op": "remove"}, "noTarget", "Remove operation requires a path."),
        ({"path": "title"}, "invalidValue", "Operations[0].op is required."),
    ],
)
def test_a_fault_in_a_patch_is_named(tenant, first, operation, scim_type, detail):
    assert refusal(tenant.patch(first, operation), 400, scim_type) == detail


def test_a_path_cannot_store_what_a_body_cannot_hold(tenant, first):
    def typed(text):
        return op("add", f"roles[type eq {json.dumps(text)}].value", "x")

    for text in ("\0", "\ud800", "\udc00\ud800", "\\\ud800"):
        assert "escaped" in refusal(tenant.patch(first, typed(text)), 400, "invalidPath")
    for text in ("\U0001f372", "\\ud800"):
        assert tenant.patched(first, typed(text))["roles"][-1]["type"] == text


@pytest.mark.parametrize("body", ["{", "[]", b"\xff", '{"a": ' * 99, '{"userName": "\\u0000"}'])
def test_a_body_that_is_not_a_json_object_is_invalid_syntax(tenant, body):
    assert "The body" in refusal(tenant.call("POST", "/Users", body), 400, "invalidSyntax")


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain", ""])
def test_a_pasted_body_is_read_under_any_content_type(tenant, content_type):
    body = f"\ufeff {json.dumps(user('zoë'), ensure_ascii=False)}\r\n".encode()
    assert ok(tenant.call("POST", "/Users/", body, content_type), 201)["userName"] == "zoë"


@pytest.mark.parametrize(
    ("method", "path", "status", "allow"),
    [
        ("GET", "/Devices", 404, None),
        ("GET", "/Users/1/2", 404, None),
        ("GET", "/Users/%0A", 404, None),
        ("GET", "/Schemas/none", 404, None),
        ("GET", "/Me", 404, None),
        ("DELETE", "/Users", 405, "GET, POST"),
        ("POST", "/Schemas", 405, "GET"),
    ],
)
def test_what_is_not_served_gets_a_scim_error(tenant, method, path, status, allow):
    response = tenant.call(method, path)
    assert refusal(response, status)
    assert response.get("Allow") == allow


@settings(max_examples=100)
@given(changes=CHANGES, is_group=st.booleans())
def test_any_resource_is_stored_or_refused(tenant, first, everyone, changes, is_group):
    path, sent = (f"/Groups/{everyone}", group("New")) if is_group else (first, user("new"))
    check(tenant.call("PUT", path, sent | changes))
    check(tenant.call("POST", path.rpartition("/")[0], sent | changes))
    tenant.get(path)


@settings(max_examples=200)
@given(operation=OPERATION, is_group=st.booleans())
def test_any_patch_is_applied_or_refused(tenant, first, everyone, operation, is_group):
    path = f"/Groups/{everyone}" if is_group else first
    check(tenant.patch(path, operation))
    tenant.get(path)


@settings(max_examples=100)
@given(query=QUERY, members=QUERY | st.dictionaries(st.sampled_from(["filter", "count"]), JSON))
def test_any_search_is_answered_or_refused(tenant, first, query, members):
    query = {name: value.encode(errors="surrogatepass") for name, value in query.items()}
    check(tenant.call("GET", "/Users", **query))
    check(tenant.call("GET", first, **query))
    check(tenant.call("POST", "/.search", message("SearchRequest", **members)))


@settings(max_examples=100)
@given(
    method=st.sampled_from(["POST", "PUT", "PATCH", "DELETE"]),
    path=st.sampled_from(["/Users", "/Users/bulkId:1", "/Groups/x", "/Bulk", "/Me", "", None]),
    changes=st.dictionaries(
        st.sampled_from(["method", "path", "bulkId", "version", "data", "status", "response"]),
        JSON | OPERATION.map(lambda each: message("PatchOp", Operations=[each])),
        max_size=2,
    ),
)
def test_any_batch_is_answered_or_refused(tenant, method, path, changes):
    second = creation("2", user("second")) | {"method": method, "path": path} | changes
    cleanup = {"method": "DELETE", "path": "/Users/bulkId:1"}
    check(tenant.bulk(creation("1", user("first")), second, cleanup))


@given(
    method=st.sampled_from(["GET", "POST", "PUT", "PATCH", "DELETE", "TRACE"]),
    parts=st.lists(st.sampled_from(["Users", "Schemas", "Bulk", ".search"]) | TEXT, max_size=3),
    header=st.text(st.characters(max_codepoint=255), max_size=8),
    body=st.binary(max_size=8),
)
def test_any_request_is_answered_or_refused(client, tenant, first, method, parts, header, body):
    path = quote("/".join(["", *parts]), errors="surrogatepass")
    check(tenant.call(method, path, body))
    check(tenant.call("GET", first, headers={"If-Match": header, "If-None-Match": header}))
    for path in ("/scim/directories", "/scim/directories/current"):
        check(client.generic(method, path, body, headers={"Authorization": f"Bearer {header}"}))
