"""Writes low-level code for one op at a time: for the CPU, for a GPU, and for the host."""
