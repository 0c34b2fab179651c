"""npm's openid-client, with its signature checks on, against `soup provider`."""

import json
from pathlib import Path

import pytest

from soup.provider.faults import FAULTS
from tests.interop.prerequisites import node, output_of

SCENARIOS = [
    *("groups", "dpop", "pushed_request", "device", "ciba"),
    *("token_exchange", "logout", "key_rotation"),
]
REASONS = {
    "bad_signature": "ClientError: JWT signature verification failed",
    "alg_none": 'ClientError: unexpected JWT "alg" header parameter',
    "unknown_key": "ClientError: error when selecting a JWT verification key, "
    "no applicable keys found",
    "wrong_issuer": 'ClientError: unexpected JWT "iss" (issuer) claim value',
    "wrong_audience": 'ClientError: unexpected JWT "aud" (audience) claim value',
    "expired": 'ClientError: unexpected JWT "exp" (expiration time) claim value, '
    "expiration is past current timestamp",
    "wrong_nonce": 'ClientError: unexpected ID Token "nonce" claim value',
    "wrong_state": 'ClientError: unexpected "state" response parameter value',
    "access_denied": "AuthorizationResponseError: access_denied",
    "invalid_grant": "ResponseBodyError: invalid_grant",
    "server_error": "ClientError: 500",
}


@pytest.fixture(scope="module")
def outcomes(provider):
    script = Path(__file__).with_name("openid_client.js")
    return json.loads(output_of(node(), script, provider.url, *FAULTS))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_completes(outcomes, scenario):
    assert outcomes[scenario] == "completed", outcomes[scenario]


@pytest.mark.parametrize("fault", FAULTS)
def test_it_refuses_each_fault_for_that_reason_and_then_signs_in(outcomes, fault):
    assert outcomes[fault] == REASONS[fault], outcomes[fault]
