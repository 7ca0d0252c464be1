"""Searches for the tile sizes that are fastest on one case, and has attnc remember them."""

from __future__ import annotations

import functools
import logging
from collections.abc import Iterator, Sequence
from typing import Any

import attnc
from attnc import dialects, targets
from attnc.calls import attention, jit, tile_choice, tuning
from attnc.calls.shapes import FACTORS
from attnc.calls.specialize import specialize
from attnc.cli.bench.cases import Case
from attnc.cli.bench.machines import OURS, Contender, Host
from attnc.cli.bench.measure import Trial, WrongResult, measure
from attnc.cli.bench.reference import Reference
from attnc.frontend.call import attention_module
from attnc.frontend.operands import SAVED
from attnc.runtime import cache

DEFAULT = "default"

_LEAST_GAIN = 1.02  # Any less may be noise.
_SWEEPS = 2  # Over the options, one at a time, since the best of each depends on the others.
_SEARCH_ROUNDS = 5
# The heights and the widths of a tile of scores.
_CPU_SIZES = [32, 64, 96, 128, 192, 256], [32, 48, 64, 96, 128, 256]
_HOPPER_SIZES = [64, 128, 192], [32, 48, 64, 80, 96, 112, 128, 160, 192]
_COOPERATIVE_SIZES = [32, 64, 128], [16, 32, 48, 64, 96, 128]

Option = tuple[str, str]  # The gradient whose kernel it is for, if any, and its name.
Choice = dict[Option, object]


def _options(case: Case, target: targets.Target) -> Iterator[tuple[Option, Sequence[object]]]:
    heights, widths = _CPU_SIZES
    if isinstance(target, targets.Gpu):
        element = "f32" if case.dtype == "float32" else "bf16"
        is_specialized = target.instruction(element, is_asynchronous=True)
        heights, widths = _HOPPER_SIZES if is_specialized else _COOPERATIVE_SIZES
    for gradient in [""] if case.passes == "forward" else ["key", "value", "query"]:
        down, across = ("m", "k2") if gradient in ("", "query") else ("k2", "m")
        yield (gradient, down), heights
        yield (gradient, across), widths
    if case.passes == "forward":
        yield ("", "lazy-rescale"), ("true", "false")


def _text(choice: Choice) -> str:
    kernels: dict[str, list[str]] = {}
    for (gradient, name), value in choice.items():
        kernels.setdefault(gradient, [f"gradient={gradient}"] * bool(gradient))
        kernels[gradient].append(f"{name}={value}")
    return "; ".join(map(" ".join, kernels.values()))


class _Candidates:
    """The case's call, compiled with any tile sizes and checked."""

    def __init__(self, case: Case, machine: Host) -> None:
        self._case, self._machine, self._seen = case, machine, set[str]()
        inputs = case.inputs(machine)
        self._reference = Reference(case, machine, inputs)
        self._arrays = [self._swapped(x) for x in inputs[:3]] + inputs[3:]
        is_backward = case.passes != "forward"
        if is_backward:
            self._arrays = [x.detach() for x in self._arrays]
        arrays = dict(zip(("query", "key", "value", "mask"), self._arrays, strict=False))
        spec = attention.checked_spec(case.causal, case.layout, None, False, False, machine.target)
        if is_backward:
            results = attention.attend(spec._replace(return_lse=True), None, arrays, {})
            arrays |= zip(SAVED, [*results, self._swapped(self._reference.d_out)], strict=False)
            spec, self._arrays = spec._replace(wanted=FACTORS), list(arrays.values())
        given, site = attention.metadata_of(arrays), jit.site_for(machine.target, None)
        self._spec = specialize(spec, given, {})
        self.kind = tuning.Kind.of(self._spec, given, site)
        self._untuned = tile_choice.options_for(spec, given, {}, site)

    def _swapped(self, array: Any) -> Any:
        """Between the case's layout and BHSD."""
        return array if self._case.layout == "BHSD" else array.swapaxes(1, 2)

    def compiled(self, options: str) -> Contender | None:
        """None if it gives the same kernels as earlier options did."""
        spec = self._spec._replace(tile_options=options or self._untuned)
        module = attention_module(spec, dialects.new_context())
        tiled = str(attnc.lower(module, self._machine.target, until="tile"))
        if tiled in self._seen:
            return None
        self._seen.add(tiled)
        run = functools.partial(attnc.compile(module, self._machine.target), *self._arrays)
        name = f"{OURS} with {options or 'its default sizes'}"
        if self._case.passes == "forward":
            self._reference.check_output(name, self._swapped(run()))
        else:
            self._reference.check_gradients(name, list(map(self._swapped, run())))
        return self._machine.in_sequence([run])

    def usable(self, choices: Sequence[Choice]) -> Iterator[tuple[Choice, Contender]]:
        for choice in choices:
            try:
                if contender := self.compiled(_text(choice)):
                    yield choice, contender
            except attnc.CompileError:  # Its tiles do not fit, say.
                pass
            except WrongResult as failure:
                logging.getLogger("attnc").warning("left out: %s", failure)


def tune(case: Case, machine: Host, rounds: int) -> tuple[str, dict[str, float]]:
    """The options that are now in force, or "" for the defaults, and the seconds of both."""
    candidates = _Candidates(case, machine)
    if not candidates.kind.slot().can_hold():
        raise ValueError(
            f"--tune needs the disk cache, but it is off, or {cache.folder()} is not "
            "a private folder that can be written"
        )
    default = candidates.compiled("")
    assert default is not None
    best: tuple[Choice, Contender] = ({}, default)
    for option, values in [*_options(case, targets.by_name(machine.target))] * _SWEEPS:
        found = [best, *candidates.usable([best[0] | {option: value} for value in values])]
        if len(found) > 1:
            trial = Trial({_text(choice): contender for choice, contender in found})
            seconds = list(measure(machine, trial, min(rounds, _SEARCH_ROUNDS)).values())
            if seconds[0] > min(seconds) * _LEAST_GAIN**0.5:
                best = found[seconds.index(min(seconds))]
    # The fastest of many is partly the luckiest, so it must win again.
    final = measure(machine, Trial({OURS: best[1], DEFAULT: default}), rounds)
    options = _text(best[0]) if final[DEFAULT] >= final[OURS] * _LEAST_GAIN else ""
    candidates.kind.remember(options)
    return options, final if options else dict.fromkeys(final, final[DEFAULT])
