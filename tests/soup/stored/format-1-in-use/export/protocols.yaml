format: 1
protocols:
- id: demo
  name: Demo tickets
  description: How the café's tills get tickets.
  tags:
  - internal
  - point-of-sale
  specs:
  - rfc6749
- id: oauth2
  name: OAuth 2.0
  description: Lets an application call an API with limited access, for a user or for itself, by presenting
    a token in place of a password. An authorization server issues the tokens, and extensions such as
    PKCE, PAR and DPoP protect them on the way. OAuth grants access; it does not tell the application
    who the user is.
  tags:
  - authorization
  - tokens
  - api
  - delegation
  specs:
  - rfc6749
  - rfc6750
  - rfc7636
  - rfc9700
  - rfc6819
  - rfc7009
  - rfc7521
  - rfc7522
  - rfc7523
  - rfc7591
  - rfc7592
  - rfc7662
  - rfc7800
  - rfc8252
  - rfc8414
  - rfc8628
  - rfc8693
  - rfc8705
  - rfc8707
  - rfc9068
  - rfc9101
  - rfc9126
  - rfc9207
  - rfc9396
  - rfc9449
  - rfc9470
  - rfc9701
  - fapi2-security
