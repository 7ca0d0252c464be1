// RUN: attnc-opt --answer-sizes --split-input-file %s | FileCheck %s

// Work on a buffer is skipped while the caller is only asking.
// CHECK-LABEL: func @main
// CHECK: %[[RESULT:.*]] = "rt.result"
// CHECK: "rt.frame_word"() {field = "status"}
// CHECK: scf.if
// CHECK-NEXT: memref.copy %arg0, %[[RESULT]]
!strided = memref<?xf32, strided<[?], offset: ?>>
func.func @main(%x: !strided) -> !strided {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : !strided
  %0 = "rt.result"(%n) {index = 0} : (index) -> !strided
  memref.copy %x, %0 : !strided to !strided
  return %0 : !strided
}

// -----

// A read ends the asking. Only the result whose size needs no data is asked for before it.
// CHECK-LABEL: func @main
// CHECK: "rt.result"{{.*}} {index = 1
// CHECK: cf.assert %{{.*}}, "the call needs its buffers"
// CHECK: %[[SIZE:.*]] = memref.load
// CHECK: "rt.result"(%[[SIZE]]) {index = 0
!strided = memref<?xindex, strided<[?], offset: ?>>
func.func @main(%x: !strided) -> (!strided, !strided) {
  %c0 = arith.constant 0 : index
  %size = memref.load %x[%c0] : !strided
  %0 = "rt.result"(%size) {index = 0} : (index) -> !strided
  %n = memref.dim %x, %c0 : !strided
  %1 = "rt.result"(%n) {index = 1} : (index) -> !strided
  return %0, %1 : !strided, !strided
}

// -----

// Checks of sizes need no buffers. If they ended the asking, the work would all run twice.
// CHECK-LABEL: func @main
// CHECK-NOT: the call needs its buffers
// CHECK: return
func.func @main(%n: index) {
  %one = index.constant 1
  %fits = index.cmp sge(%n, %one)
  cf.assert %fits, "too short"
  return
}
