"""The demo receiver: an app that checks events and ends sessions. Each run has its own."""
