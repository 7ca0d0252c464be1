"""The public functions of ring attention. They load `attnc.torch`, for torch.distributed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


def ring_attention(
    query: Any,
    key: Any,
    value: Any,
    *,
    group: Any = None,
    causal: bool | str = False,
    order: str = "contiguous",
    scale: float | None = None,
    layout: str = "BHSD",
    num_heads: int | None = None,
    window: tuple[int | None, int | None] | None = None,
    softcap: float | None = None,
    alibi_slopes: Any = None,
    sinks: Any = None,
    score_mod: Callable[..., Any] | None = None,
    mask_mod: Callable[..., Any] | None = None,
    dropout_p: float = 0.0,
    seed: int | None = None,
    return_lse: bool = False,
    deterministic: bool = False,
    target: str | None = None,
) -> Any:
    """Attention over a sequence that is split among the ranks of a process group.

    Every rank calls it with its own shards, and gets its shard of what `attention` would give for
    the whole sequence. Ranks must agree on shapes and options, or all get an error. If any rank
    runs the backward pass, all must; a captured array gets the gradient of this rank's queries.

    Args:
        query, key, value: This rank's shards, in BHSD, BSHD or BSH.
        group: A process group of torch.distributed. By default, all the processes.
        order: Which positions a shard holds. "contiguous" gives rank r the r-th run. "zigzag" cuts
            the sequence into 2 x size chunks and gives it the r-th from each end, which balances
            causal work. `ring_shard` and `ring_gather` convert.

    The others are as for `attention`, and see positions and lengths in the whole sequence.
    """
    options = {
        "causal": causal,
        "order": order,
        "scale": scale,
        "layout": layout,
        "num_heads": num_heads,
        "window": window,
        "softcap": softcap,
        "alibi_slopes": alibi_slopes,
        "sinks": sinks,
        "score_mod": score_mod,
        "mask_mod": mask_mod,
        "dropout_p": dropout_p,
        "seed": seed,
        "return_lse": return_lse,
        "deterministic": deterministic,
        "target": target,
    }
    return _loaded().attend(query, key, value, group, options)


def ring_shard(array: Any, axis: int, *, group: Any = None, order: str = "contiguous") -> Any:
    """A copy of this rank's shard of a whole array, whose positions run along `axis`."""
    return _loaded().shard(array, axis, group, order)


def ring_gather(shard: Any, axis: int, *, group: Any = None, order: str = "contiguous") -> Any:
    """The whole array, on every rank, from each rank's shard.

    A shard's gradient is the sum of what all the ranks have for it.
    """
    return _loaded().gather(shard, axis, group, order)


def _loaded() -> Any:
    import attnc.torch.ring as torch_ring  # torch.compile can trace the statement.

    return torch_ring
