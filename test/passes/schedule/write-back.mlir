// RUN: attnc-opt --form-channels --write-back %s | FileCheck %s

!m = memref<?x?xf32>
!x = vector<64x64xf32>

// CHECK-LABEL: @adds_at_the_end
// CHECK: "sched.send"(%[[CHANNEL:[0-9]+]], %arg0,
// CHECK: scf.for
// CHECK: %[[TILE:.*]] = "sched.receive"(%[[CHANNEL]])
// CHECK: %[[OLD:.*]] = "sched.read"(%[[TILE]])
// CHECK: %[[NEW:.*]] = arith.addf %[[OLD]],
// CHECK-NEXT: "sched.write_back"(%[[NEW]], %[[TILE]], %arg1,
// CHECK-NEXT: "sched.release"(%[[TILE]])
func.func @adds_at_the_end(%old: !m, %new: !m, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  scf.forall (%i) in (%n) {
    %twos = arith.constant dense<2.0> : !x
    %own = scf.for %j = %i to %n step %n iter_args(%x = %twos) -> !x {
      %y = arith.mulf %x, %x : !x
      scf.yield %y : !x
    }
    %x = "tile.load"(%old, %i, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
    %sum = arith.addf %x, %own : !x
    "tile.store"(%sum, %new, %i, %c0) {dims = array<i64: 0, 1>} : (!x, !m, index, index) -> ()
  }
  return
}

// The loop gives the place, so the copy cannot start before it.
// CHECK-LABEL: @late_place
// CHECK: scf.for
// CHECK: %[[TILE:.*]] = "sched.fetch"
// CHECK: "sched.write_back"(%{{[0-9]+}}, %[[TILE]],
func.func @late_place(%old: !m, %new: !m, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  scf.forall (%i) in (%n) {
    %last = scf.for %j = %i to %n step %n iter_args(%unused = %i) -> index {
      scf.yield %j : index
    }
    %x = "tile.load"(%old, %last, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
    "tile.store"(%x, %new, %i, %c0) {dims = array<i64: 0, 1>} : (!x, !m, index, index) -> ()
  }
  return
}

// CHECK-LABEL: @transposes
// CHECK: "tile.store"
func.func @transposes(%old: !m, %new: !m, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  scf.forall (%i) in (%n) {
    %x = "tile.load"(%old, %i, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
    "tile.store"(%x, %new, %i, %c0) {dims = array<i64: 1, 0>} : (!x, !m, index, index) -> ()
  }
  return
}
