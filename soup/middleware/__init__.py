"""What a request passes before its view: limits on rate and size, and outages."""
