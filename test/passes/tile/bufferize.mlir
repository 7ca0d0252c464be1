// RUN: attnc-opt --bufferize --split-input-file --verify-diagnostics %s | FileCheck %s

// An argument is read with any strides, and is not written even where it is the destination.
// CHECK-LABEL: @main
// CHECK-SAME: (%[[X:[a-z0-9_]+]]: memref<4xf32, strided<[?], offset: ?>>)
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK: linalg.add ins(%[[X]], %[[X]] : {{.*}}) outs(%[[NEW]] :
// CHECK: return %[[NEW]]
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.add ins(%x, %x : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{'other.op' is not supported}}
  %0 = "other.op"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
