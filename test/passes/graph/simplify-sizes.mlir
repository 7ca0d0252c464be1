// RUN: attnc-opt --simplify-sizes %s | FileCheck %s
// RUN: attnc-opt --simplify-sizes %corpus/decomposed_dynamic.linalg.mlir | FileCheck %s --check-prefix=EXPORT

// EXPORT-NOT: {{divsi|tensor.extract |negative}}

// CHECK-LABEL: @inferred_size
// CHECK-NOT: arith.divsi
// CHECK: %[[ROWS:.*]] = tensor.dim %arg0
// CHECK: %[[TWICE:.*]] = arith.muli %[[ROWS]], %c2
// CHECK: %[[SIZE:.*]] = arith.index_cast %[[TWICE]]
// CHECK: tensor.from_elements %[[SIZE]], %c4_i64
func.func @inferred_size(%x: tensor<?x8xf32>) -> tensor<?x4xf32> {
  %c0 = arith.constant 0 : index
  %four = arith.constant 4 : i64
  %eight = arith.constant 8 : i64
  %dim = tensor.dim %x, %c0 : tensor<?x8xf32>
  %rows = arith.index_cast %dim : index to i64
  %count = arith.muli %rows, %eight : i64
  %size = arith.divsi %count, %four : i64
  %shape = tensor.from_elements %size, %four : tensor<2xi64>
  %0 = tensor.reshape %x(%shape) : (tensor<?x8xf32>, tensor<2xi64>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

!m = tensor<?x?xf32>

// CHECK-LABEL: @implied_agreement
// CHECK-DAG: cf.assert {{.*}}axis 0 of input 1 must equal axis 1 of input 0 (sizes disagree in matmul)
// CHECK-DAG: cf.assert {{.*}}axis 0 of input 2 must equal axis 0 of input 0
// CHECK-DAG: cf.assert {{.*}}axis 1 of input 2 must equal axis 1 of input 1
// CHECK: linalg.matmul
func.func @implied_agreement(%a: !m, %b: !m, %c: !m) -> !m {
  %0 = linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m) -> !m
  return %0 : !m
}
