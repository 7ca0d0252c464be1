// DEFINE: %{before} = --rotate-loop --form-channels --overlap-products --allocate-shared-memory --specialize-warps
// RUN: attnc-opt --import-torch --tile-attention=target=sm_90a %{before} --skip-idle-steps %s | FileCheck %s

// The producer sends every tile.
// CHECK: scf.for {{.*}} to {{.*}} step
// CHECK: "sched.send"
// CHECK: } else {
// CHECK-NOT: "tile.row_ends"
// CHECK: %[[GROUP:.*]] = "sched.group"
// CHECK: %[[IS_SECOND:.*]] = arith.cmpi eq, %[[GROUP]],
// CHECK: %[[OWN:.*]] = arith.select %[[IS_SECOND]],
// CHECK: scf.for {{.*}} to %[[OWN]] step
// CHECK:   "sched.receive"(%[[KEYS:[0-9]+]])
// CHECK:   "sched.receive"(%[[VALUES:[0-9]+]])
// CHECK: "sched.store"

// What a warpgroup has not needed, it gives back unread.
// CHECK: scf.for
// CHECK-NEXT: %[[K:.*]] = "sched.receive"(%[[KEYS]])
// CHECK-NEXT: "sched.release"(%[[K]])
// CHECK-NEXT: %[[V:.*]] = "sched.receive"(%[[VALUES]])
// CHECK-NEXT: "sched.release"(%[[V]])
!t = tensor<?x?x128xbf16>
func.func @main(%q: !t, %k: !t, %v: !t) -> !t {
  %0 = "tm_tensor.attention"(%q, %k, %v, %q) : (!t, !t, !t, !t) -> !t
  return %0 : !t
}
