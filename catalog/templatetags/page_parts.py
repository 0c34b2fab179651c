"""Small parts that any page can use."""

import json
import re
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from mcp_endpoint.shared import config

register = template.Library()

# As far as css/components.css has rules for.
_DEEPEST_XML = 7
_JSON_TOKEN = re.compile(
    r'(?P<key>"(?:[^"\\]|\\.)*+"(?=:))|(?P<string>"(?:[^"\\]|\\.)*+")|(?P<literal>[\w.+-]+)'
)


@register.simple_tag
def icon(name: str) -> SafeString:
    """One of the symbols in icons.svg."""
    markup = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, static("icons.svg"), name)


@register.inclusion_tag("parts/copy_button.html")
def copy_button(source: str = "", label: str = "Copy") -> dict[str, str]:
    """Copies the element with the id `source`, or else the <pre> in the button's .panel."""
    return {"source": source, "label": label}


@register.inclusion_tag("parts/code_block.html")
def code_block(title: str, code: str) -> dict[str, str]:
    return {"title": title, "code": code}


@register.filter
def coloured_json(value: Any) -> SafeString:
    """A value as indented JSON, for a <pre>."""
    text = json.dumps(value, indent=2, ensure_ascii=False)
    # Only punctuation and white space lie between the tokens, so nothing else needs escaping.
    return mark_safe(
        _JSON_TOKEN.sub(lambda m: f'<span class="json-{m.lastgroup}">{escape(m[0])}</span>', text)
    )


@register.filter
def coloured_xml(text: str) -> SafeString:
    """For a <pre>. Each line says how far it is indented, so that it wraps under its own start."""
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.html import XmlLexer

    coloured = highlight(text, XmlLexer(), HtmlFormatter(nowrap=True, classprefix="xml-"))
    lines = []
    for line in coloured.removesuffix("\n").split("\n"):
        bare = line.removeprefix('<span class="xml-w">')
        depth = min((len(bare) - len(bare.lstrip(" "))) // 2, _DEEPEST_XML)
        lines.append(f'<span class="xml-line" data-depth="{depth}">{line}\n</span>')
    return mark_safe("".join(lines))


@register.simple_tag
def mcp_endpoint() -> dict[str, Any]:
    """This deployment's endpoint. Its revisions are listed newest first."""
    return {
        "url": settings.BASE_URL + reverse("mcp"),
        "revisions": config().protocol_versions,
        "issuer": config().auth_issuer,
    }
