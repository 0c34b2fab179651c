"""One request's view of a directory, as the library reads and writes it."""

import hashlib
from collections import defaultdict
from typing import Any, cast

import msgspec
from scim2_models import Context, Resource, ResourceType, ScimProvider, SearchRequest
from scim2_server.storage import ScimStorage, SearchPage

from soup.sandbox.refusals import Refusal
from soup.services.scim import directories, limits
from soup.services.scim.errors import ScimRefusal
from soup.services.scim.models import Document
from soup.services.scim.schemas import ENTERPRISE_USER
from soup.services.scim.user_names import folded

# Passwords are never kept, and the others are the directory's to work out.
_NOT_FROM_CLIENTS = {"password", "id", "meta", "groups"}


class DirectoryStorage(ScimStorage):
    """Changes `documents` in memory. No other request sees them, so it ignores `expected_version`.

    A document holds only ids of the resources that it refers to. The rest is derived on reading.
    """

    def __init__(self, provider: ScimProvider, documents: dict[str, Document]) -> None:
        self._provider, self._base_url = provider, directories.url("root")
        self._hold(documents)

    def get(self, resource_type: ResourceType, resource_id: str, **_: Any) -> Resource[Any]:
        return self._resource(self._find(resource_type, resource_id))

    def search(
        self, resource_types: list[ResourceType], search_request: SearchRequest[Any], **_: Any
    ) -> SearchPage:
        found = [self._resource(each) for t in resource_types for each in self._all(str(t.name))]
        if search_request.filter is not None:
            found = list(filter(search_request.filter.match, found))
        page = slice(search_request.start_index_0, search_request.stop_index_0)
        return SearchPage(len(found), search_request.sort(found)[page])

    def create(self, resource_type: ResourceType, resource: Resource[Any]) -> Resource[Any]:
        kind = str(resource_type.name)
        if len(self._all(kind)) >= (most := limits.MAX_RESOURCES[kind]):
            problem = f"A directory holds at most {most} {kind.lower()}s. Delete one first."
            raise Refusal("directory.full", problem, 403)
        return self._store(directories.new_document(kind, self._attributes(resource)))

    def update(
        self, resource_type: ResourceType, resource: Resource[Any], **_: Any
    ) -> Resource[Any]:
        old = self._find(resource_type, str(resource.id))
        new = self._attributes(resource) | {"id": old["id"], "meta": old["meta"]}
        return self._store(old if new == old else _touched(new))

    def delete(self, resource_type: ResourceType, resource_id: str, **_: Any) -> None:
        documents = dict(self.documents)
        del documents[resource_id]
        for group_id in self._parents[resource_id]:
            if group := documents.get(group_id):
                members = [each for each in group["members"] if each["value"] != resource_id]
                documents[group_id] = _touched(group | {"members": members})
        self._hold(documents)

    def _hold(self, documents: dict[str, Document]) -> None:
        self.documents = documents
        self._parents: dict[str, list[str]] = defaultdict(list)
        for group in self._all("Group"):
            for member in group["members"]:
                self._parents[member["value"]].append(group["id"])

    def _all(self, kind: str) -> list[Document]:
        return [each for each in self.documents.values() if _kind(each) == kind]

    def _find(self, resource_type: ResourceType, resource_id: str) -> Document:
        document, kind = self.documents.get(resource_id), str(resource_type.name)
        if document is None or _kind(document) != kind:
            problem = f"This directory has no {kind.lower()} with the id {resource_id}."
            raise Refusal("resource.unknown", problem, 404)
        return document

    def _attributes(self, resource: Resource[Any]) -> Document:
        attributes = resource.model_dump(scim_ctx=Context.DEFAULT, exclude=_NOT_FROM_CLIENTS)
        if manager := attributes.get(ENTERPRISE_USER, {}).get("manager"):
            manager.pop("$ref", None)
        if "members" in type(resource).model_fields:
            attributes["members"] = self._members(attributes.get("members", []))
        return attributes

    def _members(self, sent: list[Document]) -> list[Document]:
        members: dict[str, Document] = {}
        for member in sent:
            if (value := member.get("value", "")) not in self.documents:
                problem = f'A member\'s value must be an id in this directory, not "{value}".'
                raise ScimRefusal("member.unknown", problem, scim_type="invalidValue")
            members.setdefault(value, {k: member[k] for k in ("value", "display") if k in member})
        return list(members.values())

    def _store(self, document: Document) -> Resource[Any]:
        if _kind(document) == "User":
            self._check_user(document)
        else:
            _check_name(document, "displayName")
        documents = self.documents | {document["id"]: document}
        _check_size("resource", document, limits.MAX_RESOURCE_BYTES)
        _check_size("directory", documents, limits.MAX_DIRECTORY_BYTES)
        self._hold(documents)
        return self._resource(document)

    def _check_user(self, user: Document) -> None:
        _check_name(user, "userName")
        for name, value in user.items():
            if isinstance(value, list) and len(value) > limits.MAX_VALUES:
                problem = f"{name} has over {limits.MAX_VALUES} values."
                raise ScimRefusal("attribute.values", problem, scim_type="invalidValue")
        wanted = folded(user["userName"])
        for other in self._all("User"):
            if other["id"] != user["id"] and folded(other["userName"]) == wanted:
                problem = f"Another user has the userName {other['userName']}."
                raise ScimRefusal("user_name.taken", problem, 409, scim_type="uniqueness")

    def _resource(self, document: Document) -> Resource[Any]:
        shown = document | self._derived(document)
        # From the content, so that a user's version follows its groups too.
        version = hashlib.sha256(msgspec.json.encode(shown, order="sorted")).hexdigest()[:12]
        meta = {"location": self._location(document["id"]), "version": f'W/"{version}"'}
        model = cast(type[Resource[Any]], self._provider.model_for(_kind(document)))
        return model.model_validate(shown | {"meta": document["meta"] | meta})

    def _derived(self, document: Document) -> Document:
        if _kind(document) == "Group":
            kinds = ((each, _kind(self.documents[each["value"]])) for each in document["members"])
            return {"members": [self._linked(member) | {"type": kind} for member, kind in kinds]}
        derived: Document = {"groups": self._groups(document["id"])}
        enterprise = document.get(ENTERPRISE_USER, {})
        # Okta sends whatever its profile holds, which is often no id.
        manager = self.documents.get(enterprise.get("manager", {}).get("value"))
        if manager and _kind(manager) == "User":
            derived[ENTERPRISE_USER] = enterprise | {"manager": self._linked(enterprise["manager"])}
        return derived

    def _groups(self, user_id: str) -> list[Document]:
        direct = self._parents[user_id]
        reached = list(direct)
        for group_id in reached:
            reached += [parent for parent in self._parents[group_id] if parent not in reached]
        return [
            self._linked({"value": each, "display": self.documents[each]["displayName"]})
            | {"type": "direct" if each in direct else "indirect"}
            for each in reached
        ]

    def _linked(self, reference: Document) -> Document:
        return reference | {"$ref": self._location(reference["value"])}

    def _location(self, resource_id: str) -> str:
        return f"{self._base_url}/{_kind(self.documents[resource_id])}s/{resource_id}"


def _kind(document: Document) -> str:
    return str(document["meta"]["resourceType"])


def _touched(document: Document) -> Document:
    return document | {"meta": document["meta"] | {"lastModified": directories.timestamp()}}


def _check_name(document: Document, attribute: str) -> None:
    name = document.get(attribute, "")
    if not name.strip() or len(name) > limits.MAX_NAME:
        problem = f"{attribute} must have 1 to {limits.MAX_NAME} characters, and not only spaces."
        raise ScimRefusal("attribute.name", problem, scim_type="invalidValue")


def _check_size(subject: str, value: object, most: int) -> None:
    if len(msgspec.json.encode(value)) > most:
        problem = f"This would take the {subject} over {most} bytes."
        raise Refusal(f"{subject}.size", problem, 413)
