// RUN: attnc-opt --thread-linalg %s | FileCheck %s

!rows = memref<?x1024xf32>

// CHECK: func private @[[EXP:loops]]({{.*}}rt.threaded
// CHECK: scf.forall
// CHECK-NOT: math.exp
// CHECK: memref.store
// CHECK: func private @[[SUM:loops_1]](
// CHECK: %[[TOTAL:.*]] = scf.for {{.*}} iter_args
// CHECK: arith.addf {{.*}} fastmath<reassoc>
// CHECK: memref.store %[[TOTAL]]
// CHECK-LABEL: func @main
// CHECK-NEXT: call @[[EXP]](%arg0, %arg1)
// CHECK-NEXT: call @[[EXP]](%arg1, %arg0)
// CHECK-NEXT: call @[[SUM]](%arg0, %arg2)
// CHECK-NEXT: linalg.add
func.func @main(%x: !rows, %y: !rows, %sums: memref<?xf32>, %small: memref<4xf32>) {
  linalg.exp ins(%x : !rows) outs(%y : !rows)
  linalg.exp ins(%y : !rows) outs(%x : !rows)
  linalg.reduce {arith.addf} ins(%x : !rows) outs(%sums : memref<?xf32>) dimensions = [1]
  linalg.add ins(%small, %small : memref<4xf32>, memref<4xf32>) outs(%small : memref<4xf32>)
  return
}
