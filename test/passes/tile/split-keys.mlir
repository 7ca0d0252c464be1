// RUN: attnc-opt --split-keys %s | FileCheck %s

!q = tensor<?x1x64xbf16>
!kv = tensor<?x?x64xbf16>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>

// CHECK-LABEL: @fills_the_machine
// CHECK: "rt.frame_word"() {field = "processors"}
// CHECK: %[[PARTS:.*]]:2 = "attn.partial_attention"({{.*}}split} : ({{.*}}, index) -> (tensor<?x?x1x64xf32>, tensor<?x?x1x2xf32>)
// CHECK: %[[OUT:.*]] = "attn.merge"(%[[PARTS]]#0, %[[PARTS]]#1) {{.*}} -> tensor<?x1x64xbf16>
// CHECK: return %[[OUT]]
func.func @fills_the_machine(%q: !q, %kv: !kv, %s: f32) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {attn.few_queries = true, indexing_maps = [#q, #k, #v, #s, #o]} : (!q, !kv, !kv, f32) -> !q
  return %0 : !q
}

// The parts take the place of the batch.
// CHECK-LABEL: @shares_by_length
// CHECK: %[[ENDS:.*]] = "attn.share_parts"(%arg3, %{{.*}}, %[[COUNT:.*]]) :
// CHECK: %[[PARTS:.*]]:2 = "attn.partial_attention"({{.*}}, %arg3, %[[COUNT]], %[[ENDS]]) {{.*}} -> (tensor<?x1x64xf32>,
// CHECK: "attn.merge"(%[[ENDS]], %[[PARTS]]#0, %[[PARTS]]#1)
func.func @shares_by_length(%q: !q, %kv: !kv, %s: f32, %lengths: tensor<?xi32>) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s, %lengths) {attn.few_queries = true, key_lengths, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!q, !kv, !kv, f32, tensor<?xi32>) -> !q
  return %0 : !q
}

// CHECK-LABEL: @deterministic
// CHECK-NOT: {{frame_word|share_parts}}
// CHECK: "attn.merge"
func.func @deterministic(%q: !q, %kv: !kv, %s: f32, %lengths: tensor<?xi32>) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s, %lengths)
      {attn.few_queries = true, deterministic, key_lengths, indexing_maps = [#q, #k, #v, #s, #o]} : (!q, !kv, !kv, f32, tensor<?xi32>) -> !q
  return %0 : !q
}

// CHECK-LABEL: @long_queries
// CHECK-NOT: attn.merge
func.func @long_queries(%kv: !kv, %s: f32) -> !kv {
  %0 = "attn.attention"(%kv, %kv, %kv, %s) {indexing_maps = [#q, #k, #v, #s, #o]} : (!kv, !kv, !kv, f32) -> !kv
  return %0 : !kv
}
