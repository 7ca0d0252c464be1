// RUN: attnc-opt --tile-matmuls=target=sm_90a --split-input-file %s | FileCheck %s

!x = tensor<100x64xbf16>
!w = tensor<64x64xbf16>
!sum = tensor<100x64xf32>

// The two matmuls share a kernel, which reads the weights by rows and rounds its result.
// CHECK: func private @matmul({{.*}}tile.kernel
// CHECK: %[[SUM:.*]] = scf.for
// CHECK: vector.contract {{.*}} vector<64x128xbf16>, vector<64x128xbf16> into vector<64x64xf32>
// CHECK: %[[ROUNDED:.*]] = arith.truncf %[[SUM]]
// CHECK: "tile.store"(%[[ROUNDED]]
// CHECK-NOT: tile.kernel
// CHECK-LABEL: @main
// CHECK-NOT: linalg
// CHECK: bufferization.to_buffer %arg1
// CHECK-COUNT-2: call @matmul(
// CHECK-NOT: linalg
func.func @main(%x: !x, %w: !w) -> !x {
  %zeros = arith.constant dense<0.0> : !sum
  %t = linalg.transpose ins(%w : !w) outs(%w : !w) permutation = [1, 0]
  %0 = linalg.matmul ins(%x, %t : !x, !w) outs(%zeros : !sum) -> !sum
  %1 = linalg.copy ins(%0 : !sum) outs(%x : !x) -> !x
  %2 = linalg.matmul ins(%1, %t : !x, !w) outs(%zeros : !sum) -> !sum
  %3 = linalg.copy ins(%2 : !sum) outs(%x : !x) -> !x
  return %3 : !x
}

// -----

!x = tensor<?x512xf32>
#all = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (n)>

// A bias and a residual join the kernel. An exponential, which targets lower apart, does not.
// CHECK: func private @matmul({{.*}}tile.kernel
// CHECK: %[[SUM:.*]] = scf.for
// CHECK: %[[ROW:.*]] = "tile.load"(%arg3, {{.*}} -> vector<1x64xf32>
// CHECK: %[[BIAS:.*]] = vector.broadcast %[[ROW]]
// CHECK: %[[BIASED:.*]] = arith.addf %[[SUM]], %[[BIAS]]
// CHECK: %[[RESIDUAL:.*]] = "tile.load"(%arg4, {{.*}} -> vector<64x64xf32>
// CHECK: %[[OUT:.*]] = arith.addf %[[BIASED]], %[[RESIDUAL]]
// CHECK: "tile.store"(%[[OUT]]
// CHECK-LABEL: @epilogue
// CHECK-NOT: linalg
// CHECK: call @matmul(
// CHECK: linalg.exp
// CHECK-NOT: linalg
func.func @epilogue(%x: !x, %w: tensor<512x512xf32>, %bias: tensor<512xf32>) -> !x {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : !x
  %empty = tensor.empty(%rows) : !x
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !x) -> !x
  %0 = linalg.matmul ins(%x, %w : !x, tensor<512x512xf32>) outs(%zeros : !x) -> !x
  %1 = linalg.generic {indexing_maps = [#all, #row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%0, %bias : !x, tensor<512xf32>) outs(%empty : !x) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %sum = arith.addf %a, %b : f32
    linalg.yield %sum : f32
  } -> !x
  %2 = linalg.add ins(%1, %x : !x, !x) outs(%empty : !x) -> !x
  %3 = linalg.exp ins(%2 : !x) outs(%empty : !x) -> !x
  return %3 : !x
}

// -----

// An argument's batch and length become the rows without a copy, unless its strides are uneven.
// CHECK-LABEL: @merged_rows
// CHECK: %[[VIEW:.*]] = memref.reinterpret_cast {{.*}} sizes: [64, 32]
// CHECK: scf.if
// CHECK-NEXT: scf.yield %[[VIEW]]
// CHECK: memref.copy
// CHECK: call @matmul(
func.func @merged_rows(%x: tensor<4x16x32xf32>, %w: tensor<32x8xf32>) -> tensor<64x8xf32> {
  %zeros = arith.constant dense<0.0> : tensor<4x16x8xf32>
  %0 = linalg.contract indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>,
      affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%x, %w : tensor<4x16x32xf32>, tensor<32x8xf32>) outs(%zeros : tensor<4x16x8xf32>) -> tensor<4x16x8xf32>
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<4x16x8xf32> into tensor<64x8xf32>
  return %1 : tensor<64x8xf32>
}
