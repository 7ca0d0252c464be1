#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> (0, d1, d2)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> ()>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map10 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map11 = affine_map<(d0, d1, d2, d3) -> (0, d1, d2, d3)>
#map12 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map13 = affine_map<(d0, d1, d2) -> (d2)>
#map14 = affine_map<(d0, d1) -> (d1)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<2x11xi64>, %arg1: tensor<2x11xi64>) -> tensor<2x11x32xf32> {
    %c3_i64 = arith.constant 3 : i64
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c11_i64 = arith.constant 11 : i64
    %c20 = arith.constant 20 : index
    %c24 = arith.constant 24 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_32_torch.float32_8_1> : tensor<32xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_32_torch.float32_7_1> : tensor<32xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_32_torch.float32_6_1> : tensor<32xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_2_1> : tensor<32x32xf32>
    %cst_9 = arith.constant 0.79788456080286541 : f64
    %cst_10 = arith.constant 4.471500e-02 : f64
    %cst_11 = arith.constant dense_resource<torch_tensor_32_torch.float32_5_1> : tensor<32xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_1_1> : tensor<32x32xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_32_torch.float32_4_1> : tensor<32xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_32_torch.float32_3_1> : tensor<32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_torch.float32_2_1> : tensor<32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_3> : tensor<32x32xf32>
    %cst_17 = arith.constant 0.35355339059327379 : f64
    %cst_18 = arith.constant dense_resource<torch_tensor_96_torch.float32_1> : tensor<96xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_32_96_torch.float32_1> : tensor<32x96xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_32_torch.float32_1_1> : tensor<32xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_32_torch.float32_9> : tensor<32xf32>
    %cst_22 = arith.constant 1.000000e-05 : f64
    %cst_23 = arith.constant dense_resource<torch_tensor_24_32_torch.float32_1> : tensor<24x32xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_20_32_torch.float32_1> : tensor<20x32xf32>
    %cst_25 = arith.constant 3.200000e+01 : f64
    %cst_26 = arith.constant 3.200000e+01 : f32
    %cst_27 = arith.constant 5.000000e-01 : f32
    %cst_28 = arith.constant 1.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x11x32xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x11xi64>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %118 = arith.index_cast %in : i64 to index
      %119 = linalg.index 2 : index
      %120 = arith.cmpi slt, %118, %c20 : index
      cf.assert %120, "index must be smaller than dim size"
      %121 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %121, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_24[%118, %119] : tensor<20x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x11x32xf32>
    %2 = tensor.empty() : tensor<11xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<11xi64>) {
    ^bb0(%out: i64):
      %118 = linalg.index 0 : index
      %119 = arith.index_cast %118 : index to i64
      linalg.yield %119 : i64
    } -> tensor<11xi64>
    %expanded = tensor.expand_shape %3 [[0, 1]] output_shape [1, 11] : tensor<11xi64> into tensor<1x11xi64>
    %4 = tensor.empty() : tensor<1x11x32xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x11xi64>) outs(%4 : tensor<1x11x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %118 = arith.index_cast %in : i64 to index
      %119 = linalg.index 2 : index
      %120 = arith.cmpi slt, %118, %c24 : index
      cf.assert %120, "index must be smaller than dim size"
      %121 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %121, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_23[%118, %119] : tensor<24x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x11x32xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %5 : tensor<2x11x32xf32>, tensor<1x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %7 = tensor.empty() : tensor<2x11xi1>
    %8 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x11xi64>) outs(%7 : tensor<2x11xi1>) {
    ^bb0(%in: i64, %out: i1):
      %118 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %118 : i1
    } -> tensor<2x11xi1>
    %9 = tensor.empty() : tensor<2xi64>
    %10 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%9 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %118 = linalg.index 0 : index
      %119 = arith.index_cast %118 : index to i64
      linalg.yield %119 : i64
    } -> tensor<2xi64>
    %expanded_29 = tensor.expand_shape %10 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_30 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 11, 1] : tensor<11xi64> into tensor<1x1x11x1xi64>
    %expanded_31 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 11] : tensor<11xi64> into tensor<1x1x1x11xi64>
    %11 = tensor.empty() : tensor<1x1x11x11xi1>
    %12 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_31, %expanded_30 : tensor<1x1x1x11xi64>, tensor<1x1x11x1xi64>) outs(%11 : tensor<1x1x11x11xi1>) {
    ^bb0(%in: i64, %in_54: i64, %out: i1):
      %118 = arith.cmpi sle, %in, %in_54 : i64
      linalg.yield %118 : i1
    } -> tensor<1x1x11x11xi1>
    %13 = linalg.generic {indexing_maps = [#map8, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %12 : tensor<i1>, tensor<1x1x11x11xi1>) outs(%11 : tensor<1x1x11x11xi1>) {
    ^bb0(%in: i1, %in_54: i1, %out: i1):
      %118 = arith.andi %in, %in_54 : i1
      linalg.yield %118 : i1
    } -> tensor<1x1x11x11xi1>
    %14 = tensor.empty() : tensor<2x1x1x11xi1>
    %15 = linalg.generic {indexing_maps = [#map9, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_29, %expanded_31 : tensor<2x1x1x1xi64>, tensor<1x1x1x11xi64>) outs(%14 : tensor<2x1x1x11xi1>) {
    ^bb0(%in: i64, %in_54: i64, %out: i1):
      %118 = arith.cmpi slt, %in, %c0_i64 : i64
      %119 = arith.addi %in, %c2_i64 : i64
      %120 = arith.select %118, %119, %in : i64
      %121 = arith.index_cast %120 : i64 to index
      %122 = arith.cmpi slt, %in_54, %c0_i64 : i64
      %123 = arith.addi %in_54, %c11_i64 : i64
      %124 = arith.select %122, %123, %in_54 : i64
      %125 = arith.index_cast %124 : i64 to index
      %extracted = tensor.extract %8[%121, %125] : tensor<2x11xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x1x11xi1>
    %16 = tensor.empty() : tensor<2x1x11x11xi1>
    %17 = linalg.generic {indexing_maps = [#map11, #map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%13, %15 : tensor<1x1x11x11xi1>, tensor<2x1x1x11xi1>) outs(%16 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i1, %in_54: i1, %out: i1):
      %118 = arith.andi %in, %in_54 : i1
      linalg.yield %118 : i1
    } -> tensor<2x1x11x11xi1>
    %18 = tensor.empty() : tensor<2x1x11x11xf32>
    %19 = linalg.generic {indexing_maps = [#map7, #map8, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %cst_3, %cst_2 : tensor<2x1x11x11xi1>, tensor<f32>, tensor<f32>) outs(%18 : tensor<2x1x11x11xf32>) {
    ^bb0(%in: i1, %in_54: f32, %in_55: f32, %out: f32):
      %118 = arith.select %in, %in_54, %in_55 : f32
      linalg.yield %118 : f32
    } -> tensor<2x1x11x11xf32>
    %20 = tensor.empty() : tensor<2x11x32xf64>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x11x32xf32>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %118 = arith.extf %in : f32 to f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %22 = tensor.empty() : tensor<2x11x1xf64>
    %23 = linalg.fill ins(%cst : f64) outs(%22 : tensor<2x11x1xf64>) -> tensor<2x11x1xf64>
    %24 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%21 : tensor<2x11x32xf64>) outs(%23 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.addf %in, %out : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.divf %in, %cst_25 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %26 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %25 : tensor<2x11x32xf64>, tensor<2x11x1xf64>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %118 = arith.subf %in, %in_54 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %27 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %26 : tensor<2x11x32xf64>, tensor<2x11x32xf64>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %118 = arith.mulf %in, %in_54 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %28 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%27 : tensor<2x11x32xf64>) outs(%23 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.addf %in, %out : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.divf %in, %cst_25 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %30 = tensor.empty() : tensor<2x11x1xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29 : tensor<2x11x1xf64>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %118 = arith.truncf %in : f64 to f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %32 = linalg.fill ins(%cst_0 : f32) outs(%30 : tensor<2x11x1xf32>) -> tensor<2x11x1xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%6 : tensor<2x11x32xf32>) outs(%32 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.addf %in, %out : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.divf %in, %cst_26 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.truncf %cst_22 : f64 to f32
      %119 = arith.addf %in, %118 : f32
      linalg.yield %119 : f32
    } -> tensor<2x11x1xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = math.rsqrt %in : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %37 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %34 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.subf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %36 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.mulf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38, %cst_21 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.mulf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39, %cst_20 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %collapsed = tensor.collapse_shape %40 [[0, 1], [2]] : tensor<2x11x32xf32> into tensor<22x32xf32>
    %41 = tensor.empty() : tensor<22x96xf32>
    %42 = linalg.fill ins(%cst_0 : f32) outs(%41 : tensor<22x96xf32>) -> tensor<22x96xf32>
    %43 = linalg.matmul ins(%collapsed, %cst_19 : tensor<22x32xf32>, tensor<32x96xf32>) outs(%42 : tensor<22x96xf32>) -> tensor<22x96xf32>
    %44 = linalg.generic {indexing_maps = [#map4, #map14, #map4], iterator_types = ["parallel", "parallel"]} ins(%43, %cst_18 : tensor<22x96xf32>, tensor<96xf32>) outs(%41 : tensor<22x96xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<22x96xf32>
    %expanded_32 = tensor.expand_shape %44 [[0, 1], [2]] output_shape [2, 11, 96] : tensor<22x96xf32> into tensor<2x11x96xf32>
    %extracted_slice = tensor.extract_slice %expanded_32[0, 0, 0] [2, 11, 32] [1, 1, 1] : tensor<2x11x96xf32> to tensor<2x11x32xf32>
    %extracted_slice_33 = tensor.extract_slice %expanded_32[0, 0, 32] [2, 11, 32] [1, 1, 1] : tensor<2x11x96xf32> to tensor<2x11x32xf32>
    %extracted_slice_34 = tensor.extract_slice %expanded_32[0, 0, 64] [2, 11, 32] [1, 1, 1] : tensor<2x11x96xf32> to tensor<2x11x32xf32>
    %expanded_35 = tensor.expand_shape %extracted_slice_33 [[0], [1], [2, 3]] output_shape [2, 11, 4, 8] : tensor<2x11x32xf32> into tensor<2x11x4x8xf32>
    %expanded_36 = tensor.expand_shape %extracted_slice_34 [[0], [1], [2, 3]] output_shape [2, 11, 4, 8] : tensor<2x11x32xf32> into tensor<2x11x4x8xf32>
    %45 = tensor.empty() : tensor<2x4x11x8xf32>
    %transposed = linalg.transpose ins(%expanded_36 : tensor<2x11x4x8xf32>) outs(%45 : tensor<2x4x11x8xf32>) permutation = [0, 2, 1, 3] 
    %expanded_37 = tensor.expand_shape %extracted_slice [[0], [1], [2, 3]] output_shape [2, 11, 4, 8] : tensor<2x11x32xf32> into tensor<2x11x4x8xf32>
    %transposed_38 = linalg.transpose ins(%expanded_37 : tensor<2x11x4x8xf32>) outs(%45 : tensor<2x4x11x8xf32>) permutation = [0, 2, 1, 3] 
    %46 = tensor.empty() : tensor<2x4x8x11xf32>
    %transposed_39 = linalg.transpose ins(%expanded_35 : tensor<2x11x4x8xf32>) outs(%46 : tensor<2x4x8x11xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_40 = tensor.collapse_shape %transposed_38 [[0, 1], [2], [3]] : tensor<2x4x11x8xf32> into tensor<8x11x8xf32>
    %collapsed_41 = tensor.collapse_shape %transposed_39 [[0, 1], [2], [3]] : tensor<2x4x8x11xf32> into tensor<8x8x11xf32>
    %47 = tensor.empty() : tensor<8x11x11xf32>
    %48 = linalg.fill ins(%cst_0 : f32) outs(%47 : tensor<8x11x11xf32>) -> tensor<8x11x11xf32>
    %49 = linalg.batch_matmul ins(%collapsed_40, %collapsed_41 : tensor<8x11x8xf32>, tensor<8x8x11xf32>) outs(%48 : tensor<8x11x11xf32>) -> tensor<8x11x11xf32>
    %expanded_42 = tensor.expand_shape %49 [[0, 1], [2], [3]] output_shape [2, 4, 11, 11] : tensor<8x11x11xf32> into tensor<2x4x11x11xf32>
    %50 = tensor.empty() : tensor<2x4x11x11xf32>
    %51 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_42 : tensor<2x4x11x11xf32>) outs(%50 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.truncf %cst_17 : f64 to f32
      %119 = arith.mulf %in, %118 : f32
      linalg.yield %119 : f32
    } -> tensor<2x4x11x11xf32>
    %52 = linalg.generic {indexing_maps = [#map7, #map15, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %19 : tensor<2x4x11x11xf32>, tensor<2x1x11x11xf32>) outs(%50 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x4x11x11xf32>
    %53 = tensor.empty() : tensor<2x4x11xi64>
    %54 = linalg.fill ins(%c0_i64 : i64) outs(%53 : tensor<2x4x11xi64>) -> tensor<2x4x11xi64>
    %55 = tensor.empty() : tensor<2x4x11xf32>
    %56 = linalg.fill ins(%cst_1 : f32) outs(%55 : tensor<2x4x11xf32>) -> tensor<2x4x11xf32>
    %57:2 = linalg.generic {indexing_maps = [#map7, #map16, #map16], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%52 : tensor<2x4x11x11xf32>) outs(%56, %54 : tensor<2x4x11xf32>, tensor<2x4x11xi64>) {
    ^bb0(%in: f32, %out: f32, %out_54: i64):
      %118 = linalg.index 3 : index
      %119 = arith.index_cast %118 : index to i64
      %120 = arith.maximumf %in, %out : f32
      %121 = arith.cmpf ogt, %in, %out : f32
      %122 = arith.select %121, %119, %out_54 : i64
      linalg.yield %120, %122 : f32, i64
    } -> (tensor<2x4x11xf32>, tensor<2x4x11xi64>)
    %expanded_43 = tensor.expand_shape %57#0 [[0], [1], [2, 3]] output_shape [2, 4, 11, 1] : tensor<2x4x11xf32> into tensor<2x4x11x1xf32>
    %58 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %expanded_43 : tensor<2x4x11x11xf32>, tensor<2x4x11x1xf32>) outs(%50 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.subf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x4x11x11xf32>
    %59 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58 : tensor<2x4x11x11xf32>) outs(%50 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = math.exp %in : f32
      linalg.yield %118 : f32
    } -> tensor<2x4x11x11xf32>
    %60 = tensor.empty() : tensor<2x4x11x1xf32>
    %61 = linalg.fill ins(%cst_0 : f32) outs(%60 : tensor<2x4x11x1xf32>) -> tensor<2x4x11x1xf32>
    %62 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%59 : tensor<2x4x11x11xf32>) outs(%61 : tensor<2x4x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.addf %in, %out : f32
      linalg.yield %118 : f32
    } -> tensor<2x4x11x1xf32>
    %63 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %62 : tensor<2x4x11x11xf32>, tensor<2x4x11x1xf32>) outs(%50 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.divf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x4x11x11xf32>
    %collapsed_44 = tensor.collapse_shape %63 [[0, 1], [2], [3]] : tensor<2x4x11x11xf32> into tensor<8x11x11xf32>
    %collapsed_45 = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x4x11x8xf32> into tensor<8x11x8xf32>
    %64 = tensor.empty() : tensor<8x11x8xf32>
    %65 = linalg.fill ins(%cst_0 : f32) outs(%64 : tensor<8x11x8xf32>) -> tensor<8x11x8xf32>
    %66 = linalg.batch_matmul ins(%collapsed_44, %collapsed_45 : tensor<8x11x11xf32>, tensor<8x11x8xf32>) outs(%65 : tensor<8x11x8xf32>) -> tensor<8x11x8xf32>
    %expanded_46 = tensor.expand_shape %66 [[0, 1], [2], [3]] output_shape [2, 4, 11, 8] : tensor<8x11x8xf32> into tensor<2x4x11x8xf32>
    %67 = tensor.empty() : tensor<2x11x4x8xf32>
    %transposed_47 = linalg.transpose ins(%expanded_46 : tensor<2x4x11x8xf32>) outs(%67 : tensor<2x11x4x8xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_48 = tensor.collapse_shape %transposed_47 [[0, 1], [2, 3]] : tensor<2x11x4x8xf32> into tensor<22x32xf32>
    %68 = tensor.empty() : tensor<22x32xf32>
    %69 = linalg.fill ins(%cst_0 : f32) outs(%68 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %70 = linalg.matmul ins(%collapsed_48, %cst_16 : tensor<22x32xf32>, tensor<32x32xf32>) outs(%69 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %71 = linalg.generic {indexing_maps = [#map4, #map14, #map4], iterator_types = ["parallel", "parallel"]} ins(%70, %cst_15 : tensor<22x32xf32>, tensor<32xf32>) outs(%68 : tensor<22x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<22x32xf32>
    %expanded_49 = tensor.expand_shape %71 [[0, 1], [2]] output_shape [2, 11, 32] : tensor<22x32xf32> into tensor<2x11x32xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_49, %6 : tensor<2x11x32xf32>, tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<2x11x32xf32>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %118 = arith.extf %in : f32 to f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %74 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%73 : tensor<2x11x32xf64>) outs(%23 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.addf %in, %out : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %75 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.divf %in, %cst_25 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %76 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %75 : tensor<2x11x32xf64>, tensor<2x11x1xf64>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %118 = arith.subf %in, %in_54 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %77 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %76 : tensor<2x11x32xf64>, tensor<2x11x32xf64>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %118 = arith.mulf %in, %in_54 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %78 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%77 : tensor<2x11x32xf64>) outs(%23 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.addf %in, %out : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %79 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.divf %in, %cst_25 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %80 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79 : tensor<2x11x1xf64>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %118 = arith.truncf %in : f64 to f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%72 : tensor<2x11x32xf32>) outs(%32 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.addf %in, %out : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %82 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.divf %in, %cst_26 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.truncf %cst_22 : f64 to f32
      %119 = arith.addf %in, %118 : f32
      linalg.yield %119 : f32
    } -> tensor<2x11x1xf32>
    %84 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = math.rsqrt %in : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %85 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72, %82 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.subf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85, %84 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.mulf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86, %cst_14 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.mulf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %cst_13 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %collapsed_50 = tensor.collapse_shape %88 [[0, 1], [2]] : tensor<2x11x32xf32> into tensor<22x32xf32>
    %89 = linalg.matmul ins(%collapsed_50, %cst_12 : tensor<22x32xf32>, tensor<32x32xf32>) outs(%69 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %90 = linalg.generic {indexing_maps = [#map4, #map14, #map4], iterator_types = ["parallel", "parallel"]} ins(%89, %cst_11 : tensor<22x32xf32>, tensor<32xf32>) outs(%68 : tensor<22x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<22x32xf32>
    %expanded_51 = tensor.expand_shape %90 [[0, 1], [2]] output_shape [2, 11, 32] : tensor<22x32xf32> into tensor<2x11x32xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_51 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.mulf %in, %cst_27 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_51 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.truncf %cst_10 : f64 to f32
      %119 = arith.mulf %in, %118 : f32
      linalg.yield %119 : f32
    } -> tensor<2x11x32xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_51, %93 : tensor<2x11x32xf32>, tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.truncf %cst_9 : f64 to f32
      %119 = arith.mulf %in, %118 : f32
      linalg.yield %119 : f32
    } -> tensor<2x11x32xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = math.tanh %in : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.addf %in, %cst_28 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91, %97 : tensor<2x11x32xf32>, tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.mulf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %collapsed_52 = tensor.collapse_shape %98 [[0, 1], [2]] : tensor<2x11x32xf32> into tensor<22x32xf32>
    %99 = linalg.matmul ins(%collapsed_52, %cst_8 : tensor<22x32xf32>, tensor<32x32xf32>) outs(%69 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %100 = linalg.generic {indexing_maps = [#map4, #map14, #map4], iterator_types = ["parallel", "parallel"]} ins(%99, %cst_7 : tensor<22x32xf32>, tensor<32xf32>) outs(%68 : tensor<22x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<22x32xf32>
    %expanded_53 = tensor.expand_shape %100 [[0, 1], [2]] output_shape [2, 11, 32] : tensor<22x32xf32> into tensor<2x11x32xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72, %expanded_53 : tensor<2x11x32xf32>, tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101 : tensor<2x11x32xf32>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %118 = arith.extf %in : f32 to f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %103 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%102 : tensor<2x11x32xf64>) outs(%23 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.addf %in, %out : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %104 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.divf %in, %cst_25 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %105 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %104 : tensor<2x11x32xf64>, tensor<2x11x1xf64>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %118 = arith.subf %in, %in_54 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %106 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105, %105 : tensor<2x11x32xf64>, tensor<2x11x32xf64>) outs(%20 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %118 = arith.mulf %in, %in_54 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x32xf64>
    %107 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%106 : tensor<2x11x32xf64>) outs(%23 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.addf %in, %out : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %108 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %118 = arith.divf %in, %cst_25 : f64
      linalg.yield %118 : f64
    } -> tensor<2x11x1xf64>
    %109 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108 : tensor<2x11x1xf64>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %118 = arith.truncf %in : f64 to f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%101 : tensor<2x11x32xf32>) outs(%32 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.addf %in, %out : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.divf %in, %cst_26 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = arith.truncf %cst_22 : f64 to f32
      %119 = arith.addf %in, %118 : f32
      linalg.yield %119 : f32
    } -> tensor<2x11x1xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%112 : tensor<2x11x1xf32>) outs(%30 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %118 = math.rsqrt %in : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x1xf32>
    %114 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101, %111 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.subf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %115 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %113 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.mulf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %cst_6 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.mulf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116, %cst_5 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%0 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %118 = arith.addf %in, %in_54 : f32
      linalg.yield %118 : f32
    } -> tensor<2x11x32xf32>
    return %117 : tensor<2x11x32xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_32_torch.float32_8_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_7_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_32_torch.float32_6_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_2_1: "0x040000008074313E51BAAE3D2D3E24BEC18A09BDED4F1EBEE0F458BB3CF8103ED67C62BE6AF6863C69E965BE454F1DBE539D4DBE69543BBE6BA5FEBDB9E51C3E48CE3CBB4B255DBD6FE8A83DA26EC1BD82C974BDC403953DDF53B8BD77D3D63DBEFB6D3DB0CDE9BB78A4733DBAA340BE2A5B973D757F2EBE17A3E93DA0BF5D3DE39CD63D9D2FC73ECFA8133D1B4BE33DDBB7F63B83E58ABEF4A73D3E9A07C3BBA529C8BC39250CBE0DC8A0BEFCA5213E5673933DB8E648BD556F463D6E5A0FBEDF0B03BE42BF563E68DB393EA21092BD3889EE3DE2DCF13D84A0C3BC4D5F3F3DB01F14BEC83A983ECBC8CE3DE48C45BDCEDA15BD38FB3DBD27B0BDBEB62EF5BD08193ABE709AAFBDB9540C3E9DC5943C779FA2BD239F743E8805213EFEA6673EEFA5DC3CCD99ABBED79605BE15E50D3DCEC5873CFAED62BE38242BBE020E473EECD03E3C03E24A3DFCFCCDBD30F071BE730E1FBE23E4003E968B96BC76FBD13D4ADFA5BD0923B53DA8A6BE3E2AE332BE183C87BD65A896BEEBF48EBCE5B6203E696F3DBD749C3FBDB041703E2B0AB03D32963DBD0B6920BE1E4BC9BD427ADDBD38FEC7BDED55DBBDD44F0DBD12EC363D49DA763C6ABA493DB56F3F3EDC9C95BDC570BABD2245223EC973273ED1082EBDFC6370BE512D52BED0B497BD19A2253E7EF52A3E26A0E63D9F41B0BD344DACBDC3E1BA3D7F3D133C63761D3EF12C293EAB1931BEBF99A7BC448D113E71DB66BCAB9E84BD46F9C9BD27E0B8BCB35DC2BD2F76C73B563FDD3D28612DBE618DDD3D7BE998BE51F80FBE5DC54CBD941988BDA061113EB3A3CABDFCE1073EF62C71BD5EAC89BCFA67DF3DB12DC3BDDE5D303ECF10323D5C245CBDDAB048BD2CBDE53C2464B53D41E9FEBC3CE284BEC4500F3EE128EEBD6B1B893E401FC63D69B03F3E2C6508BE0BF8613E1302A9BC2247C7BC84F67C3D53963E3C49B65FBE0CE4993C49CACDBD2255CE3D3F81A03CD5C5643EA19A4ABE5E14303E311915BE74E91A3EAEB81C3D65DA4DBE4180B53DC5DE723EE171293ED46320BEA96921BEB97D08BEA1B20B3EE48BBB3CAD87943DA713C63D4FF2ACBC90E399BD2BEAEE3C54C93ABE445D83BE3A6DC1BEDAA7EFBD2C76D73D90973B3BCB328BBD48979CBD1893CD3E8B5F993E8B0E023E66C8A4BDF2536A3EDB68433CE46696BC15057E3C77F0E03B65DB903EC32F47BEA52E99BDEE8CC6BEA6D6F8BD8AFF41BE3924E23D7B1DCBBCBCA2F5BD12B80D3E5CFA113E1D517FBC8612D8BD1FEAFA3DC87864BEFEF7933DD828603CA33A4D3D9933E03D2CD686BEBF5EBE3DB2974EBE04C00DBE46296FBB6896433CEE2F683E4BF1B9BD2B7A88BD3C7D9D3D7D909C3D023C523D07D81FBE421F21BD809B2A3E2142DEBD67E8143D2B1A0EBEB7BF6ABD28D81EBE90C50F3ED096ABBA7D3E11BEC93E96BD5D5B0A3E58820B3E2DDA293E1E4501BDB54FA03D8F6DB7BC0EC46CBDA715FA3DFF4AFEBB1630DABD08B5353D70A881BE58523D3E8D43123EDDC711BE92D929BECD783BBE428F61BE190D673DA9F08A3E45BCFB3D50B323BC16834E3C01DAEEBC2BA5B6BE5204373E9A0ECCBD8691B8BD7A91DC3DB9364F3E8C8CE73DF48EF7BDE809C93CC5EF82BDDEC488BCA69A193E7119EE3D6B66C0BD83F20F3D71CE46BD741794BED269363EF3D583BA9F30333D224B22BE583CFF39E23EC6BCD5D15F3DE6DBC33DDEF42D3CBED59B3CAD9233BD53F8153D8BE014BD0DAB113DCCD48BBE10D193BC8334233D874E6C3BEC7FDCBD3DC2E13D44126CBB4401B43E1A2E62BD1E4D513CF77CF63C0D17393D20B2AE3D66F104BEF1AE0CBD96A362BEF1484DBD8150903D17B457BD952786BE9A91D8BD451F253E7376BBBDCD4884BDCB310D3E0FD0E4BCDD1886BDCF9DC4BD3A4A623D8890A6BD0932B8BE716A1EBDDD7C77BD671118BCD59BDF3D7A57BDBE19EC25BDDAF160BE3B347D3DA9A2A9BEF0B7333E10498DBEBBBF93BED894B73C8B691FBE923FC5BE67B99ABC429DA2BD4A4E973EF7D8563E91829E3EE267003D24757BBE397ED23C79AFC0BD6CEA693E74CDB93C1F460ABD3BE576BDCCDEAD3E5E2350BD43C8F13C3E18B0BE9A14CB3D3BC4E03D2963B7BD8159373D41A4FB3DE800C23E2F9C8DBDBAF4BC3DC483FDBD74CCDC3DBAB414BD3B977C3C4AC8063E6904173CE1BA68BE39DA81BE7253FDBD833618BD72CCD93DC1FCAEBD002A3CBD8B6423BE7A61993C52FF3FBE010C383E726B1B3D44DF273D3A471F3EFB5FFFBC5CC464BE912A18BE0E46BABB51E73EBE6212AE3DE5FA42BE41C5C2BDFC1259BD1E808ABE7BF6523D852035BEC95CB33B38D3B8BC72A8483B6C65633CF11C653D14B4D33D9E6782BD6A35A7BE2AD5A3BD531C6F3D090BB9BD969692BDB4DD0A3EA9A9A63D3A3C333DB7005C3E339D32BE7A1D4ABDD94A73BE1259473E3A0118BEF598B73C709BDABEF2730CBE3ED23B3D67B4F93DEB81DB3DEB651B3DC81A13BE3816933DFEE785BB51F030BD6ABF463DD024083C137D74BE9E13D73DE32A6D3E17F6BFBD11FC26BE23E45CBEA1B8B63D7C3D513C367C673EB2FF8DBD43D526BE0041A73D1CEBB0BD657EA5BD98299B3DE1BF473DCB399BBE07338EBC34CBA33DFB0786BEC15B52BE083B253E5A595C3CDD713C3E8472F83D07DB9B3DBAD29EBEDDCD4ABEA6A49A3D4B04A43EF58C8BBDA9AA9BBB5F3387BEF81044BE793751BDECDA903D760CDD3C82C8393E1AA9E03D39F695BE0F3B063EF43B683ED22D06BEE7FA7C3EDEDD47BE220EA6BC93047E3D28C96A3D9DA0433D018156BE466970BE54CDAC3BDFBE23BD7B7B2CBE1EE9113AAE812D3E5B74203E8BCD663D1D0AFABBE6D4A93C3F70F5BDD7E4E53CF97E243E0833C7BAFB9D64BD22E359BEFEB5B8BDE345EF3D9D9A9DBD6DA1E0BD329DA8BC9ADF633E6196833D2478C0BD7870273E734D893D8DAB463E5519803D7E7828BE87E01BBE26E92EBD2FC17E3E10D75FBE6C35E33D8F5C7E3B7C2E77BE0FCA7DBE9F9C303E3286B73C7B0F9DBCC28A973C2860CABDF102333DC1E58CBC73CCEF3D6B3523BEFFA71C3D8AC4A2BDB1CF9EBDC4FA40BDF04E753DE8A5333C259BA0BCCED9A7BC92212DBD8107E73DCFA71EBE512A633DE48756BE092654BDA28C9E3D9F601CBE8DA4E13D2C64453E518B0FBE44E9C9BDF84341BEEF31ABBC823DF5BD98BEAFBD6D198FBDBD65833E3AD98A3D6BA938BD486353BED56E32BE6185493E58211DBE3A1E5FBD09BD56BDF22601BE3136843D7BF1E83BDD993A3E88C3963D950A073E45F1B2BC201F3E3E398A583E14D4483E2FABA73DE1C3EDBD5493C13D471737BDEDCBCB3C26E94D3EA53644BE4A69D6BC809A8ABC3CEC933D92116B3EADFBE13C305BBB3C3CC1083D7085313C388DC2BDCFBAF33D63D3073D09CA28BEA82144BEEF83B2BD11B12C3E4F04263E3329583E928331BEC317563C2AD76ABECB2598BE6104583D0762B0BD3600593D2D6A64BD8BF255BE24EBDE3D098AEF3DD5A944BC5263C4BD22699C3EEF79E63C61ED5CBEF6AAA93A79B7283ECB7915BE9BF5CEBD35D44DBE6811903C7572903E120B703E042CC13D7FEF033D2A8AD3BC4086E33DAE87CBBD26BB44BCFE01243E91F0893D326D95BE7FD39ABBDCA97B3EDCCDA83D2FCDDA3C439205BCA82BDD3C116753BE639DBA3D8D6034BD623B9C3D2FFCC8BD85C784BC4EB6543DF8160DBD02EAB3BD5F81D83B4DE1DFBD40DD8EBC156FFA3DD11610BE1D2F2BBE7710B43E301C9EBCDACA623D8CF70FBD125559BDA85E263E75EC89BE31C3AF3CCBC7A73D765933BDBFE0FD3D5584DA3CDE9E00BD9FF84BBD011C85BE6430033E9190183D14E1F03D22FA85BD114A4E3DAD5F5FBE58D7C83E14C8FB3C8CFB94BBEEB031BED72A00BC797E15BDAA18923D697793BD8DA33F3D6130ACBD0EFEDDBDAA33C73D78E540BE36C2FABD99D699BC32497DBE699A1FBE65A4D43DE2E250BC71787C3DF351643EE6C23BBE1EBC85BB956E88BC7C34743E757308BE5CB725BE4B755CBEBABF123EE49D1D3D6B739E3C832909BDA4B4803DAF3AA3BD0EAE22BED25628BAD147883D90124E3DDDEE95BE56A7853D581FA0BD1DA773BEE4EC2B3DAC30203D052A193DD91386BEFCEC0F3C98614D3E35A4AEBEA3C4633EBAC9A1BD98D200BE486B0FBE4E28EBBC32CEF73CFB6D073A909891BE7A2A4ABC65D5693E1C65863E87988B3C86F73CBDCB0D12BE1377723E185CA5BDA78695BE44B44A3D2CC9D53D302D4E3D9008C6BC23B4CEBCECBC9EBD4FF32FBCF7431EBE2DC1CEBD67171CBDF3F7C6BDFAF6FEBD61718BBECB549A3DCCFC2BBDB8163FBB7955583E4D9627BDF93BEEBA4F54B23C6861AF3C20CA05BCC656E03A98ED183EABD992BDDC0F333EC6D2473EC1898F3CF9B11ABE1B37F93DE56735BDDBA96DBE4DACF93D186DAC3D74B84EBE77AC0ABE69B719BD5D3BBABDAB37DCBDA79C09BE421A183EB10423BD32D7EE3DF2EC62BEC38EF23D50084B3EAB6EDE3A8D0C503EDA59993D2BBE213CD07C9D3D14EF5BBD8E18843DB30EF33C7DD78A3E37B83A3E47E5EA3D536F78BE2DC904BED83830BE4E7F09BEFFC936BE23F3CF3D88E1B9BDF53E2CBEC577FE3D7FF42B3E03EABFBD6BE32DBCAD40463E2C1BD3BDA1A2AE3D26BB8D3C33A36D3ED03EFDBC9DD2E13D0AA895BEB0EC2B3CCCB443BE719BEA3D93751B3D0C29B43DF8E908BE1EF055BE6A22C73C40714DBEDA99213DCA9E7ABD6EC867BDE69ECF3DF2D59A3DC9F8293E580AD73C552215BC62D3183DA903A1BD7D40C93D2B34E13C7E1F91BE9A19683E36548E3D8F4D553DB82A483E2FE4EEBD752788BECB5E363EC26D2DBC63F3383EDAEA2E3D1117C63DB2B1F9BD8535233D9BB3093E459D813D0890CC3D7C8D4D3EEB95E9BB18D4D73D17DB073E54B299BD39988E3E26A095BD37AFE53C8DB0FF3D7A47A5BC38E5273EE100DB3D7A03013DE932A03E3B480FBE24A698BC008DCA3C5D2BA3BDE23847BEE1F009BEFF939F3D32C13EBD8F9F68BE063A16BDE06CEC3D06B4313D7D664F3D8FF8033EDAFEC03D5C58FDBEBB3668BD2252373E65C917BC91252B3E91B1A53E9B82C9BD89E9DDBDBF4C4FBD8386E8BD0D060BBD3410CEBDF63E933DAF9477BEF3B27FBDD821B83DBA908A3E802A00BEB30232BE2B70683CC52B653CD5C1933DE954C33C48D849BEF61ABEBC39ED96BE5FABE83D3DE1DBBDC1BF1D3C872967BE7632C6BE1F3A0B3E1352B2BB3616493C830C4E3CB88EA93E432A1B3E03D2523E5D07F43D3291E2BD244BF3BD6FC014BE7CFE2E3DD17D023DBBEBD43DE1C92CBEFAB4943C5E1BC23D8201623D04B2F63D922C153DAC13B33D1FBC013BC0E992BEDBB7D43D43BF0ABE895B73BE37D5D83D32578CBDA71B71BDDEB37FBEE575EA3D9C5A10BEEBA2B63DE1A19B3DF12485BEDCA0C3BDF37F003D0DEDD6BDC83CF4BDFAE2CF3ED208233EB87EC03CB60B633D397585BDF4AD8E3E9C52A23DA4A8673D11B694BC3ED61EBE8577C9BD152CA83D82D80D3CFE15A23E01498F3E54E8E43C687B4C3E8FB90E3EECAD2B3D966802BEBBFFCDBD92D577BD11EDBA3D5ACE8D3D36D69E3C2B021C3EE6D579BE3DDB683EE365A9BDF76A8E3DD5A9A33D3CBF27BD161C903ED1DE4C3DE819CEBDA5A400BD8F6B9F3E3E2C57BE78F11A3EE650713CEDDB82BEE992C93DBD10DDBDD3F0AFBDB3FB22BE044EBD3D083A2F3E5EC721BE944972BD5260843E5AA860BC1B475A3DB1A23F3EA76D0C3DC3A7D73ADE59153D7B506EBC072D33BED41AD23D",
      torch_tensor_32_torch.float32_5_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_1_1: "0x04000000276291BE62E43CBE9580FF3D7059DEBCBEC637BE74B186BE17B749BE4828873E3BF450BD9025163B7A6491BE410C0DBDFB7D8FBE8B0E2EBD4B0AD8BE815F04BE0B17183D5211A13EEFDC1ABD6AEBE7BD7FDAC73E0BECA33D349E87BDA31347BC2B7A99BE09B4803E872E97BE16B436BE9FDB4F3D0F4D8ABE5AB1563E2BAE78BE2F8E67BEEBF7B9BED6F387BE82A727BEFFB20FBC95F6CCBD9A49A6BE9800C03EAB9513BE68D8D03CD703603C22BAD83DB365503EE3EC843D7A92023D75ED6BBEE603B3BDDB9CDF3D4EB0433E2D7A51BE8B5A74BE3120B63B27929A3DB63CA2BD12B6A8BCEF001ABE349197BD1331013DC2A2AEBC17C3DFBD5E80B2BDC82F543C4F2D593E0349183DEE6B893DCFA34BBD7045253E3D41EC3D7F3A8C3DEFC99ABD6F13463D1BDE25BE7542AA3DA71DC63E2D8755BE6BE0AC3D68DFA43D4AD2F53D63B2A2BD7B940F3E034404BEF2C074BEE31087BD1145043E4BD705BE820401BCABD68C3E62C5D53C5A66913E54F1043ED7EC98BE4C6C293E580D4A3B9387093EE70FBC3D4B2528BEDBDBE13C94CD8A3C28BE393CFE8B813DEA3569BCCAFB593EE307D93DC077AABDB34093BEED4D0DBEE363D83DCB76673E2C30393E8DF342BD6F931D3E6FF0633998E9D63D476DF8BD7A4295BE469690BD45D01C3E9DA3DCBA2B11DDBDE3069EBEDBC05CBE94BEB7BDDFA1D13D4F890B3CD477C63D6F5FA43DB2DCC3BD59B1A83EA5A356BD7DD694BE0DF2113EB3298BBE7AB079BE537882BDC36EC4BC30CBFE3D96F2963C972FC7BE4BABE43D73EB99BDB526C73E0738003D6A37E93D8020503EB8C608BE9BDC8CBEA60C83BD4D599C3CAACD3DBED0A27CBE95CC38BD573179BD8BE6B6BDF458883E3F62FB3DC5306DBD9A47153F4B2552BEAF25BD3C1D38B13EA9B987BE4B16103F539156BECB8E013EDA42163EE01403BE35DADF3DB8318CBE634138BE4B8860BC883A7A3E51208F3E9C362C3EA599E63D8F62D6BD5541653E0FBD3A3E15A6E63C5B48ABBD7DA0693E7271CA3EDF10AA3E1F9685BE7D855DBD3369433EDB767CBEA7E3023D4C61163D49C19E3D733E5C3C666523BE9B60C7BE6D3DBABECE25163F8A6420BD1DFD8DBEEF0132BE2396F93D7BD2A1BD976918BE505776BE931C653DEFA018BC8E9616BDB5A5773E5568DEBC4A26643DF12E42BD664E9A3ED66C843E4B4146BE3BC9C0BEBD515ABD38ED7CBE2A9F7E3ECFD08E3E2E3E113E4D3358BEA3D5143EF537433EBFFF4EBE57906B3E2B053B3CD27237BEC06A213E80FCE13E8B96463DFDB1843CF8444BBEB2A3DFBE771E8BBDE6CB0FBEABD91D3E81A92B3EFFAD863E62A49BBE036D7C3E67586ABDC31C653E597D27BDCD4516BE80D78A3EED2229BDF30AF53CC22980BEAC89A7BDA9DC873DC49828BE10D7B1BEF1EA433E8F25E43E71903EBE824BBDBDCFA0A03C3A001C3E67B34DBEFDD9D0BDE1F2073D43BE9F3D937ADDBDF6B4B2BABF8648BE25D479BE6878C9BDAB8B35BA4D2610BE2839CD3CB08D87BE9AE5083D3226ACBE7350B4BDAEC6283D75371C3E96FCBA3EA93692BD872F99BD7F035CBD0530263EFD0E3DBE732A8B3EBACD9C3E98D47CBEE4EA483E6FFC973D9548A13DDBDD263E83D5613DDA23CCBDCF8B063E4A0F8C3D3581A0BEF0D1CBBD220175BE45BE273D51B7033FCD847BBE83B6463D6587513E0FB3C53C3558C9BE1A01F3BDD7B039BE0E30C13B0698383C734AD9BD1D285CBE065C1F3E3D94C83EA8088ABEC2DC643DDF13993EAF4BD43CFBA681BD693408BD291D393E33C26C3E024F18BEF9F3A3BE10D86F3E12C7F23DA48345BEDBC918BEDFACBA3CFBC4B33EF2A1783EBB8D72BD170DA93D2CBD0DBECEC9C0BD754B503E5F8437BED0B7F9BD98D1A1BD8F57F4BEE7FD083E10C80FBE77EC3A3E7AA9B23E9B1E8E3E56EFA1BD17940FBDE194423E6F8DDEBD2D9D493E626FEB3E7BB5A13DDB4CB23EA710DC3EF7E4DDBCB5089DBECD25763EAFF271BE55ED16BDD8904F3D7EFC243EAC00A63E834C203E5FB8D3BC2BF7CB3BC0CEF43D2394D13DA077B7BE799F223DF2771DBC82C0BA3D3BE332BE4DE57FBE4F2F9BBB5260083E46814CBEDBF483BD04E5AFBB88EA77BE240E91BE831DFB3EB783093ECF9B583D176B6C3E174C413E3059A7BD71CC443E5F21A13D3B0C8DBE508EC9BE5DFC5DBDD098733E37A05DBEA066D0BC895DC1BC0BB8A73D83E929BE7195123B03D1103ED2A11D3DAFC0F53E6E56C3BD8E0B0BBE7078713D9580203FCA22B7BD444532BDDF8E10BEBBCEC93D4DA9743CFA31543DEAA598BEEFAFA53D3501B1BCB7A2B4BC1A9E573EEB830CBF170FA8BC623B253EE73191BED97C063EBF6F8ABCB48E30BEA214E7BD034F643EF7A8B63D6A59E2BEA1B737BDEA95503DCBB964BDBD28BC3D006E4EBE093982BEF75AA5BCB01C0ABE9BD967BD1F72B13EC9830E3E6DAE68BEACA3293E3B95963CAFE9A53E05EF923D1AABD8BEAA1D58BE105B62BD0CAE303E03EAC33D8611183D23A82ABEF9FBBE3E3FC4BA3E6D2E60BE27A5193EE6C846BE481ABBBED7EBCABE653A32BE1F34BC3EEFA6DEBE38DE19BE53DF2ABE3595973D232F9BBDF38338BEF117B1BE61E0BD3D3712913E557DCEBDF297563E9391F33D3AF6673DF76D25BC15EF3CBE71DEC6BE6502A9BE07A98F3E027668BE5F9B8FBEE23966BED9BD093E4B6494BD0374FE3DCA4D693E6A141ABEA612A73E7270153EDCDAB93ED66402BE1CD34A3EBB5737BE8DF66F3E1216A0BD87A43BBED09F943DD34402BEF7B2D53D93D04FBC10482ABE0C7C0E3EF2D731BDDC7F9B3DD34E393D5381DEBD03F58EBD17B835BDE1CA053DD610863E9971A4BC383E62BE02D4E63D437A7E3EA05A2F3EA88E0C3E28AA0ABEC182403EE150BF3D6BF2553DC3C50C3E8C2343BE386869BE7890BDBD50DD0EBE5EF8133E322E913EA7CB12BE282B8CBDE6D91DBBF19ABB3DCFDB48BEBA04D8BD1C22AC3EE9FD9BBE98B0E43D1B40AA3E2F46D43DDF0AF1BA1A895F3E544BB53B7308033E170308BEC06DE73E23396CBEA7B0A03DEB4DC53D9522983E077E80BEE79C3BBDCF8E543E976A1B3E64AB1DBEE2F1103D2564D7BD9B47D53B73BE15BFC43CB2BDAF33A6BE417E123DF2EC09BEEAB2CFBE1BAD70BE57AB2DBD7745473EE9EA823D57DC17BD6F4D233EED3B6C3D9E2D8CBE1BD671BCEAFD69BEEC4F20BD62C9643CAF5211BE6832E93E0A0CD63BBD236CBEC90A9C3E971E043EDB0632BEBBD6F0BD5FBA84BEB2DBCEBD8378363C0BAC563E13CB8DBE67108BBE689E3FBE4FC0A73EB02104BEA78A89BD1B113D3E733779BC1D7A4C3E43991ABD3724A13D49E5913D447D883E6EF1883DE60A83BD0BAC0E3D379D71BD4A1D413E51E642BD787BA9BD7D710E3D2EEE8D3E8B34623E672A403D6989A63C88D658BEAF0888BDDD637ABEF129B5BBE76D8DBD69EC373E606B963E6CEB84BD47B2A6BDDF50983EE5C8533E73DBD63C93CE16BEE811B53ED4F8BCBC6C8903BC18C2BB3C015097BDABF2083E4F33263E6B0568BE53460CBA43C0733D245CA4BD677A5F3C42CEF0BDB38A7A3DB7EEF73DB39FE0BD6338A7BECF67E2BE37BC46BDA23045BE6CBC93BD3380B1BEAFCF6A3EE78C29BD3E3622BEAA3162BEE33610BE13B12BBE695E3BBD35B1303EDBD1C7BCA36A21BDE3A5B53E913B11BEB3FE2F3D6FAD353D7EFF0ABE2F8F95BEA3BE32BE1D507D3EE80A17BD27B9903EF08F6E3E40AC7D3EF15AB33D7FA336BE3078B63C0AA8C53E200634BE4B32C8BD77003F3D429F473E4316E73D1259ACBDFAD2BF3D47883C3DDB0F8B3DC7931EBE882535BE4F926E3E1FFEC53DE351E63EFA6EA63ED3D3203E1CC3BFBD5B2A01BE5FBA423D67449B3E2312A93D3BF529BEB70CD7BDFB7180BD181B563D93BCE83E7320443E8733783D4247DD3DB5567DBECE8FB7BC2FCC77BE8C558BBDD0CA7D3D63BB12BE5DD5F9BC4B8A653CBDB64A3D60F3DD3DC8B8DF3C5FFC02BD773C8DBEB00366BD386DE3BE23428B3EA424903DBA9B4DBE73F7AABEC579E5BD7AB51E3D731825BE8043FFBE526E6C3EAB79F03B7F8C033E0F91A5BCD5016FBC28C5493E09308B3D9161A9BD5BF1B73DF3399D3D3129253D2FC5793E801AB8BD6FF99EBD0B0B7CBD5116AA3D00DA853DCF2C653E3BF8D9BC87FBB23E03523ABC4FE613BEF5BC83BC36CA28BE328EBBBC7D2D42BE45DB8EBE0108ABBE50E427BD8EE5303C361B86BE79081E3E7394DA3DC8223E3E63EAF9BBD56A6FBD23CF963D2ADFDABDC0B5253E029F6C3D7164B3BE284B02BE5831773EC6DD85BE2DF2EBBD3B3DDD3E4B722A3D607EC9BDF29D70BE90DC43BEABC45FBCC32793BD93092BBD075611BDBB29C0BEE16105BEF990013E477166BE58B4A3BE738C893E9B290B3EC9FE96BE6215F7BD2B6BC83D10F0EC3C23BD0D3E8A5954BCA21417BE7AF4643E65D77CBE21FC1ABFC0CA823DEB3092BEFD2F6CBD72602DBE8A2A013F5731013C4341B1BDA5FACCBDD73134BE4B3D293ECA7318BD83DCC3BD3B9931BCA720603ED519D83DA1C4B2BDB4E73A3EA7ECA3BE0AADA73EBDF6773E1D6F1FBE249E17BE80E1D2BBDDCFF73C9BEE873D8AAB6B3E47DC0ABE17EB853ED0CCDC3EF29EA03EDB75E2BD6B830EBE6777A63C25CD73BD9C6B0FBE6D68E43D0B058F3DF9CE143E7F4DF03D5A549CBD48D11EBEBD207BBD6F89D7BD059B51BE75BB293EBB7C083E0D83343EE71F64BE9690003C12A516BE5F5745BE3080F93D6FBCD73D5B0DD43D186F68BEF462293E7479B1BE8B6C6A3E8AAA1EBEF90494BEF5D8EEBD98A158BEAF09563EF298D83DF9821E3D36B3233C420D92BD9F293DBD7C8B26BEFFBEB23CBB643EBE509CA13E1882743E853F5BBEAD51603D10A461BEFA1BEC3EB3EFDBBD87FC9D3ED50939BE2ABE4DBE54B491BDEBF8F03D13FCB63E65CE70BEE622893E87A4B2BE5E1C02BEC07A94BE08D654BD5570523E68C130BE0D7AEF3D067A323ED5A3D6BC730414BEBB61B1BED2F9F4BDA9E106BE73F49D3E0AFC29BEFFB6EC3D0B40573EBBD68FBD4B37A23D89A728BD9B8540BDB4CA003D0B7E283EA2C9FBBD17DD9D3D282BE5BDF2B2E1BD6F63C33E80B612BEE24D9FBE582A93BDCFBCC33E6D29F03D44C198BDBD4062BE4F12D03DEAD17C3C9514FBBA4B376F3EAF5DB43E958986BE0BD5C4BCE8CC27BE8CE51E3D9E6CA5BE435F3EBE3FE55CBD461232BE68B8143F6AC6613E3296783D1385ECBED2F9D93D6E1D8E3D2F84033DD5E51ABE2052803D0BAB8C3DB455143E381BBABDF1294CBE6F3DBBBC8B871C3E8807743D1FA118BEA3F1093E5870273E2245ADBEA53A833E4AD666BCD3A7BDBC0259DFBCD2327DBE1AD57FBDAFCEE0BCA86D873E231D843E5C1080BCA5B1C1BDAA0E9D3E648DAC3D929F46BECDD90B3EDDDA60BEDABE9BBC6A9EECBC5B7BCCBE17BB0BBE9F2DA2BE5510E23D0ACC7F3C3B53923D8D55A9BE13826D3E9904373DB71512BE5B76BD3D0DCA83BD49A5813E7B8AEA3DC71E2B3D07FF13BC534B203D4FF8873CB27493BDC35717BEC1E3BC3E3CBA1A3E23F2053F48BF773EB8DA4CBDD0BBF53D13C8F8BE8D54B43CD3B4853C9B1B36BE064511BE61159E3EFFC8B3BDDB8913BE8B681D3D387FE33D20B852BD901A553D53321F3E15ACDB3D3F361C3ECCDB393E8B37813E829F633CE084EB3DCD84423D3DEF29BDA7FD003ED3F1F13DDABB50BD9743543E864A92BDE93F2C3E67FE42BEC0E669BEA349A13EC3CE1A3E1F409F3DDAE8A63E490C9C3E396C8FBEA733123EA085043E",
      torch_tensor_32_torch.float32_4_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_3_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_32_torch.float32_2_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_3: "0x040000003254E8BD191D0B3E32CD1BBE318A723DDCD70CBDB8E7823E239E913D6D39C13D3DCD3CBCB373B53C39677B3E458F2DBE77C8573D17D58E3DDC3C6F3D88253DBEACE06ABEAEB25EBC15B4543C71A1743BB12C14BE761490BD57A8F2BD56B569BD08649C3D0B44E13D9F88703E4675DA3D598C463D4566F8BD18842A3E2FBB143D34344CBE69BE2E3EF5CC313E22229BBDC11D703DE466A7BB4A89863E6B3FDABD6249A3BDB26B333CB0F3BC3CE9B7D23DA819333E2985B3BB8280853D1AC5F43ADEC9FE3B63AF51BE1C71783DDB0431BD32465E3D8DFD29BD9B15B7BCFBB4663D0262ACBCC2CBD13D30648F3D67D37ABD9BDBB3BC58865FBE7B24D3BD47C061BE0DF5E73DE8CDD03D01E33EBDD77D8FBE5A9B56BDEBF5643DC93F87BA98F1C73D624C9ABD6FBB273E14DBE9BDE15033BD98A0843DA0CA6A3DB8742DBECBE3ABBD13ECBEBC4CDF043D915924BD66974F3EA5D583BE47057EBEDBF857BC4DB62DBDFB995B3E838AB5BDC1DD54BE5963653DC0F201BE6965203E9AEF80BC6EB330BD8C67EABDE6FD6FBD5B85D3BD3682223EE2DB71BE55959EBD611A1E3D352933BD056A6F3DD1FF75BC8A3819BE680D3B3E1C61323DBA13E33C4B8D903BA237C2BD3CC5A4BDEEC20F3E782AB9BEFB328B3D02B9BABC1C5A3BBDCA19143EEA466E3E409B003EF2BA5C3DE977B63DC401FFBCC77D9DBD8D2DFBBD38948E3CF064013EBB9C47BE2AA386BE1469D0BCA2CCFD3D4EF9943D7556933DE9E377BE743988BD3A11503EB1BE24BDC86DDB3D170608BE1664BA3D1FD384BC50AFA6BDD4E43FBEAA2D89BE7798243DDC55AA3DFEE675BE64DDAABD33650A3EC0E905BE6CF8593E565C2C3C7E93973DCDCF573EE43A863D2111E0BD4304CD3B1886DB3D232505BE690F97BD0FC61E3D493C45BD938CBCBD1D7BA03D22E64C3CF2C0FF3D53C3993D4C0212BE72402C3DF6C2A33D1B754A3D4DECD1BD904B153CBE592B3E02035C3D0D91DC3C7FB58E3E3347DA3D51A8C03C845F153EF9485FBC63502E3DDE1A913D50321D3E2E752E3EBBA4FDBD2696673BA621513CB3BFD63D392FC03DFD9F083EC1C8D6BDD8416EBC0E888ABDDC79CFBEFD9BDABC6BD72FBE827B18BEF2AF06BEF3BED03E3005583DB57186BE93BEE33DC804E7BD9B8A18BE0E11E7BDA5C9D1BD0ECB463D138522BE7145863D5D2827BD5BD9C33D251AE1BD92EA1EBEDFD5DBBD4DDD0E3ED4C680BEB6CAAFBE7A1C13BE2AD449BB3D029ABCF8EB0FBD7853C03DDF89A03D0627C63D463A99BC90F1803D868D063E12BB9ABCC8B706BEC6E45D3C6D1404BE51665C3C830C08BE3A81413EEECE273D7D96313E56773C3E8D8B89BE9287173E62BB9E3D516C513ED28F4ABEC69B45BEC86FE7BD3C4A2F3E4186E93D9993C13D2C4B8F3D48414DBE459C03BD89B29D3E3E5D8D3E36658D3C324A6BBEBB0EF7BDB8FC3BBDE9A6093BD6D4163EF5C6F6BDED59233D2A5B10BE317F5FBB497F96BEAFC6A23D53781A3D2154153D746B093E5FC552BC0CC564BA833D9ABD1056403EB3AA4ABCB9269EBDF03EE1BD333E44BC716F0F3DD79CC43DC467773ED3C5863DC6A65FBC39D076BEB37447BE8462C13CBB4BFABDAE823FBE60632EBE899F1D3DBAC27DBDF2D13ABE737BF5BD10BBB63DCC2F87BE58DA0EBED9ED52BE16E7443D2A45D1BE8734103E41C9343E2BE592BC18F4D9BC2A9ECB3D0EBC97BD81370E3E7C960B3D6F83B9BD6F6906BEE84AB83C1470A7BE9BCF263EEAE3613E457202BE4101CC3D76A7AEBDCFD6503D1D75433DDEB380BED30F853A1965E8BD2B53B33DF75CFA3BF0289B3D1D03A63D6C1400BEF5C4153DEBD80B3EDAE5873EBE9DA9BDC80C61BEF3D4DABD62045CBEB12A4C3D96B48A3EECF352BEE445ADBDA636AE3DD6C01ABCD33E653D95B9843DED6B103E9813C6BC46EF1E3D69744E3C8B0F9A3D509BAA3DCF0A223E2C41CEBD2BF4E8BDB3853CBE5A17863E20ED213E9CB394BE0A15BB3DEB7D3DBEFDE4CF3DF669D43D1225BA3D8AC698BCF323B5BD07608F3DA25A0BBE08BE7FBE9B68CABDC3B82F3EC783C3BC62E8803ED1F552BE41ED2CBE91A66EBEA089503D89A14E3EC9C589BDEB7835BEAEEE27BD2C4AA9BDCC7752BDE21815BD21D84BBD6EA7993EB6E0B33D96E2233CC94861BB8CAC123E97784F3DB21A45BDFF85A0BD244D8A3DAE7DA83D4BCA9ABD7108A93DB390983E6AD0CDBE04BB4ABE2AFBDF3C5937873EA6470CBEAAE52EBC3DB13EBDC066103D9E0BDF3DAA5ACD3EC8A180BD89974F3E0F15BB3D180E463E1FAC433E921654BEA3FDBC3EFCEBB3BCF8CFB9BDB1F1143EF843AF3D330ADF3C6D7BBDBE92509E3D7DC3C7BC63677FBEAB5F253E54A221BE06DCB4BDDE18373E7569ABBDDB4C173EE57438BD59269DBE5F65823DEABD443CB1040CBE1239A4BC5C56993C7A4035BDFE311DBD96F45FBE8170FABD2535AD3987ABDBBB5F48F53D88EE3E3D5BD467BD7FF48A3DC20EAF3D515514BEFE292DBE2B890B3DB6478EBEEF5F573E6937E23CBEDB02BED3FAC13D199215BEE6252D3EAA11123DFBE58DBC127528BD0244093E645684BDB7A38BBD56B9A73ECBF7963D39554DBEA249A7BDEBEBDCBB86F433BDE0A3833E4CD331BB6A4084BCA3DC293B5D8127BE894066BE338C883D9488903D666C1FBE7A729EBD054540BE90BB813D8DFF423D17B05EBEE6299ABDC723053EA2EA9ABD0569D23D2C4E243E97E52C3D0E1D303E81AD1C3E282598BECFAB8C3DEF77CCBD59CC82BEB10F67BEB8AE3C3E386A703CAFE4573E2FF2043E7817AA3E645025BD1770CBBB8577D1BD3CAA16BD12659CBA3156403D176377BCA1431A3E21B795BDC9EF573D019C203E0925B0BD9CFE3B3E9EB664BB777C593D9E4EFB3CF2EF58BE7D93333DAC00883DB9DD3FBECE6C383EC175093C014A323E713CC63E042D453EA1D7913EE888C13CC189793E9229373E8BC1003ED46E86BDE7B106BE031CD73B3C96273EC11934BE884E08BDCC570DBE6D3FB5BD000057BD6CE4863DD958033E3DFB333E42F9753DBCD78DBD5970EBBBC8062BBE21B11F3E27C161BD1AB1DABBAFA4F13D744F613D917642BE972B573E86B5AFBDDADDD83D49E995BC78087EBE1EA04C3E2DDA523D3E7BAA3C612DAF3D9893B43D6723F5BD86BB383E3FA3223E8F2B3BBE60EDAF3D250DB83D87C446BE641F66BDD74F893EBFB4073EABC13B3EE25A56BD007B353E38732D3DB289703CE75271BE08870ABE86B822BEF230BB3D1283E8BD54E2733E9E195A3E199F5ABEF20018BEC847F63D5965053E6E49153C3990393DD82F9CBE386B97BE69BFA63CCF67B93D75FE223ECC0C01BC7D0A85BCC58FD7BDA207893EEACFF8BC400EABBD75CC88BD83ABCABD5E57353C1A0671BE84CD02BDC543193EFED3B0BC51B19ABDE6E7833D2707313CC2A5F7BD4AB12E3EA4C6D13D2ACAFD3D848E0EBD1D9B99BD3440B6BCE6B04CBD8687523DF83D26BE866C73BDE21CDBBDD8AF163E543D4DBBBF75DDBD0BC37A3E5E5AC3BD870AC4BDDA44B73DBD64083EE51848BDB3C93DBDD8BF8A3D5FD03F3D59F7613BC030FDBD4D2FB23D226F2C3E8A43513D3AE2973D372F3B3EF918253EA58DBCBDCBDFE03DEEF6D6BD5C2C5C3DB19EBB3D4A86383E7B7F503D6CAA373E961E2DBC40E3B9BD3C1A2B3C257957BE3D069B3DC7587D3E2BDD69BE517A18BD8C9CFF3C2446643EC9D181BD20AE55BD8B0C803D771D96BED3844CBEE295A9BD6772F7BCBE1EA53D57833ABC284608BE529935BDB88523BE2114723D30204EBE8EF84D3E9B83D73DAAED8DBE7E46083EF31DAF3D27E3A63E1039B3BE45E3FDBEB02A823C20F8873DEFDAAEBDD22F35BD25EC563C80CE45BD3BA18E3E0483133DA0AFD83DDC1F493E16AA263E202742BA06CD413E903C2EBE5B881D3E576D523D50A2AE3C21C144BCF153BABCA987123E7EC602BD4D7B9D3DFDEA0ABEDB05AABDD42EA8BE4B0A6F3C386DFA3DC48A48BE148D343D379708BE026E5B3E29D1943C0D3702BDFE5E7FBD0A971B3D9EED253D11DCB03D1926703DA5DB0CBEDCB7213D9D29333E8A77573E98311FBEC3A68D3DAA5D1BBE2560E33C0C647FBE6525F3BD4E7F32BD48428A3D02C0DB3D8DBE8F3DA73285BD53227FBDD41B6EBD1BE80F3D7CE74ABD6E2A46BE6161993EC9051E3C4DFA82BD60558FBE1F944D3C29C2B1BDB4B43D3DCBE2DE3DB056613EAB1D1ABE9F080A3E047D973E58E51DBEA90F993D3416933DCFC42D3DE7E31D3D22929D3DC7E1A5BC1956FD3C9FF915BE29D9E93C8D1392BD98EE05BE4C1F133EB50FE7BDD2BCAABD53CFA33D699B03BD16D7DBBD866B0ABEA80BBEBCA0F75CBC191AB83D36E915BE1490D73E2C78303EDB791EBBF03923BDE892713E2675BA3D5D99D2BDC24A073E95D538BEF61CF6BC412A48BE6D11733C05415B3ED910C7BDE206A9BE66D03ABEDDEE2B3D8A1E2A3DA9CB793E86E1D83C1B34153E2092313E8FDA513C8898013E7D71DA3D9561B13DB2ABF8BDBC4F74BDF110C8BB59FED6BC514F68BE3F0614BBAEBAEABD22BF9D3EC0C23DBDA817C73B5E293B3E73F6ACBDAA80023EBD014CBEDD6B9F3DF4813A3E0C3484BA75473A3D856F32BE7E6792BCDDFE7D3D87809D3E05CC14BDD118CCBD1F2D28BEE6F469BED4B1893D09C6823EAC1642BD04FCC3BE169EC9BD57D63A3E6A2E823E8EDDED3DBA7715BD18D05BBEF96E023EE6AFA83DC47B68BEDC66363E74B4843E144E30BE0F3ABE3D31CD583E9C3421BB85FFE53D32276A3D610B1F3DA79EF33DD7B18E3D42CE1ABE055DE53CCC13113E878E733D7221873D78364F3DF7A95EBDC25B5CBDFB6FF1BBB048683DA85998BE5E83183EEF2E3EBEF4AF233D6015DBBD50C079BD0EA288BE826FC8BC9EB5ADBDB1AF0CBE8F970C3EED60B23C29A78DBAE03C30BCC6BDDFBD59B734BE85C3803DA48B273D48E726BD86178D3E7F3304BE2F8D63BBC475563E17241F3E71E3103EEDC9C0BCD7308CBD34D7BFBE87D21D3EB6A0F0BDA5CECFBCA441A2BE38ACDCBCBECAFCBB8BC3B1BE8D4FA43EB85CADBD0B8BBC3DF2A8A93DC2ABC3BC427F133C1FB1BCBCE39E873D3A038C3C80A96FBD2ECB97BDCBA5F53D73FCA03EAE53C1BA5DB96ABD121616BED203123E07DA6B3E92D1F3BDAB443B3E110830BEE1AB2FBE872995BDC246963D1CA21EBC2FF63FBED5579C3D14712BBE5C5352BE2F8C78BE477DB83D6BBF88BD595F38BD2E88733D8F25B5BD49A7143EF1130D3CED7237BE68E617BDDF09383E01C2E33AFEC6BB3C3BBA6ABDB4AF31BD8C1F433DEF251ABEC1C7F43C6E8FB03D411B2EBE6B8B493E9FBF19BE7429AA3D9AFB4CBD021B05BE0892B8BD31487EBEF0A9ED3CC79D5B3EAF8C0EBC9F2810BDBE52E63D215322BE2EF568BBFB0FB4BE71B5703D923EBABC29CE99BE22DA2D3D6EE6BB3D662261BE9F15B5BCDA5C383E72F5413E9CF0E73C40F8F2BD151CEDBC1039863D13909BBCDA6F443E979D513D148DBABDE6C852BE9502EF3DD8D9073E65431ABE860DBE3D11EF7DBDD27C8B3D4FCB0D3EC267583C2802523DF71FFFBD12AA113E8D7104BE3B5F043EA6CB87BEA7FAADBD709E03BDA55B8F3E0311E33D244D5E3D42678DBCD10438BD9D82A0BDB6CC0CBE137578BD1AE98CBE417C773DEA8F3CBD78CEA4BCF1C53737DE62B93ED468673C62330EBEBE7627BDFAAAF4BE3F2120BE2F9A55BD43365DBE699C6F3EBF84BFBD7D09063E30A52F3E7916A63DF66EC83DA73709BD5B03EB3CAE1166BC23ECD3BD3252FC3D59EDF6BE",
      torch_tensor_96_torch.float32_1: "0x04000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_96_torch.float32_1: "0x0400000037D0C93D1F8870BE0BEBFCBDD997B13E691F32BC62A0603DA66792BEA7C6933EF5A070BEF39D55BE8347C43DE7159D3EED12763D2C2237BE14F2A43E51383A3E7374EE3D5BCC6A3DB6F3073E25F1B4BDDFE3EB3DEBA55FBEFE89C2BC199B12BE3A9408BDD07DF1BC436141BD2CD6263E6F41783D6878E0BCB230DEBEC773AB3C1F0AF5BD879F843DB35013BEAD90FE3D82E19C3EC3EBDEBE0B1E21BEB1321DBE2E562CBE05CB9E3EBAAE0F3D09DE333DAEFEA1BD6045543EC0A12DBE50A8D73D0C700B3D39BB493DAB6CC43EDFF36A3E78B386BD3E55A13DF3C2A03DFCEA1ABEF011723D96BB363EE8D1723EB1C981BE5B984BBDD37C963E607E7EBE421A77BD1EF39B3E7FE2AB3DEFB70CBE1762563E183D243E67579A3CAF9BE9BD504FE13CA7AAE4BD5E0D8F3EE42104BE7AF330BD62C5CEBE9B44613E6759C7BDFCF28CBE8564723EF8DE513D05EFCDBE3EFA113D2F6163BE3A6F8B3E33FBB93E53CD41BE33D60FBEB28093BE503F9A3EBE472BBEA9CC1EBE46BD163E5F2492BD580D683E178CD1BE07741E3F8B76873EF819F9BC259C8BBED5C322BEE71E3CBEF191BDBD14D6263EC2B18CBEC59D0CBE925304BF2B1C08BDA765983DAB20793E4C7497BEE77314BEB1E3B5BD272249BC1B05573DB52496BD3FE7343E9347A63EE9FC36BE584D003DDC713D3CBBAA78BE3197CB3E727218BE93020B3FE4CC19BE2D08CA3DE5945F3E855D063D1BCD6CBDE77D7D3D0DDE553E34A7173F4B2A85BE57243C3ED0B3D4BE5745C33D43A6803ECBCCA5BEFC359D3B4BE52F3E7A63783EA85F6FBE9FFF413E0ABB0CBEBA5A123EC8E07A3EF193093E1E71B63EE40E483EAB5025BEFA36073E2596963DE200273E74FEB03ED7CB21BDF8B0603E3BEA9FBE2B34EC3CE7170A3EC7AD77BE23A6A6BE233FC0BE47D8B83C3A25823D8E5217BE27BDD43C1FC7D5BD723DE03C87C52A3E103B00BE9B558F3DCB08EFBD834540BEC06439BE5BFA81BE9A419C3D75C7C03D8BAB273E63AA00BEAA5431BEC17139BE2A80C4BE830EE8BD77E1E4BE90347D3E965C823E67A06A3D3ECEB63D43370F3E44E0073FA57818BEB74A833EB9F89F3DC57194BE9CFBA93EFF9ACCBE333616BEC8F8513E53BD453D4AE6553E8DCB8FBEBB2115BEC57D163EDD8812BE423F97BD4948A23DA3C46DBEF282353D8073753D5179CABD03E8C33D22A578BEB5A61FBED531EE3E8FF358BE8F131C3EA3AEFD3D8F57593E83CE373E74589CBD1BDCEFBD6758473EEFBA5A3EE1E599BE03CCF63DCCF6163DBFB021BEE3C6003E023C6B3EDBD0ED3D2C0E993D703E8D3DD7CD6DBDB3E498BC56DB063E7FD4BE3DFE16843EDAB366BAD433343ED3C0D0BDD4E488BD570CEEBED7F94EBE371BAB3D5B4203BE0F6A04BE0B11403EE7426DBC8CC6973EF425BB3EE71A4ABE183C79BE641786BE7D936FBDDB0B903DC76C453E906664BE1784D0BCD047B3BBFBEA57BEB5DC58BE618F83BEC31FC4BCE39A233ED93EBFBE277185BD3F7B793EC0ACE03C62B9FC3EFED6813DBE89B53D1F4FDBBDF21FF1BCD7C3FB3DFF40293E15DE783EE46C8C3D77E6D6BEA3456FBC9B01C93E9FD29E3E61B9123E9DCF243E36F406BEC7D853BECF778A3C6319143E85044C3E5351D2BE7D35B93D2CE7353EE71DBEBC53E295BD65E2CD3D4CA83ABE6F8D2DBC2770873E5A3D8B3CB34F2D3E1EAE82BEBA408C3E0A99113E1EB5BFBD6A418C3CE8915C3E4B51F2BD28445FBE19E1463E6A9B103E082AD2BDCBA3A8BE29AC82BCF3A8C73E05FF26BE2BA628BC7C67043E61FA893E4BF9F2BE18B826BE077B923E4E65B33D2F82D5BEA2CB36BEE51AAEBD32C550BDF5C8643D922F05BE99FD013EE7A5143E892220BE470D383DE95EC63EC21B713DC88426BE2F5086BE09B7AEBE251ECEBD269A2A3EB13B923D3309CC3E9D4B55BDB856D8BD00928EBEA5CD94BE361511BDF399813E8776D1BD8F89543DAD95193EFC0631BEBF14793E597CB1BBF848DFBD6666BCBDCBCE183EDB391DBE4F433D3E01993BBDAD13773EBD836FBE5FADA83EF010953D6D66F33D65CFFE3D037B353D07A9093E15E7CD3E5880343EEC82BD3E05C07D3E1FF50BBDC6B3833E182FBBBEB1729BBE302B0A3D53CC093DE33F043E8F9918BD15E2643E434FE43D28A2D2BE778AAE3DEFB888BE82DDFD3EE7B22F3E02639F3D7B7BD83EBB8E54BD2060DDBD3F1C653E7BB3713D195DA1BE414B1EBD3B1202BE6CDBCBBE8D6B57BDA34DC9BE6758B63D4C96A0BCECB59BBD489430BDCB13783C7C4945BEF52D7A3E55589F3DF4868DBD055161BD37663CBC773A8ABD951DFE3EAFAB383BFF9E6ABEB6BC283E50CA5A3DCF861FBEACF389BEC76A6A3D82C2663E3A28AEBD92E7E43C4C0881BE31ED48BE11E224BE67F5AD3EE00E1EBE6BD8313B1773173EB000583E030AD1BD205202BC10A8513E7E09AEBDA350FE3CD2B178BD3C150E3E9D2735BEBB68E53D0DC591B9CB178F3DCD42A8BD043324BE0B5F1ABE301293BE2D3C78BE337FBEBE570D0ABE23D48ABE708EF2BBDE1D8CBEB9B21B3EF31AAEBC818A273E988BF6BD7E9E1F3E8DD671BE870A9F3E8AFAF7BEAC1FB2BC2340FB3C283CF23B72AF773EB34784BE3B62AC3DFB3E69BDB4C11BBE22D8443D2BFCAB3D3E9FB7BDE7266CBE8A175C3EB0158E3E37CA173EB9A2ACBD338D5E3E5DA0693EAEA4A1BD70F553BEED1AD13E9F96843ED26021BE84CD21BD10B381BEFF85933EE077773CABB9643E5BFEB5BEB767B03E5D7D4F3BC48428BEC9120D3E3D0DFBBCC9922C3E4F8394BC1DAF8B3EA509F43CDB73F5BE882E553D629008BD61FE3EBE6FF5DB3EF4DA423E312E113E2387F13D231561BDC9C33ABD99C2103E64ABA03CA7BFDEBDAF5E873EB80A1FBD6577513D75B73DBEAFCCBC3E82BD2BBEBFEEDD3E9891D73CA57255BE258F11BD7EBC0DBD3B35153CCFE3F53DF48AC5BD72B2FCBD30E02FBCE2631FBEED1B39BE922B6BBE7805F33C5FE984BD0558A6BE930ED6BE3E8F9BBD647A933E24C9023EC063583D81488BBD5CCE97BDB70C42BC7B4C2B3D4F2BEABDCA3237BE4FEF64BDD04D963DC956C03D291BB7BE1D60B33D3FA5AA3C375F28BE283C10BFED0EA33D25B667BE3F851C3EE3D5B03DD38F9A3CC7F7F7BE2E3AB33D3125193E0A7D37BE713F9DBD37FB183EA3514BBDB288023DDFE958BD2FE4143DA216CE3E0E7B8C3EB5C8B3BECA3210BE1296A93EA071F83DD325623ECE54A6BE3D1C5E3B88E33CBEAAB3FC3D5FC69B3D2B19283E00BFE63BFF2C85BE9F93C0BDFCC7453DBF55473E4B8F56BCE65BAA3E85248C3D0DA8653DDFC2B43C7D7E673EF023433EB3C0D2BD80A95B3DF72BC83DE05B93BD9D52BD3EB73465BDEE2A203EBA64043DA3DD7EBE67CF343E9A1C743EDEEDCABE046B243D6D44BF3E1B9DC53D6265963E25EE75BEE951C9BD17B611BEBF9AAB3BEA18B0BD1AE7F63C25EFB03ECBCECC3D3B55953D9BF039BE2F930ABE9457B63EB128CBBCF26DF6BD15AEF23AF0FA2A3E9A37B6BEFEE4363DAF865ABE6F1E723E00921F3EF71C563CABA835BE4F3A6DBE5D256A3EC7E94D3E3E8E243E2B3F05BE4A5FD0BB65C4063F4AEE163EBFCEBE3EC11027BEE91E3FBEF9CD073ED70CBFBE1B2E983E85D4233E66AF0E3E46A9853EB1D40CBE7DC4BBBD486A12BEE68BC03EC02FF53ED7BE85BE13F177BE3A62E83D9D09D7BDFFFB9C3D92AC55BD20D4CD3D926818BEEDB370BE82C0C3BD433BE1BC1A12B4BDDBE54FBEEEB446BE339EB3BD3C4D8FBDF2A0C4BE0328BDBD637560BC63BB853E7676223E0A748F3D623D66BEC816ED3DDB48BCBE5708463E3F7682BE2316A53E45886BBEACE0963EFB4A443E715D88BEBB029E3D4D9991BDDC7D343E677A3D3E0BA19B3CC83ED53D7F44D1BCC97B05BE338096BEEB7DEB3E86A4193C521833BE40D38D3E297E84BDA5C914BC0B310E3EB7F27B3E3FFC2ABEF1A98FBE33AAB43EAB04433EBD7191BEBAA3E1BD404384BEB728C33DD5F622BB57FE53BEDD22713DC2B2A8BE58AC4EBEC8A1B0BE284C8DBE25048E3E59538E3E46DF443ECB71F5BC87868EBEFDDF74BDD31B623DCD8EC1BD4095C3BDB3CC3CBDEF41A2BD1EFB8C3D6DA619BE70C0CEBDFAD63B3E8537253E45E3AF3A6F310D3E3EA5C03DEFA07A3D5787AE3E346AA03C795B25BAB38F4E3DA344AFBDEC98003E3B65DDBE30920B3DA71592BE503C6F3B5E12A1BEF332803D77ED9CBD572BA73E9524023E85E8E73EE3F5263D0A75A53ECC681ABE65245CBEE34A7B3D3C18C5BE54B6153D706C2CBE6BEB51BE92C168BE92325E3FCA8903BE68C25E3D4FDEAA3EEFE15DBE60EB613DBFDAC93CDF089CBDD7B28E3B1CE939BEF30B25BECA3064BEEFAB893D7D42513E70B794BD36AAAE3D6F17D4BE7E0114BB27D8903DF362643EF061EE3D48B4C0BD663BA83D7BC1463DBD38983DDB5E73BB66EB9DBDE0503DBE25B8C73CAAB9F13EB357943EA28687BEC2737B3EEFBBA73DFB11B13EDDC85C3E769A38BE743F29BE80C8F43DDF8AC23E6FA9BEBD0BF15F3C03FEF03BAFC6573CE6A8C83B071F543E120D43BE615490BECCBF35BEF29DD5BDB9421B3EE7830A3EEBD0B73C765D87BC8FB57EBE7FD9EEBD00CC753E63BC0E3D2F5E20BE210649BE3FB51FBEBBF2A6BC63CE5BBEB2D1093E84958DBE98167B3EF504263EBCC3AD3DF829A63ED4D7993E1B6A5EBE209D4A3EB6C8413E6C9D41BD1FA492BC274C383E24DD3EBDEA866A3E81178D3DF785E5BC074141BC3F0C86BEC710673D9AB118BE72C7B63CADEF213D6C732F3E2AE992BBEA712D3ED8AB90BDAB05A8BDF73664BE4529DE3D533778BED3D8453D65DDA83E0997BB3E7A2460BD5D03AA3DB8A5EDBB1A55413ED4D1C9BE02680C3E25B95C3EDA33B43DD7913F3DEDB4F4BD3BC969BEFFCAAB3D0BE113BEA7B1363E2B3E083F937F863D50AA653E88F36DBB623CCF3D1E9A9BBE491785BEFB37573DCE71A53C3FBCC83CDB623CBD17FDA4BD777BB53D01BC31BD67F868BCEDD862BE2A4222BE44AFB03D83598F3E3BC459BB7FEA5D3E0BC889BE393C923EBBCEACBE598FC6BC1AC3593E8835AE3EB50DA7BE50885FBCC37A1CBFC4438BBEBCBB053E5097B13EFB7DC53ECEC51FBE478B2ABD4491113D5E5AA43E7A08ACBE12BC4B3EC491273D737A213C8F2A0CBD52AE6A3DED44183EAAB360BEE0FCCE3BAD0FD2BDC3FD4ABEFECA823DDFE88E3D7FE54ABEA7805E3E33BA7ABC72B49EBDD0008FBE882ED03D2B929ABE05698BBDAFD4203B239C003EA3310EBE370C713E3FC7623D6D49DD3D9522993E0A5E6C3DCFC0C2BE7359AB3D43EE023CAE4F00BED08B603E2CD23F3D5CB1353EF0E620BE000A3DBE632A0E3EC8D2D2BE3FC0E33E7A006A3D12E9743E0E70013D6E0DAD3D4F86A0BD9FC0BABDD76422BB61C2303EADD9533E5FE931BDA11B3DBEF76643BE976EACBE738ABFBE15DED83EE3961D3EE80C3DBCF34FA53C62FAE53D973773BEEC75053D2B771EBD1800283DE3F3B33D4B15443C1ADE75BE8B306FBE1B0638BE328CDD3E9F70853C6DD194BDBB98A2BDC154C43DD02317BEFAEC2F3E1144BDBD3F1E5E3EE7F63E3D8B5A4CBD4E1FA3BE06BB333EF90B3DBE78A5BABD7035F3BD5F22313E43C980BC200BCE3D59D683BE11680B3D5B89023EFB5BE83DE73726BDD3ADD63D1B73BCBE1B1584BEFC4185BD2370FA3C49993CBE5CA980BD884AA5BCA02BF83C5DDC3B3C3D40123ED287EBBDC606853C23D60A3ECB0629BE2065A73D4A2C0ABE52BC343D6B5163BE3FC7C1BD8238D5BD41B3163D58C101BE8AF8A7BC6F4BA8BD5FCC7C3EBF1B823DC0FDAF3E58655C3DC2A373BD768E12BEFFC19BBBD066CB3DC0ED6DBE25F30DBCE539CBBC0E5B183CF8B7CFBD955F79BE4E43173FCD648F3D573DF1BBA9F413BE8362613DC5E9D8BD980B4D3A63519BBD8D47BF3CD70252BE375F37BDB721C6BD2B1FBEBDE794B43C5092A3BD62AA233E8DDB9BBD471E3DBE0C40173E3CF8B23E60AFFFBDEEB71C3E832487BC510538BE0D19013E53D5C1BE73F05ABDBF9D693D05E9D23D5BF515BC18F81BBE448B92BDCB9513BEDA1A4D3E05C841BE7DCAD03B510F39BED0AE60BC6BF7473C775E833E367FBCBD033A023DED2534BE05D2753D486EF1BD33281ABE0B04AD3DB874183E65EBCD3E13AF3F3D0E4EB6BD577440BEEFC7C43E5F478BBE75FA863D980EB7BC7BF5C8BD93C9263EA1DC1B3F8638AE3D8CFF023B910380BE445D383E9BDE10BEF054FB3C5B9931BE94D3493EF716A7BDC3E8C3BCDD97E8BCF2174DBD7939BEBEF0FD11BE7272EABEFF563C3CBCF39CBD33DC48BD4B37803D1A7FF63D31660F3EE86DD33D53E4C7BD5B12893C886FE1BB2C4F1C3E7AE47B3E830E663D95D207BEBE7CB13E675507BEFB1792BE50A1993E3BDD17BDF8F529BE985E583D81548ABEB81968BD192927BDA98E373D55B0543D1F23F83D5954C43E10C166BDD13F833ECE9A813D2551F23E00B2F9BC847A843C55BAD8BEFCE69FBE27F7563EFF2B9B3E7B0E9ABE9D10673CE3206CBEBC6EB13D0FCAAF3EB799B73BE7A72B3D86649C3D9EA5AABD8075C53C07DA44BD1E83953E1A804F3E026067B8038915BBB6A13EBEEBDE863DE923483EB8D1B13DA283ADBA274933BD936EBC3E9CAA39BDBCC12E3E7C381CBE837418BCACBCA7BDF32C213EAFDFD7BD2220B7BE578D993AFB34253E5855463EDB4938BE6EBEAEBC26FC8A3EC3BD733C1D53E2BD5494803D8FB8E7BE9717F33D300EB23DE90D0DBCE3B3ADBD5EA4C63DFF42EA3D607EA43E0BB40ABDD06F58BEB06731BE25FCD9BD631CBBBE695A333EC1BFA3BEEFA3E33D566593BC1047E63D4BE3793EF34DC63DEB45303ED71564BE4763243E6814DB3E6E1F81BE53E01BBBA75326BEA3D4023DFF2126BC96A3823EF752AEBD4340DCBE8C2A483E6BFE1EBE78AD9CBE23CA5DBE786D533E9839BBBE43B9893CF2AF97BDF8ED85BD205E4D3E4DC769BDB27FEA3DA690A0BED82B4BBE470F4D3E9A5459BE117508BE255350BDF46104BFD50861BC5ED432BECF8E2ABE6F518C3D6005EF3D328A6FBD9F64D1BD363C83BDCBB7CFBC723C0DBDD13F243E90617ABDED2505BEBB88C33EBB6D35BE2D72933E2381C3BD3D27B33D009E353D9DD5E6BCE7713A3E4549623E10F4A9BDCC6B96BEEB63E1BDE1BC123E28F4A93C4E1E28BEB20C2D3EA2195D3DCF8627BE12FD223CBF1EF3BC9B77643E881FA73D0FEE0DBD9271CC3ECD5AA73DC062D2BD70359DBD86EE12BE88A347BE572F653CB88FAABD1B65C1BD785C96BCB04C743EA79D51BE278BEDBE87B6FFBC9746203EAA94813EA3372E3EACA219BD23DE793E1A1CD13E4CE9CBBD179335BE37AC6DBD54310C3E44FB4ABE893A1B3EA5DF4EBE3F37B23D1A8C1E3E961026BE723E97BEC7A1C9BE611B3A3E1DC772BE03DBE3BDF198ACBC7B55BF3DC5CC91BE6AB089BD1754583E691908BDCFC9103EC1504B3E5D4F843E4C8035BD63D48A3E1CFF343D8E1AB7BC0D85E53D8775BCBD0AE24A3EBFC0633ED3E6B73CDF6131BEBF9091BE34A5AABEEF86C03D052BFABD0CFA09BEF81C31BCDA6DD53D0CD6043ED760B73D43F2D8BB69208BBEEF94693E77B5A3BCDAF66DBED565B93E489207BEC11A343E0D9DF13D0D502A3E4F91693EFA9FEFBD1BE48E3DD21E8FBE254162BE3F7B48BEA5671A3E9369813EDF7ED1BE1E394C3E4A5EB0BEAACF3DBD326FFABD0ABDA7BD6BAD1C3EAF0387BE309BC13DDE0ABABB4299E9BEBE443BBEF34C87BEB366DE3CAB954ABD9707BABDF07C8D3E5A8B973C37AAA93DB7B9E9BCE28A473E423D0CBEABDB9CBB17E060BEBB0519BC1F36B13E635D7F3E26F20ABCABC5523E43F74D3EB2D8983B3370233E20847FBEDFFE1F3E2770A8BDBB1E43BD478835BD32758C3E900D1DBE184991BE8716723D6BB509BF5F521BBEF5E9773EAF13103EB08BFB3D4835ABBDDB809A3DD8BC143E1507673E0340AE3E0AABCBBE2FEF653DB7652A3ED36CD9BD683C04BD7F4724BE152B723C8A82483D12778BBE2E3E80BE25C3D6BDA8FB64BD82FF063EE0306E3EDF61473E07293DBEEB3036BEF38523BE42A2553E342E11BF9A30FA3DBB0C17BE487EA1BE80F92C3E4DCBBA3E479D5A3E8098E63C77EE0FBD43EC6ABE338D613E02BC163D030ED5BEC04127BE48FD713EE929A83EA7EB1CBEE0D95F3DE7AD05BE755AC7BD8034783E29E031BEC84AD03C3B7404BFFC48803CDA74013E24648D3D836594BCDA0AC83ECF9752BD63E69E3D5FDF453E931EBD3E02727DBE75C554BE2F2DC73DB6F51DBE37DA2EBEF8D357BD2865D93DE08E5DBE416D00BE379B87BEA1370A3D278B0ABC1F5628BECC981B3E98B79CBDEFCBBA3E9B523CBE60B9CE3EDFC1133E552058BD12D4103E0375CFBDD5015A3DCF61083DCA82FE3DD297D3BC7989093E3FC4723EEBC44DBC2ACD4EBE5F26363E783970BDBBBF1FBC73D1EF3C4714513E820C53BECB3AFFBCE1E0873D435588BEDFEA993D9AC44D3B76992E3F471C613DCCABAE3898226ABC63161ABEA0F1C73D7EE1AF3E5F9283BE6048753D776B9FBD3D1E12BF8B9A1E3EA1E7933EF0C749BE0B71983DFD6D58BECC3EACBD9841D3BEA3152BBEA9EE923E42E99CBD977F9DBE70A888BE701E56BED9D0C9BDBCF597BE6F36F03D26D5813EC22A7FBDAAA9C53DD0584FBE83833CBC8DEAF4BD23056FBD2A4269BE8FDD23BD0D8134BE964C2EBD487806BD1C5C223E63F6B13CBBB10D3EB755E23DCF1B1B3E655C0BBE082224BEC72D613E835D44BE48F5563E5BEE89BE81964A3E138A883C9558A2BCF7DC0BBC8347B7BD710DBC3E5DFD5CBE6B3347BE0805963E0A8F063EF711EDBDD7879CBDC81B573D3680A53EAFF300BECB7C24BD3B56C13B00365DBDA96A313C0CAE00BD0920493D1277F6BDEBA8A73DD23C28BE45C3F93D45A9473E8B2372BDA268FC3A2A6E8F3E28E6F93D4346163E5AB85FBECD9C5F3E60E6883EFD3091BD0F6D9CBE732186BD52F1AF3D7077AEBEAACE503DC3BDD3BD1D701E3D70FB9B3C6F2D293EE821FD3D668F843DFD1B5C3E520B0B3EB54471BEF7081FBE05CBB1BE5CD9863E57CE073E6F25DEBDE2F039BE457581BD1AFBEFBD3D7D933E7326033EE77B84BE2FE2A9BEB0F00B3E27D774BC8D82353E6E059EBC8A08933E65FD5DBD65CD15BC8F1E83BE3CBDBF3EC6D444BDA864663DCFF18EBD5BC2C63DF546883E834D5FBEDB3487BE051B9E3D132BDFBC3E082BBE17F221BE2C6E00BC73E4B53D4DAB9E3D8701083C26C7B53D32385C3DA01A4BBEF2F6EE3D78F9D5BEDB2400BE76E1B93D74D2AEBD5D21D93EA48093BDA706843E29F28F3EEE9B8D3E87A1A43E4251533DF39A89BD7B902CBD8AE2C0BCE3BB163E52EF5ABEC1A0C13DEF9B18BEF7A7883E4F544A3E05AAFB3DB1A0B23DC27DCFBD70E966BEE759D53C8523E6BDC243B2BDA7E1D5BBB30D82BD57BB383E6AEA743D22A0E03DD08843BEE2A3C5BDA276F13E21C5033E0359F43DB80C6BBECDF9313E426366BEC3EE9ABE47D380BEDBC019BDE7D9ADBE4FBD443D88F64A3D3B3808BDF3F310BFB3F7D63C3BC6CCBCFCEB03BEE11E993D3B98873EF355E3BB02E79EBC8FE8223E4818923E05070C3D531914BE97A1C93D750AA63E3A18F23CDA6CB1BECA5DDEBE71B21E3E0BF8C7BDFFE4453EDCE23E3D5DA84DBED68F90BD8E6F363E3F538D3C728156BD1ADAE3BD9BBC3CBE53B083BEC763D6BD3FBE0A3E776D8F3D4AC0F7BE3C00033EA7A4C83DA00198BECB6168BE0A1EF43D47D98ABE098124BE0D04F43EEB16823E55DAB6BD9F6F1FBD24E0B83DB579FEBB27E1FC3D3E6B993C98B42D3ED7D9D4BDF064E1BCB3BB973EED7AEFBEABBFB13D01B9813EC288E53ED38AB63E32FCD33EF998A5BE238E90BD7B10A7BEB71DD0BD19B9853C8A51443E916C4BBE1688B6BE18E49A3DA5550C3FA58ABD3DD4AD923D21C5B5BD3750B7BE575186BE6A47D3BD079DDBBDBA6A903EC0C7253E5572A13D08EDEEBE68E9EA3B1A7AF03E8F7A9B3EC29C363E5F01F2BDB0598A3E1FD1CF3D9027643E7A6473BE69863A3E469498BD437A87BE0C472E3D3BBBE5BD380A67BDE21D05BE101E983DD7975BBE08EFA23E787792BE63FE9B3E8A8689BE3A8EDABD40849F3D5477803EF0AE28BD12BCDBBC677295BE6B1B05BE5DEBC8BEEFBC84BEA55294BE09F9823E1442A9BD8EA9013EF7392FBE8685063D1322493D8BF227BFB3F32F3E8B56D53E83C086BDD82E063E3A31F8BCD42E0CBE533B05BEC1194BBEC24753BE6DD744BE67FC113D4B1ADC3D926879BD7E1C91BC3F7591BD375D953E03DC4BBD115E16BE42105ABD5D41943E48BCFA3D251F413D531070BC16379BBBC6C1C73E054172BEDF58323E179C693E45756ABEC0B3C8BB82208D3E6D25CD3D827A36BEF23778BD537B663C038E0A3D85E82EBD080248BEBA885C3DB19FAABE8B1819BC4ADCE93DBDF315BEF92A083EA2C3EFBE237428BDEB4DD6BE6FE29BBD168C0EBE87A918BDEF3E8BBEAB15083F7D6155BE3B642EBEDDD425BE40C0413DD94E443D10BF6ABE33CFC43EF0D811BE1FEB10BEE75ED93CFB6839BE308A3EBD8CF42C3E0AF424BDB83AE4BAC542EA3EC242583E2334E6BE858ABBBE302AA13DDC29853E3504D3BD6ADE80BE503FC3BD17DD813E39DC9D3DBA15F03E0A46CFBC38222C3E93D8893E405278BD745749BED0837DBED9348DBD2F702ABEF7A847BE649294BC08DB283E1BEE833D96768B3D1F01DF3CCD47BD3D57389D3D50C2FA3D40A89EBD1564F1BD533805BE9BC9A03E5265A53E6E42BEBDCFE5B13D9479883E124DA43D48A2E2BB87FEED3D2C8BA0BE14FD90BED4C04B3BBE1B12BE2752B93EF98E0FBEE7D1B0BDB2FA163CB65DCC3CE727223DA54960BE3A3FB7BD97212CBEBAE855BE7F3AAEBDE7DACDBD8228F93DD9A52ABEB24427BEB7E6C8BEB3CF313C4DBF233E5FB6F9BD7BB45BBC3FA995BE6088C7BD180966BEADE9563E88C6BF3C8EF011BEA4F6A43B3737B1BD7A2BD23DEB88843EB1409C3D4B0051BE59E50EBCF02C60BD5571CD3D11D191BE20A9C6BCD98830BE5564DD3D8EB847BBADB76539DFEEAD3D823A853EF0566EBEF5721E3E71D89A3D52AB463D101A60BEAFE315BE58D0083F972B733E6BC76BBDFB42FABDD2F7CCBD5F87723EC22FEFBDE22D5CBE7F0E2EBED2260A3E82C3A1BE62F391BE0E37BFBD5B203A3C8FDED03E7B2EC6BDDB5CF8BD6E270E3F1E6804BB734D9D3DA94C9DBE6C8D813E4C6D01BCA7BA743E70709BBDDEEF15BE5A9FF23D7DD7103EAB71833D1260553E4804EC3DC1149E3EFD5F113DBF6138BE98BA64BD08D0E83DD65A923EED07F23938E3B63D736701BC0F4765BD4CA9CCBEC552FABC9C7512BDCFCE043F11693D3E074EB03DC61106BEDBE2993E8C23AFBCEEAE98BE14BB3FBE9B94ED3DB7910C3D37920B3EC17117BE0D9D50BFC4398F3B27FF313E1186403E539E98BD9284E4BD92BC56BEBC33953D83F5DFBD75C9EDBC1E2825BD017E113D337E98BE81F4BE3C45A15ABED57F123C48FCE0BD90544B3ED5B63E3DB836933E17CE7B3EA112AD3DA4C23B3C2B8C66BE3FAF01BE8035DEBE937E3EBE7F67243EAB14B2BD3FE4B8BDEA63FA3DE0D417BED84A6BBE703693BDCA8D0C3C83E872BEB329733C8FB98A3B2AF8703C8C8420BDB176C03EE7492DBEEE533ABE899CCA3B132328BE9706C93C0CC709BE6E06963E001748BE5DD671BE97C140BE98A9593B3A43C6BD03C95A3EC9C2893EB818C4BCE9F8B63E9FD6093CF510573E5C0F9A3E896F88BE6867DABD2C7AB4BDFBFB13BE53F9013D6DD5093EAFE7D6BD14979CBD352C70BE3D1A3C3C2BBB5D3E027148BE1135B33DE5AC7ABE7BAEAABEDBE7433D9285103D608905BD6BC72ABE731326BEAE4F17BD2FC3823E7419483E13AF8D3D979B213EFD7B983C3FB12BBE4F3B6A3DFA19BEBED257A5BEAF5BF2BD63ABCABD7A9BA43EE701333D1996913E14EF9FBE27F0423EF9F0113DD0ED8BBEA7A851BD0506113C9BE5233D0D3155BE3D3280BE9D39653E3B2AB73EC8BBB93E01E719BDEBF61BBE3B5B22BEF386143E52BAB3BDF5085FBC0DEC14BE342D12BDBD34ABBE7D9268BDD3B672BE276FFABDE21FBCBE7D12E0BDC345613DB5A5DB3E535B98BDDBC0F93DE28B8E3EC1E2C3BD3442C13D3209DEBB2C30373EC2E120BE7D9F55BE51A3A4BE974D7EBD4502DA3D7D8148BD2E9C863E5B670FBEAB30B03DD54A56BE14500A3F26BE0C3EC24A5EBE4D04BE3EF03560BE0E9EAABE1A49B23E58E9F9BD06CD083D53C7A73DC59B733DE32E4EBE77F456BCDF5212BD46BB88BE98C2663D3CD38CBEA73835BD42DEDCBD7DEBEBBD9BAA523E593725BC6301843E816C8FBEDFE27A3DCE7B923C53DD203EF00CECBD164E89BD33FC323DB571093F6C8D423D84E7933DE2D3A43EF1C506BEAF565F3E296D40BEC065B8BE0B8146BE82CD40BD36A8ACBE2DE567BEFF43053E6EE330BE2FFC923ECF00BE3D9392B9BEB10882BE1A23EA3D5DD30A3E741A1DBC504133BE836A183EC831EABCF1A689BCBD5DADBD7E5005BEA21EBB3DDA6BD4BDE54FCFBDF107A03EDEB4193F5F041A3E76F8A9BE47D8A2BE9009E7BDF32F063DC2D1473EE62783BE57AC663E981E76BE4767913E7F5DF93C6E4DBA3ED1EF2FBEA71A7C3DCEDBB8BE1D7C4F3E4FAEAFBE2700023ED09C603BBEE2A4BEFACC603EA85504BEAF57A4BD1A16ABBDA97F1E3DBD917A3D0B45883E66223A3EC5E204BE828991BE9FE610BEB9353D3E7263553E6BE194BD6D86E13C474F8FBECA59013E082A553E3B074CBDCA90F3BE8FC4F3BCBF28FD3D0032603E47D799BB90B429BE5BCB353E23A47A3EAEF5B9BD42C07D3D33F6C7BD5797FBBD0D3F7ABEACB7C43E9F751F3E2FDA28BCE97D193D55CFD33E2F42DBBDD77EE13DB6788F3E35C82E3D8BE92CBE9AE60C3E0A2B993D37ABC1BD5B23AB3D103CE1BD5D1C423E62A1343DDBD654BE3ACCE6BD4D2CCABD9B0E963EF4AF1F3E2A3A783C98EA3CBEF63E0E3E15F04FBED257CF3D7B65CDBEC750193E45E931BE03774E3D13B80F3EC39C003D139607BD92F6E7BDCB94D0BD6AE25FBE55D2DEBDC7022FBEFD0B95BE53A3A93EC7F9DC3DCB9D44BE70F04DBD4218B2BE6D64003D5D74793D30D65EBD4B5CF0BD37118CBB16FD49BE20AE4BBC993EAEBDA76910BEDEE034BE23E7933DC4711EBEF09D36BE054C7DBE6D5EF93C9D98BCBD7EC8B23DDE67BBBD467B2BBEE5675A3E6B50C43D1ADA983E076A943E7823CEBDBB22E8BD22779D3EB33A82BEBF270A3E2FA9803EC6971DBEDCAC8CBE68B24A3EC299CE3DAC2CCA3D09BC85BED8EAFD3CD27F3ABEAB2762BEE3CD703D8E7405BBE346043FDBCC82BD2FBAB4BD2F78A43EDE6FCABD4AA7C53DBE6E81BEA6AEC9BDEE1716BE2B19B8BE9DCC1FBEC5B8543B558296BE089004BE5A5D6FBD859BB33D8D767FBDC7FDB9BC746D933EF756A0BEABB580BBD291E5BD6074E53D293B8BBD8B8B943E278FE23CD5ACDFBC8FD1BDBC1C16C8BE7A75E43E55073B3D38943CBE2FFC0A3F7ADAA23EDFBC07BECB0A1ABEBBF545BED30963BECF8306BE70E9FBBD8EEB3EBE38DDE13EE7787E3D685E32BE3A19773D21D7183E4FEFBC3CAC308DBDB27105BE022F843DBF13BEBED60342BEE7505B3D9AE69DBEEB416B3E4DC7373E0309F33D2682B7BD2EF31D3F977D13BE912DAABE1753EDBE8D15CDBE56F18C3E6B46543E4BBC1BBC9C40B73D62946FBE819A85BDCDF21E3EAD9D443D6B01DF3DEC9204BD4AFE49BE76E68E3EE7E52C3D7E03413D5839B53D4EFE863D9D141C3ED7CEBFBE778550BDDE9327BD5B77833E8283D53DB7873CBE98190B3EFB00353C73FAD93D8ECA3DBE53B1F73D024989BCE219733D1E9599BED54B353DC2C9B9BD8F5901BE283EDB3E5EB98ABEB10003BE73820A3E53D1063E7FF5A1BEAEB010BE73B59B3E406359BC17B9863E1E5993BE8679853E63C341BCB43B9DBC6BE8C8BD52B2FD3A70362CBE638485BE02C4ED3DF5B0A3BD5425B63DFF5E173E2BFECEBC9F4A833E0710E9BEE6548E3DF125423DED53ECBDED773DBE36712E3D758639BEFAD4B6BD93222B3EC3FA453E62AD56BE9A5245BD03E2AB3D418018BC3AF915BDA64997BC4DE0B7BD0E95883E57F2C93C82CFDCBCEA2E24BEE3BC313E3CF5013E280C52BD807471BC220768BDF20B253D2BAFD83DE68C363EE51DF6BDDD7E0EBEDB7884BE430C76BD072800BF0010A3BD4575503E418785BE577D69BE16AB823E0B7511BE5125913CF33C7FBC64E88BBEB387C83E9AF4D93EACF83ABA438B57BE4D7FDC3D121BAA3E94E100BE934FE3BDBFC413BD06C739BEA86175BE472350BEC805A6BE81A8A4BD9F82FB3CB776FC3DD209EA3EC3F29D3D28DF473E2372963ED97F45BDECF69ABE5452ADBDA7DFCF3EBCF703BD2CD2123E94E720BEAD84D5BDA37537BE380688BE36AB493D2B982D3E2F7B38BE889711BEFD72E33D78DB8EBE3909293E12BC893D85665B3D3FBA1CBEB33625BEE12B0BBE6A5A5DBE0BF7A6BD41BA8D3E5358D33E102B9EBE2525DB3C37F4A2BC1FA86E3E61EE43BD9B2DDC3D143ABD3E4F457E3ECAB1D2BD87AA70BD8D3E883E1B94E83EF30B2EBE4F191EBDF000F03DB7CD893E68B1FF3D3A0DFC3B1789163E3AA9613E6B4B82BE3B6224BC6E6E3D3E0E80413E48F348BE04B2303DD3D2BABE9CEBA03DBFA81FBD50EBD93E33E810BD8484AA3C2E8921BEB1D135BE8DAD623ECF7209BEEC432D3E07C8A1BECFC105BE1C09C83CB6F4C43B1E352E3EB81C8CBE7ADF963CBEC68A3DFB231E3ADA2FD43D6D9F4F3D3FC83BBEACC719BD206B673E732C5E3EEF91C33ABBAA23BE60F320BDAA8906BF7897C1BDA067603E68FAB73D07A8F5BC68F812BEA2EF0F3EF385013C1F55F1BEE8F974BD0AC2FA3D03E82F3D5DC6D53D031931BE70ECB63DD2A2DD3DE965193E28DF7E3C40300BBF6BA2DC3C66D8C13E27380D3D310D4ABC0BFCD73D0F9D703E984252BEFFB41BBEBD6830BE03CBFEBCCE2E8B3D763713BE4E232BBE8FA39F3D0366003D05C265BBB9EA0EBE83FC88BEB00A8A3C4012C23E7908363E83D8A03DE13D8EBEBA1FEB3D9ABE6B3E29B29D3EB34B9FBE79453EBE93938D3B1EFB813E7D4ED0BD6F6BAEBD3EDA8BBEB571DC3D67E9F4BD5D12CF3DBDE188BDA7691EBC25D47EBD0BEE173EFBB4DC3D93AADD3E5D9E633EE37C1FBE4BC7B6BE65CABABD6F43BD3D3251263E75448FBDF681AF3EC230493B6FDC5D3E7572D7BE071F90BE67621ABD8721B7BEED6DEFBDC33F5E3EB3F6393E38E56C3EC8AB103E36B2B73DEFD74E3CA76D85BD1DF2EDBD9EBF1F3C702073BDF27AA03D03B0FA3D7EAA1D3E8319223DE2C39EBC3A029A3D38DB5FBEBF23453DCB2117BA77B988BEAD6549BDB3A1853DF97748BE44E32E3ECB65A43DEA8D8B3C69D7863ED87A87BCF98E18BE3B4FEDBD8297A6BD16ED41BEDA68F9BD1203F93CB9C9B83DE0A063BEB260F73CD2A8F0BEF6A1453E99EDADBE7BE210BEE09BD9BEE4F3AEBDD2A1DF3E2EAFA63C9054383EF5EC7CBD0C9A833E831EB7BD9A33173F3BEA0DBE3B098CBEFD23DA3DC6C5073E2F9C17BBB1BB46BD5B943EBC46A4C93E8538FFBD55CF05BD77AD1E3E2356DE3DCAC66FBE2236773EB7F677BEC574E9BC97F19BBD1B8D85BEB05216BE5B642EBEC4CE963D70514EBE107D983D1FE9183CC35EDE3D4FE3B03D3363C9BC687DE2BE7F0EC9BCDFD3F5BD6587793E9773003E5F0226BCC1860ABECEC790BEA5B7DA3D3DCA833E509A993E62B8B23EBF61CCBDE344FA3CCF20EEBDF3119E3CD6F7023DB3B3713EEB535EBE9FF3C23EE5EA6EBCE7FBBF3D274BC13E857178BE4CFB19BE932837382E123A3E377CB4BC02DE69BEC8FA50BE6FC28A3E1376BD3E6385003BF130C1BDBF433BBE416EA93CE09EBABCB00CDABD48A8C2BC2FEE04BE62C08CBE531E39BE1BF065BEE9E4223E7B5BAB3E3BA4A7BE1F2746BE919A173E0258DBBDFFD57EBE34AB343EAC47B43D6060F7BC1A2CA13E5292773D87DF31BE9FC1E23A97C184BED741623EAC6E1BBD533D0B3EB32923BD3F24D63D45A4F4BDED79463DBB18003C1AA998BD5B6C683C8C5095BE6B58EE3D075476BD6D58EB3D8BFF33BD482E28BED7CEB23EA5064FBD51559E3C2DF827BD254C133E8A52B4BD9D7475BEE7F1FCBD260D95BE43E243BED974B03E2FE8033E985556BDA1B3123E27577A3D550A95BD5DB1573E5D66023CCFEC60BD060297BE3398BF3E6FAC3D3EE2E19DBE1D82D53E2BED8A3E9B3A19BE9BC576BE579AA0BE532638BDCFF47DBE2574ED3DE6DE9B3EAB72023D828D5D3D7146333BFD27663E6EBF473E0F625DBE78A2C6BEA3D4283D2FC812BE03EA8A3E35F8FD3DFE0986BD60F155BDEB2B833DDF84143CE286FB3EE300803E7BE3A8BD6D8566BEB8012B3E8B3AB7BD5E7484BD43DF953CE7604D3E47A7F13D1B59FBBD1B8006BE961B063F9B3AC6BDED85AC3E72A219BD0630B0BE1CE7903D065799BD4AD0E53D275B5D3EAD53FE3D5A3737BDCB07613E0393D3BD8EBE89BDBBBE173E8BCD40BE63BD053EEA9137BE5B757FBD9287B43E6859E73EE3ABD3BCFA34C43DCC05B43E3D75E6BD85CD2C3D35DC893E97942FBEB46F8C3BF562B5BD35B23EBEA425A8BE0ACA453ED7F3BABC5B3186BE7ACB1F3E7459373ED8AA93BB8504ECBC5B65D7BE8DFC033EA7A8173E6160463EF990C63CEBFBE6BD1B0E90BDB275CB3E508985BE8883653D3BDD9F3E3036743D5AF6DD3D797B253E1E40323E3399FCBDE308AB3D1692493E643BC13D139483BDBCAF223C9B4C613EA5DA0C3DF76D52BE7FC6C7BD793642BEC7A215BDDD2F97BB08D419BE698438BE0F1E0B3D2395C43E6C83053DE0BB6DBE975485BE176E023E90628FBEB71587BD6479A23E4030F53D2DA91BBEF70780BDCE01C1BDDF9396BED520D03D44398A3E14CD3DBE273E133DAF33213E32B7B53EFDE71B3E4202E2BEF8CEE0BD0BE6D23D3223A6BDB93586BD2BA6693E8C3C233EE7A6593C35498A3E4935BFBEFB8B093E9079F5BDDB7B15BEA58F10BE95CC53BD603B51BE9B50983DD7C6663D3F24643E763A04BC80A48F3DD35256BE8BC8C2BC1FBCE4BC6030973DDB3A0E3E8403C03DC6B12BBCF35520BE13EC6ABDD05DBA3DA086B9BDE2CE9B3EED1BF4BE8A5575BE405F153E0E27903EF3150ABE785E41BE64C98D3D17C0E93D53932D3D27BA933D3AE066BE11BA1CBE1D59A33BC7F311BB0522FC3B8EA0903D183EC2BD30DA63BC7214C73EDB9EA93E66229FBD7FB010BE5CA4B1BEFA86053DA223F43DB2A0813E4570EF3EC5F5133E4149023D7B60953E526C9FBEC83C6EBEAB2A503E",
      torch_tensor_32_torch.float32_1_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_9: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_24_32_torch.float32_1: "0x040000005F07723ED39AD3BBDAA6713ED5A49E3E0A51B0BEC02712BD4A98C9BD9C4A8DBEFF11B73D6BC94E3E2FB99C3DEF70B13D670297BDE311FC3DBDBB7ABE2756A93D3088703E0A28783E23DB22BE7A9C02BE520738BE8B7E92BDC217CDBE67B3523D07C629BE302D5ABE43BCCDBD778B4E3DD7FB3ABE9C73A03B9C1AA73E776A3D3D1044933D48DA2B3D339898BD861E023E63B407BE6D4E023E7E76B13EC2ECFFBC5B51FF3DC3A9ADBEB37C8F3E88E0673E67F100BD1E12C8BE98006C3D509ADD3C00FA843C9F73C8BDEF98393E4016F8BD827D923E4B1BA23D3917223E93531EBDA57AED3E22D0B6BB444607BE8297883E55474D3EB0EED2BE37515F3EFD03E53D429292BD3F97813D132A3D3E62B555BE9A75713E05614BBE2FD7CE3E3327133E6AFE8FBEC7BC95BEFA415EBEEBC4203D7A34733EEFC18CBD4055833EC01CFABDDD902FBE40B06FBDBD3C103E17FB91BE6BC3FFBC8F3BF13CBCDCAA3DB35E253EB8629F3DB82A11BD7766763E1D22723E417BA0BEA7358FBD3105C93CE5ABC9BE330BAB3DE212AC3E374A263E42351A3EFD9029BC2D36ADBD7010C4BD1393CBBD3ADB433EABC6ECBD1BA495BEDCDB2E3E0D5B253E7C390D3C2E1383BD9460983DDFC535BEF8717BBE7BFBA1BCBC6F943D7023C0BC98F9CE3DE5B8693E4F96ECBD273AE43CCFD3BA3D26980ABE6347F7BD1A63A1BCE2347D3ED243F2BDA22F063DED958DBE9BEA1DBD65C11CBE9044FA3C3721173E535F3ABD336A21BDB7D8A2BDDA2444BE2AB375BEE11C813EF7B21B3D61AC023FB5E3EA3E987AB8BE0C593B3D8AB9523E7BCEEA3D03C6E83D0A55ECBC5B2C013D0B3C533EB3E3B2BE795DC7BEB3C263BEEC360ABC97603DBEBABC81BE6F9934BED330E7BC77803E3ED570E93D678B213B47E2C23E7A5389BEFD8A723E39F02C3E3896533EEE7AB73E9F771FBECD1FE13D5DA47E3C5E3733BE755061BE853268BE834AB3BDD221143EC9FC923DBF320CBD2EF3013EF69D42BE044E9B3D6A5F4DBB330305BE45328B3E22BC33BDCE5D823E93C281BDBB71D23CBF32AD3E1F9FF3BB29088BBCD3A972BD2BD6A2BD0D9FE63E8D9389BEFEFEC9BE7ACBC53D32E677BD95CC54BDE2C3633E6C2C86BC148101BE37480ABE9B465C3ED12236BEEE43853DE35194BE4A4260BEBD9F7CBD04FFC4BDF124C83E4EA618BE5C0B1BBEA2904A3E21529439FD0292BEAB56333ECBD50CBD6864BB3C9F911FBE639C033FD290C73DE6F1A93E41869A3D3B2B413D8FD0553E736A7FBE8BF711BE5A47E4BE6BAA0E3EA769AF3DD3F4493ECB8ACC3EE0E2D0BE04893C3E61CF9D3DAC1CB83D8B73C83D2DA2DABDDF68AB3CA707B53C98EB9E3D8DB4743E9039DD3D2ADD08BE9701503E1C92233E29978EBE3893483D2E6EC13E12656D3EEBC1C5BD763D8F3E936ADFBDA1FE2CBE13C4113E772590BE9BEE9BBEDD09A1BDA78E3FBDC088933CFA7E2F3DDDE77DBD6ACC96BD6A95873EA0EFFC3C75D5FC3D247996BEF294883D17D8513E3D5BE6BD137C5FBDDF666C3D9E62CABE859886BDAA46D63D42E11ABCF642233EAFE1203ECF879CBE096BABBD6B09C4BD5D37793D1F6806BDFFFE883C9DAA21BDED4856BCB2574BBD33AF513B5CCFBCBDA20581BDCFDE84BD167DBBBE814597BE5BD9063C5A660B3C31B9873ED1CCBFBDD0EB163EB5EC04BD3DD71B3E416EABBEDB3583BD362689BE85622C3E582947BE1354123D0260B03D477981BE9050AEBD207A593EB788CDBC24BD3A3EB3D6293EBEA6833E0D7685BEA5E7E13EA1B993BE8B4686BD6645003D68DDF5BCB034403EBF6D8E3EEBDF1EBE5E3A9FBBBAF5B13E705FD4BD130B17BE1FA027BEBF6820BDCB274EBEB5485DBE62D4513C5B6DE0BD346DBC3D33DF98BDC1451F3E0BCE91BE021E873D9FC8E03EF4BD3EBDB66AA9BDD376353E5D16BEBDEA8C433DFDACDEBD5F1538BE8B1FF13D2D157EBDEB6E52BE6E78C2BDFEAD83BE831BB23C1F86CCBD386CAD3D5A7C78BBEB3940BE3040EB3DCBCD6BBCB570A6BE08BF7D3E753C41BC380BFFBC732CA2BDDD60833EF7F1BB3DFAC30D3E537294BD62377C3D2E100F3CDAA12ABE74B8873C47ED8A3B386580BBA04100BE2BEF9BBD97A010BCC03171BD8018593EEDBD05BE9886623E75601A3D90E809BB401823BE5412993D6BF56E3EC7E6C63DF9FF2C3E7DD1C63E2D40373E3B3444BE0FC436BD42E249BE85FE123EC36460BDABCB293CFD59D43E1367CA3DED846F3DD3BD273EB6DD94BE8BFCF1BD4D0385BCFCEC123E41022F3DD789213D2B4FD1BC7F82D03E8BD0B9BE738AA03EFBD5BF3E75148D3B3B3A9EBE2B9ABE3EB29FFD3DB69C1DBDD09C513C59A9ADBD87CE83BE6BD91F3E236197BD3E830ABBFF9E51BC03BA24BD31599DBD7371873E158E4DBD97A3B1BDB8897DBD6FA70F3E7DFADFBDC98FAE3EB07B7E3E1D376A3E5824363BA356903D853959BE2336293EA6CE873EAE7E343E8FD3823EA2D8583EEF3F1ABDE55A0A3ECB46783D84C09BBD0D13AC3EE5E403BDACBE1A3ECE324CBD9F226D3EF187B73D1A1BB3BD7F77EA3DB30DBA3DDB07CC3E56EE81BCD52DBF3D9D4F73BC839D3B3E2AE6023EE27B3B3E78BD51BE67A6C43EBB76B43E607656BDEF527E3EBB45C8BEDB6BF3BC7BB0F53D8BC583BDF3970D3FBF605FBE7AF351BEC961A2BDAFD3F5BDA88AB6BE9F21ABBDD8B82F3D2364E4BD68E37B3EAFF0033D6B01FFBD21B59B3DF3F3C9BEA8AFB0BD0ABC32BE3ED68BBE98F98BBD3F6E88BDBA53E33DC3405F3E9AD5643E3B5087BDCE54413EA417BCBE7327A3BEF886043D5BDA1E3E63CD75BBB6762A3DCB758BBD299CBDBD6FC053BEC3ECE1BDCF240CBEFA8FC9BC8BE226BE9B50E7BD8D1A73BC730C55BCE1E5C7BE3E17993EF3FEE83D0F4FE03DDF661EBE06764A3E8848DE3C3F7B383DD4DFAABC085DC5BE5AFB8B3D6FAB863E7611B2BE22D7323DB3689EBE2EBCAC3EA81E9A3E0FF7663E42C3C73D189B7D3E5F36B5BDA20924BECA7FEB3D38A2353E91BDA7BD4BE9C8BE2AA3DEBDBDDC6FBE686EAB3E80E84D3DBFEB393ECA6DCEBE7B0665BDAE5601BE0FA39DBDBB089ABDFF9CBB3EA52604BEDD31C13E1228E2BCC3A7303E7352F23C97E528BE9B7F3F3E5CE882BEBFE051BEE5D26EBE7D875DBEFB2C7C3D7B91093F5C122F3D2B148B3E78894D3EB4560EBE2A47F9BD850E68BE4BDDA13E1BCEB93DEA82E4BCE91BB13B175E83BEF53216BCA8E7D0BEE46F333D3A56EA3E2B075A3E45D52CBEE8A6F0BD81D4A6BE433EEE3D0BCE8D3EFFE5CB3DEA91F3B8927A2FBE10AFBCBEC6CA8E3E95C589BD7DE569BDC9EEA2BE46D32A3E474D00BE73EFB6BEC0DE913E881771BDD1C18FBCAF6215BE17114C3EBBD6E4BDD75C093D39B408BE2FE689BEAE43B33E03482BBD9B428EBE9BA04EBDF02880BEB27BB03E8FFEFE3DE7501DBE7CC5B33E4A0DD93CA3DCD13D82E7DD3B0B3F923C63AF8D3EEF1172BED5E4423E2253803E70165B3EB0884FBE3B11F5BD2009C63DDFA9483EA88C1BBE5542F7BC51EDADBDCF9B3EBEBF861ABDA920923EFFEBCABEDFB081BDAFC33FBE6986C93DD3934CBE8A0054BE6899113D8354073ED5981ABD4D98C5BCB742293D529806BEA5E16ABD65A7E4BDA3BF093ECF8270BE305B843C850035BE4A86B43C72CA3DBE8785963E6A63FC3DFC6E923EB14C35BE59A5253DB5237A3E2F1EDA3D8795643E154B9C3EA3CC50BD73FC2B3E72B280BEF8B9423DD7388ABD37B15FBEFBC978BEC4D32FBEA3B0883ED2E32B3E9F9AC83DE0375CBBE5B0113CB3EA02BE258059BD73F5A9BD7DDA98BD85946C3ECA6ADEBD1C489D3E40A4BEBE6534B0BE08491EBED809FDBC1D0327BE8F614DBECEB2873E701B293E582F77BB508511BC4281B33E1F071F3EED77E13D9A11533E47A7C6BB5A52E6BEF371B6BD33FD013EFC8CCCBEDED119BDFB8135BEAD392F3EA2E197BE7758F03DD5F7893ECB4BDEBD2B0B653EFDD8DCBD67B5F13D2FEE4ABE0AFB76BD0A720D3EAC7D013E23FA953B57CBC6BDB08CAB3DD245DCBDE0AFF1BCEFB8853EDF1F90BC03A6453D3026F2BD8F40E63DBAC682BE2405033E80700CBD27FB183D57CB773E1C2822BDD7939B3C3FBE85BE703103BE717B443CF31705BDDB5B28BEB476383E1209183EDF8492BD580D4D3EE8DE5E3EB001223C59A9B2BE77B849BD9BCF1F3E3B93EE3DF7D5D7BCDD28D0BDA80BF4BDB8E58B3D0DC2013E5A2093BCFC82CBBD342D8C3D754ED53D2D65423E4B6B80BE31C9843CC79D873EDA798B3E12AF4EBDEFCF80BDBE0D44BE57C9633D2B764F3EF0528DBEF7DC573E4FEA3A3B16F6843E08DAFFBCBE9913BE",
      torch_tensor_20_32_torch.float32_1: "0x040000007FE4F8BD286AA4BC7AAC5D3E46A32EBE804D423EC258A5BE2B97A93DABEA883CEF49ACBE19EABBBDFF2B873E2F06D6BEE426013D823201BE00FCE9BE9DFB48BE4445023EDD336A3D4723E5BB4235083FBB2692BE76E60FBC5DD967BDC38E2A3EB3813DBD4707AE3D806481BDFDC205BE5996833C392642BEBC269E3E0F054B3EAC77ADBE2EE012BEC0AFD63DCF76283D2CAE9EBDBAF5733E4362A4BA3C14283E5C4B99BDFF63833D0337083EBB44ED3E7D62DF3DB1C480BE17CBD23D54E848BEFBF06A3EA2F3813EFF3AB4BC4E0639BDD8C6903E46A5343EC0A377BE9F17A7BE8BF53D3EF258DA3DB0BA7ABED1578EBEB83159BE74C2A0BECD2C523EACB8423E96291BBEECAFB0BB46683A3EBBF2B33D269AB03C4B57243EEAB2AD3DEDE16BBEC3BB66BE5B5A8F3D54B43A3E671DE4BE45C9F7BB3C77953EC9B228BE58D175BE2E5DB63CE8A8473DFF31C3BCE3FA8CBE589C723E265BA43DD752B3BE90D2CABE7BFF663E15B617BF114583BEE0C46C3E9FFA25BEE780413DCB43903EF934A2BE4D1F4E3E0D6A41BE620A04BEAD0FD23E62EE8EBC993EBB3C59CE0ABE9F06393EC7B9563EF0C67B3EC3B883BEBAC403BE4C69293EB55FD4BE8BEEF43C0FBDD73DFE4C49BEB039DFBDFF3A43BE1368893EAB3536BB8B5C42BE5FD8083D6FC35E3EA81618BE99A59CBC280F2D3EC87178BC9FCACEBD973BFE3E4DFC76BD33EF0FBE438AE7BD549A29BE0EA8403EC3A2D9BECA1C94BE5C8D9ABD3284713E35A25CBE7A5B08BE3B0BA13D7B5F97BEE1AB4A3E60914DBE64A81B3E5A4D91BE4BB58F3E4940CCBE6486853E00396E3E39123B3DB2CBD6BE570FE43EC2D9FA3CCC6B15BE91D229BEBEF5C8BD833CE3BD9D1D66BC53F6C93D3A9E77BD3EC04ABD455B563EAB88CB3DE4F12C3EBDAAB93E7C730F3C58355D3D0BA2AABE0C2D1B3FFB85833EFF8606BEC7CAA9BC9DF5EE3DD25B50BE058307BE27ADB1BCBD30BABEA4BE443DCBCBA43E4FEB8DBC97670CBE88945CBDBD38D33D4FF374BE4FAD843D25EB71BDB653AD3CE0B1C53D11B1B0BC5B195BBE1018B9BD6DE732BEEF71B8BEFCB2AD3DF02B943D6BE5F2BE5A715D3E87B82B3E157A323E45F3703EABF54D3D65F1DA3DB128B63ED832063DD30B263C2B4B76BE6347AEBD9051093D81F745BDB6C121BECF7093BEF70AA73EB9089DBE45EDCFBEC213E6BDC2FD083EDF5562BE4A01C33D37212DBE95A182BE8BD5B03D7DEBF8BD2BB6473E47D493BDFB0A8F3D72510E3E8B9B1E3E3829F4BEFB26773E9B912FBDA999CA3C0529D43DBA107BBE19B704BD220FF43B02B55B3E1A6A89BDE3D98F3E672D3D3E8DB056BEBBC1B33E663421BE1B09B53C8F8AF8BB26369A3ED4BA1EBD5815743CA768D8BC8F83ED3B0B0A423EDBD5A83D7AB8F4BD4BE25A3E3A010EBD939A68BE500A493E3EA91F3CCFAD44BE52A79F3C9F33463C7FE5943EF7D3A3BD803C723E638A4ABBFB7BFD3DF0C4343D85370FBEB70718BDE949A23DEAA460BEF7D8EBBD12D770BD90974F3E64C437BE7A62653E989539BD90A76ABDB6263B3E1F9092BE8818023F02BBEDBE933084BA5F2E08BDDF62C3BD5D7B30BE2372B53E2326A4BC7578703EE139413EE30B8B3DCBBB45BC68D56A3EF7F029BDDF76B23CDF129BBE523766BE85A6D93DD7998FBD079457BE904CE7BD3A9C79BD5BB6243EEFB273BEA325413E77B5B23D9B26083C8058D83DF717AB3D1350393E1B03E8BD1FC360BEDDCE663DF2A621BE899FC8BD8BB87FBE8DAF0CBE82312C3D3391ECBDE80BE5BE036F9B3ED3134BBE4B85E83E54243A3E50A9AE3DAC4EA33E7B19F1BD10202D3ECB3E3BBE69C6AC3CC5F3FC3DD91D903C01774B3DEFC89CBDCE80273F4FE7CE3D23AA1ABEF54F553DB5D6ECBE5E0E913E427D85BE7274ABBE877497BD12D5BA3ED5A419BE58DEFE3D076BD3BE3F8C343EB83F43BEB6AF843E8FD1E63DEF9C1A3ECB72993E849C1BBE8B5158BE40AE01BE8A5C0BBE4ADCD33ED397C1BDCB7A803E12F850BEAB0CDF3D355C403EBD6E8D3CF314713E0FDB3A3E621F173E974677BE73C0833E7FCD47BCBBFE863D59191BBC9F50283E231DB9BD033018BD2D958BBEEBFF8D3E104389BEAB2AC63EABDA44BD96321EBEACCEAF3DD6518BBD6164923D5D7B563D3952AF3E0496823DFF57A5BEE344FB3E12E1C43C2DEB7BBE9DE581BE0AD89C3DC0741DBD767B1D3EB505F1BE96BF9D3EFA49553D516B273C37C3B83E2DAF21BDE83E1E3E81C441BE4203253EC7DE94BE4F8A6D3EA7D49E3B4B4F473E540BC6BD9D0BDFBD4F8F8ABEDA8DE93D6FE403BE17EFE83DBF0A19BE3FE90ABEFDF381BCC57B40BDC77F4FBE3BB8C53E253A713CEB07CB3D1E1E953ED387A9BD95B4623DE00B4DBE2B0B81BE5F1CA53E21D632BE0D99D93E0C98AF3E33549ABDD8506E3E77259C3EB6AF0BBE7BBE38BEEBC15D3EDF93CFBD3AD28FBED564743D224A873D160E8D3EC87B2DBE13170CBE97E7723EB777E2BD5FCDA7BE0F76BC3EA77695BC73F5FF3DA767A4BE065EC1BEA8890B3E4B45C9BDF23174BDE35826BD23E104BED3AA75BE4C75853EBD2FCEBDC77AAABE452A0D3ECA9E503ED9C88ABEFACFBA3E7704EEBC0AD162BE8738E83D3D1AA53EF1BDADBE8B2A663E00B72D3DAD05BCBD68CFB6BEF0EAD53ECEB642BE8A2113BE4B21FEBDC4283BBDF3B7B0BE06372EBEFA8BDFBDD2E1573E96878FBCF873603E940F473DED3769BEE6048D3E42A100BE3D1E813EA1E203BF68C50CBD37E678BDC124C53C85F8C53DFFDEDBBE577C4B3E104550BD65EAE8BDAA58783E6D846B3C1389333DF7362CBE9D19873E50F409BDCFC9BE3D9049E0BD6A67D5BDAA8ED83D0F4BB9BE63FE633E433C05BEA6134C3E825E093E9CB722BE1824193EEF11733EE0CD8F3DC419873DF779FDBD5319063F2F1B0E3ECC239FBE044139BD7539AEBC35D1933D6362FFBC3540773D456B60BDD8E8AE3D25CB60BD4672073F30AA93BEFDFC603E08D494BDB747E5BE7DDACCBDE3D36ABCBAEEDC3D7A96C4BDB7D91DBE272BB93D7B6F67BEB674B4BD1B46D4BC41502CBE7E3FBABDA2F019BC8A7C9BBD3059A73D4D7EE53D2A84CCBD89108A3D2D1E41BE30EE05BD0CEA223EB84F66BD8D09393ECBAA0DBDCC4C3E3CD24024BEE63D82BE432958BCD3B985BE586B8C3D68556FBEE1B4053E9AAF62BD991F883E97141E3ED8FD113F2B26803D649424BEFF2504BED263B83EAF97473EE879033EC7A1FCBD256C3A3EFC414B3E33E2033EE13EBF3C1DE227BE40ADB9BE075CA23E6B25D4BDC3B4BE3DFC62893D8D12A03E328A29BEC87ABCBEDFB0453DA6A440BE0AACF73E0AE971BEBB0A453EFB6D0B3E7B2B043FF01A563D776D863E6A517BBE555DD13DB5FDDD3D36EA9ABC6BCE0A3D49AA9D3DD5E09B3D0DBF923E065024BC568E85BDABC8EBBDF7A09B3CEB6BD03DF3226DBE3F7B04BEADCF223E12C3C83D1BC9FBBD90C4AC3E4BB3C83D17C1AC3DAB0CA8BD52808FBDF1C79F3EFB94F73D6B681C3E82B86C3EE370B0BE609E2B3E00B4EA3DD626B83DE3B815BD3ECA3DBDE605B93EAF1836BD00E0DD3D5AC04ABE97F68F3E0B9BC3BE003DCC3E4B8B1CBEB5B509BFB83D0FBE"
    }
  }
#-}
