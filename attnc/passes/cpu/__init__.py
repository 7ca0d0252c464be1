"""From tile-level kernels to vector code on threads."""
