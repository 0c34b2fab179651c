import json
import time

import pytest
from django.utils import timezone

from soup.services.credentials.models import CredentialOffer, WalletSecret
from tests.soup.services.credentials.client import ISSUER, Key, Wallet, query, refusal, sha256


def details(configuration):
    return json.dumps([{"type": "openid_credential", "credential_configuration_id": configuration}])


def test_metadata_is_under_the_issuers_path_and_not_at_the_root(wallet):
    for name, member in [
        ("openid-credential-issuer", "credential_issuer"),
        ("oauth-authorization-server", "issuer"),
        ("jwt-vc-issuer", "issuer"),
    ]:
        assert wallet.http.get(f"/.well-known/{name}/credentials").json()[member] == ISSUER
        assert wallet.http.get(f"/.well-known/{name}").status_code == 404


def test_a_pre_authorized_code_gives_one_short_bearer_token_with_no_nonce(wallet):
    form = wallet.offer()
    response = wallet.token(form)
    assert (response["Cache-Control"], response["Pragma"]) == ("no-store", "no-cache")
    assert wallet.tokens.keys() == {"access_token", "token_type", "expires_in"}
    assert (wallet.tokens["token_type"], wallet.tokens["expires_in"]) == ("Bearer", 300)
    assert refusal(wallet.token(form)) == ("invalid_grant", "code.unused")


def test_an_offer_by_reference_describes_its_tx_code_and_ends_with_its_code(wallet):
    made = wallet.json("offers", {"tx_code": True, "by_reference": True}).json()
    [url] = query(made["link"]).values()
    offer = wallet.http.get(url)
    assert f'"{made["tx_code"]}"' not in offer.text
    [(grant_type, grant)] = offer.json()["grants"].items()
    assert grant["tx_code"]["length"] == len(made["tx_code"])
    form = grant | {"grant_type": grant_type, "tx_code": made["tx_code"]}
    assert wallet.token(form).status_code == 200
    assert refusal(wallet.http.get(url), 404)[1] == "offer.unknown"


@pytest.mark.parametrize(
    ("has_tx_code", "changes", "expected"),
    [
        (True, {"tx_code": None}, ("invalid_request", "tx_code.expected")),
        (False, {"tx_code": "123456"}, ("invalid_request", "tx_code.expected")),
        (True, {"tx_code": "é"}, ("invalid_grant", "tx_code.match")),
        (False, {"pre-authorized_code": "other"}, ("invalid_grant", "code.unused")),
        (False, {"pre-authorized_code": None}, ("invalid_request", "parameter.missing")),
        (False, {"grant_type": "password"}, ("unsupported_grant_type", "grant_type")),
        (
            False,
            {"authorization_details": details("ProfessionalLicense")},
            ("invalid_authorization_details", "authorization_details.offered"),
        ),
    ],
)
def test_a_mistake_is_refused_and_leaves_the_offer_open(wallet, has_tx_code, changes, expected):
    form = wallet.offer(tx_code=has_tx_code)
    assert refusal(wallet.token(form | changes)) == expected
    assert wallet.token(form).status_code == 200


@pytest.mark.parametrize(("guesses", "status"), [(2, 200), (3, 400)])
def test_a_transaction_code_has_three_tries(wallet, guesses, status):
    form = wallet.offer(tx_code=True)
    for _ in range(guesses):
        assert form["tx_code"] not in wallet.token(form | {"tx_code": "wrong"}).text
    assert wallet.token(form).status_code == status


def test_an_expired_offer_is_refused(wallet):
    form = wallet.offer()
    CredentialOffer.objects.update(expires_at=timezone.now())
    assert refusal(wallet.token(form))[1] == "code.unused"


def test_issuer_state_and_pre_authorized_code_cannot_stand_for_each_other(wallet):
    link = wallet.json("offers", {"grant": "authorization_code"}).json()["link"]
    grant = json.loads(query(link)["credential_offer"])["grants"]["authorization_code"]
    form = wallet.offer()
    assert refusal(wallet.push(issuer_state=form["pre-authorized_code"]))[1] == "issuer_state.known"
    form["pre-authorized_code"] = grant["issuer_state"]
    assert refusal(wallet.token(form))[1] == "code.unused"
    assert refusal(wallet.push(**grant, scope="professional_license"))[0] == "invalid_scope"
    assert wallet.push(**grant, scope="unknown employee_badge").status_code == 201


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"response_type": "token"}, ("unsupported_response_type", "response_type.code")),
        ({"redirect_uri": "javascript://%0aalert(1)"}, ("invalid_request", "redirect_uri.form")),
        ({"redirect_uri": "http://wallet.example/"}, ("invalid_request", "redirect_uri.form")),
        ({"code_challenge": None}, ("invalid_request", "pkce.challenge")),
        ({"code_challenge_method": "plain"}, ("invalid_request", "pkce.challenge")),
        ({"client_id": None}, ("invalid_request", "parameter.missing")),
        ({"request_uri": "urn:earlier"}, ("invalid_request", "request_uri.pushed")),
        ({"scope": None}, ("invalid_scope", "scope.credential")),
        ({"client_id": "another"}, ("invalid_client", "wallet_attestation.sub")),
        ({"dpop_jkt": "another"}, ("invalid_dpop_proof", "dpop_proof.key")),
    ],
)
def test_a_pushed_request_is_checked(wallet, changes, expected):
    wallet.dpop_key = Key()
    assert refusal(wallet.push(**changes)) == expected


def test_an_attestation_needs_a_new_proof_by_its_key_for_this_server(wallet, monkeypatch):
    used, proof = wallet.attestation(), "OAuth-Client-Attestation-PoP"
    assert wallet.push(used).status_code == 201
    for headers, check in [
        ({}, "wallet_attestation.sent"),
        (used, "attestation_proof.replay"),
        (used | {proof: Wallet().attestation()[proof]}, "attestation_proof.signature"),
        (used | {proof: used["OAuth-Client-Attestation"]}, "attestation_proof.type"),
        (wallet.attestation(aud="https://other.example"), "attestation_proof.audience"),
        (wallet.attestation(aud=None), "attestation_proof.claims"),
        (wallet.attestation(iat=1), "attestation_proof.age"),
    ]:
        assert refusal(wallet.push(headers)) == ("invalid_client", check)
    later = time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)
    assert refusal(wallet.push(used))[1] == "wallet_attestation.expired"


@pytest.mark.parametrize(
    ("client_id", "changes", "check"),
    [
        ("another", {}, "code.unused"),
        ("wallet", {"redirect_uri": "wallet://other"}, "code.redirect_uri"),
        ("wallet", {"code_verifier": None}, "code.verifier"),
        ("wallet", {"code_verifier": "w" * 43}, "code.verifier"),
    ],
)
def test_a_code_is_tied_to_its_request_and_only_its_owner_spends_it(
    wallet, client_id, changes, check
):
    form = wallet.authorize()
    response = wallet.token(form | changes, **wallet.attestation(client_id))
    assert refusal(response) == ("invalid_grant", check)
    assert wallet.token(form, **wallet.attestation()).status_code == 200
    assert refusal(wallet.token(form, **wallet.attestation()))[1] == "code.unused"


def test_a_short_verifier_is_refused_even_if_it_matches(wallet):
    form = wallet.authorize(code_challenge=sha256("short")) | {"code_verifier": "short"}
    assert refusal(wallet.token(form, **wallet.attestation()))[1] == "code.verifier"


def test_an_address_at_its_cap_keeps_its_code(wallet, monkeypatch):
    wallet.dpop_key, form = Key(), wallet.offer()
    with monkeypatch.context() as patch:
        patch.setattr(WalletSecret, "MAX_PER_ADDRESS", 1)
        assert refusal(wallet.token(form), 429)[1] == "address.cap"
    assert wallet.token(form).status_code == 200


def test_a_token_for_one_credential_leaves_the_rest_to_the_refresh_token(wallet):
    wallet.dpop_key = Key()
    form = wallet.authorize(scope="employee_badge professional_license")
    for wanted in ("EmployeeBadge", "ProfessionalLicense"):
        wallet.token(form | {"authorization_details": details(wanted)}, **wallet.attestation())
        [granted] = wallet.tokens["authorization_details"]
        assert granted["credential_configuration_id"] == wanted
        form = {"grant_type": "refresh_token", "refresh_token": wallet.tokens["refresh_token"]}


def test_a_code_is_tied_to_the_dpop_key_that_pushed_it(wallet):
    wallet.dpop_key = Key()
    form = wallet.authorize()
    wallet.dpop_key = Key()
    assert refusal(wallet.token(form, **wallet.attestation()))[1] == "code.dpop_key"


def test_a_refresh_token_needs_its_key_and_its_wallet_and_works_once(wallet):
    wallet.dpop_key = own = Key()
    asked = wallet.authorize(scope=None, authorization_details=details("EmployeeBadge"))
    wallet.token(asked, **wallet.attestation())
    form = {"grant_type": "refresh_token", "refresh_token": wallet.tokens["refresh_token"]}
    assert refusal(wallet.token(form))[1] == "wallet_attestation.sent"
    assert refusal(wallet.token(form, **wallet.attestation("other")))[1] == "refresh_token.client"
    for wallet.dpop_key in (Key(), None):
        assert refusal(wallet.token(form, **wallet.attestation()))[1] == "refresh_token.dpop_key"
    wallet.dpop_key = own
    [granted] = wallet.token(form, **wallet.attestation()).json()["authorization_details"]
    assert granted["credential_identifiers"] == ["EmployeeBadge-demo-user-2"]
    assert refusal(wallet.token(form, **wallet.attestation()))[1] == "refresh_token.unused"


def test_no_secret_is_stored(wallet):
    form = wallet.offer()
    stored = str(list(CredentialOffer.objects.values()))
    wallet.token(form)
    stored += str(list(WalletSecret.objects.values()))
    assert form["pre-authorized_code"] not in stored
    assert wallet.tokens["access_token"] not in stored


def test_a_link_preview_does_not_put_a_live_offer_in_the_log(wallet, caplog):
    [url] = query(wallet.json("offers", {"by_reference": True}).json()["link"]).values()
    assert wallet.http.head(url).status_code == 405
    assert "Refused" in caplog.text
    assert url[-22:] not in caplog.text
