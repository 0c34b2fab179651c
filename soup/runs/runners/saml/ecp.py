"""The Enhanced Client or Proxy profile (Profiles section 4.2). The run is the client."""

import httpx

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.saml.actors import tampering
from soup.runs.runners.saml.actors.browser import SamlBrowser
from soup.runs.runners.saml.actors.soap import soap_request
from soup.services.saml import names
from soup.services.saml.idp.ecp import PASSWORD
from soup.services.saml.site_parties import APP, absolute_url
from soup.services.saml.wire import soap, xml

RELAYED = Variant(
    "relayed_request",
    "a malicious app relays the real app's request",
    "The client is really talking to an attacker's app. It fetches the real app's signed request, "
    "and passes it on with its own responseConsumerURL.",
    leaves_at="paos_request",
    stopped_at="check_consumer_url",
    refused_by="ecp.consumer_url",
    lesson="The identity provider saw a genuine request and issued a genuine assertion. Only the "
    "client knows both addresses, so only the client can stop this.",
)
WRONG_PASSWORD = Variant(
    "wrong_password",
    "the password is wrong",
    "The user mistypes the password that the client sends to the identity provider.",
    leaves_at="authn_request",
    stopped_at="check_authn_request",
    refused_by="sign_in.password",
    lesson="This answer is HTTP 200, with the error in its Status and no assertion. A client that "
    "looks only at the HTTP status will take it for a sign-in.",
)

_ANNOUNCEMENT = {
    "Accept": f"text/html, {names.PAOS_TYPE}",
    "PAOS": f'ver="{names.NAMESPACES["paos"]}";"{names.NAMESPACES["ecp"]}"',
}


@runner([USER], [RELAYED, WRONG_PASSWORD])
def play(run: Run) -> None:
    client = SamlBrowser(run)
    request = httpx.Request("GET", absolute_url("sp-account", APP), headers=_ANNOUNCEMENT)
    asked = xml.parse(client.send(("resource_request", "paos_request"), request).content)
    paos = xml.one(asked, "soap:Header/paos:Request")
    if run.tries(RELAYED):
        paos.set("responseConsumerURL", tampering.ATTACKERS_ACS)
        header = xml.serialize(paos).decode()
        run.note("paos_request", "The client gets this header block instead.", Header=header)

    consumer_url, idp_url = paos.get("responseConsumerURL", ""), absolute_url("idp-ecp")
    text = "Takes the identity provider from its settings. Saves and removes the header blocks."
    run.note("choose_idp", text, endpoint=idp_url, responseConsumerURL=consumer_url)
    request = soap_request(idp_url, soap.envelope(soap.body(asked, "samlp:AuthnRequest")))
    password = PASSWORD[:-1] if run.tries(WRONG_PASSWORD) else PASSWORD
    request = next(httpx.BasicAuth(client.user, password).auth_flow(request))
    with watching(run, "check_authn_request"):
        answer = xml.parse(run.send(("authn_request", "idp_response"), request).content)

    intended = xml.attribute(answer, "soap:Header/ecp:Response", "AssertionConsumerServiceURL")
    rule = "The responseConsumerURL must be the ACS that the identity provider named."
    try:
        run.compare("check_consumer_url", "ecp.consumer_url", rule, consumer_url, intended)
    except Stop:
        _send_fault(run, rule)
        raise
    relay_state = xml.one(asked, "soap:Header/ecp:RelayState")
    envelope = soap.envelope(soap.body(answer, "samlp:Response"), relay_state)
    request = soap_request(consumer_url, envelope, names.PAOS_TYPE)
    with watching(run, "verify_signature", assertion="check_assertion"):
        redirect = client.send(("paos_response", "resource_response"), request)
    client.return_to_page(redirect)


def _send_fault(run: Run, reason: str) -> None:
    fault = xml.serialize(soap.fault(reason))
    with run.aside("check_consumer_url", "The app gets a fault in place of the response"):
        run.record_message(
            "check_consumer_url",
            fault,
            transport="PAOS",
            name="SOAP fault",
            values={"Body": fault.decode()},
            stand_in="The attacker's app is made up, so the run writes this and sends it nowhere.",
        )
