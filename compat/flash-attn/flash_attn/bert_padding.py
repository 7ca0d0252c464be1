"""flash-attn's helpers for padding, as attnc has them."""

from attnc.flash_attn.bert_padding import *
