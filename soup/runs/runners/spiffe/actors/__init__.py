"""The workloads, and the agent that serves them the Workload API."""
