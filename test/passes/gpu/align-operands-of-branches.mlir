// RUN: attnc-opt --target sm_80 --until schedule %s | attnc-opt --align-operands --align-operands | FileCheck %s

// The left factor's rows are merged in a branch of their own. It is aligned all the same, and once.
// CHECK-LABEL: func @main
// CHECK: %[[MERGED:[0-9]+]] = scf.if
// CHECK: %[[ALIGNED:[0-9]+]] = scf.if {{.*}} {{[{][[:space:]]*}}scf.yield %[[MERGED]] :
// CHECK: } {sched.aligned}
// CHECK-NOT: scf.yield %[[ALIGNED]] :
// CHECK: call @matmul(%[[ALIGNED]],
func.func @main(%x: tensor<?x?x?xbf16>, %w: tensor<?x?xbf16>, %c: tensor<?x?x?xf32>) -> tensor<?x?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %b = tensor.dim %x, %c0 : tensor<?x?x?xbf16>
  %k = tensor.dim %w, %c0 : tensor<?x?xbf16>
  %n = tensor.dim %w, %c1 : tensor<?x?xbf16>
  %empty = tensor.empty(%b, %k, %n) : tensor<?x?x?xbf16>
  %each = linalg.broadcast ins(%w : tensor<?x?xbf16>) outs(%empty : tensor<?x?x?xbf16>) dimensions = [0]
  %0 = linalg.batch_matmul ins(%x, %each : tensor<?x?x?xbf16>, tensor<?x?x?xbf16>)
      outs(%c : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  return %0 : tensor<?x?x?xf32>
}
