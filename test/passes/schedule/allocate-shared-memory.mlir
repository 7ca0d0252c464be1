// DEFINE: %{before} = --rotate-loop --form-channels --overlap-matmuls
// RUN: attnc-opt --import-torch --tile-attention=target=sm_90a %{before} --allocate-shared-memory %s | FileCheck %s
// RUN: attnc-opt --import-torch --tile-attention='target=sm_90a k2=176' %{before} --allocate-shared-memory %s | FileCheck %s --check-prefix=TIGHT
// RUN: not attnc-opt --import-torch --tile-attention='target=sm_90a k2=256' %{before} --allocate-shared-memory %s 2>&1 | FileCheck %s --check-prefix=FULL

// The five fetches share three channels, and there is room to stage the result.
// CHECK: sched.shared_bytes = 229472
// CHECK-COUNT-3: "sched.channel"() {barriers = {{.*}}, stages = 2 : i64, tile = memref<128x128xbf16, 3>}
// CHECK-NOT: "sched.channel"
// CHECK: "sched.store"({{.*}}offset = 0 : i64, slabs = 2

// TIGHT: stages = 1 : i64, tile = memref<128x128xbf16, 3>
// TIGHT: "sched.store"({{.*}}slabs = 1

// FULL: error: the tiles need 294912 bytes of shared memory; sm_90a has
!t = tensor<?x?x128xbf16>
func.func @main(%q: !t, %k: !t, %v: !t) -> !t {
  %0 = "tm_tensor.attention"(%q, %k, %v, %q) : (!t, !t, !t, !t) -> !t
  return %0 : !t
}
