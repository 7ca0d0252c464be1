// RUN: attnc-opt --import-iree --raise-attention --split-input-file --verify-diagnostics %s | FileCheck %s

// In generic syntax it needs no IREE.
// CHECK: func.func private @score
// CHECK: math.tanh
// CHECK: "attn.attention"
// CHECK-NOT: iree_linalg_ext
!t = tensor<8x4xf32>
func.func @main(%x: !t, %scale: f32) -> !t {
  %0 = "iree_linalg_ext.attention"(%x, %x, %x, %scale, %x) <{indexing_maps = [
      affine_map<(m, n, k1, k2) -> (m, k1)>, affine_map<(m, n, k1, k2) -> (k2, k1)>,
      affine_map<(m, n, k1, k2) -> (k2, n)>, affine_map<(m, n, k1, k2) -> ()>,
      affine_map<(m, n, k1, k2) -> (m, n)>]}> ({
  ^bb0(%score: f32):
    %capped = math.tanh %score : f32
    "iree_linalg_ext.yield"(%capped) : (f32) -> ()
  }) : (!t, !t, !t, f32, !t) -> !t
  return %0 : !t
}

// -----

!t = tensor<8x4xf32>
func.func @main(%x: !t, %scale: f32) -> !t {
  // expected-error @+1 {{needs an indexing map for each operand}}
  %0 = "iree_linalg_ext.attention"(%x, %x, %x, %scale, %x) : (!t, !t, !t, f32, !t) -> !t
  return %0 : !t
}
