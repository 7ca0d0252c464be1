// RUN: attnc-opt --approximate-math %s | FileCheck %s

// CHECK-LABEL: @on_vectors
// CHECK-COUNT-5: vector.fma
// CHECK: %[[BITS:.*]] = arith.shli
// CHECK: %[[POWER:.*]] = arith.bitcast %[[BITS]]
// CHECK: %[[R:.*]] = arith.mulf %{{.*}}, %[[POWER]]
// CHECK: return %[[R]]
func.func @on_vectors(%x: vector<8xf32>) -> vector<8xf32> {
  %0 = math.exp2 %x : vector<8xf32>
  return %0 : vector<8xf32>
}

// CHECK-LABEL: @on_scalars
// CHECK-NEXT: math.exp2
func.func @on_scalars(%x: f32) -> f32 {
  %0 = math.exp2 %x : f32
  return %0 : f32
}
