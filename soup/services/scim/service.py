"""scim2-server, set up for this site. It is slow to import, so only a request does that."""

import json
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from scim2_models import (
    BulkOperation,
    Error,
    NotImplementedException,
    PatchOp,
    PreconditionFailedException,
    Resource,
    ResourceType,
    SCIMException,
    ScimPolicy,
    ScimProvider,
    ServiceProviderConfig,
    default_comparison_key,
)
from scim2_server.conditions import Conditions
from scim2_server.errors import MethodNotAllowedException
from scim2_server.handler import ScimHandler
from scim2_server.requests import ScimRequest
from scim2_server.responses import ScimResponse
from scim2_server.service import ScimService
from scim2_server.utils import load_default_resource_types, load_default_schemas

from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import MAX_BODY
from soup.services.scim import details, directories, limits, schemas
from soup.services.scim.errors import MEDIA_TYPE, error_body
from soup.services.scim.storage import DirectoryStorage
from soup.services.scim.user_names import folded

_DISCOVERY = ("ServiceProviderConfig", "ResourceTypes", "Schemas")
# A request that loses a race starts again. Each race has a winner, so this many can be served.
_ATTEMPTS = 20


class _SandboxService(ScimService):
    def publish(self, base_url: str, resource: Resource[Any]) -> Resource[Any]:
        """The storage has filled in the URLs, which is quicker than looking for them."""
        return resource

    def check_preconditions(
        self, resource: Resource[Any], method: str, conditions: Conditions
    ) -> bool:
        try:
            return super().check_preconditions(resource, method, conditions)
        except PreconditionFailedException:
            version = resource.meta and resource.meta.version
            problem = f"The current version, {version}, does not meet the request's condition."
            raise Refusal("version.mismatch", problem, 412) from None

    def bulk_failure(self, outcome: dict[str, Any], exception: Exception) -> dict[str, Any]:
        if isinstance(exception, SCIMException):
            exception = details.refusal_of(exception)
        if not isinstance(exception, Refusal):
            # The library would hide a bug from the log.
            raise exception
        error = Error.model_validate(error_body(exception))
        return outcome | {"status": error.status, "response": error}

    def bulk_validation_failure(  # type: ignore[override]
        self, operation: BulkOperation[Resource[Any]], outcome: dict[str, Any]
    ) -> dict[str, Any] | None:
        if not isinstance(operation.response, Error):
            return None
        return self.bulk_failure(outcome, details.reworded(operation.response))


class _SandboxHandler(ScimHandler):
    """Serves one request."""

    storage: DirectoryStorage
    _visits = 0

    def patch_resource(
        self,
        resource_type: ResourceType,
        resource_id: str,
        patch_op: "PatchOp[Any]",
        conditions: Conditions,
    ) -> Resource[Any]:
        operations = patch_op.model_dump()["Operations"]
        self._visits += limits.visits(self.storage.documents.get(resource_id), operations)
        if self._visits > limits.MAX_VISITS:
            problem = (
                "The PATCH operations, times the members and values that each must go through, "
                f"are over {limits.MAX_VISITS}. Send them in several requests."
            )
            raise Refusal("request.visits", problem, 413)
        return super().patch_resource(resource_type, resource_id, patch_op, conditions)


def serve(http: HttpRequest, path: str, query: dict[str, str], body: bytes) -> HttpResponse:
    base_url, service = directories.url("root"), _service(directories.url("index"))
    # Whatever the body was called, it has been read as JSON.
    headers = {**http.headers, "Content-Type": MEDIA_TYPE}
    request = ScimRequest(str(http.method), base_url, path, query, headers, body)
    if path.strip("/").partition("/")[0] in _DISCOVERY:
        return _as_http(_handle(service, DirectoryStorage(service.provider, {}), request))
    for _ in range(_ATTEMPTS):
        directory = directories.authenticate(http)
        before = directory.documents()
        storage = DirectoryStorage(service.provider, before)
        response = _handle(service, storage, request)
        if storage.documents == before or directory.replace_documents(storage.documents):
            return _as_http(response)
    problem = "Other requests kept changing this directory, so this one changed nothing."
    raise Refusal("directory.busy", problem, 429, {"Retry-After": "1"})


def _handle(service: ScimService, storage: DirectoryStorage, request: ScimRequest) -> ScimResponse:
    try:
        return _SandboxHandler(service, storage).handle(request)
    except MethodNotAllowedException as error:
        allowed = {"Allow": ", ".join(error.allowed)}
        raise Refusal("method", f"Use {' or '.join(error.allowed)}.", 405, allowed) from None
    except NotImplementedException as error:
        # /Me and cursors. A 501 would let any visitor put errors in the site's log.
        status = 404 if request.path.strip("/") == "Me" else 400
        raise Refusal("unsupported", f"{error.detail}.", status) from None
    except SCIMException as error:
        raise details.refusal_of(error) from None


def _as_http(reply: ScimResponse) -> HttpResponse:
    content = "" if reply.body is None else json.dumps(reply.body)
    return HttpResponse(content, status=reply.status, headers=reply.headers)


@cache
def _service(manual: str) -> ScimService:
    config = {
        "documentationUri": manual,
        "patch": {"supported": True},
        "bulk": {
            "supported": True,
            "maxOperations": limits.MAX_OPERATIONS,
            "maxPayloadSize": MAX_BODY,
        },
        "filter": {"supported": True, "maxResults": limits.MAX_PAGE},
        "changePassword": {"supported": False},
        "sort": {"supported": True},
        "etag": {"supported": True},
        "authenticationSchemes": [
            {
                "type": "oauthbearertoken",
                "name": "Bearer token",
                "description": "Each token opens one directory.",
            }
        ],
    }
    policy = ScimPolicy(
        # Entra removes members by value, and writes to emails[type eq "work"] before there is one.
        remove_value_as_filter=ScimPolicy.RemoveValue.apply,
        unmatched_path_filter=ScimPolicy.UnmatchedPathFilter.create,
        comparison_key=_comparison_key,
    )
    # Unlike the library's classes, its schemas leave an email address as it was sent.
    provider = ScimProvider.from_discovery(
        load_default_schemas().values(),
        load_default_resource_types().values(),
        ServiceProviderConfig.model_validate(config),
        policy,
    )
    return _SandboxService(provider)


def _comparison_key(binding: Any, value: str) -> str:
    is_user_name = binding.urn == f"{schemas.USER}:userName"
    return folded(value) if is_user_name else default_comparison_key(binding, value)
