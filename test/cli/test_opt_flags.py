"""attnc-opt keeps mlir-opt's habits: plug-ins, IR dumps, elided weights and bytecode."""

import re

import numpy as np
import pytest
from support import ROOT

import attnc
from attnc.cli import opt

LAYER = str(ROOT / "test/corpus/graph/mha.linalg.mlir")
ADDS = """func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = arith.addf %x, %x : tensor<2xf32>
  return %0 : tensor<2xf32>
}"""
PLUGIN = '''
from dataclasses import dataclass
from attnc.ir import emit
from attnc.ir.rewrite import walk
from attnc.passes.base import Pass

@dataclass(frozen=True)
class TagSums(Pass):
    """Tag each sum."""
    flag = "tag-sums"
    after = "expand-ops"
    number: int = 1
    loudly: bool = False

    def run(self, module):
        for op in walk(module.operation, "arith.addf"):
            op.attributes["my.tag"] = emit.attribute(self.number + 100 * self.loudly)
'''


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "m.mlir").write_text(ADDS)
    (tmp_path / "mine.py").write_text(PLUGIN)
    return lambda *words: (opt.main(words), *capsys.readouterr())


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        (["--tag-sums=number=7 loudly=true"], 107),
        (["--pass-pipeline=builtin.module(cse,tag-sums{number=3})"], 3),
        (["--until", "graph"], 1),
    ],
)
def test_a_plugins_pass_runs_by_name_or_in_its_place(command, words, tag):
    status, out, _ = command("m.mlir", *words, "--load-pass-plugin", "mine.py")
    assert status == 0 and f"my.tag = {tag} :" in out


def test_the_page_on_adding_a_pass(command, tmp_path):
    page = (ROOT / "docs/adding-a-pass.md").read_text()
    assert (ROOT / "examples/fold_double_negation.py").read_text() in page
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    alone, in_its_place = re.findall(r"^attnc-opt (.*)", page.replace("\\\n", ""), re.MULTILINE)
    (tmp_path / "m.mlir").write_text("""func.func @kernel(%x: f32) attributes {tile.kernel} {
      %0 = arith.negf %x : f32
      %1 = arith.negf %0 : f32
      return
    }""")
    status, out, _ = command("m.mlir", *alone.split()[1:])
    assert status == 0 and "@kernel" in out and "negf" not in out
    status, _, dumps = command(*in_its_place.split())
    assert status == 0 and "IR Dump Before fold-double-negation" in dumps
    assert (tmp_path / "causal.h").exists()


def test_help_lists_a_plugins_pass(command):
    assert "--tag-sums\n      Tag each sum." in command("--help", "--load-pass-plugin=mine.py")[1]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (None, "bad.py: No such file"),
        ("x = (", "bad.py:1:5: error: '(' was never closed"),
        ("x = 1\nimport nonesuch", "bad.py:2:1: error: ModuleNotFoundError"),
        ("x = 1", "defines no subclass"),
        (PLUGIN.replace("tag-sums", "bufferize"), "there is already a pass 'bufferize'"),
        (PLUGIN.replace("expand-ops", "expand-op"), "did you mean 'expand-ops'?"),
    ],
)
def test_a_bad_plugin(command, tmp_path, code, message):
    if code is not None:
        (tmp_path / "bad.py").write_text(code)
    status, _, errors = command("m.mlir", "--load-pass-plugin", "bad.py")
    assert status == 1 and message in errors


@pytest.mark.parametrize(
    ("word", "nearest"),
    [
        ("--tile-atention", "tile-attention"),
        ("--canonicalise", "canonicalize"),
        ("--tag-sum", "tag-sums"),
        ("--emit-bytcode", "emit-bytecode"),
        ("--pass-pipeline=builtin.module(bufferise)", "bufferize"),
        ("--mlir-print-ir-after=cse,rase-attention", "raise-attention"),
    ],
)
def test_a_misspelt_name_gets_the_nearest(command, word, nearest):
    status, _, errors = command("m.mlir", word, "--load-pass-plugin=mine.py")
    assert status == 1 and errors.endswith(f"did you mean '{nearest}'?\n")


@pytest.mark.parametrize(
    ("words", "dumps"),
    [
        (
            "--mlir-print-ir-before=expand-ops --mlir-print-ir-after=cse",
            ["After cse", "Before expand-ops"],
        ),
        ("--mlir-print-ir-after-change", ["After import-torch", "After expand-ops"]),
        ("--mlir-print-ir-after-change --mlir-print-ir-after=cse,expand-ops", ["After expand-ops"]),
    ],
)
def test_dumps(command, words, dumps):
    errors = command("m.mlir", "--cse", "--until=graph", *words.split())[2]
    assert re.findall(r"IR Dump (.*) //-", errors) == dumps


def test_weights_are_elided_from_the_result_and_from_dumps(command):
    assert '"0x' in command(LAYER)[1]
    _, *texts = command(
        LAYER, "--mlir-elide-elementsattrs-if-larger=4", "--cse", "--mlir-print-ir-after-all"
    )
    assert all("linalg.matmul" in text and '"0x' not in text for text in texts)


def test_bytecode_holds_the_weights(command):
    assert command(LAYER, "--emit-bytecode", "-o", "m.mlirbc")[0] == 0
    saved = np.load(ROOT / "test/corpus/mha.linalg.npz")
    inputs = [saved[name] for name in saved if name.startswith("in")]
    np.testing.assert_allclose(attnc.compile("m.mlirbc")(*inputs), saved["out0"], atol=1e-5)
