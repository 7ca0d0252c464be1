"""A ring's block gives the same numbers whether or not its merge is fused into its attention."""

import numpy as np
import pytest
from support import F32, assert_attention, qkv

import attnc

MODULE = """
!x = tensor<?x40xf32>
!lse = tensor<?x2xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
#l = affine_map<(m, n, k1, k2) -> (m)>
#mo = affine_map<(m, n) -> (m, n)>
#ml = affine_map<(m, n) -> (m)>
func.func @main(%q: !x, %k: !x, %v: !x, %out: !x, %lse: !lse) -> (!x, !lse) {
  %s = arith.constant 0.25 : f32
  %0:2 = "attn.partial_attention"(%q, %k, %v, %s)
      {indexing_maps = [#q, #k, #v, #s, #o, #l]} : (!x, !x, !x, f32) -> (!x, !lse)
  %1:2 = "attn.merge"(PARTS) {terms, indexing_maps = [#mo, #ml, #mo, #ml, #mo, #ml]}
      : (!x, !lse, !x, !lse) -> (!x, !lse)
  return %1#0, %1#1 : !x, !lse
}"""


@pytest.mark.parametrize("is_fused", [True, False])
def test_keys_added_in_turn_give_attention_over_them_all(target, is_fused):
    source = MODULE.replace(
        "PARTS", "%out, %lse, %0#0, %0#1" if is_fused else "%0#0, %0#1, %out, %lse"
    )
    assert ("@merge" not in str(attnc.lower(source, until="tile"))) == is_fused
    add, (q, k, v) = attnc.compile(source, target), qkv(70, 200, 40, lead=(), dtype=F32)
    out, terms = np.full_like(q, np.nan), np.zeros((70, 2), F32)  # An empty part's out is ignored.
    for keys in np.split(np.arange(200), [0, 3, 130]):
        out, terms = add(q, k[keys], v[keys], out, terms)
    assert_attention(out, q, k, v, lse=terms[:, 0] + np.log(terms[:, 1]), scale=0.25)
