// RUN: attnc-opt --import-torch --fold-batch-reshapes %s | FileCheck %s

!merged = tensor<6x5x8xf32>

// CHECK-LABEL: @folds
// CHECK-NOT: collapse_shape
// CHECK: %[[R:.*]] = "attn.attention"(%arg0, %arg0, %arg0, {{.*}} -> tensor<2x3x5x8xf32>
// CHECK: tensor.collapse_shape %[[R]]
func.func @folds(%x: tensor<2x3x5x8xf32>) -> !merged {
  %0 = tensor.collapse_shape %x [[0, 1], [2], [3]] : tensor<2x3x5x8xf32> into !merged
  %1 = "tm_tensor.attention"(%0, %0, %0, %0) : (!merged, !merged, !merged, !merged) -> !merged
  return %1 : !merged
}

// CHECK-LABEL: @other_factors
// CHECK: "attn.attention"({{.*}} -> tensor<6x5x8xf32>
func.func @other_factors(%x: tensor<2x3x5x8xf32>, %y: tensor<3x2x5x8xf32>) -> !merged {
  %0 = tensor.collapse_shape %x [[0, 1], [2], [3]] : tensor<2x3x5x8xf32> into !merged
  %1 = tensor.collapse_shape %y [[0, 1], [2], [3]] : tensor<3x2x5x8xf32> into !merged
  %2 = "tm_tensor.attention"(%0, %1, %1, %0) : (!merged, !merged, !merged, !merged) -> !merged
  return %2 : !merged
}
