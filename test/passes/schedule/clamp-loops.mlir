// RUN: attnc-opt --clamp-loops --clamp-loops %s | FileCheck %s

// CHECK: %[[SIZE:.*]] = memref.dim
// CHECK: %[[COUNT:.*]] = arith.maxsi %arg1, %c0
// CHECK-NEXT: scf.forall (%[[I:.*]], %{{.*}}) in (%[[COUNT]], %[[SIZE]])
// CHECK:   %[[FORWARD:.*]] = arith.cmpi sgt, %arg1, %c0
// CHECK:   %[[END:.*]] = arith.select %[[FORWARD]], %[[SIZE]], %[[I]]
// CHECK:   %[[STEP:.*]] = arith.maxsi %{{.*}}, %c1
// CHECK-NEXT: scf.for %{{.*}} = %[[I]] to %[[END]] step %[[STEP]]
// CHECK:   scf.for %{{.*}} = %[[I]] to %[[SIZE]] step %c8
func.func @loops(%m: memref<?xf32>, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %size = memref.dim %m, %c0 : memref<?xf32>
  scf.forall (%i, %j) in (%n, %size) {
    scf.for %k = %i to %size step %n {}
    scf.for %k = %i to %size step %c8 {}
  }
  return
}
