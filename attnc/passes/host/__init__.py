"""The code that allocates buffers and starts kernels, on every target."""
