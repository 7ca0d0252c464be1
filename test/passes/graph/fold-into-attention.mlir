// RUN: attnc-opt --import-torch --fold-into-attention %s | FileCheck %s
// RUN: attnc-opt --import-torch --fold-into-attention %corpus/gqa.linalg.mlir | FileCheck %s --check-prefix=GQA

// The mask becomes a function, and the key's map leaves out the member of the group.
// GQA: #[[$KEY:.*]] = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d6, d5)>
// GQA: func private @mask(%arg0: i32, %arg1: i32, %arg2: i32, %[[ROW:arg3]]: i32, %[[COLUMN:arg4]]: i32,
// GQA-NEXT: arith.cmpi sle, %[[COLUMN]], %[[ROW]]
// GQA-NOT: linalg
// GQA: %[[SPLIT:.*]] = tensor.expand_shape %arg0 {{.*}} into tensor<2x2x3x10x8xf32>
// GQA: "attn.attention"(%[[SPLIT]], %arg1, %arg2, %{{[a-z0-9_]*}}) {indexing_maps = [#{{[a-z0-9]*}}, #[[$KEY]],

!merged = tensor<6x5x8xf32>

// CHECK-LABEL: @merged_batch
// CHECK-NOT: collapse_shape
// CHECK: %[[R:.*]] = "attn.attention"(%arg0, %arg0, %arg0, {{.*}} -> tensor<2x3x5x8xf32>
// CHECK: tensor.collapse_shape %[[R]]
func.func @merged_batch(%x: tensor<2x3x5x8xf32>) -> !merged {
  %0 = tensor.collapse_shape %x [[0, 1], [2], [3]] : tensor<2x3x5x8xf32> into !merged
  %1 = "tm_tensor.attention"(%0, %0, %0, %0) : (!merged, !merged, !merged, !merged) -> !merged
  return %1 : !merged
}

// 3 x 2 is not 2 x 3, so the key is merged and split again.
// CHECK-LABEL: @other_factors
// CHECK: %[[MERGED:.*]] = tensor.collapse_shape %arg1
// CHECK: %[[KEY:.*]] = tensor.expand_shape %[[MERGED]] {{.*}} into tensor<2x3x5x8xf32>
// CHECK: "attn.attention"(%arg0, %[[KEY]], %[[KEY]],
func.func @other_factors(%x: tensor<2x3x5x8xf32>, %y: tensor<3x2x5x8xf32>) -> !merged {
  %0 = tensor.collapse_shape %x [[0, 1], [2], [3]] : tensor<2x3x5x8xf32> into !merged
  %1 = tensor.collapse_shape %y [[0, 1], [2], [3]] : tensor<3x2x5x8xf32> into !merged
  %2 = "tm_tensor.attention"(%0, %1, %1, %0) : (!merged, !merged, !merged, !merged) -> !merged
  return %2 : !merged
}

// CHECK-LABEL: @transposes
// CHECK-NOT: linalg
// CHECK: %[[R:.*]] = "attn.attention"(%arg0, %arg0, %arg0, {{.*}} -> tensor<5x6x8xf32>
// CHECK-NEXT: return %[[R]]
func.func @transposes(%x: tensor<5x6x8xf32>, %spare: !merged) -> tensor<5x6x8xf32> {
  %0 = linalg.transpose ins(%x : tensor<5x6x8xf32>) outs(%spare : !merged) permutation = [1, 0, 2]
  %1 = "tm_tensor.attention"(%0, %0, %0, %0) : (!merged, !merged, !merged, !merged) -> !merged
  %2 = linalg.transpose ins(%1 : !merged) outs(%x : tensor<5x6x8xf32>) permutation = [1, 0, 2]
  return %2 : tensor<5x6x8xf32>
}
