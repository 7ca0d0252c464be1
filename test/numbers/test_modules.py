"""Whole modules: saved graph-level IR, and IR written or edited by hand."""

import math
import platform
import re

import numpy as np
import pytest
from dropout_reference import kept
from mlir import ir
from support import BF16, F32, F64, ROOT, assert_attention, normal, qkv, reference

import attnc
from attnc.cli import run
from attnc.ir.rewrite import walk

WITH_DROPOUT = ROOT / "test/saved/v1/dropout_with_lse.mlir"
SAVED = sorted(set((ROOT / "test/saved").glob("*/*.mlir")) - {WITH_DROPOUT})


def run_file(module, arrays, folder, *flags):
    output = folder / "out.npz"
    assert run.main([str(module), "--inputs", str(arrays), "--output", str(output), *flags]) == 0
    return np.load(output)["out0"], np.load(arrays)["out0"]


@pytest.mark.parametrize("path", SAVED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_saved_graph_still_runs(target, path, tmp_path):
    found, expected = run_file(path, path.with_suffix(".npz"), tmp_path, "--target", target)
    found, expected = (x.view(BF16).astype(F64) for x in (found, expected))
    np.testing.assert_allclose(found, expected, rtol=2**-7, atol=2**-7)


def test_saved_graph_with_dropout_runs_with_the_documented_pattern(target):
    """Its saved result has the pattern that the changelog says was replaced."""
    saved = np.load(WITH_DROPOUT.with_suffix(".npz"))
    query, key, value = (saved[f"in{i}"].view(BF16) for i in range(3))
    out, lse = attnc.compile(WITH_DROPOUT, target)(query, key, value)
    weights, exact_lse = reference(query, key, np.eye(35)[None, None], scale=0.2)
    expected = weights * kept(7, weights.shape, 0.25) / 0.75 @ value.astype(F64)
    np.testing.assert_allclose(out.astype(F64), expected, rtol=2**-7, atol=2**-7)
    np.testing.assert_allclose(lse, exact_lse, rtol=1e-5)


@pytest.mark.parametrize("until", ["graph", "tile", "schedule", "llvm"])
def test_printed_ir_of_each_level_runs(target, until):
    built = attnc.build(*qkv(1, 1, lead=(2, 4), key_lead=(2, 2)), causal="bottom_right")
    compiled = attnc.compile(str(attnc.lower(built, target, until)), target)
    inputs = qkv(150, 300, lead=(3, 6), key_lead=(3, 2))
    assert_attention(compiled(*inputs), *inputs, causal="bottom_right")


def test_editing_the_tile_level_changes_the_result(target):
    inputs = qkv(100, 100)
    text = str(attnc.lower(attnc.build(*inputs, causal=True), target, "tile"))
    edited, count = re.subn(r"arith.cmpi sle(, \S+, \S+ : vector)", r"arith.cmpi slt\1", text)
    assert count == 2  # In the kernel for many queries, and in that for few.
    found = attnc.compile(edited, target)(*inputs)
    assert_attention(found, *inputs, mask=np.tri(100, 100, -1, dtype=bool))


@pytest.mark.parametrize(("m", "k", "n"), [(128, 64, 256), (300, 200, 520), (1, 7, 3), (5, 0, 8)])
def test_matrix_matmul_at_the_tile_level(target, m, k, n):
    a, b = normal(0, m, k), normal(1, k, n)
    found = attnc.compile(ROOT / "examples/matmul.mlir", target)(a, b)
    expected = a.astype(F64) @ b.astype(F64)
    np.testing.assert_allclose(found.astype(F64), expected, rtol=2**-8, atol=1e-4)


def graph(maps, types, scale="arith.constant 0.125 : f32", mask_fn=""):
    query, key, value, result = (f"tensor<{shape}xbf16>" for shape in types)
    listed = ", ".join(f"affine_map<(b, m, n, k1, k2) -> ({axes})>" for axes in maps)
    attributes = f"indexing_maps = [{listed}]" + ", mask_fn = @f" * bool(mask_fn)
    function = (
        f"func.func private @f(%b: i32, %m: i32, %k: i32, %lq: i32, %lk: i32) -> i1 {{ {mask_fn} }}"
    )
    return f"""
    {function if mask_fn else ""}
    func.func @main(%q: {query}, %k: {key}, %v: {value}) -> {result} {{
      %s = {scale}
      %0 = "attn.attention"(%q, %k, %v, %s) {{{attributes}}}
          : ({query}, {key}, {value}, f32) -> {result}
      return %0 : {result}
    }}"""


PLAIN_MAPS = ["b, m, k1", "b, k2, k1", "b, k2, n", "", "b, m, n"]


@pytest.mark.parametrize("which", range(4), ids=["query", "key", "value", "result"])
def test_transposed_operand_is_read_by_its_map(target, which):
    maps, types = list(PLAIN_MAPS), ["?x?x128"] * 4
    batch, first, second = maps[which + (which == 3)].split(", ")
    maps[which + (which == 3)], types[which] = f"{batch}, {second}, {first}", "?x128x?"
    inputs = qkv(200, 264, 128, lead=(3,))
    laid_out = [x.swapaxes(1, 2).copy() if i == which else x for i, x in enumerate(inputs)]
    found = attnc.compile(graph(maps, types), target)(*laid_out)
    assert_attention(found.swapaxes(1, 2) if which == 3 else found, *inputs, scale=0.125)


WINDOW = """%w = arith.constant 150 : i32
    %gap = arith.subi %m, %k : i32
    %near = arith.cmpi slt, %gap, %w : i32
    %past = arith.cmpi sge, %m, %k : i32
    %0 = arith.andi %near, %past : i1
    return %0 : i1"""
STRIPES = """%three = arith.constant 3 : i32
    %sum = arith.addi %m, %b : i32
    %x = arith.remsi %sum, %three : i32
    %y = arith.remsi %k, %three : i32
    %0 = arith.cmpi ne, %x, %y : i32
    return %0 : i1"""


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        (WINDOW, lambda b, m, k: (m - k < 150) & (m >= k)),
        (STRIPES, lambda b, m, k: (m + b) % 3 != k % 3),
    ],
    ids=["window", "stripes"],
)
def test_mask_functions(target, body, rule):
    inputs = qkv(700, 450, lead=(2,))
    found = attnc.compile(graph(PLAIN_MAPS, ["?x?x64"] * 4, mask_fn=body), target)(*inputs)
    assert_attention(found, *inputs, scale=0.125, mask=rule(*np.indices((2, 700, 450))))


DYNAMIC_HEAD_DIM = """
func.func @main(%q: !t, %k: !t, %v: !t, %init: !t) -> !t {
  %0 = "tm_tensor.attention"(%q, %k, %v, %init) : (!t, !t, !t, !t) -> !t
  return %0 : !t
}"""


def test_dynamic_head_dim(target):
    compiled = attnc.compile("!t = tensor<?x?x?xbf16>" + DYNAMIC_HEAD_DIM, target)
    for dim, value_dim in [(64, 64), (24, 200), (129, 3), (256, 256)]:
        inputs = qkv(70, 90, dim, value_dim=value_dim, lead=(2,))
        assert_attention(compiled(*inputs, inputs[0]), *inputs)


def test_dynamic_sizes_that_disagree_raise(target):
    compiled = attnc.compile("!t = tensor<?x?x?xbf16>" + DYNAMIC_HEAD_DIM, target)
    query, key, value = qkv(7, 9, lead=(2,))
    with pytest.raises(ValueError, match=r"key and value disagree on the key length"):
        compiled(query, key, value[:, 1:], query)
    assert_attention(compiled(query, key, value, query), query, key, value)


def test_several_results_make_a_tuple():
    inputs = qkv(5, 7, dtype=F32)
    out, lse = attnc.compile(attnc.build(*inputs, return_lse=True))(*inputs)
    np.testing.assert_allclose(lse, reference(*inputs)[1], atol=1e-5)
    assert_attention(out, *inputs)


def elementwise(types, body):
    a, b, result = types.split()
    return f"""func.func @main(%a: tensor<?x{a}>, %b: tensor<?x{b}>) -> tensor<?x{result}> {{
      {body}
      return %0 : tensor<?x{result}>
    }}"""


GATHER = """%c0 = arith.constant 0 : index
    %n = tensor.dim %b, %c0 : tensor<?xi64>
    %init = tensor.empty(%n) : tensor<?xf32>
    %0 = linalg.map ins(%b : tensor<?xi64>) outs(%init : tensor<?xf32>) (%at: i64, %old: f32) {
      %i = arith.index_cast %at : i64 to index
      %x = tensor.extract %a[%i] : tensor<?xf32>
      linalg.yield %x : f32
    }"""


def test_gather_out_of_range_raises(target):
    gather, ramp = (
        attnc.compile(elementwise("f32 i64 f32", GATHER), target),
        np.arange(5, dtype=F32),
    )
    with pytest.raises(ValueError, match="the inputs do not fit the module"):
        gather(ramp, np.array([1, 2**40]))
    assert gather(ramp, np.array([4, 0, 2])).tolist() == [4, 0, 2]


def test_integer_division_by_zero_raises(target):
    divide = attnc.compile(
        elementwise("i32 i32 i32", "%0 = arith.divsi %a, %b : tensor<?xi32>"), target
    )
    for a, b in (([7], [0]), ([-(2**31)], [-1])):
        with pytest.raises(ValueError, match="divides an integer by zero"):
            divide(np.int32(a), np.int32(b))
    assert divide(np.int32([7, -9]), np.uint32([2, 3])).tolist() == [3, -3]


@pytest.mark.parametrize("name", ["exp", "log", "tanh", "erf", "sin", "cos", "sqrt"])
def test_math_around_attention(target, name):
    x = np.geomspace(1e-3, 80 if name == "exp" else 1e5, 500).astype(F32)
    function = attnc.compile(
        elementwise("f32 f32 f32", f"%0 = math.{name} %a : tensor<?xf32>"), target
    )
    np.testing.assert_allclose(
        function(x, x), list(map(getattr(math, name), x)), rtol=1e-5, atol=1e-6
    )


def test_selecting_bf16_needs_no_library(target):
    body = """%less = arith.cmpf olt, %a, %b : tensor<?xbf16>
      %0 = arith.select %less, %a, %b : tensor<?xi1>, tensor<?xbf16>"""
    a, b = normal(0, 2, 101)
    found = attnc.compile(elementwise("bf16 bf16 bf16", body), target)(a, b)
    assert found.tobytes() == np.minimum(a, b).tobytes()


def test_mask_function_that_is_undefined_past_the_edge(target):
    body = """%keys = arith.constant 200 : i32
      %left = arith.subi %keys, %k : i32
      %ratio = arith.divsi %m, %left : i32
      %0 = arith.cmpi sle, %ratio, %k : i32
      return %0 : i1"""
    inputs, (m, k) = qkv(200, 200, lead=(1,)), np.indices((200, 200))
    found = attnc.compile(graph(PLAIN_MAPS, ["?x?x64"] * 4, mask_fn=body), target)(*inputs)
    assert_attention(found, *inputs, scale=0.125, mask=m // (200 - k) <= k)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="F16C is an extension of x86")
def test_f16_on_a_processor_without_f16c():
    module = attnc.lower("""func.func @main(%x: tensor<?xf16>, %y: tensor<?xf32>)
        -> (tensor<?xf32>, tensor<?xf16>) {
      %0 = arith.extf %x : tensor<?xf16> to tensor<?xf32>
      %1 = arith.truncf %y : tensor<?xf32> to tensor<?xf16>
      return %0, %1 : tensor<?xf32>, tensor<?xf16>
    }""")
    for function in walk(module.operation, "llvm.func"):
        features = ir.Attribute.parse('#llvm.target_features<["-avx"]>', module.context)
        function.attributes["target_features"] = features
    assert "cvtph2ps" not in attnc.lower(module, until="asm")
    halves = np.arange(2**16, dtype=np.uint16).view(np.float16)
    near = halves.astype(F32).view(np.uint32)[:, None] + np.uint32([0, 0xFFF, 0x1000, 0x1001])
    singles = np.append(near.view(F32), np.float32(2.0**-25) * np.arange(4096, dtype=F32))
    wide, narrow = attnc.compile(module)(halves, singles)
    np.testing.assert_array_equal(wide, halves.astype(F32))
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(narrow, singles.astype(np.float16))
