format: 2
flows:
  - protocol: oidc
    id: frontchannel_logout
    name: Front-channel logout
    description: >-
      Log the user out of every app in a single sign-on session (single logout, or SLO) through
      their browser. The provider shows a page with one iframe for each app, and loading it makes
      the app clear its session. It needs no connection between servers, but browsers that block
      third-party cookies can defeat it without any error, so back-channel logout is more
      dependable.
    position: 80
    category: logout
    keywords:
      - frontchannel logout
      - iframe logout
      - browser-based single sign-out
      - hidden iframes clear each app's cookie
      - frontchannel_logout_uri
      - frontchannel_logout_session_required
      - iss and sid on the logout URL
      - Entra ID front-channel logout URL
      - logout for apps the provider cannot reach
      - logout fails in Safari or with cookies blocked
      - SameSite cookie not sent to the logout iframe
      - X-Frame-Options or CSP blocks the logout frame
    actors: [User, Relying Party, OpenID Provider]
    steps:
      - id: register_logout_uri
        name: Register a logout URI
        description: >-
          When it registers, the relying party gives the address that the provider should load at
          logout. The provider's metadata shows support with `frontchannel_logout_supported`, and
          with `frontchannel_logout_session_supported` if it can send a session ID.
        from: Relying Party
        to: OpenID Provider
        type: request
        parameters:
          - name: frontchannel_logout_uri
            description: >-
              An absolute URL with no fragment, which should use HTTPS. Its scheme, domain and port
              must match those of a registered redirect URI.
            required: true
            example: https://rp.example.com/frontchannel-logout
          - name: frontchannel_logout_session_required
            description: >-
              True if the relying party needs `iss` and `sid` on each logout request. The default
              is false.
            example: "true"
        references:
          - spec: oidc-frontchannel-logout
            section: "2"
            title: Relying Party Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.2
          - spec: oidc-frontchannel-logout
            section: "3"
            title: OpenID Provider Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.3
        message: |-
          POST /register HTTP/1.1
          Host: op.example.com
          Content-Type: application/json

          {
            "client_name": "Demo client of one run",
            "redirect_uris": [
              "https://rp.example.com/callback"
            ],
            "frontchannel_logout_uri": "https://rp.example.com/frontchannel-logout",
            "frontchannel_logout_session_required": true
          }
      - id: sign_in
        name: Issue an ID token with a session ID
        description: >-
          The user signs in by an ordinary OpenID Connect flow. The provider adds this relying
          party to its list for the session, and the relying party stores the two claims below with
          its own session.
        from: OpenID Provider
        to: Relying Party
        type: response
        parameters:
          - name: iss
            description: The provider's issuer identifier.
            required: true
            example: https://op.example.com
          - name: sid
            description: >-
              An opaque session ID, unique only within this issuer. Present if the provider
              supports session IDs.
            example: 5f1c9a7e-3b62-4d08-a1e4-97c0d2b6f813
        security:
          - >-
            Someone who guesses a `sid` can forge a logout for that session, so it needs enough
            entropy to be unguessable.
        references:
          - spec: oidc-frontchannel-logout
            section: "3"
            title: OpenID Provider Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.3
          - {spec: oidc-frontchannel-logout, section: "5", title: Security Considerations,
             url: "https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.5"}
          - {spec: oidc-core, section: "2", title: ID Token,
             url: "https://openid.net/specs/openid-connect-core-1_0.html#rfc.section.2"}
        message: |-
          HTTP/1.1 200 OK
          Content-Type: application/json
          Cache-Control: no-store
          Pragma: no-cache

          {
            "access_token": "eyJhbGciOiJSUzI1NiIs…4WUabgKw",
            "token_type": "Bearer",
            "expires_in": 3600,
            "scope": "openid",
            "id_token": "eyJ0eXAiOiJKV1QiLCJh…BmNO1_6Q"
          }
      - id: start_logout
        name: Log out at the provider
        description: >-
          The user logs out on the provider's own site, or is sent there by one of the apps with
          RP-initiated logout. The provider ends its session and looks up the relying parties that
          took part in it.
        from: User
        to: OpenID Provider
        type: request
        references:
          - spec: oidc-frontchannel-logout
            section: "3"
            title: OpenID Provider Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.3
          - {spec: oidc-rp-logout, section: "2", title: RP-Initiated Logout,
             url: "https://openid.net/specs/openid-connect-rpinitiated-1_0.html#rfc.section.2"}
        message: |-
          GET /logout HTTP/1.1
          Host: op.example.com
          Cookie: idp_session=rI3m0WIXy8hA64maNqsnSnENvDD06g7OqqUfeHKX2Tw; csrftoken=3JjbWvY2T1RPGlgNN005qq0q1thbxo7D
      - id: logout_page
        name: Return a page of iframes
        description: >-
          The provider builds a page with an `iframe` for each of those relying parties, so that
          the browser contacts them all in parallel. Any query already in a registered URI must be
          kept.
        from: OpenID Provider
        to: User
        type: response
        references:
          - spec: oidc-frontchannel-logout
            section: "3"
            title: OpenID Provider Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.3
          - spec: oidc-frontchannel-logout
            section: "2"
            title: Relying Party Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.2
        message: |-
          HTTP/1.1 200 OK
          Content-Type: text/html; charset=utf-8
          Cache-Control: no-store
          Set-Cookie: idp_session=""; Max-Age=0; SameSite=Lax

          <h1>Signing you out of your apps</h1>
          <iframe src="https://rp.example.com/frontchannel-logout?iss=https%3A%2F%2Fop.example.com&amp;sid=3VysWEVYwecjS97BvKjO0g" title="Signs you out of an app" sandbox="allow-scripts allow-same-origin" hidden>
      - id: logout_request
        name: Load the logout URI in an iframe
        description: >-
          The browser sends a GET to each `frontchannel_logout_uri`. The provider may add the two
          query parameters below, and must send both or neither. The relying party's framing policy
          has to let the provider embed this page.
        from: OpenID Provider
        to: Relying Party
        type: redirect
        parameters:
          - name: iss
            description: The provider that is ending the session.
            example: https://op.example.com
          - name: sid
            description: The session to end, as it appeared in the ID token.
            example: 5f1c9a7e-3b62-4d08-a1e4-97c0d2b6f813
        references:
          - spec: oidc-frontchannel-logout
            section: "2"
            title: Relying Party Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.2
          - spec: oidc-frontchannel-logout
            section: "3.1"
            title: Example Front-Channel Logout URL Usage
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.3.1
        message: |-
          GET /frontchannel-logout?iss=https%3A%2F%2Fop.example.com&sid=3VysWEVYwecjS97BvKjO0g HTTP/1.1
          Host: rp.example.com
      - id: check_session
        name: Match the issuer and session ID
        description: >-
          The relying party may compare `iss` and `sid` with the ID token of a current or recent
          session, and ignore the request if they differ.
        from: Relying Party
        to: Relying Party
        type: internal
        security:
          - >-
            The request is unsigned, so any site can embed the URL to log the user out (logout
            CSRF). Requiring a matching `iss` and `sid` stops anyone who does not know the session
            ID.
        references:
          - spec: oidc-frontchannel-logout
            section: "2"
            title: Relying Party Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.2
          - {spec: oidc-frontchannel-logout, section: "5", title: Security Considerations,
             url: "https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.5"}
      - id: end_local_session
        name: Clear the session
        description: >-
          The relying party clears the session's state, including cookies and local storage. If the
          user was already logged out, that counts as success. One that is itself a provider to
          other apps can pass the logout on with nested iframes.
        from: Relying Party
        to: Relying Party
        type: internal
        security:
          - >-
            A browser may withhold cookies and storage from a cross-site iframe, leaving the app
            signed in for the next person at that computer. An app that keeps sessions on the
            server can find the right one by `iss` and `sid` without its cookie.
        references:
          - spec: oidc-frontchannel-logout
            section: "2"
            title: Relying Party Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.2
          - spec: oidc-frontchannel-logout
            section: "4.1"
            title: User Agents Blocking Access to Third-Party Content
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.4.1
      - id: logout_response
        name: Answer the iframe
        description: >-
          The relying party's response goes to the browser. The protocol gives the provider no
          confirmation that the session ended.
        from: Relying Party
        to: User
        type: response
        parameters:
          - name: Cache-Control
            description: Should be `no-store`, or a cached response could swallow the next logout.
            example: no-store
        references:
          - spec: oidc-frontchannel-logout
            section: "2"
            title: Relying Party Logout Functionality
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.2
        message: |-
          HTTP/1.1 200 OK
          Cache-Control: no-store
      - id: finish_logout
        name: Tell the user
        description: >-
          The provider shows that the user is logged out or, after RP-initiated logout, can send
          the browser back to the app that asked. Deployments are advised to detect blocked
          third-party content and, where they can, tell the user that some apps may still be signed
          in.
        from: OpenID Provider
        to: User
        type: response
        references:
          - spec: oidc-frontchannel-logout
            section: "4.1"
            title: User Agents Blocking Access to Third-Party Content
            url: https://openid.net/specs/openid-connect-frontchannel-1_0.html#rfc.section.4.1
          - {spec: oidc-rp-logout, section: "3", title: Redirection to RP After Logout,
             url: "https://openid.net/specs/openid-connect-rpinitiated-1_0.html#rfc.section.3"}
        message: |-
          HTTP/1.1 200 OK
          Content-Type: text/html; charset=utf-8
          Cache-Control: no-store

          <h1>You are signed out of the sandbox</h1>
