"""Tiling, and the step from tensors to buffers."""
