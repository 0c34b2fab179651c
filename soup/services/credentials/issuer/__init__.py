"""A credential issuer (OID4VCI 1.0) that is its own authorization server."""
