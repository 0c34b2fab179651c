"""What every view of the REST API shares, and the probes that machines send."""
