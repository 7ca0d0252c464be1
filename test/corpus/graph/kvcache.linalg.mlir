#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d2)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map6 = affine_map<(d0) -> ()>
#map7 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d4)>
#map8 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d4)>
#map9 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d3)>
#map10 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map11 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d5)>
#map12 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<2x2x1x8xf32>, %arg1: tensor<2x2x1x8xf32>, %arg2: tensor<2x2x1x8xf32>, %arg3: tensor<2x2x12x8xf32>, %arg4: tensor<2x2x12x8xf32>, %arg5: tensor<1xi64>) -> (tensor<2x2x1x8xf32>, tensor<2x2x12x8xf32>, tensor<2x2x12x8xf32>) {
    %0 = tensor.empty() : tensor<8xi64>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<8xi64>) {
    ^bb0(%out: i64):
      %14 = linalg.index 0 : index
      %15 = arith.index_cast %14 : index to i64
      linalg.yield %15 : i64
    } -> tensor<8xi64>
    %2 = tensor.empty() : tensor<2xi64>
    %3 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%2 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %14 = linalg.index 0 : index
      %15 = arith.index_cast %14 : index to i64
      linalg.yield %15 : i64
    } -> tensor<2xi64>
    %4 = tensor.empty() : tensor<2x2x1x8xi64>
    %expanded = tensor.expand_shape %3 [[0, 1]] output_shape [2, 1] : tensor<2xi64> into tensor<2x1xi64>
    %5 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x1xi64>) outs(%4 : tensor<2x2x1x8xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<2x2x1x8xi64>
    %collapsed = tensor.collapse_shape %5 [[0, 1, 2, 3]] : tensor<2x2x1x8xi64> into tensor<32xi64>
    %6 = linalg.generic {indexing_maps = [#map3, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x1xi64>) outs(%4 : tensor<2x2x1x8xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<2x2x1x8xi64>
    %collapsed_0 = tensor.collapse_shape %6 [[0, 1, 2, 3]] : tensor<2x2x1x8xi64> into tensor<32xi64>
    %7 = linalg.generic {indexing_maps = [#map4, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg5 : tensor<1xi64>) outs(%4 : tensor<2x2x1x8xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<2x2x1x8xi64>
    %collapsed_1 = tensor.collapse_shape %7 [[0, 1, 2, 3]] : tensor<2x2x1x8xi64> into tensor<32xi64>
    %8 = linalg.generic {indexing_maps = [#map5, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<8xi64>) outs(%4 : tensor<2x2x1x8xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<2x2x1x8xi64>
    %collapsed_2 = tensor.collapse_shape %8 [[0, 1, 2, 3]] : tensor<2x2x1x8xi64> into tensor<32xi64>
    %expanded_3 = tensor.expand_shape %collapsed [[0, 1]] output_shape [32, 1] : tensor<32xi64> into tensor<32x1xi64>
    %expanded_4 = tensor.expand_shape %collapsed_0 [[0, 1]] output_shape [32, 1] : tensor<32xi64> into tensor<32x1xi64>
    %expanded_5 = tensor.expand_shape %collapsed_1 [[0, 1]] output_shape [32, 1] : tensor<32xi64> into tensor<32x1xi64>
    %expanded_6 = tensor.expand_shape %collapsed_2 [[0, 1]] output_shape [32, 1] : tensor<32xi64> into tensor<32x1xi64>
    %concat = tensor.concat dim(1) %expanded_3, %expanded_4, %expanded_5, %expanded_6 : (tensor<32x1xi64>, tensor<32x1xi64>, tensor<32x1xi64>, tensor<32x1xi64>) -> tensor<32x4xi64>
    %collapsed_7 = tensor.collapse_shape %arg1 [[0, 1, 2, 3]] : tensor<2x2x1x8xf32> into tensor<32xf32>
    %expanded_8 = tensor.expand_shape %collapsed_7 [[0, 1, 2, 3, 4]] output_shape [32, 1, 1, 1, 1] : tensor<32xf32> into tensor<32x1x1x1x1xf32>
    %c0 = arith.constant 0 : index
    %c32 = arith.constant 32 : index
    %c1 = arith.constant 1 : index
    %9 = scf.for %arg6 = %c0 to %c32 step %c1 iter_args(%arg7 = %arg3) -> (tensor<2x2x12x8xf32>) {
      %extracted = tensor.extract %concat[%arg6, %c0] : tensor<32x4xi64>
      %14 = arith.index_cast %extracted : i64 to index
      %15 = arith.cmpi sge, %14, %c0 : index
      %16 = arith.cmpi sle, %14, %c1 : index
      %17 = arith.andi %15, %16 : i1
      cf.assert %17, "the inputs do not fit the module: a scatter index is out of range"
      %extracted_11 = tensor.extract %concat[%arg6, %c1] : tensor<32x4xi64>
      %18 = arith.index_cast %extracted_11 : i64 to index
      %19 = arith.cmpi sge, %18, %c0 : index
      %20 = arith.cmpi sle, %18, %c1 : index
      %21 = arith.andi %19, %20 : i1
      cf.assert %21, "the inputs do not fit the module: a scatter index is out of range"
      %c2 = arith.constant 2 : index
      %extracted_12 = tensor.extract %concat[%arg6, %c2] : tensor<32x4xi64>
      %22 = arith.index_cast %extracted_12 : i64 to index
      %23 = arith.cmpi sge, %22, %c0 : index
      %c11 = arith.constant 11 : index
      %24 = arith.cmpi sle, %22, %c11 : index
      %25 = arith.andi %23, %24 : i1
      cf.assert %25, "the inputs do not fit the module: a scatter index is out of range"
      %c3 = arith.constant 3 : index
      %extracted_13 = tensor.extract %concat[%arg6, %c3] : tensor<32x4xi64>
      %26 = arith.index_cast %extracted_13 : i64 to index
      %27 = arith.cmpi sge, %26, %c0 : index
      %c7 = arith.constant 7 : index
      %28 = arith.cmpi sle, %26, %c7 : index
      %29 = arith.andi %27, %28 : i1
      cf.assert %29, "the inputs do not fit the module: a scatter index is out of range"
      %extracted_14 = tensor.extract %expanded_8[%arg6, %c0, %c0, %c0, %c0] : tensor<32x1x1x1x1xf32>
      %inserted = tensor.insert %extracted_14 into %arg7[%14, %18, %22, %26] : tensor<2x2x12x8xf32>
      scf.yield %inserted : tensor<2x2x12x8xf32>
    }
    %collapsed_9 = tensor.collapse_shape %arg2 [[0, 1, 2, 3]] : tensor<2x2x1x8xf32> into tensor<32xf32>
    %expanded_10 = tensor.expand_shape %collapsed_9 [[0, 1, 2, 3, 4]] output_shape [32, 1, 1, 1, 1] : tensor<32xf32> into tensor<32x1x1x1x1xf32>
    %10 = scf.for %arg6 = %c0 to %c32 step %c1 iter_args(%arg7 = %arg4) -> (tensor<2x2x12x8xf32>) {
      %extracted = tensor.extract %concat[%arg6, %c0] : tensor<32x4xi64>
      %14 = arith.index_cast %extracted : i64 to index
      %15 = arith.cmpi sge, %14, %c0 : index
      %16 = arith.cmpi sle, %14, %c1 : index
      %17 = arith.andi %15, %16 : i1
      cf.assert %17, "the inputs do not fit the module: a scatter index is out of range"
      %extracted_11 = tensor.extract %concat[%arg6, %c1] : tensor<32x4xi64>
      %18 = arith.index_cast %extracted_11 : i64 to index
      %19 = arith.cmpi sge, %18, %c0 : index
      %20 = arith.cmpi sle, %18, %c1 : index
      %21 = arith.andi %19, %20 : i1
      cf.assert %21, "the inputs do not fit the module: a scatter index is out of range"
      %c2 = arith.constant 2 : index
      %extracted_12 = tensor.extract %concat[%arg6, %c2] : tensor<32x4xi64>
      %22 = arith.index_cast %extracted_12 : i64 to index
      %23 = arith.cmpi sge, %22, %c0 : index
      %c11 = arith.constant 11 : index
      %24 = arith.cmpi sle, %22, %c11 : index
      %25 = arith.andi %23, %24 : i1
      cf.assert %25, "the inputs do not fit the module: a scatter index is out of range"
      %c3 = arith.constant 3 : index
      %extracted_13 = tensor.extract %concat[%arg6, %c3] : tensor<32x4xi64>
      %26 = arith.index_cast %extracted_13 : i64 to index
      %27 = arith.cmpi sge, %26, %c0 : index
      %c7 = arith.constant 7 : index
      %28 = arith.cmpi sle, %26, %c7 : index
      %29 = arith.andi %27, %28 : i1
      cf.assert %29, "the inputs do not fit the module: a scatter index is out of range"
      %extracted_14 = tensor.extract %expanded_10[%arg6, %c0, %c0, %c0, %c0] : tensor<32x1x1x1x1xf32>
      %inserted = tensor.insert %extracted_14 into %arg7[%14, %18, %22, %26] : tensor<2x2x12x8xf32>
      scf.yield %inserted : tensor<2x2x12x8xf32>
    }
    %cst = arith.constant 0.353553385 : f32
    %extracted_slice = tensor.extract_slice %arg5[0] [1] [1] : tensor<1xi64> to tensor<i64>
    %11 = tensor.empty() : tensor<12xi1>
    %12 = linalg.generic {indexing_maps = [#map6, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<i64>) outs(%11 : tensor<12xi1>) {
    ^bb0(%in: i64, %out: i1):
      %14 = linalg.index 0 : index
      %15 = arith.index_cast %14 : index to i64
      %16 = arith.cmpi sle, %15, %in : i64
      linalg.yield %16 : i1
    } -> tensor<12xi1>
    %13 = "attn.attention"(%arg0, %9, %10, %cst, %12) {indexing_maps = [#map7, #map8, #map9, #map10, #map11, #map12]} : (tensor<2x2x1x8xf32>, tensor<2x2x12x8xf32>, tensor<2x2x12x8xf32>, f32, tensor<12xi1>) -> tensor<2x2x1x8xf32>
    return %13, %9, %10 : tensor<2x2x1x8xf32>, tensor<2x2x12x8xf32>, tensor<2x2x12x8xf32>
  }
}
