"""Reads an admin page's form as a browser would submit it."""

from html.parser import HTMLParser

from django.urls import reverse


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.open = {}, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        if tag == "option" and "selected" in given:
            self.values[self.open] = given["value"]
        elif tag in ("select", "textarea"):
            self.open, self.values[name] = name, ""
        elif tag == "input" and kind == "checkbox":
            self.values |= {name: "on"} if "checked" in given else {}
        elif tag == "input" and name and kind != "submit":
            self.values[name] = given.get("value", "")

    def handle_data(self, data):
        if self.open and self.lasttag == "textarea":
            self.values[self.open] += data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None


def fields(response):
    assert response.status_code == 200
    parser = _Fields()
    parser.feed(response.text)
    return parser.values


def url(row, page="change"):
    return reverse(f"admin:catalog_{row._meta.model_name}_{page}", args=[row.pk])


def save(client, row, changes):
    return client.post(url(row), fields(client.get(url(row))) | changes)


def new_step(index, **values):
    """The fields of a step that was added with no parameters, notes or references."""
    step = {"description": "New.", "sender": "Till", "receiver": "Till", "type": "internal"}
    step |= {"position": index} | values
    for part in ("parameters", "security", "references"):
        step |= {f"{part}-TOTAL_FORMS": 0, f"{part}-INITIAL_FORMS": 0}
    return {f"steps-{index}-{k}": v for k, v in step.items()} | {"steps-TOTAL_FORMS": index + 1}
