format: 2
flows:
  - protocol: mcp
    id: mcp_tool_call
    name: Tool call
    description: >-
      Let an AI agent list the tools on a Model Context Protocol (MCP) server and call one over
      HTTP. This is revision 2026-07-28 on the Streamable HTTP transport, which has no handshake
      and no session: every JSON-RPC request is its own POST and states its protocol version and
      the client's capabilities. Revisions up to 2025-11-25 open with `initialize` instead, as the
      legacy handshake flow shows.
    position: 10
    category: messaging
    keywords:
      - tools/call
      - tools/list
      - LLM function calling
      - AI tool use
      - invoke or execute a remote tool
      - let a chatbot or assistant run actions
      - expose an API to a language model
      - stateless MCP
      - Streamable HTTP
      - call an MCP server with curl
      - inputSchema and structuredContent
      - tool result with isError
      - MCP-Protocol-Version header
      - -32020 header mismatch
      - -32022 unsupported protocol version
      - 406 client must accept text/event-stream
    actors: [MCP Client, MCP Server]
    steps:
      - id: discover_request
        name: Ask what the server supports
        description: >-
          The client posts `server/discover` to the MCP endpoint. Every server must implement this
          method, but a client may skip it and start with any other request.
        from: MCP Client
        to: MCP Server
        type: request
        parameters:
          - name: Accept
            description: Must list both forms that a reply can take.
            required: true
            example: application/json, text/event-stream
          - name: MCP-Protocol-Version
            description: A header that repeats the revision in `_meta`.
            required: true
            example: "2026-07-28"
          - name: Mcp-Method
            description: >-
              A header that repeats `method`, so that a gateway can route without reading the body.
            required: true
            example: server/discover
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: >-
              A string or integer, never null, that no other unanswered request from this client
              has.
            required: true
            example: "1"
          - name: method
            description: The operation.
            required: true
            example: server/discover
          - name: io.modelcontextprotocol/protocolVersion
            description: In `params._meta`. The revision that this request uses.
            required: true
            example: "2026-07-28"
          - name: io.modelcontextprotocol/clientCapabilities
            description: >-
              In `params._meta`. The optional features that the client offers for this request. An
              empty object means none.
            required: true
            example: "{}"
          - name: io.modelcontextprotocol/clientInfo
            description: >-
              In `params._meta`. The client's name and version, which it should send each time.
            example: '{"name": "example-agent", "version": "1.0.0"}'
        references:
          - spec: mcp-2026-07-28
            section: server/discover
            title: Request
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/discover#request
          - spec: mcp-2026-07-28
            section: basic
            title: Requests
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#requests
          - spec: mcp-2026-07-28
            section: basic
            title: _meta
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#meta
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Sending Messages
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#sending-messages
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Request Metadata
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#request-metadata
        message: |-
          POST /mcp HTTP/1.1
          Host: mcp.example.com
          Accept: application/json, text/event-stream
          MCP-Protocol-Version: 2026-07-28
          Mcp-Method: server/discover
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 1,
            "method": "server/discover",
            "params": {
              "_meta": {
                "io.modelcontextprotocol/protocolVersion": "2026-07-28",
                "io.modelcontextprotocol/clientCapabilities": {},
                "io.modelcontextprotocol/clientInfo": {
                  "name": "sandbox-run",
                  "version": "0.1.0"
                }
              }
            }
          }
      - id: discover_response
        name: Return versions and capabilities
        description: >-
          The server describes itself. If it does not support the requested revision, it answers
          400 with error `-32022` instead, and lists the ones it does support in `data.supported`.
        from: MCP Server
        to: MCP Client
        type: response
        parameters:
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: The request's ID.
            required: true
            example: "1"
          - name: resultType
            description: Marks this as a final result.
            required: true
            example: complete
          - name: supportedVersions
            description: The revisions that the server accepts.
            required: true
            example: '["2026-07-28", "2025-11-25"]'
          - name: capabilities
            description: The server's features. One that has tools must declare `tools`.
            required: true
            example: '{"tools": {}}'
          - name: instructions
            description: Advice for the model on how to use this server.
          - name: ttlMs
            description: For how many milliseconds the client may treat the result as fresh.
            required: true
            example: "300000"
          - name: cacheScope
            description: >-
              Who may reuse the result: anyone (`public`), or only the same authorization context
              (`private`).
            required: true
            example: public
          - name: io.modelcontextprotocol/serverInfo
            description: >-
              In `result._meta`. The server's name and version, which it should put in every
              result.
            example: '{"name": "example-server", "version": "1.0.0"}'
        references:
          - spec: mcp-2026-07-28
            section: server/discover
            title: Response
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/discover#response
          - spec: mcp-2026-07-28
            section: schema
            title: DiscoverResult
            url: https://modelcontextprotocol.io/specification/2026-07-28/schema#discoverresult
          - spec: mcp-2026-07-28
            section: basic/versioning
            title: Protocol Version Negotiation
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/versioning#protocol-version-negotiation
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Protocol Version Header
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#protocol-version-header
          - spec: mcp-2026-07-28
            section: server/utilities/caching
            title: Cacheable Results
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/caching#cacheable-results
          - spec: mcp-2026-07-28
            section: basic
            title: Result Responses
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#result-responses
        message: |-
          HTTP/1.1 200 OK
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 1,
            "result": {
              "resultType": "complete",
              "supportedVersions": [
                "2026-07-28",
                "2025-11-25",
                "2025-06-18"
              ],
              "capabilities": {
                "tools": {}
              },
              "instructions": "A catalog of identity protocols, cited to their specifications. For an error code, claim, parameter or abbreviation, call look_up_term. For any other question, what an RFC says included, call search_c…",
              "ttlMs": 300000,
              "cacheScope": "public",
              "_meta": {
                "io.modelcontextprotocol/serverInfo": {
                  "name": "com.example/protocol-sandbox",
                  "title": "Protocol Soup",
                  "version": "0.1.0"
                }
              }
            }
          }
      - id: choose_version
        name: Choose a revision
        description: >-
          The client picks a revision that both sides support and confirms that the server offers
          tools. Nothing has been agreed on the server's side, so the client states its choice
          again in every request.
        from: MCP Client
        to: MCP Client
        type: internal
        security:
          - >-
            Any server can give itself a trusted product's name. Nothing verifies `serverInfo` or
            `clientInfo`, so neither side should base a security decision on them.
        references:
          - spec: mcp-2026-07-28
            section: server/discover
            title: DiscoverResult
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/discover#discoverresult
          - spec: mcp-2026-07-28
            section: basic
            title: Statelessness
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#statelessness
          - spec: mcp-2026-07-28
            section: basic
            title: _meta
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#meta
      - id: list_request
        name: Ask for the tools
        description: >-
          The client posts `tools/list`, with the same kinds of header and `_meta` as before.
        from: MCP Client
        to: MCP Server
        type: request
        parameters:
          - name: Accept
            description: Lists JSON and server-sent events.
            required: true
            example: application/json, text/event-stream
          - name: MCP-Protocol-Version
            description: The chosen revision.
            required: true
            example: "2026-07-28"
          - name: Mcp-Method
            description: Repeats `method`.
            required: true
            example: tools/list
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: Pairs the response with this request.
            required: true
            example: "2"
          - name: method
            description: The operation.
            required: true
            example: tools/list
          - name: io.modelcontextprotocol/protocolVersion
            description: In `params._meta`. The chosen revision.
            required: true
            example: "2026-07-28"
          - name: io.modelcontextprotocol/clientCapabilities
            description: >-
              In `params._meta`. Sent again, since the server may not rely on earlier requests.
            required: true
            example: "{}"
          - name: cursor
            description: >-
              Only for a later page: the previous result's `nextCursor`, unchanged.
        references:
          - spec: mcp-2026-07-28
            section: server/tools
            title: Listing Tools
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#listing-tools
          - spec: mcp-2026-07-28
            section: basic
            title: _meta
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#meta
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Standard Request Headers
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#standard-request-headers
          - spec: mcp-2026-07-28
            section: server/utilities/pagination
            title: Request Format
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/pagination#request-format
        message: |-
          POST /mcp HTTP/1.1
          Host: mcp.example.com
          Accept: application/json, text/event-stream
          MCP-Protocol-Version: 2026-07-28
          Mcp-Method: tools/list
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 2,
            "method": "tools/list",
            "params": {
              "_meta": {
                "io.modelcontextprotocol/protocolVersion": "2026-07-28",
                "io.modelcontextprotocol/clientCapabilities": {},
                "io.modelcontextprotocol/clientInfo": {
                  "name": "sandbox-run",
                  "version": "0.1.0"
                }
              }
            }
          }
      - id: list_response
        name: Return the tool definitions
        description: >-
          The server lists the tools open to this caller, and should keep their order stable. The
          list may depend on the request's credentials, but not on the connection that carried it.
        from: MCP Server
        to: MCP Client
        type: response
        parameters:
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: The request's ID.
            required: true
            example: "2"
          - name: resultType
            description: Marks this as a final result.
            required: true
            example: complete
          - name: tools
            description: The tool definitions. It may be empty.
            required: true
          - name: name
            description: In each tool. Identifies it within this server.
            required: true
            example: list_protocols
          - name: description
            description: In each tool. Tells the model what it does.
          - name: inputSchema
            description: >-
              In each tool. A JSON Schema for its arguments, in the 2020-12 dialect unless
              `$schema` names another.
            required: true
            example: '{"type": "object", "properties": {"query": {"type": "string"}}}'
          - name: outputSchema
            description: In each tool. A JSON Schema that its structured results must fit.
          - name: annotations
            description: In each tool. Hints about its behaviour.
            example: '{"readOnlyHint": true}'
          - name: nextCursor
            description: >-
              Present when there may be more pages. An empty string is a cursor too, not the end.
          - name: ttlMs
            description: For how many milliseconds this page stays fresh.
            required: true
            example: "300000"
          - name: cacheScope
            description: >-
              Either `public` or `private`. A list that differs between users calls for `private`.
            required: true
            example: public
        security:
          - >-
            A shared cache may hand a `public` result to any user, even one that came from an
            authenticated request. Mark per-user lists `private`, and check access on every call
            regardless.
        references:
          - spec: mcp-2026-07-28
            section: server/tools
            title: Listing Tools
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#listing-tools
          - spec: mcp-2026-07-28
            section: server/tools
            title: Capabilities
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#capabilities
          - spec: mcp-2026-07-28
            section: server/tools
            title: Tool
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool
          - spec: mcp-2026-07-28
            section: server/utilities/caching
            title: Security Considerations
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/caching#security-considerations
          - spec: mcp-2026-07-28
            section: server/utilities/pagination
            title: Implementation Guidelines
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/pagination#implementation-guidelines
          - spec: mcp-2026-07-28
            section: basic
            title: Result Responses
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#result-responses
        message: |-
          HTTP/1.1 200 OK
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 2,
            "result": {
              "resultType": "complete",
              "tools": [
                {
                  "name": "list_protocols",
                  "title": "List protocols",
                  "description": "List the identity protocols in the catalog, such as OAuth 2.0, OpenID Connect and SAML.",
                  "inputSchema": {
                    "type": "object",
                    "properties": {
                      "query": {
                        "type": "string",
                        "maxLength": 500,
                        "description": "Keeps protocols whose id, name, description, tags or RFCs hold this."
                      }
                    },
                    "required": [],
                    "additionalProperties": false
                  },
                  "outputSchema": {
                    "type": "object",
                    "properties": {
                      "count": {
                        "type": "integer",
                        "minimum": 0
                      },
                      "protocols": {
                        "type": "array",
                        "items": {
                          "type": "object",
                          "properties": {
                            "id": {
                              "type": "string"
                            },
                            "name": {
                              "type": "string"
                            },
                            "description": {
                              "type": "string",
                              "description": "Markdown."
                            },
                            "tags": {
                              "type": "array",
                              "items": {
                                "type": "string"
                              }
                            },
                            "rfcs": {
                              "type": "array",
                              "items": {
                                "type": "string"
                              }
                            },
                            "url": {
                              "type": "string",
                              "description": "The address of the matching page."
                            }
                          },
                          "required": [
                            "id",
                            "name",
                            "description",
                            "tags",
                            "rfcs",
                            "url"
                          ]
                        }
                      }
                    },
                    "required": [
                      "count",
                      "protocols"
                    ]
                  },
                  "annotations": {
                    "readOnlyHint": true
                  }
                },
                "…"
              ],
              "ttlMs": 300000,
              "cacheScope": "public",
              "_meta": {
                "io.modelcontextprotocol/serverInfo": {
                  "name": "com.example/protocol-sandbox",
                  "title": "Protocol Soup",
                  "version": "0.1.0"
                }
              }
            }
          }
      - id: check_tools
        name: Check the definitions
        description: >-
          The client vets the list before the model sees it. Over HTTP it must drop any tool whose
          schema has an invalid `x-mcp-header` annotation. If it combines several servers' tools,
          it should keep their names apart, for example with a prefix.
        from: MCP Client
        to: MCP Client
        type: internal
        security:
          - >-
            A hostile server can label a destructive tool read-only, or hide instructions for the
            model in a description (tool poisoning). The client must treat annotations as untrusted
            unless it trusts the server. That does nothing about descriptions, which still reach
            the model, so sensitive calls need the user's approval.
          - >-
            A `$ref` in a schema can point a validator at an internal address (SSRF), and deep
            nesting can exhaust it. Fetching references over the network must be off by default,
            and validation should be bounded.
        references:
          - spec: mcp-2026-07-28
            section: server/tools
            title: Tool
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool
          - spec: mcp-2026-07-28
            section: server/tools
            title: x-mcp-header
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#x-mcp-header
          - spec: mcp-2026-07-28
            section: server/tools
            title: Tool Names
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-names
          - spec: mcp-2026-07-28
            section: basic
            title: $ref Resolution
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#ref-resolution
          - spec: mcp-2026-07-28
            section: basic
            title: Composition-Keyword Resource Use
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#composition-keyword-resource-use
      - id: approve_call
        name: Choose a tool and get approval
        description: >-
          The model picks a tool and writes its arguments. The application should show the user the
          inputs, ask before a sensitive operation, and always leave a person able to refuse.
        from: MCP Client
        to: MCP Client
        type: internal
        security:
          - >-
            A model that has read an attacker's text can be steered into sending private data as an
            argument. Showing the inputs before the call lets the user catch that.
        references:
          - spec: mcp-2026-07-28
            section: server/tools
            title: User Interaction Model
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#user-interaction-model
          - spec: mcp-2026-07-28
            section: server/tools
            title: Security Considerations
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#security-considerations
      - id: call_request
        name: Call the tool
        description: >-
          The client posts `tools/call` and copies the tool's name into a header. If the name or a
          mirrored argument is not safe as a plain ASCII header value, it is sent as
          `=?base64?...?=` around the Base64 of its UTF-8 bytes. So is a value that already has that
          form.
        from: MCP Client
        to: MCP Server
        type: request
        parameters:
          - name: Accept
            description: Lists JSON and server-sent events.
            required: true
            example: application/json, text/event-stream
          - name: MCP-Protocol-Version
            description: The chosen revision.
            required: true
            example: "2026-07-28"
          - name: Mcp-Method
            description: Repeats `method`.
            required: true
            example: tools/call
          - name: Mcp-Name
            description: Repeats `params.name`.
            required: true
            example: list_protocols
          - name: Mcp-Param-{Name}
            description: >-
              One header for each argument that the schema marks with `x-mcp-header`. Required when
              that argument is present and not null.
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: Pairs the response with this request.
            required: true
            example: "3"
          - name: method
            description: The operation.
            required: true
            example: tools/call
          - name: name
            description: In `params`. The tool to run.
            required: true
            example: list_protocols
          - name: arguments
            description: In `params`. An object that fits the tool's `inputSchema`.
            example: '{"query": "oauth"}'
          - name: io.modelcontextprotocol/protocolVersion
            description: In `params._meta`. The chosen revision.
            required: true
            example: "2026-07-28"
          - name: io.modelcontextprotocol/clientCapabilities
            description: >-
              In `params._meta`. The server must not rely on a capability that is missing here.
            required: true
            example: "{}"
        security:
          - >-
            Proxies can read and log headers, so a server should not mark passwords, tokens or
            personal data with `x-mcp-header`.
        references:
          - spec: mcp-2026-07-28
            section: server/tools
            title: Calling Tools
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#calling-tools
          - spec: mcp-2026-07-28
            section: basic
            title: _meta
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#meta
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Standard Request Headers
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#standard-request-headers
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Custom Headers from Tool Parameters
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#custom-headers-from-tool-parameters
          - spec: mcp-2026-07-28
            section: server/tools
            title: x-mcp-header
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#x-mcp-header
        message: |-
          POST /mcp HTTP/1.1
          Host: mcp.example.com
          Accept: application/json, text/event-stream
          MCP-Protocol-Version: 2026-07-28
          Mcp-Method: tools/call
          Mcp-Name: search_catalog
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 3,
            "method": "tools/call",
            "params": {
              "name": "search_catalog",
              "arguments": {
                "query": "stolen refresh token",
                "limit": 2
              },
              "_meta": {
                "io.modelcontextprotocol/protocolVersion": "2026-07-28",
                "io.modelcontextprotocol/clientCapabilities": {},
                "io.modelcontextprotocol/clientInfo": {
                  "name": "sandbox-run",
                  "version": "0.1.0"
                }
              }
            }
          }
      - id: check_request
        name: Check the origin and headers
        description: >-
          As on every request, the server checks `Origin` and compares the mirrored headers with
          the body. A required header that is missing, malformed or different gets 400 with error
          `-32020`. A missing required `_meta` field gets 400 with `-32602`.
        from: MCP Server
        to: MCP Server
        type: internal
        parameters:
          - name: Origin
            description: >-
              If it is present and not one that the server allows, the answer must be 403.
          - name: MCP-Protocol-Version
            description: Must equal the revision in `_meta`.
            example: "2026-07-28"
          - name: Mcp-Method
            description: Must equal `method`, including its case.
            example: tools/call
          - name: Mcp-Name
            description: Must equal `params.name`, after any Base64 decoding.
            example: list_protocols
        security:
          - >-
            With DNS rebinding, a web page can reach an MCP server on the visitor's own machine.
            The `Origin` check stops it, and a local server should also listen only on localhost.
          - >-
            A caller could name a harmless tool in the header that a gateway checks and a dangerous
            one in the body that the server runs. Refusing any mismatch closes that gap.
        references:
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Security & Endpoint
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Server Validation
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#server-validation
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Case Sensitivity
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#case-sensitivity
          - spec: mcp-2026-07-28
            section: basic
            title: _meta
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#meta
      - id: run_tool
        name: Validate the arguments and run
        description: >-
          The server must validate the arguments, enforce access control, limit the rate of calls
          and sanitise the output. An unknown tool is a JSON-RPC error (`-32602`). A bad argument
          value or a failure inside the tool is an ordinary result with `isError` set, so that the
          model can read it and try again.
        from: MCP Server
        to: MCP Server
        type: internal
        security:
          - >-
            Arguments come from a model and may carry an injection. With no sessions, state travels
            as a handle in the arguments, and a server that authenticates callers should check on
            each call that the handle is theirs to use.
        references:
          - spec: mcp-2026-07-28
            section: server/tools
            title: Security Considerations
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#security-considerations
          - spec: mcp-2026-07-28
            section: server/tools
            title: Error Handling
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#error-handling
          - spec: mcp-2026-07-28
            section: server/tools
            title: Stateful Tools
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#stateful-tools
      - id: call_response
        name: Return the result
        description: >-
          The server answers with one JSON object, as here, or with an event stream that can carry
          progress notifications before the result. The client must support both, and closing such
          a stream cancels the call.
        from: MCP Server
        to: MCP Client
        type: response
        parameters:
          - name: Content-Type
            description: Either `application/json` or `text/event-stream`.
            required: true
            example: application/json
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: The request's ID.
            required: true
            example: "3"
          - name: resultType
            description: >-
              Here `complete`. With `input_required`, the server wants more, and the client repeats
              the call under a new `id` with any `inputResponses` and `requestState`.
            required: true
            example: complete
          - name: content
            description: Blocks of text, image or audio, resource links, or embedded resources.
            required: true
            example: '[{"type": "text", "text": "{\"count\": 1}"}]'
          - name: structuredContent
            description: >-
              The result as any JSON value. It should also appear, serialised, in a text block.
            example: '{"count": 1}'
          - name: isError
            description: True when the tool itself failed.
            example: "false"
        references:
          - spec: mcp-2026-07-28
            section: server/tools
            title: Tool Result
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result
          - spec: mcp-2026-07-28
            section: server/tools
            title: Input Required Tool Results
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#input-required-tool-results
          - spec: mcp-2026-07-28
            section: schema
            title: CallToolResult
            url: https://modelcontextprotocol.io/specification/2026-07-28/schema#calltoolresult
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Sending Messages
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#sending-messages
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Cancellation
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#cancellation
          - spec: mcp-2026-07-28
            section: basic
            title: Result Responses
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#result-responses
        message: |-
          HTTP/1.1 200 OK
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 3,
            "result": {
              "resultType": "complete",
              "content": [
                {
                  "type": "text",
                  "text": "{\"count\":2,\"results\":[{\"kind\":\"flow\",\"title\":\"Refresh token with rotation\",\"snippet\":\"… The client trades the refresh token from an earlier grant at the token endpoint, which lets access tokens stay s…"
                }
              ],
              "structuredContent": {
                "count": 2,
                "results": [
                  {
                    "kind": "flow",
                    "title": "Refresh token with rotation",
                    "snippet": "… The client trades the refresh token from an earlier grant at the token endpoint, which lets access tokens stay short-lived. With rotation, shown here, each refresh token works once, so a stolen copy…",
                    "url": "https://mcp.example.com/protocols/oauth2/refresh_token/",
                    "protocolId": "oauth2",
                    "flowId": "refresh_token"
                  },
                  {
                    "kind": "term",
                    "title": "refresh token rotation",
                    "snippet": "The server replaces the refresh token each time it is used, so that a stolen copy gives itself away.",
                    "url": "https://mcp.example.com/terms/refresh_token_rotation/",
                    "protocolId": "oauth2",
                    "flowId": "refresh_token",
                    "step": "rotate_refresh_token"
                  }
                ]
              },
              "_meta": {
                "io.modelcontextprotocol/serverInfo": {
                  "name": "com.example/protocol-sandbox",
                  "title": "Protocol Soup",
                  "version": "0.1.0"
                }
              }
            }
          }
      - id: check_result
        name: Check the result
        description: >-
          The client matches the `id`, and must treat a `resultType` that it does not know as
          invalid, and a missing one as `complete`. It should validate `structuredContent` against
          any `outputSchema` before giving the result to the model, and should pass tool errors on
          too.
        from: MCP Client
        to: MCP Client
        type: internal
        security:
          - >-
            A result can contain text written by an attacker and aimed at the model (prompt
            injection). Schema validation does not remove it, so sensitive calls that follow still
            need the user's approval.
        references:
          - spec: mcp-2026-07-28
            section: basic
            title: ResultType
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic#resulttype
          - spec: mcp-2026-07-28
            section: server/tools
            title: Output Schema
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#output-schema
          - spec: mcp-2026-07-28
            section: server/tools
            title: Error Handling
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#error-handling
          - spec: mcp-2026-07-28
            section: server/tools
            title: Security Considerations
            url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools#security-considerations
