"""What a pass is."""

from __future__ import annotations

import dataclasses
import re
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.definition import Op
from attnc.ir.rewrite import attributes_of, run_upstream, symbols, walk


@dataclass(frozen=True)
class Pass:
    """A rewrite of a module. Its fields are its options; its docstring's first line is its help.

    A pass leaves alone IR that it does not apply to, so a pipeline can resume from any level.
    """

    flag: ClassVar[str]
    after: ClassVar[str | None] = None  # For a plug-in's: the standard pass that it follows.

    def run(self, module: ir.Module) -> None:
        raise NotImplementedError

    @property
    def title(self) -> str:
        return self.flag

    @property
    def name(self) -> str:
        """Its title, without any options or the op that it runs on."""
        return re.sub(r"^(?:[\w.]+\()*([\w-]*).*", r"\1", self.title, flags=re.DOTALL)

    @classmethod
    def options(cls) -> dict[str, Any]:
        """Each option's name on the command line, and its default."""
        return {field.name.replace("_", "-"): field.default for field in dataclasses.fields(cls)}

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read options as mlir-opt writes them: `name=value name=value`."""
        defaults, chosen = cls.options(), {}
        for item in text.split():
            name, _, word = item.partition("=")
            if name not in defaults:
                known = ", ".join(defaults) or "none"
                raise ValueError(f"{cls.flag} has no option '{name}'; its options are: {known}")
            chosen[name.replace("-", "_")] = _option(f"{cls.flag}: {name}", word, defaults[name])
        return cls(**chosen)


def _option(name: str, word: str, default: Any) -> Any:
    if isinstance(default, bool):
        if word not in ("", "true", "false"):
            raise ValueError(f"{name} must be true or false, got '{word}'")
        return word != "false"
    if isinstance(default, float):
        try:
            return float(word)
        except ValueError:
            raise ValueError(f"{name} must be a number, got '{word}'") from None
    if isinstance(default, int):
        if not word.isdecimal():
            raise ValueError(f"{name} must be a whole number, got '{word}'")
        return int(word)
    return word


@dataclass(frozen=True)
class KernelPass(Pass):
    """A pass that takes the tile-level kernels one at a time."""

    def run(self, module: ir.Module) -> None:
        for kernel in tile.Kernel.all_in(module):
            if self.applies_to(kernel):
                with kernel.op.location:
                    self.run_on(kernel)

    def applies_to(self, kernel: tile.Kernel) -> bool:
        return True

    def run_on(self, kernel: tile.Kernel) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Upstream(Pass):
    """Upstream passes, in their textual form."""

    pipeline: str = ""

    @property
    def title(self) -> str:
        return self.pipeline

    def run(self, module: ir.Module) -> None:
        # Upstream takes every use of a private function for a call, and aborts if it is not one.
        own = (x for op in walk(module.operation, *Op.registry) for x in attributes_of(op).values())
        named = {x.value for x in own if isinstance(x, ir.FlatSymbolRefAttr)}
        private = set()
        for name, function in symbols(module.operation).items():
            if name in named and "sym_visibility" in function.attributes:
                del function.attributes["sym_visibility"]
                private.add(name)
        run_upstream(module.operation, self.pipeline)
        for name, function in symbols(module.operation).items():
            if name in private:
                function.attributes["sym_visibility"] = ir.StringAttr.get("private")
