// RUN: attnc-opt --split-columns %s | FileCheck %s
// RUN: sed s/512/256/ %s | attnc-opt --split-columns | FileCheck %s --check-prefix=NARROW
// RUN: sed s/512/320/ %s | not attnc-opt --split-columns 2>&1 | FileCheck %s --check-prefix=UNEVEN

!m = memref<?x?xbf16>
!x = vector<64x64xbf16>
!s = vector<64x64xf32>
!wide = vector<64x512xbf16>
!acc = vector<64x512xf32>
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>}

// CHECK: @two_matmuls({{.*}} attributes {sched.across = 2 : i64, tile.kernel}
// NARROW: @two_matmuls({{.*}} attributes {tile.kernel}
// UNEVEN: error: {{.*}} needs 384, 512 or 640 columns, in a kernel with sums of over 256 columns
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
