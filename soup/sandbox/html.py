"""Reads a service's page as a browser would: its form, frames, links and any error."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.action = ""
        self.hidden: dict[str, str] = {}
        self.frames: list[str] = []
        # The target of each link that has an id.
        self.links: dict[str, str] = {}
        # The text that the title, and each element with an id, starts with.
        self.texts: dict[str, str] = {}
        self._id: str | None = None
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._id = "title" if tag == "title" else given.get("id")
        if tag == "form" and given.get("method", "").lower() == "post":
            self.action = given.get("action", "")
        elif tag == "iframe":
            self.frames.append(given.get("src", ""))
        elif tag == "a" and self._id:
            self.links[self._id] = given.get("href", "")
        elif tag == "input" and given.get("type", "").lower() == "hidden" and "name" in given:
            self.hidden[given["name"]] = given.get("value", "")

    def handle_data(self, data: str) -> None:
        if self._id:
            self.texts.setdefault(self._id, data.strip())
