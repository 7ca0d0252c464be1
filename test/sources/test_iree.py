"""`iree_linalg_ext.attention`, in the syntax of old and new releases of IREE."""

import importlib.util

import numpy as np
import pytest
from source_support import arrays, assert_fused, assert_same
from support import F16, reference

import attnc

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("iree"), reason="it needs IREE")

PLAIN = """
func.func @main(%q: tensor<6x20x16xf32>, %k: tensor<6x33x16xf32>, %v: tensor<6x33x8xf32>)
    -> tensor<6x20x8xf32> {
  %scale = arith.constant 0.2 : f32
  %empty = tensor.empty() : tensor<6x20x8xf32>
  %out = iree_linalg_ext.attention <indexing_maps = [
      affine_map<(b, m, k1, k2, n) -> (b, m, k1)>,
      affine_map<(b, m, k1, k2, n) -> (b, k2, k1)>,
      affine_map<(b, m, k1, k2, n) -> (b, k2, n)>,
      affine_map<(b, m, k1, k2, n) -> ()>,
      affine_map<(b, m, k1, k2, n) -> (b, m, n)>]>
      ins(%q, %k, %v, %scale : tensor<6x20x16xf32>, tensor<6x33x16xf32>, tensor<6x33x8xf32>, f32)
      outs(%empty : tensor<6x20x8xf32>) {
  ^bb0(%score: f32):
    iree_linalg_ext.yield %score : f32
  } -> tensor<6x20x8xf32>
  return %out : tensor<6x20x8xf32>
}"""
# Grouped heads, a transposed value, a run-time scale, and a region that reads its position.
RICH = """
!q = tensor<2x3x?x16xf16>
!k = tensor<2x?x16xf16>
!v = tensor<2x8x?xf16>
!out = tensor<?x2x3x8xf16>
util.func public @attend(%q: !q, %k: !k, %v: !v, %scale: f16, %mask: tensor<?x?xi1>) -> !out {
  %two = arith.constant 2 : index
  %rows = tensor.dim %q, %two : !q
  %m = util.assume.int %rows<umin = 1> : index
  %tied = flow.tensor.tie_shape %q : !q{%m}
  %empty = tensor.empty(%m) : !out
  %out = iree_linalg_ext.attention {decomposition_config = {pv_attrs = {}, qk_attrs = {}},
      indexing_maps = [affine_map<(h, g, m, n, k1, k2) -> (h, g, m, k1)>,
                       affine_map<(h, g, m, n, k1, k2) -> (h, k2, k1)>,
                       affine_map<(h, g, m, n, k1, k2) -> (h, n, k2)>,
                       affine_map<(h, g, m, n, k1, k2) -> ()>,
                       affine_map<(h, g, m, n, k1, k2) -> (m, k2)>,
                       affine_map<(h, g, m, n, k1, k2) -> (m, h, g, n)>]}
      ins(%tied, %k, %v, %scale, %mask : !q, !k, !v, f16, tensor<?x?xi1>) outs(%empty : !out) {
  ^bb0(%score: f32):
    %key = iree_linalg_ext.index 5 : index
    %whole = arith.index_cast %key : index to i32
    %place = arith.sitofp %whole : i32 to f32
    %bias = math.cos %place : f32
    %new = arith.addf %score, %bias : f32
    iree_linalg_ext.yield %new : f32
  } -> !out
  util.return %out : !out
}"""


@pytest.mark.parametrize("brackets", ["<>", "{}"])
def test_either_syntax(brackets):
    text = PLAIN.replace("<indexing", f"{brackets[0]}indexing").replace("]>", f"]{brackets[1]}")
    inputs = arrays((6, 20, 16), (6, 33, 16), (6, 33, 8))
    assert_same(attnc.compile(text)(*inputs), reference(*inputs, scale=0.2)[0].astype(np.float32))
    assert_fused(text)


def test_maps_a_mask_and_a_region():
    q, k, v, mask = (
        x.astype(F16) for x in arrays((2, 3, 20, 16), (2, 33, 16), (2, 8, 33), (20, 33))
    )
    bias = np.where(mask > 0, np.cos(np.arange(33)), -np.inf)
    want, _ = reference(q, k[:, None], v.swapaxes(1, 2)[:, None], bias, scale=0.25)
    got = attnc.compile(RICH)(q, k, v, 0.25, mask > 0)
    assert_same(got, want.transpose(2, 0, 1, 3).astype(F16), 2e-3)
    assert "score_fn" in assert_fused(RICH)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("(b, k2, n)", "(b, n, k2)"), r"<source>:6:10: error: Shape Mismatch"),
        (PLAIN[:-150], "cut short"),
        (PLAIN.replace("  return", '  "flow.other"() : () -> ()\n  return'), "flow.other"),
    ],
)
def test_bad_files(text, message):
    with pytest.raises(attnc.CompileError, match=message):
        attnc.compile(text)
