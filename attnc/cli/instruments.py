"""What `attnc-opt` prints beside its result: the IR around passes, and their times."""

from __future__ import annotations

import argparse
import sys
from collections import defaultdict

from mlir import ir

from attnc.passes.base import Pass

_DIGITS_OF_F32 = 8


def printed(module: ir.Module, options: argparse.Namespace) -> str:
    """Weights are resources, so the limit on elements holds for those too, unless they have one."""
    elements = options.mlir_elide_elementsattrs_if_larger
    digits = options.mlir_elide_resource_strings_if_larger
    if digits is None and elements is not None:
        digits = _DIGITS_OF_F32 * (elements + 2)  # A string starts with its alignment.
    return module.operation.get_asm(
        print_generic_op_form=options.mlir_print_op_generic,
        enable_debug_info=options.mlir_print_debuginfo,
        large_elements_limit=elements,
        large_resource_limit=digits,
    )


class Instruments:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options, self._before = options, ""
        self._seconds: dict[str, float] = defaultdict(float)

    def before(self, step: Pass, module: ir.Module) -> None:
        options = self._options
        if options.mlir_print_ir_before_all or step.name in options.mlir_print_ir_before:
            self._dump("Before", step, module)
        if options.mlir_print_ir_after_change and self._prints_after(step):
            self._before = _outline(module)

    def after(self, step: Pass, module: ir.Module, seconds: float) -> None:
        self._seconds[step.title] += seconds
        only_changes = self._options.mlir_print_ir_after_change
        if self._prints_after(step) and not (only_changes and _outline(module) == self._before):
            self._dump("After", step, module)

    def _prints_after(self, step: Pass) -> bool:
        """`--mlir-print-ir-after-change` narrows the other flags. Alone, it is for every pass."""
        options, named = self._options, self._options.mlir_print_ir_after
        is_for_all = options.mlir_print_ir_after_change and not named
        return options.mlir_print_ir_after_all or is_for_all or step.name in named

    def _dump(self, when: str, step: Pass, module: ir.Module) -> None:
        header = f"// -----// IR Dump {when} {step.title} //----- //"
        print(header, printed(module, self._options), sep="\n", file=sys.stderr)

    def print_timing(self) -> None:
        total, rule = sum(self._seconds.values()), f"==={'-' * 73}==="
        lines = [rule, "... Execution time report ...".center(len(rule)).rstrip(), rule]
        lines += [
            f"  Total Execution Time: {total:.4f} seconds",
            "",
            "  ----Wall Time----  ----Name----",
        ]
        for name, seconds in (*self._seconds.items(), ("Total", total)):
            lines.append(f"  {seconds:8.4f} ({100 * seconds / (total or 1):5.1f}%)  {name}")
        print(*lines, sep="\n", file=sys.stderr)


def _outline(module: ir.Module) -> str:
    """All that a pass can change. In a local scope, the data of resources is not printed."""
    return module.operation.get_asm(print_generic_op_form=True, use_local_scope=True)
