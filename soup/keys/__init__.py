"""The sandbox's signing keys, and nothing else."""
