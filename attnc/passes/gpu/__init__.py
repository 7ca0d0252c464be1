"""From tile-level kernels to a schedule, and from there to GPU code."""
