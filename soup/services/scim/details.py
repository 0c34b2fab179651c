"""Puts the library's errors, many of which are pydantic's, in SCIM's words."""

import re

from pydantic import ValidationError
from pydantic.alias_generators import to_camel
from scim2_models import Error, SCIMException

from soup.services.scim.errors import ScimRefusal

# The library keeps only the text of a fault in a batch, so text is all that there is to go by.
_REWORDINGS = {
    r"Extra inputs are not permitted: (.*)": r"The schema has no attribute \1",
    r"Extra inputs are not permitted": "The schema has no attribute with that name",
    r"Field required: (.*)": r"\1 is required",
    r"Field '(.*?)' is required .*": r"\1 is required",
    r"Field '(.*?)' has \d+ items marked as primary.*": r"Only one of \1 may be primary",
    r"Field not found: (.*)": r"The schema has no attribute \1",
    r"Input should be (?:a valid dictionary|an object).*?: (.*)": r"\1 must be an object",
    r"Input should be (?:a valid dictionary|an object).*": "An object was expected",
    r"Input should be a valid (?:list|array).*?: (.*)": r"\1 must be an array",
    r"Input should be a valid (\w+).*?: (.*)": r"\2 must be a valid \1",
    r"Input should be (.*?): (.*)": r"\2 must be \1",
    r"Base64 decoding error.*: (.*)": r"\1 must be Base64",
    r"(?:Value error, )?Expected str.*?: (.*)": r"\1 must be a string",
    r"Value error, (.*)": r"\1",
    r"invalid syntax(.*)": r"The filter or path cannot be read\1. A string needs double quotes",
}


def reworded(error: Error) -> ScimRefusal:
    """A check of the library's own has its scimType, or else its status, as its id."""
    detail, status = error.detail or "", error.status or 400
    for pattern, template in _REWORDINGS.items():
        if match := re.fullmatch(pattern, detail, re.S):
            detail = match.expand(template)
            break
    check = error.scim_type or f"http.{status}"
    return ScimRefusal(check, f"{detail.removesuffix('.')}.", status, scim_type=error.scim_type)


def refusal_of(exception: SCIMException) -> ScimRefusal:
    cause = exception.__cause__
    if isinstance(cause, ValidationError) and exception.detail == str(cause):
        # A PATCH assigns to the attribute, so the error has its name in Python.
        fault = cause.errors()[0]
        loc = [to_camel(str(part)) if "_" in str(part) else part for part in fault["loc"]]
        return reworded(Error.from_validation_error({**fault, "loc": loc}))
    return reworded(exception.to_error())
