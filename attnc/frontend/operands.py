"""The table of attention's operands: every array and number that a call can pass to its kernel.

The checks of a call, the arguments of its IR, torch's operator and the dispatch cache all go by
these names. An array that a function captures is named "captured array 0", and so on, and one of
its numbers that varies "captured integer 0" or "captured float 0".
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from attnc.dialects.indexed import FLOATS
from attnc.ir.types import QUANTIZED

# In place of a list of element types: that of the query, or that in which its sums are kept.
DATA, SUMS = ("the dtype of query",), ("the dtype of sums",)
STORED = (*DATA, *QUANTIZED)  # For keys and values, which may also have 8 bits.
_INTEGERS = ("i32", "i64")
_TANGENT = "the tangent of "
MASK_MAP = "the mask's map"


class Operand(NamedTuple):
    """`axes` are in the order of the layout "BHSD", and "..." stands for any batch dims and
    heads."""

    axes: tuple[str, ...]
    elements: tuple[str, ...] = ()  # By MLIR's names. With none, it may have any.
    field: str | None = None  # The operand of `attn.attention` that it is. Others are captures.
    is_optional: bool = True
    is_differentiable: bool = False


_MASK = Operand(("...", "queries", "keys"), ("i1", *FLOATS), "mask", is_differentiable=True)
_OUT, _LSE = ("...", "queries", "value dim"), ("...", "queries")

# In the order of the signature, which is that of the arguments of `attnc.build`'s module.
ARRAYS = {
    "query": Operand(("...", "queries", "head dim"), (*FLOATS, "f8E4M3FN"), "query", False, True),
    "key": Operand(("...", "keys", "head dim"), STORED, "key", False, True),
    "value": Operand(("...", "keys", "value dim"), STORED, "value", False, True),
    "mask": _MASK,
    "attn_mask": _MASK,
    "alibi_slopes": Operand(("...", "heads"), FLOATS, is_differentiable=True),
    "sinks": Operand(("heads",), FLOATS, is_differentiable=True),
    "captured array": Operand(("...",), is_differentiable=True),
    "seed": Operand((), ("i64",), "seed"),
    "cu_seqlens_q": Operand(("sequences + 1",), _INTEGERS, "cu_seqlens_q"),
    "cu_seqlens_k": Operand(("sequences + 1",), _INTEGERS, "cu_seqlens_k"),
    "kv_lens": Operand(("batch",), _INTEGERS, "kv_lens"),
    "block_table": Operand(("batch", "pages of a sequence"), _INTEGERS, "block_table"),
    "q_scale": Operand(("...",), FLOATS, "q_scale"),
    "k_scale": Operand(("...",), FLOATS, "k_scale"),
    "v_scale": Operand(("...",), FLOATS, "v_scale"),
    "key_indices": Operand(("...", "blocks of queries", "entries"), _INTEGERS, "key_indices"),
    MASK_MAP: Operand(_LSE, ("i32",), "forward_map"),  # For the backward pass.
    # The forward pass writes into `out` if it is given. The backward pass reads all four.
    "out": Operand(_OUT, DATA, "out"),
    "lse": Operand(_LSE, SUMS, "lse"),
    "the gradient of out": Operand(_OUT, DATA, "d_out"),
    "the gradient of lse": Operand(_LSE, SUMS, "d_lse"),
    # Another array's name follows this, and it has that one's shape and dtype.
    _TANGENT: Operand(("...",), field="tangent"),
}
SAVED, PER_HEAD = tuple(ARRAYS)[-5:-1], ("alibi_slopes", "sinks")
NUMBERS = {
    "scale": Operand((), ("f64",), "scale"),
    "dropout_p": Operand((), ("f64",), "dropout_rate"),
    "seed": ARRAYS["seed"],
    "the number q_scale": Operand((), ("f64",), "q_scale"),
    "the number k_scale": Operand((), ("f64",), "k_scale"),
    "the number v_scale": Operand((), ("f64",), "v_scale"),
    "captured integer": Operand((), ("i64",)),
    "captured float": Operand((), ("f64",)),
}


def entry(name: str) -> Operand:
    """The table's entry for an array or a number."""
    return NUMBERS.get(_stem(name)) or ARRAYS[_stem(name)]


def _stem(name: str) -> str:
    return _TANGENT if primal_of(name) else name.rstrip("0123456789 ")


def tangent_of(name: str) -> str:
    return _TANGENT + name


def primal_of(name: str) -> str:
    """The array of which this one is the tangent, or "" if it is none."""
    return name.partition(_TANGENT)[2]


def captured_number(place: int, is_float: bool) -> str:
    return f"captured {'float' if is_float else 'integer'} {place}"


@functools.cache
def can_be_array(name: str) -> bool:
    return _stem(name) in ARRAYS


def place(name: str) -> int:
    """Where an array comes in the signature."""
    return list(ARRAYS).index(_stem(name))
