"""attnc-opt: runs passes on a module and prints it."""

from __future__ import annotations

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from mlir import ir

import attnc
from attnc import dialects
from attnc.api import modules
from attnc.calls import jit
from attnc.cli import expected_errors, failure, pass_flags
from attnc.codegen.host.entry import choose_entry
from attnc.errors import CompileError
from attnc.frontend import reader
from attnc.ir.diagnostics import Remark, errors_in, remarks_in
from attnc.passes import pipeline
from attnc.passes.base import Pass

_COMMAND = "attnc-opt"
_SEPARATOR = "// -----"


def _parser() -> argparse.ArgumentParser:
    parser = failure.Parser(
        prog=_COMMAND,
        usage="%(prog)s [file] [--PASS[='option=value ...']]... [options]",
        description="Run passes on an MLIR module and print it. Named passes run first, in order;\n"
        "with --target or --until, the standard pipeline then goes on from there.",
        epilog=pass_flags.listing(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", nargs="?", default="-", help="MLIR text or bytecode (default: standard input)")
    add("-o", dest="output", default="-", metavar="FILE", help="write here, not to standard output")
    add("--version", action="version", version=f"attnc {attnc.__version__}")
    add("--pass-pipeline", metavar="TEXT", help="such as 'builtin.module(import-torch,cse)'")
    add("--target", help="cpu, cuda or a chip such as sm_90a; alone, it lowers as far as llvm")
    add("--function", metavar="NAME", help="keep this function, as @main, and those that it needs")
    add("--until", choices=modules.UNTIL, help="the level to stop at")
    for flag, text in (
        ("--split-input-file", f"treat the pieces between '{_SEPARATOR}' lines separately"),
        ("--verify-diagnostics", "check 'expected-error' and 'expected-remark' comments"),
        ("--mlir-print-ir-after-all", "print the module to standard error after each pass"),
        ("--mlir-print-op-generic", "print every op in generic syntax"),
        ("--mlir-print-debuginfo", "print source locations"),
        ("--mlir-timing", "print the time of each pass to standard error"),
        ("--mlir-disable-threading", "accepted for mlir-opt's sake; it is always on"),
        ("--allow-unregistered-dialect", "accepted for mlir-opt's sake; it is always on"),
    ):
        add(flag, action="store_true", help=text)
    return parser


def _arguments(argv: Sequence[str]) -> tuple[argparse.Namespace, list[str]]:
    """The options, and the flags that name passes. Like mlir-opt, it takes one dash or two."""
    parser, own, passes = _parser(), list[str](), list[str]()
    for word in argv:
        word = f"-{word}" if re.match(r"-[a-z][\w-]+", word) else word
        is_pass = (
            word.startswith("--") and word.partition("=")[0] not in parser._option_string_actions
        )
        (passes if is_pass else own).append(word)
    options = parser.parse_args(own)
    if passes and options.pass_pipeline is not None:
        parser.error("--pass-pipeline cannot be used with flags for single passes")
    return options, passes


class _Run:
    def __init__(self, options: argparse.Namespace, flags: Sequence[str]) -> None:
        self.options = options
        target = None if options.target is None else jit.resolve(options.target).name
        self.named = pass_flags.from_pipeline(options.pass_pipeline or "", target)
        for flag in flags:
            name, _, text = flag.removeprefix("--").partition("=")
            self.named.append(pass_flags.from_name(name, text, target))
        self.seconds: dict[str, float] = defaultdict(float)

    def print(self, module: ir.Module) -> str:
        return module.operation.get_asm(
            print_generic_op_form=self.options.mlir_print_op_generic,
            enable_debug_info=self.options.mlir_print_debuginfo,
        )

    def process(self, source: str | bytes) -> str:
        module = reader.parse(source, dialects.new_context())
        if self.options.function is not None:
            choose_entry(module, self.options.function)

        def after_each(step: Pass, seconds: float) -> None:
            self.seconds[step.title] += seconds
            if self.options.mlir_print_ir_after_all:
                header = f"// -----// IR Dump After {step.title} //----- //"
                print(header, self.print(module), sep="\n", file=sys.stderr)

        pipeline.run(module, self.named, after_each)
        until = self.options.until or ("llvm" if self.options.target and not self.named else None)
        if until is not None:
            target = modules.target_for(module, self.options.target)
            level = "llvm" if until == "asm" else until
            pipeline.run(module, pipeline.passes_for(target, level), after_each)
            if until == "asm":
                return modules.assembly(module, target)
        return self.print(module)

    def print_timing(self) -> None:
        total, rule = sum(self.seconds.values()), f"==={'-' * 73}==="
        lines = [rule, "... Execution time report ...".center(len(rule)).rstrip(), rule]
        lines += [
            f"  Total Execution Time: {total:.4f} seconds",
            "",
            "  ----Wall Time----  ----Name----",
        ]
        for name, seconds in (*self.seconds.items(), ("Total", total)):
            lines.append(f"  {seconds:8.4f} ({100 * seconds / (total or 1):5.1f}%)  {name}")
        print(*lines, sep="\n", file=sys.stderr)


def _pieces(source: str | bytes, split: bool) -> list[str | bytes]:
    """Each piece is padded with blank lines, so that it keeps its line numbers."""
    if not split or isinstance(source, bytes):
        return [source]
    pieces: list[str | bytes] = []
    lines_before = 0
    for piece in re.split(rf"^{_SEPARATOR}[ \t\r]*$", source, flags=re.MULTILINE):
        pieces.append("\n" * lines_before + piece)
        lines_before += piece.count("\n")
    return pieces


def _main(argv: Sequence[str]) -> int:
    options, flags = _arguments(argv)
    run = _Run(options, flags)
    name = "<stdin>" if options.file == "-" else options.file
    with errors_in(name):
        data = sys.stdin.buffer.read() if options.file == "-" else Path(name).read_bytes()
        source = reader.decode(data)
    outputs, problems = [], []
    for piece in _pieces(source, options.split_input_file):
        caught, remarks = None, list[Remark]()
        try:
            with errors_in(name), remarks_in(name, remarks):
                outputs.append(run.process(piece))
        except CompileError as error:
            caught = error
        if options.verify_diagnostics and isinstance(piece, str):
            problems += expected_errors.mismatches(piece, name, caught, remarks)
            continue
        for remark in remarks:
            print(remark, file=sys.stderr)
        if caught is not None:
            problems.append(caught)
    for problem in problems:
        failure.report(_COMMAND, problem)
    if options.mlir_timing:
        run.print_timing()
    text = f"\n{_SEPARATOR}\n".join(outputs)
    if options.output == "-":
        sys.stdout.write(text)
    elif not problems:
        Path(options.output).write_text(text, encoding="utf-8")
    return 1 if problems else 0


def main(argv: Sequence[str] | None = None) -> int:
    return failure.guarded(_COMMAND, lambda: _main(sys.argv[1:] if argv is None else argv))


if __name__ == "__main__":
    sys.exit(main())
