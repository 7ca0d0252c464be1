"""FlashAttention-2's two passes as separate functions, with no autograd.

They are private there, but diffusers and libraries for ring attention import them. Those pass the
backward pass the out and lse of a whole sequence, with a block of its keys.
"""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor

from attnc.api.attention import add_dropout
from attnc.calls import variants
from attnc.calls.attention import checked_spec
from attnc.calls.description import Description
from attnc.flash_attn import arguments
from attnc.flash_attn.arguments import Options
from attnc.flash_attn.sequences import attend
from attnc.flash_attn.v2 import with_empty_rows_positive
from attnc.frontend.operands import SAVED
from attnc.torch import attention_ops
from attnc.torch.seeds import random_seed
from attnc.torch.tensors import traced

_WANTED = ("query", "key", "value")


def _flash_attn_forward(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    dropout_p: float,
    softmax_scale: float,
    causal: bool,
    window_size_left: int,
    window_size_right: int,
    softcap: float,
    alibi_slopes: Tensor | None,
    return_softmax: bool,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Gives out, the lse, an empty tensor, and the `rng_state` that the backward pass takes."""
    if return_softmax:
        arguments.refuse("it keeps no matrix of the weights", return_softmax=return_softmax)
    window = window_size_left, window_size_right
    options = arguments.options(softmax_scale, causal, window, softcap, True)
    seed = random_seed(q) if dropout_p else q.new_zeros((), dtype=torch.int64)
    options.update(alibi_slopes=alibi_slopes, dropout_p=dropout_p, seed=seed)
    with torch.no_grad():
        out, lse = attend(q, k, v, options)
    return out, with_empty_rows_positive(lse), out.new_empty(0), seed.repeat(2)


def _flash_attn_backward(
    dout: Tensor,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    out: Tensor,
    softmax_lse: Tensor,
    dq: Tensor | None,
    dk: Tensor | None,
    dv: Tensor | None,
    dropout_p: float,
    softmax_scale: float,
    causal: bool,
    window_size_left: int,
    window_size_right: int,
    softcap: float,
    alibi_slopes: Tensor | None,
    deterministic: bool,
    rng_state: Tensor | None = None,
) -> None:
    """Writes the gradients into dq, dk and dv."""
    if dropout_p and rng_state is None:
        raise ValueError("with dropout_p, the backward pass needs the forward pass's rng_state")
    window = window_size_left, window_size_right
    options = arguments.options(softmax_scale, causal, window, softcap, True, deterministic)
    arrays = {"query": q, "key": k, "value": v}
    numbers: dict[str, Any] = {} if softmax_scale is None else {"scale": softmax_scale}
    add_dropout(dropout_p, None if rng_state is None else rng_state[0], arrays, numbers)
    with torch.no_grad():
        saved = out, softmax_lse.nan_to_num(math.nan, -math.inf, -math.inf), dout
        arrays.update(zip(SAVED[:3], saved, strict=True))
        found = _gradients(options, alibi_slopes, arrays, numbers)
        for given, gradient in zip((dq, dk, dv), found, strict=True):
            if given is not None:
                given.copy_(gradient)


def _gradients(
    options: Options, slopes: Tensor | None, arrays: dict[str, Any], numbers: dict[str, Any]
) -> Any:
    spec = checked_spec(options["causal"], "BSHD", None, True, options["deterministic"], None)
    recipe = variants.recipe(spec.causal, options["window"], options["softcap"], slopes)
    spec = spec._replace(wanted=_WANTED)
    if torch.compiler.is_dynamo_compiling():
        import attnc.torch.dynamo as dynamo  # It imports the compiler, which takes a second.

        return attention_ops.gradients(*dynamo.describe(spec, recipe, arrays, numbers))
    spec, arrays = traced(spec, recipe, arrays)
    return attention_ops.gradients([*arrays.values()], Description.of(spec, arrays, numbers))
