// RUN: attnc-opt --target sm_80 --choose-schedule --map-tasks %examples/matmul.mlir | FileCheck %s

// CHECK: %[[ROWS:.*]] = arith.ceildivui
// CHECK: %[[COLUMNS:.*]] = arith.ceildivui
// CHECK: %[[COUNT:.*]] = arith.muli %[[ROWS]], %[[COLUMNS]]
// CHECK: "sched.grid"(%[[COUNT]])
// CHECK: %[[TASK:.*]] = "sched.first_task"
// CHECK: %[[J:.*]] = arith.remui %[[TASK]]
// CHECK: %[[I:.*]] = arith.divui %[[TASK]]
// CHECK: arith.muli %[[I]], %c128
// CHECK: arith.muli %[[J]], %c256
// CHECK-NOT: scf.forall
