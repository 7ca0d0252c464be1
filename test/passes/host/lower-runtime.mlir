// RUN: attnc-opt --lower-runtime --split-input-file --verify-diagnostics %s | FileCheck %s

!strided = memref<?xf32, strided<[?], offset: ?>>
// CHECK: rt.signature = (memref<?xf32, strided<[?], offset: ?>>) -> memref<?xf32, strided<[?], offset: ?>>
// CHECK: func @attnc_entry(%[[FRAME:[a-z0-9_]+]]: !llvm.ptr) {
// CHECK: %[[DESCRIPTOR:.*]] = llvm.load %{{.*}} -> !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK: builtin.unrealized_conversion_cast %[[DESCRIPTOR]]
// CHECK: call @attnc_allocate(%[[FRAME]], %{{.*}}, %c1_i64{{.*}}, %c4_i64, %c0_i64
// CHECK: cf.assert %{{.*}}, "a callback failed"
func.func @main(%x: !strided) -> !strided {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : !strided
  %0 = "rt.result"(%n) {index = 0} : (index) -> !strided
  return %0 : !strided
}

// -----

// expected-error @+1 {{argument 0 must be a bufferized tensor, got f32}}
func.func @main(%x: f32) {
  return
}
