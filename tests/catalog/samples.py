"""A small catalog for tests, and ways to load it."""

import random

from django.db import connection

from catalog import models
from catalog.files.importing import import_files
from catalog.files.reading import Source
from catalog.storage import loading, stamp

SAMPLE = """\
format: 1
specs:
  - id: rfc6749
    label: RFC 6749
    title: The OAuth 2.0 Authorization Framework
    url: https://www.rfc-editor.org/rfc/rfc6749
    published: 2012-10
protocols:
  - id: demo
    name: Demo tickets
    description: How the café's tills get tickets.
    tags: [internal, point-of-sale]
    specs: [rfc6749]
flows:
  - protocol: demo
    id: till_ticket
    name: Till ticket
    description: A till asks for a ticket. Nobody signs in.
    category: authorization
    actors: [Till, Office]
    steps:
      - id: ask
        name: Ask
        description: The till asks.
        from: Till
        to: Office
        type: request
        parameters:
          - name: grant_type
            description: Selects the grant.
            required: true
            example: no
          - name: scope
            description: What is wanted.
        security:
          - Keep the secret out of the browser.
        references:
          - {spec: rfc6749, section: 4.10, title: Tenth}
      - name: Hand over the ticket
        description: The office answers.
        from: Office
        to: Till
        type: response
        references:
          - {spec: rfc6749, section: A.1, title: Syntax}
"""
TERM = """\
format: 2
terms:
  - id: refused
    name: ticket_refused
    kind: error
    description: The office says no. See [the flow](/protocols/demo/till_ticket/).
    aliases: [No Ticket]
    protocols: [demo]
    references:
      - {spec: rfc6749, section: "5.2", title: Error Response}
    steps: [demo/till_ticket/hand_over_the_ticket]
"""


def edited(old, new, text=SAMPLE):
    assert old in text
    return text.replace(old, new, 1)


def load(*contents, name="sample.yaml", **modes):
    encoded = [text.encode() if isinstance(text, str) else text for text in contents]
    return import_files([Source(name, content) for content in encoded], **modes)


def stored_flow():
    (flow,) = loading.everything().flows
    return flow


def stored_term():
    (term,) = loading.everything().terms
    return term


def clear_catalog():
    with connection.cursor() as cursor:
        for model in [*reversed(stamp.WATCHED), models.BuiltinDigest]:
            cursor.execute(f"DELETE FROM {model._meta.db_table}")


def forget_pages():
    """As the restart does that brings a real site other runners."""
    models.Stamp.objects.update(value=random.getrandbits(62))
