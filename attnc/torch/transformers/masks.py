"""The masks that transformers makes for attnc: descriptions, from which tiles can be skipped."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor
from transformers import masking_utils

from attnc.calls import variants
from attnc.runtime.libraries.torch_internals import without_subclasses

MaskMod = Callable[[Any, Any, Any, Any], Any]

# What a `Mask` can answer without its values. Models ask some of it, and torch.compile the rest.
_METADATA = frozenset(
    [
        *("__get__", "__set__", "__hash__", "__len__", "dim", "size", "numel", "element_size"),
        *(
            "get_device",
            "stride",
            "storage_offset",
            "untyped_storage",
            "_is_view",
            "_is_zerotensor",
        ),
        *("is_complex", "is_conj", "is_contiguous", "is_floating_point", "is_inference", "is_neg"),
    ]
)
_UNCHANGED = frozenset(["contiguous", "detach"])


class Structure(NamedTuple):
    """What a mask hides. A key is visible if each of the first four fields lets it be."""

    causal: bool = False  # Aligned with the last key that is in use.
    kv_lens: Tensor | None = None  # [batch]: the keys in use, if they do not fill the cache.
    padding: Tensor | None = None  # [batch, 1, 1, keys]; True keeps.
    mask_mod: MaskMod | None = None
    # The rest serves a row that turns out to hold several texts.
    chunk: int | None = None  # The size of the chunks that `mask_mod` counts from the row's start.
    slides: bool = False  # Whether `mask_mod` is a window, and so the same wherever a text begins.
    is_fresh: bool | Tensor = True  # Whether the first keys are the queries' own tokens.


class Mask(Tensor):  # type: ignore[misc]
    """Eager attention's additive [batch, 1, queries, keys] mask, with no memory behind it.

    Models pass masks around as tensors, and some compute with them. The first such use makes the
    values, which from then on are the mask, since they may be changed in place.
    """

    structure: Structure
    sizes: tuple[int, ...]  # `shape`, without the cost of `__torch_function__`.
    filled: Tensor | None
    texts: tuple[Any, MaskMod | None] | None  # What marked its rows' texts, and what parts them.

    # The properties that hold values.
    data = property(lambda mask: values_of(mask).data)
    T = property(lambda mask: values_of(mask).T)
    mT = property(lambda mask: values_of(mask).mT)

    @classmethod
    def __torch_function__(
        cls, function: Any, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        name = function.__name__
        if name in _UNCHANGED or (name == "to" and _stays(*args, **(kwargs or {}))):
            return args[0]
        if name == "__getitem__" and (rows := _last_rows(*args)) is not None:
            return rows
        if name not in _METADATA:
            args, kwargs = torch.utils._pytree.tree_map_only(Mask, values_of, (args, kwargs))
        with without_subclasses():
            return function(*args, **(kwargs or {}))


def _stays(mask: Tensor, *where: Any, **options: Any) -> bool:
    """Whether `mask.to(...)` has nothing to do."""
    if not isinstance(mask, Mask) or options.get("copy"):
        return False
    moved = torch.empty(0, dtype=mask.dtype, device=mask.device).to(*where, **options)
    return (moved.dtype, moved.device) == (mask.dtype, mask.device)


def _last_rows(mask: Tensor, index: Any) -> Tensor | None:
    """`mask[:, :, -n:, :]` with no values, as Gemma 4 takes it. None for any other index."""
    if not isinstance(mask, Mask) or mask.filled is not None or not isinstance(index, tuple):
        return None
    if not all([isinstance(x, slice) and x.stop is None and x.step is None for x in index]):  # noqa: C419
        return None
    starts, (batch, _, queries, keys) = [x.start for x in index], mask.sizes
    if len(starts) != 4 or not isinstance(first := starts.pop(2), int) or starts != [None] * 3:
        return None
    if (skipped := max(0, queries + first) if first < 0 else min(first, queries)) == 0:
        return mask
    apart = None if mask.texts is None else mask.texts[1]
    if (mask_mod := mask.structure.mask_mod if apart is None else apart) is not None:
        mask_mod = _shifted(mask_mod, skipped, 0, batch, mask.device)
    structure = Structure(*mask.structure[:3], mask_mod, is_fresh=False)
    return _as_tensor(structure, (batch, 1, queries - skipped, keys), mask.dtype, mask.device)


def values_of(mask: Mask) -> Tensor:
    if mask.filled is None:
        if not torch.compiler.is_compiling():
            warnings.warn(
                "this model computes with its attention mask, so the mask is made in full and "
                "attnc cannot skip tiles. Layers without AttentionInterface do not run attnc",
                stacklevel=1,
            )
        mask.filled = _additive(mask.structure, mask.sizes, mask.dtype, mask.device)
    return mask.filled


def _additive(structure: Structure, shape: tuple[int, ...], dtype: Any, device: Any) -> Tensor:
    causal, kv_lens, padding, mask_mod = structure[:4]
    b, h, q_idx, kv_idx = (
        torch.arange(size, device=device).view(-1, *[1] * (3 - axis))
        for axis, size in enumerate(shape)
    )
    keys = shape[3] if kv_lens is None else kv_lens[b]
    visible = kv_idx <= q_idx + keys - shape[2] if causal else kv_idx < keys
    visible = visible if padding is None else visible & padding
    visible = visible if mask_mod is None else visible & mask_mod(b, h, q_idx, kv_idx)
    zeros = torch.zeros(shape, dtype=dtype, device=device)
    return zeros.masked_fill(~visible, torch.finfo(dtype).min)


def _as_tensor(structure: Structure, shape: tuple[int, ...], dtype: Any, device: Any) -> Tensor:
    hollow = torch.full((), torch.nan, dtype=dtype, device=device)
    if not torch.compiler.is_dynamo_compiling() and type(hollow) is not Tensor:
        return _additive(structure, shape, dtype, device)  # A fake tensor takes no other class.
    mask = hollow.expand(shape).as_subclass(Mask)
    mask.structure, mask.sizes, mask.filled, mask.texts = structure, shape, None, None
    return mask


def make_mask(
    *,
    batch_size: int,
    kv_length: int,
    q_length: int = 0,
    q_offset: int | Tensor = 0,
    kv_offset: int = 0,
    mask_function: MaskMod = masking_utils.causal_mask_function,
    attention_mask: Tensor | None = None,
    **options: Any,
) -> Tensor | None:
    """`mask_function` counts positions from the start of the text, and attnc from each array's."""
    device = options.get("device", "cpu")
    if (positions := options.get("cache_position")) is not None:  # As early 5.x releases say it.
        q_length, q_offset, device = len(positions), positions[0], positions.device
    is_static = isinstance(q_offset, Tensor)
    padding = _padding(attention_mask, kv_length, kv_offset, may_look=not is_static)
    keys = q_offset - kv_offset + q_length
    if mask_function is masking_utils.bidirectional_mask_function:
        if padding is None and options.get("allow_is_bidirectional_skip"):
            return None
        structure = Structure(padding=padding)
    elif _is_causal(mask_function, q_length, kv_offset + kv_length, options) and (
        is_static or keys <= kv_length
    ):
        is_full = not is_static and keys == kv_length
        structure = Structure(
            True, None if is_full else _per_row(keys, batch_size, device), padding
        )
    elif q_length == 1 or (options.get("use_vmap") and not _can_trace(mask_function, device)):
        # One row is cheaper to read than its tiles are to classify. And transformers asks for vmap
        # where a model brings a function of its own, which may do what attnc cannot trace.
        sizes = {"batch_size": batch_size, "q_length": q_length, "kv_length": kv_length}
        offsets = {"q_offset": q_offset, "kv_offset": kv_offset}
        given = {"mask_function": mask_function, "attention_mask": attention_mask}
        no_skip = {"allow_is_causal_skip": False, "allow_is_bidirectional_skip": False}
        arguments = {**options, **sizes, **offsets, **given, **no_skip}
        if q_length == 1:
            return masking_utils.eager_mask(**arguments)
        dense = masking_utils.sdpa_mask(**arguments)[:, 0]
        structure = Structure(mask_mod=lambda b, h, q_idx, kv_idx: dense[b, q_idx, kv_idx])
    else:
        shifted = _shifted(mask_function, q_offset, kv_offset, batch_size, device)
        chunk = _chunk(options)
        slides = chunk is None and _is_plain_local(options)
        structure = Structure(padding=padding, mask_mod=shifted, chunk=chunk, slides=slides)
    structure = structure._replace(is_fresh=_is_fresh(q_length, kv_length, q_offset, options))
    shape = (batch_size, 1, q_length, kv_length)
    return _as_tensor(structure, shape, options.get("dtype", torch.float32), device)


def _can_trace(mask_function: MaskMod, device: Any) -> bool:
    if torch.compiler.is_compiling():
        return False
    like = torch.empty(0, device=device)
    try:
        _, captured = variants.trace(variants.recipe(False, mask_mod=mask_function), like)
    except (TypeError, ValueError):
        return False
    return all(getattr(x, "device", None) == like.device for x in captured.values())


def _is_causal(mask_function: MaskMod, q_length: int, end: int, options: dict[str, Any]) -> bool:
    """Until the text outgrows its window or chunk, a local mask's row is the causal one."""
    if mask_function is masking_utils.causal_mask_function:
        return True
    is_local = options.get("allow_is_causal_skip") and options.get("local_size") is not None
    return bool(is_local) and q_length == 1 and end <= options["local_size"]


def _is_plain_local(options: dict[str, Any]) -> bool:
    """Whether the mask is a window or chunks, with nothing laid over it."""
    may_skip = options.get("allow_is_causal_skip") or options.get("allow_is_bidirectional_skip")
    return bool(may_skip) and options.get("local_size") is not None


def _chunk(options: dict[str, Any]) -> int | None:
    """The size of the chunks, if the mask is chunked attention that counts from the row's start."""
    size = options.get("local_size")
    if size != getattr(options.get("config"), "attention_chunk_size", None):
        return None
    # Where later releases find several texts, they forbid the skip, and count from each text.
    counts_from_texts = hasattr(masking_utils, "remap_positions_for_packed_sequence")
    return None if counts_from_texts and not _is_plain_local(options) else size


def _is_fresh(
    q_length: int, kv_length: int, q_offset: int | Tensor, options: dict[str, Any]
) -> bool | Tensor:
    """Whether this is self-attention over several tokens, with no cached text before them."""
    may_be_cross = "allow_is_bidirectional_skip" in options
    if q_length == 1 or kv_length < q_length or (may_be_cross and kv_length != q_length):
        return False
    return q_offset == 0 if isinstance(q_offset, Tensor) else bool(q_offset == 0)


def _padding(given: Tensor | None, kv_length: int, kv_offset: int, may_look: bool) -> Tensor | None:
    """None if it is known to keep every key. Looking waits for the GPU, once for all the layers."""
    if given is None:
        return None
    padding = masking_utils.prepare_padding_mask(given, kv_length, kv_offset)
    padding = padding[:, None, None, kv_offset : kv_offset + kv_length].bool()
    if may_look and not masking_utils.is_tracing(padding) and padding.all():
        return None
    return padding


def _per_row(number: int | Tensor, batch_size: int, device: Any) -> Tensor:
    """A new tensor: a static cache changes its own length in place, as each layer is updated."""
    return torch.zeros(batch_size, dtype=torch.int32, device=device) + number


def _shifted(
    mask_function: MaskMod, q_offset: int | Tensor, kv_offset: int, batch_size: int, device: Any
) -> MaskMod:
    """`mask_function` for arrays that start at these offsets, either of which may be a tensor."""
    if not isinstance(q_offset, Tensor) and q_offset == 0 and kv_offset == 0:
        return mask_function
    first_q, first_kv = (_per_row(x, batch_size, device) for x in (q_offset, kv_offset))
    return lambda b, h, q_idx, kv_idx: mask_function(b, h, q_idx + first_q[b], kv_idx + first_kv[b])
