// RUN: attnc-opt --target sm_90a --until schedule %examples/matmul.mlir | attnc-opt --lower-to-gpu | FileCheck %s
// RUN: not attnc-opt --lower-to-gpu %examples/matmul.mlir 2>&1 | FileCheck %s --check-prefix=EARLY

// CHECK: gpu.module @kernels [#nvvm.target<O = 3, chip = "sm_90a"
// CHECK: llvm.func @matmul({{.*}}nvvm.grid_constant{{.*}}nvvm.maxntid = array<i32: 384, 1, 1>
// CHECK: mbarrier.init
// CHECK: griddepcontrol.wait; griddepcontrol.launch_dependents
// CHECK: setmaxnreg.dec
// CHECK: cp.async.bulk.tensor.2d.shared
// CHECK: setmaxnreg.inc
// CHECK: wgmma.fence
// CHECK-COUNT-4: wgmma.mma_async.sync.aligned.m64n256k16.f32.bf16.bf16
// CHECK: wgmma.wait_group.sync.aligned 0
// CHECK: stmatrix
// CHECK: cp.async.bulk.tensor.2d.global
// CHECK-LABEL: func private @matmul
// CHECK: %[[B:.*]] = "rt.tensor_map"(%{{.*}}) {box = array<i64: 64, 64>, swizzled}
// CHECK: %[[A:.*]] = "rt.tensor_map"(%{{.*}}) {box = array<i64: 128, 64>, swizzled}
// CHECK: %[[C:.*]] = "rt.tensor_map"(%{{.*}}) {box = array<i64: 16, 64>, swizzled, written}
// CHECK: gpu.launch_func @kernels::@matmul {{.*}} args(%[[B]] : {{[^%]*}}%[[A]] : {{[^%]*}}%[[C]] :

// EARLY: error: the kernel has no schedule yet
