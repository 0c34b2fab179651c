format: 2
flows:
  - protocol: oidc
    id: backchannel_logout
    name: Back-channel logout
    description: >-
      Log the user out everywhere (single logout, or SLO) by having the provider call each app's
      server directly. The provider posts a signed logout token that names the user or the session,
      so it works with the browser closed and with third-party cookies blocked. In return, each app
      must be reachable from the provider and able to end a session without seeing its cookie.
    position: 90
    category: logout
    keywords:
      - backchannel logout
      - OIDC single logout
      - log out everywhere
      - sign out of all apps at once
      - global or universal logout
      - server-to-server logout notification
      - logout webhook
      - logout_token
      - logout+jwt
      - backchannel_logout_uri
      - end a server-side session by sid
      - admin logs a user out at the provider
      - other apps stay logged in after logout
      - logout without third-party cookies
    actors: [User, Relying Party, OpenID Provider]
    steps:
      - id: register_logout_uri
        name: Register a logout URI
        description: >-
          When it registers, the relying party gives the address that will receive logout tokens.
          The provider's metadata shows support with `backchannel_logout_supported`, and with
          `backchannel_logout_session_supported` if it can send a session ID.
        from: Relying Party
        to: OpenID Provider
        type: request
        parameters:
          - name: backchannel_logout_uri
            description: An absolute URL with no fragment, which should use HTTPS.
            required: true
            example: https://rp.example.com/backchannel-logout
          - name: backchannel_logout_session_required
            description: >-
              True if the relying party needs `sid` in each logout token. The default is false.
            example: "true"
        references:
          - spec: oidc-backchannel-logout
            section: "2.2"
            title: Indicating RP Support for Back-Channel Logout
            url: https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.2
          - spec: oidc-backchannel-logout
            section: "2.1"
            title: Indicating OP Support for Back-Channel Logout
            url: https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.1
        message: |-
          POST /register HTTP/1.1
          Host: op.example.com
          Content-Type: application/json

          {
            "client_name": "Demo client of one run",
            "redirect_uris": [
              "https://rp.example.com/callback"
            ],
            "backchannel_logout_uri": "https://rp.example.com/backchannel-logout",
            "backchannel_logout_session_required": true
          }
      - id: sign_in
        name: Issue an ID token with a session ID
        description: >-
          The user signs in by an ordinary OpenID Connect flow, and the provider notes that this
          relying party is in the session. The relying party stores the claims below so that it can
          later find its own session by them.
        from: OpenID Provider
        to: Relying Party
        type: response
        parameters:
          - name: iss
            description: The provider's issuer identifier.
            required: true
            example: https://op.example.com
          - name: sub
            description: The user's identifier at this issuer.
            required: true
            example: u-48213
          - name: sid
            description: >-
              An opaque session ID, unique only within this issuer. Present if the provider
              supports session IDs.
            example: 5f1c9a7e-3b62-4d08-a1e4-97c0d2b6f813
        references:
          - spec: oidc-backchannel-logout
            section: "2.1"
            title: Indicating OP Support for Back-Channel Logout
            url: https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.1
          - {spec: oidc-backchannel-logout, section: "2.3", title: Remembering Logged-In RPs,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.3"}
          - {spec: oidc-core, section: "2", title: ID Token,
             url: "https://openid.net/specs/openid-connect-core-1_0.html#rfc.section.2"}
        message: |-
          HTTP/1.1 200 OK
          Content-Type: application/json
          Cache-Control: no-store
          Pragma: no-cache

          {
            "access_token": "eyJhbGciOiJSUzI1NiIs…E_QcJOWg",
            "token_type": "Bearer",
            "expires_in": 3600,
            "scope": "openid",
            "id_token": "eyJ0eXAiOiJKV1QiLCJh…-dj1Ehzw"
          }
      - id: start_logout
        name: Log out at the provider
        description: >-
          The user logs out on the provider's own site, or is sent there by one of the apps with
          RP-initiated logout. The provider ends its session and looks up the relying parties that
          took part. Nothing after this needs the browser.
        from: User
        to: OpenID Provider
        type: request
        references:
          - {spec: oidc-backchannel-logout, section: "2.3", title: Remembering Logged-In RPs,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.3"}
          - {spec: oidc-rp-logout, section: "2", title: RP-Initiated Logout,
             url: "https://openid.net/specs/openid-connect-rpinitiated-1_0.html#rfc.section.2"}
        message: |-
          GET /logout HTTP/1.1
          Host: op.example.com
          Cookie: idp_session=Kdp9v4zq4gDdcgXoqV8n0yhXsj4M-jnzUXkD8WNi8kE; csrftoken=jKBRgyHX9PEPtSBgpZtW3o7BVdGfvVca
      - id: create_logout_token
        name: Sign a logout token
        description: >-
          For each relying party, the provider signs a JWT with the keys that it uses for ID
          tokens, and may also encrypt it. The token must have `sub`, `sid` or both, and must not
          have `nonce`.
        from: OpenID Provider
        to: OpenID Provider
        type: internal
        parameters:
          - name: typ
            description: A header, recommended, that marks the JWT as a logout token.
            example: logout+jwt
          - name: iss
            description: The provider's issuer identifier.
            required: true
            example: https://op.example.com
          - name: aud
            description: The relying party's client ID.
            required: true
            example: shop-web
          - name: iat
            description: When the token was issued.
            required: true
            example: "1767225600"
          - name: exp
            description: When it expires, preferably within two minutes.
            required: true
            example: "1767225720"
          - name: jti
            description: A unique identifier for this token.
            required: true
            example: Vq8sK2dLw0Zr
          - name: events
            description: >-
              Declares the logout event. The member's value must be an object and should be empty.
            required: true
            example: '{"http://schemas.openid.net/event/backchannel-logout": {}}'
          - name: sub
            description: >-
              The user. Without `sid`, it means all of their sessions at this relying party.
            example: u-48213
          - name: sid
            description: The one session to end.
            example: 5f1c9a7e-3b62-4d08-a1e4-97c0d2b6f813
        security:
          - >-
            A logout token has the same signer and audience as an ID token, so an attacker might
            try to sign in with it. It can never have a `nonce`, so it fails at any client that
            expects one; an explicit `typ` separates the two further.
        references:
          - {spec: oidc-backchannel-logout, section: "2.4", title: Logout Token,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.4"}
          - {spec: oidc-backchannel-logout, section: "4", title: Security Considerations,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.4"}
          - {spec: oidc-backchannel-logout, section: "4.1", title: Cross-JWT Confusion,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.4.1"}
      - id: logout_request
        name: Post the logout token
        description: >-
          The provider posts a form to each `backchannel_logout_uri`, preferably in parallel. It
          should send a request again only if it suspects a temporary failure, and then after a
          delay.
        from: OpenID Provider
        to: Relying Party
        type: request
        parameters:
          - name: logout_token
            description: The signed JWT.
            required: true
            example: eyJ0eXAiOiJsb2dvdXQrand0Ii...
          - name: Content-Type
            description: The body is a form, not JSON.
            required: true
            example: application/x-www-form-urlencoded
        references:
          - {spec: oidc-backchannel-logout, section: "2.5", title: Back-Channel Logout Request,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.5"}
          - {spec: oidc-backchannel-logout, section: "2.3", title: Remembering Logged-In RPs,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.3"}
        message: |-
          POST /backchannel-logout HTTP/1.1
          Host: rp.example.com
          Content-Type: application/x-www-form-urlencoded

          logout_token=eyJ0eXAiOiJsb2dvdXQr…dpGXD-FQ
      - id: verify_logout_token
        name: Verify the signature and issuer
        description: >-
          The relying party decrypts the token if need be, then must check its signature and the
          values below as it would an ID token's. If it registered for encrypted ID tokens, it
          should refuse an unencrypted logout token.
        from: Relying Party
        to: Relying Party
        type: internal
        parameters:
          - name: alg
            description: The algorithm expected for ID tokens, and never `none`.
            required: true
            example: RS256
          - name: iss
            description: Must be exactly the provider's issuer identifier.
            required: true
            example: https://op.example.com
          - name: aud
            description: Must include this client's ID, and no audience that it does not trust.
            required: true
            example: shop-web
          - name: iat
            description: Can be used to refuse a token issued too long ago.
            required: true
          - name: exp
            description: Must be in the future.
            required: true
        security:
          - >-
            Anyone can post to this endpoint, and only the signature shows that the provider is
            calling. Skipping it would let an attacker keep any user logged out.
        references:
          - {spec: oidc-backchannel-logout, section: "2.6", title: Logout Token Validation,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.6"}
          - {spec: oidc-backchannel-logout, section: "4", title: Security Considerations,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.4"}
          - {spec: oidc-core, section: "3.1.3.7", title: ID Token Validation,
             url: "https://openid.net/specs/openid-connect-core-1_0.html#rfc.section.3.1.3.7"}
      - id: check_logout_claims
        name: Check that it is a logout token
        description: >-
          The relying party must confirm that the token has `sub` or `sid`, has the logout event,
          and has no `nonce`. It may also match `iss`, `sub` and `sid` with the ID token of a
          current or recent session. Any failed check ends in a 400.
        from: Relying Party
        to: Relying Party
        type: internal
        parameters:
          - name: events
            description: >-
              Must contain the member `http://schemas.openid.net/event/backchannel-logout`.
            required: true
          - name: nonce
            description: Must be absent.
          - name: jti
            description: May be compared with those of recently received tokens.
            required: true
        security:
          - >-
            Without the `events` check, a captured ID token that has no `nonce` could be posted as
            a logout token. Demanding `typ` helps too, but breaks with the many providers that do
            not set it.
          - >-
            A captured token that has only `sub` could be replayed to end the user's next session.
            A short expiry and remembering each `jti` prevent that.
        references:
          - {spec: oidc-backchannel-logout, section: "2.6", title: Logout Token Validation,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.6"}
          - {spec: oidc-backchannel-logout, section: "4", title: Security Considerations,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.4"}
          - {spec: oidc-backchannel-logout, section: "4.1", title: Cross-JWT Confusion,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.4.1"}
      - id: end_local_session
        name: End the matching sessions
        description: >-
          The relying party finds the sessions by `iss` with `sid` or `sub`, and clears them;
          finding the user already logged out is a success. Refresh tokens issued to the session
          should be revoked, except those with `offline_access`, which normally should not.
        from: Relying Party
        to: Relying Party
        type: internal
        security:
          - >-
            This request cannot delete a cookie. If a session lives entirely in a signed cookie,
            whoever holds it stays signed in unless the app records the logout and checks that
            record on each request.
        references:
          - {spec: oidc-backchannel-logout, section: "2.7", title: Back-Channel Logout Actions,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.7"}
          - {spec: oidc-backchannel-logout, section: "1", title: Introduction,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.1"}
      - id: logout_response
        name: Confirm the logout
        description: >-
          The relying party must answer 200 on success, and 400 if the request was invalid or the
          logout failed. The provider should take 204 as success too, since some frameworks send it
          for an empty body.
        from: Relying Party
        to: OpenID Provider
        type: response
        parameters:
          - name: Cache-Control
            description: >-
              Should be `no-store`, so that a cached response cannot affect a later logout.
            example: no-store
          - name: error
            description: >-
              Required in the JSON body of a 400, if it has a body. It is only for debugging.
            example: invalid_request
          - name: error_description
            description: More detail on the failure.
        references:
          - {spec: oidc-backchannel-logout, section: "2.8", title: Back-Channel Logout Response,
             url: "https://openid.net/specs/openid-connect-backchannel-1_0.html#rfc.section.2.8"}
        message: |-
          HTTP/1.1 200 OK
          Cache-Control: no-store
