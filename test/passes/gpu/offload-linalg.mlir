// RUN: attnc-opt --offload-linalg --split-input-file --verify-diagnostics %s | FileCheck %s

memref.global "private" constant @weights : memref<4xf32> = dense<[1.0, 2.0, 3.0, 4.0]>

// The two equal ops share a kernel.
// CHECK: llvm.func @linalg_add
// CHECK: scf.for
// CHECK: arith.addf
// CHECK-NOT: llvm.func
// CHECK-LABEL: func @main
// CHECK: %[[CONSTANT:.*]] = memref.get_global @weights
// CHECK: "rt.upload"(%[[CONSTANT]])
// CHECK-COUNT-2: gpu.launch_func {{.*}} @kernels::@linalg_add blocks
func.func @main(%x: memref<4xf32>, %y: memref<4xf32>) {
  %w = memref.get_global @weights : memref<4xf32>
  linalg.add ins(%x, %w : memref<4xf32>, memref<4xf32>) outs(%y : memref<4xf32>)
  linalg.add ins(%y, %w : memref<4xf32>, memref<4xf32>) outs(%x : memref<4xf32>)
  return
}

// -----

func.func @main(%x: memref<f32>) {
  // expected-error @+1 {{the host cannot touch single elements on the GPU}}
  %0 = memref.load %x[] : memref<f32>
  return
}
