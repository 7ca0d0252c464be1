"""The passes that lower the host code, which allocates buffers and starts kernels."""
