// The gradients of attention, with dQ as an ordered sum.
// Its kernels are as `--until tile` prints them for Hopper. `main` takes its results as arguments.

!heads = memref<?x?x64xbf16, strided<[?, ?, ?], offset: ?>>
!d_out = memref<?x?x?xbf16, strided<[?, ?, ?], offset: ?>>
!terms = memref<?x2x?xf32, strided<[?, ?, ?], offset: ?>>
!sums = memref<?x?x8192xf32>
!semaphores = memref<?x?xi32, strided<[?, ?], offset: ?>>
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d2, d0)>

func.func private @grad_key_value(%arg0: !heads, %arg1: !heads, %arg2: !heads, %arg3: !d_out, %arg4: !heads, %arg5: !heads, %arg6: !terms, %arg7: !sums, %arg8: !semaphores, %arg9: index, %arg10: index, %arg11: index, %arg12: index) attributes {tile.kernel} {
  %cst = arith.constant 1.250000e-01 : f32
  scf.forall (%arg13, %arg14) in (%arg9, %arg10) {
    %c128 = arith.constant 128 : index
    %0 = arith.muli %arg14, %c128 : index
    %c0 = arith.constant 0 : index
    %1 = "tile.load"(%arg1, %arg13, %0, %c0) {dims = array<i64: 1, 2>} : (!heads, index, index, index) -> vector<128x64xbf16>
    %2 = "tile.load"(%arg2, %arg13, %0, %c0) {dims = array<i64: 1, 2>} : (!heads, index, index, index) -> vector<128x64xbf16>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<128x64xf32>
    %3 = arith.addi %0, %c128 : index
    %4 = arith.cmpi slt, %0, %arg11 : index
    %5 = arith.cmpi sle, %3, %arg11 : index
    %6 = arith.select %4, %arg12, %c0 : index
    %7 = arith.select %5, %arg12, %c0 : index
    %c1 = arith.constant 1 : index
    %8 = arith.maxsi %6, %c1 : index
    %9 = arith.subi %8, %c1 : index
    %10 = arith.divui %9, %c128 : index
    %11 = arith.muli %10, %c128 : index
    %12:2 = scf.for %arg15 = %c0 to %8 step %c128 iter_args(%arg16 = %cst_0, %arg17 = %cst_0) -> (vector<128x64xf32>, vector<128x64xf32>) {
      %17 = arith.subi %11, %arg15 : index
      %18 = arith.addi %17, %c128 : index
      %19 = arith.cmpi sgt, %18, %7 : index
      %20 = "tile.load"(%arg0, %arg13, %17, %c0) {dims = array<i64: 1, 2>} : (!heads, index, index, index) -> vector<128x64xbf16>
      %21 = "tile.load"(%arg3, %arg13, %17, %c0) {dims = array<i64: 1, 2>} : (!d_out, index, index, index) -> vector<128x64xbf16>
      %cst_1 = arith.constant dense<0.000000e+00> : vector<128x128xf32>
      %22 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %1, %20, %cst_1 : vector<128x64xbf16>, vector<128x64xbf16> into vector<128x128xf32>
      %23 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %2, %21, %cst_1 : vector<128x64xbf16>, vector<128x64xbf16> into vector<128x128xf32>
      %24 = scf.if %19 -> (vector<128x128xf32>) {
        %50 = arith.index_cast %17 : index to i32
        %51 = vector.broadcast %50 : i32 to vector<1x128xi32>
        %52 = "tile.iota"() : () -> vector<1x128xi32>
        %53 = arith.addi %51, %52 : vector<1x128xi32>
        %54 = arith.index_cast %arg12 : index to i32
        %55 = vector.broadcast %54 : i32 to vector<1x128xi32>
        %56 = arith.cmpi slt, %53, %55 : vector<1x128xi32>
        %57 = arith.index_cast %0 : index to i32
        %58 = vector.broadcast %57 : i32 to vector<128x1xi32>
        %59 = "tile.iota"() : () -> vector<128x1xi32>
        %60 = arith.addi %58, %59 : vector<128x1xi32>
        %61 = arith.index_cast %arg11 : index to i32
        %62 = vector.broadcast %61 : i32 to vector<128x1xi32>
        %63 = arith.cmpi slt, %60, %62 : vector<128x1xi32>
        %64 = vector.broadcast %56 : vector<1x128xi1> to vector<128x128xi1>
        %65 = vector.broadcast %63 : vector<128x1xi1> to vector<128x128xi1>
        %66 = arith.andi %64, %65 : vector<128x128xi1>
        %cst_3 = arith.constant dense<0xFF800000> : vector<128x128xf32>
        %67 = arith.select %66, %22, %cst_3 : vector<128x128xi1>, vector<128x128xf32>
        scf.yield %67 : vector<128x128xf32>
      } else {
        scf.yield %22 : vector<128x128xf32>
      }
      %25 = "tile.load"(%arg6, %arg13, %c0, %17) {dims = array<i64: 1, 2>} : (!terms, index, index, index) -> vector<1x128xf32>
      %26 = vector.broadcast %25 : vector<1x128xf32> to vector<128x128xf32>
      %cst_2 = arith.constant dense<0.180336878> : vector<128x128xf32>
      %27 = math.fma %24, %cst_2, %26 : vector<128x128xf32>
      %28 = math.exp2 %27 : vector<128x128xf32>
      %29 = "tile.load"(%arg6, %arg13, %c1, %17) {dims = array<i64: 1, 2>} : (!terms, index, index, index) -> vector<1x128xf32>
      %30 = vector.broadcast %29 : vector<1x128xf32> to vector<128x128xf32>
      %31 = arith.addf %23, %30 : vector<128x128xf32>
      %32 = arith.mulf %28, %31 : vector<128x128xf32>
      %33 = arith.truncf %28 : vector<128x128xf32> to vector<128x128xbf16>
      %34 = vector.contract {indexing_maps = [#map, #map3, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %33, %21, %arg16 : vector<128x128xbf16>, vector<128x64xbf16> into vector<128x64xf32>
      %35 = arith.truncf %32 : vector<128x128xf32> to vector<128x128xbf16>
      %36 = vector.contract {indexing_maps = [#map, #map3, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %35, %20, %arg17 : vector<128x128xbf16>, vector<128x64xbf16> into vector<128x64xf32>
      %37 = vector.contract {indexing_maps = [#map4, #map3, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %35, %1, %cst_0 : vector<128x128xbf16>, vector<128x64xbf16> into vector<128x64xf32>
      %38 = arith.addi %arg14, %c1 : index
      %39 = arith.subi %0, %c128 : index
      %40 = arith.cmpi slt, %39, %arg11 : index
      %41 = arith.select %40, %arg12, %c0 : index
      %42 = arith.cmpi sgt, %18, %c0 : index
      %43 = arith.cmpi slt, %17, %41 : index
      %44 = arith.andi %42, %43 : i1
      %45 = arith.select %44, %arg14, %c0 : index
      %46 = arith.cmpi slt, %17, %6 : index
      %47 = arith.andi %42, %46 : i1
      %48 = arith.divui %17, %c128 : index
      %c-1 = arith.constant -1 : index
      %49 = arith.select %47, %48, %c-1 : index
      "tile.guarded_add"(%37, %arg7, %arg8, %45, %38, %arg13, %49) {ordered} : (vector<128x64xf32>, !sums, !semaphores, index, index, index, index) -> ()
      scf.yield %34, %36 : vector<128x64xf32>, vector<128x64xf32>
    }
    %13 = arith.truncf %12#0 : vector<128x64xf32> to vector<128x64xbf16>
    "tile.store"(%13, %arg5, %arg13, %0, %c0) {dims = array<i64: 1, 2>} : (vector<128x64xbf16>, !heads, index, index, index) -> ()
    %14 = vector.broadcast %cst : f32 to vector<128x64xf32>
    %15 = arith.mulf %12#1, %14 : vector<128x64xf32>
    %16 = arith.truncf %15 : vector<128x64xf32> to vector<128x64xbf16>
    "tile.store"(%16, %arg4, %arg13, %0, %c0) {dims = array<i64: 1, 2>} : (vector<128x64xbf16>, !heads, index, index, index) -> ()
  }
  return
}
func.func private @grad_query(%arg0: !heads, %arg1: !semaphores, %arg2: !sums, %arg3: index, %arg4: index) attributes {tile.kernel} {
  %cst = arith.constant 1.250000e-01 : f32
  scf.forall (%arg5, %arg6) in (%arg3, %arg4) {
    %c128 = arith.constant 128 : index
    %0 = arith.muli %arg6, %c128 : index
    %1 = arith.divui %0, %c128 : index
    %cst_0 = arith.constant dense<0.000000e+00> : vector<128x64xf32>
    %c0 = arith.constant 0 : index
    %2 = "tile.element"(%arg1, %arg5, %1) : (!semaphores, index, index) -> i32
    %c0_i32 = arith.constant 0 : i32
    %3 = arith.cmpi ne, %2, %c0_i32 : i32
    %4 = scf.if %3 -> (vector<128x64xf32>) {
      %8 = "tile.load_sum"(%arg2, %arg5, %1) : (!sums, index, index) -> vector<128x64xf32>
      scf.yield %8 : vector<128x64xf32>
    } else {
      scf.yield %cst_0 : vector<128x64xf32>
    }
    %5 = vector.broadcast %cst : f32 to vector<128x64xf32>
    %6 = arith.mulf %4, %5 : vector<128x64xf32>
    %7 = arith.truncf %6 : vector<128x64xf32> to vector<128x64xbf16>
    "tile.store"(%7, %arg0, %arg5, %0, %c0) {dims = array<i64: 1, 2>} : (vector<128x64xbf16>, !heads, index, index, index) -> ()
  }
  return
}
func.func @main(%query: !heads, %key: !heads, %value: !heads, %d_out: !d_out, %d_key: !heads, %d_value: !heads, %terms: !terms, %sums: !sums, %semaphores: !semaphores, %d_query: !heads) {
  %n2 = arith.constant 2 : index
  %n3 = arith.constant 3 : index
  %n200 = arith.constant 200 : index
  %n300 = arith.constant 300 : index
  call @grad_key_value(%query, %key, %value, %d_out, %d_key, %d_value, %terms, %sums, %semaphores, %n2, %n3, %n300, %n200) : (!heads, !heads, !heads, !d_out, !heads, !heads, !terms, !sums, !semaphores, index, index, index, index) -> ()
  call @grad_query(%d_query, %semaphores, %sums, %n2, %n2) : (!heads, !semaphores, !sums, index, index) -> ()
  return
}
