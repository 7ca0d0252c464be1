// Causal attention with a dense mask, ALiBi and the lse.
// Its kernels are as `--until tile` prints them for Hopper. `main` takes its results as arguments.

!heads = memref<?x?x64xbf16, strided<[?, ?, ?], offset: ?>>
!mask = memref<?x?x?xi1, strided<[?, ?, ?], offset: ?>>
!lse = memref<?x?xf32, strided<[?, ?], offset: ?>>
!slopes = memref<?xf32, strided<[?], offset: ?>>
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>

func.func private @attention(%arg0: !heads, %arg1: !heads, %arg2: !heads, %arg3: !mask, %arg4: !heads, %arg5: !lse, %arg6: !slopes, %arg7: index, %arg8: index, %arg9: index, %arg10: index) attributes {tile.kernel} {
  %cst = arith.constant 1.250000e-01 : f32
  scf.forall (%arg11, %arg12) in (%arg7, %arg8) {
    %c127 = arith.constant 127 : index
    %0 = arith.addi %arg9, %c127 : index
    %c128 = arith.constant 128 : index
    %1 = arith.divui %0, %c128 : index
    %2 = arith.muli %1, %c128 : index
    %3 = arith.subi %2, %c128 : index
    %4 = arith.muli %arg12, %c128 : index
    %5 = arith.subi %3, %4 : index
    %c0 = arith.constant 0 : index
    %6 = arith.maxsi %5, %c0 : index
    %7 = arith.addi %6, %c128 : index
    %8 = arith.minsi %7, %arg9 : index
    %c1 = arith.constant 1 : index
    %9 = arith.subi %8, %c1 : index
    %10 = arith.addi %9, %c1 : index
    %11 = arith.minsi %arg10, %10 : index
    %12 = arith.addi %6, %c1 : index
    %13 = arith.minsi %arg10, %12 : index
    %14 = arith.maxsi %11, %c1 : index
    %15 = "tile.load"(%arg0, %arg11, %6, %c0) {dims = array<i64: 1, 2>} : (!heads, index, index, index) -> vector<128x64xbf16>
    %cst_0 = arith.constant dense<-3.40282347E+38> : vector<128x1xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<128x1xf32>
    %cst_2 = arith.constant dense<0.000000e+00> : vector<128x64xf32>
    %16:3 = scf.for %arg13 = %c0 to %14 step %c128 iter_args(%arg14 = %cst_0, %arg15 = %cst_1, %arg16 = %cst_2) -> (vector<128x1xf32>, vector<128x1xf32>, vector<128x64xf32>) {
      %28 = arith.addi %arg13, %c128 : index
      %29 = arith.cmpi sgt, %28, %13 : index
      %cst_5 = arith.constant dense<0.000000e+00> : vector<128x128xf32>
      %30 = "tile.load"(%arg1, %arg11, %arg13, %c0) {dims = array<i64: 1, 2>} : (!heads, index, index, index) -> vector<128x64xbf16>
      %31 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %15, %30, %cst_5 : vector<128x64xbf16>, vector<128x64xbf16> into vector<128x128xf32>
      %32 = "tile.load"(%arg3, %arg11, %6, %arg13) {dims = array<i64: 1, 2>} : (!mask, index, index, index) -> vector<128x128xi1>
      %33 = vector.broadcast %cst : f32 to vector<128x128xf32>
      %34 = arith.mulf %31, %33 fastmath<reassoc,nsz,arcp,contract,afn> : vector<128x128xf32>
      %35 = arith.index_cast %arg11 : index to i32
      %36 = arith.index_cast %arg13 : index to i32
      %37 = vector.broadcast %36 : i32 to vector<1x128xi32>
      %38 = "tile.iota"() : () -> vector<1x128xi32>
      %39 = arith.addi %37, %38 : vector<1x128xi32>
      %40 = arith.index_cast %6 : index to i32
      %41 = vector.broadcast %40 : i32 to vector<128x1xi32>
      %42 = "tile.iota"() : () -> vector<128x1xi32>
      %43 = arith.addi %41, %42 : vector<128x1xi32>
      %44 = vector.broadcast %35 : i32 to vector<1x1xi32>
      %45 = "tile.gather"(%arg6, %44) : (!slopes, vector<1x1xi32>) -> vector<1x1xf32>
      %46 = vector.broadcast %43 : vector<128x1xi32> to vector<128x128xi32>
      %47 = vector.broadcast %39 : vector<1x128xi32> to vector<128x128xi32>
      %48 = arith.subi %46, %47 : vector<128x128xi32>
      %49 = arith.sitofp %48 : vector<128x128xi32> to vector<128x128xf32>
      %50 = math.absf %49 : vector<128x128xf32>
      %51 = vector.broadcast %45 : vector<1x1xf32> to vector<128x128xf32>
      %52 = arith.mulf %50, %51 fastmath<contract> : vector<128x128xf32>
      %53 = arith.subf %34, %52 fastmath<contract> : vector<128x128xf32>
      %cst_6 = arith.constant dense<0xFF800000> : vector<128x128xf32>
      %54 = arith.select %32, %53, %cst_6 : vector<128x128xi1>, vector<128x128xf32>
      %55 = scf.if %29 -> (vector<128x128xf32>) {
        %79 = "tile.iota"() : () -> vector<1x128xi32>
        %80 = arith.addi %37, %79 : vector<1x128xi32>
        %81 = arith.index_cast %arg10 : index to i32
        %82 = vector.broadcast %81 : i32 to vector<1x128xi32>
        %83 = arith.cmpi slt, %80, %82 : vector<1x128xi32>
        %84 = "tile.iota"() : () -> vector<1x128xi32>
        %85 = arith.addi %37, %84 : vector<1x128xi32>
        %86 = "tile.iota"() : () -> vector<128x1xi32>
        %87 = arith.addi %41, %86 : vector<128x1xi32>
        %88 = vector.broadcast %85 : vector<1x128xi32> to vector<128x128xi32>
        %89 = vector.broadcast %87 : vector<128x1xi32> to vector<128x128xi32>
        %90 = arith.cmpi sle, %88, %89 : vector<128x128xi32>
        %91 = vector.broadcast %83 : vector<1x128xi1> to vector<128x128xi1>
        %92 = arith.andi %91, %90 : vector<128x128xi1>
        %93 = arith.select %92, %54, %cst_6 : vector<128x128xi1>, vector<128x128xf32>
        scf.yield %93 : vector<128x128xf32>
      } else {
        scf.yield %54 : vector<128x128xf32>
      }
      %56 = "tile.reduce"(%55, %arg14) {kind = "max"} : (vector<128x128xf32>, vector<128x1xf32>) -> vector<128x1xf32>
      %57 = arith.subf %56, %arg14 : vector<128x1xf32>
      %cst_7 = arith.constant dense<5.54517746> : vector<128x1xf32>
      %58 = arith.cmpf ogt, %57, %cst_7 : vector<128x1xf32>
      %59 = arith.select %58, %56, %arg14 : vector<128x1xi1>, vector<128x1xf32>
      %60 = math.absf %59 : vector<128x1xf32>
      %cst_8 = arith.constant dense<0x4C317218> : vector<128x1xf32>
      %61 = arith.cmpf ogt, %60, %cst_8 : vector<128x1xf32>
      %cst_9 = arith.constant dense<1.000000e+00> : vector<128x1xf32>
      %cst_10 = arith.constant dense<1.44269502> : vector<128x1xf32>
      %62 = arith.select %61, %cst_9, %cst_10 : vector<128x1xi1>, vector<128x1xf32>
      %63 = arith.mulf %59, %62 : vector<128x1xf32>
      %64 = arith.negf %63 : vector<128x1xf32>
      %65 = arith.mulf %arg14, %62 : vector<128x1xf32>
      %66 = arith.addf %65, %64 : vector<128x1xf32>
      %67 = math.exp2 %66 : vector<128x1xf32>
      %68 = vector.broadcast %62 : vector<128x1xf32> to vector<128x128xf32>
      %69 = vector.broadcast %64 : vector<128x1xf32> to vector<128x128xf32>
      %70 = math.fma %55, %68, %69 : vector<128x128xf32>
      %71 = math.exp2 %70 : vector<128x128xf32>
      %72 = arith.mulf %arg15, %67 : vector<128x1xf32>
      %73 = "tile.reduce"(%71, %72) {kind = "add"} : (vector<128x128xf32>, vector<128x1xf32>) -> vector<128x1xf32>
      %74 = vector.broadcast %67 : vector<128x1xf32> to vector<128x64xf32>
      %75 = arith.mulf %arg16, %74 {tile.mostly_one} : vector<128x64xf32>
      %76 = arith.truncf %71 : vector<128x128xf32> to vector<128x128xbf16>
      %77 = "tile.load"(%arg2, %arg11, %arg13, %c0) {dims = array<i64: 1, 2>} : (!heads, index, index, index) -> vector<128x64xbf16>
      %78 = vector.contract {indexing_maps = [#map, #map3, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %76, %77, %75 : vector<128x128xbf16>, vector<128x64xbf16> into vector<128x64xf32>
      scf.yield %59, %73, %78 : vector<128x1xf32>, vector<128x1xf32>, vector<128x64xf32>
    }
    %17 = arith.cmpf oeq, %16#1, %cst_1 : vector<128x1xf32>
    %cst_3 = arith.constant dense<1.000000e+00> : vector<128x1xf32>
    %18 = arith.divf %cst_3, %16#1 : vector<128x1xf32>
    %19 = arith.select %17, %cst_1, %18 : vector<128x1xi1>, vector<128x1xf32>
    %20 = vector.broadcast %19 : vector<128x1xf32> to vector<128x64xf32>
    %21 = arith.mulf %16#2, %20 : vector<128x64xf32>
    %22 = arith.truncf %21 : vector<128x64xf32> to vector<128x64xbf16>
    "tile.store"(%22, %arg4, %arg11, %6, %c0) {dims = array<i64: 1, 2>} : (vector<128x64xbf16>, !heads, index, index, index) -> ()
    %23 = math.log2 %16#1 : vector<128x1xf32>
    %cst_4 = arith.constant dense<0.693147182> : vector<128x1xf32>
    %24 = arith.mulf %23, %cst_4 : vector<128x1xf32>
    %25 = arith.mulf %16#0, %cst_3 : vector<128x1xf32>
    %26 = arith.maxnumf %25, %cst_0 : vector<128x1xf32>
    %27 = arith.addf %26, %24 : vector<128x1xf32>
    "tile.store"(%27, %arg5, %arg11, %6) {dims = array<i64: 1, -1>} : (vector<128x1xf32>, !lse, index, index) -> ()
  } {tile.longest_first}
  return
}
func.func @main(%query: !heads, %key: !heads, %value: !heads, %mask: !mask, %out: !heads, %lse: !lse, %slopes: !slopes) {
  %n2 = arith.constant 2 : index
  %n208 = arith.constant 208 : index
  call @attention(%query, %key, %value, %mask, %out, %lse, %slopes, %n2, %n2, %n208, %n208) : (!heads, !heads, !heads, !mask, !heads, !lse, !slopes, index, index, index, index) -> ()
  return
}
