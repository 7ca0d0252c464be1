// RUN: attnc-opt --fuse-merge %s | FileCheck %s

!x = tensor<?x64xbf16>
!out = tensor<?x64xf32>
!lse = tensor<?x2xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
#l = affine_map<(m, n, k1, k2) -> (m)>
#mo = affine_map<(m, n) -> (m, n)>
#ml = affine_map<(m, n) -> (m)>

// CHECK-LABEL: @resumes
// CHECK-NEXT: %[[NEW:.*]]:2 = "attn.partial_attention"(%arg0, %arg0, %arg0, %arg1, %arg2, %arg3) {earlier
// CHECK-NEXT: return %[[NEW]]#0, %[[NEW]]#1
func.func @resumes(%x: !x, %s: f32, %out: !out, %lse: !lse) -> (!out, !lse) {
  %0:2 = "attn.partial_attention"(%x, %x, %x, %s) {indexing_maps = [#q, #k, #v, #s, #o, #l]}
      : (!x, !x, !x, f32) -> (!out, !lse)
  %1:2 = "attn.merge"(%out, %lse, %0#0, %0#1) {terms, indexing_maps = [#mo, #ml, #mo, #ml, #mo, #ml]}
      : (!out, !lse, !out, !lse) -> (!out, !lse)
  return %1#0, %1#1 : !out, !lse
}

// CHECK-LABEL: @part_is_used_again
// CHECK-NOT: earlier
// CHECK: "attn.merge"
func.func @part_is_used_again(%x: !x, %s: f32, %out: !out, %lse: !lse) -> (!out, !out) {
  %0:2 = "attn.partial_attention"(%x, %x, %x, %s) {indexing_maps = [#q, #k, #v, #s, #o, #l]}
      : (!x, !x, !x, f32) -> (!out, !lse)
  %1:2 = "attn.merge"(%out, %lse, %0#0, %0#1) {terms, indexing_maps = [#mo, #ml, #mo, #ml, #mo, #ml]}
      : (!out, !lse, !out, !lse) -> (!out, !lse)
  return %1#0, %0#0 : !out, !out
}
