"""The demo service of each protocol but OAuth and OpenID Connect. Each is a small app."""
