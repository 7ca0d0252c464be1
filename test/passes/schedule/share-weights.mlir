// RUN: attnc-opt --split-columns --form-channels --share-weights %s | FileCheck %s

!m = memref<?x?xbf16>
!x = vector<64x64xbf16>
!s = vector<64x64xf32>
!wide = vector<64x512xbf16>
!acc = vector<64x512xf32>
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>}
#dots = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>}

// CHECK-LABEL: @two_matmuls
// CHECK: scf.for %
// CHECK: %[[LEADS:.*]] = "sched.is_leader"
// CHECK: %[[OWN:.*]] = scf.if %[[LEADS]]
// CHECK: "sched.mma"({{.*}}vector<64x64xf32>)
// CHECK: %[[WEIGHTS:.*]] = arith.truncf
// CHECK: "sched.put"({{.*}}%[[WEIGHTS]]
// CHECK: scf.yield %[[WEIGHTS]]
// CHECK: else
// CHECK: %[[PASSED:.*]] = "sched.read"
// CHECK: scf.yield %[[PASSED]]
// CHECK: "sched.mma"(%[[OWN]], {{.*}} : (vector<64x64xbf16>, memref<64x512xbf16, 3>, vector<64x512xf32>)
func.func @two_matmuls(%a: !m, %b: !m, %c: !m, %out: memref<?x?xf32>, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  scf.forall (%i) in (%n) {
    %row = arith.muli %i, %c64 : index
    %none = arith.constant dense<0.0> : !s
    %zeros = arith.constant dense<0.0> : !acc
    %x = "tile.load"(%a, %row, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
    %sum = scf.for %j = %c0 to %n step %c64 iter_args(%acc = %zeros) -> !acc {
      %y = "tile.load"(%b, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !x
      %s = vector.contract #matmul %x, %y, %none : !x, !x into !s
      %w = arith.truncf %s : !s to !x
      %z = "tile.load"(%c, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !wide
      %next = vector.contract #matmul %w, %z, %acc : !x, !wide into !acc
      scf.yield %next : !acc
    }
    "tile.store"(%sum, %out, %row, %c0) {dims = array<i64: 0, 1>} : (!acc, memref<?x?xf32>, index, index) -> ()
  }
  return
}

// A wide tile is released as soon as the leader has multiplied it.
// CHECK-LABEL: @wide_depth
// CHECK: scf.for %
// CHECK: %[[SCORES:.*]] = scf.if
// CHECK-NEXT: "sched.mma"
// CHECK: "sched.release"({{.*}}memref<64x512xbf16, 3>
// CHECK: scf.if
// CHECK-NEXT: arith.truncf %[[SCORES]]
func.func @wide_depth(%a: !m, %b: !m, %c: !m, %out: memref<?x?xf32>, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  scf.forall (%i) in (%n) {
    %row = arith.muli %i, %c64 : index
    %none = arith.constant dense<0.0> : !s
    %zeros = arith.constant dense<0.0> : !acc
    %x = "tile.load"(%a, %row, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !wide
    %sum = scf.for %j = %c0 to %n step %c64 iter_args(%acc = %zeros) -> !acc {
      %y = "tile.load"(%b, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !wide
      %s = vector.contract #dots %x, %y, %none : !wide, !wide into !s
      %w = arith.truncf %s : !s to !x
      %z = "tile.load"(%c, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !wide
      %next = vector.contract #matmul %w, %z, %acc : !x, !wide into !acc
      scf.yield %next : !acc
    }
    "tile.store"(%sum, %out, %row, %c0) {dims = array<i64: 0, 1>} : (!acc, memref<?x?xf32>, index, index) -> ()
  }
  return
}
