// Attention on a paged cache.
// Its kernels are as `--until tile` prints them for Hopper. `main` takes its results as arguments.

!heads = memref<?x?x?x64xbf16, strided<[?, ?, ?, ?], offset: ?>>
!pool = memref<?x?x32x64xbf16, strided<[?, ?, ?, ?], offset: ?>>
!lengths = memref<?xi32, strided<[?], offset: ?>>
!table = memref<?x?xi32, strided<[?, ?], offset: ?>>
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>

func.func private @attention(%arg0: !heads, %arg1: !pool, %arg2: !pool, %arg3: !heads, %arg4: !lengths, %arg5: !table, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index) attributes {tile.kernel} {
  scf.forall (%arg11, %arg12, %arg13) in (%arg6, %arg7, %arg8) {
    %c128 = arith.constant 128 : index
    %0 = arith.muli %arg13, %c128 : index
    %1 = "tile.element"(%arg4, %arg11) : (!lengths, index) -> i32
    %c0_i32 = arith.constant 0 : i32
    %2 = arith.maxsi %1, %c0_i32 : i32
    %3 = arith.index_cast %arg9 : index to i32
    %4 = arith.minsi %2, %3 : i32
    %5 = arith.index_cast %4 : i32 to index
    %c1 = arith.constant 1 : index
    %6 = arith.maxsi %5, %c1 : index
    %c0 = arith.constant 0 : index
    %7 = "tile.load"(%arg0, %arg11, %arg12, %0, %c0) {dims = array<i64: 2, 3>} : (!heads, index, index, index, index) -> vector<128x64xbf16>
    %cst = arith.constant dense<-3.40282347E+38> : vector<128x1xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<128x1xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<128x64xf32>
    %8:3 = scf.for %arg14 = %c0 to %6 step %c128 iter_args(%arg15 = %cst, %arg16 = %cst_0, %arg17 = %cst_1) -> (vector<128x1xf32>, vector<128x1xf32>, vector<128x64xf32>) {
      %15 = arith.addi %arg14, %c128 : index
      %16 = arith.cmpi sgt, %15, %5 : index
      %cst_3 = arith.constant dense<0.000000e+00> : vector<128x128xf32>
      %c32 = arith.constant 32 : index
      %17 = arith.divui %arg14, %c32 : index
      %18 = "tile.element"(%arg5, %arg11, %17) : (!table, index, index) -> i32
      %19 = arith.index_cast %arg10 : index to i32
      %20 = arith.cmpi ult, %18, %19 : i32
      %21 = arith.remui %arg14, %c32 : index
      %22 = arith.subi %arg14, %21 : index
      %23 = arith.subi %5, %22 : index
      %24 = arith.select %20, %18, %c0_i32 : i32
      %25 = arith.index_cast %24 : i32 to index
      %26 = arith.select %20, %23, %c0 : index
      %27 = arith.addi %arg14, %c32 : index
      %28 = arith.divui %27, %c32 : index
      %29 = "tile.element"(%arg5, %arg11, %28) : (!table, index, index) -> i32
      %30 = arith.cmpi ult, %29, %19 : i32
      %31 = arith.remui %27, %c32 : index
      %32 = arith.subi %27, %31 : index
      %33 = arith.subi %5, %32 : index
      %34 = arith.select %30, %29, %c0_i32 : i32
      %35 = arith.index_cast %34 : i32 to index
      %36 = arith.select %30, %33, %c0 : index
      %c64 = arith.constant 64 : index
      %37 = arith.addi %arg14, %c64 : index
      %38 = arith.divui %37, %c32 : index
      %39 = "tile.element"(%arg5, %arg11, %38) : (!table, index, index) -> i32
      %40 = arith.cmpi ult, %39, %19 : i32
      %41 = arith.remui %37, %c32 : index
      %42 = arith.subi %37, %41 : index
      %43 = arith.subi %5, %42 : index
      %44 = arith.select %40, %39, %c0_i32 : i32
      %45 = arith.index_cast %44 : i32 to index
      %46 = arith.select %40, %43, %c0 : index
      %c96 = arith.constant 96 : index
      %47 = arith.addi %arg14, %c96 : index
      %48 = arith.divui %47, %c32 : index
      %49 = "tile.element"(%arg5, %arg11, %48) : (!table, index, index) -> i32
      %50 = arith.cmpi ult, %49, %19 : i32
      %51 = arith.remui %47, %c32 : index
      %52 = arith.subi %47, %51 : index
      %53 = arith.subi %5, %52 : index
      %54 = arith.select %50, %49, %c0_i32 : i32
      %55 = arith.index_cast %54 : i32 to index
      %56 = arith.select %50, %53, %c0 : index
      %57 = "tile.load"(%arg1, %25, %arg12, %21, %c0, %26, %35, %arg12, %31, %c0, %36, %45, %arg12, %41, %c0, %46, %55, %arg12, %51, %c0, %56) {dims = array<i64: 2, 3>, pieces = 4 : i64} : (!pool, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> vector<128x64xbf16>
      %58 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %7, %57, %cst_3 : vector<128x64xbf16>, vector<128x64xbf16> into vector<128x128xf32>
      %59 = scf.if %16 -> (vector<128x128xf32>) {
        %103 = arith.index_cast %arg14 : index to i32
        %104 = vector.broadcast %103 : i32 to vector<1x128xi32>
        %105 = "tile.iota"() : () -> vector<1x128xi32>
        %106 = arith.addi %104, %105 : vector<1x128xi32>
        %107 = arith.index_cast %5 : index to i32
        %108 = vector.broadcast %107 : i32 to vector<1x128xi32>
        %109 = arith.cmpi slt, %106, %108 : vector<1x128xi32>
        %110 = vector.broadcast %109 : vector<1x128xi1> to vector<128x128xi1>
        %cst_8 = arith.constant dense<0xFF800000> : vector<128x128xf32>
        %111 = arith.select %110, %58, %cst_8 : vector<128x128xi1>, vector<128x128xf32>
        scf.yield %111 : vector<128x128xf32>
      } else {
        scf.yield %58 : vector<128x128xf32>
      }
      %60 = "tile.reduce"(%59, %arg15) {kind = "max"} : (vector<128x128xf32>, vector<128x1xf32>) -> vector<128x1xf32>
      %61 = arith.subf %60, %arg15 : vector<128x1xf32>
      %cst_4 = arith.constant dense<44.3614197> : vector<128x1xf32>
      %62 = arith.cmpf ogt, %61, %cst_4 : vector<128x1xf32>
      %63 = arith.select %62, %60, %arg15 : vector<128x1xi1>, vector<128x1xf32>
      %64 = math.absf %63 : vector<128x1xf32>
      %cst_5 = arith.constant dense<0x4DB17218> : vector<128x1xf32>
      %65 = arith.cmpf ogt, %64, %cst_5 : vector<128x1xf32>
      %cst_6 = arith.constant dense<1.250000e-01> : vector<128x1xf32>
      %cst_7 = arith.constant dense<0.180336878> : vector<128x1xf32>
      %66 = arith.select %65, %cst_6, %cst_7 : vector<128x1xi1>, vector<128x1xf32>
      %67 = arith.mulf %63, %66 : vector<128x1xf32>
      %68 = arith.negf %67 : vector<128x1xf32>
      %69 = arith.mulf %arg15, %66 : vector<128x1xf32>
      %70 = arith.addf %69, %68 : vector<128x1xf32>
      %71 = math.exp2 %70 : vector<128x1xf32>
      %72 = vector.broadcast %66 : vector<128x1xf32> to vector<128x128xf32>
      %73 = vector.broadcast %68 : vector<128x1xf32> to vector<128x128xf32>
      %74 = math.fma %59, %72, %73 : vector<128x128xf32>
      %75 = math.exp2 %74 : vector<128x128xf32>
      %76 = arith.mulf %arg16, %71 : vector<128x1xf32>
      %77 = "tile.reduce"(%75, %76) {kind = "add"} : (vector<128x128xf32>, vector<128x1xf32>) -> vector<128x1xf32>
      %78 = vector.broadcast %71 : vector<128x1xf32> to vector<128x64xf32>
      %79 = arith.mulf %arg17, %78 {tile.mostly_one} : vector<128x64xf32>
      %80 = arith.truncf %75 : vector<128x128xf32> to vector<128x128xbf16>
      %81 = "tile.element"(%arg5, %arg11, %17) : (!table, index, index) -> i32
      %82 = arith.cmpi ult, %81, %19 : i32
      %83 = arith.select %82, %81, %c0_i32 : i32
      %84 = arith.index_cast %83 : i32 to index
      %85 = arith.select %82, %23, %c0 : index
      %86 = "tile.element"(%arg5, %arg11, %28) : (!table, index, index) -> i32
      %87 = arith.cmpi ult, %86, %19 : i32
      %88 = arith.select %87, %86, %c0_i32 : i32
      %89 = arith.index_cast %88 : i32 to index
      %90 = arith.select %87, %33, %c0 : index
      %91 = "tile.element"(%arg5, %arg11, %38) : (!table, index, index) -> i32
      %92 = arith.cmpi ult, %91, %19 : i32
      %93 = arith.select %92, %91, %c0_i32 : i32
      %94 = arith.index_cast %93 : i32 to index
      %95 = arith.select %92, %43, %c0 : index
      %96 = "tile.element"(%arg5, %arg11, %48) : (!table, index, index) -> i32
      %97 = arith.cmpi ult, %96, %19 : i32
      %98 = arith.select %97, %96, %c0_i32 : i32
      %99 = arith.index_cast %98 : i32 to index
      %100 = arith.select %97, %53, %c0 : index
      %101 = "tile.load"(%arg2, %84, %arg12, %21, %c0, %85, %89, %arg12, %31, %c0, %90, %94, %arg12, %41, %c0, %95, %99, %arg12, %51, %c0, %100) {dims = array<i64: 2, 3>, pieces = 4 : i64} : (!pool, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> vector<128x64xbf16>
      %102 = vector.contract {indexing_maps = [#map, #map3, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %80, %101, %79 : vector<128x128xbf16>, vector<128x64xbf16> into vector<128x64xf32>
      scf.yield %63, %77, %102 : vector<128x1xf32>, vector<128x1xf32>, vector<128x64xf32>
    }
    %9 = arith.cmpf oeq, %8#1, %cst_0 : vector<128x1xf32>
    %cst_2 = arith.constant dense<1.000000e+00> : vector<128x1xf32>
    %10 = arith.divf %cst_2, %8#1 : vector<128x1xf32>
    %11 = arith.select %9, %cst_0, %10 : vector<128x1xi1>, vector<128x1xf32>
    %12 = vector.broadcast %11 : vector<128x1xf32> to vector<128x64xf32>
    %13 = arith.mulf %8#2, %12 : vector<128x64xf32>
    %14 = arith.truncf %13 : vector<128x64xf32> to vector<128x64xbf16>
    "tile.store"(%14, %arg3, %arg11, %arg12, %0, %c0) {dims = array<i64: 2, 3>} : (vector<128x64xbf16>, !heads, index, index, index, index) -> ()
  }
  return
}
func.func @main(%query: !heads, %keys: !pool, %values: !pool, %out: !heads, %lengths: !lengths, %table: !table) {
  %n2 = arith.constant 2 : index
  %n9 = arith.constant 9 : index
  %n160 = arith.constant 160 : index
  call @attention(%query, %keys, %values, %out, %lengths, %table, %n2, %n2, %n2, %n160, %n9) : (!heads, !pool, !pool, !heads, !lengths, !table, index, index, index, index, index) -> ()
  return
}
