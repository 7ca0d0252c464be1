// RUN: attnc-opt --bind-results --split-input-file %s | FileCheck %s

!strided = memref<2x?xf32, strided<[?, ?], offset: ?>>
func.func private @kernel(!strided)

// The kernel writes a view of the caller's first result. The second is an argument, so it is copied.
// CHECK-LABEL: @main
// CHECK: %[[SIZE:.*]] = arith.muli %{{.*}}, %c2
// CHECK: %[[FIRST:.*]] = "rt.result"(%[[SIZE]]) {index = 0 : i64}
// CHECK: %[[VIEW:.*]] = memref.expand_shape %[[FIRST]]
// CHECK-NEXT: call @kernel(%[[VIEW]])
// CHECK-NEXT: %[[SECOND:.*]] = "rt.result"() {index = 1 : i64}
// CHECK-NEXT: memref.copy %arg1, %[[SECOND]]
// CHECK-NEXT: return %[[FIRST]], %[[SECOND]]
func.func @main(%n: index, %x: memref<4xf32>) -> (memref<?xf32>, memref<4xf32>) {
  %0 = memref.alloc(%n) : memref<2x?xf32>
  %1 = memref.cast %0 : memref<2x?xf32> to !strided
  call @kernel(%1) : (!strided) -> ()
  %2 = memref.collapse_shape %0 [[0, 1]] : memref<2x?xf32> into memref<?xf32>
  return %2, %x : memref<?xf32>, memref<4xf32>
}

// -----

// A linalg op was typed for a contiguous buffer. It gets the caller's if that is one.
// CHECK-LABEL: @main
// CHECK: %[[RESULT:.*]] = "rt.result"
// CHECK: %[[BUFFER:.*]] = scf.if
// CHECK-NEXT: memref.cast %[[RESULT]]
// CHECK: memref.alloc
// CHECK: linalg.copy {{.*}} outs(%[[BUFFER]]
// CHECK: scf.if
// CHECK-NEXT: memref.copy %[[BUFFER]], %[[RESULT]]
// CHECK: return %[[RESULT]]
func.func @main(%x: memref<4xf32>) -> memref<4xf32> {
  %0 = memref.alloc() : memref<4xf32>
  linalg.copy ins(%x : memref<4xf32>) outs(%0 : memref<4xf32>)
  return %0 : memref<4xf32>
}

// -----

// A result is written in place even if its type has forgotten a size.
// CHECK-LABEL: @main
// CHECK-NOT: memref.{{alloc|copy}}
// CHECK: return
!strided = memref<2x?xf32, strided<[?, ?], offset: ?>>
func.func private @kernel(!strided)
func.func @main(%n: index) -> memref<?x?xf32> {
  %0 = memref.alloc(%n) : memref<2x?xf32>
  %1 = memref.cast %0 : memref<2x?xf32> to !strided
  call @kernel(%1) : (!strided) -> ()
  %2 = memref.cast %0 : memref<2x?xf32> to memref<?x?xf32>
  return %2 : memref<?x?xf32>
}
