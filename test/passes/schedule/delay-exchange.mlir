// RUN: attnc-opt --form-channels --delay-exchange %s | FileCheck %s

!m = memref<?x?xf16>
!x = vector<64x64xf16>
!sum = vector<64x64xf32>
!sums = memref<?x4096xf32>
!semaphores = memref<?xi32>
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

// CHECK: "sched.put"(%[[CHANNEL:[0-9]+]],
// CHECK: %[[LAST:.*]]:2 = scf.for %[[J:[a-z0-9]+]] = {{.*}} iter_args(%[[SUM:[a-z0-9]+]] = %c-1{{[0-9_]*}}, %[[TURN:[a-z0-9]+]] =
// CHECK:   "sched.put"(%[[CHANNEL]],
// CHECK:   "sched.receive"(%[[CHANNEL]])
// CHECK:   %[[SHARE:.*]] = "sched.wait"
// CHECK:   "tile.guarded_add"(%[[SHARE]], %arg1, %arg2, %[[AFTER:[a-z0-9]+]], %[[TURN]], %[[SUM]])
// CHECK:   scf.yield %[[J]], 
// CHECK: "sched.receive"(%[[CHANNEL]])
// CHECK: "tile.guarded_add"({{.*}}, %[[AFTER]], %[[LAST]]#1, %[[LAST]]#0)
func.func @shares(%a: !m, %sums: !sums, %semaphores: !semaphores, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %step = arith.constant 1 : index
  scf.forall (%i) in (%n) {
    %zeros = arith.constant dense<0.0> : !sum
    %own = "tile.load"(%a, %i, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
    scf.for %j = %i to %n step %step {
      %y = "tile.load"(%a, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
      %x = arith.mulf %y, %y : !x
      %share = vector.contract #matmul %own, %x, %zeros : !x, !x into !sum
      %turn = arith.addi %i, %step : index
      "tile.guarded_add"(%share, %sums, %semaphores, %i, %turn, %j) {ordered} : (!sum, !sums, !semaphores, index, index, index) -> ()
    }
  }
  return
}
