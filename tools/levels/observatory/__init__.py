"""The observatory's architecture, shared by the levels that are set in it."""
