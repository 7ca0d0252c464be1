// RUN: attnc-opt --merge-kernels %s | FileCheck %s

// CHECK: func.func private @first
// CHECK-NOT: func.func private @same
// CHECK: func.func private @other
// CHECK: call @first
// CHECK-NEXT: call @first
// CHECK-NEXT: call @other
func.func private @first(%x: f32) attributes {tile.kernel} {
  %0 = arith.negf %x : f32
  return
}
func.func private @same(%y: f32) attributes {tile.kernel} {
  %1 = arith.negf %y : f32
  return
}
func.func private @other(%x: f32) attributes {tile.kernel} {
  %0 = arith.addf %x, %x : f32
  return
}
func.func @main(%x: f32) {
  call @first(%x) : (f32) -> ()
  call @same(%x) : (f32) -> ()
  call @other(%x) : (f32) -> ()
  return
}
