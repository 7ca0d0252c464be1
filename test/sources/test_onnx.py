"""ONNX models give what the onnx package's reference does, with their attention fused."""

import numpy as np
import pytest
from source_support import arrays, assert_fused, assert_same, graph_of

import attnc
from attnc.cli import run

onnx = pytest.importorskip("onnx")
pytest.importorskip("torch_mlir")
from onnx.backend.test.case.node import collect_testcases  # noqa: E402
from onnx.backend.test.runner import Runner  # noqa: E402
from onnx.helper import make_node  # noqa: E402
from onnx.reference import ReferenceEvaluator  # noqa: E402


def attention_cases():
    """`collect_testcases` would first build the cases of every op."""
    from onnx.backend.test.case import node

    with pytest.MonkeyPatch.context() as patch:
        only_attention = lambda _: __import__(f"{node.__name__}.attention")  # noqa: E731
        patch.setattr(node, "import_recursive", only_attention)
        return [x for x in collect_testcases("Attention") if "expanded" not in x.name]


CASES = attention_cases()


def test_there_are_93_cases():
    assert len(CASES) == 93


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_onnxs_own_case(case):
    (inputs, outputs), (node,) = case.data_sets[0], case.model.graph.node
    saved = assert_fused(case.model, 0 if len(node.output) == 4 else 1)
    got = attnc.compile(saved)(*inputs)
    got = got if isinstance(got, tuple) else (got,)
    Runner.assert_similar_outputs(outputs, got, case.rtol, case.atol)


def model_of(nodes, inputs, outputs, weights=None, opset=23):
    def described(shapes):
        return [onnx.helper.make_tensor_value_info(x, 1, shape) for x, shape in shapes.items()]

    stored = [onnx.numpy_helper.from_array(x, name) for name, x in (weights or {}).items()]
    graph = onnx.helper.make_graph(nodes, "g", described(inputs), described(outputs), stored)
    return onnx.helper.make_model(graph, opset_imports=[onnx.helper.make_opsetid("", opset)])


def reference(model, *inputs):
    names = [x.name for x in model.graph.input]
    results = ReferenceEvaluator(model).run(None, dict(zip(names, inputs, strict=True)))
    return results[0] if len(results) == 1 else tuple(results)


def block():
    """A norm and projections around causal attention with grouped heads, with named sizes."""
    gain, *matrices = arrays((32,), (32, 32), (32, 16), (32, 16), (32, 32))
    nodes = [
        make_node("RMSNormalization", ["x", "gain"], ["n"]),
        *(make_node("MatMul", ["n", f"w{name}"], [name]) for name in "qkv"),
        make_node("Attention", ["q", "k", "v"], ["a"], is_causal=1, q_num_heads=4, kv_num_heads=2),
        make_node("MatMul", ["a", "wo"], ["y"]),
    ]
    weights = {f"w{name}": x / 5 for name, x in zip("qkvo", matrices, strict=True)}
    shape = ("batch", "length", 32)
    return model_of(nodes, {"x": shape}, {"y": shape}, weights | {"gain": gain})


def saved_apart(model, path):
    onnx.save(model, path, save_as_external_data=True, location="weights.bin", size_threshold=0)
    return path


def test_a_model_and_a_file_with_external_weights(tmp_path):
    model, (x,) = block(), arrays((2, 19, 32))
    want, before = reference(model, x), model.SerializeToString()
    path = saved_apart(block(), tmp_path / "block.onnx")
    for source in (model, path):
        assert_same(attnc.compile(source)(x=x), want)
        assert "mask_fn" in assert_fused(source)
    assert model.SerializeToString() == before
    np.save(tmp_path / "x.npy", x)
    flags = ["--inputs", str(tmp_path / "x.npy"), "--output", str(tmp_path / "out.npz")]
    assert run.main([str(path), *flags]) == 0
    assert_same(np.load(tmp_path / "out.npz")["out0"], want)


def test_a_past_and_a_short_mask_with_named_sizes():
    inputs = {x: ("b", heads, "new", 8) for x, heads in zip("qkv", (4, 2, 2), strict=True)}
    inputs |= {"mask": ("b", 1, "new", "shown"), "pk": ("b", 2, "old", 8), "pv": ("b", 2, "old", 8)}
    outputs = {"y": inputs["q"], "keys": ("b", 2, "all", 8), "values": ("b", 2, "all", 8)}
    model = model_of(
        [make_node("Attention", list(inputs), list(outputs), is_causal=1)],
        inputs,
        outputs,
        opset=24,
    )
    given = arrays((2, 4, 3, 8), *[(2, 2, 3, 8)] * 2, (2, 1, 3, 7), *[(2, 2, 5, 8)] * 2)
    compiled = attnc.compile(assert_fused(model))
    assert_same(compiled(*given), reference(model, *given))
    with pytest.raises(ValueError, match="attn_mask is longer than the keys"):
        compiled(*given[:3], *arrays((2, 1, 3, 9)), *given[4:])


@pytest.mark.parametrize("has_heads", [True, False])
def test_rotary_embeddings_and_swish(has_heads):
    x, cos, sin = arrays((2, 4, 3, 8), *[(9, 4 if has_heads else 3)] * 2)
    x, shape = (x, ("b", 4, "l", 8)) if has_heads else (x.reshape(2, 3, 32), ("b", "l", 32))
    options = {} if has_heads else {"num_heads": 4, "interleaved": 1, "rotary_embedding_dim": 6}
    nodes = [
        make_node("RotaryEmbedding", ["x", "cos", "sin", "at"], ["r"], **options),
        make_node("Swish", ["r"], ["y"], alpha=0.5),
    ]
    weights = {"cos": cos, "sin": sin, "at": np.array([[0, 1, 2], [8, 4, 5]])}
    model = model_of(nodes, {"x": shape}, {"y": shape}, weights, opset=24)
    assert_same(attnc.compile(model)(x), reference(model, x))


def test_attention_in_torch_mlirs_text():
    from torch_mlir.extras import onnx_importer

    from attnc.frontend import torch_mlir

    shapes = {"q": (2, 3, 9, 16), "k": (2, 3, 21, 16), "v": (2, 3, 21, 8), "mask": (9, 21)}
    model = model_of(
        [make_node("Attention", list(shapes), ["y"], scale=0.3)], shapes, {"y": (2, 3, 9, 8)}
    )
    info, inputs = onnx_importer.ModelInfo(model), arrays(*shapes.values())
    module = info.create_module(context=torch_mlir.new_context()).operation
    onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()
    text = str(module)
    assert 'torch.operator "onnx.Attention"' in text
    assert_same(attnc.compile(text)(*inputs), reference(model, *inputs))
    assert_fused(text)


def test_attention_that_is_written_out_in_an_old_opset():
    nodes = [
        make_node("Transpose", ["k"], ["t"], perm=[0, 2, 1]),
        make_node("MatMul", ["q", "t"], ["s"]),
        make_node("Softmax", ["s"], ["p"], axis=2),
        make_node("MatMul", ["p", "k"], ["y"]),
    ]
    assert_fused(model_of(nodes, {"q": (2, 5, 8), "k": (2, 7, 8)}, {"y": (2, 5, 8)}, opset=11))


@pytest.mark.parametrize("way", ["parent", "absolute", "link"])
def test_weights_outside_the_folder_are_not_read(tmp_path, way):
    (folder := tmp_path / "model").mkdir()
    saved_apart(model := block(), tmp_path / "outer.onnx")
    (folder / "link.bin").symlink_to(tmp_path / "weights.bin")
    places = {
        "parent": "../weights.bin",
        "absolute": str(tmp_path / "weights.bin"),
        "link": "link.bin",
    }
    for tensor in model.graph.initializer:
        next(x for x in tensor.external_data if x.key == "location").value = places[way]
    (path := folder / "model.onnx").write_bytes(model.SerializeToString())
    with pytest.raises(attnc.CompileError, match="which is outside the model's folder"):
        attnc.compile(path)


def test_a_model_and_its_weights_may_both_be_links_into_one_folder(tmp_path):
    for name in ("blobs", "snapshot"):
        (tmp_path / name).mkdir()
    saved_apart(block(), tmp_path / "blobs/model.onnx")
    for name in ("model.onnx", "weights.bin"):
        (tmp_path / "snapshot" / name).symlink_to(f"../blobs/{name}")
    assert graph_of(tmp_path / "snapshot/model.onnx") == graph_of(block())


def test_external_weights_that_are_not_there(tmp_path):
    path, weights = saved_apart(model := block(), tmp_path / "m.onnx"), tmp_path / "weights.bin"
    with pytest.raises(attnc.CompileError, match="give attnc the model's path"):
        attnc.compile(model)
    weights.write_bytes(weights.read_bytes()[:-5])
    with pytest.raises(attnc.CompileError, match=r"weights\.bin lacks its \d+ bytes"):
        attnc.compile(path)
    weights.unlink()
    with pytest.raises(attnc.CompileError, match=r"'weights\.bin', which is missing"):
        attnc.compile(path)


def test_files_that_are_cut_short(tmp_path):
    data, path = block().SerializeToString(), tmp_path / "m.onnx"
    for length in (0, 1, 2, 100, len(data) // 2, len(data) - 6, len(data) - 1):
        path.write_bytes(data[:length])
        with pytest.raises(
            attnc.CompileError, match=r"m\.onnx: error: .*(empty|cut short|damaged)"
        ):
            attnc.compile(path)


@pytest.mark.parametrize(("p", "expected"), [(1, [3 / 7, -4 / 7]), (2, [0.6, -0.8])])
def test_normalising_leaves_a_vector_of_zeros(p, expected):
    model = model_of(
        [make_node("LpNormalization", ["x"], ["y"], p=p)], {"x": (2, 2)}, {"y": (2, 2)}
    )
    found = attnc.compile(model)(np.float32([[0, 0], [3, -4]]))
    np.testing.assert_allclose(found, [[0, 0], expected], rtol=1e-6)


def test_an_empty_tensor_cannot_be_reshaped():
    node = make_node("Reshape", ["x", "shape"], ["y"], allowzero=1)
    model = model_of([node], {"x": (0, 3)}, {"y": (3, 0)}, {"shape": np.array([3, 0])})
    with pytest.raises(attnc.CompileError, match="on the empty tensor 'x'"):
        attnc.compile(model)


@pytest.mark.parametrize(
    ("node", "message"),
    [
        (make_node("HammingWindow", ["x"], ["y"]), "torch-mlir gets it wrong"),
        (make_node("LRN", ["x"], ["y"], size=3), "torch-mlir gets it wrong"),
        (make_node("Attention", ["x"] * 3, ["y"], domain="com.microsoft"), "'com.microsoft.Atten"),
        (make_node("Nonesuch", ["x"], ["y"]), "'onnx.Nonesuch' is not supported"),
        (make_node("Attention", ["x"] * 3, ["y"]), "q_num_heads"),
        (make_node("Relu", ["missing"], ["y"]), "'missing'"),
        (make_node("BitCast", ["x"], ["y"], to=1), "BitCast"),
    ],
)
def test_a_bad_op_is_named(node, message):
    with pytest.raises(attnc.CompileError, match=message):
        attnc.compile(model_of([node], {"x": (2, 4, 4)}, {"y": (2, 4, 4)}))
