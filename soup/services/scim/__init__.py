"""A SCIM service provider, with a directory for each token."""
