// RUN: attnc-opt --offload-linalg --split-input-file --verify-diagnostics %s | FileCheck %s

memref.global "private" constant @weights : memref<4xf32> = dense<[1.0, 2.0, 3.0, 4.0]>

// The two equal ops share a kernel.
// CHECK: llvm.func @linalg_add
// CHECK: scf.for
// CHECK: arith.addf
// CHECK-NOT: llvm.func
// CHECK-LABEL: func @main
// CHECK: memref.get_global @weights
// CHECK: memref.alloc()
// CHECK: "rt.driver_call"{{.*}} "cuMemcpyHtoDAsync_v2"
// CHECK-COUNT-2: gpu.launch_func @kernels::@linalg_add blocks
func.func @main(%x: memref<4xf32>, %y: memref<4xf32>) {
  %w = memref.get_global @weights : memref<4xf32>
  linalg.add ins(%x, %w : memref<4xf32>, memref<4xf32>) outs(%y : memref<4xf32>)
  linalg.add ins(%y, %w : memref<4xf32>, memref<4xf32>) outs(%x : memref<4xf32>)
  return
}

// -----

// A thread takes each task of a parallel loop. The host reads one element by a copy.
// CHECK: llvm.func @scf_forall
// CHECK: %[[FIRST:.*]] = arith.addi
// CHECK: scf.for %{{.*}} = %[[FIRST]]
// CHECK: llvm.func @scf_for(
// CHECK: scf.if
// CHECK-LABEL: func @main
// CHECK: gpu.launch_func @kernels::@scf_forall blocks
// CHECK: gpu.launch_func @kernels::@scf_for blocks
// CHECK: "rt.driver_call"{{.*}} "cuMemcpyDtoHAsync_v2"
// CHECK: "rt.driver_call"{{.*}} "cuStreamSynchronize"
// CHECK: gpu.launch_func @kernels::@memref_store blocks
func.func @main(%x: memref<4xf32>, %value: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.forall (%i) in (4) {
    memref.store %value, %x[%i] : memref<4xf32>
  }
  // expected-remark @+1 {{runs on one GPU thread}}
  scf.for %i = %c0 to %c1 step %c1 {
    memref.store %value, %x[%i] : memref<4xf32>
  }
  // expected-remark @+1 {{'tensor.extract' runs on the host}}
  %0 = memref.load %x[%c0] : memref<4xf32>
  memref.store %0, %x[%c1] : memref<4xf32>
  return
}
