// RUN: attnc-opt --lower-gpu-math --split-input-file --verify-diagnostics %s | FileCheck %s

gpu.module @kernels {
  // CHECK-LABEL: @half
  // CHECK: %[[WIDE:.*]] = arith.extf %arg0
  // CHECK: %[[POWER:.*]] = llvm.inline_asm "ex2.approx.ftz.f32 $0, $1;", "=f,f" %[[WIDE]]
  // CHECK: %[[NARROW:.*]] = arith.truncf %[[POWER]]
  // CHECK: math.sqrt %[[NARROW]]
  llvm.func @half(%x: f16) -> f16 {
    %0 = math.exp2 %x : f16
    %1 = math.sqrt %0 : f16
    llvm.return %1 : f16
  }
}

// -----

gpu.module @kernels {
  llvm.func @unknown(%x: f32) -> f32 {
    // expected-error @+1 {{the GPU has no 'math.atan' on f32}}
    %0 = math.atan %x : f32
    llvm.return %0 : f32
  }
}
