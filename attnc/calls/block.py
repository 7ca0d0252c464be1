"""Runs the fused block, or its gradients, on the arrays of any library."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from attnc.calls import block_shapes, jit, plain_values
from attnc.calls.dispatch import Choice, Dispatcher, Given
from attnc.frontend.block import Options, block_module

Named = dict[str, Any]  # Arrays, by the names that `attn.block` has for them.


class _Steps(NamedTuple):
    """What one call of compiled code does."""

    asked: Options
    takes: tuple[str, ...]
    gives: tuple[str, ...]
    target: str | None


def outputs(inputs: Sequence[str]) -> list[str]:
    """What the caller gets."""
    return ["out", *["new_cache"] * ("cache" in inputs)]


def saved(asked: Options) -> list[str]:
    """The other steps that the gradients need."""
    beside_norm = {"pre": ["normed"], "post": ["summed"], None: []}
    return ["qkv", "heads", "lse", *beside_norm[asked.norm]]


@dataclass(frozen=True)
class Block:
    """`seed` is an int, or an int64 array of no dims that lies with the others. If the heads are
    split over ranks, `all_reduce` sums an array over them, in place."""

    asked: Options
    inputs: Named
    seed: Any
    target: str | None
    all_reduce: Callable[[Any], None] | None = None

    def forward(self, wanted: Sequence[str]) -> Named:
        if self.all_reduce is None:
            return self._steps({}, wanted)
        late = [name for name in wanted if name in ("summed", "out")]
        found = self._steps({}, [*(name for name in wanted if name not in late), "projected"])
        self.all_reduce(projected := found.pop("projected"))
        return found | self._steps({"projected": projected}, late)

    def gradients(self, known: Named, names: Sequence[str]) -> Named:
        """Those of the named inputs. `known` has the saved steps, and the results' gradients."""
        wanted = [f"d_{name}" for name in names]
        shared = ("d_x", "d_norm_scale", "d_norm_bias")[: 3 if self.asked.norm == "pre" else 1]
        late = [name for name in wanted if name in shared]
        if self.all_reduce is None or not late:
            return self._steps(known, wanted)
        passed = ["d_normed", *["d_summed"] * (self.asked.norm == "post")]
        found = self._steps(known, [*(name for name in wanted if name not in late), *passed])
        self.all_reduce(found["d_normed"])
        return found | self._steps(known | {name: found[name] for name in passed}, late)

    def _steps(self, known: Named, wanted: Sequence[str]) -> Named:
        asked, named, numbers = self.asked, self.inputs | known, {}
        if isinstance(self.seed, int) or not hasattr(self.seed, "__dlpack__"):
            seed = plain_values.seed_word(self.seed)  # It is checked even if it is not needed.
            numbers = {"seed": seed} if asked.needs_seed else {}
        elif asked.needs_seed:
            named["seed"] = self.seed
        labels = block_shapes.LABELS[asked.norm]
        arrays = {labels.get(name, name): x for name, x in named.items()}
        steps = _Steps(asked, tuple(named), tuple(wanted), plain_values.target(self.target))
        return dict(zip(wanted, _dispatcher.run(steps, arrays, numbers), strict=True))


def _choose(steps: _Steps, arrays: dict[str, Given], numbers: Named, site: jit.Site) -> Choice:
    given = dict(zip(steps.takes, arrays.values(), strict=True))
    spec = block_shapes.specialize(given, steps.asked, steps.gives)
    return Choice(jit.program_for(spec, block_module, site))


_dispatcher = Dispatcher(_choose)
