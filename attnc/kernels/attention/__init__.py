"""The forward kernels of attention, and the parts that the backward kernels share."""
