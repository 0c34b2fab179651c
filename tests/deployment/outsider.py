"""Plays the runners as outside clients of the cluster, over real HTTP.

This runs in a process of its own on the cluster's database, because a runner reads keys there. A
request that carries something in META, such as a clock that is set back, is answered in it too.
"""

import re
from contextvars import ContextVar
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from django.db import connection

from soup.runs import registry
from soup.runs.engine import outcomes, transport
from soup.runs.engine.run import Run
from soup.sandbox import in_process

_send = ContextVar("send")
# For each flow that waits halfway: what lets it go on, and where its result arrives.
_waiting = {}


class Played(NamedTuple):
    outcome: str
    explanation: str
    # For each request, the instance that the proxy chose, or None if it was not asked.
    answered_by: list


def _deliver(request, may_request):
    if request.extensions.get("meta"):
        return in_process.deliver(request)
    assert in_process.view_name(request.url), f"{request.url} is not the cluster's"
    return _send.get()(request)


def play(doors, flow, what_if=None, choose=lambda index: None):
    """`choose` gives the instance for the request at an index, or None for the proxy."""
    protocol_id, flow_id = flow.split("/")
    runner, answered_by = registry.load(protocol_id, flow_id), []
    inputs = {field.name: field.clean("") for field in runner.inputs}
    run = Run(registry.rules(protocol_id), what_if and runner.variants[what_if], inputs, None)

    def send(request):
        instance = choose(len(answered_by))
        log_sizes = [log.stat().st_size for log in doors.logs]
        with doors.transport(instance) as door:
            response = door.handle_request(request)
            response.request = request
            response.read()
        answered_by.append(response.headers.get("X-Instance"))
        return response, _refusing_check(doors.logs, log_sizes)

    transport.deliver = _deliver
    _send.set(send)
    outcome, explanation, _ = outcomes.play(runner, run, flow)
    return Played(outcome, explanation, answered_by)


def _refusing_check(logs, sizes):
    """No response names it, but the instance's log does."""
    added = b"".join(log.read_bytes()[size:] for log, size in zip(logs, sizes, strict=True))
    return "".join(re.findall(r"Refused \S+ by (\S+): ", added.decode())[-1:])


def play_ending_at_the_other(doors, flow, what_if):
    """The second instance gets the last request, and the first gets all the others."""
    alone = play(doors, flow, what_if, lambda index: 0)
    assert alone.outcome == "stopped", alone.explanation
    last = len(alone.answered_by) - 1
    return play(doors, flow, what_if, lambda index: int(index == last))


def begin_at_the_first(doors, counts):
    """Sends that many of each flow's requests to the first instance, and leaves it waiting."""

    def begin(flow, resume, results):
        def choose(index):
            if index == counts[flow]:
                # The pool is smaller than the number of flows that wait.
                connection.close()
                results.put(None)
                resume.wait()
            return 0 if index < counts[flow] else None

        played = play(doors, flow, None, choose)
        connection.close()
        results.put(played)

    for flow in counts:
        resume, results = _waiting[flow] = Event(), SimpleQueue()
        Thread(target=begin, args=(flow, resume, results), daemon=True).start()
        ended = results.get(timeout=90)
        assert ended is None, f"{flow} ended early: {ended}"


def finish_through_the_proxy(doors):
    finished = {}
    for flow, (resume, results) in _waiting.items():
        resume.set()
        finished[flow] = results.get(timeout=90)
    return finished
