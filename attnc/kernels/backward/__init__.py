"""The kernels of attention's gradients."""
