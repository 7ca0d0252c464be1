"""The tile sizes that `attnc-bench --tune` has chosen for a kind of call on this machine."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from mlir import ir

from attnc import targets
from attnc.api.arrays import Site
from attnc.dialects import attn
from attnc.frontend.call import Call
from attnc.frontend.gradient import GradientCall
from attnc.runtime import cache
from attnc.runtime.view import View


@dataclass(frozen=True)
class Tuned:
    """A call whose op asks for its tile sizes, in the options of `tile-attention`."""

    call: Call | GradientCall
    options: str

    def module(self, context: ir.Context) -> ir.Module:
        module = self.call.module(context)
        with context:
            for op in attn.all_like_attention(module.operation):
                op.update(tile_options=self.options)
        return module


class Kind(NamedTuple):
    """The calls that share a record."""

    call: Call | GradientCall
    site: Site
    length_bits: tuple[int, ...]  # The lengths of query and key round up to these powers of two.

    @classmethod
    def of(cls, call: Call | GradientCall, site: Site, views: Mapping[str, View]) -> Kind:
        forward = _forward(call)
        axis = -3 if forward.options.heads_after_sequence and not forward.packed_head_dims else -2
        lengths = (views[name].shape[axis] for name in ("query", "key"))
        return cls(call, site, tuple((n - 1).bit_length() for n in lengths))

    def slot(self) -> cache.Slot:
        """Its key has attnc's own version, so a record for other kernels is never found."""
        forward = _forward(self.call)
        # A set's text differs between processes. The scale and an lse hardly change the kernel.
        options = replace(forward.options, grouped=frozenset(), scale=None, with_lse=False)
        gradients = isinstance(self.call, GradientCall) and (self.call.ranks, self.call.wanted)
        call = replace(forward, options=options), sorted(forward.options.grouped), gradients
        machine = targets.by_name(self.site.target), self.site.device and self.site.device.name
        return cache.Slot("tile sizes", repr((call, self.length_bits, machine)))

    def remember(self, options: str) -> None:
        self.slot().write(cache.Entry(options, []))
        _remembered.cache_clear()


def _forward(call: Call | GradientCall) -> Call:
    return call.call if isinstance(call, GradientCall) else call


@functools.lru_cache(maxsize=1024)
def _remembered(kind: Kind) -> str:
    record = kind.slot().read()
    return "" if record is None else record.facts


def tuned(
    call: Call | GradientCall, site: Site, views: Mapping[str, View]
) -> Call | GradientCall | Tuned:
    """Tile sizes change the last bits, so a deterministic call keeps the defaults."""
    options = not _forward(call).options.deterministic and _remembered(Kind.of(call, site, views))
    return Tuned(call, options) if options else call
