"""Runs the fused block, or its gradients, on the arrays of any library."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from attnc.api import block_shapes, jit, request
from attnc.api.arrays import Arrays
from attnc.api.repeats import Repeats, add_seed
from attnc.api.request import Given
from attnc.frontend.block import Options
from attnc.runtime.program import Keep
from attnc.runtime.view import View

Named = dict[str, Any]  # Arrays, by the names that `attn.block` has for them.

_repeats = Repeats()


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
        """Only the first call of each signature is checked."""
        named = self.inputs | known
        key, arrays = (self.asked, self.target, tuple(wanted), *named), [*named.values()]
        # A seed that is not needed is still checked.
        numbers = add_seed(self.seed, arrays if self.asked.needs_seed else [])
        results = _repeats.run(key, arrays, numbers)
        if results is None:
            results = self._run(named, tuple(wanted), _repeats.keeper(key, arrays))
        return {name: results[i] for i, name in enumerate(wanted)}

    def _run(self, named: Named, wanted: tuple[str, ...], keep: Keep | None) -> dict[int, Any]:
        asked = self.asked
        arrays = Arrays.take({block_shapes.label(name, asked): x for name, x in named.items()})
        seeds, views = [self._seed(arrays)] * asked.needs_seed, list(arrays.views.values())
        given = tuple([Given(name, x.shape, x.dtype) for name, x in zip(named, views, strict=True)])
        plan = block_shapes.plan(given, asked, wanted, any(isinstance(x, View) for x in seeds))
        site, library = arrays.site_for(self.target), arrays.library
        if plan.call is None:
            made = (library.empty(*result, views[0].device)[0] for result in plan.results)
            return {i: library.finish(x, arrays.like) for i, x in enumerate(made)}
        program = jit.program_for(plan.call, site)
        results = program.run([*views, *seeds], library, arrays.like, {}, keep)
        arrays.finish(site)
        return results

    def _seed(self, arrays: Arrays) -> View | int:
        if not hasattr(self.seed, "__dlpack__"):
            return request.seed_word(self.seed)
        return arrays.seed_view(self.seed)
