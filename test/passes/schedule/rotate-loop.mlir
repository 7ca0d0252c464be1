// RUN: attnc-opt --rotate-loop %s | FileCheck %s

!m = memref<?x64xf16>
!half = vector<64x64xf16>
!sum = vector<64x64xf32>
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

// CHECK-LABEL: @two_matmuls
// CHECK: %[[FIRST:.*]] = vector.contract
// CHECK: %[[P0:.*]] = arith.truncf %[[FIRST]]
// CHECK: %[[LAST:.*]]:3 = scf.for %[[J:[a-z0-9_]+]] = {{.*}} iter_args(%[[BEFORE:[a-z0-9_]+]] = %c0, %[[P:[a-z0-9_]+]] = %[[P0]], %[[ACC:[a-z0-9_]+]] =
// CHECK:   %[[B:.*]] = "tile.load"(%arg1, %[[BEFORE]],
// CHECK:   %[[SUM:.*]] = vector.contract {{.*}} %[[P]], %[[B]], %[[ACC]]
// CHECK:   "tile.load"(%arg0, %[[J]],
// CHECK:   %[[NEXT:.*]] = arith.truncf
// CHECK:   scf.yield %[[J]], %[[NEXT]], %[[SUM]]
// CHECK: "tile.load"(%arg1, %[[LAST]]#0,
// CHECK: vector.contract {{.*}} %[[LAST]]#1, %{{.*}}, %[[LAST]]#2
// The second loop may not run at all, so it stays.
// CHECK: scf.for %{{.*}} = %c0 to %arg2
func.func @two_matmuls(%a: !m, %b: !m, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %zeros = arith.constant dense<0.0> : !sum
  %positive = arith.maxsi %n, %c64 : index
  %0 = scf.for %j = %c0 to %positive step %c64 iter_args(%acc = %zeros) -> !sum {
    %x = "tile.load"(%a, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !half
    %s = vector.contract #matmul %x, %x, %zeros : !half, !half into !sum
    %p = arith.truncf %s : !sum to !half
    %y = "tile.load"(%b, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !half
    %next = vector.contract #matmul %p, %y, %acc : !half, !half into !sum
    scf.yield %next : !sum
  }
  %1 = scf.for %j = %c0 to %n step %c64 iter_args(%acc = %zeros) -> !sum {
    %x = "tile.load"(%a, %j, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> !half
    %s = vector.contract #matmul %x, %x, %zeros : !half, !half into !sum
    %next = vector.contract #matmul %x, %x, %acc : !half, !half into !sum
    scf.yield %next : !sum
  }
  return
}
