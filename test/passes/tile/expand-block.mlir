// RUN: attnc-opt --expand-block --split-input-file --verify-diagnostics %s | FileCheck %s

!x = tensor<?x?x32xf16>
!qkv = tensor<3x2x16x32xf16>
!linear = tensor<32x32xf16>
!vector = tensor<32xf32>

// Attention reads three views of the projection's result.
// CHECK-LABEL: @pre_norm
// CHECK: %[[NORMED:.*]] = "attn.layer_norm"(%arg0, %arg3) {epsilon = {{.*}}, scale}
// CHECK: %[[SUMS:.*]] = linalg.generic {{.*}}"reduction"]} ins(%[[NORMED]], %arg1 :
// CHECK: %[[QKV:.*]] = linalg.generic {{.*}} ins(%[[SUMS]] : tensor<?x?x3x2x16xf32>)
// CHECK: %[[Q:.*]] = tensor.extract_slice %[[QKV]][0, 0, 0, 0, 0]
// CHECK: %[[K:.*]] = tensor.extract_slice %[[QKV]][0, 0, 1, 0, 0]
// CHECK: %[[V:.*]] = tensor.extract_slice %[[QKV]][0, 0, 2, 0, 0]
// CHECK: %[[HEADS:.*]] = "attn.attention"(%[[Q]], %[[K]], %[[V]],
// CHECK: %[[PROJECTED:.*]] = linalg.generic {{.*}}"reduction"]} ins(%[[HEADS]],
// CHECK: %[[OUT:.*]] = linalg.generic {{.*}} ins(%[[PROJECTED]], %arg0 :
// CHECK: return %[[OUT]]
func.func @pre_norm(%x: !x, %qkv: !qkv, %linear: !linear, %scale: !vector) -> !x {
  %0 = "attn.block"(%x, %qkv, %linear, %scale) {
    takes = ["x", "qkv_weight", "linear_weight", "norm_scale"], gives = ["out"],
    num_heads = 2, head_dim = 16, norm = "pre", epsilon = 1.0e-5, residual
  } : (!x, !qkv, !linear, !vector) -> !x
  return %0 : !x
}

// What follows the all-reduce of split heads: the bias is added once, and nothing is multiplied.
// CHECK-LABEL: @after_all_reduce
// CHECK-NOT: "reduction"
// CHECK: %[[BIASED:.*]] = linalg.generic {{.*}} ins(%arg1, %arg2 :
// CHECK: %[[SUMMED:.*]] = linalg.generic {{.*}} ins(%[[BIASED]], %arg0 :
// CHECK: "attn.layer_norm"(%[[SUMMED]])
func.func @after_all_reduce(%x: !x, %projected: tensor<?x?x32xf32>, %bias: !vector) -> !x {
  %0 = "attn.block"(%x, %projected, %bias) {
    takes = ["x", "projected", "linear_bias"], gives = ["out"],
    num_heads = 1, head_dim = 16, norm = "post", epsilon = 1.0e-5, residual
  } : (!x, tensor<?x?x32xf32>, !vector) -> !x
  return %0 : !x
}

// Only the steps that lead to the result are written.
// CHECK-LABEL: @one_gradient
// CHECK-NOT: attn.
// CHECK: %[[SUMS:.*]] = linalg.generic {{.*}}"reduction", "reduction"]} ins(%arg1, %arg2 :
// CHECK-NOT: attn.
// CHECK: tensor.collapse_shape
func.func @one_gradient(%x: !x, %heads: tensor<?x?x2x16xf16>, %d_out: !x) -> !linear {
  %0 = "attn.block"(%x, %heads, %d_out) {
    takes = ["x", "heads", "d_out"], gives = ["d_linear_weight"], num_heads = 2, head_dim = 16
  } : (!x, tensor<?x?x2x16xf16>, !x) -> !linear
  return %0 : !linear
}

// -----

func.func @no_weights(%x: tensor<?x?x32xf32>) -> tensor<?x?x32xf32> {
  // expected-error @+1 {{needs the operand 'qkv_weight' for what it gives}}
  %0 = "attn.block"(%x) {takes = ["x"], gives = ["out"], num_heads = 2, head_dim = 16}
      : (tensor<?x?x32xf32>) -> tensor<?x?x32xf32>
  return %0 : tensor<?x?x32xf32>
}

// -----

func.func @wrong_type(%x: tensor<?x?x32xf32>, %w: tensor<32x16xf32>) -> tensor<?x?x32xf32> {
  // expected-error @+1 {{linear_weight must be tensor<32x32xf32>, got tensor<32x16xf32>}}
  %0 = "attn.block"(%x, %w) {takes = ["x", "linear_weight"], gives = ["out"], num_heads = 2, head_dim = 16}
      : (tensor<?x?x32xf32>, tensor<32x16xf32>) -> tensor<?x?x32xf32>
  return %0 : tensor<?x?x32xf32>
}

// -----

func.func @unknown_name(%x: tensor<?x?x32xf32>) -> tensor<?x?x32xf32> {
  // expected-error @+1 {{has no tensor 'scores'}}
  %0 = "attn.block"(%x) {takes = ["x"], gives = ["scores"], num_heads = 2, head_dim = 16}
      : (tensor<?x?x32xf32>) -> tensor<?x?x32xf32>
  return %0 : tensor<?x?x32xf32>
}
