"""OAuth's implicit grant (RFC 6749 section 4.2). It is deprecated, and only for a run's client."""

from typing import Any

from authlib.oauth2.rfc6749 import grants


class TokenResponseGrant(grants.ImplicitGrant[Any, Any]):
    @classmethod
    def check_authorization_endpoint(cls, request: Any) -> bool:
        """For any other client it does not exist."""
        is_offered = request.client.check_response_type("token")
        return bool(is_offered and super().check_authorization_endpoint(request))
