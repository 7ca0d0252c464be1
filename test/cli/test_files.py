"""attnc-run on files as people save them, and on files that are broken."""

import io
import re

import numpy as np
import pytest
from support import F32, ROOT

import attnc
from attnc.cli import opt, run

CORPUS = ROOT / "test/corpus"
FUNCTIONS = """
func.func @main(%a: !t, %b: !t) -> !t {
  %0 = arith.subf %a, %b : !t
  return %0 : !t
}
func.func @swapped(%a: !t, %b: !t) -> !t {
  %0 = call @main(%b, %a) : (!t, !t) -> !t
  return %0 : !t
}
func.func @foreign(%a: !t) -> !t {
  %0 = "other.negate"(%a) : (!t) -> !t
  return %0 : !t
}""".replace("!t", "tensor<3xf32>")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "m.mlir").write_text(FUNCTIONS)
    np.save("a.npy", F32.type([1, 2, 3]))
    np.save("b.npy", np.array([4, 4, 4], ">f4"))
    np.savez("unnamed.npz", np.load("a.npy"), np.load("b.npy"))
    return tmp_path


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("m.mlir --inputs a.npy b.npy --function main", [-3, -2, -1]),
        ("m.mlir --inputs a.npy --inputs b.npy --function @swapped", [3, 2, 1]),
        ("--function swapped --inputs unnamed.npz m.mlir", [3, 2, 1]),
    ],
)
def test_functions_and_arrays(folder, line, expected):
    assert run.main([*line.split(), "--output", "out.npz"]) == 0
    assert np.load("out.npz")["out0"].tolist() == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "--inputs a.npy --function other",
            "no function 'other'; it has @main, @swapped, @foreign",
        ),
        ("--inputs a.npy --function foreign", "m.mlir:11:8: error: 'other.negate' is not supp"),
        ("--inputs a.npy", "in1 as float32[3]; --inputs names 1 .npy files"),
        ("--inputs a.npy unnamed.npz", "one .npz file, or an .npy file for each argument"),
        ("--inputs a.npy cut.npy", "cut.npy cannot be read"),
    ],
)
def test_wrong_function_or_arrays(folder, line, message, capsys):
    (folder / "cut.npy").write_bytes((folder / "b.npy").read_bytes()[:-3])
    assert run.main(["m.mlir", *line.split(), "--output", "out.npz"]) == 1
    assert message in capsys.readouterr().err


def test_an_unsupported_op_in_another_function_does_not_matter(folder):
    assert run.main(["m.mlir", "--inputs", "a.npy", "b.npy", "--output", "out.npz"]) == 0


def test_opt_keeps_one_function(folder, capsys):
    assert opt.main(["m.mlir", "--function", "swapped"]) == 0
    assert "foreign" not in (text := capsys.readouterr().out)
    assert attnc.compile(text)(*np.float32([[1, 2, 3], [4, 4, 4]])).tolist() == [3, 2, 1]


def graph_of(source):
    """Less the names of weights, which gain a number each time that they are read."""
    return re.sub(r"torch_tensor[\w.]+", "", str(attnc.lower(source, until="graph")))


def saved_by_torch_mlir(name):
    pytest.importorskip("torch_mlir")
    from attnc.frontend.torch_mlir import parse

    module = parse((CORPUS / f"{name}.mlir").read_text())
    module.operation.write_bytecode(saved := io.BytesIO())
    return saved.getvalue(), module.operation.get_asm(enable_debug_info=True)


@pytest.mark.parametrize("name", ["nanogpt.torch", "gqa.raw", "kvcache.linalg", "layer.linalg"])
def test_bytecode_and_locations_give_the_same_graph(name):
    bytecode, located = saved_by_torch_mlir(name)
    expected = graph_of(CORPUS / f"{name}.mlir")
    for source in (bytecode, located.replace("\n", "\r\n").encode("utf-8-sig")):
        assert graph_of(source) == expected


def test_files_that_are_cut_short():
    bytecode, _ = saved_by_torch_mlir("layer.linalg")
    text = (CORPUS / "layer.linalg.mlir").read_bytes()
    for data in (bytecode, text):
        for kept in (0.01, 0.2, 0.5, 0.99):
            with pytest.raises(attnc.CompileError, match="cut short"):
                attnc.compile(data[: int(kept * len(data))])
    with pytest.raises(attnc.CompileError, match="needs 64 bytes, and the file has no data"):
        attnc.compile(text.partition(b"{-#")[0])


def returning(shape):
    return f"""func.func @main() -> tensor<{shape}xf32> {{
      %0 = arith.constant dense<1.0> : tensor<{shape}xf32>
      return %0 : tensor<{shape}xf32>
    }}"""


ALIASES = "!t0 = f32\n" + "".join(f"!t{i + 1} = tuple<!t{i}>\n" for i in range(10**4))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("module {" * 10**5, "1:808: error: this nests more deeply than the limit of 100"),
        ("module attributes {a.b = " + "[" * 10**5, "the limit of 100"),
        ("#m = affine_map<(d) -> (" + "-" * 10**5 + "d)>\n", "the limit of 100"),
        (ALIASES, "102:"),
        (returning("x".join(["1"] * 40)), "40 axes, and the limit is 32"),
        (returning("4000000000x4000000000x4000000000"), r"more elements than the limit of 2\^48"),
        (returning("1000000x1000000"), r"more than the limit of 2\^40 bytes"),
        ((CORPUS / "plain.linalg.npz").read_bytes(), "it is a zip archive"),
        (b"", "needs a function @main"),
    ],
    ids=["regions", "lists", "signs", "aliases", "rank", "elements", "bytes", "zip", "empty"],
)
def test_absurd_or_foreign_file(source, message):
    with pytest.raises(attnc.CompileError, match=message):
        attnc.compile(source, "cpu")
