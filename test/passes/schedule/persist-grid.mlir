// RUN: attnc-opt --form-channels --allocate-shared-memory --specialize-warps --persist-grid %examples/matmul.mlir | FileCheck %s

// CHECK: %[[QUEUE:.*]] = "sched.queue"() {{.*}}width = 3
// CHECK: %[[COUNT:.*]] = arith.muli
// CHECK: %[[FIRST:.*]] = "sched.first_task"
// CHECK: scf.while (%[[TASK:[a-z0-9_]+]] = %[[FIRST]])
// CHECK: %[[VALID:.*]] = arith.cmpi slt, %[[TASK]], %[[COUNT]]
// CHECK: "sched.post"(%[[QUEUE]], %{{[a-z0-9_]+}}, %[[I:[a-z0-9_]+]], %[[J:[a-z0-9_]+]])
// CHECK: scf.condition(%[[VALID]]) %[[I]], %[[J]]
// CHECK: "sched.send"
// CHECK: %[[NEXT:.*]] = "sched.next_task"(%[[COUNT]])
// CHECK: scf.yield %[[NEXT]]
// CHECK: } else {
// CHECK: %[[TAKEN:.*]]:3 = "sched.take"(%[[QUEUE]])
// CHECK: scf.condition(%{{.*}}) %[[TAKEN]]#1, %[[TAKEN]]#2
// CHECK-NOT: scf.forall
