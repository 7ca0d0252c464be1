// RUN: attnc-opt --import-torch --tile-attention='target=sm_90a lazy-rescale=false' --rotate-loop --form-channels --overlap-matmuls %s | FileCheck %s
// RUN: attnc-opt --import-torch --tile-attention=target=sm_90a --rotate-loop --form-channels --overlap-matmuls %s | FileCheck %s --check-prefix=BRANCH

// The softmax of this step's scores runs while the last step's weights meet their values.
// CHECK: scf.for {{.*}} iter_args
// CHECK: %[[K:[0-9]+]] = "sched.fetch"(%{{[a-z0-9_]+}}, %arg1,
// CHECK-NEXT: %[[SCORES:.*]] = "sched.mma"(%{{[a-z0-9_]+}}, %[[K]],
// CHECK-NEXT: %[[V:.*]] = "sched.fetch"(%{{[a-z0-9_]+}}, %arg2,
// CHECK-NEXT: %[[SUM:.*]] = "sched.mma"(%{{[a-z0-9_]+}}, %[[V]],
// CHECK: "sched.wait"(%[[SCORES]])
// CHECK-NEXT: "sched.release"(%[[K]])
// CHECK: math.exp2 {{.*}} : vector<128x128xf32>
// CHECK: %[[ACC:.*]] = "sched.wait"(%[[SUM]]) {pinned}
// CHECK-NEXT: "sched.release"(%[[V]])
// CHECK-NEXT: arith.mulf %[[ACC]]

// A branch after the softmax already holds the wait in place, so it is not pinned.
// BRANCH: scf.for {{.*}} iter_args
// BRANCH: %[[V:.*]] = "sched.fetch"(%{{[a-z0-9_]+}}, %arg2,
// BRANCH-NEXT: %[[SUM:.*]] = "sched.mma"(%{{[a-z0-9_]+}}, %[[V]],
// BRANCH: "tile.may_exceed"
// BRANCH: scf.if
// BRANCH: "sched.wait"(%[[SUM]]) :
// BRANCH-NEXT: "sched.release"(%[[V]])
!t = tensor<?x?x128xbf16>
func.func @main(%q: !t, %k: !t, %v: !t) -> !t {
  %0 = "tm_tensor.attention"(%q, %k, %v, %q) : (!t, !t, !t, !t) -> !t
  return %0 : !t
}
