// RUN: attnc-opt --assign-layouts --split-input-file --verify-diagnostics %s | FileCheck %s

!m = memref<?x?xf16>
!sum = vector<128x256xf32>
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

// Eight warps share 64 rows, so pairs of them split the columns. The result needs the row as well.
// CHECK-LABEL: @scaled
// CHECK: %[[Y:.*]] = "tile.load"({{.*}}tile.layout = array<i64: 4, 2>} {{.*}} -> vector<64x256xf16>
// CHECK-NEXT: %[[HALF:.*]] = "tile.load"({{.*}}tile.layout = array<i64: 4, 2>} {{.*}} -> vector<1x256xf16>
// CHECK-NEXT: %[[ROW:.*]] = "tile.load"({{.*}} {dims = array<i64: 0, 1>} {{.*}} -> vector<1x256xf16>
// CHECK-NEXT: %[[GAINS:.*]] = vector.broadcast %[[HALF]] {tile.layout = array<i64: 4, 2>}
// CHECK-NEXT: %[[Z:.*]] = arith.mulf %[[Y]], %[[GAINS]] {tile.layout = array<i64: 4, 2>}
// CHECK-NEXT: arith.extf %[[ROW]] :
// CHECK: vector.contract {{.*}}, %[[Z]],
func.func @scaled(%m: !m, %i: index) attributes {tile.kernel} {
  %x = arith.constant dense<1.0> : vector<128x64xf16>
  %y = "tile.load"(%m, %i, %i) {dims = array<i64: 0, 1>} : (!m, index, index) -> vector<64x256xf16>
  %row = "tile.load"(%m, %i, %i) {dims = array<i64: 0, 1>} : (!m, index, index) -> vector<1x256xf16>
  %gains = vector.broadcast %row : vector<1x256xf16> to vector<64x256xf16>
  %z = arith.mulf %y, %gains : vector<64x256xf16>
  %wide = arith.extf %row : vector<1x256xf16> to vector<1x256xf32>
  %acc = vector.broadcast %wide : vector<1x256xf32> to !sum
  %0 = vector.contract #matmul %x, %z, %acc : vector<128x64xf16>, vector<64x256xf16> into !sum
  return
}

// -----

#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
func.func @chosen_row(%flag: i1) attributes {tile.kernel} {
  %x = arith.constant dense<1.0> : vector<64x32xf16>
  %ones = arith.constant dense<1.0> : vector<1x64xf16>
  %zeros = arith.constant dense<0.0> : vector<64x64xf32>
  // expected-error @+1 {{'scf.if' op cannot give a tile to a matmul's operand of another height}}
  %row = scf.if %flag -> vector<1x64xf16> {
    scf.yield %ones : vector<1x64xf16>
  } else {
    scf.yield %ones : vector<1x64xf16>
  }
  %y = vector.broadcast %row : vector<1x64xf16> to vector<32x64xf16>
  %0 = vector.contract #matmul %x, %y, %zeros : vector<64x32xf16>, vector<32x64xf16> into vector<64x64xf32>
  return
}
