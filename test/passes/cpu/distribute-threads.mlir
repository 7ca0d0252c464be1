// RUN: attnc-opt --distribute-threads %s | FileCheck %s

// CHECK: func private @fill_worker(%[[PACKED:[a-z0-9_]+]]: !llvm.ptr, %[[COUNTER:[a-z0-9_]+]]: !llvm.ptr, %[[SCRATCH:[a-z0-9_]+]]: !llvm.ptr, %{{.*}}: index)
// CHECK: llvm.load %[[PACKED]]
// CHECK: scf.while
// CHECK: llvm.atomicrmw add %[[COUNTER]]
// CHECK: } do {
// CHECK: llvm.getelementptr %[[SCRATCH]]
// CHECK: memref.store
// CHECK-LABEL: func @fill
// CHECK: %[[TASKS:.*]] = arith.muli %arg1, %c3
// CHECK: "rt.parallel"(%[[TASKS]], %arg1, %arg0) {scratch_bytes = 128 : i64, worker = @fill_worker}
func.func @fill(%out: memref<?x3xf32>, %n: index) attributes {rt.threaded} {
  scf.forall (%i, %j) in (%n, 3) {
    %buffer = memref.alloca() : memref<20xf32>
    %x = memref.load %buffer[%j] : memref<20xf32>
    memref.store %x, %out[%i, %j] : memref<?x3xf32>
  }
  return
}
