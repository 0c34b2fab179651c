"""Runs each flow, and rewrites its file's example messages if their shape has changed.

A step that a run sends nothing for keeps the message that was written for it. Arguments name
the protocols to rewrite; with none, all are.
"""

import os
import re
import sys
import tempfile
import textwrap

import django
from django.core.management import call_command
from django.test import override_settings

from tests.servers import environment

FIELD = " " * 8
# An authenticator hashes the host, so it cannot be replaced in the text afterwards.
AT_EXAMPLE_HOST = {"BASE_URL": "https://example.com", "ALLOWED_HOSTS": ["example.com"]}


def with_message(text, step_id, message):
    step = re.search(rf"^      - id: {step_id}\n(?:(?:{FIELD}.*)?\n)*", text, re.M)
    others = re.sub(rf"(?m)^{FIELD}message:.*\n(?:(?:{FIELD} .*)?\n)*", "", step[0])
    block = f"{FIELD}message: |-\n{textwrap.indent(message, FIELD + '  ')}\n"
    return text[: step.start()] + others + block + text[step.end() :]


def rewrite(protocol_ids):
    from catalog import queries
    from catalog.files.upgrading import BUILTIN
    from soup.runs import registry
    from soup.runs.execute import execute
    from tests.examples import messages

    for protocol_id, flow_id in sorted(registry.flows()):
        if protocol_ids and protocol_id not in protocol_ids:
            continue
        flow = queries.flow(protocol_id, flow_id)
        with override_settings(**(AT_EXAMPLE_HOST if protocol_id == "webauthn" else {})):
            run = execute(flow, "", {}).recording
        assert run.outcome == "completed", f"{flow_id}: {run.explanation}"
        examples = messages.of_run(run, flow)
        if messages.outdated(flow, examples):
            path = BUILTIN / "flows" / protocol_id / f"{flow_id}.yaml"
            text = path.read_text(encoding="utf-8")
            for step_id, message in examples.items():
                text = with_message(text, step_id, message)
            path.write_text(text, encoding="utf-8")
            print(f"Rewrote {protocol_id}/{flow_id}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data_dir:
        variables = environment(data_dir, DJANGO_SETTINGS_MODULE="soup.settings")
        os.environ.clear()
        os.environ.update(variables)
        django.setup()
        call_command("migrate", verbosity=0)
        rewrite(sys.argv[1:])
