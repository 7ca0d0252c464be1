"""Passes on tensors, before tiling."""
