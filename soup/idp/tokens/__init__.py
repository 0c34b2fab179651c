"""The provider's own tokens: minting, issuing, reading and revoking."""
