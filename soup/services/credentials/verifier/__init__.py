"""A verifier (OID4VP 1.0) that asks for the issuer's badge."""
