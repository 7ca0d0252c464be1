"""The passes from graph-level ops to tile-level kernels, and from tensors to buffers."""
