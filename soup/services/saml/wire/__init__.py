"""SAML's formats and bindings, which every party shares."""
