"""Exchanging metadata, and a change of key. The run plays whichever party reads a document."""

from dataclasses import replace
from datetime import timedelta

import httpx
from django.utils import timezone

from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.saml.actors import rotation, tampering
from soup.runs.runners.saml.actors.browser import ASIDE
from soup.services.saml.parties import ACS, IDP_ROLE, SP_ROLE, Entity, IdentityProvider, Party
from soup.services.saml.site_parties import APP, PROVIDER_KEY, demo_app, site_provider
from soup.services.saml.wire import metadata, signatures, xml
from soup.services.saml.wire.signatures import Certificates, fingerprint
from soup.services.saml.wire.xml import Element

RESIGNED = Variant(
    "attackers_key",
    "an attacker swaps in their own key",
    "Someone on the network answers with a copy that lists their own certificate, and signs it "
    "with that key.",
    leaves_at="idp_metadata_request",
    stopped_at="check_idp_metadata",
    refused_by="signature.key",
    lesson="The document is well signed by the key that it lists, which proves nothing. The "
    "signer's key must come from somewhere else.",
)
OLD = Variant(
    "expired_metadata",
    "an old copy is replayed",
    "An attacker answers with the genuine document of a month ago, to bring back a key that has "
    "since been withdrawn.",
    leaves_at="idp_metadata_request",
    stopped_at="check_idp_metadata",
    refused_by="metadata.expiry",
    lesson="A signature never goes stale by itself. A near validUntil is what limits the life of "
    "an old document.",
)
EDITED_ACS = Variant(
    "edited_acs",
    "an attacker edits the ACS",
    "Someone on the network changes the default ACS in the app's document to their own address.",
    leaves_at="sp_metadata_response",
    stopped_at="check_sp_metadata",
    refused_by="signature.digest",
    lesson="The identity provider sends assertions wherever the metadata says. It needs as much "
    "protection as the assertions do.",
)
STALE = Variant(
    "never_refreshed",
    "the app refreshes too late",
    "The app's administrator imported the metadata once. The app misses the copy that announces "
    "the next key, and looks again only after the switch.",
    leaves_at="refresh_request",
    stopped_at="replace_keys",
    refused_by="signature.key",
    lesson="All goes well until the day of the switch, and then nothing that the identity provider "
    "signs verifies, not even its new metadata. Refresh on a schedule, and accept several keys.",
)


@runner([], [RESIGNED, OLD, EDITED_ACS, STALE])
def play(run: Run) -> None:
    idp, sp = site_provider(), demo_app(APP)
    for party in (idp, sp):
        text = "An administrator enters a party's entity ID, and the certificate of its metadata."
        certificate = fingerprint(party.key.certificate)
        run.note("configure_trust", text, entityID=party.entity_id, certificate=certificate)

    answering = idp
    if run.tries(RESIGNED):
        answering = rotation.switched(idp)
    if run.tries(OLD):
        answering = replace(idp, clock=lambda: timezone.now() - timedelta(days=30))
    document = _fetch(run, ("idp_metadata_request", "idp_metadata_response"), answering)
    known = _accept(run, "check_idp_metadata", document, idp, [idp.key.certificate])

    document = _fetch(run, ("sp_metadata_request", "sp_metadata_response"), sp)
    if run.tries(EDITED_ACS):
        xml.find_all(document, f"*/md:{ACS}")[0].set("Location", tampering.ATTACKERS_ACS)
        edited = xml.serialize(document).decode()
        run.note("sp_metadata_response", "This is what arrives instead.", Metadata=edited)
    _accept(run, "check_sp_metadata", document, sp, [sp.key.certificate])

    text = "Lists the next certificate, and goes on signing with the current one."
    current, upcoming = idp.key.certificate, rotation.spare_key().certificate
    run.note("publish_new_key", text, current=fingerprint(current), next=fingerprint(upcoming))
    if not run.tries(STALE):
        document = _fetch(run, ("refresh_request", "refresh_response"), rotation.announcing(idp))
        known = _accept(run, "replace_keys", document, idp, known.signing)
    with run.aside("replace_keys", "Later, the identity provider signs with the new key alone"):
        document = _fetch(run, ASIDE, rotation.switched(idp))
    _accept(run, "replace_keys", document, idp, known.signing)


def _fetch(run: Run, steps: Steps, party: Party) -> Element:
    meta = {PROVIDER_KEY: party} if isinstance(party, IdentityProvider) else {}
    request = httpx.Request("GET", party.entity_id, extensions={"meta": meta})
    return xml.parse(run.send(steps, request).content)


def _accept(run: Run, step: str, document: Element, party: Party, trusted: Certificates) -> Entity:
    role = IDP_ROLE if isinstance(party, IdentityProvider) else SP_ROLE
    with watching(run, step):
        entity = metadata.read(signatures.verify(document, trusted), role)
    rule = "The entityID must be the address that was asked."
    run.compare(step, "metadata.entity_id", rule, entity.entity_id, party.entity_id)
    run.note(
        step,
        "Stores these in place of whatever it had for that entity ID.",
        certificates=", ".join(map(fingerprint, entity.signing)),
        endpoints=" ".join(dict.fromkeys(each.location for each in entity.endpoints)),
    )
    return entity
