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

// -----

!any = memref<4xf32, strided<[?], offset: ?>>
func.func private @kernel(!any)

// The second call still reads the first sum, so the second sum cannot take its place.
// CHECK-LABEL: @read_twice
// CHECK: linalg.add {{.*}} outs(%[[FIRST:[a-z0-9_]+]] :
// CHECK: call @kernel
// CHECK-NOT: outs(%[[FIRST]] :
// CHECK: call @kernel
func.func @read_twice(%x: tensor<4xf32>) -> tensor<4xf32> {
  %empty = tensor.empty() : tensor<4xf32>
  %0 = linalg.add ins(%x, %x : tensor<4xf32>, tensor<4xf32>) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  %1 = bufferization.to_buffer %0 read_only : tensor<4xf32> to !any
  call @kernel(%1) : (!any) -> ()
  %2 = linalg.mul ins(%x, %x : tensor<4xf32>, tensor<4xf32>) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  %3 = bufferization.to_buffer %0 read_only : tensor<4xf32> to !any
  call @kernel(%3) : (!any) -> ()
  return %2 : tensor<4xf32>
}
