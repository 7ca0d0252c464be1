// RUN: attnc-opt --form-channels --split-input-file --verify-diagnostics %s | FileCheck %s

!m = memref<?x?xf16>
!sum = vector<64x32xf32>
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

// CHECK-LABEL: @resident_and_streamed
// CHECK: %[[STREAM:.*]] = "sched.channel"() {stages = 2 : i64, tile = memref<32x64xf16, 3>}
// CHECK: %[[ONCE:.*]] = "sched.channel"() {stages = 1 : i64, tile = memref<64x64xf16, 3>}
// CHECK: %[[A:.*]] = "sched.fetch"(%[[ONCE]], %arg0,
// CHECK: scf.for {{.*}} iter_args(%[[ACC:[a-z0-9_]+]] =
// CHECK-NEXT: %[[B:.*]] = "sched.fetch"(%[[STREAM]], %arg1, {{.*}} {dims = array<i64: 0, 1>}
// CHECK-NEXT: %[[PENDING:.*]] = "sched.mma"(%[[A]], %[[B]], %[[ACC]]) {instruction = "wgmma.f16", rhs_transposed}
// CHECK-NEXT: %[[SUM:.*]] = "sched.wait"(%[[PENDING]])
// CHECK-NEXT: "sched.release"(%[[B]])
// CHECK-NEXT: scf.yield %[[SUM]]
// CHECK-NEXT: }
// CHECK-NEXT: "sched.release"(%[[A]])
func.func @resident_and_streamed(%a: !m, %b: !m, %n: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  scf.forall (%i) in (%n) {
    %zeros = arith.constant dense<0.0> : !sum
    %x = "tile.load"(%a, %i, %c0) {dims = array<i64: 0, 1>} : (!m, index, index) -> vector<64x64xf16>
    %0 = scf.for %j = %i to %n step %n iter_args(%acc = %zeros) -> !sum {
      %y = "tile.load"(%b, %j, %c0) {dims = array<i64: 1, 0>} : (!m, index, index) -> vector<64x32xf16>
      %next = vector.contract #matmul %x, %y, %acc : vector<64x64xf16>, vector<64x32xf16> into !sum
      scf.yield %next : !sum
    }
  }
  return
}

// -----

#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
// CHECK-LABEL: @cooperative
// CHECK: "sched.put"
// CHECK: "sched.mma"({{.*}} {instruction = "mma.sync.f16"}
func.func @cooperative() attributes {tile.kernel, sched.warps = 4} {
  %x = arith.constant dense<1.0> : vector<64x64xf16>
  %zeros = arith.constant dense<0.0> : vector<64x64xf32>
  %0 = vector.contract #matmul %x, %x, %zeros : vector<64x64xf16>, vector<64x64xf16> into vector<64x64xf32>
  return
}

// -----

// A whole tile that other ops use goes through a channel too; a single row does not.
// CHECK-LABEL: @masks
// CHECK: %[[SLOT:.*]] = "sched.fetch"({{.*}} -> memref<64x32xi1, 3>
// CHECK-NEXT: %[[TILE:.*]] = "sched.read"(%[[SLOT]])
// CHECK-NEXT: "sched.release"(%[[SLOT]])
// CHECK-NEXT: "tile.load"({{.*}} -> vector<1x32xi1>
// CHECK: arith.andi %[[TILE]]
func.func @masks(%m: memref<?x?xi1>, %out: memref<?x?xi1>, %i: index) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %0 = "tile.load"(%m, %i, %c0) {dims = array<i64: 0, 1>} : (memref<?x?xi1>, index, index) -> vector<64x32xi1>
  %1 = "tile.load"(%m, %i, %c0) {dims = array<i64: -1, 1>} : (memref<?x?xi1>, index, index) -> vector<1x32xi1>
  %2 = vector.broadcast %1 : vector<1x32xi1> to vector<64x32xi1>
  %3 = arith.andi %0, %2 : vector<64x32xi1>
  "tile.store"(%3, %out, %i, %c0) {dims = array<i64: 0, 1>} : (vector<64x32xi1>, memref<?x?xi1>, index, index) -> ()
  return
}

// -----

// Every warp needs all of a computed right side, so they put it together in a channel.
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
// CHECK-LABEL: @exchanged
// CHECK: %[[X:.*]] = arith.constant dense<1.0
// CHECK-NEXT: "sched.put"(%[[CHANNEL:.*]], %[[X]])
// CHECK: %[[WHOLE:.*]] = "sched.receive"(%[[CHANNEL]])
// CHECK-NEXT: "sched.mma"(%[[WHOLE]], %[[WHOLE]], {{.*}} {instruction = "wgmma.f16", lhs_transposed}
// CHECK-NEXT: "sched.wait"
// CHECK-NEXT: "sched.release"(%[[WHOLE]])
func.func @exchanged() attributes {tile.kernel} {
  %x = arith.constant dense<1.0> : vector<64x64xf16>
  %zeros = arith.constant dense<0.0> : vector<64x64xf32>
  %0 = vector.contract #matmul %x, %x, %zeros : vector<64x64xf16>, vector<64x64xf16> into vector<64x64xf32>
  return
}
