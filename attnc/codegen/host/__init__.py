"""The code that receives a call, lays out its buffers and starts its kernels."""
