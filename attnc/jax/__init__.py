"""attnc in JAX. `attnc.attention` loads this by itself when it is given JAX arrays."""

from attnc.jax.nn import dot_product_attention

__all__ = ["dot_product_attention"]
