"""What holds for every kind of source: numbers, weights, missing packages and progress."""

import io
import sys

import numpy as np
import pytest
from source_support import arrays, assert_same
from support import ROOT

import attnc
from attnc import progress, sources
from attnc.frontend import weights

NUMBERS = """
func.func @main(%x: tensor<?xf32>, %factor: f32, %n: i32, %negates: i1) -> (tensor<?xf32>, index) {
  %zero = arith.constant 0 : index
  %size = tensor.dim %x, %zero : tensor<?xf32>
  %shift = arith.sitofp %n : i32 to f32
  %y = linalg.map ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) (%element: f32, %_: f32) {
    %0 = math.fma %element, %factor, %shift : f32
    %1 = arith.negf %0 : f32
    %2 = arith.select %negates, %1, %0 : f32
    linalg.yield %2 : f32
  }
  return %y, %size : tensor<?xf32>, index
}"""


def test_numbers_as_arguments_and_results(target):
    compiled, (x,) = attnc.compile(NUMBERS, target), arrays(5)
    assert_same(compiled(x, 2, -3, False), (2 * x - 3, np.int64(5)))
    assert_same(compiled(x, 0.5, np.int32(1), True)[0], -(x / 2 + 1))
    with pytest.raises(ValueError, match="input 2 must fit in 64 bits"):
        compiled(x, 1.0, 2**63, True)


def test_a_module_with_numbers_lowers_for_a_gpu():
    assert ".entry" in attnc.lower(NUMBERS, "sm_90a", "asm")


@pytest.mark.parametrize("sizes", ["3x1x4", "?x1x?"])
def test_a_slice_that_drops_one_axis_of_size_one_and_keeps_another(sizes):
    a, b = ("%a", "%b") if "?" in sizes else (3, 4)
    part, whole = f"tensor<{sizes}xf32>", "tensor<?x1x?x2xf32>"
    text = f"""func.func @main(%x: {whole}, %a: index, %b: index) -> {whole} {{
      %0 = tensor.extract_slice %x[0, 0, 0, 1] [{a}, 1, {b}, 1] [1, 1, 1, 1] : {whole} to {part}
      %1 = arith.addf %0, %0 : {part}
      %2 = tensor.insert_slice %1 into %x[0, 0, 0, 0] [{a}, 1, {b}, 1] [1, 1, 1, 1]
          : {part} into {whole}
      return %2 : {whole}
    }}"""
    (x,) = arrays((3, 1, 4, 2))
    assert_same(attnc.compile(text)(x, 3, 4), np.stack([2 * x[..., 1], x[..., 1]], -1))


def test_a_files_weights_are_taken_off_its_text_and_stay_out_of_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTNC_CACHE_DIR", str(tmp_path))
    source = sources.read(ROOT / "test/corpus/graph/mha.linalg.mlir")
    assert "dense_resource" in source.content and '"0x' not in source.content
    attnc.compile(ROOT / "test/corpus/graph/mha.linalg.mlir")
    (entry,) = (x.read_bytes() for x in (tmp_path / "compiled").iterdir())
    assert not any(bytes(x) in entry for x in source.weights.values())


def test_a_module_whose_weights_are_listed_in_its_ops_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTNC_CACHE_DIR", str(tmp_path))
    (weight,) = arrays(100)
    compiled = attnc.compile(f"""func.func @main() -> tensor<100xf32> {{
      %0 = arith.constant dense<"0x{weight.tobytes().hex()}"> : tensor<100xf32>
      return %0 : tensor<100xf32>
    }}""")
    assert_same(compiled(), weight, 0)
    assert not any(weight.tobytes() in x.read_bytes() for x in (tmp_path / "compiled").iterdir())


@pytest.mark.parametrize("end", ['w: "0x04000000AB', 'w: "0x04000000ABC" } } #-}', "} } #-} more"])
def test_resources_that_are_not_whole_are_left_for_the_parser(end):
    text = "{-#\n dialect_resources: {\n builtin: {\n" + end
    assert weights.split_text(text) == (text, {})


@pytest.mark.parametrize(
    ("package", "file", "data"),
    [
        ("torch", "m.pt2", b"PK\x03\x04"),
        ("onnx", "m.onnx", b"\x08\x0a\x12\x00"),
        ("iree.compiler", "m.mlir", b"util.func @main() { util.return }"),
    ],
)
def test_a_missing_extra_gives_its_command(package, file, data, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    (tmp_path / file).write_bytes(data)
    extra = package.partition(".")[0]
    with pytest.raises(attnc.CompileError, match=rf"run pip install '\.\[{extra}\]'"):
        attnc.compile(tmp_path / file)
    assert f"\n{extra} = [" in (ROOT / "pyproject.toml").read_text()


def test_weights_without_a_model():
    with pytest.raises(attnc.CompileError, match="a safetensors file"):
        attnc.compile(b'\x02\0\0\0\0\0\0\0{"')


@pytest.mark.parametrize(("is_terminal", "quiet_seconds"), [(True, 0), (False, 0), (True, 10**6)])
def test_progress_is_shown_only_of_long_work_in_a_terminal(is_terminal, quiet_seconds, monkeypatch):
    stream = type("Stream", (io.StringIO,), {"isatty": lambda _: is_terminal})()
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet_seconds)
    monkeypatch.setenv("TERM", "xterm")
    attnc.lower(NUMBERS, until="graph")
    if is_terminal and not quiet_seconds:
        assert "attnc: pass 1 of" in stream.getvalue()
    else:
        assert stream.getvalue() == ""
