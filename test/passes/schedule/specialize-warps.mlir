// RUN: attnc-opt --form-channels --specialize-warps %examples/matmul.mlir | FileCheck %s

// CHECK: sched.consumers = 2
// CHECK: %[[RHS:.*]] = "sched.channel"
// CHECK: %[[LHS:.*]] = "sched.channel"
// CHECK: %[[ROLE:.*]] = "sched.is_producer"
// CHECK: scf.if %[[ROLE]] {
// The producer's loop carries no tile.
// CHECK: scf.for %[[DEPTH:[a-z0-9_]+]] = %c0 to %{{[a-z0-9_]+}} step %c64 {
// CHECK-NEXT: "sched.send"(%[[RHS]], %arg1, %[[DEPTH]],
// CHECK-NEXT: "sched.send"(%[[LHS]], %arg0, %{{[a-z0-9_]+}}, %[[DEPTH]])
// CHECK: } else {
// CHECK: scf.for {{.*}} iter_args
// CHECK-NEXT: %[[B:.*]] = "sched.receive"(%[[RHS]])
// CHECK-NEXT: %[[A:.*]] = "sched.receive"(%[[LHS]])
// CHECK-NEXT: "sched.mma"(%[[A]], %[[B]],
// CHECK: "tile.store"
