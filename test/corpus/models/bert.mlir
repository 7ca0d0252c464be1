#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (0, d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map6 = affine_map<(d0, d1, d2) -> (d2)>
#map7 = affine_map<(d0) -> (d0)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> ()>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map11 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map12 = affine_map<(d0, d1, d2, d3) -> (0, d1, d2, 0)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map17 = affine_map<(d0, d1, d2) -> (d1, d2)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<2x11xi64>, %arg1: tensor<2x11xi64>) -> tensor<2x11x32xf32> {
    %c0_i64 = arith.constant 0 : i64
    %c11_i64 = arith.constant 11 : i64
    %c24 = arith.constant 24 : index
    %c2 = arith.constant 2 : index
    %c20 = arith.constant 20 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<2x4x11x11xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_6 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_7 = arith.constant dense<true> : tensor<i1>
    %cst_8 = arith.constant dense_resource<torch_tensor_32_torch.float32_11_1> : tensor<32xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_32_torch.float32_10_1> : tensor<32xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_torch.float32_9_1> : tensor<32xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_5_1> : tensor<32x32xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_32_torch.float32_8_1> : tensor<32xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_4_1> : tensor<32x32xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_32_torch.float32_7_1> : tensor<32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_torch.float32_6_1> : tensor<32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_torch.float32_5_1> : tensor<32xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_3_1> : tensor<32x32xf32>
    %cst_18 = arith.constant 0.59460355750136051 : f64
    %cst_19 = arith.constant 0xFFF0000000000000 : f64
    %cst_20 = arith.constant dense_resource<torch_tensor_32_torch.float32_4_1> : tensor<32xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_2_1> : tensor<32x32xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_32_torch.float32_3_1> : tensor<32xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_1_1> : tensor<32x32xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_32_torch.float32_2_1> : tensor<32xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_6> : tensor<32x32xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_32_torch.float32_1_1> : tensor<32xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_32_torch.float32_12> : tensor<32xf32>
    %cst_28 = arith.constant 9.9999999999999998E-13 : f64
    %cst_29 = arith.constant dense_resource<torch_tensor_24_32_torch.float32_1> : tensor<24x32xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_2_32_torch.float32_1> : tensor<2x32xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_20_32_torch.float32_1> : tensor<20x32xf32>
    %c0 = arith.constant 0 : index
    %cst_32 = arith.constant 3.200000e+01 : f64
    %cst_33 = arith.constant 3.200000e+01 : f32
    %cst_34 = arith.constant 1.41421354 : f32
    %c2_i64 = arith.constant 2 : i64
    %cst_35 = arith.constant dense_resource<torch_tensor_1_24_torch.int64_1_1> : tensor<1x24xi64>
    %cst_36 = arith.constant dense_resource<torch_tensor_1_24_torch.int64_2> : tensor<1x24xi64>
    %extracted_slice = tensor.extract_slice %cst_36[0, 0] [1, 11] [1, 1] : tensor<1x24xi64> to tensor<1x11xi64>
    %0 = tensor.empty() : tensor<1x11xi64>
    %1 = linalg.fill ins(%c0_i64 : i64) outs(%0 : tensor<1x11xi64>) -> tensor<1x11xi64>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x11xi64>) outs(%1 : tensor<1x11xi64>) {
    ^bb0(%in: i64, %out: i64):
      %131 = arith.index_cast %in : i64 to index
      %132 = arith.cmpi slt, %131, %c24 : index
      cf.assert %132, "index must be smaller than dim size"
      %133 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %133, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_35[%c0, %131] : tensor<1x24xi64>
      linalg.yield %extracted : i64
    } -> tensor<1x11xi64>
    %3 = tensor.empty() : tensor<2x11xi64>
    %collapsed = tensor.collapse_shape %2 [[0, 1]] : tensor<1x11xi64> into tensor<11xi64>
    %4 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed : tensor<11xi64>) outs(%3 : tensor<2x11xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<2x11xi64>
    %5 = tensor.empty() : tensor<2x11x32xf32>
    %6 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x11xi64>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %131 = arith.index_cast %in : i64 to index
      %132 = linalg.index 2 : index
      %133 = arith.cmpi slt, %131, %c20 : index
      cf.assert %133, "index must be smaller than dim size"
      %134 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %134, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_31[%131, %132] : tensor<20x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x11x32xf32>
    %7 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<2x11xi64>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %131 = arith.index_cast %in : i64 to index
      %132 = linalg.index 2 : index
      %133 = arith.cmpi slt, %131, %c2 : index
      cf.assert %133, "index must be smaller than dim size"
      %134 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %134, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_30[%131, %132] : tensor<2x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x11x32xf32>
    %8 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %7 : tensor<2x11x32xf32>, tensor<2x11x32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %9 = tensor.empty() : tensor<1x11x32xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x11xi64>) outs(%9 : tensor<1x11x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %131 = arith.index_cast %in : i64 to index
      %132 = linalg.index 2 : index
      %133 = arith.cmpi slt, %131, %c24 : index
      cf.assert %133, "index must be smaller than dim size"
      %134 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %134, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_29[%131, %132] : tensor<24x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x11x32xf32>
    %11 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %10 : tensor<2x11x32xf32>, tensor<1x11x32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %12 = tensor.empty() : tensor<2x11x32xf64>
    %13 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x11x32xf32>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %131 = arith.extf %in : f32 to f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %14 = tensor.empty() : tensor<2x11x1xf64>
    %15 = linalg.fill ins(%cst : f64) outs(%14 : tensor<2x11x1xf64>) -> tensor<2x11x1xf64>
    %16 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%13 : tensor<2x11x32xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.addf %in, %out : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %17 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.divf %in, %cst_32 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %18 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %17 : tensor<2x11x32xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_64: f64, %out: f64):
      %131 = arith.subf %in, %in_64 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %19 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %18 : tensor<2x11x32xf64>, tensor<2x11x32xf64>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_64: f64, %out: f64):
      %131 = arith.mulf %in, %in_64 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %20 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%19 : tensor<2x11x32xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.addf %in, %out : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %21 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.divf %in, %cst_32 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %22 = tensor.empty() : tensor<2x11x1xf32>
    %23 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %131 = arith.truncf %in : f64 to f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %24 = linalg.fill ins(%cst_0 : f32) outs(%22 : tensor<2x11x1xf32>) -> tensor<2x11x1xf32>
    %25 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%11 : tensor<2x11x32xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.addf %in, %out : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %26 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.divf %in, %cst_33 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %27 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.truncf %cst_28 : f64 to f32
      %132 = arith.addf %in, %131 : f32
      linalg.yield %132 : f32
    } -> tensor<2x11x1xf32>
    %28 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = math.rsqrt %in : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %29 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %26 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.subf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %30 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %28 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.mulf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %31 = linalg.generic {indexing_maps = [#map3, #map6, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %cst_27 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.mulf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %32 = linalg.generic {indexing_maps = [#map3, #map6, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %cst_26 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %33 = tensor.empty() : tensor<2x11xi1>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x11xi64>) outs(%33 : tensor<2x11xi1>) {
    ^bb0(%in: i64, %out: i1):
      %131 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %131 : i1
    } -> tensor<2x11xi1>
    %35 = tensor.empty() : tensor<2xi64>
    %36 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel"]} outs(%35 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %131 = linalg.index 0 : index
      %132 = arith.index_cast %131 : index to i64
      linalg.yield %132 : i64
    } -> tensor<2xi64>
    %37 = tensor.empty() : tensor<11xi64>
    %38 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel"]} outs(%37 : tensor<11xi64>) {
    ^bb0(%out: i64):
      %131 = linalg.index 0 : index
      %132 = arith.index_cast %131 : index to i64
      linalg.yield %132 : i64
    } -> tensor<11xi64>
    %expanded = tensor.expand_shape %36 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_37 = tensor.expand_shape %38 [[0, 1, 2, 3]] output_shape [1, 1, 11, 1] : tensor<11xi64> into tensor<1x1x11x1xi64>
    %expanded_38 = tensor.expand_shape %38 [[0, 1, 2, 3]] output_shape [1, 1, 1, 11] : tensor<11xi64> into tensor<1x1x1x11xi64>
    %39 = tensor.empty() : tensor<1x1x11x1xi1>
    %40 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_37 : tensor<1x1x11x1xi64>) outs(%39 : tensor<1x1x11x1xi1>) {
    ^bb0(%in: i64, %out: i1):
      %131 = arith.cmpi sge, %in, %c0_i64 : i64
      linalg.yield %131 : i1
    } -> tensor<1x1x11x1xi1>
    %41 = linalg.generic {indexing_maps = [#map9, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_7, %40 : tensor<i1>, tensor<1x1x11x1xi1>) outs(%39 : tensor<1x1x11x1xi1>) {
    ^bb0(%in: i1, %in_64: i1, %out: i1):
      %131 = arith.andi %in, %in_64 : i1
      linalg.yield %131 : i1
    } -> tensor<1x1x11x1xi1>
    %42 = tensor.empty() : tensor<2x1x1x11xi1>
    %43 = linalg.generic {indexing_maps = [#map10, #map11, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_38 : tensor<2x1x1x1xi64>, tensor<1x1x1x11xi64>) outs(%42 : tensor<2x1x1x11xi1>) {
    ^bb0(%in: i64, %in_64: i64, %out: i1):
      %131 = arith.cmpi slt, %in, %c0_i64 : i64
      %132 = arith.addi %in, %c2_i64 : i64
      %133 = arith.select %131, %132, %in : i64
      %134 = arith.index_cast %133 : i64 to index
      %135 = arith.cmpi slt, %in_64, %c0_i64 : i64
      %136 = arith.addi %in_64, %c11_i64 : i64
      %137 = arith.select %135, %136, %in_64 : i64
      %138 = arith.index_cast %137 : i64 to index
      %extracted = tensor.extract %34[%134, %138] : tensor<2x11xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x1x11xi1>
    %44 = tensor.empty() : tensor<2x1x11x11xi1>
    %45 = linalg.generic {indexing_maps = [#map12, #map13, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %43 : tensor<1x1x11x1xi1>, tensor<2x1x1x11xi1>) outs(%44 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i1, %in_64: i1, %out: i1):
      %131 = arith.andi %in, %in_64 : i1
      linalg.yield %131 : i1
    } -> tensor<2x1x11x11xi1>
    %collapsed_39 = tensor.collapse_shape %32 [[0, 1], [2]] : tensor<2x11x32xf32> into tensor<22x32xf32>
    %46 = tensor.empty() : tensor<32x32xf32>
    %transposed = linalg.transpose ins(%cst_25 : tensor<32x32xf32>) outs(%46 : tensor<32x32xf32>) permutation = [1, 0] 
    %47 = tensor.empty() : tensor<22x32xf32>
    %48 = linalg.fill ins(%cst_0 : f32) outs(%47 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %49 = linalg.matmul ins(%collapsed_39, %transposed : tensor<22x32xf32>, tensor<32x32xf32>) outs(%48 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%49, %cst_24 : tensor<22x32xf32>, tensor<32xf32>) outs(%47 : tensor<22x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<22x32xf32>
    %expanded_40 = tensor.expand_shape %50 [[0, 1], [2, 3]] output_shape [2, 11, 4, 8] : tensor<22x32xf32> into tensor<2x11x4x8xf32>
    %51 = tensor.empty() : tensor<2x4x11x8xf32>
    %transposed_41 = linalg.transpose ins(%expanded_40 : tensor<2x11x4x8xf32>) outs(%51 : tensor<2x4x11x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_42 = linalg.transpose ins(%cst_23 : tensor<32x32xf32>) outs(%46 : tensor<32x32xf32>) permutation = [1, 0] 
    %52 = linalg.matmul ins(%collapsed_39, %transposed_42 : tensor<22x32xf32>, tensor<32x32xf32>) outs(%48 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%52, %cst_22 : tensor<22x32xf32>, tensor<32xf32>) outs(%47 : tensor<22x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<22x32xf32>
    %expanded_43 = tensor.expand_shape %53 [[0, 1], [2, 3]] output_shape [2, 11, 4, 8] : tensor<22x32xf32> into tensor<2x11x4x8xf32>
    %transposed_44 = linalg.transpose ins(%cst_21 : tensor<32x32xf32>) outs(%46 : tensor<32x32xf32>) permutation = [1, 0] 
    %54 = linalg.matmul ins(%collapsed_39, %transposed_44 : tensor<22x32xf32>, tensor<32x32xf32>) outs(%48 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%54, %cst_20 : tensor<22x32xf32>, tensor<32xf32>) outs(%47 : tensor<22x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<22x32xf32>
    %expanded_45 = tensor.expand_shape %55 [[0, 1], [2, 3]] output_shape [2, 11, 4, 8] : tensor<22x32xf32> into tensor<2x11x4x8xf32>
    %transposed_46 = linalg.transpose ins(%expanded_45 : tensor<2x11x4x8xf32>) outs(%51 : tensor<2x4x11x8xf32>) permutation = [0, 2, 1, 3] 
    %56 = tensor.empty() : tensor<2x1x11x11xf32>
    %57 = linalg.generic {indexing_maps = [#map8, #map9, #map9, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %cst_5, %cst_6 : tensor<2x1x11x11xi1>, tensor<f32>, tensor<f32>) outs(%56 : tensor<2x1x11x11xf32>) {
    ^bb0(%in: i1, %in_64: f32, %in_65: f32, %out: f32):
      %131 = arith.select %in, %in_64, %in_65 : f32
      linalg.yield %131 : f32
    } -> tensor<2x1x11x11xf32>
    %58 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_41 : tensor<2x4x11x8xf32>) outs(%51 : tensor<2x4x11x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.truncf %cst_18 : f64 to f32
      %132 = arith.mulf %in, %131 : f32
      linalg.yield %132 : f32
    } -> tensor<2x4x11x8xf32>
    %59 = tensor.empty() : tensor<2x4x8x11xf32>
    %transposed_47 = linalg.transpose ins(%expanded_43 : tensor<2x11x4x8xf32>) outs(%59 : tensor<2x4x8x11xf32>) permutation = [0, 2, 3, 1] 
    %60 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_47 : tensor<2x4x8x11xf32>) outs(%59 : tensor<2x4x8x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.truncf %cst_18 : f64 to f32
      %132 = arith.mulf %in, %131 : f32
      linalg.yield %132 : f32
    } -> tensor<2x4x8x11xf32>
    %collapsed_48 = tensor.collapse_shape %58 [[0, 1], [2], [3]] : tensor<2x4x11x8xf32> into tensor<8x11x8xf32>
    %collapsed_49 = tensor.collapse_shape %60 [[0, 1], [2], [3]] : tensor<2x4x8x11xf32> into tensor<8x8x11xf32>
    %61 = tensor.empty() : tensor<8x11x11xf32>
    %62 = linalg.fill ins(%cst_0 : f32) outs(%61 : tensor<8x11x11xf32>) -> tensor<8x11x11xf32>
    %63 = linalg.batch_matmul ins(%collapsed_48, %collapsed_49 : tensor<8x11x8xf32>, tensor<8x8x11xf32>) outs(%62 : tensor<8x11x11xf32>) -> tensor<8x11x11xf32>
    %expanded_50 = tensor.expand_shape %63 [[0, 1], [2], [3]] output_shape [2, 4, 11, 11] : tensor<8x11x11xf32> into tensor<2x4x11x11xf32>
    %64 = tensor.empty() : tensor<2x4x11x11xf32>
    %65 = linalg.generic {indexing_maps = [#map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_50, %57 : tensor<2x4x11x11xf32>, tensor<2x1x11x11xf32>) outs(%64 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x11x11xf32>
    %66 = tensor.empty() : tensor<2x4x11xi64>
    %67 = linalg.fill ins(%c0_i64 : i64) outs(%66 : tensor<2x4x11xi64>) -> tensor<2x4x11xi64>
    %68 = tensor.empty() : tensor<2x4x11xf32>
    %69 = linalg.fill ins(%cst_1 : f32) outs(%68 : tensor<2x4x11xf32>) -> tensor<2x4x11xf32>
    %70:2 = linalg.generic {indexing_maps = [#map8, #map15, #map15], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%65 : tensor<2x4x11x11xf32>) outs(%69, %67 : tensor<2x4x11xf32>, tensor<2x4x11xi64>) {
    ^bb0(%in: f32, %out: f32, %out_64: i64):
      %131 = linalg.index 3 : index
      %132 = arith.index_cast %131 : index to i64
      %133 = arith.maximumf %in, %out : f32
      %134 = arith.cmpf ogt, %in, %out : f32
      %135 = arith.select %134, %132, %out_64 : i64
      linalg.yield %133, %135 : f32, i64
    } -> (tensor<2x4x11xf32>, tensor<2x4x11xi64>)
    %expanded_51 = tensor.expand_shape %70#0 [[0], [1], [2, 3]] output_shape [2, 4, 11, 1] : tensor<2x4x11xf32> into tensor<2x4x11x1xf32>
    %71 = linalg.generic {indexing_maps = [#map8, #map16, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65, %expanded_51 : tensor<2x4x11x11xf32>, tensor<2x4x11x1xf32>) outs(%64 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.subf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x11x11xf32>
    %72 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71 : tensor<2x4x11x11xf32>) outs(%64 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = math.exp %in : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x11x11xf32>
    %73 = tensor.empty() : tensor<2x4x11x1xf32>
    %74 = linalg.fill ins(%cst_0 : f32) outs(%73 : tensor<2x4x11x1xf32>) -> tensor<2x4x11x1xf32>
    %75 = linalg.generic {indexing_maps = [#map8, #map16], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%72 : tensor<2x4x11x11xf32>) outs(%74 : tensor<2x4x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.addf %in, %out : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x11x1xf32>
    %76 = linalg.generic {indexing_maps = [#map8, #map16, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72, %75 : tensor<2x4x11x11xf32>, tensor<2x4x11x1xf32>) outs(%64 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.divf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x11x11xf32>
    %77 = tensor.empty() : tensor<2x4x11x11xi1>
    %78 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65 : tensor<2x4x11x11xf32>) outs(%77 : tensor<2x4x11x11xi1>) {
    ^bb0(%in: f32, %out: i1):
      %131 = arith.extf %in : f32 to f64
      %132 = arith.cmpf oeq, %131, %cst_19 : f64
      linalg.yield %132 : i1
    } -> tensor<2x4x11x11xi1>
    %79 = tensor.empty() : tensor<2x4x11x1xi1>
    %80 = linalg.fill ins(%true : i1) outs(%79 : tensor<2x4x11x1xi1>) -> tensor<2x4x11x1xi1>
    %81 = linalg.generic {indexing_maps = [#map8, #map16], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%78 : tensor<2x4x11x11xi1>) outs(%80 : tensor<2x4x11x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %131 = arith.andi %in, %out : i1
      linalg.yield %131 : i1
    } -> tensor<2x4x11x1xi1>
    %82 = linalg.generic {indexing_maps = [#map16, #map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81, %cst_4, %76 : tensor<2x4x11x1xi1>, tensor<2x4x11x11xf32>, tensor<2x4x11x11xf32>) outs(%64 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: i1, %in_64: f32, %in_65: f32, %out: f32):
      %131 = arith.select %in, %in_64, %in_65 : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x11x11xf32>
    %collapsed_52 = tensor.collapse_shape %82 [[0, 1], [2], [3]] : tensor<2x4x11x11xf32> into tensor<8x11x11xf32>
    %collapsed_53 = tensor.collapse_shape %transposed_46 [[0, 1], [2], [3]] : tensor<2x4x11x8xf32> into tensor<8x11x8xf32>
    %83 = tensor.empty() : tensor<8x11x8xf32>
    %84 = linalg.fill ins(%cst_0 : f32) outs(%83 : tensor<8x11x8xf32>) -> tensor<8x11x8xf32>
    %85 = linalg.batch_matmul ins(%collapsed_52, %collapsed_53 : tensor<8x11x11xf32>, tensor<8x11x8xf32>) outs(%84 : tensor<8x11x8xf32>) -> tensor<8x11x8xf32>
    %expanded_54 = tensor.expand_shape %85 [[0, 1], [2], [3]] output_shape [2, 4, 11, 8] : tensor<8x11x8xf32> into tensor<2x4x11x8xf32>
    %86 = tensor.empty() : tensor<2x11x4x8xf32>
    %transposed_55 = linalg.transpose ins(%expanded_54 : tensor<2x4x11x8xf32>) outs(%86 : tensor<2x11x4x8xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_56 = tensor.collapse_shape %transposed_55 [[0], [1], [2, 3]] : tensor<2x11x4x8xf32> into tensor<2x11x32xf32>
    %transposed_57 = linalg.transpose ins(%cst_17 : tensor<32x32xf32>) outs(%46 : tensor<32x32xf32>) permutation = [1, 0] 
    %87 = tensor.empty() : tensor<2x32x32xf32>
    %88 = linalg.generic {indexing_maps = [#map17, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_57 : tensor<32x32xf32>) outs(%87 : tensor<2x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x32x32xf32>
    %89 = linalg.fill ins(%cst_0 : f32) outs(%5 : tensor<2x11x32xf32>) -> tensor<2x11x32xf32>
    %90 = linalg.batch_matmul ins(%collapsed_56, %88 : tensor<2x11x32xf32>, tensor<2x32x32xf32>) outs(%89 : tensor<2x11x32xf32>) -> tensor<2x11x32xf32>
    %91 = linalg.generic {indexing_maps = [#map3, #map6, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %cst_16 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %92 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91, %32 : tensor<2x11x32xf32>, tensor<2x11x32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %93 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92 : tensor<2x11x32xf32>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %131 = arith.extf %in : f32 to f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %94 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%93 : tensor<2x11x32xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.addf %in, %out : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %95 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.divf %in, %cst_32 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %96 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93, %95 : tensor<2x11x32xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_64: f64, %out: f64):
      %131 = arith.subf %in, %in_64 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %97 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %96 : tensor<2x11x32xf64>, tensor<2x11x32xf64>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_64: f64, %out: f64):
      %131 = arith.mulf %in, %in_64 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %98 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%97 : tensor<2x11x32xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.addf %in, %out : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %99 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.divf %in, %cst_32 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %100 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %131 = arith.truncf %in : f64 to f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %101 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%92 : tensor<2x11x32xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.addf %in, %out : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %102 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.divf %in, %cst_33 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %103 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.truncf %cst_28 : f64 to f32
      %132 = arith.addf %in, %131 : f32
      linalg.yield %132 : f32
    } -> tensor<2x11x1xf32>
    %104 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = math.rsqrt %in : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %105 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92, %102 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.subf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %106 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105, %104 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.mulf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %107 = linalg.generic {indexing_maps = [#map3, #map6, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106, %cst_15 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.mulf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %108 = linalg.generic {indexing_maps = [#map3, #map6, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107, %cst_14 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %collapsed_58 = tensor.collapse_shape %108 [[0, 1], [2]] : tensor<2x11x32xf32> into tensor<22x32xf32>
    %transposed_59 = linalg.transpose ins(%cst_13 : tensor<32x32xf32>) outs(%46 : tensor<32x32xf32>) permutation = [1, 0] 
    %109 = linalg.matmul ins(%collapsed_58, %transposed_59 : tensor<22x32xf32>, tensor<32x32xf32>) outs(%48 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %110 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%109, %cst_12 : tensor<22x32xf32>, tensor<32xf32>) outs(%47 : tensor<22x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<22x32xf32>
    %expanded_60 = tensor.expand_shape %110 [[0, 1], [2]] output_shape [2, 11, 32] : tensor<22x32xf32> into tensor<2x11x32xf32>
    %111 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_60 : tensor<2x11x32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.divf %in, %cst_34 : f32
      %132 = math.erf %131 : f32
      %133 = arith.addf %132, %cst_2 : f32
      %134 = arith.mulf %133, %cst_3 : f32
      %135 = arith.mulf %in, %134 : f32
      linalg.yield %135 : f32
    } -> tensor<2x11x32xf32>
    %collapsed_61 = tensor.collapse_shape %111 [[0, 1], [2]] : tensor<2x11x32xf32> into tensor<22x32xf32>
    %transposed_62 = linalg.transpose ins(%cst_11 : tensor<32x32xf32>) outs(%46 : tensor<32x32xf32>) permutation = [1, 0] 
    %112 = linalg.matmul ins(%collapsed_61, %transposed_62 : tensor<22x32xf32>, tensor<32x32xf32>) outs(%48 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%112, %cst_10 : tensor<22x32xf32>, tensor<32xf32>) outs(%47 : tensor<22x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<22x32xf32>
    %expanded_63 = tensor.expand_shape %113 [[0, 1], [2]] output_shape [2, 11, 32] : tensor<22x32xf32> into tensor<2x11x32xf32>
    %114 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_63, %108 : tensor<2x11x32xf32>, tensor<2x11x32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %115 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114 : tensor<2x11x32xf32>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %131 = arith.extf %in : f32 to f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %116 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%115 : tensor<2x11x32xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.addf %in, %out : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %117 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.divf %in, %cst_32 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %118 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %117 : tensor<2x11x32xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_64: f64, %out: f64):
      %131 = arith.subf %in, %in_64 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %119 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118, %118 : tensor<2x11x32xf64>, tensor<2x11x32xf64>) outs(%12 : tensor<2x11x32xf64>) {
    ^bb0(%in: f64, %in_64: f64, %out: f64):
      %131 = arith.mulf %in, %in_64 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x32xf64>
    %120 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%119 : tensor<2x11x32xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.addf %in, %out : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %121 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %131 = arith.divf %in, %cst_32 : f64
      linalg.yield %131 : f64
    } -> tensor<2x11x1xf64>
    %122 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %131 = arith.truncf %in : f64 to f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %123 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%114 : tensor<2x11x32xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.addf %in, %out : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %124 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.divf %in, %cst_33 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %125 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = arith.truncf %cst_28 : f64 to f32
      %132 = arith.addf %in, %131 : f32
      linalg.yield %132 : f32
    } -> tensor<2x11x1xf32>
    %126 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %131 = math.rsqrt %in : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x1xf32>
    %127 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %124 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.subf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %128 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127, %126 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.mulf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %129 = linalg.generic {indexing_maps = [#map3, #map6, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128, %cst_9 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.mulf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    %130 = linalg.generic {indexing_maps = [#map3, #map6, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129, %cst_8 : tensor<2x11x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %131 = arith.addf %in, %in_64 : f32
      linalg.yield %131 : f32
    } -> tensor<2x11x32xf32>
    return %130 : tensor<2x11x32xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_32_torch.float32_11_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_10_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_32_torch.float32_9_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_5_1: "0x04000000862E1E3DC7783EBDADB86ABD5BA06E3E559BEE3E8C45ACBC335567BEB59AF03D59B5993E8FFC77BE50D5C8BDAB51BA3D9FD0B23D7D6DD2BDEFF53CBE75CA71BE561E4A3EFE59043EDBD9623E1BB00EBE88E5713D3D34573DB05E90BDB2D5ACBED8551B3DA3EC75BE7D3BD4BDE36B963DDA6AEC3DAF5925BED3F13BBE0FD7493E7B18463D6C1C4A3E63D400BE9AC1D2BDCBC226BC3359CB3E50F86EBE0C600BBE2537423DFA154E3EF7F6753E3F1B39BC4CBD0FBEB1819DBDB0F5243D50A6F63DF0811C3E2B4B0D3C385A6EBC47CD4A3D91FD8F3E6FA239BE36FB42BE8F6E2D3D6272393EFA43713E6F556EBE8239C2BED3DEDF3DEF42A73E67748FBC1BCC9FBB6C81C2BD18644A3E7B7DEDBE12C730BE40B5D93CCB04BE3EB21C7DBC7AB3CC3CBF585B3EA36D6F3EE779CA3D5F9384BE7DCB413E18CDAEBD405464BCEF3A22BEB20DB43E0D83F4BDCFC83E3E197D10BD8023F23DBE7796BE4E3C82BEB4BA37BE8FF80B3E9B30543EB7B5E0BD17BB153EC31F9DBED37F9FBE9E7C3CBE6D46AFBCF67BC33DA192C1BD05AB6A3E4837803D2AD800BCC0B8E03B82431F3E97B384BE7F75B1BDD65E0FBD73C7793E6BE821BA66A7BEBD4A3A87BC632C9E3D977C883EF7C0843EE79B363CE58A653DE270223E0C2038BE98DC2A3E612C32BD003CEDBCF268F4BD305ED5BE4BC5D5BD50FE413EC08146BD59FE0D3D328B5EBE4B184EBC0EE30EBD223F2F3E95FB6BBD0F5DF6BD3347043F8063783EBB548D3E621B02BF3F6335BE8520733E01ED16BBF21C3CBE50D4373E25F72E3ECAE055BEC0ACAABDEDA9D7BD2B08A4BDF0ABE2BE6DDFFCBE9D505E3DA73A7A3EF2D653BE80E6703E577FBEBE4F707CBEDBCE95BD7FE65ABC83C3203E9FB26A3E6880563E81DD433EE0AF883EBD5B0EBDD3695E3E3A60D3BDBB093FBD5EF6983E97367ABE4FB465BEC4851EBEA3A060BE1416B23D0289333DE678BBBC224EEFBDD1B13F3DFBCBBBBC95EDEEBCE68FB23DE70CA1BDAE5216BEB7E5213D706AF5BD0039773D22C175BE3323E03E179F183E43BEAA3DDACF99BD8825C3BE2FED1EBD73B6C83D1B53ACBD17F8903E0776373DD2795F3E4DF0683C6769CC3D7D24F23B5BF8473E4409C63D720585BE62C7773EA32EABBEBF64033EE7CD893DCA6474BA079B02BE685D70BEC88F483CD02542BD678B5A3D6768A73C2056F33D669C843E6D25573DC32F83BE1A74D93E8BD987BDF7E51C3DC29050BD98F9FB3ED2C83BBECB23603EAA5C77BD4CACA73E6005953D5685883E7637283EEA3ACBBD3B0DB9BD3D2A2C3EFB9B863CB59159BC34D40DBE80E717BD9545AB3DE93B9D3D0C9F2CBE935F9C3DE3E75FBDED2EFABD0224DE3EB2A01CBE514F483C153508BE0D73F73DA320EA3D0DA07CBDF42C2F3D288675BEA8A5BBBC330770BE01DC3C3DF2FDDD3D3F602BBE8F1404BEB85D48BE3B4611BE6B2E76BE200DFCBE46980E3DD1E8A1BCAFD6A63C5F1F9A3C5A277CBE83EB8B3EDA2973BE9016123E283A7A3E75567EBE6DC52EBE9B019F3E1BFF0F3EC607AF3E9269813CFB5CDBBDF1D63B3E08F42D3E480AD43CB22907BDF70EE43D1A0FE2BD67B18D3E6933953DAF42F53DD192B23E4AD1CBBD7A2668BE5A81EC3D453007BE58ECE93D0F579ABE23CD5E3DBC889BBADE3DA53D92A642BC1724BA3DAA13843E91CAB23D7B076F3ED0169CBC9E028B3D57DD8E3DE547303EC7129FBD27250F3EEF04973E01B6C4BE6008F23BDFF922BEAD9B543EACA8A83ED03858BEADB4CABD5B53F03EAED122BE5D4FC8BD8EC5C8BDF4BB823E58EBEABD7E4601BE8AF017BEF268363D0F7C073F7627A93C76EE883B53FDBC3E430F50BC0BE610BEBB8A0FBE5ABFB1BE371F2D3DD52808BED3C2F8BCDB67393D5299C3BDE89980BE5B1A493EBB2A1F3ED117B33E6C6405BF0BCFF03D49303CBEBB1D9FBD32CFB53E576A743E8FE1DD3D3784253CFD6CDCBE687B3BBA050A8C3EC79F23BE4F22823DE74E9BBEA05DF03D3750A5BDD26701BEED4B70BD7BA38F3E73371BBC3775853E6FD6023BA3B0AEBEF56B263E91FF9E3EF786E5BED88681BE72BB8D3E2C50A43EE087F5BD3CE2803E8E8786BE1BA36DBDB246763E182A273DD409C73C6BD818BE98FBC73E6318C73E2A31B63ED8F8CDBC0228ED3DEB7B02BEE76BCCBBADF0BABDEBE86C3E839BF8BCF8D902BDBF8A613DE23EEFBC1691863D7019003EBAFE4FBE2FB8873D5F5301BDCCC61BBDF20ECFBB5C52103F484774BE1846C73DAF26A2BE3858333FEAB1DCBDBD56B43D739C0D3E3BCCBEBE197CA7BDC34FAEBE50BFBD3CB26C6E3E911811BE9DA603BC6BD321BE2A18D43E7BAB21BEE3118CBBB5EAC3BC6EDD4A3E9F40B13DED073E3EFB460FBEC29BEDBDCF06113ECA17B73D2057F53D151414BDAE87153D818BAE3E190B49BDB97B1A3E053D70BE83B331BEAB8400BE92305ABE83BB2ABE9432993E0B126B3D325AB7BD7AAC653C90B0633D24AB9EBE01DC873CDF88593E23A0033D03B2503D2D90283EA257A03DB863023ED147363EFB91653EF9B7353E4D4B98BE3C0F1DBD7A5176BD2D73B6BE6BF056BE1D2DD2BDBDF589BD65FD78BE7B7EC2BDDE42913EF923923E70E79DBE8BF57F3D554F61BE5DB5133F5775AFBE314B37BE075145BE9A70D13D987A483D95FFD23AD40A013AC309DA3B48230C3E2AEBACBE19CB14BE2F8A763EA7B5363EDB1799BD733775BE5E0D223D4F5B283E336B0D3E250372BD1B8541BE78A6DABB69AEADBEABEA693D88AB023E73A89ABEEBE42FBE4E479BBE853A043E3B81C93DD11900BF8F4C87BEE43387BD033499BDD2806CBD5C4F123D9110CABD4488863DA9AE86BC7B9020BD86E8C03C645CA43E4280B23EB08CACBE3D2D963D4CF39BBE2FB934BE53C2B7BE0AF35E3DBD6698BEDB1D123E63EC1DBE773A673C13DAC9BD18BD6A3EDCF02C3EF0850FBE367E2C3D35F89DBE7790263D32BE17BE5826A7BE02F34C3ED4170C3F3DB8C1BE360D423E3E8210BE6F78BABE0541D1BDCBDBBD3E493C0BBDA256DC3DA70A573E1305843E13248EBE4511C1BD1A7123BE076A70BE2F24993D7F619CBC1C8DA83EA277B63D519391BD1C3411BE754E983E02B4ABBD29973A3C244A113F30F3393C1CB5C43CC135113EA80625BDFA9EAF3DF526B5BE57A800BE25E44C3E693E0D3F8307A3BE22DE79BE92E301BE1A50E73D73C205BC681509BE9526053E75DBD43D7265803EC8402FBD032D563ED21053BE33DC1CBDC7F9263D4F79C33C1476963D13CEAFBDD8CF16BEB9078ABED5666A3E57B18EBEAAEE65BDF2B781BD0B73DF3C82A677BD72171C3EB301C33D634EA3BE41114ABECA40883EF238CABB9CDA2A3E9BFB803C080253BD9CF4BABCB1B898BEFBB43ABEB07B3F3E72CC4C3EE54A883DEB16EC3D87F4C5BDD59EBA3D32E0A1BE12A8983E0AF10537188116BE130B8F3EBC9E833E771A7ABD76C6423EF48F27BD47EB35BE4B2E2A3D5F6976BE005296BD912D02BEE84FAEBD282D56BD9B25003F52F12FBECD2559BEA83F0B3D73FE143C71E3BD3DDDDE11BDFA2186BE31BFA9BD92BD72BC2036CF3DE71F6B3CC1153C3D3D0BE2BBFB945D3D3D477CBD2AFF683EB9C54B3ECC2A0BBE9798103DB36F713E0B80B2BED53B0FBE0B70113E3B11A33D079B9A3D86FB9EBD6BAB4BBE673CA03DCC5A32BEBE6919BECBC6803E5DBDD3BD2F5BBB3EA041593E0F70ADBE6B14F53DFD1B9D3E70E8B83E0D9F78BDF73C5C3E4BC89D3D27FA463C457F023E2EA2BBBDBAE16CBEB5A41ABE7B94523E40D8313EE8AFCEBD9FDF11BE1FF07FBD4F37473E726910BE9AD2A0BE3CE2C9BE1D61353EB510F1BD8CF3073DD723003FF1E116BF98974DBC8399973E73278C3E89DFC7BD22A49DBDF0A5033E317A80BDAB940DBEA54EB03EC57D18BDDD24853EFA2A58BEC48C8EBE92FB4EBE20C5A9BE4764E43B07DD2EBEE35D533D250CDA3DDA1B863E9EC98CBEA8E2A0BDCBE5C03DF2A625BE3BC85ABEB0F0713E6790C63EC06D343E5031CE3D044B10BEA482183BEE4308B9FAF6543E84352FBEE8E19A3E0627BA3D8F10873E507CF53CC8C93E3EF323AB3E35BBA4BDD37D97BE2D3C70BE267F42BEC3300DBEB9ED863E3206A73E1C4437BE288943BECC91053EFC418A3EA881B6BC308989BD83E4A83D083D293A4253BF3D255284BDF5A3EABDE245A63D2703993E2AB5D43C78FE69BE4D2685BD4D1746BEFFF506BE9AB3613DCD227D3E02C47EBED730EF3D5F7AF3BC524B1FBDB5D3793E3CA2933DA711BEBDC50E373E5E55273E8A396FBC7FB89B3C3BAEFD3D025E8C3C2C7F953D1F4631BEEA7247BB486DAD3E05F66D3E070E92BEAFC0ECBE9F12DF3CACF10F3ED4DD2C3DCC1790BE4B91813D8347F8BD90E67FBEF8E9AB3E05B0B63D0F692A3DD50179BC1502AE3D2C1F3ABE61E10C3E390C963E7F4D5ABE2D198ABE455E6B3EF3B497BD4BABBF3DD5DEDD3DF29B80BE7F11F4BDBCDC373E9580853E0DBAF8BC443AA0BD1C9B25BEAAEB213E5D4B83BE1D76643D8243F13D280D98BE4736CEBD35CE893E61E7A43D9C5A39BED3ECCE3D1FEA6E3DCBD378BDBD9034BC3D6EFFBC0D49E73CD4A4C13DB5ADFBBDFFAA5EBD5385EB3D3F9E87BE30051A3EEA03C63EFB9206BF5750C0BDAA71FA3D7B5B33BD57F4D03D68BBEC3E5F032E3ECC0F033D33BD9B3D5B8ABE3D3CECC1BEC2EAD63EFD79EF3C61C02E3D6F5F74BE2435913D95DC723E6B9E493DE518B73D584D893EC30F223ECB1276BD44408E3D88613A3E68AD16BE3D27833D38A989BDA3D741BD02253EBE240348BEA7E310BD95BD4B3D8F3C28BE4049EDBDC0256ABE85679C3E0ECC3D3EED16ADBED2266A3EFB7FA2BD1B071E3D7FB087BBF3461D3EB882573EE26F623E53EF9A3E98A3DF3D106EE1BDF581643DDF7C5BBE898842BC320FABBDB183B2BE239E76BEC08B303EEDD86CBE141E9DBDA560823DF0BE5A3E973CC03DA0513BBBFD501DBF99B8453E4650263EE2F3643E3EC311BEC70C9B3E6319183CF5FF63BD9EB33CBEBB62DB3E95F1D9BC85A51CBEA8A473BE6A5CDEBDE750BF3EA4BA483ED8DB62BD76C3093E7879B13E5956BEBCC91390BDD717E2BDBC98863E4854673E7FD01B3E1DC8303EEB3F8EBD2E268BBEDBE336BE1049943D27F8C1BC3687B33E747A343E193A3CBD6B6C8EBB6F2D433D7B240F3FEAA470BD6D6F273D51F43C3DAF3A7C3E470BF73D0F831FBD9F77C63D525305BEF37AEB3E5B4CEEBD4ABD243EDF0B09BE37508EBD49EF8DBEA1D184BEC221FA3D8AD663BE53C890BEA8D5EEBD97F0103D73929C3E7AFE253E780A673E289A54BE879CC2BE2027B03C537317BE084E03BE6DDEE7BC37CD62BB53638ABEE0E3353C13E2D2BE579D7A3D47A6B03EC2DA983EB3E9363EC2AC593DBC41BEBC92D460BC72E17EBE01C28C3EE536DC3ECB79CEBE7ED60E3C33FA08BE43435DBDCEFD47BEBB8083BE5E0DC1BE5E149D3DB37BC33EF39B7BBED5A7B13EB9AC21BC7C3090BD703D913DE59B1EBEA3E5363EAA5E68BE835C8B3DBA5235BEEDC27A3D5A1E103CABCD413EFAD5C0BE59A545BEE04C133E99098D3DB9AD843D3377413D7ABA4DBE797182BEB3A0263C23F40CBEB60CA13EB9CD473E953033BE2F10FDBE0C93963D1FD34A3EE9BFA5BD4193403D684CCE3D22BD44BD3FF8E4BD3860143E3AEDE53BEABC4D3EAFCB193D5CE0963D1BAAF1BD667DBCBD376C89BD8210A0BEEB315D3E7749703E05DAD3BEB33E59BE055089BB23A52B3EE45A2EBEB099E8BD068A173FA3C3EB3DEA3453BE67058C3E",
      torch_tensor_32_torch.float32_8_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_4_1: "0x0400000011E1103D36DD813E1BFC7EBEA0F479BDA28E60BD5F00EEBE238652BE7D1748BEF30E2EBE1C3DC3BD5ADFFF3C1DFB743D6E254CBEB5D5C53E58CC9BBE152FDD3D9B2E893E130494BCFD8F6FBE3A3A203D44E4913E37D3A63D6D62EE3ED3E2AABC522C16BEC0C3F23D961DC43ED959B83DD7C1583ECFAD6C3E116921BE2FA0B2BD18ACF8BD90B7A6BCEB76493DE3FF4ABDF3DB73BE8F5E213E1976B83ED287753E10D5FFBDFF6C853DE24D4EBDBB2D07BDBBB7E23D3731F6BDF687BEBEBB764CBEC5ACF4BD0FFD243D9F83E1BDE26160BD9B4C8ABE68F14CBD539455BE6E3939BB0789B7BE7045FC3DB5FAB53DE363CCBE83BDF6BD4AD7383DCAE696BE17DD10BE5FB8B8BD87036F3E679DA4BC55D83ABEC74FD9BD5B3C06BE53E8D53EDF52993EB6C51CBECB3D1B3E358D773EC543BB3DCD4975BDB78FDEBCABCBA83B95B3543D8DEA593E1E1B09BE1B6E72BD5C280C3EA72DC73E021462BEBE9A16BEDDBF77BE14FF19BEC30F06BFDD075E3EC366D9BE5DECDB3CE7C07E3D178B22BE6752973DD6B0313EC7DCD2BDD79A4BBEECC0B13E5666AABE0D06863D90A4573EAE13C73E5ADA34BE886A18BDDF2954BEE5B7113D37D4783E4B4CDEBE9DFFA03E23399C3EDBE64FBEDDE7FE3DEF00A83E42E7693E21A494BD7212F5BC3A0E9ABE13DF71BC042F973E1FB38ABEF03AAB3E3655973DC51F82BEA8CA9DBEA6974BBE78E976BD935CF13E53AB943D9EEB0ABCD70784BE6B5789BD0716CB3EA32D37BE25F149BE3D1F333E29259E3E5100443EDB50803E6A8568BDFD2471BE9FED4D3E7DDD793E062FB83E8FBB8EBDFF1EA33ECB17E73D09D8B4BD41D135BFC9FF4BBD0C962C3EA797D53CBF7469BE5B47893DB7761A3EB389F6BD9DED023E5A8647BC4D00D13BFA950B3EDF7F17BEDCAB3FBE4023D43DF449BCBDC98495BD510391BED31E653D86FC8B3E1FDED6BD6D484E3DA3B6BDBCD8C2F5BBCE9F20BFA1803DBCDD52D7BE9BB3C5BD3D1A63BE9F636A3E51B095BD18C9DABE5A4EB53C5D165EBDD59D9E3D21098D3C922EF1BDF261B0BDD7AA073D1F945CBECB6CC8BD151661BECF0506BDC0DF763E6F82F5BCD386F5BE7494B0BEDF4106BC58E1CEBEDFEFB13DD233543E791F0F3B1046803CBFD3DDBD0320663D337E73BECF4B13BE27EC31BE4B87273E8CCA1DBEC9249C3E0BF7DDBD434A453D500CB43D956BD93DFAF53D3E9AE784BD0BB0FEBDC28103BEDFDB9CBE73E93CBE886769BC3B7D80BBCF8A1DBD2D221A3E1B5B59BDE4AA813E5167C93E1BFEF23D7F76F13D7D91D03D29FA96BE0B999CBC7E36A1BD6ABEEF3C0F7BA7BED0C83E3E90E7D9BD8762D0BD5ADC4DBE4EB4C53D693896BDEBB1E4BD82FED7BDCDA0A63BAADB5DBD5753FBBD9216433E7A5B94BD8318043D4C8E94BD25360D3E97AADC3E9B5CB4BC53C9883C6FE38BBE11A8213F13EDCD3D12856A3D008FFB3C02797DBC93FF8ABC25C352BD60770E3D8F7ACFBDAA7B453EE6E2A93E20E66B3EB3347B3E9283DCBECB78EEBD271BBFBDF24B5A3E9FFC60BEEF2804BE4214B03D75AA76BED37119BDE301FC3D7A40FBBCE3D4C03E1838D43DDD668BBD943D173ECDD3A73DDA68703E86650A3E1087AC3E38494F3D604CFABBB81408BE5C6D3FBEB5B6F43D1A8F4F3D555688BD58F7813E170048BE42EF1C3EB95615BE4D3A1D3DB7DCB93C997AAE3E20F9A83DE23471BE952C03BD12C7BEBE731E4DBD9B22263D8F9F0FBE65CC81BC47EAA93EE2A1363B1F1CAA3DEBE53D3D93F3A4BE451E8FBDE5132D3ED701CA3DB11343BECB6638BEDCB144BD5B94813D93B3B5BC0F54103DB7B8593EF3FF8D3E65D728BE751145BD70A900BEF16F083E69D5A6BEE71B3B3E829DE2BD60158CBE110D203EAFEB36BE1187853EB6F0893DA9BA30BEC9418BBE07F669BE9BD58BBCD732FBBD4E550DBDA90894BD1703FA3CB7B020BCE781A53ED7D7EF3D36D3883EB37DA2BEB352BEBE5BD488BDFDB274BE3B8757BD34B41F3EDB92BA3E173A3BBEB75FC03C1E7F983D1DA895BDCD51D1BDAA5497BDCB1B20BE9BD363BEABD0AC3EC92896BEDD5C643EC7B7B63E2F4817BE0F0618BD93F6143DB28DB3BD7252533D188A563D2A63623E0EA8053EDB60A63E3B6A953E450D24BD6561EABD353691BC750F8EBE7F9405BD33FC0CBECAC665BE68F1333EC3F1D5BECF24D1BD2CA8AFBBC654993D2496CABB0DE685BEFFF1493E13B9D43D6F51D3BBF30AA23D70BA22BEB288123D43D147BE2613963E3A6AC7BD0B85D9BCBFB95E3D37AC36BD88174FBE31150C3D54EB24BECDABC33D2A5676BD05331BBE5F9AD53EE65F2D3E8FCFAA3E72057C3E06D1A0BD7335EBBE75D61F3D6D476ABECFEF133DEF79843D8554413ECDD97CBEA3B712BEFD079DBE8210143E92F2753D4BCA8B3DE7C5D03D2F67CDBE807E5A3E648E283AC3BD923D58870ABE0C95843E431C3F3EB26AE6BDBE41813EE5D2A63C8358433E4B5E6DBEA56270BDE1B53B3C372A3A3E5BDFF6BD349A38BD2073E43DFCDC433E9A80CBBE171A06BDF8CBDA3C11B105BE73E8493E702D413E038D283D773ABDBD4C5C4BBE08FF6BBE551B203EE255883EDBBC4F3E5FAD8B3E377114BCD365A4BE44EE0C3E16D5B9BEE51BFEBE36BE9E3E475A5EBE55FBC13CD72FAB3EAA032EBE3A939C3EAE65903C0AAA2B3EC2FB40BC17F7D7BD57E8293DFC6407BE9254B33E18C36ABE9A6E51BDED79453E6892FBBC8170CBBD36944B3E0B2C34BBD1A3803D92A2F93BF331723D4AB8EABD7340F33D7850EB3ED92E9CBE9CA0A53EC0DDF9BE36DA42BD20D4F4BD460DB7BDC2A618BCD597B73E33B2103D429DD6BD045B4BBD8B2C27BECF83883DF22206BEEB7D32BE535803BF0102023E370C7C3D8DBF7E3D0FFA933ED731523C29FE883E3B89633DC9C808BE67C617BE2AF615BEFA285C3E8D76303E64D22ABE8811E43DE072743E3336D33D44B699BC5B104D3DC5E75FBBFFD3AF3D8F51A7BCE7D7233CF4A1B3BDDCCB273EE964A4BD9228203E23E14EBD97BB0DBE73FF723EBBE5113C5324583E1884183E199A1EBC3C40A7BEB64B07BEBBF13E3DC319F63D5BF0A93E725CA33DD1A8A33E0753A43D7802A5BDAF61BEBE4BAF533CCBF06FBEFAA6F93D09CCBDBE0031D83E261995BDA897AE3DA30D8CBECF9160BE11F000BE3511FA3DB9F713BE53061F3E907A32BE172C30BE68A7963D2E330F3D682D773E917909BD1BFB883DCF61D1BEAC830BBEE08DD7BDAEC5BB3E55BA8DBAC066BB3D3B618B3C8F7A1CBE061F9A3DDF39593E6208A03EC7FEDD3D3707853E72565D3E24959CBDC940C5BDEC344CBDB37AF3BCFB6B4FBE5A58D73D3018C1BCD2FBF23D0B879E3EDADB673C974B2ABE6FD02CBE2B51D83E2E798BBE17F4153E13ED4FBE0AEB78BE3F48CB3ECFEF653E3F3AA73E58FB1ABE4A235C3E5363A83E1FE4ACBD3AFD08BE74E59EBDA3351CBEAF6496BEAF0E83BE50A5673EDB1D4F3E1D2AF8BC1790903D1939C5BB9B19BBBE67DDEABB22CF86BE4BB0D33D6B701F3EEA01213DAE4C9EBEABB794BE7379993CD73C8ABE5A1DDC3D500296BE833526BDE77FE5BD65BF413E6789493D87F1DC3D33EAA53EE0D94EBE34BF363E2EAC993DF0902C3E970EC83C631DD5BE22EE053E0FE5493DD7D25B3EE6E683BEA6BB823D737869BD15F025BEA95A833C9450B4BE3F58DEBD6C43963D7FFB37BEDBF014BD87E3E73C75367C3D5EDB86BD4F4E4B3E12766FBEBA54E33D4766B73D6318863EE1F73A3ED229423E734952BE816D223D2B7BE03CE7654DBE7A4E3DBD68625E3EA40909BE2D7FB53DFF69E23DBBB28EBEE22FC3BEC5F01E3EDEDFAB3D3C88C63DA99EA83D073D23BBDB429BBE3158AB3D8F9085BEDB020D3E35F6163ECB7BD2BEF8B331BF7D273DBEBE8BB93D5BC8103F25D2FBBD85AEC03D4D8289BD3CA61DBDD782BE3D1FF8AA3EF33E293D8F97C73D60CD1D3E8D5BEFBEB52A74BE21CC92BE223EEF3D152350BE4B93D2BD5FFDB2BED87D1A3D1776983E426ED7BD3EB812BEA346BF3E5F7067BE4B73ACBE78E1573D94DC8E3E873A0B3E237D98BD15E67EBE444B01BDEE60433E302F59BE85AC04BD6BD74EBE9BF635BE92D110BC1B06AFBD254DA2BDEA7CE73DFF1B683E856F33BAC722973BA3915FBEA5CDB03B33CFBE3EF08B1F3EB0A92DBD852049BE870040BE07A78ABEDF834F3D67D34C3E8D5CCF3DDC3B10BE93FB283DDFCECCBD2D1CCFBD41F714BEC51CB23D4881593EAADC913E5061523EAAE581BE7459ADBEE35DC4BD9376493EDBDF97BD9314CD3D3906963E0B4703BBEE91293D68CEA5BD174A3E3CF5627FBE5F7F72BD7D2B55BEFA75DCBD78D704BE7ACA353E37D5B33E57348CBE3AF5FBBDA030F73DA8986B3D6266ACBE4B5DB5BD5BC9263EDD7B9A3DB746A4BC4E6AC8BE766C253EC204F03D374CB93ACD06DB3DFC2AB63D972C44BD244A973E137F0D3FA28294BE2AF8543C4A228C3D0B5B68BD4B30EB3CCF43D43D7E8ECA3EA1923B3E3DF01A3E12E9073FF25909BEA98196BCB88D663D01681BBEC822B73EBE2BA2BB5AA5BA3C2F59CDBE97CE823C8D9696BE13D3243EF28188BD9FCD1FBE6726B93E4FD292BDC0CB143F0B31FB3D63B1803D5F48AF3D640048BE0E30873DA3C768BD7B5BECBB4BCC1DBEE703D9BCF35E113E03D62EBDBA0F95BE2D67853E35C02F3E222E133E0EB8C5BCC879DD3D7BA42D3E16FD803DA5C763BE59FEB8BDFA1C283C11029BBE95CDD93DADD09CBEF2E44D3ED71909BEDFC08E3EF5EAECBD217523BEB322163EFC3B24BEE09D103C554718BE8555B63DC836183E9B26C03EC334EC39A5837D3EA7B0763E1FAD98BD88A155BEB38708BEAEC7A6BC1F3AB6BD4B1E04BD4CDC92BD57BD993D1FFE263D0AAFA63EE908A3BEEF75FCBDDAE54DBED3555E3EAD883B3E408B063F733BB63EF64B2C3EC40A843C1D81E23DDB6CD8BE4213AA3D791EC7BD169E87BD4FD4693EF401953DBB83813E7038EC3D74AA10BDF00A94BE87FC513EDF6210BE116CC13D6F833A3E42CABDBDFA13FEBD5A5B51BECA227ABC0BA665BED3B70EBE953F00BE41A4A73E254A73BEAD2B0B3E55B84FBE9452B83E4E78003EF2A6EC3CF7CAB7BD2A3B003F85051B3EEBD32FBE8A89DBBB6C3B04BEC4B904BF32D84C3E612EBFBE1214CD3ECA2E353EDF9B6A3E9A32AD3DB5B0A93EC7C32D3D0E3EA7BEFFDF4CBEBBC6E33C03AE073EC47E433ECF0F22BF74C4133EE0E2E4BEA0DCA63AC57A46BEA0214F3ED2024DBE106D243EEFC0C4BBF08DF5BEB16DA43ED654B2BC0647323E489C1EBC9556893EE68FB93E9AF5DBBD5901B2BEB8F85A3D60ACDF3DFB01123D130E4A3ECB33AC3D7BD3A4BDDB6BC7BE6F710F3D11DD2C3EE427B23C7D39CF3BBA578C3E538E563EB7EB96BEBB3DAFBE42CBB93E32BB593E2E2D3BBE65619BBE30CE633EAEFCACBE974092BD2BDC48BA56522FBDBB7111BE346E29BCAA34FB3EB7BE01BCC8C5F4BD3302043EB3539E3E284E18BD3FD4103EB0E5A93A932597BE9E823E3C52C51A3EE2E8D33E116D963E2B6ED33DEAD4A03E1553523DDF7A1D3ECE82003E462D1FBE5391B8BC32BD463E4A34483D87172C3EA3C620BCA38F27BE5F5024BDDDD726BD2D0092BD2D621ABE819C9A3E21330F3E747F80BE9040243C63D7AFBED79BBEBD18E1663D1D51F7BD539EBF3C93582BBDA0C6DBBDDF2FDC3DE122C1BDBB1DE53E7B4B4D3D286A543ECA0C50BE7B392B3EEDA757BD88C477BEB38FDB3DCC8D17BE177523BE323E59BD6709CB3D2DB620BE1632A43EBA3EE2BE",
      torch_tensor_32_torch.float32_7_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_6_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_32_torch.float32_5_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_3_1: "0x0400000043D1DCBE72D6B13EF5091A3E76EC80BED2E1DA3D973D1EBE1A8D773EEFE2E83D03D0813DE0B5013E266EAB3E7043A23E20858EBE2EAC0CBE7D9AA73E2BB7D93D796FC73E56A3213E8D3D9C3D05680C3CED1C643D7770CFBC07CD413ED947AD3EB68E31BEFBFE31BEC986143E4FA4193F5D5AEA3DD81BAD3CC093D13EB3763A3E20E39EBEDDCEF7BD1A147ABE95B7A9BD9714793E72B2FEBD8719503EB21E943E06FFA5BDD006903D2FDF6EBEBA82C73D7BB0073EFB921A3E21E00D3EED95B93D1180073E34BB2E3EE7D88EBE3D4C83BEB58FEFBC5F5A4ABE6133C23DA1BE873EB753113E8B0C1E3EEFA68BBE53E3E2BDED47E63C2EE30F3E59B3293E9597CB3DE336F83D431962BD0FC14C3DA8AA83BD355353BE5B1E75BDD7365FBE7F4EE4BC582A5CBE2422BABEBFD23BBECF3B70BEC196423BE2C219BD4D27D73C0158023E9385A6BD97642CBE57FF36BD434C9B3B1A578C3C22C8CF3EC50C6BBEE38E26BC3E890FBF0FBFC9BD883920BC32CD893E39FF0B3DCFF3623E43FE923D6B4AC13D5A9FFA3ED651813E8B2A093E1B56B03D80DB5CBD3BA3B33C0D6D6E3DF2E73A3D97A8403CBDF80EBEA349323E096E30BEE8DAE1BE2D2199BECB2DECBCB364D0BD4F0986BE707E98BEF75526BEEBBA81BCBBF275BE8527E5BEF7D2333D8FDFEC3DD209C8BE72B3833E9DCEF6BD7612193E234F733B6102B43C626FA83CE771003FC7A30A3ED1F02DBE31BF0F3E4535A53D5379B23DCC21A43E3F4CE0BDC761DDBD5E72A1BD48325BBE5CAC163ECBC5553D3494C6BEA543773DC068E93D6FF2D13C678700BE7F75ED3EFDD927BE34561ABE9EEBBBBEDA15FABC78DB76BE60AFB33D7D5657BCDDFD7A3D9FA588BDE832ED3D8F7919BEC5DB51BEC3D9883D809B7EBDCD27C3BCBDC5DDBC5F886B3DF7EEEABD650F4E3C1BC413BE5D1E56BE7033B93D1620B3BD1E2C8BBE881061BEF70910BF762315BEE77608BE4B2E3A3EEBD1CA3CF025823E601FC73D01FF36BD9A8D7E3EEA64683ED7C45A3EC567E53DFA20D6BDA2D665BCF3A93EBE342AB2BC7DD86DBE8CA0163E4E1823BE58EC513C45A7CDBD6B539D3DB1FD133E0579F63DD484123EC21287BEC7B434BD3CD615BD1E8A1D3E50E28E3D3DDFF03B2B3B09BD079918BEFFAB273D0040663E02BB6FBD4CE893BCE0477FBE789062BEFF767F3EEFCE7FBE72151C3C68F26BBC1D7BE43E0B0F79BD355CECBC329A7DBEED6075BE3D9F73BED6EC8A3B58AD273D6BA33BBED546783E248F9A3D6E0B453D7DB259BEFAD36CBC6BB7C23DD0F838BE2DE3E53DD1A5B6BD120D923E3524D4BCD3CB693E44EA8E3E5D7C74BEEA7238BE1AC2D4BBEBAACDBECFA861BD5B91333E62AC9B3E62F6E93D91EE173E65FCB8BD3F8430BCFD6A70BDE18F13BD3A775D3E8DE8093EC7E6B1BD257C5F3E5F05953C76C80BBEBD07D7BDA2DF063DC09F8FBD9563FCBD22ED293EAE6C08BE955799BE5B834F3D46A504BC5609953D269F9E3D9AA05BBE0B58CD3AEF22C63ADD3D4D3DC5CC7E3E104D11BD99F60A3E2AD9E3BD79348DBD10EF1E3C90AB3BBD7B5D343E4FEA3BBE1D54EE3D901122BEE3E0763D03800DBC1EF8A93D8B6E7ABE0D408FBD184B573EFD7DD73EAAF6B53CA59688BDE677343ECBF3103D9533FD3CE5EC14BEF88AC83D754108BD8750913B02CC7B3E9A0D74BE2169073E4D536FBE75DFF23C5BE0F83D47CDD83D12591C3B9DD0A73CF2AEDFBDEBB54E3EFCC807BEE396753E6281FDBDF5F6C4BE082065BE4F98F3BED3B92A3D729181BD1B9475BE3D98F1BEBBE55D3EB74C59BEEFAB4B3EED4296BE770BE23DE852B23D62F528BED93F95BE68F2B5BEFAB3D4BB9CE6153E323E0F3D5FE5843E8A1A2BBE3B14CABD1F5D393E40899CBE6E5681BE23F210BEFF0B93BEB181AC3CBBDD643DCF15BD3EEF7647BD5522C73C1DA355BE3A78F23E75D8CCBB6093C0BE3240C9BE224BF43DB791CDBE6A07BCBEA1D188BE6298043EC1AA88BD95D6FB3D0AAFECBE733F1BBEF25477BDC52AD0BDD5A76F3E0D33AD3E1F76A8BC74F7023DD58BA7BCB83C873C9B74FABCD56E67BEF72CAEBD628FC53C7FA4D13DCE3EA03EB4ED8ABE760C90BDB34693BE6C712D3D4D5AE63E75ED393E0350F23D9DB31ABF7B7B9BBB59CB93BC5DDF003CE241263D75CE033E932CCABDBDF46CBDA887103D1FF565BD87FF463E8C7B85BE5185003EAF5B1A3E5B9D853E47336BBCC02965BECE1D383E781E72BCD3D7103E6FEE183E77F0E3BDAF75F8BDA7D04B3B98B152BD4A17803ECF74B0BECD9BA23E771D5ABDFFE51C3EDDFD003FE92D953EBBE90DBD90F7AE3D58884E3EF3A3AA3D05E4CD3DA8E060BD1B4AE8BE7DA092BD30C98B3DF5E392BE2F6196BE1BA461BE3D9A1D3EB7AE28BE7F29D6BD479F803E6FBCCC3D4F7DA63E2AA66F3E793832BEB1F6B63DC70BF83B65CA923DDF3E773D3553D53EC391473EE317E8BDC8261A3E1606C33DD873F7BDFB7D0B3DC8E7233E1728CF3BBB66263EEF8F8FBE4206463EE9C6073E47CA13BCDFC7643E376883BE59AC0BBE1E3803BE635E5FBE2A5D1EBE585B2DBD73DCB0BAE7A053BD7F47AD3D4DE2733E267DA4BBD7A437BEF8DEB5BD07B9DC3E57C4EF3DF5089E3C3B8E053E632D6C3D1A78EDBDF356793E6FC11EBE97602BBE83519BBE257D7ABB90BAC23D824020BE1A89403E97847E3E5D19A13D835BFDBCCA575DBD544D3EBE8DF3B6BCE3CA2EBE0A981EBDB3D4E9BDEB98BA3EF40029BE3C47B7BD5F736ABCFB31BABDE79384BE00C7CEBA71DAC2BD0E24473EA3E4AC3E384EE83CD7F1DEBC6F8F243AAF7F893DFC09AC3D50E6F53C58AFAB3EC2790DBD3D50423E9ADA053B8A54D3BC5155B1BEC7EE2FBEAB6C0BBE43B697BEFBB7AD3E86CC023E833619BD4551D1BD2E59B5BE4AE0683D6E8E2EBD913607BE00741F3EFA3C1DBE0BB173BD42DC51BD51BF3B3E9DFE143EC5FD533E8B612A3EEF74CDBDB8B9E33D579BB3BD1F66AEBE535CA63ED04194BE4C4DC73D93D73FBE5610C7BD470BBA3D22EE103E15FCFDBD8FA9443E53C71D3D8B008BBDAD73BBBE99CC123DEC1D1EBD2AB28E3EA328D43D002AB6BD4B7A5A3E108D4DBDD81CE4BEE619C5BD876A94BE6C5B173DF3D5863EE073693E983FDBBDDFE038BCE361573EB31A723D2334ACBD3AE400BE0D8CB0BD74B486BB9374C3BDA9648A3ECD1E7CBE8E9FACBC5856443E2D146D3E43D0183E669131BE9B1A023EF2F727BDC73B5A3ED07611BE7BB74BBD9F96793DA74E863E4318F03D27CB763E0C78BA3EEF8C0D3E5BC5A3BED7008E3E538F493DD79E10BEECFC303D976817BE4FFAFD3D11DA8EBEEB95953DA22EADBED7C3293E533D7BBDB3DAE43DCFC095BEC8F7823E4EBD2EBEA78194BD638373BD2C2694BEB256C6BEC6CB9CBAC3E7713D5F847B3B4252A43E4EE911BEF7D8963E8F6A9CBD1F4C993E2D3A903DCA817ABDA38133BE0EA7C73CD98B2FBE4FFF8F3B37E749BE9CD9113EEEBAA73EA843DE3E1718753C1B45AF3D30E938BE05C6B5BB4DCC70BE3A465FBEEFA357BE4FD1153D17B00DBC51C390BE553358BDDAE220BEDFEDF1BC15F5E1BDD7CB80BCBB0E173D88A1D93D98C3CB3C60E9E2BC46C2963D38EC94BEDF120F3EACFAAABEDB6A1E3E62DE66BE71E5A53B163922BED02320BE9B2AC43CCF7BA03D4F13B43E1B2202BD2DF5B9BE39552B3C77BE4D3E35B66D3E0E10053E54E6263BA9B3AEBE91D1A3BDCD3C8CBE03481BBE5FE4EABC68FCD3BBD8EE0BBE9998883ED204973EAB6243BE55BFC2BB394E9DBE3836423E8CED80BE5B5CDEBEFAC27DBC6FD5473D9B34703C4DB6EC3D0FF998BE735ACD3EB3A53F3C2B4280BBD358943B4A56E2BDBF15D63D439D36BEEC921E3C1A24853E026D113D2E9E93BE472CA93E63D30B3EAD19BD3DDD22973E83D021BF3A66633E681DFFBDD06E323EC3258B3E8342F63BCF91553D3C48453D2F362DBEBF60503B201DE6BEF760943DEF9B643E251464BE3759633EFEF647BE9B39CEBC6C1C103EFADBCABD0A62EBBDFFF8333E7FE26CBD86961BBE37DC04BDC1261BBEFD5976BD1B7A0FBF4EC8BCBD7F6F93BDF3FF66BDFBCFA43C8DA36B3EDB16CD3CFFFA13BE1FB8E1BC6AE711BE10C9EDBD333D243E9BA569BEBD7370BE42470FBE7DD0E5BD59720E3D7355CD3D8B81FBBDC80B6B3EF5C9B93E00CCBA3CC7E879BEA8F30B3E38FF2BBED9159C3C48CC44BDA821A0BD1FFE88BE2AD7153DE4249DBEDE68A6BD24DEC33EFA924EBEA6D8033D13930EBE670E43BD1F88ED3C098B34BE3551C23EA93825BE6C649ABEFDDCC1BDBC5DBB3D131016BD693485BE0D895F3E4D5325BEC6FF9FBE10437A3DC072D13EF08710BB34B2AF3D356D41BE89711CBD5A73233ED0DA523EAA23093ECFC69C3E9305903EEA95BABD88CA8BBEB6BF843EA772843DFDC3143E2BF9CCBB34EA02BCC3038D3DE53AADBE9BB6353DC4FA813D026BE13DCCADB6BE694F353C088216BEDBC1D43EDB4E023B1F4893BB554A213EEEBFCA3B93215EBDCF17B4BDCBB5F73EAF610B3E980488BEC7EDA6BD91EF9BBE059914BEF730EA3C1B669C3E8753A03E865405BE207EF53DFED2C83D4A4ADEBC2373993D091B06BE53E245BC3B74D9BD62EE07BEA3AF4F3E7484B5BEB36F143E92B49BBDDDB7253E0BA1003E6C8F2F3C6BC25B3E9096D23C1597253E7502273ED9F4C53E33CC653DB02AB2BE879A1DBEFF9717BD22268BBD0761C23D2B1DB73D68E8DEBDB0AEA3BDBD857EBC07FFEF3DD21F5F3EBCA24B3D5B18133ECFB7CBBC3877E63DC34711BC6C4E21BEA31EA6BD40C11DBE35F211BB92354B3DF82BD8BDBFE455BE8060733DBFE9A63D08F91E3EC5A1B53E8D1E7F3E7FD50ABE519B40BE129779BE31754CBEC2DA71BE18473FBE9D517FBEB8387BBE778D3D3EDE7684BDF9F59DBC232B51BE2B21E93C83B582BD97B828BE3BEF36BCA8F100BF3A4E64BD5588DD3EC706C43D5BEB75BE17E2C2BBBD2EE03EE27C05BEC3E7B93E5A60D43CE20E6EBEF373D43E5D4C73BE93E0603DB28A3E3EB6E190BE4365D0BECAC4B5BDD2BAFEBDF0BDF8BDECBDA8BC9B3A5D3E9665273ED94BADBDE24B0FBECF0AED3D1C1EAFBEFAED553E335CA63E1861723E87B475BE2F2BCEBD5720643E636AE3BDD7BBC3BD9AC3E03D5F4F0FBF5227B03E003EA5BBB740323E440A883D6B1ED73E4A7B43BD99DE3CBEDBD4ED3DBBA839BDF07892BDF75A92BC082AB5BD23773C3E39F138BEBF1BE43EEF58E43E1F17AABD5D9AA33D72376C3D5FB5D6BDD89E563E4FD672BDF852713E8CD42EBD45EB91BDB5A4D6BC9A4E2A3EEE2F18BE4AB1663E2AEE30BE060821BECE1209BB7DBADEBD7B910EBED5251BBC1FA8A6BD5F8FA23D50121BBD4340673E4BF08EB9552ECDBD9DFE20BE8C3FB63E2715E53D0F23043EDFC2133EFE95A93DEF7F20BE52F210BEC74688BEE5161F3DFFD38B3E0F7C24BDB5F1F2BE14EEB23EC002D13D8F96E93E45FBC1BE6DBF9A3D630A05BE3A6FB5BC57D2B1BEF8C3EB3DB729863C93CBC1BD8318563E9B5B10BEEB7594BEC8A591BDED8070BE83FC6EBE85D9D8BDF3632CBE30F44D3E71A8B1BE57DD81BE901EEE3E2AC4D9BD8BD44ABE07D6133D558542BE5937113E305A9B3EA13981BE2545073E6AA704BF6689BC3DEF050A3EC810C6BDE8D76FBE203F473BC1393CBEC09B9CBCB9AA383D6D2B45BE335CF13D67E8FBBE95024B3DCD5A20BE439B6ABEA5E4633C28F92ABDA83FB03D323A503D52733D3FE7329ABEA511EA3E5FCB263F43344A3E3B38BA3D3AF07DBE",
      torch_tensor_32_torch.float32_4_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_2_1: "0x04000000CD9EC43EF5D00A3ED374EDBDA2FC4EBE64CC85BE35AF013F5A5BB83E4776243D2358B23C873D2CBD238893BE5D7E6EBEFAD0823EF447CC3E05EF9A3EE241923D8DD2D8BDC775A9BEB5AA68BDFA738D3EA80B933EAF38A13C8B5C7F3E9A4FAABE3F3B0BBE8D54EA3D922F473DFCF6213FC93DB3BEE7CB01BF3057E3BDC3DA09BED2AFA23E0D08F0BD2420013EE62B8A3E86D08EBEE09FB93E0EAF133D958EF3BDC50C48BEE967813D65A5FC3BBDF2613DEFD55ABDDE6CB4BD7C60323E189FFEBD7D2E4B3D80F4C7BE087EE13D6416213E9192173E9887243E3E4C473E7B9D88BABBDD87BC9BE752BE1B55943E9A4654BEF010B23EFDC707BF812001BE19FF0ABD7A4D85BEA77BC33DC40047BE6F08D0BC3376FDBC689D563D8BE2B33C8863093C78C1A5BD67418EBE87BAC8BCCC4F1DBE8AFE023FB78C67BE55BC5DBE53013D3E36CBBCBD3D2E493D079C713CD5524D3ED747EC3D1AE98C3D8AE69CBDCFD717BE17F500BE4AC5BB3C4478C73E2D5ADD3DBB927BBEF1320E3E2B1E5E3E7DC74FBC4DFE6A3ED2963A3E7728723EE25DEBBDA7E390BE0DAB013FB2ECB5BD334120BD7764C1BD600AFBBCC39D3FBE7440BD3D5103863D48A4B3BC5A1568BEA11C00BD0B9EAABE830F5EBEE03400BE817DC3BC7F89C43E551EC93E7D2E4B3EE81777BE25D6E33CD5205FBEF83431BD60558B3E025C73BB8BD01E3C2D2FEA3C5B0FCABEB870B3BE10D0E23DED8984BEBBFA0DBE0DF9DB3E396526BE6893D63E835ADABC2F2ADB3CD97917BE13A668BEF720023EAE4094BD3B4A253CC134123EAF3838BD0BBCB7BD5480AFBD7DC01DBFCF742D3D244BC63D6601333E4999B33E218309BE029F0CBE8F6E16BCB41A46BEEF7A573ED8A6DFBB270DB83EB7D943BC13B8A4BDE8D1553E0B07F1BDB3EDA2BE93689F3EE2F2F5BD0A4F1C3D27E3D6BE458156BD9B308BBE22CC253E8FAB8F3D9A80D4BE125638BECDF87A3D78B7EE3D447C0FBD8A82683E3F4DDEBEA8DE93BD73C775BD75BC03BE6563243E110024BEDFBDD43B4367AF3BCA1F4DBC31B7AF3DC268A9BE1D04743EEE1194BD658DBEBEE0FF1EBF20495A3D0849DABCF07829BDEB140D3E350B253DAFCD33BEE5197BBE9BDFAA3E73D4033F27B2B63EA3A90EBEAB25FF3D16792C3ECAB7EBBDB29D823E56F695BECA34593E0B052E3E317D853D3085163D4BCC4FBEAFACE2BD0871503EB8776A3EED9EEF3D820C4F3EC094503D183AAC3E4F5894BE8A3EA4BEE127963BDDF0533EE3B43A3EA43F23BDAC80AA3DE1CD41BD33305EBD434A26BE95FC863E021956BDA8651A3E3B5B84BE8A348CBD14D19BBEDB40973E7C2B06BD7B25133E77FB80BE76413C3C90FE35BFC07F7DBECF07A43E98B593BB63B0B0BABAC8573EE48310BC6939A73EE2F67B3E0DE3D2BC8AF930BEE965983DA79B443E66E8893C9DAAA5BC50AE523E875DA53D3F8E2D3DB75B673C0FB5F3BED0321B3E9082913E8E20363ECCD8B0BA416F483EB598F83C3DE3CC3C2EEB133E9F01ED3D4013A23EABAD8CBD22D8733D75D2B53E3B6E19BE5DE1483E5AFE333EA9DE80BE40D9013D0F2AD6BE272298BCDF9E2B3E90ADF8B8CB3F72BE363881BEF324713D22547B3D5014E33C76C8B4BC98646F3EAA48B9BE378D233D9F8E62BDA264543E598906BED54465BE4F1BB03E858681BD0AF1FCBDAF78473D3C7693BDAA0A403E47D4ADBE2BC92EBE0F950B3EB61A8A3E933ACB3D331A85BEBA60233FF9F702BE789F50BE79E811BE4E98143E6749B33E5E3396BE7B83063EC057773D1F398EBE1AC2E2BE352A8ABD9BC76EBBD73114BDD93227BD9EE80B3ED2905C3E1FC09CBCBB9FA63E67D4483E0A3F183E82B58B3D4D64B4BD43EFB2B82B92B4BD223D27BAD251CFBD6F21FABD7762983EF74D263E08F979BE4D613ABE3B7128BE9579F7BD14C4023E439C8ABD9BA5C2BE46CE073E36E33C3E833D1BBD03DD523DA7F31C3E13F2E1BD97417C3E6591D9BD5A04B1BDAD5362BC2BEA123EBF4C383D56218EBC400DFAB92B4D7C3E8E7E2CBF78EDC83D656C973B704F63BB1D0A283ED3FA4CBE879A223DFF6EDE3CA6DF823E00FAEABB8E832C3D989E5FBE195E99BEEA50EA3B947586BE7BE22BBEAACFE9BC5730B1BDFDFEF0BCB2DA823E7E2F44BEBDA08B3EED33D63EBA5ADD3D83D1F63C2F3CE93DAFBCBF3E731D313E1768A1BD9F3AFB3CF8E8F2BCEF908ABEB7B797BC0B27473EA28D533DBD69AC3E3AB49EBD2A6FDA3DD9C8BE3E1E0B863EFE471BBEBFFF3DBEBBCBDDBC654930BE276993BE97E3C5BE49A70EBE1482443ECEA2A3BD97B94ABD87B0853D7AEE77BDFF01FBBDC2BAF23C08C317BE8F78A0BE2B9B1D3E7A6064BE2791CD3DF3E5E5BDA25EF93D9FBE9A3EDBDE643D5CEAC93D69DE223E14029FBD828956BE1B8A69BD335E473EFF35ACBDCBA5893E0AF904BE1A788EBDC973073EC53EC03C6BB8C4BB9AD7923E8DBFCC3B8A4E163EE7E5AD3E68B0CC3D38FF4CBE11E48C3E78A67F3E2ACD503DC446CBBD8A38833E051D893D93E1CE3D20B2A13E9025813D5266ECBD984D7D3BAF627EBE8D929BBC78E7523EA32DBE3E6FCB8E3EEE44403E05017F3E5ACB8A3D52BB963DCF78EBBE727CF4BE1239553E806563BE0F3097BD04D5C53D32FF923ECFBA79BE02E2A03D637F923E0373A1BB3BD68FBC1A53553DDDBB35BDDD0D423EB14F3E3E26E1993E02DF5B3EBD44653E6141AF3DD739E13D303E74BE735E3DBE7E0238BE5A5E053ECB2370BEE017E5BB901419BE967C333EAC32973D122C0A3ECBA583BEE83F74BEE862513ECE591ABECF6C64BD1DE7EABE2A430D3D8F128E3EC65C303E67B77D3D9B3C103EE569F13DF202BDBD7896763E974B2D3E2A9C413EAE9185BE17FE913EB3BC82BD5B8307BE82E180BE83D287BC97871A3ED203D43D4138973CE73694BC328E8CBD255E0FBE66B89CBE80F85739274CB9BDAA94373EF77887BE6764F1BDB13296BE64EC2A3E0144C5BE687871BC5D75F33E41FA1BBC33554DBD02FAA83DFD3A143C873514BD4C4E813E9FB7033ECA08AFBE5B43533E166FABBCFB6639BE7B4C5BBD6959903E773C25BD4385993E6982123E3D126FBE2582F83D91352A3C30AF113DF090F93B570A953E335C1D3E2BE171BDB340A13D735B9C3C892B07BDBB5E053EF2DA293D67CB37BE17BA5F3EC3706A3D5BB6DEBDBAF74CBD5BE008BEE7DC7B3D4BF4753D741130BD1B97303D2EF685BE3D8C3E3B105B50BEDBF976BE8B5CD1BDD4A616BE9BC42DBD7B09E23EA36D3BBE25786ABE4BF6A6BD3A2D413D8351533EB8B5F03EE7538E3E5B59953E270060BE5098D53DB8FBC1BD42F7673D3689313D449CA83C327026BE14B4093EFD84FABD59088BBDB89D813E5CC584BE70107A3E2DC2763EF06EC03D90C3EDBC53C8023D50A78FBD7380213E71D1343DC2D84A3EADA7FF3D7ADECD3EC79BC63E2BAD9EBE803C7CBEBDFF0DBFD1F0A5BDF7472B3D8D4F3B3D6C47AD3E0A7E85BE5C7889BE1A4AE23D3F7ABD3D83AF97BBFAE461BBD867693D5724303E96ECA13D38681E3F17F24E3DF0FB8F3E82F24E3D239A86BE501A01BDC1E29ABDDE68AEBED5EF08BD8D6E90BED034923D623D0A3EE507233E6DA5E73BFBD013BEABC2F7BC39BAA13E77C57EBEC8BF9FBE3EA0A83DB057F7BD7AA3E7BD0AEAA03ECAE2C9BC382E1FBE1AB9593E40F0613E2983853C9F9CEDBD4D9EF9BC9B508A3D239A633CFD69AEBDF2988F3E7BA0A0BC1713D6BDC7FF8D3EEABB6B3E5734243ECF812B3E9CE33FBE944B85BEC6ED233D073DD23E3DC46A3EDE5BA43D871C6EBEFE8715BDE128CC3EC05BD53EBB7E293DD6F221BE151482BD5B7C573D3928C7BDA8CC673E1F5EC2BE555DC93D6DA9823DEFDDF63DD23DEE3D397DAFBED1853B3E9BC5F43B875C803EBDD14DBE8B6674BE952646BE12B1D1BE294E44BE69D00D3E5B0CD13D68C4523D835F4FBE9BBF58BE0BE99CBD7B5FB03A5F2AAD3E742B043E1818B03E8B75C23EBA6788BDD358463DA059773E9FFE9E3DC6CAB5BCAAD662BCFFB5843EAA579EBEC827743D0347873EF9CBA33E3795813E921809BED5F33E3ECF37713E0BDB9EBE50868EBD6394573E290FB8BE1F026F3E2870413E534EFC3D45C1733DA77AFDBCD5360C3E984771BEFA40173E7BEC573EE13D47BD06020F3E5D389DBDB87B573DD7E906BEDF9AC93DAB115D3D0D35AA3DB83EF3BDA9261F3E5FC28F3C9DD96FBDF4DEC53D0BF487BE67F552BEA80D1EBD628100BF87B890BEE14B0D3E23E1DFBD8756B6BCF5592EBE74B3A13ED6A110BEF59CA4BD3F722E3E5F5B873EC745413EC574F33ED0EB253DE4F11FBC3005113E38B0A53B2B5E9EBEA565DC3C98EC6D3E2D1220BE8F4057BE44EC8ABE42518CBDD702B33E205DF9BC4379E7BDB8C19EBCB09A42BE8AB3D6BD7BC400BF1FE348BEFB7AE03EAAB1B33ECD56F0BD76DE45BD82FC0C3D8CE790BEBBB9603D311D093CBFE9633D934A8ABD62B633BD15367B3DE9598D3DE0BFBB3CC14B45BE3B5ED73D0F07833ECB57BDBEF580EA3DD07374BEAB4BB63E801A5F3E7E4FB3BE6B1F913EA51D743E5322B83D37F0DEBE62DEFFBC6356AF3B5C91A2BC5918A5BD7D20613DD1CFC63E3E17473EEFE6ADBEFF1F473E5B5A9B3CD40694BD3C6A23BD78E59EBEA53129BEA65DAEBDD49C87BE888E9EBE0B8E36BE5324833E236D22BEE799ADBEC57DB0BE421D1DBED159993DCB19F1BDD3A92F3EAE6C9D3E4368B7BE5B0DC5BC7037F13EA93E4A3CFC45013E390B9FBC47C8EFBDF27E1EBEC9BF4ABE70167BBEFB11CF3DE43C37BE35A3093C448F10BF154630BE5030EDBC46A4B53C7C69A8BD9727A63ED295DEBEBF74FF3C02FD15BEDFB031BD5A350A3DA9E44ABDC0DE1A3EDA6D963E7F122BBEA8316DBEBDD0F53DB33A1DBE9A28843E3F6E43BE35EA08BF8796643D3082CC3E40DF783E436E3B3CDCD63FBE62E303BE8EAB953EE2709F3EAF02C63D47CF73BE3745883E4CABA0BDE202753D71FCA93E4FFF4E3E2058E63EFC92A23C21D7C63D3AE8B2BDD4CCC0BD6A60CE3ED8125A3C4A02E03E381816BE8B7995BE8D664E3EB897E2BC72CBFC3EB39B3A3EC9094CBD0C89BD3E4D3EACBD262DBBBDCA053F3EBF84613E9C08C9BD93A3C5BEE7A0C9B9726B9A3E978E053E17B5B1BEFE1736BDEFA20CBE67DDA9BDF0D7D4BCBFE8753E5C14113E631D863D8712BABE886CAC3EEB0B7BBEDAE99B3E5B58603B7788803EE5C6B4BDDF5E1EBE651870BD62ECE2BDFA42F63EA2143C3D0359A7BDF396E33D401E47BE879F443EAB9F3B3EE7C150BE40EBFB3DBB68D0BC0D8B843E359D423E9543FEBD2727D8BE7F1A533EDDC06B3D11C6AE3E818193BC958FDD3BFBFCE73D9F2151BE234B04BE0AC1F5BDDB75B7BD9B45F53D051A683E50ACB9BEA63CAB3D33EC163E4328C7BCC56F713EAAB49C3E96B4383DAF721DBEC7D27A3E4336883E828D57BE7FE7C53E63402FBE2551373E1AC4E2BC177ACF3E325D86BE2BFACA3D05FE703EC8B088BD9BCC163D92C377BCD25B853D48F1DDBBCDE77FBE8BB62BBDBBA5E3BDDCBE053F6DDCE23D38A101BEA3BE04BE48A4893E1FB1003E08A9D43C8B465D3D5D0D5F3E68A6D5BD1BF13CBE0FB8143F9DFB67BEC53F76BC4D8F53BECDDB79BE7F5DA0BEF513ECBDA0EDA43E7E2097BEC70B2DBD8F852A3D895CAABE3B3A1D3E281383BD289F91BEE228963CFF9BD7BEB015EABDEA6DA0BE4C15CBBE584205BE77955D3E1A8CF3BC6B5D903E2D3070BE53AEC0BC90CCAC3D0886033E7BD6F3BD4038CABC",
      torch_tensor_32_torch.float32_3_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_1_1: "0x04000000E8BB243DF0460BBC2813DBBDFFAC3E3DF3650F3EFD82FDBD0D043DBDE0A3913E9A8BC6BD4233A03E51D1AABDBB9C21BD5BD4D3BD4204453E7F0C8B3E7683243ECDE6873EE3C4A23E57ABAB3DEBE8983DA8318F3EEB1E763E925CD83BC887E83D4A5B1C3E70D68E3D6542343E9E173DBEA0D8BABD223F62BE7F813CBDD3B37E3E813125BE53A3C73C8AED9BBD02ADBE3D112235BDBF0B49BEA333AEBE92FEEBBC2599793E92C5DABE272E863D2F3540BE1AFAA9BD3848F2BDF3C4203E07A9DF3CBC4A393E2BF834BE1EA8003E504F22BDFD867EBEDF5FC63EDAD073BEFD7F503E5FB1B23DBFF906BEDC4C93BD635B3C3EFDF37C3E93FE12BD4874FABD9B3529BEB48B3C3E3FBB7F3DBFD06A3EF7E1C83D60634DBDA89C94BE53B9E9BAD014513EEF7A46BD3B124DBCFDE4CD3DBD46363B8B931F3EAD9F95BD7FFA623D027C8DBE8B2ADDBEEF00473E9F30C03D725348BD98578F3E4D151B3E6ED7013D5739683EB02880BE1362523EECEF40BE38A009BDA53168BE39A716BED122C43E4F1A533E0D151D3DF26F12BE86223CBD17B285BD90DDF7BD98445B3E0D3EEFBDB3EC61BDF7A5ECBCA5D4DD3DB31D31BEE78E733E63C3A23E9FF282BD8288CCBC5D85813D08BE243E57B7133D5849543EBF4B29BD57B4A1BEEBF8C93D4040FABDAF9381BE25E00C3EC0FB6EBDA7B2D5BECB12CB3D9B3286BEE1CAABBEEEA72F3EB00C71BDA315A53E598AC1BB7B7752BEA05A593E91C591BC826AF33D6C7DCB3DA22F183E4B7077BEC72283BEDB9E3B3D189876BEFC1E3EBE1332A8BDAD64E63D2F72503D127415BD0D7D9FBE62B1D03DEBEF8CBE41CB12BE3734E03E711890BE667682BE71D032BE0B99B03D171A0F3E7DEDBABE60DE06BEC6DF48BD1A6E35BEE7D2483E15B4E0BD13FEB33E59A3043ECBBD91BE5FFA133E03E63F3EDFC0983E876F64BEAA7F12BE497F97BEF73DDF3CAF89FEBD19AEBDBE4DBBDB3D176BCCBA61E90E3E64D0063E92BD54BEA07CD2BD67DB8DBBC9EA22BE3E5E083E0C6335BCA29A82BEDFB7973D63B829BC3ABD7B3D5BC124BE2B4FCF3D105765BEE7A44FBE94679D3D1A2D8A3E9C88C43D63311C3E93AFA4BD0F86293EF8573DBE0DA9A7BE443EBCBE102C863E13345FBE4E44233DAD21903CDDEDE9BDEA5D963C976ED73C40FA573EC9C7003FF774243E5B8E7D3E1A5B9E3DCA5060BE483F883E0A957C3DA5B032BDB2936CBEB7450F3D4DB814BE1572673D3530FF3DCF9F4E3E4A1D1FBEFF38C03E7849673CC72E5A3DD297913C7372893EE0DB363ECC1B233E2D8E043D592097BED2FF33BE62EC1A3E621CC7BD42100E3D71E2CABDF3D496BD1F3C82BD4A2A3ABE121E8FBD4CE0C93E44FB3BBDDA526B3B335CAF3B1AD6743C60595BBE53CC883DCE60B13D057E783DA2AED03C9EF1C2BC6B6FBC3E731016BED7AF6D3E635732BDE2AFB6BD3316773DC87451BC345B0ABE27F6803D5020533E4FEF86BC2483003B773E283D990896BD201651BD4F01533E85EA24BCCCC4CABE2B9F263E7D6B703EC3948FBDF515E53E73DC5C3CB35340BD95D6873E30B925BEEB796D3E0CE91ABE34C1ADBE81C88B3E87B598BD0890BCBD11C0003F2FA0FEBE0EDA22BEDACE1CBEC0A9BEBE3F9EC03D8C4308BD64B195BE7FBA52BEFFD46A3DB910923ECB2534BDB801E63C35126A3D328B37BE42AC1D3E2F1E063EBF57B2BDD36A983B5238D63C93FE8A3C513D233EB1CE1C3ECF32BB3E15C8EC3DB2AAC1BD7A38823D5373F13A5CFCA33C2FB0D63DDD0577BE5399113E53E1AD3D9C0F4CBEEB5988BEF9C881BE2E948F3D5B34EDBB55903A3E25A70E3D6F1EFEBBDB3ABE3D039195BCE737413DFC9D983DDAD0773E229FE9BD021AEA3D839B093DE9FC083EF780CE3DC675963D552A68BE6B6ABABD18F34A3E9BFF5A3E4B7E293E0B3E8A3E723660BD6A63603E3BAD97BD8F273EBE9745533E4B5CE53DBFC9EEBDC53201BD5872E73E000643BE97FA323E804D1B3E8249E83D4369C0BEA78F323E050C33BE92605A3E63F3DD3DEBD00F3E8C76A2BE718281BEC8AC973EF36CF83DA0455EBE17D810BE564B33BE562E81BCB802C53E3B1153BE405FE8BDAE6AA3BD39FE40BD9DDF2BBE830C1FBEB091673C4FFE12BE7D2511BEAA639BBECAD9CF3E6B5786BEAB17F33D4FD21A3D691719BE3FDF1FBDFBC7F83DD8F36D3E1E1D1A3EA74510BEC5311CBD2D8E8B3DD3F76A3EE5A8AC3D1933C9BDA269EABEDB03493E92EDE83EB57177BD43B596BD5C8887BE27E5593E5727CC3D911C8D3DBDD188BE081577BE9464423E4BB895BD067A98BEF377713E34760EBD3377BE3D03D18BBEA00B20BFEFB7A2BE70C34F3EBE4BBC3D5AB3E43E24BC35BD27CB1A3EF53479BE1EF68ABD88249EBE33EBC43B03433E3DC347AE3EE49BAC3D9FF62C3CA58346BD929EA23D43727C3D6A62193E1D89EFBC05194EBDAA4313BD9B9E643E1A0551BEDF4D62BE0D3BF2BD9399593EBAB43E3D7926B6BED45EA9BE74EA41BEA7FB1B3D3BCADB3EA2C8253E133B503DE862D8BDF1DFC83CA3EC38BEF704F03D8BE8583D5CF499BEABEB46BE3CB901BE9A42853D73F6743EFF34A6BE480068BEFA7B58BEC7B8CF3C997297BD6B924F3D05DCEBBED3AC783E5BB3303E8F5C163DCDD7DABCA77B80BEB70A7BBDA54D88BD00B8753E68CB9CBE4C8D133E175EA1BD82CAF23C8F8083BEA382DF3E9772B03D7E469C3E4985983E639E77BE02FC4A3E9859FC3DC2266ABE930707BE287EC13DBB9E92BE1E5AB63D023C9F3E97E360BEE78BB63E0511E23D3F4019BE2569D7BD80B7B8BED0C8463E4B4246BE4AB3B13E250538BEB2680F3E5D37B93EDD52EBBE7BE927BE9B44BEBD57B3773EF42737BE5E72BFBD8205DBBC0A95563E35A463BE4BFBD93D22D5483EDFE3723EA5E26D3EE51A64BD476C3CBE0B2ED1BE3D9D99BE895F8EBDDE948EBD0AEB093E37B7C4BE10F36CBEE944433EBD1FD8BDAB7CBF3E8BB5EABDB0C87ABD914FAE3EE7BF223E54D084BC520693BEF837173D16F9A0BEC0F2EF3B043697BEB3BEA23D7D9290BD0C77A6BED32C633CE58896BDC588FDBD889480BE9ED0C5BEA8A2D2BD0BE28BBECA0C703E45D8EABE9A6A7D3E37622D3D8A515DBD597DA0BE01CA9ABD40DE71BEA396323D97E1CABE7EE015BEA76EF3BD7B815FBEB855583C96D721BE38BFCFBD935E24BE5558653DA3278CBE0044033E37AC993E7BDA033EBBB3093D9C47BFBDE3FF28BE733E01BDD0CEA23C5058A33C4C393BBE614A293E98209ABD0A7F79BED3018B3ED478B8BC4A7A103EBB0C11BD0A857B3E05DF66BEEADBD5BDEF1F0DBE5342F03DAD1C7CBDC6D10CBD6032D8BC108845BE5B1837BC2FF6C8BDB78754BD97CFCA3EB35E1CBE04359B3D75FFA8BD80499A3E51B2AF3E9B0121BE5312D13D2332E4BBD783163973BCCDBDA738563D7D51EFBD73C0003E9F61C43DA38660BD2DD59D3E1DFEADBD0050BDBED80DDEBD8B65D43EFD11303EAB9A05BEE774F3BDD7B8E53D9FF19FBE50E4A33E53C8B0BDC3E8083ECFF986BDCF44DABE574A9BBD53E54C3D8321253E9FFDE23D8F903E3D674E893EEB2FB1BC775F3EBD163C003E6B3E1F3DCF8117BE4A39153E5D4A60BE2CCF87BEC742A13D27D17F3C250D653DAD4DC13D3F75A43E08FC163D68D877BE824AEBBE00E373BECDEB5BBE388D873E5F6C80BE7503D13E73087A3E3A95413E69D707BE72E438BEC30C3EBEBF4C19BDCB6085BD77680CBB5EC6CC3E6717943CD3AB4CBED36B1E3EDBE8E63EE09710BE7AE3213D6F014EBE7EAF14BE4F758ABEF1A9BFBD81AE433E2774D73DAF08C53EF5E9E3BD6B869C3E45C6D9BCEDF50C3EC728283E4735223E3FD0B2BEB8E3C33D1E6C08BEB7C4C73EE8EC0FBE2A04423EA803853E9FA176BE82C9823EB27324BE3A0E0A3EC3C84DBECCEEB3BEFC39273DE5868FBE8FA17B3E2D185EBD07B679BE46340EBE2AB3FBBD9089F53D344A86BEE755E6BDAD647EBD9D1AEB3DE3A74ABEB054793E93F823BCC52D42BEF24AE9BDE0F4223E7550D1BE36FF053E0860613D006CDA3E7157293D45A41D3D773FA6BB696222BD6DE43BBA902E5A3DAD6658BEF8002C3E5C49813D076607BE897FC5BE2097AE3E7169393DDC0DC33EE5D0ADBE7D5D613E5AF34D3A03A1343EC2C9E6BD0F87223EC2E1273E700B663EC02284BC6EF1B73CBF38463D77E4133FADE0763CF3C260BE95D3033ECB161C3E7B9B5ABD228E3B3E4D477A3E97F4F9BC0768073C22AACD3B3748FD3CABA4453E6DEAC7BDF30BF9BD8C808FBEF9F4C8BE9F64A33D1B011BBFFB5CBABDBB73AE3CBB2352BEF3B976BBA8147F3EF76D983EE57E223E60EF2F3E3AFAB4BB151ED83DCF246ABE0DE7733E077CB33ED838C23DAF8FDD3DFB5ADFBD43CE653D8785D1BC0AD42E3D925BE0BD07B1853ED90E95BD5BAF17BDEB45FA3D5BC3363E2A33D9BDE8576D3E9742EABD235032BD46301FBE2D7F793D00CAA1BC4ADEB63C9398263EE114213EE8EA3EBE99B516BE282D55BE37FB703EB36E0ABED553DCBC1F5270BC6B6DB0BCE6639F3D75B5F8BD3059733E324F083E68D7F13DE5ED103EF9299B3D072D9CBEEC3943BE7A390DBFBFC9533E28648DBC2F6C0EBC49A3423FDCC3163DB7260ABE181ACD3DA7A436BE05B1853E948C8EBE05C3FABBE616923E76F49ABD21FD143D1A29163E5E2EA7BC8EF4943ECBF19EBEE9929C3EADC2F0BD4D23A0BE0C2A8D3E259606BF2AAB803EF886923EF934C7BD76B714BE67DF87BE2BAE0BBE07A4FDBC4F8525BEA72E6C3DE5E25A3CA8BB7C3DF1AE38BEECD93DBE926DB43DFBD4683DAB1EE83DE818643E8146483E673C653DEF2F9EBEEB606EBE5F67043E707FCEBC9382153B6A4ECDBD5B72493E5E8A0ABD60119C3DFDC823BD936EA53DE45A2DBE5F2F84BE0F21913B00E7D9BB800F58BE935565BDAF9B403E4F920C3E7BD9913D0094E7BE678A253EB8D2153CF6329B3E4D9817BD4B4310BE078289BE1137A03E4790B1BD28F20F3EFAD7F1BD4BD263BE3B3E113E6FF1BDBC2C161EBEE298E33DDD488B3EAA5464BDEB0A14BE5AF1483E1AC721BD77F249BC1238893EE742A3BEAEFC233E27D67E3DDD74083E008F5EBE00B375BE9AF653BDB56374BE6005F0BD9332FEBC1F5C26BEEAAB4E3D27E8253C6D06613E286B8EBEF1BAA53E5D930C3FD3D25BBE67C7813E93AF8EBB357579BEEFE9B4BE25275CBE8F3B9F3DBCD326BEE80BC2BD1FEB53BE1F9CB2BEB6860F3E03CA4CBE7523FABD6485993E15B1B13DFF39B5BE03FFFEBD806CC0BDA2E512BEB0CDB53A49AF05BE6AF4243ED899FC3DA77C5C3DB8CA5CBED36884BEAF7D0ABF0AAE62BE5EF634BC57FFC03D46199FBEC2EF9ABDFB0AA23D51CF94BE6F0952BE17929A3E332B3E3E275CDDBDDDAEB8BBB428053EC777C2BE023CA6BBA3D5203D132E02BEA837963DE799E6BE2D24E23CD62D0ABE280DF5BDA87FEABD0F2912BE03E3B43EFDE95BBDBA3F0C3D87716A3E8BFE863CC29378BC830057BDAFAEE2BD13E0E83B658DEA3CF6EF9DBE729505BFCDE563BE0570F23DA117493EA3F0BCBB7D4D13BCEF0F84BD55EF683DD3B3C83D48D8EDBE67E8303E77DC4A3DC7D448BDD26006BD9B8AA23DFF1A46BDF7398CBEF0C5FCBDE40748BE08440D3E667ABFBE43C7BCBE4F74FD3D6A454A3D28BA8EBD0EED2D3E281C1ABDCEDDB7BC7EA3143D5A2C9BBE1CD3823B0879C6BD18C7A93D9BFD8EBE4A47CEBE3A2DD73D5FB5663B9FDAF8BC7EE0A03EF753B53D67854BBE08B8E23DF42E16BE6DABEEBCBA7009BE",
      torch_tensor_32_torch.float32_2_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_6: "0x040000000B641ABC502C613E630D5BBECFBEB43E0AE763BE07BB0FBFFE12473E9B8C6BBDA502AFBED689B3BDE5A3D0BD4FC90BBE29350BBCA71A0FBE3FF69B3C8FB1AFBE5B539B3D6333DD3B58682D3D62174D3DABB2293E8B27A93C384627BE2EBB813D5937A5BECBFC8EBE4DF79FBEC77D1B3DD336DDBE3B1AA03EC9B10FBD6A8705BFFF012FBD2D162A3E77623D3D3B1E6E3E8764863D703E77BEB09D2EBED7E9D6BEBA88D43DA4EE05BFA09075BECF8E7C3E376749BC19BD913D9B8A37BEB0C757BC82F335B8D7EC183EB0875DBD9AA797BD99BEA2BE2B052F3E3EF226BDDEB7B43EC84BC1BE9F3A253E37EB12BE330669BE156B4D3D54FF03BEE5B637BE94BD0ABE498DC0BDE0D255BECFF0393E65A76A3E1C42293EA91FC7BDF2234CBE11340F3E23943ABEE5932EBB4FB3B13C54280E3E1299653EBD38373E3198813E480E04BF23BC9B3D92A4D4BECFCF59BEB740E83DB306AFBD1A68E2BD2DC0853E771F793C778CB6BE3FEEB3BDAB42043CD785BABD349905BE47C682BDE238DC3D536B903E92A45ABE0F11313DCD6A9F3EA3AD6DBEA7697B3EFB0A61BD78E550BDD75F8DBEEFCE72BE6B5E2C3EC25A78BE4AC9BDBBBFFFC43D1237D1BE7BD3D63D7BC7423E717FB23E33C400BE480A803D378CBA3E20545D3E8560283E7729213E08CF113BCA60CBBE7638ACBE29CEBCBD6B53B73C537900BE1D4B9DBBF7D3CCBD9C8C4CBE8BC945BED921AE3E1F00F53C4909A93E1AF7593EAB5208BE471A103EC35D883E6081733E8AF3B93D3DD9ADBE9BEC03BE223C9DBD6BE626BE8D4A513EBBF765BEE323673EA398E03D9376E93E9B8B36BD7253213ECD6D09BE3BB4FC3D51C18E3E7321643ED03659BDCB7315BD5353E63DF5CDD1BDB42D823E5A2CEDBDE007EF3D61D0BEBEE41538BE12AA99BD3FF8183E1B76DCBDFA05A83E343812BC5B87ABBD7F5D023F3B70BE3D678B83BD452CD5BE4C1589BEE20B493E4710173EA2410CBE0FEAE2BEB599EF3D293734BED3FD40BE1A54E1BC07CFD4BD26F2233EF5DEEBBDF15D0CBDC3CDA23EB22277BE955B383E9F9F57BD50C30DBE933CBB3E47DA693E5EBBA2BE806F233E804E22BEB326993ECED51ABE5BF5263C0684033B3354E8BD6E84CB3E23D495BE98FDFE3C420FD33D851ECDBDF7C34CBE484CBE3D96A9373EC56E6BBDE856DE3D85313F3D3C4EC33E7A326F3E9D892ABEA519013DBFFC1CBE275EDBBD423D123D93EB9ABD24EE1C3E335B05BE59321F3EED03B7BEC27D50BE0A8155BC5306EFBDFF2B47BE40664F3EC5193D3D74E0163E378880BED26D04BEF3D18CBE482B233EEC03BC3D3392D3BECF2473BDAF6F10BEB344B73D233D8ABD2CADC43DB7A385BD82B1B8BDE7F2CBBCDF968DBEA686293DE0D99EBC2618863EDB12193D3DC88FBCCFA62EBDA0021DBD883904BE806D4B3EADB0453D5058913CC298083EC089F03D83124DBDA3D864BD82BFCDBEC0D5033F1F6C02BFB86356BE03E9463E1AFA443EE79556BDC913983E7717E4BDEC85B83D3B74B7BED26BAC3D1090FABCDDC341BE9F6A3FBE837B3F3E3DE5A03C7D69353E9B93DD3EA67FB9BD5AF7F33D2377CD3D26C1C03CD3D83A3EED4D593C3B281DBE5A70583D51A71B3E52A06ABCB08173BEB670933DCE59BDBD89DC083EE517A1BD372ADE3D286B0D3EAD893B3E378806BEE44EA8BE45D1DD3D625462BEA842DC3DDD3AE0BD7D4705BE4994C0BE165E45BD5FE5F73E4976483DCD62EF3C4753B4BEBFCA36BD424E4B3E1B992ABB1D4226BDD8AEDFBD97725A3E6679013EB504BCBD7DA030BD13DA323E121B073D71D79DBC8BB7943DC5D44CBE0FFB523CE83F803EAD049C3DA7B68A3E1283B33EDE794ABE9803B0BDBFA2913DB7B0B8BD2F3E57BE76D00BBC1088F5BD57FD49BE7FF4093D2FD89C3EBB236D3EAF1A4CBED73A833D3838AD3E7F468CBC63B08A3D6006693D31C4CBBD25DA583C55749FBD5AF799BE296D0F3E257BA3BD4A558ABE47F30CBEFFA8743E6B3C5ABD47D6A03EB30E3A3CDAF2633B14F4843DCF4821BE95436B3E3D58703D10685CBC035C40BD3F18F53E9B82993EE328083E67A3FE3D62D881BE31689A3E76652BBE84C00EBE72D1A53E1A339BBCB585293D43090EBEBFDBFF3E43069FBDEAA175BE5204F03EFDFB49BD17C14BBE9F0094BDF382113B039E36BDCD38B13EDFCAD2BDC4C98E3E601F913EC88D4DBE1CACCBBE14F78BBD632E1FBE0F2F95BCBC2E85BE7A34D3BE3B592A3E726A56BEAD3529BDF7D60D3ED2155B3DB00CD0BC74528ABEBB55853E5164273D21F3993E4BA9F83D014F4BBE6A399D3AEB6EF73DCF5736BE762D98BE8EC03ABE85E4883E53BE923E8FE00CBE66DEA8BC5ADE7FBE2D16FDBDB724003E0E11CBBED208963EE9781A3CB3414ABDB38D3CBE22E37DBC11A4B0BCB134B83EFAC542BC2F15273DC254153E322114BE8C3346BECD0DCABC035949BCEE1102BF1365AABB04401A3EE01E1CBEC16084BD678884BE8E3638BD16AB923E007E3FBEAB93213E9A7967BEC048D5BB09183F3E1309163DB923963EF93736BEFD7051BE1BA96CBE75A2133C4168BA3E8DD48D3DE7733CBE0A903D3E1AA86A3D059ED73D0456BCBD52140D3E87A8843E8509763D20EF693E00481CBE5B6777BDAB32E73E940AA4BEDD601B3E2D2622BE16A71C3ED7EBB3BEC282ED3D142D28BEF3E1EEBD11F0203E4DA0203F6F4609BE3373AABE8F2AED3B617100BE401BDF3D7038E5BD4DBFCD3ED5F4233CC74BC7BC076213BA884C6A3CC53482BE0E38B2BDABF01CBD31D69A3DA1E62C3E4BE785BEC32802BEDC3F083D3A033DBE2B2CC9BDA3DD293D11840D3E9B6E193D37368CBA434B4D3E5BAA59BEBF0C6B3E8CFA2BBEFDA4C6BD7F23D2BDDA4581BD951465BECD14603E63365CBE6E4ABDBD4ADA4EBD0B65F83D83C773BE7FC0CE3EC4670CBD3F9336BE9DA5D2BC197E8E3DC7E2713DC7EDFBBDB63786BE91FA80BEB994C3BD51F987BE630EE23DF8FDD8BD8E1E9EBEDB41C6BE9AA73B3E45FD06BD8FA43CBE38EDC7BD4244243CF8C509BEA85BBD3D28F0573E54C7B33EE8E70F3E9863AA3D80FE043EBA7078BC5157BF3E6E3FA1BE67B120BE86C8B43D9710A5BECF6B8E3E3D42473DABFD823E97E6F93DB0E56DBE2EEA1DBDB975223D2DA77FBD77A2563D954246BE25E568BE7DF4923CDF1E38BE333E8CBDB5A766BDF6BF31BDD15DBF3DE76B69BE25B4F5BA00CB6B3ED8CAE3BDCFA38A3E8460923C3487203EA579773EB925263E09A0953E0F00A8BEB0ECCB3CDE2C39BE50B54CBD6B02803EBBBC1BBEA2843C3EB523F23DEDA9233D301E20BDE01283BB8871803D8B36843E07419ABE3525383CE9E581BD7E3A393ED9B32ABEF3B980BEBE3C4BBD0BD548BE9D2D59BE2454B7BD751DEB3C37FF873E668F26BDB2BC593ED7A4093D19E3943E50488B3E6FBE40BEFC630A3F4477803DB5B8A1BDF524233C73F5DD3D5B7084BD7847E93DD7E7F23C43C081BD09D8A5BEB73666BE8C6F20BDCBCC113ED61A8E3ED7FF703EBA7FD93CFECA933EBDA45D3CDF8614BEE2338F3D7D6D8ABC4B3216BE4FCE3A3D77D80C3E7DF3DF3D06D020BEF0F8C3BDBDE17B3D9C8A83BDB0D6ADBE780DF6BC626FF2BDA592C6BD4907163EDB334FBE4348BC3D7A60C7BDE1B4083D2275FB3DB5E6623E578581BE13B4343E2E90A33E1B6BE03DFF6B24BB7CC5993D423637BDEB6E3ABD7875463E9C9F12BEDB2E88BD2F4183BD4E5D0F3C5F22C63D66CF0BBE5935073EA009C83D2FED993CC4322FBD03DF78BEEB3491BEDD63E83D6A4466BDEB16BBBECDF44CBE99BE83BE077BECBD10F9493E8BE0AA3E5D4E13BE1A21EB3DC37DAF3DE89C7E3E77AC683E2D6AE83B39A8B2BE9B844CBC837B9BBDCABBD1BD9C0A9B3DA597E83DE5436DBEA07BE03EABCB59BE85D645BEDFDB68BECF11253E210030BD4250E1BE0B03633EFD8B9A3E8D531CBE98173F3EF8E4693D88F1E23EBF4638BEB701D6BC6F17243EE1D4A6BE1AF9753E22D16B3E57A590BE20E9C43DAF90523ED566903D6C73A03D3008E13BBD16543E5DD4833E652E50BE232179BD714A323D31F01BBE957E183EF2395FBD75E7FD3C67B5A73CD316963D15AE76BDAF8EC6BD9F384D3D55BEC1BDB6938C3E2D32EEBCA5ECDFBEE7E3A5BD6510583E68F13FBEC3AB6D3E37C2893E0753403D026DCFBDCF46BC3E5697983D52E12C3E85171ABE337574BEF8BC40BD334972BDC31F25BD5FDB3F3BA71D58BCE65ABFBDBE3B1ABE3F67E73D1D0C69BE1FE9803D6463373DB3B648BEB7C3743D322B5EBDCD35573C679E443E581DC1BC35ECFE3D9B928E3EDABEDCBD500D1BBE3A23FBBDCAF2F53D7CDB9CBDF7E29CBEA5D54EBD47EAAD3EB8983C3D7DD9BEBE13B5E73D5F36A0BC8C0E45BEA7E693BE5FDB923A0FDA8A3EC2776ABD9B2B30BE2D422F3E2F0F74BEF53F5CBE3E6716BEFD150BBF859E05BD7CBA95BEEDC4DE3DC8F295BDD2B206BDE2A5703ED43C113EC50A303E8D85D13D1C5E453E5AC4F03D33C83FBD034D63BE3DA7A2BDCFFEADBD3BD38F3A132A483E77D28FBE60F0D13D44FAAB3C22FD46BD37810C3CAF2425BD1219E03DDF580CBC2844AB3E00B46A3E1CD5ABBE7E6914BEEC2EA5BE1B22C43E7A232CBE2335A63E257535BE071F613D6E91B5BD8A1B9C3D3AC8963ED6D739BEF362B7BE7A4080BD10F9363E77740CBEC18593BE02F576BD206AC9BAF8A16E3B038CBABC5F268CBD981667BDF63AC5BE415CAC3E57CAEB3D8A1604BEF33A3D3E35A3EE3D9B648DBED0FD78BB7DCFC33C058510BC23BF043E7A606ABBC16F0F3ED6ED2FBEAB15E9BD2D03533E8FA52CBED94ECBBEA0398CBDFD88843EE8F3E53DAB0AD03EB3D6833D8BB16CBE201112BE273F1BBE48F652BEC46B3D3EBB5B893D2DABDA3E83DDE13D3DBB543EC2CFF43C7845E5BE4B43523D1877ABBC691DA23E1BFD9FBEF37EF03D9739D53D55EB56BDEB8B45BD6880CCBD73B6E83DE683923DAF7B3BBE579CF1BD70AA49BDD466013DDBB808BEC7E0213E4845BCBD8F5C073E3505433EC815E8BE3FEE293E6B2E6F3E1745A6BE37C79F3D75F8853DC5A25E3E9DB0E6BE94102ABCB341F83D11FE4A3EBD46813E045A10BD42EA683D36FCBE3E5F9325BE23BD143E5B982A3DC8C781BDFBFD27BD15A53ABD84EAA13E376E353E2711D5BDDB4C8ABEA7EB673EB29A40BCE29422BC7B3DC8BE75E066BD48A482BEE492BFBC7132973D5676A9BE3D94B0BE9715B93BB3E0993E1E4F1EBEEEC9183EBBE895BE6F2513BEF82721BE18EDC2BEEC03A33D4DFC61BDA2266CBD6A3C833D2F7079BC09D9293DED35D93D4D40463E2AA7773ECC31AC3E312E0BBDC30BEB3CC21858BCAC8E41BDCF569EBE5B12D33D1FEB45BEF41B02BD0FCD16BE84A236BE3255BD3D85BFEFBC8A65E3BE9785B13C53A43CBEAC7FA6BD679D0BBEBF046D3E1046CEBDE5590ABE153397BE97BA6E3E8F3D7C3E4FD2E93D6DB05BBE7957853EB7FFB53EFE1518BE0BF78EBC8B3A1FBE0FEB5A3EDDACF63D7FA784BE1F45A73ED3F7B93CB01CFABC931F0CBE6007173DDF8EA23DDC62463DCB1F3D3EC6792E3EABDEE23D161F2A3D4FEC713E60DB6ABE2A5A41BEFB134C3D9F19E2BED52271BD7E28053F0D0E9D3D0DBF52BE25B759BE5FFB9FBED3277EBEDF7872BE999591BC47016A3E57C8B23D4AB448BD606B34BEF9853ABD0F063FBD4F331FBC48EFA8BD8544CF3EE71B8D3D98081A3CC045FD3B5B6B753E17CB68BE0AB1F1BE27E9133EC7C0C23DAD1ACDBAC3E9BD3E554D053E558585BC",
      torch_tensor_32_torch.float32_1_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_12: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_24_32_torch.float32_1: "0x040000007E59973DCFA61D3EE4F280BEAD4E50BE18766CBD6ADAD4BD03C3B23E95AA5E3C73112BBD0B96603C52E6C83B5A6C8F3DE7C5C63D9BF39EBEE7D7E73DEB732C3EE70B913E4A44A83D70D79B3E7050D0BC8A05EFBD1B928D3E089B4B3E3B4B0B3ECA44533D1297DFBD5D11173EC6120A3D0F80A23ED3C5023E364293BE5EA91D3C3B9D843E4508FB3CCDFEC0BB438DEEBC550407BE4BF09CBD9C3D1A3DA8D0193EF9E946BEC8C554BEA55AADBE66E5BCBC0905423CECE7AEBD0361313EFA0182BDA2DD85BDBB9FA3BEE1248B3EF33EA53D6B7CA13DD32452BEEF0C80BCE3ADBFBD9FACA93ED171983E63D386BDA705B7BE33CAA53E55CE633D4B1AF9BCA7A12FBE38BF5A3D9A97F8BCF757353DA4844C3E330EBF3DB75CF4BC85A10BBDB28373BEBF834D3EE733993AA70AAD3CA3F92ABEFCF22D3D7F42CABD7713A3BC328224BEB7463BBC528D303FED977D3DCD3BF63BF701B03E0FF433BE1D723EBE81B50C3EC2C96ABB477055BE541D143FD5206FBED517B3BE59B421BEEB5D363D98F6F3BD5B3D453D055154BE17800ABE3DE6B5BE7D59303BBCCA823D7837433EBDD6393E68FA7ABBE0EFDF3D9B60BE3C7FC4EE3CF310D4BD18A4A83CD7960D3D5BA256BE634D473E12151FBEA9EA363E978774BEB134163E2B20C43E6F211ABEF73691BEFE2485BE6FA93E3DD7A389B78B6E273EB24A9C3DBBB8C4BD4081593EFFED033EE3C3A33E458A26BBEF034C3C3D88F3BC0FD64FBE8813DCBC1B7B71BEB8DC403DA31BC33E0B0D613E825F673D9BC0223E0FEA613EE3FF27BE3B3F3BBEA2C21C3E062D37BE244A0B3CC648863A3AA3E93D52BDB0BCB01FAB3DEE91B83DEBC00EBEABAF7CBE9B312D3EA342D43D9DCD873DA08890BD69529F3E7F5427BD7229343DDABA83BE47E7223C5BD0B6BD26379B3E11510A3EFC48103F0A51B7BEBA84523E1ADB3E3E2D04283EA54352BDB74335BEB048003E48BA0FBE8517D93DD80E46BED79965BE90EC043EF79EA1BDFD190ABEF7E7CA3EE7A0C1BD0EA4073C58E7893D276890BD44C5213E07054FBE2CBBBCBEB79A70BE45F01FBF5BB1BBBD75865C3D77981FBE95C92A3E888C253E9B7966BEDF248DBE9B88AEBDB8601E3D1D5BB7BC0B7A093F1BC577BEEDECF7BD434A4FBE7D5D54BE7293E9BDFF11993E058F32BEE8A6883E7F6AEF3C2A30913E0D33E9BB4E30993D1B73C4BD03D1FA3D95FA163E0BF0E43D2EDF8DBE2F418FBE163D8DBD3A1E2CBED331A03EAB179FBD884C803DE41DB93DEBE0A33E3ED897BE2D11983EF728A33ED4973F3DBEC2C33C6897BE3D42CA53BEDCC8ACBCC1BE073F82B1DEBD39C2A3BD377CAFBE181FB53D0017AABDBB2A473ED19CB9BCEBBCD5BDAFE4903E7986C2BE8DCC123E7FF2E8BD87AA113EF4CC12BE56012E3EC79ED7BC7B3B343D9AEE8C3EABAC0EBDC57AC8BDAFF5B0BE4FDD9CBDCFDE053E77F340BEB314913EE337FC3C675597BE1632203EEE4F05BEB731AABE19DF473EE8C672BE8FCF003E38B7D43C975BA2BDB782C3BE206D15BEF64C043DA27DF3BCC74C8C3ED782143EF1D5263E323582BC483751BE04B1AE3EBE25BCBDA7CBA9BC2F09633EF01C83BE27543BBE8F41323DC3AB3FBE6AB3DE3DEFA5ADBD87CD503E1B4CECBDC9BC443E0DF1ACBE43E0533E750607BDEF9B8F3E8248D3BEE3AB7A3E540C34BDF575F83D222E753E3E3F443ED462923E2B468DBD584C5DBC156163BE7DA788BE88B03ABED716AFBED004AD3D8770C1BD8B59E33D3E2B8B3E9E95C1BEDBE1EABE5172973EA79399BE2F9146BE9DD4843DB34873BE972E06BEF17A993EF2C9AD3E17B2BABCC83206BE188CDEBC8EEB33BED7B680BD623F173EA29D143E738E68BD169F833C2FF8BD3C31E7A4BD382C83BEE857E0BE717A00BD1742B8BE8792C13C68BF643E584C833E8559CD3C298C49BE8B69E8BDFED181BDE5820BBDF75110BC34AB043E207159BE9467483EE4A9963ECC8734BE41083E3E925DF43DF721F93D0D7B743EF751303D9FA0863E4D93923C172F293D41E0C5BDB291563EB81FBFBDC8A18EBCAB010EBAB761C7BC8382B63DA00A30BE3BB70A3BADA6903EB881F9BD0946C7BD93E363BEC550F63DA5546C3EE700C7BD251AD63D6727E93DACF110BEAD3CE93CDA282F3ED7E9913D8897B3BB27B4303E4BAF8FBE8E3E323D4F7E7C3E1648C8BC5FEA0C3C9B68A33D510480BE3F9CEBBC6BB5B53DE3D61E3EC07E883D69BDACBD6F5A8E3E602BEBBD6665973ECFE4AABE5CC60D3E0B7721BEEF6E8ABE0850123E63A652BEA4C0CBBDE41C2F3E6B2688BE855A623E8F24543D083A1ABE7A6A793E9C73A5BD80788C3EF6EC193D84358ABDCFA1BD3DD5B8163E19ACA6BDA011F2BD3856F53DB96D8EBE919E92BD0096023FCA7F5A3DCF2FD2BDFDE34FBC0B340ABE20F8ABBC120BF73D1B67F2BD28F09B3D001176BDD43428BE033CF43D57A81CBDEF0D2F3E099A9E3D25087DBD5AE5C4BDEC67083ED4768ABE8D46A7BD07B1BBBE25E5393D24BF9BBDBB612C3E2C344A3EFC8539BE4008C63CCEE791BD32D9B73D36D3363EA720043DB89D1B3C9FF3303D25E65CBE6F3C0E3CB66614BD4350C3BDD288403DD59151BED887013E32B309BEA20070BB053B0C3E6A1B603E78614C3DB88B1EBE26919DBEE13A86BEDFE4833DAE29AFBE2D08C63EBD8E00BD5DA7CFBE2A645F3E6322AFBB582EEDBDC51080BEF2466A3EF37D2E3EBB01EA3D0F28033DE48C473D217D1DBD670814BE48FFE2BD978F86BD8BD7CE3DA340EA3DFE00B8BEE039C0BD684AF2BE2C93A83D0BA5B93C1D5766BDB60B8BBD6D71C03D23E889BEC7E232BE1AB86BBEF32E92BEDB4507BECC95BB3D1BBD323E7BCB383C57E7043FC29B253E83FA3F3DBA4A953C027068BE149081BC270E5EBD30AD7FBDAB93773C9840AFBE32A65DBDCD7A0D3E641D9D3D873CF63C6DAB9BBBC21DEA3D9716983EC7892BBE7A97793D28D6A6BD5E6540BE5E3829BE6742013E14462CBE1E0BB9BDC0D515BE9A718E3D7B129D3DF5FBC03CC3D7B2BD6B6F08BD6096D9BE67FD7D3E00CCA83D748298BE4557633EF04AB33E1590EA3D4A09C7BE4D6B703E2B669E3DCF99D5BD99D4C63BFD5FEBBCF003343D51720CBEFA046EBEF6880DBE0A898F3EF7EA1E3D14AC4C3D93F110BEEA1E143EE723973EA5A3813EF5885FBDB7EBDE3D2566753DD57209BFB49180BCB82A72BD0DF89CBDEE38163E3677483D0B152FBE56318BBEDFBE9CBEFC7606BD4507DE3D0D99FABD12D8563EA1D7C83CBA77B6BE6462A4BD9071573EDB83233D1002073E1F154EBD420ED83D4A8200BDF9B229BE97D399BEBF2AD73E034229BE2F98943D82EAA0BCB3A6C5BDF5FF5C3EB6F73D3E1A4BAFBD801170BE4F03C63DFFD590BE3F1BB23D5828983DDBE552BEDBEA37BDDA1EA6BE32E2C53DA755393ED5C0263DFD12B63CBAA6B03E270171BB249E123EC729763CD786013E67BEA43E40A813BE34A201BD95E46C3E33A353BED3966DBE8F4645BED37B83BE941F233E8D33FF3DCABB62BE7F6CA93E33320FBD4BD83D3CB398213EC003723E2D22C03D219EA7BDE06D90BE804CC6BDB887A0BCAB5A3CBEBEAD383E33AFC83A67242E3E7B75733C805F8ABC0A1D0BBF37EAA2BDB27C9A3EECBCAC3DE2EEF4BD9AA5E33D0A771B3E676E8FBD0B39A4BD23EC7B3EE0B3273D0A7647BE34401E3F876AD3BD02D2553DD321A1BEAFD250BE32659CBEF56054BD3508393D672FA53E63A7313E459D76BE736E4BBCB524F33E0516C7BE7CC5803D8063F6BDB049563E4318F7BDD0BE4E3D3C5545BE5B855BBEE3D088BEC5E6553ECF65DC3EFFCD893E420E86BE15F1803D5092173DE8B3E23E14EA2C3E0B6D97BE138A143C4F817D3E37B31F3E3BD846BEC96CA1BE48F9763E3F3147BEC3DC89BD1AC2533D553FD13E0C3218BEE70D633D12547EBD9BBCF4BD94DA083E7793243D365E2CBE56DE2A3E6A037BBE907A4EBE4AEFE03DC4282CBEF70F49BDB8DC743EAC1111BFC778273D30BAE13EF3CC263DDA4BC2BEBE42A03C38C8453D1204E3BE32B7E63D1290903D498EBD3E8D6EF9BD68AB493E2B8B00BD2D1F743E157B0C3D124D093F1812A7BC6B3FB1BE2E8E27BEB58C45BEBBE90CBE18DA73BE55BCC53D5AB0F93D168C8BBEBF7841BEB73D7C3DC5E22BBE575F943E9C0B1D3E738D69BEF8452DBE6ADB173DA53EE23CD729B53C5352123C3336263E13C36CBEB566713E601F2DBE5FFEA6BEBE20CB3E837B46BD8FC42A3B8360BE3EA7B47DBDE7E12FBE055DD5BE41F8033E876E1EBE5D9D62BEB3C6113EC66E9CBE686228BE589DF6BD7DCE1FBE1399BC3DE346C63D2B7E76BE",
      torch_tensor_2_32_torch.float32_1: "0x0400000062B31FBE9D6D713DAF6878BDD7ACC93DE25D063ED72D9F3D9B6BAB3D5331583E13CB853DE62B1A3ED8705CBE7D1D323D8C5E90BE5FEC0EBD9A01AABDA01C13BE62374A3E8F909FBE1AED69BDF3F695BEF84AD9BD8AB6143E3ECFAABD6D9BFDBD5AF7ADBD23A5753D33D025BD3409253EF8A95FBD2355CBBC8632493BAB4B4EBE5F9F55BE47DAB7BD889C4E3D07E4863D2014613EFFE5F53DD557EDBDAE082DBE874018BEC370283EC737E63DE7B0733E378E063EEBD9E8BD4F49903C5DF80E3E5043EEBC3F35B5BEDA04B7BD67AF173E472069BE9A9D1DBD5032B7BE536D6CBE88340A3E2964B8BE83E48E3CA5516A3E76E8C7BC22077ABC4062883DE36949BC",
      torch_tensor_20_32_torch.float32_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000956367BE84ED2DBD3415943E05DC973EEA30083E7BFF2A3DE36F883DC30471BEED8465BC21294B3ED0E7FA3C9B9625BE033E18BEBF49893EA51FF43DF193ACBDD54C38BE1A3C69BDB56F29BDF97F013E280CBCBEA808943E2D6197BECBC02CBEB1F7063EC568F8BD1DEC733EC9A41BBE76B58C3CDF7592BD959C5DBE5EB58ABE9EBE20BEDA8100BD5F3617BD3617A7BD47E3073EAFAF853E656DEDBD3F20CDBD6FA1143EB7050DBE9FC3E73DC18FC43D93FE8D3CAE92C13E6D1675BD50A832BD8BD61A3DFFA10EBC20A3583ED83804BD524D7DBEEA61133EE961AB3D4135C73DF3D96FBEEF76373EEF94F43DDF5DD1BDE3EE43BE7EDDB03D6ED6B3BDBFFF283E6503953D1F8EC6BD5387713D5C7D10BECA9517BEBB0CE8BE4B3BC8BD53FA243FFF92CB3C21A948BE8777C9BD456E72BE017D99BD7D56D3BEC2C573BD8CE098BEFB68B3BC6037E5BB770514BE7DA05E3BCFAA27BEC77DDF3DB939ADBD7B11ADBDDAE1053E1DC705BE979A5DBCCD487D3D95EF2ABEBC31353ED388BBBDDB5BCD3D877B92BE473695BEBD8E743E972A8B3DBD47B5BDE8EA92BED358843EBE8DBABE92CED9BD811CA2BDA3E88DBC2336B53DE0E5DEBE7C1F023D5A06E7BB5E5181BBF8AF053E2570933E375726BD9A780E3CB805413E876E05BE107A64BE7382CF3DD654C63BCCEF9DBDFBCE3EBB5FC88EBDE39CB13D6DCECC3D8B7819BEA72121BE38F65F3EDA59B1BED502063E0C1C01BE1B226B3E1229BEBCE5A8093E3F06CC3E730A743E4B8BAB3E0761C7BE32B56EBB8C27933DC644143E3782613E8F01933E469E06BDF74B02BE146603BD2A0B1A3C9214713E57D6283E8B0D893DF5B29B3E775364BEB5240D3E0B3EC1BDAB48BFBC4AC8D4BD89D52EBE8BC2DBBD619AA7BE1AF86CBE677CC4BECB8B8CBEC5A380BE2ABEAABDAB9102BF65EFA23D7840AA3D648B373EC64402BEFB18613E524419BEA325B13D18FC833EEE4631BDDF73E53D5579583D1F50FA3D8E801E3E4620BABD5A7A0DBEB77E723EC7B102BDF4ACCCBD118EBABE97DF9D3E3D2E50BD57413BBE508CDB3D347E043B327CDCBD6A62263E2B96C0BD4892243E4D06AA3EDF1D0ABFD24E433E339DC83E76A11BBE45F21A3CD1EDC13DF63648BC1019333E601256BEA4AA113E3977043EA6AE0CBE27A8AEBDB403BF3E7A7CF9BDADFC38BD9BE2853D75C461BE7B20E9BD10B53BBD55DE4F3E3BA224BECB9EAD3D73F6263E966844BD62E9DBBDA0CCA33E82C67A3E0D83A5BE03AD5A3D6FBD35BD79D0303FA6AA97BEC054E7BD9C3A213C8D1063BC1879A53ED483373E1B31DCBDB3C7DA3D1B4A803DAF8E42BC1331703E82C02EBEB4D1C63D8F3E0B3C87EDB03EFC671A3E3808BC3C6FBEE7BCB65CA43EAE743EBE8DBF693EBBC8233D99D812BEF06A60BDE8F9BABE21F798BDEB61CA3C3FED35BE3DA1503E50F63FBE374E023E27FC83BEF98728BEFBB16CBE16AE13BE87EAB8BC775E2ABE706B3CBED396C43D2F262E3E7B2422BD2A21DC3DC67A0BBFB270A4BE5E9B833EBB807CBEEEE4B0BD77C0F73DDF3B5F3E7778C53DDB9C64BDF09891BDC465A6BE780D7E3E8B1A52BEB387933C07CF743EA458AC3D59ED8A3E5B81803E2305113DDE3C8C3D2B0B9FBE3802403E1B254A3D1E208DBE4C58BF3E3A87A0BDAA9733BE717595BE850ACA3E6B6B6C3CD754653EE5E29BBEDFB228BEB89D6BBE7AD4D23D47A64CBE97BF29BE1DBB6EBDF30573BEEF8802BED3BD44BD0955BA3E5083183E5DFE92BED30553BE07255B3DF3F3913D27D23B3C4210D1BEE65613BE64E6213D7BCCC33EE3C9113E3A3D5FBE7FC96FBC8AA6513E7C030C3ECF374F3E0FD87ABE6A10853EA50C2EBDE775FBBCA0F24F3E7CABB0BDBA8B533E335880BD4348793D6D3BA1BCA77630BEAF393ABE1DBF5EBD7990913E048A9B3D3974BA3E3F0C253DA5FCEC3ED97588BD63A581BD07D0793DC3553FBEBFD321BE56081E3E15D9123E0DC3903D7B68753EBC3187BEBDC9BCBED9F6A2BBF89225BE4D0D653D598B12BFEE6742BCB9E98E3EF2EC673E8B4D2F3EF8ABCEBD68399F3E3E30873D17D721BD3B6467BEDF510E3E30127E3E694B16BEDDE8143E6DA6D43EF8D5BCBC0C568F3E8A18363E94A5B7BB1455863EF4353A3EA13A92BCEDBDE4BDFBA89D3DB4128CBE1791733CD3BB82BD2346703E73F910BE2702F8BEE52533BE1544663ED3D4E53D12A0A03D3D7B51BEC7B598BED51EA2BE212A413D420247BCD2A6543D909B173E90E8FC3E53BAC8BC134FD0BD11141C3E1A305A3D8B02FBBDCB5C033E33A0B1BE29C7043CC23866BE5070503D24CE083DE77209BE71B41ABE8BAC533DEDAB4CBE9EA2073D6186BC3E15DE433EF36A91BC4FB9B0BD6F121A3E2909823E225D143E241D04BD0BAC493BFD737B3E1BB95D3E0654B53EBB64ACBE1B8CCB3C7D62A83DDAC672BC65F14F3E9373563EC7F9D83C6DB4A7BC9779873D519085BC65929A3DDD83D13D0B8D7D3EE33621BE527D113EE4313E3E7BFDEF3DA0E38ABD67B8EC3D02D1BD3C65847A3EE827473EC755443E539B31BD47DD2CBE9B3C09BE505E16BE2F2E55BE02EA713E0013E2BDA5B7E2BCB94213BE7D1D41BD6C73C7BE7342DF3D479C983EE82E883C6C8EA23EA51A393D7F244E3E0B64B1BD67B817BEDA0B993B302CED3E2790513DB00D173EC66B143CC3272E3EF3DCD6BD2D1828BEEEDF03BE7A0F83BEBBD8413C877C9B3C17483C3E2C86C7BC018E10BEB2A4453D9886FABD52E0BA3D5C98283C461A2CBD248646BD6DB73FBDDF13E63DED4D553D736D68BDEE4E263E37740B3E4F186D3EE3DCF1BDDD58AD3D970EC13E7D31103EFE6F973D0C2512BDEE7AB6BDD39308BECD8E22BD77DBFBBEDDD7D33E23EAFC3E51A41BBED2E051BE7310FABDEA2603BE4DDCACBE18FDFF3C5070BBBE6361AB3DFDF1183ED2F4FF3DE2C927BC0A62793D0FB0813D357874BD6A6CC23D2E65C2BE121CBEBE8C8B8A3E1737C2BD93D1D4BD979403BE6EE8AABEBAF268BE4BBD193D631C953E0646BC3C25934CBC7C362DBE8B6B4B3E8310923CD796563E9F54F93D231D463ED607153DE9B3A03E981D9B3D7AE0483BABDFA53E4EC38B3EF794553D8C3C0EBE339DB2BD7F0D11BDEDE221BE61918EBD6D9E8D3E6FF8BC3D53F6843EC27D093E8BF62B3EF073A9BE394DB43DDA2FE7BD5FC745BDC16E8A3DD10CC33E9AEAE1BDB83F113E92AB6B3EFFA7A83A982BF93D5920A7BBB0DF4EBC1C45023E3347723D071B6D3E3BD18B3DE7738CBB65DE66BC6FADE43ED41D0A3E505AB33DAC1CB9BD9B9D7D3D4F80CCBD8A1FD43E10966BBD1C82AE3ED5DB86BEE201713C77D797BE40796F3E43A186BCDB5141BD5BC77DBD9702D3BE675622BE5A6C24BEF3BEC83E43F4693D1B680B3ECBEC973E5531C6BEA2DA5C3D2DA8EE3D97D0CCBA2BF404BD",
      torch_tensor_1_24_torch.int64_1_1: "0x08000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_1_24_torch.int64_2: "0x0800000000000000000000000100000000000000020000000000000003000000000000000400000000000000050000000000000006000000000000000700000000000000080000000000000009000000000000000A000000000000000B000000000000000C000000000000000D000000000000000E000000000000000F0000000000000010000000000000001100000000000000120000000000000013000000000000001400000000000000150000000000000016000000000000001700000000000000"
    }
  }
#-}
