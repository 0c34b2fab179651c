"""A SAML identity provider, and demo service providers."""
