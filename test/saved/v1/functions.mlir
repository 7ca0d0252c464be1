#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 0, d5, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 0, d5, d3)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module attributes {attn.version = 1 : i64} {
  func.func private @sink(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: tensor<?xf32>, %arg7: tensor<?xf32>, %arg8: tensor<?x?xf32>, %arg9: tensor<?xi64>) -> f32 {
    %0 = arith.index_cast %arg1 : i32 to index
    %extracted = tensor.extract %arg7[%0] : tensor<?xf32>
    return %extracted : f32
  }
  func.func private @mask(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: tensor<?xf32>, %arg7: tensor<?xf32>, %arg8: tensor<?x?xf32>, %arg9: tensor<?xi64>) -> i1 {
    %0 = arith.subi %arg5, %arg4 : i32
    %1 = arith.addi %arg2, %0 : i32
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %2 = arith.addi %1, %c3_i32 : i32
    %3 = arith.cmpi sle, %arg3, %2 : i32
    %c20_i32 = arith.constant 20 : i32
    %4 = arith.subi %1, %c20_i32 : i32
    %5 = arith.cmpi sge, %arg3, %4 : i32
    %6 = arith.andi %3, %5 : i1
    %c14_i32 = arith.constant 14 : i32
    %7 = arith.addi %arg2, %c14_i32 : i32
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg9, %c0 : tensor<?xi64>
    %8 = arith.index_cast %dim : index to i32
    %9 = arith.cmpi slt, %7, %c0_i32 : i32
    %10 = arith.addi %7, %8 : i32
    %11 = arith.select %9, %10, %7 : i32
    %12 = arith.index_cast %11 : i32 to index
    %extracted = tensor.extract %arg9[%12] : tensor<?xi64>
    %13 = arith.index_cast %arg3 : i32 to index
    %extracted_0 = tensor.extract %arg9[%13] : tensor<?xi64>
    %14 = arith.cmpi eq, %extracted, %extracted_0 : i64
    %15 = arith.andi %6, %14 : i1
    return %15 : i1
  }
  func.func private @score(%arg0: f32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: tensor<?xf32>, %arg8: tensor<?xf32>, %arg9: tensor<?x?xf32>, %arg10: tensor<?xi64>) -> f32 {
    %0 = arith.subi %arg6, %arg5 : i32
    %1 = arith.addi %arg3, %0 : i32
    %cst = arith.constant 5.000000e+00 : f32
    %cst_0 = arith.constant 2.000000e-01 : f32
    %2 = arith.mulf %arg0, %cst_0 : f32
    %3 = math.tanh %2 : f32
    %4 = arith.mulf %3, %cst : f32
    %5 = arith.index_cast %arg2 : i32 to index
    %extracted = tensor.extract %arg7[%5] : tensor<?xf32>
    %6 = arith.subi %1, %arg4 : i32
    %7 = arith.sitofp %6 : i32 to f32
    %8 = math.absf %7 : f32
    %9 = arith.mulf %8, %extracted : f32
    %10 = arith.subf %4, %9 : f32
    %11 = arith.subi %arg3, %arg4 : i32
    %c8_i32 = arith.constant 8 : i32
    %12 = arith.remsi %11, %c8_i32 : i32
    %c0_i32 = arith.constant 0 : i32
    %13 = arith.cmpi ne, %12, %c0_i32 : i32
    %14 = arith.xori %12, %c8_i32 : i32
    %15 = arith.cmpi slt, %14, %c0_i32 : i32
    %16 = arith.andi %13, %15 : i1
    %17 = arith.addi %12, %c8_i32 : i32
    %18 = arith.select %16, %17, %12 : i32
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg9, %c1 : tensor<?x?xf32>
    %19 = arith.index_cast %dim : index to i32
    %20 = arith.cmpi slt, %18, %c0_i32 : i32
    %21 = arith.addi %18, %19 : i32
    %22 = arith.select %20, %21, %18 : i32
    %23 = arith.index_cast %arg2 : i32 to index
    %24 = arith.index_cast %22 : i32 to index
    %extracted_1 = tensor.extract %arg9[%23, %24] : tensor<?x?xf32>
    %25 = arith.addf %10, %extracted_1 : f32
    %26 = math.absf %10 : f32
    %cst_2 = arith.constant 1.000000e+00 : f32
    %27 = arith.addf %26, %cst_2 : f32
    %28 = math.log %27 : f32
    %29 = arith.addf %25, %28 : f32
    return %29 : f32
  }
  func.func @main(%arg0: tensor<?x?x?x64xbf16>, %arg1: tensor<?x1x?x64xbf16>, %arg2: tensor<?x1x?x64xbf16>, %arg3: tensor<?xf32>, %arg4: tensor<?xf32>, %arg5: tensor<?x?xf32>, %arg6: tensor<?xi64>) -> tensor<?x?x?x64xbf16> {
    %cst = arith.constant 1.250000e-01 : f32
    %0 = "attn.attention"(%arg0, %arg1, %arg2, %cst, %arg3, %arg4, %arg5, %arg6) {indexing_maps = [#map, #map1, #map2, #map3, #map4], mask_fn = @mask, score_fn = @score, sink_fn = @sink} : (tensor<?x?x?x64xbf16>, tensor<?x1x?x64xbf16>, tensor<?x1x?x64xbf16>, f32, tensor<?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<?xi64>) -> tensor<?x?x?x64xbf16>
    return %0 : tensor<?x?x?x64xbf16>
  }
}
