"""Draws the admin's inputs. It is the site's FORM_RENDERER."""

from typing import Any

from django.forms.renderers import DjangoTemplates
from django.forms.utils import flatatt
from django.utils.html import format_html

_INPUTS = {f"django/forms/widgets/{name}.html" for name in ("text", "hidden", "checkbox")}
_TEXTAREA = "django/forms/widgets/textarea.html"


class Renderer(DjangoTemplates):
    def render(self, template_name: str, context: dict[str, Any], request: Any = None) -> str:
        if "widget" in context:
            # After Back, a browser puts old values into inputs by their place, and a save may
            # have moved other rows there.
            context["widget"]["attrs"].setdefault("autocomplete", "off")
        # A flow's page has over a thousand plain inputs, and templates are slow.
        if template_name in _INPUTS:
            widget = context["widget"]
            own = {key: widget[key] for key in ("type", "name", "value")}
            return format_html("<input{}>", flatatt(own | widget["attrs"]))
        if template_name == _TEXTAREA:
            widget = context["widget"]
            attributes = flatatt({"name": widget["name"]} | widget["attrs"])
            return format_html("<textarea{}>\n{}</textarea>", attributes, widget["value"] or "")
        return super().render(template_name, context, request)
