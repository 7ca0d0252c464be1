// RUN: attnc-opt --rewrite-decode --split-keys --pack-heads %s | FileCheck %s
// RUN: attnc-opt --rewrite-decode --split-keys --pack-heads --tile-attention %s | FileCheck %s --check-prefix=TILED

!q = tensor<8x4x3x64xf32>
!kv = tensor<8x?x64xf32>
#q = affine_map<(h, g, m, n, k1, k2) -> (h, g, m, k1)>
#k = affine_map<(h, g, m, n, k1, k2) -> (h, k2, k1)>
#v = affine_map<(h, g, m, n, k1, k2) -> (h, k2, n)>
#s = affine_map<(h, g, m, n, k1, k2) -> ()>
#o = affine_map<(h, g, m, n, k1, k2) -> (h, g, m, n)>

// CHECK: #[[ROWS:.*]] = affine_map<(d0, d1, d2, d3, d4)[s0] -> (d0, d1 floordiv s0, d1 mod s0, d3)>
// CHECK-LABEL: @groups
// CHECK: %[[OUT:.*]]:2 = "attn.partial_attention"({{.*}}) {{.*}}indexing_maps = [#[[ROWS]],{{.*}} -> (tensor<?x8x12x64xf32>,
// CHECK: tensor.expand_shape %[[OUT]]#0 {{.*}} into tensor<?x8x4x3x64xf32>
// One task for each key head reads its keys and values once.
// TILED: scf.forall ({{.*}}) in (%{{.*}}, 8, 1)
// TILED: "tile.gather"(%arg0
// TILED: "tile.load"({{.*}} once}
func.func @groups(%q: !q, %kv: !kv, %s: f32) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {indexing_maps = [#q, #k, #v, #s, #o]} : (!q, !kv, !kv, f32) -> !q
  return %0 : !q
}

// It fires in none of these.
// CHECK-LABEL: @each_head_has_its_own_values
// CHECK-NOT: expand_shape
func.func @each_head_has_its_own_values(%q: !q, %k: !kv, %v: tensor<8x4x?x64xf32>, %s: f32) -> !q {
  %0 = "attn.attention"(%q, %k, %v, %s)
      {indexing_maps = [#q, #k, affine_map<(h, g, m, n, k1, k2) -> (h, g, k2, n)>, #s, #o]}
      : (!q, !kv, tensor<8x4x?x64xf32>, f32) -> !q
  return %0 : !q
}

func.func @heads_and_queries_lie_apart(%q: !q, %kv: !kv, %s: f32, %n: index) -> tensor<?x3x8x4x64xf32> {
  %0:2 = "attn.partial_attention"(%q, %kv, %kv, %s, %n) {split, indexing_maps = [#q, #k, #v, #s,
      affine_map<(h, g, m, n, k1, k2) -> (m, h, g, n)>, affine_map<(h, g, m, n, k1, k2) -> (m, h, g)>]}
      : (!q, !kv, !kv, f32, index) -> (tensor<?x3x8x4x64xf32>, tensor<?x3x8x4x2xf32>)
  return %0#0 : tensor<?x3x8x4x64xf32>
}

func.func @not_decoding(%q: !q, %kv: !kv, %s: f32) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {attn.few_queries = false, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!q, !kv, !kv, f32) -> !q
  return %0 : !q
}
