"""The sandbox's OAuth and OpenID Connect provider."""
