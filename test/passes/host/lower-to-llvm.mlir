// RUN: attnc-opt --lower-to-llvm --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: llvm.func @bools_with_any_strides
// CHECK-NOT: nuw
// CHECK: %[[BYTE:.*]] = llvm.zext %{{.*}} : i1 to i8
// CHECK: llvm.store %[[BYTE]]
func.func @bools_with_any_strides(%m: memref<?xi1, strided<[?], offset: ?>>, %i: index, %x: i1) {
  memref.store %x, %m[%i] : memref<?xi1, strided<[?], offset: ?>>
  return
}

// CHECK-LABEL: llvm.func @bf16_needs_no_library
// CHECK-NOT: llvm.fptrunc {{.*}} to bf16
// CHECK: llvm.bitcast %{{.*}} : i16 to bf16
func.func @bf16_needs_no_library(%x: f64) -> bf16 {
  %0 = arith.truncf %x : f64 to bf16
  return %0 : bf16
}

// -----

func.func @leftover() {
  // expected-error @+1 {{'some.op' is not supported: it has no lowering to LLVM}}
  "some.op"() : () -> ()
  return
}
