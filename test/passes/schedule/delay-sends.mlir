// RUN: attnc-opt --split-columns --form-channels --specialize-warps --delay-sends %s | FileCheck %s

!m = memref<?x?xbf16>
!wide = vector<64x512xbf16>
!s = vector<64x64xf32>
!acc = vector<64x512xf32>
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>}
#dots = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>}

// CHECK-LABEL: @always_runs
// CHECK-NOT: "sched.send"
// CHECK: scf.for %[[STEP:[a-z0-9_]+]] = %c0
// CHECK-NEXT: "sched.send"(%{{[0-9]+}}, %arg1,
// CHECK-NEXT: %[[IS_FIRST:.*]] = arith.cmpi eq, %[[STEP]], %c0
// CHECK-NEXT: scf.if %[[IS_FIRST]]
// CHECK-NEXT: "sched.send"(%{{[0-9]+}}, %arg0,
func.func @always_runs(%a: !m, %b: !m, %out: memref<?x?xf32>, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %end = arith.maxsi %n, %c64 : index
  scf.forall (%i) in (%n) {
    %none = arith.constant dense<0.0> : !s
    %zeros = arith.constant dense<0.0> : !acc
    %x = "tile.load"(%a, %i, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !wide
    %sum = scf.for %j = %c0 to %end step %c64 iter_args(%acc = %zeros) -> !acc {
      %y = "tile.load"(%b, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !wide
      %s = vector.contract #dots %x, %y, %none : !wide, !wide into !s
      %w = arith.truncf %s : !s to vector<64x64xbf16>
      %next = vector.contract #matmul %w, %y, %acc : vector<64x64xbf16>, !wide into !acc
      scf.yield %next : !acc
    }
    "tile.store"(%sum, %out, %i, %c0) {dims = array<i64: 0, 1>} : (!acc, memref<?x?xf32>, index, index) -> ()
  }
  return
}

// The consumers would wait for ever for a tile that no step sends.
// CHECK-LABEL: @may_not_run
// CHECK: "sched.send"(%{{[0-9]+}}, %arg0,
// CHECK-NEXT: scf.for
func.func @may_not_run(%a: !m, %b: !m, %out: memref<?x?xf32>, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  scf.forall (%i) in (%n) {
    %none = arith.constant dense<0.0> : !s
    %zeros = arith.constant dense<0.0> : !acc
    %x = "tile.load"(%a, %i, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !wide
    %sum = scf.for %j = %c0 to %n step %c64 iter_args(%acc = %zeros) -> !acc {
      %y = "tile.load"(%b, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !wide
      %s = vector.contract #dots %x, %y, %none : !wide, !wide into !s
      %w = arith.truncf %s : !s to vector<64x64xbf16>
      %next = vector.contract #matmul %w, %y, %acc : vector<64x64xbf16>, !wide into !acc
      scf.yield %next : !acc
    }
    "tile.store"(%sum, %out, %i, %c0) {dims = array<i64: 0, 1>} : (!acc, memref<?x?xf32>, index, index) -> ()
  }
  return
}
