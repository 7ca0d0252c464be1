"""Runs one block of a scheduled kernel on the host, for its waits and not for its numbers."""
