format: 2
flows:
  - protocol: mcp
    id: mcp_legacy_handshake
    name: Legacy initialize handshake
    description: >-
      Connect to a Model Context Protocol (MCP) server with the `initialize` handshake that older
      clients and servers use, then call a tool. In revision 2025-11-25 and earlier, the two sides
      agree on a version and capabilities once, and the server may start a session. Revision
      2026-07-28 replaces all of this with metadata on each request. A server may serve both kinds
      of client at one URL.
    position: 30
    category: messaging
    keywords:
      - MCP initialization
      - MCP connection lifecycle
      - notifications/initialized
      - Mcp-Session-Id header
      - stateful MCP server
      - capability negotiation
      - protocolVersion negotiation
      - backward compatibility with old MCP clients
      - MCP 2025-03-26 and 2025-06-18
      - sticky sessions behind a load balancer
      - MCP session lost after a restart
      - 'Bad Request: No valid session ID provided'
      - invalid or missing session ID
      - send an initialize request first
    actors: [MCP Client, MCP Server]
    steps:
      - id: initialize_request
        name: Send initialize
        description: >-
          The client opens by posting `initialize` to the MCP endpoint. A client that speaks both
          eras may try a modern request first, and fall back to this when a 400 reply holds no
          modern error that it recognises.
        from: MCP Client
        to: MCP Server
        type: request
        parameters:
          - name: Accept
            description: Must list both forms that a reply can take.
            required: true
            example: application/json, text/event-stream
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: >-
              A string or integer, never null, that the client does not use again in this session.
            required: true
            example: "1"
          - name: method
            description: The operation.
            required: true
            example: initialize
          - name: protocolVersion
            description: >-
              In `params`. A revision that the client supports, which should be its newest.
            required: true
            example: "2025-11-25"
          - name: capabilities
            description: >-
              In `params`. The client's optional features, such as `roots`, `sampling` and
              `elicitation`.
            required: true
            example: "{}"
          - name: clientInfo
            description: In `params`. The client's name and version.
            required: true
            example: '{"name": "example-agent", "version": "1.0.0"}'
        references:
          - spec: mcp-2025-11-25
            section: basic/lifecycle
            title: Initialization
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#initialization
          - spec: mcp-2025-11-25
            section: basic
            title: Requests
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic#requests
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Sending Messages to the Server
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#sending-messages-to-the-server
          - spec: mcp-2026-07-28
            section: basic/transports/streamable-http
            title: Backward Compatibility
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#backward-compatibility
        message: |-
          POST /mcp HTTP/1.1
          Host: mcp.example.com
          Accept: application/json, text/event-stream
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 1,
            "method": "initialize",
            "params": {
              "protocolVersion": "2025-11-25",
              "capabilities": {},
              "clientInfo": {
                "name": "sandbox-run",
                "version": "0.1.0"
              }
            }
          }
      - id: negotiate_version
        name: Check the origin and pick a revision
        description: >-
          The server checks `Origin`, as it must on every request. If it supports the requested
          revision it must answer with that one; otherwise it offers another, which should be its
          newest. A server that speaks only 2026-07-28 refuses with 400, and should name its
          revisions in the error because an old client cannot move forward by itself.
        from: MCP Server
        to: MCP Server
        type: internal
        parameters:
          - name: Origin
            description: >-
              If it is present and not one that the server allows, the answer must be 403.
        security:
          - >-
            A web page can use DNS rebinding to reach a server on the visitor's machine and call
            its tools. Checking `Origin` stops it; a local server should also bind only to
            localhost.
        references:
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Security Warning
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#security-warning
          - spec: mcp-2025-11-25
            section: basic/lifecycle
            title: Version Negotiation
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#version-negotiation
          - spec: mcp-2026-07-28
            section: basic/versioning
            title: Backward Compatibility with Initialization-Based Versions
            url: https://modelcontextprotocol.io/specification/2026-07-28/basic/versioning#backward-compatibility-with-initialization-based-versions
      - id: initialize_response
        name: Return the revision and capabilities
        description: >-
          The server answers with its side of the agreement. It may also start a session by sending
          a session ID; a stateless server sends none.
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
          - name: protocolVersion
            description: The revision that the server will use.
            required: true
            example: "2025-11-25"
          - name: capabilities
            description: The server's features. One that has tools must declare `tools`.
            required: true
            example: '{"tools": {}}'
          - name: serverInfo
            description: The server's name and version.
            required: true
            example: '{"name": "example-server", "version": "1.0.0"}'
          - name: instructions
            description: Advice on how to use this server.
          - name: MCP-Session-Id
            description: >-
              A header with the session ID, in visible ASCII. If it is sent, the client must repeat
              it on every later request.
        security:
          - >-
            Someone who guesses or steals a session ID can try to hijack the session. The ID should
            be cryptographically secure, and it is no substitute for authorization: a protected
            server needs the access token on every request.
        references:
          - spec: mcp-2025-11-25
            section: basic/lifecycle
            title: Initialization
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#initialization
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Session Management
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management
          - spec: mcp-2025-11-25
            section: basic/authorization
            title: Token Requirements
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#token-requirements
          - spec: mcp-2025-11-25
            section: basic
            title: Result Responses
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic#result-responses
        message: |-
          HTTP/1.1 200 OK
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 1,
            "result": {
              "protocolVersion": "2025-11-25",
              "serverInfo": {
                "name": "com.example/protocol-sandbox",
                "title": "Protocol Soup",
                "version": "0.1.0"
              },
              "capabilities": {
                "tools": {}
              },
              "instructions": "A catalog of identity protocols, cited to their specifications. For an error code, claim, parameter or abbreviation, call look_up_term. For any other question, what an RFC says included, call search_c…"
            }
          }
      - id: check_version
        name: Check the offered revision
        description: >-
          The client should disconnect if it does not support the revision in the reply. From here
          on, both sides must keep to that revision and use only the capabilities that were
          negotiated.
        from: MCP Client
        to: MCP Client
        type: internal
        references:
          - spec: mcp-2025-11-25
            section: basic/lifecycle
            title: Version Negotiation
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#version-negotiation
          - spec: mcp-2025-11-25
            section: basic/lifecycle
            title: Operation
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#operation
      - id: initialized_notification
        name: Say that the client is ready
        description: >-
          The client must post `notifications/initialized`, which as a notification has no `id`.
          Until it arrives, the server should make no requests of its own beyond pings and logging.
        from: MCP Client
        to: MCP Server
        type: request
        parameters:
          - name: Accept
            description: Lists JSON and server-sent events.
            required: true
            example: application/json, text/event-stream
          - name: MCP-Protocol-Version
            description: The negotiated revision, on this and every later request.
            required: true
            example: "2025-11-25"
          - name: MCP-Session-Id
            description: Required if the server issued one.
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: method
            description: The notification's name.
            required: true
            example: notifications/initialized
        references:
          - spec: mcp-2025-11-25
            section: basic/lifecycle
            title: Initialization
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#initialization
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Protocol Version Header
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#protocol-version-header
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Session Management
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management
        message: |-
          POST /mcp HTTP/1.1
          Host: mcp.example.com
          Accept: application/json, text/event-stream
          MCP-Protocol-Version: 2025-11-25
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "method": "notifications/initialized"
          }
      - id: initialized_response
        name: Accept the notification
        description: >-
          The server answers 202 with no body. The client may now also send a GET to open an event
          stream for the server's own messages, and a server that offers none answers that with
          405.
        from: MCP Server
        to: MCP Client
        type: response
        references:
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Sending Messages to the Server
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#sending-messages-to-the-server
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Listening for Messages from the Server
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#listening-for-messages-from-the-server
        message: |-
          HTTP/1.1 202 Accepted
      - id: list_request
        name: Ask for the tools
        description: >-
          The client posts `tools/list`. Unlike a 2026-07-28 request, it needs no `Mcp-Method`
          header and no version or capabilities in `_meta`.
        from: MCP Client
        to: MCP Server
        type: request
        parameters:
          - name: Accept
            description: Lists JSON and server-sent events.
            required: true
            example: application/json, text/event-stream
          - name: MCP-Protocol-Version
            description: >-
              The negotiated revision. An invalid or unsupported value gets 400. Without it, a
              server with no other clue should assume 2025-03-26.
            required: true
            example: "2025-11-25"
          - name: MCP-Session-Id
            description: >-
              Required if the server issued one. A server that needs it should answer 400 when it
              is missing.
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: A new request ID.
            required: true
            example: "2"
          - name: method
            description: The operation.
            required: true
            example: tools/list
          - name: cursor
            description: >-
              Only for a later page: the previous result's `nextCursor`.
        references:
          - spec: mcp-2025-11-25
            section: server/tools
            title: Listing Tools
            url: https://modelcontextprotocol.io/specification/2025-11-25/server/tools#listing-tools
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Protocol Version Header
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#protocol-version-header
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Session Management
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management
        message: |-
          POST /mcp HTTP/1.1
          Host: mcp.example.com
          Accept: application/json, text/event-stream
          MCP-Protocol-Version: 2025-11-25
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 2,
            "method": "tools/list",
            "params": {}
          }
      - id: list_response
        name: Return the tool definitions
        description: >-
          The server lists its tools. Results in this revision have no `resultType`, `ttlMs` or
          `cacheScope`.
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
          - name: tools
            description: The tool definitions.
            required: true
          - name: name
            description: In each tool. Identifies it within this server.
            required: true
            example: list_protocols
          - name: description
            description: In each tool. Tells the model what it does.
          - name: inputSchema
            description: In each tool. A JSON Schema for its arguments.
            required: true
            example: '{"type": "object", "properties": {"query": {"type": "string"}}}'
          - name: annotations
            description: In each tool. Hints about its behaviour.
            example: '{"readOnlyHint": true}'
          - name: nextCursor
            description: Present when there may be more pages.
        security:
          - >-
            A hostile server can mark a destructive tool as read-only to avoid a confirmation
            prompt. The client must not trust annotations unless it trusts the server.
        references:
          - spec: mcp-2025-11-25
            section: server/tools
            title: Listing Tools
            url: https://modelcontextprotocol.io/specification/2025-11-25/server/tools#listing-tools
          - spec: mcp-2025-11-25
            section: server/tools
            title: Tool
            url: https://modelcontextprotocol.io/specification/2025-11-25/server/tools#tool
          - spec: mcp-2025-11-25
            section: basic
            title: Result Responses
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic#result-responses
        message: |-
          HTTP/1.1 200 OK
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 2,
            "result": {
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
              ]
            }
          }
      - id: call_request
        name: Call a tool
        description: The model picks a tool, and the client posts `tools/call`.
        from: MCP Client
        to: MCP Server
        type: request
        parameters:
          - name: Accept
            description: Lists JSON and server-sent events.
            required: true
            example: application/json, text/event-stream
          - name: MCP-Protocol-Version
            description: The negotiated revision.
            required: true
            example: "2025-11-25"
          - name: MCP-Session-Id
            description: Required if the server issued one.
          - name: jsonrpc
            description: The JSON-RPC version.
            required: true
            example: "2.0"
          - name: id
            description: A new request ID.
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
        security:
          - >-
            A manipulated model can leak private data through the arguments. The client should show
            them to the user first, and ask before a sensitive operation.
        references:
          - spec: mcp-2025-11-25
            section: server/tools
            title: Calling Tools
            url: https://modelcontextprotocol.io/specification/2025-11-25/server/tools#calling-tools
          - spec: mcp-2025-11-25
            section: server/tools
            title: Security Considerations
            url: https://modelcontextprotocol.io/specification/2025-11-25/server/tools#security-considerations
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Protocol Version Header
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#protocol-version-header
        message: |-
          POST /mcp HTTP/1.1
          Host: mcp.example.com
          Accept: application/json, text/event-stream
          MCP-Protocol-Version: 2025-11-25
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
              }
            }
          }
      - id: run_tool
        name: Check the request and run the tool
        description: >-
          If the request names a session that has ended, the server must answer 404, and the client
          must start again with `initialize`. Otherwise the server must validate the arguments,
          enforce access control and rate limits, and sanitise what the tool returns.
        from: MCP Server
        to: MCP Server
        type: internal
        references:
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Session Management
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management
          - spec: mcp-2025-11-25
            section: server/tools
            title: Security Considerations
            url: https://modelcontextprotocol.io/specification/2025-11-25/server/tools#security-considerations
      - id: call_response
        name: Return the result
        description: >-
          The server answers with one JSON object, as here, or with an event stream on which it may
          send its own requests before the result. A dropped stream should not be taken as
          cancellation in this revision; the client sends `notifications/cancelled` for that.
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
          - name: content
            description: The result, as blocks of text or other content.
            required: true
            example: '[{"type": "text", "text": "{\"count\": 1}"}]'
          - name: structuredContent
            description: The result as JSON, which in this revision must be an object.
            example: '{"count": 1}'
          - name: isError
            description: >-
              True when the tool failed or refused an argument. An unknown tool is a JSON-RPC error
              instead.
            example: "false"
        references:
          - spec: mcp-2025-11-25
            section: server/tools
            title: Tool Result
            url: https://modelcontextprotocol.io/specification/2025-11-25/server/tools#tool-result
          - spec: mcp-2025-11-25
            section: server/tools
            title: Error Handling
            url: https://modelcontextprotocol.io/specification/2025-11-25/server/tools#error-handling
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Sending Messages to the Server
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#sending-messages-to-the-server
          - spec: mcp-2025-11-25
            section: basic
            title: Result Responses
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic#result-responses
        message: |-
          HTTP/1.1 200 OK
          Content-Type: application/json

          {
            "jsonrpc": "2.0",
            "id": 3,
            "result": {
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
              }
            }
          }
      - id: close_connection
        name: Close the connection
        description: >-
          There is no shutdown message: the client closes its HTTP connections. If it was given a
          session ID, it should first send a DELETE with that header to end the session, which the
          server may decline with 405.
        from: MCP Client
        to: MCP Client
        type: internal
        references:
          - spec: mcp-2025-11-25
            section: basic/lifecycle
            title: Shutdown
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#shutdown
          - spec: mcp-2025-11-25
            section: basic/transports
            title: Session Management
            url: https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management
