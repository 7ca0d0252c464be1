"""The tile sizes that `attnc-bench --tune` has chosen for a kind of call on this machine."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from attnc import targets
from attnc.calls.dispatch import Given
from attnc.calls.guards import hint
from attnc.calls.jit import Site
from attnc.frontend.operands import MASK_MAP
from attnc.frontend.spec import Spec
from attnc.runtime import cache


class Kind(NamedTuple):
    """The calls that share a record."""

    spec: Spec
    site: Site
    length_bits: tuple[int, ...]  # The lengths of query and key round up to these powers of two.

    @classmethod
    def of(cls, spec: Spec, arrays: Mapping[str, Given], site: Site) -> Kind:
        """The scale and an lse hardly change the kernel, and the order of arguments does not."""
        axis = -3 if spec.layout in ("BSHD", "THD") else -2
        arguments = tuple(sorted(x for x in spec.arguments if x.name not in ("scale", MASK_MAP)))
        spec = spec._replace(arguments=arguments, has_moderate_scale=False)
        spec = spec._replace(return_lse=False, return_max=False, maps_mask=False)
        return cls(spec, site, tuple(_bits(arrays[x].shape[axis]) for x in ("query", "key")))

    def slot(self) -> cache.Slot:
        """Its key has attnc's own version, so a record for other kernels is never found."""
        machine = targets.by_name(self.site.target), self.site.device and self.site.device.name
        return cache.Slot("tile sizes", repr((self.spec, self.length_bits, machine)))

    def remember(self, options: str) -> None:
        self.slot().write(cache.Entry(options, []))
        _remembered.cache_clear()


def _bits(length: Any) -> int:
    """By comparisons, so that a symbol is guarded on this range and not on its value."""
    bits = max(hint(length) - 1, 0).bit_length()
    is_in_range = length <= 2**bits and (not bits or length > 2 ** (bits - 1))
    return bits if is_in_range else 0


@functools.lru_cache(maxsize=1024)
def _remembered(kind: Kind) -> str:
    record = kind.slot().read()
    return "" if record is None else record.facts


def options_for(spec: Spec, arrays: Mapping[str, Given], site: Site) -> str | None:
    """Those of `tile-attention`. They change the last bits, so a deterministic call has none."""
    return None if spec.deterministic else _remembered(Kind.of(spec, arrays, site)) or None
