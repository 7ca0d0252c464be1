"""FlexAttention's interface: its function, and the meaning of its BlockMask."""
