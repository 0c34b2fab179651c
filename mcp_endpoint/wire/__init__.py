"""JSON-RPC values, errors, revisions and content. It imports nothing else of the app."""
