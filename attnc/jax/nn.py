"""`jax.nn.dot_product_attention`, on attnc's kernels."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from attnc.api.attention import attention


def dot_product_attention(
    query: Any,
    key: Any,
    value: Any,
    bias: Any = None,
    mask: Any = None,
    *,
    scale: float | None = None,
    is_causal: bool = False,
    query_seq_lengths: Any = None,
    key_value_seq_lengths: Any = None,
    local_window_size: int | tuple[int, int] | None = None,
    implementation: str | None = None,
    return_residual: bool = False,
) -> Any:
    """JAX's function of this name, on [batch, length, heads, dim] or [length, heads, dim].

    `implementation` changes nothing. A row with no visible key gives zeros, and a residual of -inf.
    """
    if implementation not in (None, "xla", "cudnn"):
        raise ValueError(f"implementation must be None, 'xla' or 'cudnn', got {implementation!r}")
    factors = [jnp.asarray(x) for x in (query, key, value)]
    if any(x.ndim not in (3, 4) for x in factors):
        raise ValueError(f"query, key and value need 3 or 4 dims, got {[x.shape for x in factors]}")
    query, key, value = (x if x.ndim == 4 else x[None] for x in factors)
    out, lse = attention(
        query,
        key,
        value,
        mask=_one_mask(bias, mask),
        causal="top_left" if is_causal else False,
        scale=scale,
        layout="BSHD",
        mask_mod=_mask_mod(local_window_size, query_seq_lengths),
        kv_lens=None if key_value_seq_lengths is None else jnp.asarray(key_value_seq_lengths),
        return_lse=True,
    )
    out = out.reshape(*factors[0].shape[:-1], value.shape[-1])
    if not return_residual:
        return out
    residual = jax.lax.stop_gradient(lse).swapaxes(1, 2).astype(out.dtype)
    return out, residual.reshape(out.shape[:-1])


def _one_mask(bias: Any, mask: Any) -> Any:
    if mask is not None and (mask := jnp.asarray(mask)).dtype != bool:
        raise ValueError(f"mask must be bool, got {mask.dtype}; pass numbers to add as bias")
    if bias is None:
        return mask
    bias = jnp.asarray(bias)
    bias = bias if jnp.issubdtype(bias.dtype, jnp.floating) else bias.astype(jnp.float32)
    return bias if mask is None else jnp.where(mask, bias, -jnp.inf)


def _mask_mod(window: Any, query_lengths: Any) -> Any:
    """JAX's window lies along the diagonal from the top left, causal or not."""
    if window is None and query_lengths is None:
        return None
    lengths = None if query_lengths is None else jnp.asarray(query_lengths)
    sides = (window, window) if isinstance(window, int) else window and tuple(window)

    def visible(b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        is_near = window is None or (kv_idx >= q_idx - sides[0]) & (kv_idx <= q_idx + sides[1])
        return is_near if lengths is None else (q_idx < lengths[b]) & is_near

    return visible
