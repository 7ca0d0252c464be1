// RUN: attnc-opt --expand-ops %s | FileCheck %s

!t = tensor<?x8xf16>

// The sum is taken in f32.
// CHECK-LABEL: @softmax
// CHECK: arith.maximumf {{.*}} : f16
// CHECK: math.exp {{.*}} : f32
// CHECK: arith.addf {{.*}} : f32
// CHECK: %[[RATIO:.*]] = arith.divf
// CHECK-NEXT: arith.truncf %[[RATIO]]
func.func @softmax(%x: !t) -> !t {
  %0 = linalg.softmax dimension(1) ins(%x : !t) outs(%x : !t) -> !t
  return %0 : !t
}

// CHECK-LABEL: @pad
// CHECK: %[[MARGIN:.*]] = linalg.generic
// CHECK: linalg.yield %arg1
// CHECK: tensor.insert_slice %arg0 into %[[MARGIN]][1] [4] [1]
func.func @pad(%x: tensor<4xf32>, %fill: f32) -> tensor<7xf32> {
  %0 = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %fill : f32
  } : tensor<4xf32> to tensor<7xf32>
  return %0 : tensor<7xf32>
}

// CHECK-LABEL: @powers
// CHECK: %[[SQUARE:.*]] = arith.mulf %arg0, %arg0
// CHECK: %[[CUBE:.*]] = arith.mulf %[[SQUARE]], %arg0
// CHECK: math.powf %[[CUBE]]
func.func @powers(%x: f32) -> f32 {
  %three = arith.constant 3 : i64
  %fraction = arith.constant 2.5 : f32
  %0 = math.fpowi %x, %three : f32, i64
  %1 = math.powf %0, %fraction : f32
  return %1 : f32
}
