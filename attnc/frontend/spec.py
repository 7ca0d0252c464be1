"""The one description of an attention call: all that its compiled code depends on."""

from __future__ import annotations

from typing import NamedTuple

from mlir import ir

from attnc.frontend.tracing.tape import Variant
from attnc.ir import types

LAYOUTS = {"BHSD": 2, "BSHD": 3, "BSH": 2, "THD": 3}  # With the least rank of each.


class Argument(NamedTuple):
    """The type of an argument, in a form that needs no MLIR context."""

    name: str
    shape: tuple[int | None, ...] | None  # None is a number, and a size of None is dynamic.
    element: str

    def type(self) -> ir.Type:
        element = ir.Type.parse(self.element)
        return element if self.shape is None else types.tensor(self.shape, element)


class Spec(NamedTuple):
    """A call's options make the first part, and `calls.specialize` adds what its operands show."""

    causal: bool | str = False
    layout: str = "BHSD"
    num_heads: int | None = None
    return_lse: bool = False
    return_max: bool = False
    deterministic: bool = False
    target: str | None = None
    allows_gqa: bool = True
    block_size: tuple[int, int] = (1, 1)  # Of the queries and the keys of `key_indices`.
    out_order: tuple[int, ...] | None = None  # The result's axes, from the slowest in memory.
    variant: Variant | None = None  # Its score and mask functions, unless `causal` says all.
    wanted: tuple[str, ...] = ()  # If any, this is the backward pass, and these get gradients.
    tangents: tuple[str, ...] = ()  # If any, this is the forward-mode derivative along theirs.
    ring: str | None = None  # The order of a ring's shards. The lse is then kept as its terms.

    arguments: tuple[Argument, ...] = ()
    grouped: tuple[str, ...] = ()  # The operands whose heads each serve a group of query heads.
    repeats_value: bool = False  # It is grouped otherwise than key, so its heads are copied out.
    value_in_key: bool = False  # The value is a view of the key's first dims.
    head_dims: tuple[int, int] | None = None  # For "BSH": those of key and value.
    few_queries: bool | None = None  # Whether to decode. None leaves it to the query length.
    many_rows: bool = False  # Whether a decode's groups of heads have rows enough for tall tiles.
    has_moderate_scale: bool = False  # Whether a run-time scale is within `attn.MODERATE_SCALES`.
    tile_options: str | None = None
    list_rows: int | None = None  # About how many rows share a list of keys.

    # Saved graphs hold the fields by position, so new ones come last.
    quantize: bool = False
    result: str = "bf16"  # The element type of the result, if the query has 8 bits.
    joins_value: bool = False  # The key's gradient takes in that of a value that is its first dims.
    many_lists: bool = False  # Whether lists of keys are so many that work on them pays.
    maps_mask: bool = False  # Whether a last result has the mask's map, for the backward pass.

    @property
    def is_derivative(self) -> bool:
        """If so, the forward pass's out and lse are among the call's arrays."""
        return bool(self.wanted or self.tangents)

    @property
    def heads_after_sequence(self) -> bool:
        return self.layout != "BHSD"
