// RUN: attnc-opt --rewrite-decode --split-keys --pack-heads %s | FileCheck %s
// RUN: attnc-opt --rewrite-decode --split-keys --pack-heads --tile-attention %s | FileCheck %s --check-prefix=TILED

!q = tensor<8x4x3x64xf32>
!kv = tensor<8x?x64xf32>
#q = affine_map<(h, g, m, n, k1, k2) -> (h, g, m, k1)>
#k = affine_map<(h, g, m, n, k1, k2) -> (h, k2, k1)>
#v = affine_map<(h, g, m, n, k1, k2) -> (h, k2, n)>
#s = affine_map<(h, g, m, n, k1, k2) -> ()>
#o = affine_map<(h, g, m, n, k1, k2) -> (h, g, m, n)>

// CHECK: #[[ROWS:.*]] = affine_map<(d0, d1, d2, d3, d4)[s0] -> (d0, d1 mod s0, d1 floordiv s0, d3)>
// CHECK: #[[WHOLE:.*]] = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d4)>
// CHECK-LABEL: @groups
// CHECK: "attn.split_attention"({{.*}}) {{.*}}indexing_maps = [#[[ROWS]],{{.*}} -> tensor<8x4x3x64xf32>
// A task gathers the rows of several heads, and reads their keys and values once.
// TILED: func.func private @decode(
// TILED: "tile.load"(%arg0, {{.*}} {dims = array<i64: -1, 3>
// TILED: "tile.load"(%arg1, {{.*}} once}
func.func @groups(%q: !q, %kv: !kv, %s: f32) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {indexing_maps = [#q, #k, #v, #s, #o]} : (!q, !kv, !kv, f32) -> !q
  return %0 : !q
}

// CHECK-LABEL: @each_head_has_its_own_values
// CHECK: indexing_maps = [#[[WHOLE]],
func.func @each_head_has_its_own_values(%q: !q, %k: !kv, %v: tensor<8x4x?x64xf32>, %s: f32) -> !q {
  %0 = "attn.attention"(%q, %k, %v, %s)
      {indexing_maps = [#q, #k, affine_map<(h, g, m, n, k1, k2) -> (h, g, k2, n)>, #s, #o]}
      : (!q, !kv, tensor<8x4x?x64xf32>, f32) -> !q
  return %0 : !q
}

// CHECK-LABEL: @not_decoding
// CHECK: indexing_maps = [#[[WHOLE]],
func.func @not_decoding(%q: !q, %kv: !kv, %s: f32) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {attn.few_queries = false, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!q, !kv, !kv, f32) -> !q
  return %0 : !q
}
