// RUN: attnc-opt --fuse-elementwise %s | FileCheck %s

!t = tensor<4x8xf32>

// CHECK-LABEL: @main
// CHECK: linalg.generic
// CHECK: %[[SUM:.*]] = arith.addf
// CHECK-NEXT: math.erf %[[SUM]]
// CHECK-NOT: linalg.generic
func.func @main(%x: !t, %y: !t) -> !t {
  %empty = tensor.empty() : !t
  %0 = linalg.add ins(%x, %y : !t, !t) outs(%empty : !t) -> !t
  %1 = linalg.erf ins(%0 : !t) outs(%empty : !t) -> !t
  return %1 : !t
}
