format: 2
terms:
  - id: ssf_invalid_request
    name: invalid_request
    kind: error
    description: >-
      The receiver found a structural fault in a Security Event Token (SET), in its packaging, its
      claims or its event. It is the `err` of a 400 response to a push, or of an entry in `setErrs`
      when polling. Sending the same thing again is very unlikely to help.


      1. **The SET is wrapped in JSON or a form.** Push the bare JWT as the body, with
      `Content-Type: application/secevent+jwt`.

      2. **It was built like an ordinary JWT.** SSF requires the `typ` header `secevent+jwt`, and
      forbids the `sub` and `exp` claims. `iss`, `iat`, `jti` and `events` are required.

      3. **The subject is in an older form.** Put it in a top-level `sub_id`, with `format` and not
      `subject_type`.

      4. **The event has the wrong shape.** `events` is an object that maps the type's URI to an
      object. Check that type's required members. In CAEP, `reason_admin` and `reason_user` are
      objects keyed by language, not strings.
    protocols: [ssf]
    references:
      - {spec: rfc8935, section: "2.4", title: Security Event Token Error Codes}
      - {spec: rfc8935, section: "4", title: Delivery Reliability}
      - {spec: ssf, section: "4.1.3", title: Distinguishing SETs from other Kinds of JWTs,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-4.1.3"}
      - {spec: rfc8417, section: "2.2", title: Core SET Claims}
    steps:
      - ssf/ssf_push_delivery/validate_claims
      - ssf/ssf_push_delivery/push_request
      - ssf/ssf_push_delivery/create_set
      - ssf/ssf_push_delivery/push_response
  - id: ssf_invalid_key
    name: invalid_key
    kind: error
    description: >-
      The receiver does not accept a key with which the Security Event Token (SET) was signed or
      encrypted. It is the `err` of a 400 response to a push, or of an entry in `setErrs` when
      polling.


      1. **The signing key was rotated, and the receiver's copy is old.** Have the receiver fetch
      `jwks_uri` again on an unknown `kid`, with a limit on how often. Publish a new key before
      signing with it.

      2. **The key is not in the issuer's key set.** Check the `kid`, and that `jwks_uri` is
      reachable and belongs to the same tenant and environment.

      3. **The key or its certificate is expired, revoked or too weak.** Sign the SET again with a
      current key and an agreed algorithm.

      4. **The SET was encrypted to a key that the receiver has retired.** Get its current key.

      5. **The SET was altered after signing, or is unsigned.** No code is set aside for a bad
      signature, so a receiver may use this one. Send the SET exactly as it was signed.
    protocols: [ssf]
    references:
      - {spec: rfc8935, section: "2.4", title: Security Event Token Error Codes}
      - {spec: rfc8935, section: "2.3", title: Failure Response}
      - {spec: ssf, section: "4.1.4", title: Signature Key Resolution,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-4.1.4"}
    steps:
      - ssf/ssf_push_delivery/verify_signature
      - ssf/ssf_push_delivery/jwks_response
      - ssf/ssf_push_delivery/push_response
      - ssf/ssf_poll_delivery/validate_sets
  - id: ssf_invalid_issuer
    name: invalid_issuer
    kind: error
    description: >-
      The receiver does not accept Security Event Tokens (SETs) from the issuer in this one's `iss`
      claim. It is the `err` of a 400 response to a push, or of an entry in `setErrs` when polling.
      In SSF the receiver must check that `iss` matches both the stream's `iss` and the issuer whose
      metadata it asked for.


      1. **The strings differ slightly**, as in a trailing slash. Use one exact value in the
      metadata, the stream and every SET.

      2. **The SET names the user's identity provider, or another tenant.** The top-level `iss` is
      the transmitter's own. A subject's issuer goes inside `sub_id`.

      3. **The receiver has not been told to trust this issuer.** Have its operator add it.


      For an ID token or access token, see [invalid issuer](/terms/jwt_invalid_issuer/).
    protocols: [ssf]
    references:
      - {spec: rfc8935, section: "2.4", title: Security Event Token Error Codes}
      - {spec: ssf, section: "4.1.6", title: "The \"iss\" Claim",
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-4.1.6"}
      - {spec: rfc8935, section: "2", title: SET Delivery}
    steps:
      - ssf/ssf_push_delivery/validate_claims
      - ssf/ssf_stream_configuration/check_stream
      - ssf/ssf_push_delivery/push_response
      - ssf/ssf_poll_delivery/validate_sets
  - id: ssf_invalid_audience
    name: invalid_audience
    kind: error
    description: >-
      The `aud` claim of a Security Event Token (SET) does not name the receiver that got it. It is
      the `err` of a 400 response to a push, or of an entry in `setErrs` when polling.


      1. **The receiver expects a value of its own choosing**, such as its endpoint URL. In SSF the
      transmitter supplies `aud`, and it cannot be updated. Agree on the value, which the receiver
      should check when the stream is created, and then expect it in every SET.

      2. **The SET belongs to another stream, tenant or environment.** Check the stream's
      `endpoint_url`, and give each stream its own.

      3. **The check handles only a string.** `aud` can also be an array.


      For an ID token or access token, see [invalid audience](/terms/jwt_invalid_audience/).
    protocols: [ssf]
    references:
      - {spec: rfc8935, section: "2.4", title: Security Event Token Error Codes}
      - {spec: ssf, section: "4.1.8", title: "The \"aud\" Claim",
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-4.1.8"}
      - {spec: ssf, section: "8.1.1", title: Stream Configuration,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8.1.1"}
      - {spec: ssf, section: "8.1.1.1.1", title: Validating a Create Stream Response,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8.1.1.1.1"}
    steps:
      - ssf/ssf_push_delivery/validate_claims
      - ssf/ssf_stream_configuration/create_stream_response
      - ssf/ssf_push_delivery/push_response
      - ssf/ssf_poll_delivery/validate_sets
  - id: ssf_authentication_failed
    name: authentication_failed
    kind: error
    description: >-
      The receiver could not establish which transmitter is pushing a Security Event Token (SET) to
      it. It is the `err` of a 400 response, and usually concerns the credentials on the HTTP
      request. RFC 8936 also shows it in a poll's `setErrs`, for a SET whose authenticity could not
      be confirmed: in that case, check the signature and keys.


      1. **The credential expired or was replaced.** Have the receiver update
      `delivery.authorization_header` on the stream before the old one stops working.

      2. **The `Authorization` header is missing or altered.** If the stream has an
      `authorization_header`, the transmitter must send that value with every push. Look for a
      missing or doubled `Bearer`, or a proxy that drops the header.

      3. **The TLS client certificate is absent or not trusted.** Check that it is current, and that
      it gets past any load balancer.
    protocols: [ssf]
    references:
      - {spec: rfc8935, section: "2.4", title: Security Event Token Error Codes}
      - {spec: rfc8935, section: "2.3", title: Failure Response}
      - {spec: ssf, section: "6.1.1", title: Push Delivery using HTTP,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-6.1.1"}
      - {spec: rfc8936, section: "2.4.4", title: Poll with Acknowledgement and Errors}
    steps:
      - ssf/ssf_push_delivery/authenticate_transmitter
      - ssf/ssf_push_delivery/push_request
      - ssf/ssf_stream_configuration/create_stream_request
      - ssf/ssf_push_delivery/push_response
  - id: ssf_access_denied
    name: access_denied
    kind: error
    description: >-
      The receiver does not allow this transmitter to send it this Security Event Token (SET). It is
      the `err` of a 400 response to a push, or of an entry in `setErrs` when polling. A retry may
      work once the credentials or permissions are put right.


      1. **The transmitter's credential is out of date or lacks permission.** Renew it, and check
      that it is the one for this stream and endpoint.

      2. **The transmitter may not speak for this subject or issuer**, as with another tenant's user
      or a relayed SET. Send only what was agreed, or have the receiver widen its policy.

      3. **The receiver has ended the integration, but the stream still runs.** Disable or delete
      the stream.
    protocols: [ssf]
    references:
      - {spec: rfc8935, section: "2.4", title: Security Event Token Error Codes}
      - {spec: rfc8935, section: "2", title: SET Delivery}
      - {spec: rfc8935, section: "4", title: Delivery Reliability}
    steps:
      - ssf/ssf_push_delivery/authenticate_transmitter
      - ssf/ssf_push_delivery/push_response
      - ssf/ssf_push_delivery/retry_delivery
  - id: ssf_invalid_state
    name: invalid_state
    kind: error
    description: >-
      The receiver got a stream verification event, but was not waiting for the `state` in it. It is
      the `err` of a 400 response to a push, or of an entry in `setErrs` when polling. The receiver
      must check `state`, and should report a mismatch with this code. The transmitter may then
      suspend or disable the stream.


      1. **The event answers an earlier request.** It can come late or out of order. Keep each
      outstanding value with its `stream_id`, not only the newest.

      2. **The receiver has no record of the value.** Save it before sending the request, in a store
      that all of the receiver's instances share.

      3. **The transmitter changed the value or made one up.** It must return the receiver's string
      unchanged, inside the event object, and must leave `state` out of an event that nobody asked
      for.

      4. **The receiver demands a `state` in every verification event.** The transmitter may send
      one unasked. Accept it if the SET is valid, but not as the answer to a request with a `state`.


      For the `state` of an OAuth redirect, see [state mismatch](/terms/state_mismatch/).
    protocols: [ssf]
    references:
      - {spec: ssf, section: "8.1.4.1", title: Verification Event,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8.1.4.1"}
      - {spec: ssf, section: "8.1.4.2", title: Triggering a Verification Event,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8.1.4.2"}
      - {spec: ssf, section: "8.1.4", title: Verification,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8.1.4"}
      - {spec: rfc8935, section: "2.3", title: Failure Response}
    steps:
      - ssf/ssf_stream_verification/check_state
      - ssf/ssf_stream_verification/push_response
      - ssf/ssf_stream_verification/create_state
  - id: set
    name: SET
    kind: concept
    description: >-
      A Security Event Token: a JWT in which an issuer reports something that has happened, such as
      a session being revoked. Its `events` claim maps the URI of the event's type to the details,
      and `iss`, `iat` and `jti` are also required. It is not a command and grants no access, so the
      receiver decides what to do about it.


      To keep it from passing as an ID token or access token, SSF requires the `typ` header
      `secevent+jwt`, forbids `sub` and `exp`, and names the subject in `sub_id`.
    aliases: [Security Event Token, secevent+jwt, application/secevent+jwt, secevent]
    protocols: [ssf]
    references:
      - {spec: rfc8417, section: "2", title: The Security Event Token (SET)}
      - {spec: rfc8417, section: "2.2", title: Core SET Claims}
      - {spec: ssf, section: "4.1.3", title: Distinguishing SETs from other Kinds of JWTs,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-4.1.3"}
      - {spec: ssf, section: "3.1", title: Subject Members,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-3.1"}
    steps:
      - ssf/ssf_push_delivery/create_set
      - ssf/ssf_push_delivery/validate_claims
      - ssf/ssf_poll_delivery/queue_set
  - id: ssf
    name: SSF
    kind: concept
    description: >-
      The Shared Signals Framework: an OpenID standard by which one service sends security events to
      another as they occur. It covers discovery at `/.well-known/ssf-configuration`, an API for
      managing [streams](/terms/stream/), and the form of the [SETs](/terms/set/) that are pushed or
      polled over them. The events about sessions and accounts come from its profiles,
      [CAEP](/terms/caep/) and [RISC](/terms/risc/).
    aliases: [Shared Signals Framework, Shared Signals, OpenID Shared Signals]
    protocols: [ssf]
    references:
      - {spec: ssf, section: "8", title: Management API for SET Event Streams,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8"}
      - {spec: ssf, section: "7.2", title: Obtaining Transmitter Configuration Metadata,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-7.2"}
      - {spec: ssf, section: "4.1", title: Security Event Token Profile,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-4.1"}
      - {spec: ssf, section: "6.1", title: Stream Configuration Metadata,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-6.1"}
    steps:
      - ssf/ssf_stream_configuration/create_stream_request
      - ssf/ssf_stream_configuration/metadata_response
      - ssf/ssf_push_delivery/push_request
      - ssf/ssf_poll_delivery/poll_request
  - id: caep
    name: CAEP
    kind: concept
    description: >-
      The Continuous Access Evaluation Profile: Shared Signals events that let a service reconsider
      access in the middle of a session. Version 1.0 has eight types: `session-revoked`,
      `token-claims-change`, `credential-change`, `assurance-level-change`,
      `device-compliance-change`, `session-established`, `session-presented` and
      `risk-level-change`. Each name follows `https://schemas.openid.net/secevent/caep/event-type/`,
      and the receiver's own policy decides what to do about an event.
    aliases:
      - Continuous Access Evaluation Profile
      - Continuous Access Evaluation Protocol
      - continuous access evaluation
    protocols: [ssf]
    references:
      - {spec: caep, section: "1", title: Introduction,
         url: "https://openid.net/specs/openid-caep-1_0.html#section-1"}
      - {spec: caep, section: "3", title: Event Types,
         url: "https://openid.net/specs/openid-caep-1_0.html#section-3"}
      - {spec: ssf, section: "4.1.5", title: SSF Prescriptive SETs,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-4.1.5"}
    steps:
      - ssf/caep_session_revoked/create_set
      - ssf/caep_session_revoked/end_sessions
      - ssf/caep_credential_change/create_set
  - id: risc
    name: RISC
    kind: concept
    description: >-
      Risk Incident Sharing and Coordination: Shared Signals events that warn other services about
      the state of a user's account. Its types include `account-disabled`, `account-purged`,
      `credential-compromise` and `identifier-recycled`, each following
      `https://schemas.openid.net/secevent/risc/event-type/`. Its `sessions-revoked` is deprecated,
      and new implementations must use `session-revoked` from [CAEP](/terms/caep/).
    aliases:
      - Risk Incident Sharing and Coordination
      - Risk and Incident Sharing and Coordination
      - OpenID RISC
    protocols: [ssf]
    references:
      - {spec: risc, section: "2", title: Event Types,
         url: "https://openid.net/specs/openid-risc-1_0.html#section-2"}
      - {spec: risc, section: "1", title: Introduction,
         url: "https://openid.net/specs/openid-risc-1_0.html#section-1"}
      - {spec: risc, section: "2.11", title: Sessions Revoked,
         url: "https://openid.net/specs/openid-risc-1_0.html#section-2.11"}
    steps:
      - ssf/risc_account_disabled/create_set
      - ssf/risc_account_disabled/protect_account
      - ssf/risc_credential_compromise/create_set
  - id: stream
    name: stream
    kind: concept
    description: >-
      In Shared Signals, the arrangement that says which events a transmitter sends to a receiver,
      about whom, and by push or poll. The receiver usually creates it at the transmitter's
      `configuration_endpoint`, and gets back a `stream_id` and `events_delivered`, which may be
      fewer types than it asked for. Events flow only while it is `enabled`: a `paused` stream
      should hold them for later but may drop some, and a `disabled` one keeps none.


      If nothing arrives, check the status and the subjects, then [ask for a verification
      event](/protocols/ssf/ssf_stream_verification/). A receiver should answer one that has the
      wrong `state` with [`invalid_state`](/terms/ssf_invalid_state/).
    aliases: [event stream, SSF stream, Shared Signals stream]
    protocols: [ssf]
    references:
      - {spec: ssf, section: "8", title: Management API for SET Event Streams,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8"}
      - {spec: ssf, section: "8.1.1", title: Stream Configuration,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8.1.1"}
      - {spec: ssf, section: "8.1.2.1", title: Reading a Stream's Status,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8.1.2.1"}
      - {spec: ssf, section: "8.1.4.1", title: Verification Event,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8.1.4.1"}
    steps:
      - ssf/ssf_stream_configuration/create_stream_request
      - ssf/ssf_stream_configuration/create_stream_response
      - ssf/ssf_stream_configuration/status_response
      - ssf/ssf_stream_verification/verification_request
  - id: subject_identifier
    name: subject identifier
    kind: concept
    description: >-
      A JSON object that says who or what a security event is about, such as `{"format": "email",
      "email": "ada@example.com"}`. Its `format` decides the other members, and RFC 9493 defines
      `account`, `email`, `iss_sub`, `opaque`, `phone_number`, `did`, `uri` and `aliases`. SSF
      carries it in the top-level `sub_id` claim and adds more formats, among them `complex`, which
      narrows down one subject by several identifiers, such as a `user` and a `session`.


      OpenID Connect uses the same words for the string in the `sub` claim.
    aliases: [SET subject identifier, subject identifier format, complex subject, iss_sub]
    protocols: [ssf]
    references:
      - {spec: rfc9493, section: "3", title: Subject Identifiers}
      - {spec: rfc9493, section: "3.2", title: Identifier Format Definitions}
      - {spec: ssf, section: "3.1", title: Subject Members,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-3.1"}
      - {spec: ssf, section: "3.3", title: Complex Subject Members,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-3.3"}
    steps:
      - ssf/caep_session_revoked/create_set
      - ssf/caep_session_revoked/find_sessions
      - ssf/ssf_stream_configuration/add_subject_request
  - id: transmitter_and_receiver
    name: transmitter and receiver
    kind: concept
    description: >-
      The two roles in Shared Signals: the transmitter sends security events, and the receiver
      validates them and decides what to do. The transmitter publishes metadata and hosts the API at
      which the receiver manages its [streams](/terms/stream/). The roles follow the events, not the
      HTTP calls: with push the transmitter calls the receiver, and with poll the receiver calls the
      transmitter. An identity provider often transmits to its applications, but any service can
      take either role, or both.
    aliases:
      - transmitter
      - receiver
      - SSF transmitter
      - SSF receiver
      - SET transmitter
      - SET recipient
      - event transmitter
      - event receiver
    protocols: [ssf]
    references:
      - {spec: ssf, section: "8", title: Management API for SET Event Streams,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-8"}
      - {spec: rfc8935, section: "1.2", title: Definitions}
      - {spec: ssf, section: "6.1.1", title: Push Delivery using HTTP,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-6.1.1"}
      - {spec: ssf, section: "6.1.2", title: Poll Delivery using HTTP,
         url: "https://openid.net/specs/openid-sharedsignals-framework-1_0.html#section-6.1.2"}
    steps:
      - ssf/ssf_push_delivery/push_request
      - ssf/ssf_poll_delivery/poll_request
      - ssf/ssf_stream_configuration/create_stream_request
