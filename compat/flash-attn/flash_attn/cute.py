"""FlashAttention-4's module, with attnc's functions."""

from attnc.flash_attn.v4 import *
