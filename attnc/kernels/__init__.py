"""Writes the tile-level kernels of graph-level ops. The passes of `passes/tile` call these."""
