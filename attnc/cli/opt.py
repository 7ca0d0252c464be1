"""attnc-opt: runs passes on a module and prints it."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from mlir import ir

import attnc
from attnc import progress, sources
from attnc.api import modules
from attnc.calls import jit
from attnc.calls.imported import made_callable, parsed
from attnc.cli import expected_errors, failure, pass_flags, plugins
from attnc.cli.instruments import Instruments, printed
from attnc.codegen.host.entry import choose_entry
from attnc.errors import CompileError
from attnc.frontend.source import Source
from attnc.ir import bytecode
from attnc.ir.diagnostics import Remark, errors_in, remarks_in
from attnc.passes import pipeline
from attnc.passes.base import Pass
from attnc.runtime import standalone

_COMMAND = "attnc-opt"
_SEPARATOR = "// -----"


def _parser() -> argparse.ArgumentParser:
    parser = failure.Parser(
        prog=_COMMAND,
        usage="%(prog)s [file] [--PASS[='option=value ...']]... [options]",
        description="Run passes on a model and print its IR. Named passes run first, in order;\n"
        "with --target or --until, the standard pipeline then goes on from there.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
        add_help=False,
    )
    add = parser.add_argument
    add("file", nargs="?", default="-", help="a .pt2, ONNX or MLIR file (default: standard input)")
    add("-h", "--help", action="store_true", help="show this, with any plug-ins' passes")
    add("-o", dest="output", default="-", metavar="FILE", help="write here, not to standard output")
    add("--version", action="version", version=f"attnc {attnc.__version__}")
    add("--pass-pipeline", metavar="TEXT", help="such as 'builtin.module(import-torch,cse)'")
    add("--target", help="cpu, cuda or a chip such as sm_90a; alone, it lowers as far as llvm")
    add("--function", metavar="NAME", help="keep this function, as @main, and those that it needs")
    add("--until", choices=modules.UNTIL, help="the level to stop at")
    add(
        "--load-pass-plugin",
        action="append",
        default=[],
        metavar="FILE.py",
        help="run this Python file, and offer the passes that it defines",
    )
    for when in ("before", "after"):
        add(
            f"--mlir-print-ir-{when}",
            action="extend",
            default=[],
            type=lambda names: names.split(","),
            metavar="PASS,...",
            help=f"print the module to standard error {when} these passes",
        )
    for flag, text in (
        ("elementsattrs", "leave out the data of constants and weights of more than N elements"),
        ("resource-strings", "leave out the data of weights that print as more than N characters"),
    ):
        add(f"--mlir-elide-{flag}-if-larger", type=_count, metavar="N", help=text)
    for flag, text in (
        ("--emit-bytecode", "write MLIR bytecode, not text"),
        ("--emit-object", "write an object file to -o's FILE, and a C header beside it"),
        ("--split-input-file", f"treat the pieces between '{_SEPARATOR}' lines separately"),
        ("--verify-diagnostics", "check 'expected-error' and 'expected-remark' comments"),
        ("--mlir-print-ir-after-all", "print the module to standard error after each pass"),
        ("--mlir-print-ir-before-all", "print the module to standard error before each pass"),
        ("--mlir-print-ir-after-change", "print it only after a pass that changes it"),
        ("--mlir-print-op-generic", "print every op in generic syntax"),
        ("--mlir-print-debuginfo", "print source locations"),
        ("--mlir-timing", "print the time of each pass to standard error"),
        ("--mlir-disable-threading", "accepted for mlir-opt's sake; it is always on"),
        ("--allow-unregistered-dialect", "accepted for mlir-opt's sake; it is always on"),
    ):
        add(flag, action="store_true", help=text)
    return parser


def _count(word: str) -> int:
    if not word.isdecimal():
        raise argparse.ArgumentTypeError(f"it must be a whole number, got '{word}'")
    return int(word)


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
    if options.emit_object and (options.output == "-" or options.output.endswith(".h")):
        parser.error("--emit-object needs -o and the name of the object file")
    forms = [options.emit_object, options.emit_bytecode, options.until == "asm"]
    if sum(forms) > 1 or (options.emit_object and options.until not in (None, "llvm")):
        parser.error("--emit-object, --emit-bytecode and --until disagree on what to write")
    if any(forms[:2]) and options.split_input_file:
        parser.error("--split-input-file writes only text")
    return options, passes


class _Run:
    def __init__(self, options: argparse.Namespace, flags: Sequence[str]) -> None:
        self.options, self.instruments = options, Instruments(options)
        self.plugins = plugins.load(options.load_pass_plugin)
        target = None if options.target is None else jit.resolve(options.target).name
        self.named = pass_flags.from_pipeline(options.pass_pipeline or "", target, self.plugins)
        self.named += [self._from_flag(flag, target) for flag in flags]
        for name in (*options.mlir_print_ir_before, *options.mlir_print_ir_after):
            pass_flags.check_name(name, self.plugins, "the IR is to be printed at")

    def _from_flag(self, flag: str, target: str | None) -> Pass:
        name, _, text = flag.removeprefix("--").partition("=")
        try:
            return pass_flags.from_name(name, text, target, self.plugins)
        except pass_flags.UnknownPass as unknown:
            options = (x.lstrip("-") for x in _parser()._option_string_actions)
            known = [*options, *pass_flags.own_passes(), *self.plugins]
            raise pass_flags.UnknownPass(name, known, unknown.message) from None

    def process(self, source: Source) -> str | bytes | standalone.Files:
        options, module = self.options, parsed(source)
        if options.function is not None or options.emit_object:
            choose_entry(module, options.function)
        pipeline.run(module, self.named, self.instruments)
        if options.emit_object:
            return self._object(module)
        if until := options.until or ("llvm" if options.target and not self.named else None):
            target = modules.target_for(module, options.target)
            self._lower(module, pipeline.passes_for(target, "llvm" if until == "asm" else until))
            if until == "asm":
                return modules.assembly(module, target)
        return bytecode.of(module) if options.emit_bytecode else printed(module, options)

    def _lower(self, module: ir.Module, passes: Sequence[Pass]) -> None:
        target = modules.target_for(module, self.options.target).name
        pipeline.run(module, plugins.inserted(passes, self.plugins, target), self.instruments)

    def _object(self, module: ir.Module) -> standalone.Files:
        target = modules.target_for(module, self.options.target)
        self._lower(module, pipeline.passes_for(target, "graph"))
        interface, weights = made_callable(module)
        self._lower(module, pipeline.passes_after_graph(target))
        name = standalone.c_name(Path(self.options.output).stem)
        return standalone.pack(module, name, interface.parameters, interface.numbers, weights)


def _pieces(source: Source, split: bool) -> list[Source]:
    """Each piece is padded with blank lines, so that it keeps its line numbers."""
    if not split or isinstance(source.content, bytes):
        return [source]
    pieces, lines_before = [], 0
    for piece in re.split(rf"^{_SEPARATOR}[ \t\r]*$", source.content, flags=re.MULTILINE):
        pieces.append(source._replace(content="\n" * lines_before + piece))
        lines_before += piece.count("\n")
    return pieces


def _main(argv: Sequence[str]) -> int:
    options, flags = _arguments(argv)
    run = _Run(options, flags)
    if options.help:
        print(_parser().format_help(), pass_flags.listing(run.plugins), sep="\n")
        return 0
    outputs, problems = [], []
    with progress.shown():
        source = (
            sources.from_data("<stdin>", sys.stdin.buffer.read())
            if options.file == "-"
            else sources.read(Path(options.file))
        )
        for piece in _pieces(source, options.split_input_file):
            caught, remarks = None, list[Remark]()
            try:
                with errors_in(source.name), remarks_in(source.name, remarks):
                    outputs.append(run.process(piece))
            except CompileError as error:
                caught = error
            if options.verify_diagnostics and isinstance(piece.content, str):
                problems += expected_errors.mismatches(piece.content, source.name, caught, remarks)
                continue
            for remark in remarks:
                print(remark, file=sys.stderr)
            if caught is not None:
                problems.append(caught)
    for problem in problems:
        failure.report(_COMMAND, problem)
    if options.mlir_timing:
        run.instruments.print_timing()
    if options.output == "-" or not problems:
        _write(outputs, options.output)
    return 1 if problems else 0


def _write(outputs: Sequence[str | bytes | standalone.Files], path: str) -> None:
    match outputs:
        case [standalone.Files(code, header)]:
            Path(path).write_bytes(code)
            Path(path).with_suffix(".h").write_text(header, encoding="utf-8")
        case [bytes(data)]:
            sys.stdout.buffer.write(data) if path == "-" else Path(path).write_bytes(data)
        case _:
            text = f"\n{_SEPARATOR}\n".join(map(str, outputs))
            sys.stdout.write(text) if path == "-" else Path(path).write_text(text, encoding="utf-8")


def main(argv: Sequence[str] | None = None) -> int:
    return failure.guarded(_COMMAND, lambda: _main(sys.argv[1:] if argv is None else argv))


if __name__ == "__main__":
    sys.exit(main())
