"""An issuer and a verifier of SD-JWT credentials."""
