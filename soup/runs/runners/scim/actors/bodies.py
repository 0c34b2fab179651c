"""The bodies that a client sends."""

from soup.services.scim import schemas
from soup.services.scim.models import Document


def user(user_name: str, **attributes: object) -> Document:
    return {"schemas": [schemas.USER], "userName": user_name, **attributes}


def group(*member_ids: str) -> Document:
    members = [{"value": each} for each in member_ids]
    return {"schemas": [schemas.GROUP], "displayName": "Billing approvers", "members": members}


def message(name: str, **members: object) -> Document:
    return {"schemas": [f"{schemas.MESSAGES}:{name}"], **members}


def patch(op: str, path: str, **value: object) -> Document:
    return message("PatchOp", Operations=[{"op": op, "path": path, **value}])


DEACTIVATION = patch("replace", "active", value=False)
