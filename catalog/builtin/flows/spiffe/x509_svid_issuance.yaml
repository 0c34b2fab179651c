format: 2
flows:
  - protocol: spiffe
    id: x509_svid_issuance
    name: X.509-SVID issuance
    description: >-
      Give a service its own short-lived X.509 certificate and key when it starts, with no secret
      to deploy, through the SPIFFE Workload API. The certificate, an X.509-SVID (SPIFFE Verifiable
      Identity Document), names the service by its SPIFFE ID and is used for mutual TLS. SPIFFE
      standardizes the local API and the certificate; how the API's server, such as a SPIRE agent,
      attests its node and reaches the signing authority is left to each implementation.
    position: 10
    category: workload-identity
    keywords:
      - workload identity
      - SPIRE
      - identity for a Kubernetes pod, container or VM
      - secret zero problem
      - bootstrap a service without stored credentials
      - machine identity
      - automatic certificates for microservices
      - workload and node attestation
      - registration entries and selectors
      - SPIFFE_ENDPOINT_SOCKET
      - FetchX509SVID
      - no identity issued
    actors: [Workload, Workload API, Signing Authority]
    steps:
      - id: locate_endpoint
        name: Find the Workload API
        description: >-
          The workload uses its configured socket address, and without one must fall back to an
          environment variable. The endpoint should serve only this host, preferably over a Unix
          domain socket.
        from: Workload
        to: Workload
        type: internal
        parameters:
          - name: SPIFFE_ENDPOINT_SOCKET
            description: >-
              Environment variable. A `unix` URI with an absolute path, or a `tcp` URI with an IP
              address and port.
            example: unix:///run/spiffe/agent.sock
        security:
          - >-
            Over TCP, a caller that can spoof an address can take another workload's identity. TCP
            must not be used unless the network lets the server authenticate callers strongly, by
            source address or a similar assertion.
        references:
          - {spec: spiffe-workload-endpoint, section: "2", title: Accessibility,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#2-accessibility"}
          - {spec: spiffe-workload-endpoint, section: "3", title: Transport,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#3-transport"}
          - {spec: spiffe-workload-endpoint, section: "4", title: Locating the Endpoint,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#4-locating-the-endpoint"}
      - id: svid_request
        name: Call FetchX509SVID
        description: >-
          The workload opens a gRPC stream with an empty `X509SVIDRequest`. It sends no credential
          and names no identity. The server must require neither client authentication nor TLS,
          since the workload has no keys or trust roots yet.
        from: Workload
        to: Workload API
        type: request
        parameters:
          - name: workload.spiffe.io
            description: gRPC metadata, sent with every request. The value is case-sensitive.
            required: true
            example: "true"
        references:
          - {spec: spiffe-workload-api, section: "5.2.1", title: FetchX509SVID,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#521-fetchx509svid"}
          - {spec: spiffe-workload-endpoint, section: "3", title: Transport,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#3-transport"}
          - {spec: spiffe-workload-endpoint, section: "3.1", title: Transport Security,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#31-transport-security"}
          - {spec: spiffe-workload-endpoint, section: "5", title: Authentication,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#5-authentication"}
        message: |-
          X509SVIDRequest (Workload API)

          workload.spiffe.io: true
      - id: check_metadata
        name: Check the security header
        description: >-
          The server must reject a request that lacks `workload.spiffe.io: true`, with
          `InvalidArgument`. The client should not retry that error.
        from: Workload API
        to: Workload API
        type: internal
        security:
          - >-
            With server-side request forgery (SSRF), an attacker could make a workload call this
            API and leak its key. The header stops that unless the attacker can also set gRPC
            metadata.
        references:
          - {spec: spiffe-workload-endpoint, section: "3", title: Transport,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#3-transport"}
          - {spec: spiffe-workload-endpoint, section: "6", title: Error Codes,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#6-error-codes"}
      - id: identify_caller
        name: Identify the calling process
        description: >-
          The server finds out who is calling without the workload's help, by asking the kernel
          about the socket's peer or by asking the orchestrator, for example. This is often called
          workload attestation. If the caller is entitled to no identity, the answer should be
          `PermissionDenied`, which the client may retry with backoff.
        from: Workload API
        to: Workload API
        type: internal
        security:
          - >-
            Any process that reaches the socket can call, so this check is all that keeps one
            workload from getting another's identity. Base it on facts that a process cannot choose
            for itself.
        references:
          - {spec: spiffe-workload-endpoint, section: "5", title: Authentication,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#5-authentication"}
          - {spec: spiffe-workload-endpoint, section: "6", title: Error Codes,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#6-error-codes"}
          - {spec: spiffe-workload-api, section: "4.1", title: Identifying the Caller,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#41-identifying-the-caller"}
          - {spec: spiffe-workload-api, section: "5.2.1", title: FetchX509SVID,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#521-fetchx509svid"}
      - id: signing_request
        name: Ask for a certificate
        description: >-
          The implementation makes a key pair and has the trust domain's authority certify it for
          the caller's SPIFFE ID. SPIFFE defines no message for this, and the certificate may have
          been prepared before the call.
        from: Workload API
        to: Signing Authority
        type: request
        references:
          - {spec: spiffe-id, section: "3.1", title: SVID Trust,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE-ID.md#31-svid-trust"}
          - {spec: spiffe-id, section: "3.2", title: SVID Components,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE-ID.md#32-svid-components"}
        message: |-
          PKCS #10 certificate request (Control plane)

          URI SAN: spiffe://example.com/billing
          Public key: P-256, new. The private key stays here.
      - id: sign_svid
        name: Sign the X.509-SVID
        description: >-
          The authority, which is responsible for everything that it signs, issues a leaf
          certificate with these fields. Its SPIFFE ID must have a path. The subject may be empty,
          in which case the Subject Alternative Name must be marked critical.
        from: Signing Authority
        to: Signing Authority
        type: internal
        parameters:
          - name: URI SAN
            description: >-
              The SPIFFE ID, as the only URI in the Subject Alternative Name. Other kinds of name,
              such as DNS names, are allowed beside it.
            required: true
            example: spiffe://example.com/billing
          - name: Basic Constraints
            description: >-
              `cA` must be false.
            required: true
          - name: Key Usage
            description: >-
              Marked critical. It must have `digitalSignature`, and must not have `keyCertSign` or
              `cRLSign`.
            required: true
          - name: Extended Key Usage
            description: >-
              Should be present. If it is, it must have both `id-kp-serverAuth` and
              `id-kp-clientAuth`.
        security:
          - >-
            A leaf that could sign certificates would let one compromised workload mint any
            identity in the trust domain. The constraints and key usage rule that out.
        references:
          - {spec: spiffe-x509-svid, section: "2", title: SPIFFE ID,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/X509-SVID.md#2-spiffe-id"}
          - {spec: spiffe-x509-svid, section: "3.1", title: Leaf Certificates,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/X509-SVID.md#31-leaf-certificates"}
          - {spec: spiffe-x509-svid, section: "4.1", title: Basic Constraints,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/X509-SVID.md#41-basic-constraints"}
          - {spec: spiffe-x509-svid, section: "4.3", title: Key Usage,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/X509-SVID.md#43-key-usage"}
          - {spec: spiffe-x509-svid, section: "4.4", title: Extended Key Usage,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/X509-SVID.md#44-extended-key-usage"}
          - {spec: spiffe-id, section: "4.1.2", title: Scope and Influence,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE-ID.md#412-scope-and-influence"}
      - id: signing_response
        name: Return the certificate chain
        description: >-
          The authority returns the leaf and any intermediate certificates that lead to a root in
          the trust domain's bundle.
        from: Signing Authority
        to: Workload API
        type: response
        references:
          - {spec: spiffe-x509-svid, section: "3.2", title: Signing Certificates,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/X509-SVID.md#32-signing-certificates"}
          - {spec: spiffe-x509-svid, section: "5.1", title: Path Validation,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/X509-SVID.md#51-path-validation"}
        message: |-
          X.509-SVID (Control plane)

          Subject: empty
          Issuer: CN=example.com root 1
          Not After: 2026-12-30 04:20:51 UTC
          Basic Constraints: cA false
          Key Usage: digitalSignature
          URI SAN: spiffe://example.com/billing
          SHA-256: 0dfd46445f5e0cab…
      - id: svid_response
        name: Stream the SVID, key and bundle
        description: >-
          The server must send the first `X509SVIDResponse` as soon as it can, and leaves the
          stream open. All certificates, keys and revocation lists are DER, not PEM.
        from: Workload API
        to: Workload
        type: response
        parameters:
          - name: svids
            description: >-
              One entry for each identity that the workload has, with the next five fields.
            required: true
          - name: spiffe_id
            description: The identity in this entry.
            required: true
            example: spiffe://example.com/billing
          - name: x509_svid
            description: The certificate chain, leaf first.
            required: true
          - name: x509_svid_key
            description: The private key, as unencrypted PKCS#8.
            required: true
          - name: bundle
            description: >-
              The CA certificates of the trust domain, to be used only for checking X.509-SVIDs.
            required: true
          - name: hint
            description: >-
              An operator's label for choosing among several identities, unique in the response.
            example: internal
          - name: crl
            description: Certificate revocation lists.
          - name: federated_bundles
            description: >-
              The CA certificates of other trust domains, keyed by each domain's SPIFFE ID.
        security:
          - >-
            The private key crosses this connection unencrypted, and whoever reads it can act as
            the workload until the certificate expires. That is one reason to keep the endpoint on
            a single host.
        references:
          - {spec: spiffe-workload-api, section: "5.1", title: Profile Definition,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#51-profile-definition"}
          - {spec: spiffe-workload-api, section: "5.2.1", title: FetchX509SVID,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#521-fetchx509svid"}
          - {spec: spiffe-workload-api, section: "4.3", title: Stream Responses,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#43-stream-responses"}
          - {spec: spiffe-workload-endpoint, section: "2", title: Accessibility,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#2-accessibility"}
          - {spec: spiffe-workload-endpoint, section: "3.1", title: Transport Security,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#31-transport-security"}
        message: |-
          X509SVIDResponse (Workload API)

          svids: 1 entry
          spiffe_id: spiffe://example.com/billing
          x509_svid: 0dfd46445f5e0cab… from CN=example.com root 1, until 2026-12-30 04:20:51 UTC
          x509_svid_key: 138 bytes of PKCS #8
          bundle: CN=example.com root 1
          federated_bundles: none
      - id: load_svid
        name: Choose an identity and load it
        description: >-
          The workload should report and discard a message in which a mandatory field is empty. The
          first entry in `svids` is its default identity; one that understands several can choose
          by `hint`.
        from: Workload
        to: Workload
        type: internal
        references:
          - {spec: spiffe-workload-api, section: "4.5", title: Mandatory Fields,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#45-mandatory-fields"}
          - {spec: spiffe-workload-api, section: "8", title: Default Identity,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#8-default-identity"}
      - id: keep_stream_open
        name: Wait for updates
        description: >-
          The workload should keep the stream open and reconnect at once if it closes, because
          renewed certificates and changed bundles arrive on it. If the server is unreachable or
          answers `Unavailable`, it may retry with backoff.
        from: Workload
        to: Workload
        type: internal
        references:
          - {spec: spiffe-workload-api, section: "4.2", title: Connection Lifetime,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#42-connection-lifetime"}
          - {spec: spiffe-workload-api, section: "4.3", title: Stream Responses,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_API.md#43-stream-responses"}
          - {spec: spiffe-workload-endpoint, section: "6", title: Error Codes,
             url: "https://github.com/spiffe/spiffe/blob/main/standards/SPIFFE_Workload_Endpoint.md#6-error-codes"}
