"""Makes graph-level IR, from MLIR files and from the arguments of a call. Private."""
