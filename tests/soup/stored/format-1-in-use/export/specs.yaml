format: 1
specs:
- id: fapi2-security
  label: FAPI 2.0
  title: FAPI 2.0 Security Profile
  url: https://openid.net/specs/fapi-security-profile-2_0.html
  published: 2025-02
- id: rfc6749
  label: RFC 6749
  title: The OAuth 2.0 Authorization Framework
  url: https://www.rfc-editor.org/rfc/rfc6749
  published: 2012-10
- id: rfc6750
  label: RFC 6750
  title: 'The OAuth 2.0 Authorization Framework: Bearer Token Usage'
  url: https://www.rfc-editor.org/rfc/rfc6750
  published: 2012-10
- id: rfc6819
  label: RFC 6819
  title: OAuth 2.0 Threat Model and Security Considerations
  url: https://www.rfc-editor.org/rfc/rfc6819
  published: 2013-01
- id: rfc7009
  label: RFC 7009
  title: OAuth 2.0 Token Revocation
  url: https://www.rfc-editor.org/rfc/rfc7009
  published: 2013-08
- id: rfc7521
  label: RFC 7521
  title: Assertion Framework for OAuth 2.0 Client Authentication and Authorization Grants
  url: https://www.rfc-editor.org/rfc/rfc7521
  published: 2015-05
- id: rfc7522
  label: RFC 7522
  title: Security Assertion Markup Language (SAML) 2.0 Profile for OAuth 2.0 Client Authentication and
    Authorization Grants
  url: https://www.rfc-editor.org/rfc/rfc7522
  published: 2015-05
- id: rfc7523
  label: RFC 7523
  title: JSON Web Token (JWT) Profile for OAuth 2.0 Client Authentication and Authorization Grants
  url: https://www.rfc-editor.org/rfc/rfc7523
  published: 2015-05
- id: rfc7591
  label: RFC 7591
  title: OAuth 2.0 Dynamic Client Registration Protocol
  url: https://www.rfc-editor.org/rfc/rfc7591
  published: 2015-07
- id: rfc7592
  label: RFC 7592
  title: OAuth 2.0 Dynamic Client Registration Management Protocol
  url: https://www.rfc-editor.org/rfc/rfc7592
  published: 2015-07
- id: rfc7636
  label: RFC 7636
  title: Proof Key for Code Exchange by OAuth Public Clients
  url: https://www.rfc-editor.org/rfc/rfc7636
  published: 2015-09
- id: rfc7662
  label: RFC 7662
  title: OAuth 2.0 Token Introspection
  url: https://www.rfc-editor.org/rfc/rfc7662
  published: 2015-10
- id: rfc7800
  label: RFC 7800
  title: Proof-of-Possession Key Semantics for JSON Web Tokens (JWTs)
  url: https://www.rfc-editor.org/rfc/rfc7800
  published: 2016-04
- id: rfc8252
  label: RFC 8252
  title: OAuth 2.0 for Native Apps
  url: https://www.rfc-editor.org/rfc/rfc8252
  published: 2017-10
- id: rfc8414
  label: RFC 8414
  title: OAuth 2.0 Authorization Server Metadata
  url: https://www.rfc-editor.org/rfc/rfc8414
  published: 2018-06
- id: rfc8628
  label: RFC 8628
  title: OAuth 2.0 Device Authorization Grant
  url: https://www.rfc-editor.org/rfc/rfc8628
  published: 2019-08
- id: rfc8693
  label: RFC 8693
  title: OAuth 2.0 Token Exchange
  url: https://www.rfc-editor.org/rfc/rfc8693
  published: 2020-01
- id: rfc8705
  label: RFC 8705
  title: OAuth 2.0 Mutual-TLS Client Authentication and Certificate-Bound Access Tokens
  url: https://www.rfc-editor.org/rfc/rfc8705
  published: 2020-02
- id: rfc8707
  label: RFC 8707
  title: Resource Indicators for OAuth 2.0
  url: https://www.rfc-editor.org/rfc/rfc8707
  published: 2020-02
- id: rfc9068
  label: RFC 9068
  title: JSON Web Token (JWT) Profile for OAuth 2.0 Access Tokens
  url: https://www.rfc-editor.org/rfc/rfc9068
  published: 2021-10
- id: rfc9101
  label: RFC 9101
  title: 'The OAuth 2.0 Authorization Framework: JWT-Secured Authorization Request (JAR)'
  url: https://www.rfc-editor.org/rfc/rfc9101
  published: 2021-08
- id: rfc9126
  label: RFC 9126
  title: OAuth 2.0 Pushed Authorization Requests
  url: https://www.rfc-editor.org/rfc/rfc9126
  published: 2021-09
- id: rfc9207
  label: RFC 9207
  title: OAuth 2.0 Authorization Server Issuer Identification
  url: https://www.rfc-editor.org/rfc/rfc9207
  published: 2022-03
- id: rfc9396
  label: RFC 9396
  title: OAuth 2.0 Rich Authorization Requests
  url: https://www.rfc-editor.org/rfc/rfc9396
  published: 2023-05
- id: rfc9449
  label: RFC 9449
  title: OAuth 2.0 Demonstrating Proof of Possession (DPoP)
  url: https://www.rfc-editor.org/rfc/rfc9449
  published: 2023-09
- id: rfc9470
  label: RFC 9470
  title: OAuth 2.0 Step Up Authentication Challenge Protocol
  url: https://www.rfc-editor.org/rfc/rfc9470
  published: 2023-09
- id: rfc9700
  label: RFC 9700
  title: Best Current Practice for OAuth 2.0 Security
  url: https://www.rfc-editor.org/rfc/rfc9700
  published: 2025-01
- id: rfc9701
  label: RFC 9701
  title: JSON Web Token (JWT) Response for OAuth Token Introspection
  url: https://www.rfc-editor.org/rfc/rfc9701
  published: 2025-01
