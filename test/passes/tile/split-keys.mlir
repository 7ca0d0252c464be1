// RUN: attnc-opt --split-keys %s | FileCheck %s
// RUN: attnc-opt --split-keys=target=sm_80 %s | FileCheck %s --check-prefix=MMA

!q = tensor<?x1x64xbf16>
!kv = tensor<?x?x64xbf16>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>

// CHECK-LABEL: @fills_the_machine
// CHECK: %[[COUNT:.*]] = "rt.frame_word"() {field = "processors"}
// CHECK: %[[WORKERS:.*]] = arith.index_cast %[[COUNT]]
// CHECK: %[[OUT:.*]] = "attn.split_attention"(%arg0, %arg1, %arg1, %arg2, %[[WORKERS]])
// CHECK: return %[[OUT]]
// MMA-LABEL: @fills_the_machine
// MMA: %[[WORKERS:.*]] = arith.muli
// MMA: "attn.split_attention"({{.*}}, %[[WORKERS]])
func.func @fills_the_machine(%q: !q, %kv: !kv, %s: f32) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {attn.few_queries = true, indexing_maps = [#q, #k, #v, #s, #o]} : (!q, !kv, !kv, f32) -> !q
  return %0 : !q
}

// CHECK-LABEL: @keeps_the_lengths
// CHECK: "attn.split_attention"(%arg0, %arg1, %arg1, %arg2, %arg3, %{{.*}}) {{.*}}key_lengths}
func.func @keeps_the_lengths(%q: !q, %kv: !kv, %s: f32, %lengths: tensor<?xi32>) -> !q {
  %0 = "attn.attention"(%q, %kv, %kv, %s, %lengths) {attn.few_queries = true, key_lengths, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!q, !kv, !kv, f32, tensor<?xi32>) -> !q
  return %0 : !q
}

// CHECK-LABEL: @long_queries
// CHECK-NOT: split_attention
func.func @long_queries(%kv: !kv, %s: f32) -> !kv {
  %0 = "attn.attention"(%kv, %kv, %kv, %s) {indexing_maps = [#q, #k, #v, #s, #o]} : (!kv, !kv, !kv, f32) -> !kv
  return %0 : !kv
}
