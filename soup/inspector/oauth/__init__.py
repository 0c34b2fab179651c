"""Reads and checks the messages of OAuth, OpenID Connect and the wallets that build on them."""
