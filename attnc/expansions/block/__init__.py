"""The steps of `attn.block` in plainer ops, for `expand-block`."""
