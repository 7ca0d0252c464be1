"""FlashAttention-3's module, with attnc's functions."""

from attnc.flash_attn.v3 import *
