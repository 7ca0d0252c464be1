// A plain matmul, written by hand at the tile level. It goes through the same passes as
// attention does, on the CPU and on the GPU.

!matrix = memref<?x?xbf16, strided<[?, ?], offset: ?>>

#lhs = affine_map<(m, n, k) -> (m, k)>
#rhs = affine_map<(m, n, k) -> (k, n)>
#sum = affine_map<(m, n, k) -> (m, n)>

func.func private @matmul(%a: !matrix, %b: !matrix, %c: !matrix) attributes {tile.kernel} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %c128 = arith.constant 128 : index
  %c256 = arith.constant 256 : index
  %m = memref.dim %a, %c0 : !matrix
  %k = memref.dim %a, %c1 : !matrix
  %n = memref.dim %b, %c1 : !matrix
  %row_tiles = arith.ceildivui %m, %c128 : index
  %column_tiles = arith.ceildivui %n, %c256 : index
  scf.forall (%i, %j) in (%row_tiles, %column_tiles) {
    %row = arith.muli %i, %c128 : index
    %column = arith.muli %j, %c256 : index
    %zeros = arith.constant dense<0.0> : vector<128x256xf32>
    %sum = scf.for %depth = %c0 to %k step %c64 iter_args(%acc = %zeros) -> vector<128x256xf32> {
      %x = "tile.load"(%a, %row, %depth) {dims = array<i64: 0, 1>} : (!matrix, index, index) -> vector<128x64xbf16>
      %y = "tile.load"(%b, %depth, %column) {dims = array<i64: 0, 1>} : (!matrix, index, index) -> vector<64x256xbf16>
      %next = vector.contract {indexing_maps = [#lhs, #rhs, #sum], iterator_types = ["parallel", "parallel", "reduction"]}
          %x, %y, %acc : vector<128x64xbf16>, vector<64x256xbf16> into vector<128x256xf32>
      scf.yield %next : vector<128x256xf32>
    }
    %rounded = arith.truncf %sum : vector<128x256xf32> to vector<128x256xbf16>
    "tile.store"(%rounded, %c, %row, %column) {dims = array<i64: 0, 1>} : (vector<128x256xbf16>, !matrix, index, index) -> ()
  }
  return
}

func.func @main(%a: !matrix, %b: !matrix) -> memref<?x?xbf16> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.dim %a, %c0 : !matrix
  %n = memref.dim %b, %c1 : !matrix
  %c = memref.alloc(%m, %n) : memref<?x?xbf16>
  %strided = memref.cast %c : memref<?x?xbf16> to !matrix
  call @matmul(%a, %b, %strided) : (!matrix, !matrix, !matrix) -> ()
  return %c : memref<?x?xbf16>
}
