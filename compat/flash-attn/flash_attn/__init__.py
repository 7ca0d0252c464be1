"""FlashAttention-2's package, with attnc's functions."""

from flash_attn.flash_attn_interface import *

__version__ = "2.8.4"  # The release whose interface this is.
