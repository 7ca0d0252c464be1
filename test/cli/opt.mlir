// RUN: attnc-opt --help | FileCheck %s --check-prefix=HELP
// HELP: --tile-attention
// HELP-NEXT: online-softmax loop nest
// HELP-NEXT: options: target=cpu m=0

// RUN: attnc-opt --pass-pipeline='builtin.module(import-torch,func.func(cse),tile-attention{m=48})' -o %t < %s
// RUN: FileCheck %s --check-prefix=TILED < %t
// RUN: attnc-opt -import-torch --canonicalize --tile-attention=m=48 - < %s | FileCheck %s --check-prefix=TILED
// TILED: vector<48x64xf32>

// RUN: attnc-opt %s --target sm_90a --until gpu --mlir-print-ir-after-all --mlir-timing 2>%t | FileCheck %s --check-prefix=GPU
// RUN: FileCheck %s --check-prefix=REPORT < %t
// GPU: gpu.module
// GPU: gpu.launch_func
// REPORT: IR Dump After import-torch
// REPORT: "attn.attention"
// REPORT: IR Dump After lower-to-gpu
// REPORT: Total Execution Time
// REPORT: %)  tile-attention

// RUN: attnc-opt %s --target=sm_90a --until=asm | FileCheck %s --check-prefix=PTX
// PTX: .target sm_90a
// RUN: attnc-opt %s --until asm | FileCheck %s --check-prefix=HOST
// HOST: attention_worker

// RUN: not attnc-opt %s --tile-attention=rows=3 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: attnc-opt: error: tile-attention has no option 'rows'
// RUN: not attnc-opt %s --tile-atention 2>&1 | FileCheck %s --check-prefix=PASS
// PASS: attnc-opt: error: 'tile-atention' is neither an option nor a pass
// RUN: not attnc-opt %s --until gpu 2>&1 | FileCheck %s --check-prefix=LEVEL
// LEVEL: attnc-opt: error: the cpu target has no level 'gpu'
// RUN: not attnc-opt %t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: attnc-opt: error: {{.*}}missing: No such file or directory

// RUN: attnc-opt %examples/causal.mlir --import-torch --remove-dead-values | FileCheck %s --check-prefix=UPSTREAM
// UPSTREAM: func private @mask({{.*}}%arg5: i32)

!t = tensor<2x100x64xbf16>
func.func @main(%x: !t) -> !t {
  %0 = "tm_tensor.attention"(%x, %x, %x, %x) : (!t, !t, !t, !t) -> !t
  return %0 : !t
}
