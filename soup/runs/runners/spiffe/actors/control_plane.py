"""The part of a control plane that fetches a foreign bundle, with the https_spiffe profile."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from soup.keys.issuing import Chain, KeyAndChain
from soup.runs.engine.run import Steps
from soup.runs.engine.tls_ends import TlsParty
from soup.runs.engine.watching import watching
from soup.runs.runners.spiffe.actors import der
from soup.runs.runners.spiffe.actors.agent import WorkloadAgent
from soup.runs.runners.spiffe.actors.workload import connect, require_server
from soup.services.spiffe import x509_svids
from soup.services.spiffe.bundles import REFRESH_HINT, Bundle


@dataclass
class ControlPlane:
    agent: WorkloadAgent
    settings: dict[str, Any] = field(init=False)
    # The operator's until one is fetched.
    latest: Bundle = field(init=False)
    interval: timedelta = field(init=False)

    def configure(self, step: str, settings: dict[str, str], bundle: Bundle) -> None:
        name = "Endpoint Trust Bundle"
        shown = settings | {name: der.subjects(bundle.roots)}
        self.settings = self._hear(step, "Federate", settings | {name: bundle.as_json()}, shown)
        self.latest = Bundle.from_json(self.settings[name])

    def authenticate(self, step: str, endpoint: KeyAndChain) -> None:
        """The endpoint asks for no client certificate."""

        def validate(chain: Chain) -> None:
            bundles = {self.settings["Trust Domain"]: self.latest}
            with watching(self.agent.run, step):
                server = x509_svids.validate(chain, bundles, self.agent.now)
                require_server(server, self.settings["Endpoint SPIFFE ID"])

        connect(self.agent.run, step, TlsParty(None, validate), TlsParty(endpoint, None))

    def fetch(self, steps: Steps, storing_step: str, meta: Mapping[str, object]) -> None:
        run, name = self.agent.run, self.settings["Trust Domain"]
        document = run.fetch(steps, self.settings["Bundle Endpoint URL"], extensions={"meta": meta})
        bundle, held = Bundle.from_json(document), self.latest.sequence
        rule = "The bundle's sequence number must not be lower than that of the one held."
        is_latest = bundle.sequence >= held
        run.check(storing_step, "bundle.sequence", rule, is_latest, new=bundle.sequence, held=held)
        self.latest = self.agent.federated[name] = bundle
        self.interval = timedelta(seconds=document.get("spiffe_refresh_hint", REFRESH_HINT))
        text = "It is stored under the configured name, apart from every other bundle."
        run.note(storing_step, text, trust_domain=name, roots=der.subjects(bundle.roots))

    def end(self, step: str, trust_domain: str) -> None:
        order = {"Trust Domain": trust_domain}
        del self.agent.federated[self._hear(step, "Stop federating", order, order)["Trust Domain"]]

    def _hear(self, step: str, name: str, order: object, shown: Mapping[str, str]) -> Any:
        content = json.dumps(order, indent=2).encode()
        stand_in = "The run stands in for the operator. SPIFFE gives settings no wire format."
        self.agent.run.record_message(
            step, content, transport="Configuration", name=name, values=shown, stand_in=stand_in
        )
        return json.loads(content)
