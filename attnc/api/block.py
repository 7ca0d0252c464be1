"""The public function of the fused attention block."""

from __future__ import annotations

from typing import Any

from attnc.api.attention import is_tensor
from attnc.calls import block, block_shapes, plain_values
from attnc.runtime.libraries import library_of


def fused_attention(
    x: Any,
    qkv_weight: Any,
    linear_weight: Any,
    pre_layer_norm: bool = False,
    pre_ln_scale: Any = None,
    pre_ln_bias: Any = None,
    ln_scale: Any = None,
    ln_bias: Any = None,
    pre_ln_epsilon: float = 1e-5,
    qkv_bias: Any = None,
    linear_bias: Any = None,
    cache_kv: Any = None,
    attn_mask: Any = None,
    dropout_rate: float = 0.5,
    attn_dropout_rate: float = 0.5,
    ln_epsilon: float = 1e-5,
    training: bool = True,
    mode: str = "upscale_in_train",
    group: Any = None,
    add_residual: bool = True,
    num_heads: int = -1,
    transpose_qkv_wb: bool = False,
    name: str | None = None,
    *,
    seed: int | None = None,
    target: str | None = None,
) -> Any:
    """A transformer's attention block, as Paddle's `fused_multi_head_attention` defines it.

        h = layer_norm(x) if pre_layer_norm else x
        q, k, v = h @ qkv_weight + qkv_bias
        y = attention(q, k, v, attn_mask, attn_dropout_rate) @ linear_weight
        y = x + dropout(y + linear_bias)
        out = y if pre_layer_norm else layer_norm(y)

    As in Paddle, both dropouts are on by default. Arrays and targets are as for `attention`, and on
    torch tensors the call takes part in autograd, autocast and `torch.compile`.

    Args:
        x: [batch, length, width], where the width is heads x head dim.
        qkv_weight, qkv_bias: [3, heads, head dim, width] and [3, heads, head dim]. With
            `transpose_qkv_wb`, [width, 3 x width] and [3 x width], and `num_heads` is needed.
        linear_weight, linear_bias: [heads x head dim, width] and [width].
        pre_ln_scale, pre_ln_bias, ln_scale, ln_bias: [width]. Only those of the norm that runs are
            read. An empty `ln_scale` skips the post-norm. These and the biases may be any float.
        cache_kv: [2, batch, heads, cached length, head dim]. The new keys and values go after it,
            and the call returns `(out, new cache)`. No causal mask is implied.
        attn_mask: Float (added), or bool or integer (nonzero keeps). It broadcasts to
            [batch, heads, length, cached length + length].
        mode: "upscale_in_train" divides what dropout keeps by 1 - rate. "downscale_in_infer"
            multiplies by 1 - rate when not `training`.
        group: A torch.distributed process group whose ranks split the heads, in order. Each passes
            its own part of the weights, `qkv_bias`, the cache and the mask, and gets all of `out`.
        name: Ignored.
        seed: With the positions, it alone decides what both dropouts drop. By default it is random.
    """
    if isinstance(group, int) and group >= -1:  # Paddle's ring_id, where -1 is none.
        if group != -1:
            raise TypeError(f"group must be a process group or None, not the ring id {group}")
        group = None
    norm: str | None = "pre" if plain_values.flag(pre_layer_norm, "pre_layer_norm") else "post"
    scale, bias = (pre_ln_scale, pre_ln_bias) if norm == "pre" else (ln_scale, ln_bias)
    if norm == "post" and 0 in getattr(scale, "shape", ()):
        norm = scale = bias = None
    asked = block_shapes.options(
        norm,
        pre_ln_epsilon if norm == "pre" else ln_epsilon,
        add_residual,
        transpose_qkv_wb,
        num_heads,
        (dropout_rate, attn_dropout_rate),
        training,
        mode,
    )
    optional = {
        "norm_scale": scale,
        "norm_bias": bias,
        "qkv_bias": qkv_bias,
        "linear_bias": linear_bias,
        "cache": cache_kv,
        "mask": attn_mask,
    }
    inputs = {"x": x, "qkv_weight": qkv_weight, "linear_weight": linear_weight}
    inputs.update({role: array for role, array in optional.items() if array is not None})
    if is_tensor(x) or group is not None:
        import attnc.torch.block as torch_block  # torch.compile can trace the statement.

        found = torch_block.run(asked, inputs, seed, target, group)
    else:
        seed = library_of(x, "x").random_seed() if seed is None else seed
        found = block.Block(asked, inputs, seed, target).forward(block.outputs(list(inputs)))
    return found["out"] if cache_kv is None else (found["out"], found["new_cache"])
