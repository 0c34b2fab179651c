"""Reads terms: those that are written, and the parameters of steps that have none."""

from catalog.glossary.lookup import look_up, namesakes
from catalog.glossary.parameters import parameter, parameter_pages, steps_by_path, usage, uses
from catalog.glossary.written import CatalogTerm, named, term, terms

__all__ = [
    "CatalogTerm",
    "look_up",
    "named",
    "namesakes",
    "parameter",
    "parameter_pages",
    "steps_by_path",
    "term",
    "terms",
    "usage",
    "uses",
]
