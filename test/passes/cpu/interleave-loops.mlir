// RUN: attnc-opt --interleave-loops %s | FileCheck %s

// Each member has a frame, for its buffer and for what it keeps from turn to turn.
// CHECK: memref.alloca() : memref<4x{{[0-9]+}}xi8>
// CHECK: scf.for %[[FIRST:[a-z0-9_]+]] = %{{.*}} to %arg2
// CHECK:   %[[LENGTH:.*]] = memref.load %arg1[%[[FIRST]]]
// CHECK:   llvm.store
// CHECK: %[[MOST:.*]] = scf.for %{{.*}} to %arg2
// CHECK:   arith.maxsi
// CHECK: scf.for %[[TURN:[a-z0-9_]+]] = %{{.*}} to %[[MOST]]
// CHECK-NEXT: arith.constant
// CHECK:   scf.for %[[MEMBER:[a-z0-9_]+]] = %{{.*}} to %arg2
// CHECK:     %[[TAKES_IT:.*]] = arith.cmpi slt, %[[TURN]]
// CHECK:     scf.if %[[TAKES_IT]]
// CHECK:       memref.load %arg0[%{{.*}}, %[[MEMBER]]]
// CHECK: scf.for %[[LAST:[a-z0-9_]+]] = %{{.*}} to %arg2
// CHECK:   memref.store %{{.*}}, %arg0[%{{.*}}, %[[LAST]]]
// CHECK-NOT: rt.
func.func @last_of_each(%columns: memref<?x4xf32>, %lengths: memref<4xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %member = %c0 to %n step %c1 {
    %buffer = memref.alloca() : memref<1xf32>
    %length = memref.load %lengths[%member] : memref<4xindex>
    scf.for %i = %c0 to %length step %c1 {
      %x = memref.load %columns[%i, %member] : memref<?x4xf32>
      memref.store %x, %buffer[%c0] : memref<1xf32>
    } {rt.turns}
    %last = memref.load %buffer[%c0] : memref<1xf32>
    memref.store %last, %columns[%c0, %member] : memref<?x4xf32>
  } {rt.interleaved = 4}
  return
}
