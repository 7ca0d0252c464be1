// RUN: attnc-opt --form-channels --delay-exchange %s | FileCheck %s

!m = memref<?x?xf16>
!x = vector<64x64xf16>
!sum = vector<64x64xf32>
#product = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

// CHECK: "sched.put"(%[[CHANNEL:[0-9]+]],
// CHECK: %[[LAST:.*]] = scf.for %[[J:.*]] = %[[FIRST:.*]] to %[[END:.*]] step {{.*}} iter_args(%[[BEFORE:.*]] =
// CHECK:   "sched.put"(%[[CHANNEL]],
// CHECK:   "sched.receive"(%[[CHANNEL]])
// CHECK:   %[[SHARE:.*]] = "sched.wait"
// CHECK:   %[[IS_REAL:.*]] = arith.cmpi ne, %[[J]], %[[FIRST]]
// CHECK:   scf.if %[[IS_REAL]]
// CHECK:     "tile.stash"(%[[SHARE]], %arg1, %[[BEFORE]])
// CHECK:   scf.yield %[[J]]
// CHECK: "sched.receive"(%[[CHANNEL]])
// CHECK: arith.cmpi slt, %[[FIRST]], %[[END]]
// CHECK:   "tile.stash"({{.*}}, %arg1, %[[LAST]])
func.func @shares(%a: !m, %sums: memref<?x4096xf32>, %n: index, %step: index) attributes {tile.kernel} {
  scf.forall (%i) in (%n) {
    %zeros = arith.constant dense<0.0> : !sum
    %own = "tile.load"(%a, %i, %i) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
    scf.for %j = %i to %n step %step {
      %y = "tile.load"(%a, %j, %i) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
      %x = arith.mulf %y, %y : !x
      %share = vector.contract #product %own, %x, %zeros : !x, !x into !sum
      "tile.stash"(%share, %sums, %j) {adds} : (!sum, memref<?x4096xf32>, index) -> ()
    }
  }
  return
}
