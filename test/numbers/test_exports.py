"""Files as torch-mlir saves them give PyTorch's outputs, with their attention fused."""

import re

import numpy as np
import pytest
from support import BF16, F64, ROOT

import attnc
from attnc.cli import run

FOLDER = ROOT / "test/corpus"
CORPUS, MODELS = (sorted(path.glob("*.mlir")) for path in (FOLDER, FOLDER / "models"))
NO_ATTENTION = ("cumsum", "index_put", "topk")
CAUSAL = ("causal", "decomposed", "dynamic", "gqa", "nanogpt")
ONLY_ATTENTION = ("boolmask", "causal", "cross", "deco", "dynamic", "float", "gqa", "pad", "plain")


def by_stem(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def check_outputs(module, arrays, folder, target):
    output = folder / "out.npz"
    flags = ["--inputs", str(arrays), "--output", str(output), "--target", target]
    assert run.main([str(module), *flags]) == 0
    found, expected = np.load(output), np.load(arrays)
    assert list(found) == sorted(name for name in expected if name.startswith("out"))
    for name, array in found.items():
        assert (array.dtype, array.shape) == (expected[name].dtype, expected[name].shape)
        pair = [x.view(BF16) if x.dtype.kind == "V" else x for x in (array, expected[name])]
        # In bf16, PyTorch's own result is several roundings of 2^-8 from the truth, at sizes to 3.
        tolerance = {"float16": 2e-3, "bfloat16": 2**-4}.get(pair[0].dtype.name, 1e-5)
        np.testing.assert_allclose(*(x.astype(F64) for x in pair), rtol=0, atol=tolerance)


@by_stem(CORPUS)
def test_export_gives_pytorchs_outputs(path, tmp_path):
    pytest.importorskip("torch_mlir")
    check_outputs(path, path.with_suffix(".npz"), tmp_path, "cpu")


@by_stem(CORPUS)
def test_export_is_fused_in_either_syntax(path):
    pytest.importorskip("torch_mlir")
    from attnc.frontend.torch_mlir import to_generic_syntax

    graph, from_generic = (
        re.sub(r"torch_tensor[\w.]+", "", str(attnc.lower(source, until="graph")))
        for source in (path, to_generic_syntax(path.read_text()))
    )
    assert graph == from_generic
    assert graph.count('"attn.attention"') == (not path.name.startswith(NO_ATTENTION))
    assert ("mask_fn" in graph) == path.name.startswith(CAUSAL)
    assert "tm_tensor" not in graph
    if path.name.startswith(ONLY_ATTENTION):
        assert not re.search(r"linalg\.|tensor\.empty", graph)


@pytest.mark.gpu
@pytest.mark.parametrize("chip", ["cuda", "sm_80"])
@by_stem(CORPUS)
def test_imported_export_runs_on_the_gpu(path, chip, tmp_path):
    check_outputs(FOLDER / "graph" / path.name, path.with_suffix(".npz"), tmp_path, chip)


@by_stem(MODELS)
def test_model(target, path, tmp_path, caplog):
    saved = tmp_path / "saved.mlir"
    saved.write_text(graph := str(attnc.lower(path, until="graph")))
    assert graph.count('"attn.attention"') == (3 if path.stem == "whisper" else 1)
    assert "arith.maximumf" not in graph  # No softmax is left.
    check_outputs(saved, path.with_suffix(".npz"), tmp_path, target)
    assert not [line for line in caplog.messages if "host" in line or "not fused" in line]


@pytest.mark.parametrize(
    ("shapes", "message"),
    [
        ([(2, 9), (2, 9), (2, 7)], "axis 2 of input 1 must be 1 or equal axis 2 of input 2"),
        ([(3, 9), (2, 9), (2, 9)], "axis 0 of input 0 must be 1 or equal axis 0 of input 2"),
    ],
)
def test_dynamic_sizes_that_disagree_raise(shapes, message, decomposed):
    with pytest.raises(ValueError, match=message):
        decomposed(*(np.ones((batch, 2, length, 8), np.float32) for batch, length in shapes))


def test_a_size_of_one_still_broadcasts(decomposed):
    query, key, value = np.random.default_rng(0).standard_normal((3, 4, 2, 9, 8), np.float32)
    expected = attnc.attention(query, key[:1], value, causal=True)
    np.testing.assert_allclose(decomposed(query, key[:1], value), expected, atol=1e-6)


@pytest.fixture(scope="module")
def decomposed():
    return attnc.compile(FOLDER / "decomposed_dynamic.linalg.mlir")


@pytest.mark.parametrize("form", ["raw", "torch", "linalg-on-tensors"])
def test_unsigned_results_stay_unsigned(form):
    torch, fx = pytest.importorskip("torch"), pytest.importorskip("torch_mlir.fx")

    class Bytes(torch.nn.Module):
        def forward(self, x, y):
            signed = [y.flip(0).to(torch.int8)] * (
                form != "linalg-on-tensors"
            )  # That has no signs.
            return (x.sigmoid() * 255).to(torch.uint8), y.flip(0), *signed

    inputs = torch.tensor([-3.0, 0, 3]), torch.tensor([1, 200, 255], dtype=torch.uint8)
    saved = str(
        attnc.lower(fx.export_and_import(Bytes(), *inputs, output_type=form), until="graph")
    )
    torch.testing.assert_close(attnc.compile(saved)(*inputs), Bytes()(*inputs))
