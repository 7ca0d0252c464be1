"""The passes from scheduled kernels to the code of one GPU thread."""
