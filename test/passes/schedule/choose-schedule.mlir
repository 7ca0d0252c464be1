// RUN: attnc-opt --target sm_90a --import-torch --tile-attention --choose-schedule %s | FileCheck %s --check-prefix=HOPPER
// RUN: attnc-opt --target sm_80 --import-torch --tile-attention --choose-schedule %s | FileCheck %s --check-prefix=AMPERE
// RUN: sed s/bf16/f32/ %s | attnc-opt --target sm_90a --import-torch --tile-attention --choose-schedule | FileCheck %s --check-prefix=SINGLE
// RUN: not attnc-opt --target sm_80 --import-torch --tile-attention --choose-schedule=warps=3 %s 2>&1 | FileCheck %s --check-prefix=UNEVEN

// HOPPER: attributes {tile.kernel}
// AMPERE: attributes {sched.warps = 4 : i64, tile.kernel}
// AMPERE: vector<128x128xf32>
// SINGLE: attributes {sched.warps = 4 : i64, tile.kernel}
// SINGLE: vector<64x128xf32>
// UNEVEN: error: 3 warps cannot split 128 rows into blocks of 16
!t = tensor<?x?x128xbf16>
func.func @main(%q: !t, %k: !t, %v: !t) -> !t {
  %0 = "tm_tensor.attention"(%q, %k, %v, %q) : (!t, !t, !t, !t) -> !t
  return %0 : !t
}
