"""JWTs, JWS, JWE and SD-JWTs."""
