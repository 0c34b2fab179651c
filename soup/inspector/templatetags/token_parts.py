"""A page that uses this also loads css/report.css."""

from django import template

from soup.inspector.pages import reports

register = template.Library()

# {% token_report token %} or {% token_report token key %}
register.inclusion_tag("inspector/token_report.html")(reports.token_report)
