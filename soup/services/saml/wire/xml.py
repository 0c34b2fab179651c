"""The one place where XML is parsed, and the means to build and read it.

Elements are named with the prefixes of `names.NAMESPACES`, whichever the document itself uses.
"""

import codecs
import re
from base64 import b64decode
from copy import deepcopy
from datetime import UTC, datetime

from lxml import etree

from soup.sandbox.checks import quoted
from soup.sandbox.refusals import Refusal
from soup.services.saml.names import NAMESPACES

Element = etree._Element

MAX_BYTES = 64 * 1024
MAX_DEPTH = 32
# Canonicalization takes quadratic time in an element's attributes and namespaces.
MAX_MARKUP = 3000
# The scale of what the inspector reads. Real metadata, and long lists of groups, need it.
PASTED = 4
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TOO_DEEP = etree.XPath("/*" * (MAX_DEPTH + 1))
_ATTRIBUTES = etree.XPath("@*")
_WHOLE_TEXT = etree.XPath("string()")


def parse(data: bytes, scale: int = 1) -> Element:
    """With no DTD, and so with no entities and nothing to fetch. `scale` multiplies the sizes."""
    max_bytes, max_markup = scale * MAX_BYTES, scale * MAX_MARKUP
    if len(data) > max_bytes:
        raise Refusal("xml.size", f"The XML is over {max_bytes} bytes.", 413)
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        source = data.decode("utf-16" if is_utf16 else "utf-8-sig").strip()
    except UnicodeDecodeError:
        raise Refusal("xml.syntax", "The XML is neither UTF-8 nor UTF-16.") from None
    if "<!DOCTYPE" in source:
        raise Refusal("xml.dtd", "The XML has a DOCTYPE, which is not allowed.")
    if source.count("<") + source.count("=") > max_markup:
        raise Refusal("xml.size", f"The XML has over {max_markup} tags and attributes.", 413)
    # The encoding is fixed, so that no declaration can hide a DOCTYPE from the search above.
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True)
    try:
        root = etree.fromstring(source.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise Refusal("xml.syntax", f"The XML is not well-formed: {quoted(error.msg)}") from None
    if _TOO_DEEP(root):
        raise Refusal("xml.depth", f"The XML is nested more than {MAX_DEPTH} levels deep.")
    return root


def build(name: str, /, *content: Element | str | None, **attributes: str | None) -> Element:
    """Content and attributes that are None are left out."""
    prefix = name.partition(":")[0]
    # Declared once on a message, rather than on each of its children.
    declared = (prefix, "saml") if prefix == "samlp" else (prefix,)
    given = {key: _writable(value) for key, value in attributes.items() if value is not None}
    element = etree.Element(tag(name), given, {each: NAMESPACES[each] for each in declared})
    for item in content:
        if isinstance(item, str):
            element.text = _writable(item)
        elif item is not None:
            element.append(item)
    return element


def _writable(text: str) -> str:
    """XML has no way to write most control characters."""
    return _NOT_XML.sub("\ufffd", text)


def tag(name: str) -> str:
    prefix, _, local = name.partition(":")
    return f"{{{NAMESPACES[prefix]}}}{local}"


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def expect(element: Element, *names: str) -> Element:
    if not any(element.tag == tag(name) for name in names):
        problem = f"Expected {' or '.join(names)}, but found {quoted(element.tag)}."
        raise Refusal("xml.element", problem)
    return element


def find_all(element: Element, path: str) -> list[Element]:
    return element.findall(path, NAMESPACES)


def find(element: Element, path: str) -> Element | None:
    return element.find(path, NAMESPACES)


def one(element: Element, path: str) -> Element:
    found = find_all(element, path)
    if len(found) != 1:
        problem = f"The {quoted(local_name(element))} must have one {path}, and has {len(found)}."
        raise Refusal("xml.element", problem)
    return found[0]


def texts(element: Element, path: str) -> list[str]:
    """The whole text of each, since a comment can split it."""
    return [str(_WHOLE_TEXT(each)).strip() for each in find_all(element, path)]


def text(element: Element, path: str) -> str:
    return next(iter(texts(element, path)), "")


def attribute(element: Element, path: str, name: str) -> str | None:
    found = find(element, path)
    return None if found is None else found.get(name)


def attributes(element: Element) -> dict[str, str]:
    """lxml's own `items` searches for each by its name, which takes quadratic time."""
    return {found.attrname: str(found) for found in _ATTRIBUTES(element)}


def flag(element: Element, name: str) -> bool | None:
    return {"true": True, "1": True, "false": False, "0": False}.get(element.get(name, "").strip())


def instant(element: Element, name: str) -> datetime | None:
    if (value := element.get(name)) is None:
        return None
    try:
        moment = datetime.fromisoformat(value.strip())
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        problem = f"The {name} must be a time like 2026-01-15T09:30:00Z, not {quoted(value)}."
        raise Refusal("xml.time", problem) from None


def timestamp(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"


def from_base64(encoded: str, name: str) -> bytes:
    """Senders wrap lines and drop padding, and a + that they do not escape arrives as a space."""
    bare = "".join(line.strip() for line in encoded.splitlines()).replace(" ", "+").rstrip("=")
    try:
        return b64decode(bare + "=" * (-len(bare) % 4), validate=True)
    except ValueError:
        raise Refusal("xml.base64", f"The {name} is not Base64.") from None


def serialize(element: Element) -> bytes:
    return etree.tostring(element, encoding="utf-8", with_tail=False)


def indented(element: Element) -> str:
    """For reading only: the added space breaks any signature."""
    copy = deepcopy(element)
    etree.indent(copy)
    return serialize(copy).decode()
