// RUN: attnc-opt --target sm_80 --import-torch --tile-attention --choose-schedule --form-channels --prefetch-tiles %s | FileCheck %s --check-prefix=TURNS
// RUN: attnc-opt --target sm_80 --choose-schedule --form-channels --prefetch-tiles %examples/matmul.mlir | FileCheck %s --check-prefix=AHEAD

// Keys and values take turns. The queries land at the loop's first sync.
// TURNS-COUNT-3: "sched.channel"() {stages = 1
// TURNS: "sched.send"(%{{[0-9]+}}, %arg0,
// TURNS-NOT: "sched.sync"
// TURNS: "sched.send"(%[[KEYS:[0-9]+]], %arg1,
// TURNS: scf.for %[[J:arg[0-9]+]] =
// TURNS: "sched.sync"
// TURNS: "sched.send"(%[[VALUES:[0-9]+]], %arg2, %{{arg[0-9]+}}, %[[J]],
// TURNS-NEXT: "sched.receive"(%[[KEYS]])
// TURNS: "sched.sync"
// TURNS-NEXT: %[[NEXT:.*]] = arith.addi %[[J]]
// TURNS: "sched.send"(%[[KEYS]], %arg1, %{{arg[0-9]+}}, %[[NEXT]],
// TURNS: "sched.receive"(%[[VALUES]])
// TURNS-NOT: "sched.release"

// A matmul uses both its tiles at once.
// AHEAD-COUNT-2: "sched.channel"() {stages = 2
// AHEAD-COUNT-2: "sched.send"
// AHEAD: scf.for %[[K:arg[0-9]+]] = %c0 to %[[END:[a-z_0-9]+]]
// AHEAD-NEXT: "sched.sync"
// AHEAD-NEXT: %[[NEXT:.*]] = arith.addi %[[K]]
// AHEAD-NEXT: %[[MORE:.*]] = arith.cmpi slt, %[[NEXT]], %[[END]]
// AHEAD-NEXT: scf.if %[[MORE]]
// AHEAD-COUNT-2: "sched.send"({{.*}}%[[NEXT]]
// AHEAD-COUNT-2: "sched.receive"
!t = tensor<?x?x128xbf16>
func.func @main(%q: !t, %k: !t, %v: !t) -> !t {
  %0 = "tm_tensor.attention"(%q, %k, %v, %q) : (!t, !t, !t, !t) -> !t
  return %0 : !t
}
