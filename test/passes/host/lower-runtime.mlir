// RUN: attnc-opt --lower-runtime --split-input-file --verify-diagnostics %s | FileCheck %s

!strided = memref<?xf32, strided<[?], offset: ?>>
// CHECK: rt.signature = (memref<?xf32, strided<[?], offset: ?>>) -> memref<?xf32, strided<[?], offset: ?>>
// CHECK: func @attnc_entry(%{{.*}}: !llvm.ptr) {
// CHECK: cf.assert %{{.*}}, "argument 0 has no data
// CHECK: %[[DESCRIPTOR:.*]] = llvm.load %{{.*}} -> !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK: builtin.unrealized_conversion_cast %[[DESCRIPTOR]]
// If the result is missing, its sizes go into the frame, and the status becomes "asking".
// CHECK: scf.if
// CHECK: %[[ASKING:.*]] = arith.constant -1 : i64
// CHECK: llvm.store %[[ASKING]]
func.func @main(%x: !strided) -> !strided {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : !strided
  %0 = "rt.result"(%n) {index = 0} : (index) -> !strided
  return %0 : !strided
}

// -----

// expected-error @+1 {{argument 0 must be a bufferized tensor, got vector<2xf32>}}
func.func @main(%x: vector<2xf32>) {
  return
}
