"""Answers in JSON the failures that Django REST framework leaves to Django's error pages."""

from typing import Any

from django.core.exceptions import TooManyFieldsSent
from rest_framework.response import Response
from rest_framework.views import exception_handler


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, TooManyFieldsSent):
        return Response({"detail": "The query has too many parameters."}, 400)
    return exception_handler(error, context)
