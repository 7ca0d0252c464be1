"""The kernels of matmuls, with the elementwise work after them."""
