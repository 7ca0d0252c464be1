// RUN: attnc-opt --tile-products=target=sm_90a %s | FileCheck %s

!x = tensor<100x64xbf16>
!w = tensor<64x64xbf16>
!sum = tensor<100x64xf32>

// The two products share a kernel, which reads the weights by rows and rounds its result.
// CHECK: func private @product({{.*}}tile.kernel
// CHECK: %[[SUM:.*]] = scf.for
// CHECK: vector.contract {{.*}} vector<128x64xbf16>, vector<128x64xbf16> into vector<128x128xf32>
// CHECK: %[[ROUNDED:.*]] = arith.truncf %[[SUM]]
// CHECK: "tile.store"(%[[ROUNDED]]
// CHECK-NOT: tile.kernel
// CHECK-LABEL: @main
// CHECK-NOT: linalg
// CHECK: bufferization.to_buffer %arg1
// CHECK-COUNT-2: call @product(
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
