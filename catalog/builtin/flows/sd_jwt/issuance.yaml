format: 2
flows:
  - protocol: sd_jwt
    id: issuance
    name: SD-JWT issuance
    description: >-
      Sign a credential whose holder can later reveal some claims and hide the rest, as a Selective
      Disclosure JWT (SD-JWT). The issuer signs salted hashes of those claims, and hands over the
      claims themselves as separate disclosures. RFC 9901 defines the format and the checks but no
      transport; OID4VCI is one protocol that delivers it.
    position: 10
    category: issuance
    keywords:
      - create an SD-JWT
      - selective disclosure credential format
      - SD-JWT VC
      - make JWT claims hideable
      - redactable signed token
      - privacy-preserving credential
      - salted claim hashes
      - _sd and _sd_alg
      - decoy digests
      - tilde-separated token
      - holder key in the cnf claim
    actors: [Issuer, Holder]
    steps:
      - id: holder_key
        name: Provide a public key
        description: >-
          For key binding, which is optional, the holder makes a key pair and gives the issuer the
          public key. RFC 9901 leaves this exchange to the surrounding protocol, and also allows a
          key that the issuer makes or that was agreed before.
        from: Holder
        to: Issuer
        type: request
        references:
          - {spec: rfc9901, section: "4.1.2", title: Key Binding}
          - {spec: rfc9901, section: "3.3", title: Optional Key Binding}
        message: |-
          Public key (Function call)

          jwk: {"crv": "P-256", "x": "EzHSxMzsrdejOqOMPcMib6pI5MNhxqMOZzgvieh4-wU", "y": "DIhS0V8xY0GljQs5ATCR0e8b5oVewLpiI7E_nC_-5UE", "kty": "EC"}
      - id: choose_claims
        name: Choose what can be hidden
        description: >-
          The issuer decides which claims stay in plain text and which become selectively
          disclosable. A nested object can be hidden as one piece, member by member, or both at
          once (a recursive disclosure).
        from: Issuer
        to: Issuer
        type: internal
        security:
          - >-
            A holder who can withhold `exp` can pass off an expired credential as valid. The issuer
            must not make anything that is critical to validity selectively disclosable, and should
            count among those claims `iss`, `aud`, `exp`, `nbf` and `cnf` (though single entries in
            an `aud` array may be hidden).
          - >-
            The name of a plain-text object is visible even when all its members are hidden, and
            the name alone can give something away.
        references:
          - {spec: rfc9901, section: "4.1", title: Issuer-Signed JWT}
          - {spec: rfc9901, section: "6", title: Considerations on Nested Data in SD-JWTs}
          - {spec: rfc9901, section: "9.6", title: Concealing Claim Names}
          - {spec: rfc9901, section: "9.7", title: Selectively Disclosable Validity Claims}
      - id: create_disclosures
        name: Create a disclosure for each claim
        description: >-
          For an object member, the issuer builds the JSON array `[salt, name, value]`; for an
          array element, `[salt, value]`. The disclosure is that JSON in UTF-8, base64url-encoded,
          with no canonicalization. The name must not be `_sd`, `...` or that of a plain-text claim
          in the same object.
        from: Issuer
        to: Issuer
        type: internal
        parameters:
          - name: salt
            description: >-
              A random string, new for every claim and revealed only to the holder. At least 128
              random bits are recommended.
            required: true
            example: r4Tn0Yw8KcVb2LxQ7mHs1g
          - name: Disclosure
            description: >-
              The encoded array. The example is `["r4Tn0Yw8KcVb2LxQ7mHs1g","department","Sales"]`.
            required: true
            example: WyJyNFRuMFl3OEtjVmIyTHhRN21IczFnIiwiZGVwYXJ0bWVudCIsIlNhbGVzIl0
        security:
          - >-
            Many claims have few possible values, so a verifier who can guess the salt can hash
            each candidate until a digest matches. Every salt must be cryptographically random and
            independent of the others.
        references:
          - {spec: rfc9901, section: "4.2.1", title: Disclosures for Object Properties}
          - {spec: rfc9901, section: "4.2.2", title: Disclosures for Array Elements}
          - {spec: rfc9901, section: "9.3", title: Entropy of the Salt}
          - {spec: rfc9901, section: "5.1", title: Issuance}
      - id: embed_digests
        name: Replace the claims with digests
        description: >-
          The issuer hashes the ASCII bytes of each disclosure as encoded, not the JSON inside it,
          and base64url-encodes the hash. The digest takes the claim's place in the payload, and no
          digest may appear twice.
        from: Issuer
        to: Issuer
        type: internal
        parameters:
          - name: _sd
            description: >-
              An array of the digests of an object's hidden members, at any depth. The example is
              the digest of the disclosure in the previous step.
            example: '["u9TPJifVjCIbHGnZMTWin4OR1HoHuvgeqKKSriGWntE"]'
          - name: ...
            description: >-
              The only key of an object that stands in for a hidden array element, at the same
              position.
            example: '{"...": "7ikZqtm2f4_gLXGayOtH6Wwp_qFZw9g58g8A3KVCWmE"}'
          - name: _sd_alg
            description: >-
              The hash algorithm, given only at the top level. The default is `sha-256`, which
              every implementation must support.
            example: sha-256
        security:
          - >-
            With a weak hash, a holder could find a different claim with the same digest, or a
            verifier could recover a hidden one. The hash must resist both; heavily truncated ones
            such as `sha-256-32` are in the IANA registry but are unfit.
        references:
          - {spec: rfc9901, section: "4.2.3", title: Hashing Disclosures}
          - {spec: rfc9901, section: "4.2.4.1", title: Object Properties}
          - {spec: rfc9901, section: "4.2.4.2", title: Array Elements}
          - {spec: rfc9901, section: "4.1.1", title: Hash Function Claim}
          - {spec: rfc9901, section: "9.4", title: Choice of a Hash Algorithm}
          - {spec: rfc9901, section: "5.1", title: Issuance}
          - {spec: rfc9901, section: "4.1", title: Issuer-Signed JWT}
      - id: add_decoys
        name: Add decoys and hide the order
        description: >-
          The issuer may add decoy digests, preferably hashes of random numbers, which have no
          disclosure. It must hide the original order of each `_sd` array, by sorting or shuffling
          it, for example.
        from: Issuer
        to: Issuer
        type: internal
        security:
          - >-
            A verifier can infer a hidden claim from the number or position of digests. If a claim
            exists only for some users, such as a membership number, the issuer should add a decoy
            for the others.
        references:
          - {spec: rfc9901, section: "4.2.5", title: Decoy Digests}
          - {spec: rfc9901, section: "4.2.4.1", title: Object Properties}
          - {spec: rfc9901, section: "10.4", title: Decoy Digests}
      - id: sign_jwt
        name: Sign the JWT
        description: >-
          The issuer signs the payload of plain-text claims and digests with its private key. Which
          claims are required is up to the application's profile.
        from: Issuer
        to: Issuer
        type: internal
        parameters:
          - name: alg
            description: Header. The signature algorithm, never `none`.
            required: true
            example: ES256
          - name: typ
            description: >-
              Header. Recommended, so that this is not mistaken for another kind of JWT. Each
              profile names its own, preferably ending in `+sd-jwt`.
            example: dc+sd-jwt
          - name: iss
            description: The issuer.
            example: https://issuer.example.com
          - name: exp
            description: When the credential expires.
          - name: cnf
            description: >-
              The holder's public key, or a reference to it. It makes key binding possible.
            example: '{"jwk": {"kty": "EC", "crv": "P-256", "x": "...", "y": "..."}}'
        security:
          - >-
            The signature, digests and key are the same in every presentation, so verifiers can use
            them to track the holder. A batch of credentials used once each prevents that if every
            one has new salts and a new key, and its times are rounded or randomized.
        references:
          - {spec: rfc9901, section: "4.1", title: Issuer-Signed JWT}
          - {spec: rfc9901, section: "4.1.2", title: Key Binding}
          - {spec: rfc9901, section: "9.11", title: Explicit Typing}
          - {spec: rfc9901, section: "10.1", title: Unlinkability}
          - {spec: rfc9901, section: "5.1", title: Issuance}
      - id: issue_sd_jwt
        name: Deliver the SD-JWT
        description: >-
          The issuer sends the JWT with all its disclosures, and afterwards should keep neither.
        from: Issuer
        to: Holder
        type: response
        parameters:
          - name: SD-JWT
            description: >-
              The issuer-signed JWT and then each disclosure, every part followed by a tilde. The
              last tilde must not be dropped.
            required: true
            example: <Issuer-signed JWT>~<Disclosure 1>~<Disclosure 2>~
        security:
          - >-
            Disclosures are encoded, not encrypted, so an eavesdropper can read every claim. Where
            privacy matters, the transport must provide confidentiality, as TLS does.
        references:
          - {spec: rfc9901, section: "4", title: "SD-JWT and SD-JWT+KB Data Formats"}
          - {spec: rfc9901, section: "10.2", title: Storage of User Data}
          - {spec: rfc9901, section: "10.3", title: Confidentiality During Transport}
        message: |-
          SD-JWT (Function call)

          SD-JWT: eyJhbGciOiJFUzI1NiIs…ziC6QNPg~WyJoSnQtejR6bFhzRUNZNFlvSG1hZF9RIiwiZ2l2ZW5fbmFtZSIsIkRlbW8iXQ~…~WyJDenFXcDRxS3Z4TnhD…ZEUifV1d~

          SD-JWT, decoded from SD-JWT:
          {
            "header": {
              "alg": "ES256",
              "kid": "DgzZfAoDSusknBdSY31zHhhpemrXlLdk3DxEhyDBRHo",
              "typ": "dc+sd-jwt"
            },
            "payload": {
              "iss": "https://issuer.example.com",
              "vct": "https://issuer.example.com/employee_badge",
              "iat": 1798599600,
              "exp": 1799204400,
              "cnf": {
                "jwk": {
                  "crv": "P-256",
                  "x": "EzHSxMzsrdejOqOMPcMib6pI5MNhxqMOZzgvieh4-wU",
                  "y": "DIhS0V8xY0GljQs5ATCR0e8b5oVewLpiI7E_nC_-5UE",
                  "kty": "EC"
                }
              },
              "_sd": [
                "0GaxGKWEuAMyDhhsygdItRuuwIAIJ6MnmKE4A-214sM",
                "IKkEdfvcbvxSbQDdD3HesyNjI-noRg538_k24em_mvs",
                "R1a7l-Y0Y9TEPlLUXt2CYR3-k6A1UH58Bc2PW-VzAb0",
                "RIq5xcL5ENHVyQC1cZhH2qZfcDuzbC_i7vLExLo6aAk",
                "ToI1xCjTx-FxBaOFhZTAn6XINI-wHTKGXwo-sjnRjTs",
                "Z4XVJXElC9PTkkw8Fsr0X9zfsLgMNJIqA2Dgt5ba0wI",
                "ZHmbwze6SFlEPhw36CsdLDOvjAs6d_lfUNVRr-CV5Zc",
                "e8MMPaJKUIMLUeXD9HNpAZfIIwVIA2MCX-2PzKTMb8g",
                "x4OQLpBIpmRjLBdF3OKEH4r88SfU-mZH2EaNzNbpZE8"
              ],
              "_sd_alg": "sha-256"
            },
            "disclosures": [
              [
                "hJt-z4zlXsECY4YoHmad_Q",
                "given_name",
                "Demo"
              ],
              [
                "MPC9vYZlmuIDxIUNwSi5og",
                "family_name",
                "One"
              ],
              [
                "9j1DA15inhbJoVWRk7EAjA",
                "email",
                "demo1@example.com"
              ],
              [
                "kk327eqBJfYid2FTs9Hp3w",
                "birthdate",
                "1988-04-12"
              ],
              [
                "dXJcMcAKu4O1CoODRgd8Dg",
                "age_over_18",
                true
              ],
              [
                "lyPlDgNQpUYbZBZAbVW9yA",
                "department",
                "Sales"
              ],
              [
                "dwGpZfzhkdPjohpln9UISw",
                "manager"
              ],
              [
                "QbZ0dYQD-MJbefTEkW3n2Q",
                "first aider"
              ],
              [
                "CzqWp4qKvxNxCJwNIi7KlA",
                "roles",
                [
                  {
                    "...": "0LEPI9puJ51LJXP6wozLkDWtt76oiggRbfY6IhSJQI4"
                  },
                  {
                    "...": "gX_cW_6IzNpSNXS3kRXmA3ckZ_Q_KGYzuiS0mDoX2dE"
                  }
                ]
              ]
            ]
          }
      - id: check_signature
        name: Check the issuer's signature
        description: >-
          The holder splits the string at the tildes, and must reject it if it ends in a key
          binding JWT. It checks that the signature algorithm is acceptable and not `none`, that
          the signature is valid under a key that belongs to the issuer, and that it accepts that
          issuer and the hash algorithm.
        from: Holder
        to: Holder
        type: internal
        references:
          - {spec: rfc9901, section: "7.2", title: Processing by the Holder}
          - {spec: rfc9901, section: "7.1", title: Verification of the SD-JWT}
      - id: check_disclosures
        name: Check the disclosures and claims
        description: >-
          The holder hashes each disclosure, puts its claim where the digest is, and repeats inside
          the revealed values. It rejects the SD-JWT if a disclosure matches no digest, has the
          wrong shape, uses a reserved name or clashes with an existing claim, or if a digest
          occurs twice. It then checks validity claims such as `exp`, and that the contents are
          acceptable.
        from: Holder
        to: Holder
        type: internal
        security:
          - >-
            A digest with no disclosure looks just like a decoy, so these checks cannot show that
            disclosures were cut off on the way. Check that the claims you expect are there.
        references:
          - {spec: rfc9901, section: "7.1", title: Verification of the SD-JWT}
          - {spec: rfc9901, section: "7.2", title: Processing by the Holder}
      - id: store_sd_jwt
        name: Store the SD-JWT
        description: >-
          The holder keeps the JWT, the disclosures and its private key. It should store them only
          encrypted, with hardware protection for the key where possible, and delete the SD-JWT
          when it expires.
        from: Holder
        to: Holder
        type: internal
        references:
          - {spec: rfc9901, section: "10.2", title: Storage of User Data}
