#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (0, d1, d2)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map7 = affine_map<(d0, d1, d2) -> (d2)>
#map8 = affine_map<(d0, d1) -> (d0, d1)>
#map9 = affine_map<(d0, d1) -> (d1)>
#map10 = affine_map<(d0, d1, d2, d3) -> ()>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<2x3x12x12xf32>) -> tensor<2x10x32xf32> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<2x4x10x10xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_6 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_7 = arith.constant dense_resource<torch_tensor_32_torch.float32_12_1> : tensor<32xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_32_torch.float32_11_1> : tensor<32xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_32_torch.float32_10_1> : tensor<32xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_5_1> : tensor<32x32xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_32_torch.float32_9_1> : tensor<32xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_4_1> : tensor<32x32xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_32_torch.float32_8_1> : tensor<32xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_32_torch.float32_7_1> : tensor<32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_torch.float32_6_1> : tensor<32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_3_1> : tensor<32x32xf32>
    %cst_17 = arith.constant 0.59460355750136051 : f64
    %cst_18 = arith.constant 0xFFF0000000000000 : f64
    %cst_19 = arith.constant dense_resource<torch_tensor_32_torch.float32_5_1> : tensor<32xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_2_1> : tensor<32x32xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_32_torch.float32_4_1> : tensor<32xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_1_1> : tensor<32x32xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_32_torch.float32_3_1> : tensor<32xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_6> : tensor<32x32xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_32_torch.float32_2_1> : tensor<32xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_32_torch.float32_1_1> : tensor<32xf32>
    %cst_27 = arith.constant 9.9999999999999998E-13 : f64
    %cst_28 = arith.constant dense_resource<torch_tensor_1_10_32_torch.float32_1> : tensor<1x10x32xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_1_1_32_torch.float32_1> : tensor<1x1x32xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_32_3_4_4_torch.float32_1> : tensor<32x3x4x4xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_32_torch.float32_13> : tensor<32xf32>
    %cst_32 = arith.constant 3.200000e+01 : f64
    %cst_33 = arith.constant 3.200000e+01 : f32
    %cst_34 = arith.constant 1.41421354 : f32
    %0 = tensor.empty() : tensor<2x32x3x3xf32>
    %broadcasted = linalg.broadcast ins(%cst_31 : tensor<32xf32>) outs(%0 : tensor<2x32x3x3xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<4> : vector<2xi64>} ins(%arg0, %cst_30 : tensor<2x3x12x12xf32>, tensor<32x3x4x4xf32>) outs(%broadcasted : tensor<2x32x3x3xf32>) -> tensor<2x32x3x3xf32>
    %collapsed = tensor.collapse_shape %1 [[0], [1], [2, 3]] : tensor<2x32x3x3xf32> into tensor<2x32x9xf32>
    %2 = tensor.empty() : tensor<2x9x32xf32>
    %transposed = linalg.transpose ins(%collapsed : tensor<2x32x9xf32>) outs(%2 : tensor<2x9x32xf32>) permutation = [0, 2, 1] 
    %3 = tensor.empty() : tensor<2x1x32xf32>
    %collapsed_35 = tensor.collapse_shape %cst_29 [[0, 1], [2]] : tensor<1x1x32xf32> into tensor<1x32xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_35 : tensor<1x32xf32>) outs(%3 : tensor<2x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x1x32xf32>
    %concat = tensor.concat dim(1) %4, %transposed : (tensor<2x1x32xf32>, tensor<2x9x32xf32>) -> tensor<2x10x32xf32>
    %5 = tensor.empty() : tensor<2x10x32xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat, %cst_28 : tensor<2x10x32xf32>, tensor<1x10x32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %7 = tensor.empty() : tensor<10xi64>
    %8 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%7 : tensor<10xi64>) {
    ^bb0(%out: i64):
      %119 = linalg.index 0 : index
      %120 = arith.index_cast %119 : index to i64
      linalg.yield %120 : i64
    } -> tensor<10xi64>
    %expanded = tensor.expand_shape %8 [[0, 1, 2, 3]] output_shape [1, 1, 10, 1] : tensor<10xi64> into tensor<1x1x10x1xi64>
    %9 = tensor.empty() : tensor<1x1x10x1xi1>
    %10 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x1x10x1xi64>) outs(%9 : tensor<1x1x10x1xi1>) {
    ^bb0(%in: i64, %out: i1):
      %119 = arith.cmpi sge, %in, %c0_i64 : i64
      linalg.yield %119 : i1
    } -> tensor<1x1x10x1xi1>
    %11 = tensor.empty() : tensor<2x1x10x10xi1>
    %collapsed_36 = tensor.collapse_shape %10 [[0, 1], [2, 3]] : tensor<1x1x10x1xi1> into tensor<1x10xi1>
    %12 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed_36 : tensor<1x10xi1>) outs(%11 : tensor<2x1x10x10xi1>) {
    ^bb0(%in: i1, %out: i1):
      linalg.yield %in : i1
    } -> tensor<2x1x10x10xi1>
    %13 = tensor.empty() : tensor<2x10x32xf64>
    %14 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x10x32xf32>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %119 = arith.extf %in : f32 to f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %15 = tensor.empty() : tensor<2x10x1xf64>
    %16 = linalg.fill ins(%cst_0 : f64) outs(%15 : tensor<2x10x1xf64>) -> tensor<2x10x1xf64>
    %17 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%14 : tensor<2x10x32xf64>) outs(%16 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.addf %in, %out : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x10x1xf64>) outs(%15 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.divf %in, %cst_32 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %19 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14, %18 : tensor<2x10x32xf64>, tensor<2x10x1xf64>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f64, %in_63: f64, %out: f64):
      %119 = arith.subf %in, %in_63 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %20 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %19 : tensor<2x10x32xf64>, tensor<2x10x32xf64>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f64, %in_63: f64, %out: f64):
      %119 = arith.mulf %in, %in_63 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %21 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%20 : tensor<2x10x32xf64>) outs(%16 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.addf %in, %out : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %22 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<2x10x1xf64>) outs(%15 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.divf %in, %cst_32 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %23 = tensor.empty() : tensor<2x10x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x10x1xf64>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %119 = arith.truncf %in : f64 to f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %25 = linalg.fill ins(%cst : f32) outs(%23 : tensor<2x10x1xf32>) -> tensor<2x10x1xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%6 : tensor<2x10x32xf32>) outs(%25 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.addf %in, %out : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.divf %in, %cst_33 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.truncf %cst_27 : f64 to f32
      %120 = arith.addf %in, %119 : f32
      linalg.yield %120 : f32
    } -> tensor<2x10x1xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = math.rsqrt %in : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %27 : tensor<2x10x32xf32>, tensor<2x10x1xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.subf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %29 : tensor<2x10x32xf32>, tensor<2x10x1xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.mulf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %cst_26 : tensor<2x10x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.mulf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %cst_25 : tensor<2x10x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %collapsed_37 = tensor.collapse_shape %33 [[0, 1], [2]] : tensor<2x10x32xf32> into tensor<20x32xf32>
    %34 = tensor.empty() : tensor<32x32xf32>
    %transposed_38 = linalg.transpose ins(%cst_24 : tensor<32x32xf32>) outs(%34 : tensor<32x32xf32>) permutation = [1, 0] 
    %35 = tensor.empty() : tensor<20x32xf32>
    %36 = linalg.fill ins(%cst : f32) outs(%35 : tensor<20x32xf32>) -> tensor<20x32xf32>
    %37 = linalg.matmul ins(%collapsed_37, %transposed_38 : tensor<20x32xf32>, tensor<32x32xf32>) outs(%36 : tensor<20x32xf32>) -> tensor<20x32xf32>
    %38 = linalg.generic {indexing_maps = [#map8, #map9, #map8], iterator_types = ["parallel", "parallel"]} ins(%37, %cst_23 : tensor<20x32xf32>, tensor<32xf32>) outs(%35 : tensor<20x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<20x32xf32>
    %expanded_39 = tensor.expand_shape %38 [[0, 1], [2, 3]] output_shape [2, 10, 4, 8] : tensor<20x32xf32> into tensor<2x10x4x8xf32>
    %39 = tensor.empty() : tensor<2x4x10x8xf32>
    %transposed_40 = linalg.transpose ins(%expanded_39 : tensor<2x10x4x8xf32>) outs(%39 : tensor<2x4x10x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_41 = linalg.transpose ins(%cst_22 : tensor<32x32xf32>) outs(%34 : tensor<32x32xf32>) permutation = [1, 0] 
    %40 = linalg.matmul ins(%collapsed_37, %transposed_41 : tensor<20x32xf32>, tensor<32x32xf32>) outs(%36 : tensor<20x32xf32>) -> tensor<20x32xf32>
    %41 = linalg.generic {indexing_maps = [#map8, #map9, #map8], iterator_types = ["parallel", "parallel"]} ins(%40, %cst_21 : tensor<20x32xf32>, tensor<32xf32>) outs(%35 : tensor<20x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<20x32xf32>
    %expanded_42 = tensor.expand_shape %41 [[0, 1], [2, 3]] output_shape [2, 10, 4, 8] : tensor<20x32xf32> into tensor<2x10x4x8xf32>
    %transposed_43 = linalg.transpose ins(%cst_20 : tensor<32x32xf32>) outs(%34 : tensor<32x32xf32>) permutation = [1, 0] 
    %42 = linalg.matmul ins(%collapsed_37, %transposed_43 : tensor<20x32xf32>, tensor<32x32xf32>) outs(%36 : tensor<20x32xf32>) -> tensor<20x32xf32>
    %43 = linalg.generic {indexing_maps = [#map8, #map9, #map8], iterator_types = ["parallel", "parallel"]} ins(%42, %cst_19 : tensor<20x32xf32>, tensor<32xf32>) outs(%35 : tensor<20x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<20x32xf32>
    %expanded_44 = tensor.expand_shape %43 [[0, 1], [2, 3]] output_shape [2, 10, 4, 8] : tensor<20x32xf32> into tensor<2x10x4x8xf32>
    %transposed_45 = linalg.transpose ins(%expanded_44 : tensor<2x10x4x8xf32>) outs(%39 : tensor<2x4x10x8xf32>) permutation = [0, 2, 1, 3] 
    %44 = tensor.empty() : tensor<2x1x10x10xf32>
    %45 = linalg.generic {indexing_maps = [#map4, #map10, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %cst_5, %cst_6 : tensor<2x1x10x10xi1>, tensor<f32>, tensor<f32>) outs(%44 : tensor<2x1x10x10xf32>) {
    ^bb0(%in: i1, %in_63: f32, %in_64: f32, %out: f32):
      %119 = arith.select %in, %in_63, %in_64 : f32
      linalg.yield %119 : f32
    } -> tensor<2x1x10x10xf32>
    %46 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_40 : tensor<2x4x10x8xf32>) outs(%39 : tensor<2x4x10x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.truncf %cst_17 : f64 to f32
      %120 = arith.mulf %in, %119 : f32
      linalg.yield %120 : f32
    } -> tensor<2x4x10x8xf32>
    %47 = tensor.empty() : tensor<2x4x8x10xf32>
    %transposed_46 = linalg.transpose ins(%expanded_42 : tensor<2x10x4x8xf32>) outs(%47 : tensor<2x4x8x10xf32>) permutation = [0, 2, 3, 1] 
    %48 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_46 : tensor<2x4x8x10xf32>) outs(%47 : tensor<2x4x8x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.truncf %cst_17 : f64 to f32
      %120 = arith.mulf %in, %119 : f32
      linalg.yield %120 : f32
    } -> tensor<2x4x8x10xf32>
    %collapsed_47 = tensor.collapse_shape %46 [[0, 1], [2], [3]] : tensor<2x4x10x8xf32> into tensor<8x10x8xf32>
    %collapsed_48 = tensor.collapse_shape %48 [[0, 1], [2], [3]] : tensor<2x4x8x10xf32> into tensor<8x8x10xf32>
    %49 = tensor.empty() : tensor<8x10x10xf32>
    %50 = linalg.fill ins(%cst : f32) outs(%49 : tensor<8x10x10xf32>) -> tensor<8x10x10xf32>
    %51 = linalg.batch_matmul ins(%collapsed_47, %collapsed_48 : tensor<8x10x8xf32>, tensor<8x8x10xf32>) outs(%50 : tensor<8x10x10xf32>) -> tensor<8x10x10xf32>
    %expanded_49 = tensor.expand_shape %51 [[0, 1], [2], [3]] output_shape [2, 4, 10, 10] : tensor<8x10x10xf32> into tensor<2x4x10x10xf32>
    %52 = tensor.empty() : tensor<2x4x10x10xf32>
    %53 = linalg.generic {indexing_maps = [#map4, #map11, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_49, %45 : tensor<2x4x10x10xf32>, tensor<2x1x10x10xf32>) outs(%52 : tensor<2x4x10x10xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x4x10x10xf32>
    %54 = tensor.empty() : tensor<2x4x10xi64>
    %55 = linalg.fill ins(%c0_i64 : i64) outs(%54 : tensor<2x4x10xi64>) -> tensor<2x4x10xi64>
    %56 = tensor.empty() : tensor<2x4x10xf32>
    %57 = linalg.fill ins(%cst_1 : f32) outs(%56 : tensor<2x4x10xf32>) -> tensor<2x4x10xf32>
    %58:2 = linalg.generic {indexing_maps = [#map4, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%53 : tensor<2x4x10x10xf32>) outs(%57, %55 : tensor<2x4x10xf32>, tensor<2x4x10xi64>) {
    ^bb0(%in: f32, %out: f32, %out_63: i64):
      %119 = linalg.index 3 : index
      %120 = arith.index_cast %119 : index to i64
      %121 = arith.maximumf %in, %out : f32
      %122 = arith.cmpf ogt, %in, %out : f32
      %123 = arith.select %122, %120, %out_63 : i64
      linalg.yield %121, %123 : f32, i64
    } -> (tensor<2x4x10xf32>, tensor<2x4x10xi64>)
    %expanded_50 = tensor.expand_shape %58#0 [[0], [1], [2, 3]] output_shape [2, 4, 10, 1] : tensor<2x4x10xf32> into tensor<2x4x10x1xf32>
    %59 = linalg.generic {indexing_maps = [#map4, #map13, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53, %expanded_50 : tensor<2x4x10x10xf32>, tensor<2x4x10x1xf32>) outs(%52 : tensor<2x4x10x10xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.subf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x4x10x10xf32>
    %60 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59 : tensor<2x4x10x10xf32>) outs(%52 : tensor<2x4x10x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = math.exp %in : f32
      linalg.yield %119 : f32
    } -> tensor<2x4x10x10xf32>
    %61 = tensor.empty() : tensor<2x4x10x1xf32>
    %62 = linalg.fill ins(%cst : f32) outs(%61 : tensor<2x4x10x1xf32>) -> tensor<2x4x10x1xf32>
    %63 = linalg.generic {indexing_maps = [#map4, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%60 : tensor<2x4x10x10xf32>) outs(%62 : tensor<2x4x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.addf %in, %out : f32
      linalg.yield %119 : f32
    } -> tensor<2x4x10x1xf32>
    %64 = linalg.generic {indexing_maps = [#map4, #map13, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60, %63 : tensor<2x4x10x10xf32>, tensor<2x4x10x1xf32>) outs(%52 : tensor<2x4x10x10xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.divf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x4x10x10xf32>
    %65 = tensor.empty() : tensor<2x4x10x10xi1>
    %66 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53 : tensor<2x4x10x10xf32>) outs(%65 : tensor<2x4x10x10xi1>) {
    ^bb0(%in: f32, %out: i1):
      %119 = arith.extf %in : f32 to f64
      %120 = arith.cmpf oeq, %119, %cst_18 : f64
      linalg.yield %120 : i1
    } -> tensor<2x4x10x10xi1>
    %67 = tensor.empty() : tensor<2x4x10x1xi1>
    %68 = linalg.fill ins(%true : i1) outs(%67 : tensor<2x4x10x1xi1>) -> tensor<2x4x10x1xi1>
    %69 = linalg.generic {indexing_maps = [#map4, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%66 : tensor<2x4x10x10xi1>) outs(%68 : tensor<2x4x10x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %119 = arith.andi %in, %out : i1
      linalg.yield %119 : i1
    } -> tensor<2x4x10x1xi1>
    %70 = linalg.generic {indexing_maps = [#map13, #map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69, %cst_4, %64 : tensor<2x4x10x1xi1>, tensor<2x4x10x10xf32>, tensor<2x4x10x10xf32>) outs(%52 : tensor<2x4x10x10xf32>) {
    ^bb0(%in: i1, %in_63: f32, %in_64: f32, %out: f32):
      %119 = arith.select %in, %in_63, %in_64 : f32
      linalg.yield %119 : f32
    } -> tensor<2x4x10x10xf32>
    %collapsed_51 = tensor.collapse_shape %70 [[0, 1], [2], [3]] : tensor<2x4x10x10xf32> into tensor<8x10x10xf32>
    %collapsed_52 = tensor.collapse_shape %transposed_45 [[0, 1], [2], [3]] : tensor<2x4x10x8xf32> into tensor<8x10x8xf32>
    %71 = tensor.empty() : tensor<8x10x8xf32>
    %72 = linalg.fill ins(%cst : f32) outs(%71 : tensor<8x10x8xf32>) -> tensor<8x10x8xf32>
    %73 = linalg.batch_matmul ins(%collapsed_51, %collapsed_52 : tensor<8x10x10xf32>, tensor<8x10x8xf32>) outs(%72 : tensor<8x10x8xf32>) -> tensor<8x10x8xf32>
    %expanded_53 = tensor.expand_shape %73 [[0, 1], [2], [3]] output_shape [2, 4, 10, 8] : tensor<8x10x8xf32> into tensor<2x4x10x8xf32>
    %74 = tensor.empty() : tensor<2x10x4x8xf32>
    %transposed_54 = linalg.transpose ins(%expanded_53 : tensor<2x4x10x8xf32>) outs(%74 : tensor<2x10x4x8xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_55 = tensor.collapse_shape %transposed_54 [[0], [1], [2, 3]] : tensor<2x10x4x8xf32> into tensor<2x10x32xf32>
    %transposed_56 = linalg.transpose ins(%cst_16 : tensor<32x32xf32>) outs(%34 : tensor<32x32xf32>) permutation = [1, 0] 
    %75 = tensor.empty() : tensor<2x32x32xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_56 : tensor<32x32xf32>) outs(%75 : tensor<2x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x32x32xf32>
    %77 = linalg.fill ins(%cst : f32) outs(%5 : tensor<2x10x32xf32>) -> tensor<2x10x32xf32>
    %78 = linalg.batch_matmul ins(%collapsed_55, %76 : tensor<2x10x32xf32>, tensor<2x32x32xf32>) outs(%77 : tensor<2x10x32xf32>) -> tensor<2x10x32xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %cst_15 : tensor<2x10x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79, %6 : tensor<2x10x32xf32>, tensor<2x10x32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<2x10x32xf32>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %119 = arith.extf %in : f32 to f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %82 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%81 : tensor<2x10x32xf64>) outs(%16 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.addf %in, %out : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82 : tensor<2x10x1xf64>) outs(%15 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.divf %in, %cst_32 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %84 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81, %83 : tensor<2x10x32xf64>, tensor<2x10x1xf64>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f64, %in_63: f64, %out: f64):
      %119 = arith.subf %in, %in_63 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %85 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84, %84 : tensor<2x10x32xf64>, tensor<2x10x32xf64>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f64, %in_63: f64, %out: f64):
      %119 = arith.mulf %in, %in_63 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %86 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%85 : tensor<2x10x32xf64>) outs(%16 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.addf %in, %out : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %87 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86 : tensor<2x10x1xf64>) outs(%15 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.divf %in, %cst_32 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %88 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<2x10x1xf64>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %119 = arith.truncf %in : f64 to f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%80 : tensor<2x10x32xf32>) outs(%25 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.addf %in, %out : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.divf %in, %cst_33 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.truncf %cst_27 : f64 to f32
      %120 = arith.addf %in, %119 : f32
      linalg.yield %120 : f32
    } -> tensor<2x10x1xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = math.rsqrt %in : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80, %90 : tensor<2x10x32xf32>, tensor<2x10x1xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.subf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93, %92 : tensor<2x10x32xf32>, tensor<2x10x1xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.mulf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94, %cst_14 : tensor<2x10x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.mulf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %cst_13 : tensor<2x10x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %collapsed_57 = tensor.collapse_shape %96 [[0, 1], [2]] : tensor<2x10x32xf32> into tensor<20x32xf32>
    %transposed_58 = linalg.transpose ins(%cst_12 : tensor<32x32xf32>) outs(%34 : tensor<32x32xf32>) permutation = [1, 0] 
    %97 = linalg.matmul ins(%collapsed_57, %transposed_58 : tensor<20x32xf32>, tensor<32x32xf32>) outs(%36 : tensor<20x32xf32>) -> tensor<20x32xf32>
    %98 = linalg.generic {indexing_maps = [#map8, #map9, #map8], iterator_types = ["parallel", "parallel"]} ins(%97, %cst_11 : tensor<20x32xf32>, tensor<32xf32>) outs(%35 : tensor<20x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<20x32xf32>
    %expanded_59 = tensor.expand_shape %98 [[0, 1], [2]] output_shape [2, 10, 32] : tensor<20x32xf32> into tensor<2x10x32xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_59 : tensor<2x10x32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.divf %in, %cst_34 : f32
      %120 = math.erf %119 : f32
      %121 = arith.addf %120, %cst_2 : f32
      %122 = arith.mulf %121, %cst_3 : f32
      %123 = arith.mulf %in, %122 : f32
      linalg.yield %123 : f32
    } -> tensor<2x10x32xf32>
    %collapsed_60 = tensor.collapse_shape %99 [[0, 1], [2]] : tensor<2x10x32xf32> into tensor<20x32xf32>
    %transposed_61 = linalg.transpose ins(%cst_10 : tensor<32x32xf32>) outs(%34 : tensor<32x32xf32>) permutation = [1, 0] 
    %100 = linalg.matmul ins(%collapsed_60, %transposed_61 : tensor<20x32xf32>, tensor<32x32xf32>) outs(%36 : tensor<20x32xf32>) -> tensor<20x32xf32>
    %101 = linalg.generic {indexing_maps = [#map8, #map9, #map8], iterator_types = ["parallel", "parallel"]} ins(%100, %cst_9 : tensor<20x32xf32>, tensor<32xf32>) outs(%35 : tensor<20x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<20x32xf32>
    %expanded_62 = tensor.expand_shape %101 [[0, 1], [2]] output_shape [2, 10, 32] : tensor<20x32xf32> into tensor<2x10x32xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_62, %80 : tensor<2x10x32xf32>, tensor<2x10x32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<2x10x32xf32>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %119 = arith.extf %in : f32 to f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %104 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%103 : tensor<2x10x32xf64>) outs(%16 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.addf %in, %out : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %105 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<2x10x1xf64>) outs(%15 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.divf %in, %cst_32 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %106 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103, %105 : tensor<2x10x32xf64>, tensor<2x10x1xf64>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f64, %in_63: f64, %out: f64):
      %119 = arith.subf %in, %in_63 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %107 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106, %106 : tensor<2x10x32xf64>, tensor<2x10x32xf64>) outs(%13 : tensor<2x10x32xf64>) {
    ^bb0(%in: f64, %in_63: f64, %out: f64):
      %119 = arith.mulf %in, %in_63 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x32xf64>
    %108 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%107 : tensor<2x10x32xf64>) outs(%16 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.addf %in, %out : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %109 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108 : tensor<2x10x1xf64>) outs(%15 : tensor<2x10x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %119 = arith.divf %in, %cst_32 : f64
      linalg.yield %119 : f64
    } -> tensor<2x10x1xf64>
    %110 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<2x10x1xf64>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %119 = arith.truncf %in : f64 to f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%102 : tensor<2x10x32xf32>) outs(%25 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.addf %in, %out : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.divf %in, %cst_33 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = arith.truncf %cst_27 : f64 to f32
      %120 = arith.addf %in, %119 : f32
      linalg.yield %120 : f32
    } -> tensor<2x10x1xf32>
    %114 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113 : tensor<2x10x1xf32>) outs(%23 : tensor<2x10x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %119 = math.rsqrt %in : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x1xf32>
    %115 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %112 : tensor<2x10x32xf32>, tensor<2x10x1xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.subf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %114 : tensor<2x10x32xf32>, tensor<2x10x1xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.mulf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116, %cst_8 : tensor<2x10x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.mulf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    %118 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %cst_7 : tensor<2x10x32xf32>, tensor<32xf32>) outs(%5 : tensor<2x10x32xf32>) {
    ^bb0(%in: f32, %in_63: f32, %out: f32):
      %119 = arith.addf %in, %in_63 : f32
      linalg.yield %119 : f32
    } -> tensor<2x10x32xf32>
    return %118 : tensor<2x10x32xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_32_torch.float32_12_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_11_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_32_torch.float32_10_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_5_1: "0x040000006238A53D721D453E170704BE9D280A3EE309EABD0DC42D3D5326F1BE3795703D9009473EFC6B4C3EF5FCEDBEEFDBFA3DB661C43EA0FAD93D8F6B9F3CAEEA8ABDD0BF4ABD9D8C4A3CF78BCABEADB890BD88724F3EF355A63ECD4C83BD2AB826BE28C1F1BEC900813E0D24AC3D458B6FBC50C952BEBF91B0BDD788A7BDEEAEA83DAF94CCBCF57577BE9D4B4CBE6D6AA0BD55F3403ED3FCB1BE518B8FBC45F2833ED2A1CDBD1068403D3A374F3EBED503BE651A393ED607C0BD4BDECA3D270ADA3E5F73A33E8CBF46BE3F6ED7BE4F0D3E3E58881CBEA4DE8C3D0F8355BD1B525A3D63DBACBC11DD98BEF855FE3D03256C3EEA848F3D3E57A5BD873F023FA7A519BEABCF033EAF87613D8EB5B33E71C19A3E7A158F3DE03CB03E27A9A6BEED1318BD4AB2BBBDA62A18BD510B1F3E629BBF3C2B2E1CBE979FAE3D7D60673EBC609E3E7748893DED7C923CC5F1D7BC4F8E9CBE7101AEBEA34BBEBBAF87F43DBA95B9BD2E172DBEB3483C3EB72F15BD1489B43C4F26873DDF60A93E0D24CB3EFC3D1CBC6AF695BE2EE4B5BECE9C0FBEAA106F3EB713953D94A24C3EE3FB37BC0F342C3E2C8F873D2710B0BD0C1BA6BDC59887BCDEE59E3C922A90BEC0D0063ED2A284BE499DB13E9B77DFBDCD1F423E0C8CC53E835A2C3D142B913E2F842DBE62C974BD00206B3E444C3EBEA3BBCABE828E74BE9DCB73BEC2C4DFBE380C9E3D9AE411BA03A3E3BE038742BE558ED43DE36D403E73C006BE6AFD9EBE07DF2C3C62A7A5BEECA3AA3B0111373D7FA1973E98FDCFBC0DC69DBD625304BEB218CFBB1D15773DE0558F3EA23BFF3E670816BEC8626BBE171D19BF2A4302BE7D88BE3EBDA8D0BD42D0663E6CD38B3BA7D89BBD52F86DBDC1F2A4BD2B632FBD5F2C5F3C0005A73DBC51B73DEFE2B1BCDD611CBEA8FE6A3E27DDB33EB76F6B3EB850023F57D3643DDF0B54BE2C1917BE5FF378BE9ADBABBE44C7A1BC6F232FBDA5C2AA3DD07F15BDD049AABDC29C12BED85F3BBED66F403ECF3D63BE0039E43DE34F443E10A418BECF6697BDD0F827BE08585A3E4233903DAF2520BDE93C843ED96497BD72E975BD38804CBDFAD5BABED21262BE23C535BD472E1E3EB7E028BE1001A23D854F6F3EC11399BE32EB833DAC9236BEA7E3F3BE30276B3DEE64B8BBCFE5473C8D1DB1BE9BED833DF71A433EA899833D5A0668BE738B0E3E573114BDA31EB03AB9589B3E2700413EFDB8553EB1D3003E76A331BED27D2B3E0D791A3EC7B50ABEE66D90BED77E8EBE5BC0693EB270493D3AFA743E3ADA843EA2502DBEA70E0FBE41803DBE609CF83D7249093E6D9E23BD77BFF8BD6A5CF5BD325D06BE77929ABD11FB933EE337B63E0E4937BE252AD63D37E3163D02B8EBBD3B0865BD79288DBE385C7FBE0EC289BB8AA2E63D8D8CA4BEAA8A9B3E11DCA13E2351BA3DF07450BEBAF0D83DA0EF5C3D0B9F723C0DB4443D87909C3EC5A60A3E6FAD98BD366440BD171D36BD50DEBABDDB5218BE6745B73C0B1D1C3EA71E82BE584CB73E98CD83BE9224AD3E1DCB85BE6450A53EFFFD673EEE5B35BE014B173DB2CBE0BE5884D5BEA48A163C6F5479BEE05B463E7EF79D3E2234A6BD6A44CCBDDB60DD3B02A91B3DE022D6BCF687063E04BA393EE40FBDBE847AAE3E109FC7BE92B0983E5B0FFB3BA872DD3D546C36BE2F53A33C8BBB073E0F2FB23EE8B1CDBC6DBF69BE822F573E6D6A5D3D0E6D2F3D2B6514BE56C612BE071CA9BE1FAEAF3D358D2CBD8DBC6FBE323AE43DB26F68BDBDCE563D08E2ADBEAB505EBCAFB027BE8F92AA3E1B081FBC51CEB8BD2FE5333E630C073C63DD54BEFFE0283DEDEDDFBC920B823DD2ABCABECB7438BE9D806F3CD59E62BC1D24CBBDECAD00BEA3F6723BF7DC20BEE72199BEFB9D633D4FB78A3E0F1CEF3C77A3A83E42C2C5BEFC29AEBD12B1283DDAFAB5BD37269C3CD36993BE3523653DE2595DBDDA4CC73D279F8DBD8D4DF1BEC7930CBCBB6A403ECC1C2DBE98276F3EDA166ABE4F5E0C3E9EDB9E3E8345F63DDB78813E5A51FA3DDBF1AB3E3F7FA1BDC4E2AD3E6258F2BE0D82E2BBB3B9403E2B5C3F3ED737403E6CF48D3E807CF03E8542BDBCA3509A3EB2CE3ABE7B7E8A3B5BA51E3E93DFF33CCB4C93BECD4C583EE3570C3EC29D7EBD479E113ECBA01F3E1E7407BC451D43BE72B041BE5FC84EBDB73111BED33920BEF84BDA3D52B4B8BE64031F3DB7D217BDE3E6983EA1E291BA7012E43B3AC83F3ECF030FBE620B233E2F6CC23D33025A3EC77F453EDB79463EA386AF3DDAF391BDE5AB8F3E50B3C73E21A73ABEE9EB04BE6F9D6FBEB40B133FBC30B43EF8C059BE23643ABEC46FAB3EADC73DBB773A903C3B5F833DB0CC223D504C6BBEE1B60E3E38F10F3DB5BB183EE2C8313D2F1366BD5F6F263EF88DD63C7D8CD4BD9D5B563D73D70EBEE877B53D683142BE221552BE8B27B33EF85A8ABEA10FAEBD830669BDC39614BE102808BE471089BE4D6350BB487F8CBE615FCCBD331991BE5A6A523E7A90573E0ED3A4BE72D59FBE0996A93E57AC32BED79B72BE554FDA3D0776253E81D7BE3D12467D3E5F8872BDA8DEFABDE01392BE1F87803EDFC3693D4A512A3DEA128E3E57C93B3E83DEF8BE8B3618BE7837EEBE2B20EA3D031E333D01A9C8BD0873533D62F1ECBD78B9DEBDB3D369BDD74F63BE9DF6A3BEE2D37A3E37FA9ABDFB635B3E4324893E826570BD93C914BC874F49BE0DA6933D27861D3E356A6EBD0BF69A3DF0F5863E0A9ED33DC55C743EEABD623EFAFC28BE67F15F3EF3756CBD775A5D3EB4961D3E0F84F7BD575442BED6C4C8BD0A53353E6FD3A5BD1A13983D27D7033EFC3AC5BD533703BEB8ECDD3EFA002CBE4048823ED01B99BE0A12D33E57B2D8BD13212B3E453FEA3DA0239BBE4C8DB53D873AD33DF4F1153EFED203BE044132BE4792FDBC876798BE8DF2563EE717C63D57F976BE1BD124BEB729FB3CE8B0F43BB33DB3BE63D3E93E86C4A23EED9AF7BDDFC33B3E28B6E03C8E1B4CBC5A3FDA3CD48206BE36DEB73D9925453E0DBDA3BD3AC639BE910AA9BDE0861EBDCF3E9EBEFF90F2BD470EEFBC8F7BA33E82EF36BDABB748BECDB472BC60E06B3D52D6DB3EE83C09BEA768C4BBC13D3C3D4A4B003D6A2CD0BB6F1038BD8DF6033D253A1EBE929A613CB4553EBE8CA4843C33A063BDDF8B4E3D42BDEB3BD22BFBBCBF45D13DF53026BE60DE133DD993CB3D3077B3BC6E689B3C8F74243E7B2922BE1283DBBD37F7D4BDAAC9883EBBADC7BD4EA8C93DD28FA8BE9562CC3D644B32BE95ECA93E97C3303EB7CB393DD716F63B2B5CE43E226505BE6D3E8B3E145A8C3D173A7BBDBB82F43D439F20BE96CE263E4023543E7F46B13E5D9DA63EBD78EC3D9374103EA2CF2C3E474C753D39181F3C26F836BC4B29283EC66345BEC11B393D99F0A3BD04179E3D39BD923E57A0263EF5E2663D53C00A3D1D29B8BE650869BE067CC3BD3762733EB3D3CD3E53BD94BE93E49DBD432A673EBA3B98BEA546713D95B4D33CD9B934BE6F25EDBEC348F7BDE55C76BD3B5B6ABDE8665E3E129FD3BDA3F9593D522236BEA70D4ABE6397353E5EA5203EB9D6023E50878DBD400D22BD0B1D3BBE88FADC3C7C8C82BE460BBD3D01142F3EB267283EBB24BD3ECF02FD3D0CA9BBBE63A0D4BD110B013EFDC13D3E2FA15DBD956B1E3B314A083E4B67AABE31DC80BE7E15173E4074F73D1702033D507FCFBD9242723E4F4E113C1AB8FCBE4A3D513EE116BABDABD86D3E0F3556BED3D868BEFDCEE8BD2781213E81B0A63D21D1353E0A89B1BDF30DF7BD887B89BECDD17BBEB98F873E76BB063D65AF58BC65FE753D9D311DBD3F31E1BE0B89AABDF3CF9E3D9749B2BD3282D43E8BAA3C3D1CE31D3EF7002EBE2A83DB3ECB4F073EBE62453EE297F8BADCFA07BE8D4B8EBB2660343E3F6DAB3E874364BEC5DC263DA649B4BE074040BEFB07EE3D27E998BEA67D2DBE8FFA5A3DF0E759BEFA6E95BDAB3D2A3D93C098BE3F2B96BE07FF4E3C42CE9FBEEF0C473D221194BE43D125BCBEFA113E8DC1233D4FAAAC3BDF1EA63D4FCAC43D4BAE203D15896E3D0F2CAEBE6B5FAA3C39EE423EDA5D01BECD40EDBD228525BE2DCC873E0AF4F2BD5764963D4C7C953EDB921BBE1A59EA3DA11287BD13F2A73EDB9CF03DA1F793BD6F306FBEFBBE2ABE2B3A31BEB9A343BE97CCF13DF2CD963EBF84CFBC362E3C3EB33724BE07A971BA2D835D3DC3A7DE3DBB8B863D3D8002BD3FBDA0BCFA8F4F3E0372553ECD6D523D788761BE69B43EBDA72C54BE80A66F3DA52527BEE7E8283D20E825BE2880533E234D0EBC985F72BE6D8E143ECF6093BEDD39B8BEA5D04E3E65FB60BEB71007BDFCE112BE4FC1863EE490A53E72B4B23E19C1A43E9BD8CEBDD710AD3DA6360CBE54DD23BE9DDEF03D25D4E73EFB63C7BD4BFB15BEB20BD73DA29F103D575D96BC876FAABEE69F003EB01DE03DD5013F3EBFA62CBEFA48B93C3A6EBBBC87460C3DEA504F3DFDF05F3E5F80F83D385FACBC07F214BE171D863DE20285BD04D1193D274DE5BD40A4DEBE8717F8BD249893BEBBA8D13DCACC913E9D6B50BEF1D11B3DC35781BDCF65A93D70B7CA3B47A9193DC2C1053E078E9C3D530309BE4B122A3E539B163E0BF0C43C1A4FE63C73117A3EB7EF123E3B5400BE8D6268BE40C022BE0A24E73D6771EABD6A91C13E1602853DBDDA8C3D13FAA4BEBABBB13DDAE16FBED2D5D3BCB8D2053DF74BAFBD590840BE23F193BE9A36863EAA14C73EEFDAA23EF0FCC0BD080D8F3E598027BED0B8EA3CFF5D3E3E334E873CABDF30BE7B31D7BD53B8A2BED867DC3DF24881BE5F3D823EAFB8573D508579BD15971FBE2B32073D1FEA69BDF836D73CB3232D3EABD5343E06098C3E3FAB2E3E44A209BD69EFA3BD340C21BE602A08BE158A8ABD2DB9FCBCECAF203D8D5DEE3DFF949BBE95189D3D6A57BFBDFEF988BE8BD55BBEDF6B423EDB8CB0BD471E70BEAA566ABDA5C951BD4AEE84BD57388FBC2EDCC5BCA4FF313FB38AF13CDB2CDB3DE532E03D1BF2ECBDFC36843DD34400BDD64AA8BD476E06BEE5EA6E3D18C8013EDF22BC3E71E998BE80275CBD23DD893E680D353D0B7534BDCB3C7F3D68C253BE1780363E6B36643E7F76C8BD6BCBCC3E1E13CA3C4C49B6BEA7A36ABE50377A3D07BE593E3253663D1BBE863E4893D03DB645203EC7F70FBE0F7F14BED204873DFE493B3E4BFCDABDCBA9993C73D3D73C9D4E3FBD2FC9A8BD89AD08BD0283BEBED739BFBD0F9F243EBCAA4C3E4F1B76BEADD770BD2B3B273D3D36083E748030BE697C073F0BDF3DBD8FA80C3E9BCD083E43831A3E6D20003EA77723BDB84BFDBECEA3943D8BC7E73E9FC9583ED3611B3E1384B43E7BB6CB3CE54398BEDCDB22BE2777D3BCE280A5BC2110213DF223FBBD6B508BBD2901B2BEABF3833E995EB23E3FBF4ABECB8AC13D1685B63D622B663DE4B33B3ED778193E577D9FBD2D6D953D8F68823D31CBC13DAAEF8EBEDFDE6C3EC429823E27FAF93D611AC93E17743B3DB53BDFBD03844FBE358877BE3F8DEF3EEDBFF73D8849BBBDADC71ABE7C43ABBD475BBEBA708D34BCFF8D843DC966B5BD8016803D746800BEAE0034BE837328BE05FE81BE1F3EACBDBB642A3D90A55ABE3F756C3BBEBB9CBE1BD4A93EB7E1AB3CEF719A3D970921BE9F098E3E51D99BBDF368E8BD054FA3BC7DC6F7BD3A006D3EE040B6BDE593D2BC15A8DA3E21B0023F1C8919BB7561183EFF3418BE90D36C3DF6713FBE2700DA3DFA3BE9BE7B7D883E4240973D5C8013BDF270CEBDFF6DE2BB339A993E",
      torch_tensor_32_torch.float32_9_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_4_1: "0x04000000C042533E84B9BCBE5F85B3BE5F84753E3A8DDB3DCAD2233ED19C30BC879C493E4FAC743E044FA23C3266703DBDB2463E276B453C56519F3EDDE4DB3E26A809BD880E8E3DEF4A0DBEE72A6CBE17E9963D3682A13EC035513D60E753BE08DBE1BDD39DB33DD8E066BD8888D53D39182B3D0BB301BF90B9A5BC2A173C3ECD478E3CD654993D7255D23C5D4E6F3E455B8CBD3D0575BD30C9DABDF7F4613DB7C583BED884DEBD27B43DBEAAA868BD382C09BE5566A43BD93209BE1F7F1DBD2837C63D8069DFBD5668B5BEFF36A23D0E864C3E22873C3D45B382BD011E1CBEB7B2C13D237713BD8A5F57BD43CE74BEF8836C3EA007CD3CADF586BD799223BEFF30483D06E0263EFBA59F3C92812B3CE81470BE7BDBF1BC8138BE3E8AC838BEB8AECE3C404F7E3DA3EAB13EB10CC13C0684B0BB86794C3D53FB93BD20F73B3EC7F977BD3F9E9839BAC98FBE388585BC0E6A263E6F384C3E6BAF913DEA5DE6BE1311B6BEA355C53DBD94303DCAEFA7BE093DA53E9F3B3D3E3D7B803DAD4BFE3DEA1A58BE095E16BE59729BBCAA9B43BEFBF623BEE6D734BEC48138BE259DF2BD9C2700BE525A0F3EC862923E9072313E0B44E93DEB731F3EF08620BE6C30233E62B743BE5BC5013F57BB403EEB0F8DBE6505BB3B2A52E4BD6B69343E3738163E8E16A4BEC06E72BE5AD694BC53E61DBEC9978DBE861F97BECF186FBE0FCE003EB3A562BCF704B93DEA8BF23B17698E3EFF28003E0358293E783283BE53B1FFBD72C7AD3EA7FEF1BD17EA6F3D8BEDA63EF266FEBBA7951C3F61474ABE972BFEB97FEA6E3E00BCC03D2E974ABE5591D5BD5BB1093E28A4D0BB001795BE33448FBD334B40BDCD66C6BEFB1D003FB2B109BEDB8DB63EDBCC81BDBE0B8ABD8F4D4BBEC2B962BE2DD745BD22C3633E135089BD2FE4CB3D23611BBED3139CBD2705813E0DA3F93EF80CA33EBBD59BBE330B03BEEBFE8BBD2453193ED836B33DB5F9753E1D455E3EEF3AC1BA4A0A32BEF4F74BBECE043E3C7D2B9FBDC7B9DEBDC7F41EBEEE16ADBCDFC0EABE1762F4BD638C36BE6FF4193E0902223EEDF79B3D3A10B63D9CB9CB3E54AF383D4FB15ABC944D033E5393653E5803F03DEB70AA3ED91091BDCD94023DA8E74DBE98215F3EFA3F61BE6F8CEE3D877A46BE5D1E0D3E120990BE03A2453D507B363E8F9C653E7646903DB7A689BE2E71B9BCD0F6E13D23EAA1BD16CD20BDBC2991BC68FCC83D7725E43D6F8F303E8A51A23D4F858B3A9FB0853D65EF443D0B9CE23ED59E6A3D235C233EBB5EAB3D97DA8ABEC75F17BE0F1DA9BDF88AE6BC4DA2BE3ECBDCABBC978A40BE4185863D5F4A26BE9758A7BC55A9DD3C67AB3F3E73A4DDBD1702853EEFF6253D60F59EBDFFD337BECBFD7FBD40D210BE7863143C5966143E77A13DBE98BE5BBEE780B1BD5567A3BD1810173D5DA7953EA7EA3F3E238D983EEF23093E9C3CC5BDCB63733E2324733ECBE4653EF37701BE9B36173CF9AA06BD03571F3E33B85FBD442387BC8AD4E63DC04F773E16DDAEBE056C233E0AD10DBEE024ACBC29A4A73ED987973E9C423CBE153B773E53CDC5BDA63B18BED204C7BD722195BE4BD3863EBBCC633E301B843D4D244E3E5CC94B3CF7F7EABBAB70DFBEA34EDE3BE218ACBD7628463E3D18F13E7381773BFBCA0EBE8FADAE3E031276BE10DCCD3D4A556CBED8B569BE8D1C4DBE6F9B1B3E57A5C9BCBEC5193CC2CA51BE032F073E8C7B22BE022E533D3299293EEDE269BD558F803E9D6A90BC6AD487BE0200B93BFAD2AF3D2E0F823EAF5AB03D5F96093EEA0FA6BEC7DBC93C4F1A363E9A57AFBD2414B0BD081EBCBE67FA23BE1BED903EDFA29B3D208650BEDACE2DBEC3C4773EB38ACABD537D033D8B37C1BC671107BF36F4CA3D9D75B4B898A6E1BD8B511CBE385A753D1083413E5624873CBF1D77BB037A68BE734D58BE1F1AA73C43729F3C68EB16BEDF8F243E639319BEFE37CCBEBB0FC73D4740EE3D9F0733BE4BFF3BBD8571F43D8B3A113E0A92FD3D823F4D3EB7C6CABC0A95AFBDC0C271BEB09C0A3E9372503ECFF0AFBEA73A8A3DE0510C3E0DBFD43C5027E73C2053CE3DFE028BBEBABEF03D3DA918BE46170F3E0FF59D3D944428BED25154BE3A766C3E973226BCF2EEC3BD704B95BC1B57DDBC7F00843C61C90E3C570BA5BE9331DD3EB7F9B6BCB4BC9ABD1C15253D3560803C3A26F53CED6505BEFB31013E6A21863E63745E3E307A7A3D25D7593ED3D267BE9890053E2FC053BE4516EA3D04EA4BBE579B3CBD217D33BE3A8704BE572A60BDDE1342BD8EAABFBCFF8B85BED30B15BE2207F9BBAA8073BE62C2C7BD40FD213E734E673EE2F2CA3DA00A49BE531EE83D6578FCBC5583BD3E20814BBE2F3CADBDA2DDF6BDAD6417BDDBF989BD7756A3BCB8426DBE80DF6B3D6363F2BDFFE1DEBED2FFA7BE198240BDDA336ABD28EE4E3C89571D3D8BB787BE481D963D01E00D3DAFCAC13EE2493F3E31130BBF1D96FBBD826AA13ED52A79BDBA0CC93C32CC0C3EABA5443D3EEF083E835D5D3D234F1FBD974E7BBD0545ADBD4D0EB13C8182373D61731EBDFAA3333EC398EABD7A94E83D4849613CAFD5523D09079EBD4B86943E18F029BE15D9643E43D70F3E4718D23DD7C0CEB99A0798BEE7288CBEBBAAF93D6F73B6BE54B401BE06D60CBEFB50FDBDF73284BE1FEE0BBEDEAF1FBE47AD30BE6C7EBC3DE66F27BEB58AB9BC1DFA6EBDD3A6C0BD6BB31FBC1F6EAEBD8C96B4BDC6B325BCD371133CD706953D4A1C4DBD2D1F733DBD749CBC4EF748BE4720BCBB8882893D9731E63DC8A3F2BC0A84103D95A4293E2D32D8BE577789BE57C395BED8156B3C84D71DBE3B5F573E98D5203B2BF402BBB43411BECD0083BC37A9B53E9DE76FBD50F717BDD3EF473EEEA713BEFB6C003F3F069DBDED6F20BEBF40043D97A30EBEAA960FBE1B8E013D034B963E982FC73D5B0EEE3E43E38D3ECDB4733D8E2E9BBE89BF813EA415A03C9DD4B83D286F2D3EC89E223EAF1AB53D212E84BC77C3A33EC7C85A3E21780FBEDFCE0ABB3E1038BDEBB57DBEC09D3FBE95677CBEF2C4BA3DF5F9D7BE192A32BBF1A489BE3C9E943DBBE4163D639F8CBDDCDA133E8D17E13ECD05DCBDCBAA17BE0A9896BD7A7B023E4FAFA93DDDA39FBD925306BEB0AF523D7D14CD3D3842143EC8662BBE176FE2BE024262BE9A11023E4FB639BE1F965DBEF73C03BB430A91BDFCA500BEA2C415BEBB2B02BED311EC3D5394FF3DDCAECCBCA991293DEA75533E634D333D528D163DBC00A83BCBDABC3C7AB21EBE682D3E3B7003A13DE1559C3E407BA43E7430C3BE9BB2F73D12A85E3E530F33BB4F4C64BCD1A798BD82DDFFBDC27EDD3DEA41AFBE179FA53B07CD6C3D7D6B5EBE92D2973D6B3BD9BD5E87853EED5921BEC5A9033D13D2EB3C6FB9643E7BCFF83D92F472BE3F5089BE93A5663E4C32993E55A8073BCB8165BD7EAC48BE8775593DC8134FBDB61312BE633BB7BD4D8C25BE0B1BAA3E57EE4FBDA553293EE36EE03D4B33843D986D65BE62D317BEFA12FF3D622B093D88A33FBE35699DBE18B7DB3D032767BE44A9C0BE47C8DABDAEEE29BE32940D3D78CEBABDAFFD4E3D2E93BEBD209A61BE9BE1AA3ECA32733C5A635A3E9259E7BD4FF1F8BDBF0F3A3DFAA5E8BDCB6E95BD6EC402BE518105BE3FD122BE16C509BEABA6683E48E1FF3DDFB3303E6A72613E67A388BE339C49BCE86F5F3EBAFBB2BD938D853E6C1B9FBE9767E83EFCAE0A3E25D180BE090C16BDAFEB1FBEA7118C3DBDE280BD43926D3E50C3C03D4B1530BD3CC8A63D063B893E8BFA2F3D9406A73EA0B84C3D01100C3E4D034A3E8BFD083E37712CBEDBE0BE3D666DCBBDC22CE03EA9042DBE5767ACBC2F47063F96E62FBEE3AF7E3EB74A5EBEBC6EB9BEA9D78C3D042C013E5449C83DFEC2413D8F9331BCB3D30B3EA3EC013FC0FDA83EFA91ECBDD3336D3C782C3DBDEBC3BB3E9266E1BDE8B9373E6860F23A60A8553E08AAE6BDD0E55FBECD600F3E3F7420BF00BAA1BE735F71BD6B27EDBD2ABBCFBDC47241BE8F2CB33D6B53A5BE3747A93D9E092CBE7443013EAB54223E388D03BF5D91093E2D13323E93DFA13D6AE0B43E2FE00BBEAEB6093EC7FDD2BE55F290BEAA54F33D58A7A9BE0DA657BEC75688BE731FEC3DD295C23D3ECDA03ECF890CBED2ACE2BBEAA39DBC4529A3BCB3DFBE3EAA41273E32EF51BD885E383ED7199C3D3FF79BBDA06BE4BE97DC79BE1637193CBF4C293C9D7651BEF7C9F3BEFFBB92BD183D2E3EFF12AEBD8F54863E4B8B91BC7FAF64BED188313EEADF21BE7862033F580E5F3EFD79973C0615323E3B38AEBE0FC413BEDFF3653E342A843E229824BEAB5977BD47A8E0BD170D7FBE8267803D9DC6153E39C89A3CC3D4B9BE42717FBE80B883BD370064BED9729B3EA569753D3D8084BD72BFD5BCA0AE523D1D56223EC32AF0BEF51BD0BCA8A88C3E35BABCBDCF301EBD0F5EDF3EE1B404BD87558FBDDBB8E7BC7D54933E6D994B3D844DA9397BB86FBE678F0CBEDB84633E8F93B9BD82BA86BD5F2823BE2EC5043D025154BE6C88A0BDAB7C4E3EBA62803E1F014F3E5B04663E3FD9493E2F859A3D8BFDCABB174042BEA980463E22CBA43DF7711E3EF756BB3D4C10A33D6952C03DB9E2123DD2F9053EFF24A13D3463B63D5B6E9DBB5F6EA13E8C85B8BC0EB840BDF783B83D5741193C07594FBE2CC52CBDAE15213E1C9EA0BE24C032BEE5FB193E8A4E043EE7AA4ABD738AD2BD331063BD0A75E7BAC1189F3D27251E3D0F55F1BDCB069E3E3FD6DABE239F57BE85EBA1BECC608E3EA5BAE73D03BD4EBE4337D43DB3F07B3EDA88A73DD04AADBD750F3F3ECFCA7DBE0544A7BE79E4893D5577BA3DCC31243E808085BDDD794D3E95A824BCAD261BBDB51A6ABE4024B53E6666B9BD30CC12BEA29C793D52B1193D6A736B3E52FD72BD2040CABE19F545BE4EBD423D6AFC463D0FA4843ED145A3BD323B60BE2AD2F0BE25F7603D065F49BE2A78A43EDF24C53E8D3A62BE20C91A3EDDF875BD555E083DC78F7DBE0B6BC33D77D233BD3B2690BCDFC8E5BEABA4D33E6B60E63D043A923D1C03B43D58C8933D715E2CBE33980C3CB8E986BD45D1343E7BEA1DBEC5F29B3E9DA2003E854F49BD1782F93DF4DDBF3D674E00BCE73AAA3E776617BD8E4F343BFF410DBEF4E6A33D571CDC3D4C579CBE7B340B3F7B01B23DA5FAF4BB3A2CE0BD5B7638BE6007B3BE02A6C5BE7F7E94BE20CB60BD9718D73D9D3B0E3E84DC0EBF068218BE1069B2BE9DC82A3ECB88F33D1EEF9BBD7B7DABBE4522943E2B6181BE5FDB19BE026A91BEAF40293C133B583E8F402E3ED3018BBE2B310ABE1B84A3BDF32184BEFFD2FD3C8744A13DA55D0FBEBC5E96BC0D9BF13D00B347BE8D18F13D5247BCBD93C38C3E6912373EBF51333EC8F2BCBD0D96D73EC74478BD181A5A3E87917A3E308C663E39A52DBE7BC524BDE40F97BC8247E3BDB37389BE08DB663DAA6586BEC5746DBCCFCA03BE15DDCD3E1BC34EBD027D383E2BCD513E6B14FD3C9BE98C3D96729BBE1B60ABBD0032173EA594413F86B6013E2375963CBD35013E4F2BC4BD453D17BEB005D3BEDFB2703EA5C1A43E2368213E3CE68C3D77CD67BEBA82D7BE205DD8BD261EAD3E1BF2E03E73FFAABE37986FBE875FF8BC6DB6E53EC659B5BD762F11BEBEBFB9BDE2F596BDBD5538BEDE104ABE72CB78BE1F685ABD68DD883DB28555BED242CB3DBB1DF8BCA3CF8CBE909467BE637444BE838380BE8846703E0E55AA3E0A29583E801FBEBE2D12A63E93430BBEA3DB8A3D",
      torch_tensor_32_torch.float32_8_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_7_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_32_torch.float32_6_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_3_1: "0x04000000AA366B3E2A52CFBC93B727BDBB0E92BD4FB65B3EBC148F3E035656BDCE7AC63D3F787EBEC5691EBC1932A5BE6D4CBF3E6F702A3EC3159B3E270EB2BE1E3C933E4F0A04BB998E03BE53A10E3EBE35913D8A05F7BD4FF15ABE71E9023F51E22BBCE0BA9F3EDEAEAE3ECAF8973CB94B84BD87AB7E3E027E7E3EB0E3F3BDC313753E5104A53EAF5ADFBD8774F5BDD8C5793D8B29A7BD129CCD3DF3EC7B3D5DFCAD3E465E933EAEAB083ED9910BBF0B4FA7BCF2DC03BEE7AC99BD43DEABBD19CA203E5F059FBD3BEE3A3EFDECC8BD854DACBC82F4123EDBD48C3ED3ED3FBDAF9565BE8321D2BD3C83343E12594F3AFF1DA1BDBBD4FE3C02100FBE5F849F3E5F65AEBD41524CBD778A79BAB8B2AEBE676CF33DD5BCD6BD66992D3EB89A58BE659D513D1FF4013DA5496DBE4F9F9E3E6FDF473DB481053E18D5B53DB651BA3B1A96CD3D72CFAE3D7F55433DDEA433BE75DA94BB2E4C23BD1A3239BD439444BF4EB39E3EFF2B943B24DB18BEBF409C3D9D03793DCB1A03BE85E393BE151E62BEFB7DB4BCCBD03D3E03B983BCB65FA5BD85DEEBBC1488A8BCDF40A1BDA0F06E3D7302243C0AC9B0BE046800BE370E163CEBBD613DB04CFF3D6BA8983EB902993C5284103F2BE89D3DB10C21BDD1B416BDD12CBE3DC0A136BC8807663EBC60863EAFCC9ABE068D37BD337D9CBE7608A73E840A283E9DA25D3EE38EB3BDD96527BD672AE03D2F7CEE3AEDB6213D11A986BE0DB9B73D1101AF3E824E5A3DBF6089BE335A0EBE843DB23C604820BF5642C7BB052CBA3E20179B3DF72B863DECE617BEB7AB0EBE9587B83E87F74FBCCD8D4CBD7C1EAC3D4BDA8A3E73333F3EA5FCE63CE9C941BEA2B1DC3C557F823EAB07BF3D41C7863D001BA13E648E42BDF01659BE83D50DBD5F97B73BCFD8303ED377C1BEE3ABF23DC6BA223D2234B9BD91B2023F7F3C68BE51680D3EE9EBA73EF9BD2CBD8F43F5BDC3811B3E69432A3D8865073F5DF3603D06EEBABDA32D67BEA5C5A6BD5D974A3D5E490C3E709D89BE076A443C799F443E19C0C3BD45D5233E561F2FBE9649BBBD5FD90ABE2B48D2BD130E9FBDA85085BEA3B799BE0BB424BE908043BD52B055BE12F6383C2B89093D234F72BEB74E44BE0E2E86BE914B19BBB876EABD8384FC3D281540BC6193C4BD75A685BEE4A88ABE8F7E81BEB7C65CBCC9E1A03DFC910C3EA46116BE568C3F3DCFD1D13BAFFF21BD283EF2BE4C9DAC3E13335DBD7C68943DF73A453DBB44A1BEA83FD93DA858363D988AD83D0CB731BE3AE3803DFB41C9BDA46F833E7260713DFF3284BEA397803ED8521DBE500E75BD7210C9BB6A3E413E02A9D8BD7B33DF3DCACC61BE73D68DBE64CB96BECD81073E739C2BBC2C342BBE80DBB1BD31F73C3E0FBDEF3D50EFE63E9BF4D9BEC016433E95263ABE653C7E3D3BAFBABD6367BEBD588D75BEF006F9BEADE8D3BC472127BE5FFBF13D68D031BE9CE9283D9BEBDBBE69F90BBE7226CE3C6BCDDE3BB8D2CF3E6FE698BE9AAC5CBDE41CA5BE109875BE8F12D43B3AD0B43DF0CE6C3C46EBC23DB8D3173EC80409BE8FE2113D1CDD993E45FA13BE8A1CFA3CD75EC33E4E2135BC2733893DB2ADD0BDAEA5283EAC66ACBD5886ABBE5504DD3E1F972F3EE0D91E3E4297163E0A708FBC4F454ABE0A72F2BD92630EBEFF1412BEEE388BBED2D308BE8CB4143EBA87D8BDA68B2DBECBF542BE4B23233E6FA1B53DC3A9EF3D02A8CCBE3BDC4F3B1F9572BDBDC8FEBDA7CB3A3E43C9B63E685968BE13F0593D6BB7FD3D552A4E3EAF4E30BEF142023E059EE2BE306F5ABDAE201E3E9F296BBD8B02E03EB1D41B3E999F063D0B838D3E7A83DBBB8211B43D28FA2F3D478D453E8F9580BE62DAC33E679FB23DFD9EA2BE225F8E3E471EDBBDC7F1B4BD20B0B4BB0B8CC83D7B145D3E130FB5BD9BFDB63EBD61E1BDDF9E49BEF83591BE6FEDBC3E292D43BE92DEF33C7FC8ADBED7F7ECBCEA59B4BE29EB873E6F1EE9BD92308FBE3FE5AA3E6A2085BD13933E3CBA6E7D3DDA08423CBA6017BDBA7FBEBE8AB38D3E72EE403E6CADAFBE3B29E6BE3B6EF63DC1CF9E3DB5EEDA3DD470823EF07A223EE556703E1D4C7ABE5E4930BE2CC8C7BD051D5CBE91411C3E50F61B3AE7F4043ECC35C8BD3D7197BD7B030A3E26648CBE5FAF2A3EE1529ABEF729F03D2B47B33E466A18BE438ED03D938B71BDC9821F3E052B753D969C893E9227D4BD2EC2363EEF9A023E43B5003E873DC5BC9758A4BC2A41C03E43B085BE2688C63EEEBBA03E47703A3DE7F2583E5C292FBE508F17BE038365BE3DE95BBE3F450DBD15CCA93D2F16F03C57BAA33EADA8DBBD0CFBB6BB8210EBBD19A7393DB377123E81C5393D9FF99ABC43504BBC95F2E8BD6B9AEE3D36A9003C47D090BEEFE4083EFF94133EFE0E153E8BFF833EFDF0E7BD42B96D3D9AA34EBE6FF58DBEC620393E34818EBEC5AC073E08DA6CBEEDBB7A3E0F0A083DBF0EAF3D68F5EDBDC260C9BD2315923E16E39C3DE1411BBEA73A0FBE8F3872BE290D9EBECD614C3EC28F543D73CB1FBE474581BE2036F5BDFF997B3E75A6FBBD5CD7A1BE633CF03D8FD3273E43598B3E0AC9663D7975083E82982EBDDF26103D2AF0A63E92BB5BBEAA59D2BC0F21BC3DE7AA4CBE3082E4BDC2DEC7BE5F9D743E87F57BBE97C13D3CC7E6FCBCA8559DBE33D2133E3F41043CF8D99EBE3B6F7E3EFB2917BED593EC3CC7406D3E4161B1BE728202BE354B903E70B899BE10C81FBC20E83E3EF298963D8BF415BEFBC101BEBF9635BE6F3294BEEAEA80BE9BDB833C8AA351BC87D21FBE1F62923E8784953B6F9E36BBFD6A643E1A2281BE3075AD3E5502F43B3CC81FBE2B338E3E9EF6B9BBFF90A73E48ABE53D2D9ADFBD71F2B03CF5EFF6BC0B921FBE861F30BE6FDFBA3D1BA7C4BE7851D7BC4954C0BD598CA93E8397433E5A1FB9BEB068DDBC8B4A583E2797853E5C4AC7BB642A013E325D0FBE4AA14ABEA74D8FBD7B912C3EC014B93EB8F00CBE48CC2E3DA25BDB3D2877F3BE4F7612BEEBB2FCBE633E61BD0561593DBF890DBFE54F833E6A5E40BEFAC5543D37C0743C7781963DCA4829BE4391B9BD3ECB40BE4A578CBE40C1D3BDEA77943E4F08783D579E56BE97E6CEBD3F93873EA10DC23DF8A29E3D2BC757BEF05C673E70A4AEBD6A660A3EA0B881BDD6E0AABEAA8A4BBDB566063F5BFE9DBE809D63BE3B4026BE9FFC663EC3779ABDBD69D4BD7BCF91BE8F5E35BC1B10113E474CE83D913DB43D1B50E0BD2013F43E2BE1B13ECF50103FC6F0BBBD28B9B23DD0B00B3FD2A57A3C2B34803E1FEB29BEF309FE3A7F748A3E9FFADF3DF7296DBC4A57CEBDB574F8BD3162323DE35FD2BD82E6093D97A4DDBDCE2AB03DE09262BE3A721C3E2F45DB3D7606873E50E335BD52CC5A3B301F1ABE39731CBFBC3299BD2F53FD3C1084ECBD0F5A323EA1AE3A3A53BE78BE8D1A0CBD8A3780BEB7B3383E479801BF1E9096BCE7A21ABE05B1D8BC56A7BF3DB850A03E9531ECBDFBA755BB2FF2E2BD8FBB24BEBA6B183E1BD70DBE6FE5723DE6F2003E9C0DC7BED0377EBBFBC98DBEB11B0FBEEB9F6CBD285B733EC39899BDC27EC13E47D13ABDB5360CBEC867183E2D3D97BDD3D90A3E0461223EC316ECBD47E59BBE5465293DF7BE8ABE9FBCCCBE8D678DBEBC53103E8F520E3D5E248ABC5D70A13E4C0D04BE604186BD3834263DBF4982BDDF7D3CBD1A1DA33B68C7703E8D72463E004EC93D474A6A3D6219643D6CE48F3DE09475BEA96A383E159395BE8F0D043EA12986BD7893223E914916BE0DA11A3CE97BB33EC069143EB7E2C73DB5A1FB3D1BF4BB3D9BFBFBBDAA6D543EE15D1FBD40AA913DD4C9903D93E51ABD774796BC79EAB1BEAB6F44BE05DD48BEB7A89FBD19EC08BE1F7D1D3EFF57733E3077873EBB10303E6C7ECCBCA84FCA3DC344CDBDEB8D4D3D0EDAA53D0AC51DBD9751333E7D63FD3E9C9D8F3E5730153D12C986BE8112C1BC7AAE573E9BD5EFBDE355B13E4B01EABC88D30C3D9313813D54841D3C970CBDBBAEE899BD937DBEBBB760F53D828A08BE8535E63DBB6BC8BDFFB245BD2F0331BD7BBCDBBEB07AA2BC82D35C3E75544FBE5F1AD93CA74BF1BD0085DDBD17CC473E3669293E53C494BDE690CB3E29A4AC3D784CC43EE2AE8ABE4F74B83E088A5CBED582533DB502C6BE1FDD16BE3B8E373D57252EBEDDE7CCBE674DBCBEC316A9BAF78356BDBFAD04BEE565123EDF2B8FBE1F9E98BDAF302CBFB1E506BEE9E2883E7A6C9E3DA94C963EC75D50BEA424283EEF0429BE78704FBCB0095C3D1B3AC73D3628823ED7098E3E9B652ABEB3FA2B3EB1B0303E330F433E0C3300BD9713ABBE312983BC8719BA3E327F323E51CCA8BD8F8732BEA2DD91BDE9C6973E7E91A8BDFF0D4E3E1AEB2F3C0F47B03E738C823D9EFA9D3E0209A33E1F3F4ABEADE353BCBB522DBE2676BF3EAAE44EBE24584A3E2D6EDDBC296A93BA5A6F583ED8CBF7BE4B2F443E5F66EFBD3EFF03BE919A8EBDD27C283FE3FB273EB07884BD07EE51BE84D298BEA52E7A3E8A3D87BD70F7B5BC25F04F3B65125BBDEB2A513D865A873EBFCD12BE1C95973E6FE4F13E0E371C3CFFDCE53A3FE11ABECD43503DE7C94E3D97C718BE875604BF318E443DB3DE8DBEE701963D991B0FBEDF69303EFED0033DEE26B7BDA7C8B7BEA0C2243EB1CFA5BD3F27FF3D9F18B63D202D243DA80562BE451D22BE75AC35BEE6AC32BDD882E9BCEB2F20BE5B3054BE2565A93EBD81ACBECD0524BE3B71D53C603109BEFB907CBDA2D6E7BE01638F3E2A1B4CBEE24527BDA3A4EF3D47297A3E335E52BEBF8AEC3D8FDD96BE45953C3EA02A77BE2DA2DE3C836ED5BDC7A26EBE19BE4C3EE04E17BEF3CD63BD503EA63E735E9E3EF8A47ABC0A48F2BB709DBD3D0DAAA53E9F0B94BE668FC13EE394A3BD4825E9BDABBCF23D83B5F03DC48B18BD101238BE8009273EC5CF073E2181ABBED8F0953C2B99C7BD430224BE5BF4A4BE67CF473E73F6E63D55140D3EBF00973DD0B7E23E0B2DEB3DE38634BEB4CCA0BDF2C0313EB35D573E1E5D04BE6B13833EB2A2C1BEE1AB243E12FBE4BE77B2CA3D81F6203C99F1A5BE93AF49BD481B4E3DD5B1443D18F8DBBDEE76963DCE5493BE3DDE6FBEF381E03CD5D0D5BE40CF363E880098BDB2EE3FBE1F2D873E6044D4BEA7A5483D13B2AC3D20254F3E4DD21BBD35393CBDAAD31F3ED51C343E8608103E49A0383ED1FD813EE809593EB6C118BE3A2C233EECEEA9BD089ED8BDA65A263EFE29B33C0ED814BE6FF92B3C0199953EA7D3313ED7C60C3E6B242E3E6EC5993D490EC73D51B7BABDB7A8C2BEDB879C3E75EAA23E72D00BBF15A8F9BDFA1C9F3E3DB30ABD809C20BE7352ABBC796694BD622D2B3E74404C3D561B2BBECC7C953D293384BE0F63863EFD646B3EDFC71D3E37B6AA39ABBE74BCEE49A3BEEB60823E4593D2BE2837063E6B8447BEB7C8C93D053AC73E6E8D003D6301D93D0CCC3D3DE57BC53EAFA44CBC1AEEC5BDBD3FFF3D04541FBEB295DEBC479FA2BD7DFF5FBDA3CA84BEF038113CAC1784BE5B27A4BE6796B7BC3E55133E4DB571BD0EFA2D3BBBEC07BF1C650CBDBDCE1D3E73B5F8BD4C70B2BB347B263CFA99833E22C9D43D10B7243CF12924BE5DF69C3E5897C9BD43B83CBC183D2C3EAD8FFB3CC74BF83DE8574DBC3FDDD7BDD5AD7C3C3A4F8FBD87F781BE5A5AED3D0F78F8BD57CED1BC476540BDCB13CABE9DB6ED3D5D603ABE7202D83EAF6B0E3DC76307BE3DB2DD3D4306F7BD3A0C313DD31543BE9897523ECFEEB23D6745C4BEA49504BE",
      torch_tensor_32_torch.float32_5_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_2_1: "0x04000000F3A345BEE070ECBD68905EBE1818F3BD4096D6BD8808CABDC0B239BE5160C7BEB82FB2BE9B75203EB31868BE07CD2F3D0FF67E3CF733B3BD5A4B7ABE687D53BE4BFF663DE7C091BC4A6711BE0315BCBD300833BE3F9208BE6E05073EFEC1963EDF8AD23C21118D3D3412BBBC531D393D61F840BDC0DC59BEA755DD3D5FCD4F3EAF3A7A3E582631BEBF2CAF3DCCAC1D3F1F41D9BC10C4203E3DE0723DB3092DBDE9F9C8BCE48AABBD60C8633DC04040BDF558C8BC2AB6A33EAB9D993C8637C73E2A65B73E93B2B33E4F1FA93D585E653E9584A73E50EC4C3EAE5FA03DEBB981BDF660B4BDBD73683CA44EC7BED0B8793ED884EB3DE522E83CB93708BEE629AFBEBFFE213ED57D4DBED4EC3DBD65CEF13D0F1FD43D94C502BE03D0EF3D37CD18BDE20517BE806F4DBE71AA2FBEA351763EA3CDD13D61E7B33D0163BE3E340B19BD608C5F3E389EDE3C12E39A3DDBA006BE0DFA033E9ED88EBE6FB729BECE12303EC7CAA7BDD4CC223E04AC00BC766C053ECC590D3EFBFD2EBECB5DB93D75716F3DDADB7E3D40447C3D0613153D68DE8DBEE357DF3C75DF9EBE2B6C70BE2843BFBCA773C9BD2B63BE3D633444BE65AB573E9FFA803EF000653DCF48453DC75A7BBEFB7013BE2252BB3EB0B6093EE7D71D3E6B8B463E753A75BE1204DF3DDFD3653EB15011BF866803BD8A6DBABEE87000BE63EDC73DFAEF393D777D5F3E72B711BE0FEF7EBEC0815D3EADEF1DBE28E4BCBD76A9333E845B373E3488B03D4F22923EBAEB61BE880BA43E4B9344BE82A6523E1EE596BE6F40053E6386903DD2D182BD4F7D8EBD3CE7C0BD00C6AD3DC0128FBE456EA13EF5536DBC1831CCBD5376A2BDDECDBEBC8FC60C3E2750AB3DCF80983DA240E5BC2A62083D6592F63DC77CAA3E739F5ABC8745633EDA3BE03CFA0B5F3DE988063EE707E6BEBF31B9BE2FF8673CEFD096BEADC8183E67BC013D1662C7BED59EFB3EABFB143E939C7C3DCF839CBED820D63D7F5F7FBE470CCCBDC0B73E3E476DC3BD0D28DEBE17EEA03C43574F3D31B3903E9BC50A3ECAD9F7BE638790BEF7FB173C73500F3EBADA6A3EB9F7BABE53490C3E0B67393ED92912BE475C66BD47F81EBD0B55A6BE4D34D53D6A694E3D75568EBD23C7B5BDAA575E3E479F8E3E5A52BFBD6242D43D08F35ABDB99E45BE0ED5B03D2B1CFEBBF66F38BED11CBEBCB2C9773E87465BBECBB3AA3D111780BC178B4CBE0F6EB03D2784443EFFB75D3E43319E3EDAEC5BBE9BECA63C4CAC1DBB48960F3E294B223EBA7343BE42559A3D743C9E3E6FC6963DCCA787BEBB632CBEC0D2A7BD5754E0BCE34E64BE0750F9BC8F548BBD534144BEDF9745BE37846E3DBB4F503EC38C6BBD622374BD46FF1FBE6DD901BF420A4EBE7A3C02BD9058213D7F178FBEE06A8A3E79BAC33E9A3ED0BDC0CB49BE6978283DBB24053EF9F227BD2BDE7DBDED0F183EACB9B13E25AB8EBE9D36173D6B376CBE2CDF2D3E04DAB83C8B92A93B9A6CB1BDC80464BC4038583EFADA743D7BFFA43E2523ACBD22B4B53CD6FDB93B4E6108BD15E0D6BE02C16C3E5BF6543E96DAAEBE0E82ADBA9D760D3DEF1E113DC3B701BDC350A33ED31A283E6B3824BEDF36B43E4C9E8CBEBAAD6BBE2A87CF3D6B7781BD6B4F9C3EC6EF25BB655FED3B3AAB71BDC765F4BD101EABBD27E91CBDF30CF23CAF3C8BBDBB8B88BE17620D3E15EFA53E559E7C3E221EE23D58F30E3EAF1F8F3EC529923B3C8A0DBE32ACB0BEF2441ABE7BA83A3E1215613EC8C01A3E266086BDD5F553BDE5F3A23D39A0C5BD2D4A9BBE678C1CBD7FED4D3E6B9E91BE4E9EA73C495E02BF96F236BDAFB0393EBE6404BE030FDC3DA4C91FBD425817BEE6353F3DFA90ECBE9FA5103CE104AABDA7DF993E43E1FB3C788B79BEBD08D13B179D92BDA34BAD3D0E1517BEBCF81F3DD2F4EABDC333443E69E41C3E67B15BBEAA62AE3DCF611EBE9AC56D3D18F5833E81F1B3BCC32B613ED59E7F3DFA0C0E3E6C00913E835A9F3C522A86BE65815ABE095E973DA7F296BE1326373D3FC38CBD9D0CB3BC8F9038BE92A119BE6FDDD03CC8BDCD3E8C8BB4BAC7FA4CBD2B1AC4BD16C6393D1554973E7514BABBA0FB023E1D4DD0BD8BF0843E0519353C90D6AA3E4BD8883C7DDF0ABE2F86413EBB2C573C5CB3B33DBF1AE73D09E4923E218AC03DA51C543EABEA9A3EEDF1F83D5AD7B0BEA3406DBEA78788BC488DB4BD9B0E9A3E2E26413D3AF2003D75BF55BE8AB973BD2F5B6DBD2ABF973D5FC5A7BEE2EF39BE8F976EBE1F0A6BBE9402053D6FD329BDB56C60BDCDBF3EBEF26154BD43F4C9BE3FAAC8BD6DDEBF3CB3472BBE925FEB3C18DC51BDCFC314BD612ECB3EFF4D0A3E8F06A43EB4EC0A3E225A133E215D95BDA29F5EBE0EBE993DA846AA3C4940913DC40882BE1B02FB3DF76A053EC1EAB13DEEE7A1BD55DCD23D3AE4833CCB32623D8B88423AA94D923D25DB02BE9A9B9C3E30D2A1BEDD6440BE4CFE963EBA0B6A3C13C62EBD534DCA3D02BD6CBE3D3FA43E87BA8E3E5A62BFBEF19B27BC26998EBD4BAE363E47F98CBE9F2878BECFB2F2BEA7072F3ED4D085BD8C0FC03EA891133EB75515BE978CF8BDA0180CBEA5935A3C9720F13DB71B363EDFA99BBE20DBD6BECE04053EC71E6FBD607FDF3D733A1B3EB50A643D6E02B4BE1A68C1BE20BCBE3D253203BFDBC21F3D8C1107BEA33907BE34EDAFBE302CD0BD6192A0BD2BD38DBE2FCF81BCAA4BCF3EC9739F3E3F1EE33D60760C3E2FB17C3DC9952E3EFF658EBEA5465A3D805557BE5796FB3DDD81AD3E1BEA403EC9763EBE598D8ABE83E843BD28B806BE713047BE37AD61BB266DBDBCB133393EBAEFAE3D2F16A93E478C3BBD8428C93D6011DFBDBD032DBE47AB39BE276986BD9A47863E8D568EBDBFE7373E228C593EBB9DB4BDB27B7CBEB25466BEDDABAE3E965AAB3E2B02303E42F4CA3CB3E845BC4C66B03E505CC23EE8CE853ED7FB973E078264BD259FFEBE3C018ABEEF1262BD3FE0DD3E0447BF3DDBD68DBEE3AD95BCCB78733EE5122BBEC3352FBE27433B3E747148BE6A7DE4BD77DF163EC6801DBC7B3D793E6D33A53CBD19E7BD30CBEB3D268C2A3C1CB827BD7C591B3E2AB804BDC7EE3BBCB96A0E3EDD5BD93DBDBCDF3D930D743D07CE3C3E88175DBEDB7455BE92CC853E9A23693D27D014BE727E11BD3897613CE408073C58C2613DBBAA363EE8E1E1BE165A0FBFB2FD5D3E24D58F3ED7DC8E3D58F6D23D009C843C1E2E2E3E32E8873DBA1C4B3ED34C14BCD121CC3E8F93E63DE4163BBE4BF78E3D3BC701BFB729B73BB3586C3EB75583BEA8DD62BD643084BD6084B93D2FF8AB3DFA1E63BE4B513D3E8DD7CFBD5567403E3B6EA0BE6537FABD6A58523DEB92833E3D1F57BEB76B243B0FDE5EBDD546CEBD0AE1693EC433A93EEF18173EC8B7DEBE43BA443E6A58D43DDB3FAD3DCA763D3EDDCB1FBEB9708E3EDFBEAD3DC024133DA8B351BE681C493E2CAD8FBE3C842F3D303F963B7CAAA6BCA3B08BBDE28C1E3ECF7BD43E600BDB3D258D8F3E32CCD53EAFE006BD0F2DABBD5B788F3E1217AF3DF38D2E3EFA1E583E8811A53E72D7A5BE6FAD2C3EC37D663EB86DA13EBD8ACEBEB7C6193EFBB0D3BD275F90BE54A8ABBE5E83043F5B1D853E234302BE27DF2B3C2FF97ABD2DD97ABEB70A6F3CD21751BE5A77E63EF86F24BD8B202DBEA368233E9067053DE77BA53C00F2C6BDA5446FBEA611AE3CA3C4E4BB353272BE8FDB2DBDBA892CBE7315273D787574BE3DED10BD6098E5BD338084BD6BA2103ED836F33DAE7C383D87562A3EF870543E8D8163BD2502BF3E136F62BE1C111E39A595623EFAF32FBC946F1B3D6788893DA811C23EF5113D3E0BC16FBE1391FA3DDB03673E0C298A3E0783483E47F6663E6B3CC33DC78E823D42BB263E0A11E2BD9547303D20C36ABD2E88A73DB2D2EB3DC59335BD5224353E4F9F8FBE7378D73EA87A62BE786EF53D17B185BE052EF73EB8D35BBBDE8BA6BD2FC6ACBE50F262BEE07B2EBD857D11BEFF6BE13DB293DCBD8884F53D5D2389BE173233BE6FB313BEADCB78BE671A3EBD59771F3EDBBF26BEE047F43DFDACE73DDB195EBCE55B513E81C5BA3DAD899BBE179A57BEA8A76E3EE29F00BD1AD50D3E19698BBDE33700BC27A2DCBC4620A63EC70458BE6530623EE827B8BD9C25C53D9DF5413E186F993E1B0170BE90C44D3E701DC43CA5E2F7BDD70D4BBDFDB094BE4114933DFF48B43CBA3B74BD870D27BECDAE21BEDDB8EA3D694837BDD23C75BE2FA52DBE18A56FBED9B2193DDDB2E33EF7C2C7BE7566CABE571D713ECD35E0BDDD7280BE67494CBE8F97973EAB72C1BD4B5ABFBDD2FBDABCB398E23D427F7CBE13793ABED4E703BEF5ADA1BD9AD903BED9792E3EB2EC623D3D52B8BD2FF543BDDCD7BBBD80569CBA2BF06D3E1F017FBDD89C773D4F24223E385130BE50C66F3E414A023E876F41BEBCB61ABCAD86113E789377BEAD9FCFBD5B9FAFBBFB8C78BEAAAF683E2826F1BC1D80F83D64A12F3E57B15ABE83CA1C3EA39D01BD98D0773DC73880BD82118A3E9BA23EBD65373ABEBCF6393E495C1C3E5E01833C4FB3EEBEE949CA3C55EF53BE17A7623E43ECCEBDF77A2EBD7031D13DF92396BE8F3A993E134D5FBD9B453DBD5A57E53D00DBD03D93C1433C6679873EF71450BD1B7DBEBDE828CEBE7F96A4BEF8F41F3DC765B1BE7B63A33DD59215BE88D3B9BCDC192ABBB03C5C3C7859223A6F483FBE5281363E2B74F5BC5B5BB9BDC034B9BE222970BEEF500BBE04054B3E4DC3533E0A476F3C7BC4C4BD76A384BDD2EA323CF091473D8F1F583D7F9CFEBD80A1963E06589C3E6AFE593E6B30C83B46B6BE3C32A6AEBE2E4B90BEB6B61CBE1BCC843E73C0D63D673BFDBE7BD823BEA0D5DF3E23B72F3E0796FEBC6F37403E406D5B3EC07AA53D12D2873E4B41973E4EA04A3E9B89A1BE5B9C6EBE304DB63D8AA060BD1BD4F03D74CA1CBD52E70A3E92DCE2BD45231ABECBBEC4BEAB0096BEF349123ED3D7913DDDFE263EDEAF973EF7529C3D65E58A3E33C9C53C700E28BEFF19EC3DDC6FB8BE8A0B3B3E02782E3CEB3C293D288850BEDD3BBC3BB6140DBE0F5EB9BE801D1EBD800B8F3EFA037CBD923FFF3D6AB26FBE871F67BE2F651B3DD39251BDF9BBC13E1DA5C63DA17FC33DBCD0A8BC0FAEBDBECA6B34BC42DC5FBE93C004BC2B9C543DC55A4FBEAA2A0FBE9583433E3F4A123D0C42C4BDABF35BBDDE55BCBEEA58C7BD47BC94BE38E1473E0005843D0575623EE37E04BEDBA69A3EFFC3AE3E76850E3E36C29BBB962708BE77D183BEC83DEBBD9A45623ED3EDB13B0F08EFBE7FB3D43D0998943D436E6BBE4B23753CC0F0573E15A63CBE3382CC3EADF884BEB3F4F3BD17B94D3D27133D3EF85F8B3DC37E3E3EB33BD53D4DBFF5BD0653B2BCF56EC3BD8B3D95BE8347D63D37F2F53DD2F160BEEF4E29BDA09ECDBD188513BE6B2D0D3E3C37113EA4C98CBC0A0F753EA357743E6391283E8770523E2E1A853E1D5A97BEAFE5163DC11DA33E078CB6BE7952983EB869D9BD0F7AD63D6BAACD3DCEA3183ED5695E3D47812DBEA18732BE17BF0B3D2F4CF2BDFA346ABE8D3E5BBE8A1AD13EE2A7723E693E83BEEE7E20BC4D87C6BDC662B5BB0D18233E751EEA3DFA9484BC80F07EBDE281F0BD83C18DBD9DD2EEBC42F24F3EBD1CFC3D1D31A7BE45029EBC17E6DC3EA7EE8C3CB966A1BB064736BD28A2FC3CAB88A9BDCC024B3E1C3917BE83C432BD9B82A63DA1682BBE12D1523E62EDE9BCA8095E3B90B5753D1F67553EDD3E5EBEC834FE3B",
      torch_tensor_32_torch.float32_4_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_1_1: "0x04000000B715253F5EAB2EBE1CED433E73143DBE6CBEAABD946F233E475C023DBF1BAF3D65B0503ED0FAEE3CF8E79EBE7372B3BE3948433C4E9423BDE4B5A43CB37DAA3D5BF36DBDAA3AF3BDE65F0ABF239933BE3885543C87AAABBDC351D1BD00D6F73D6A3AD73E6BC8343CC5D6A9BD4B50153DEF7C8FBD2FEB813DA944AA3EFBD33CBEC577D13E5AB127BE7A9A53BDDA418DBE03FC543ECF5C0CBDD37FED3DB5F1F93D40AF173BE509F03D436D133E3B78C03D93E3853E5DF45F3EAB3BE6BDF394DD3CF07816BEB321893E023C683ED2E9C23E4D777E3DDA4FB93E6EF8BABE75E08FBE6F69BA3C9FE9993E8A314D3EEEB0973E6F7075BE02F0B53C85CCCEBDDA8FA6BE19B59F3E5ADC64BEA035B0BED57EF2BBCECCB5BD23D1873E84B20ABD021B7E3D603B153EFDE2193EA925443C030595BEFF16033F2BBA0C3E795B4C3E1A18263EAC66983E01FE433DDD85DD3CE3015EBD55B2FD38FBC09BBC5BFB2FBE7B3D303E059F52BEF747213DBD3E09BCE17A883D340DAFBE2C15263D4CE83BBE92AD13BE80815C3DF91E423D35DAA13BAC43A13E24B68F3ECFF72E3E1BD48A3BE16FA5BCBBB908BEF69B91BD5DC9723E7B1ADABD63BAAA3D1B8D6CBD62E41E3D5345833D950739BD90F4C03E3EF1433DD8DE71BE89450ABE8242DEBD2DAC6EBECF1CB23EED9F513D03C210BE77E5C73C8715123E5218943DD8656DBD657E8EBE45D80ABEE53A3B3E105952BE3F5C8E3D5B849D3E2D6A41BE39410E3E9BD22EBDA4039D3EF3C5CCBE1D70793D8406BA3D10D6D83E3B7CC23C0FFFDABE0FDF423D84E39E3EE0C2CFBC37F0F9BCCC75383D8054013E0BEA50BE57568BBD8DD8F43DBAF98A3ED2DF2BBE87E6A03D51C199BD0435A13EE3BCE53DCCEA353E481C493C58C6D1380B691B3F6F0992BD8DDE1ABEC239A33EF8DC313D4CF94A3E30759EBE521122BD2DEA85BBCCD82FBEC59A153E2A124FBE87EA303CF2E45EBED1348FBCE491043C1D4B303D3D5F0BBC0572CEBD3CE50D3DDFF82F3D13F2223EC74F63BEA328253EECAC1EBDEBAA7CBE13FAF5BDEF2E043F670CCE3CCD67D73DFAD5C3BDDF8178BE77349DBE321EE53DD0C5FE3D28AA50BEF011703E4AC0663C3C7B9FBD27B48C3EA7190A3D0319763E180D87BE6F4FECBE9BE829BD0B25863E43D710BE9B3F523D2C8C8C3E76F8A9BE0169B83D1E8FBA3D49C315BD90640ABE4DB7733DECE64A3E29D430BE1035313ED6D7C83D6F8898BE22372C3E8538DE3EF484033E93DF3DBD6D4FD1BD0610C5BEE31F0A3EDB857EBAB5A0633EED0F1DBEFBF69A3D1A1B05BE4894503CAA95D13E7C27313ED6FC44BD5539E93D0F9711BE03B1973D6217343EB805FC3CE82B783EACE19A3E4F4DEEBD14763F3E6D7BDB3DF75A2F3BDB25553ECB3B693D029567BDAACA643E7826F13D9A6B6D3EFFC7B9BD275564BE4773FEBDED61CD3E8DC1283E0FFD8F3E3F022F3EAD3675BE534E8EBE7D2A0DBE48161FBCB31E063E0D42C3BEAA7ADBBD5F75D83E757FD2BD20D45ABE3751EF3D0A1CC73DFB64113E195F4CBECAAD5E3D71448DBC4225E5BD329A14BF087893BEA26BE53B1801E83D31A38DBECA268EBE807EF13D5773953E0F3D393E7561973DFD517BBE8C6C8EBE1EAA213EFDAF053E0E5F953C862CA93EBBE5983D509D87BE125EED3C6BF18A3EDAFFECBD95F04ABD0B8A9E3C48FFD93B1DAF93BDB891963EB873D4BDB99A98BE580385BD7E5CAC3E56F6BC3E11C095BDC57B7E3EF563E53D6A4EBC3D1521BBBED8A0FEBD43F2273EE7DEF6BD0FB42B3EE71C90BEFDEC453EAAEDF2BD21DA003F1E57B03E504A50BE27E9A9BCCD9C913E03F2A63E6A90803E38767CBD0BE572BD4F98B6BE00A2643E376F4C3E23C3AD3EE2419ABEC7C416BECF4ED33EA6839C3E32DA53BEA4EBB43D4A6E643D25287DBDDF1F10BD9049EA3D6BC80DBD6ABBF1BD90E2333EADA594BE00AC063E659DE13E425797BE6291A6BAA88D243EEDDAA5BE7B50E3BDF3C6C13C2E1397BC0B15423D2F1949BE69A9BC3EE3BDAF3E7857D73DD0627C3E71E6273C0F78083E0334253D828A153F900CD3BE0558C13EA285DB3E9B2D87BDF72BA13E388944BE270E02BF789F593C40CDE0BD2789773D57C6FA3D8D81E8BC279D5C3E8239A23D74B235BE73C9DBBC812095BD8A17B1BEADBF98BD4C05303C3FB3FD3D7D05133E9933033EB4839CBD3022EEBD9F7DF7BC7B6E513D4B4BA83C392E43BEE703A2BE737A043E376CE63DA35839BE5E738E3CD7AF63BE989B373E08DDA7BC927EEE3C8FF5C63E5DE049BC7DAF9E3D6B3397BDBB354CBE6A8497BCF006AC3D2BA645BDEF1ABA3D6C4F1D3DD644343D42B5073E83C8403E173167BDC5167A3D0D74DFBEDB83E3BA722DB03EEF5178BE9779CCBC9A9C583E0EE3983EBF2FEDBC4DB67C3D5799D83D8BC82ABEE50C6D3C452DF0BD5524F03E7FEFCDBD1753AF3D67E3483EC0BC4E3EFFD8B3BCFFA8CABE735B85BECF7A363D5378DE3E6B48693E5A35A33D2BF9443DD7C3F23DCAFB823E8FC487BEE28D54BEFBB515BEB347A63E3FC55ABD3C6D21BE6D7A043EB0F1FEBD0D2A813ECFEBA8BD1FE576BE4277433E651C50BDE76AA4BCF6DDB2BCB22E2EBE333055B75704173CDA07D7BD280CFA3DFA64B23DCF47B8BE8F02B9BE805C9A3D47EFE43E02E27FBE83F92A3E2AF7193EEA2BDABDEACA33BBFA07B43D6FE7B9BEFE9E8EBCF455903E0FD3BEBD8FA0D5BA9CBE903E1562673EC05DB93E56C794BD33D213BDED243CBDB87E6FBE4F3B44BEEF13773EEFAD273D2E5995BE1F8597BC236F693E55C8CE3D3059F63D63383B3E208DEA3D570D1D3F550B0DBEF4519BBEEDF40B3EB9BC013D448FC83E24654B3E30F708BD4A944BBE8CD8193ED2DFACBEFF899FBE8507DC3E2080443ED7E5E13C974663BE4D75DBBD57EC81BECF73843E63F68ABED25AEBBD1F5BCB3D74322A3C6767C63EFFFC023E62EF7E3ECB9545BE53B8B6BBB25A7CBE2798F9BC7C0D85BED5BC8C3E1D54B4BE3C4CA8BD15A8103DBAE5743EDD19FD3D5751C0BB47CBD5BE476D6E3DEDECA5BE3E023C3DA389D33DD01716BDE740563E6FA1663E82698ABDF95415BEE4A2C6BE9C57A7BE32F9E43D9440CBBED7C41BBED1799E3E85D5E0BDCF249ABC472297BD2A8F5DBE46D59EBE7285D73D23A7F8BDE352C23D72D7E73DB311A7BCC8F566BE672585BD9F9EBFBD8F31223E3BCC4A3EC2A3D2BC0223693D007F983DFA715BBDE673B53D7AC75DBE4790E2BC9B88E83C748882BE3F9761BEDF892CBE4BE0583E1747AE3E9FB8BB3E27D36D3EBEB6AABEF8775BBEB7CB473C2896F23D93CB423EF825673C1769483D9BCD49BEDDD30C3ED2E8F43E57FD483D9AE5C33EEC95BF3C1F8351BE08C4A63D637418BCF2F979BE6884053E4CC8B9BD237871BE1D69B1BCC0F569BC9CD79EBE4ADE5FBDE1C1433EADB3E23C7A8CFB3CDF97DCBDD320603E23A92A3ECF08EA3DAA4E30BEFB60C3BECFAA1EBD9F75F13CB808643DAD1BD9BE9A3D7A3E922143BE266BC5BDC3754C3E33F9E83D93616ABEC5C465BD9C5B093FF3116EBEFE6C3FBE4D71F73AC409863D536813BD3BF872BED344B33DCD19063B5B928F3E5AC5B33D9DA46BBE5B99173CF7F0C83DC3E69DBE178E19BEB5CECA3D13B214BDB5B16F3EC4B582BDEDB10DBE5FA0BBBD06D51F3E3CE4BEBD5AA4E93ECCF309BED9CD483EC56434BEFFF3EABE55BDEDBECAACFEBD287409BEC9E1AB3D2AD5C03D255365BEFD1FB0BC4A5969BEAF604F3ED5FB613E0E9F3C3E41C2B63E724285BE9BCF753DC8600D3D9D22123DE062633D731087BE13FF1CBE47F479BE9A0B3A3DAB05453E6229AA3EC20BBEBD1EB2033D45858CBEAFA257BE920BF33E5B6C0FBE40E99A3D78BA963E231C38BD0285AABD0AD09CBED42A13BE3B7952BD5BE6153D4988193E2D85C9BDFB338D3EEE4E0BBE420975BE1758713E1A59963E0EE3B93ED0A0F93D51951ABD135C0CBEC589A1BE6B2FD3BDC3D8AABE49AF483E3A32E33D8D6A443E3C11093CAB645ABEDB1F2ABE1D3E20BE347147BCD581EBBD2ACA8ABE4C4480BEAB96EE3D1CBC98BE9F7CF83B7D33E9BC53E3A33CD7ABA1BDC7DA4F3EEB6F233E572D983CD01D6C3EFFA2B13ECCA3A43E520E5ABAB2C0E13B876650BE827451BDFF4950BE03FE15BDC314C8BD327D33BDB46A963E10B807BEE8A4163E316B373EC7DC253EFE44C6BDB1BC173E33455BBD2367473E4058993E271E18BDCABAE1BEDB0781BE86DF1D3E6F3F56BEA427053EDF312F3D23BC563E24FE07BEEAB072BEBBEA83BDDB6172BE179EC3BC126DD23DC3331DBE08AC46BD78ED563DA33991BECD627DBE1F941B3E570C26BDAF9534BFE68314BE3B4E9ABB4591E8BEB8B0513D88D7D3BA484103BE12E7CC3DA83D483DD72BBEBEB9ECB0BE50F0E73D8B2D223E37CBF73D728DAEBE23739DBD463A083D320984BED7C6653EC46012BE1FB6ACBE8963B23D4009D8BE9FE2933D240B41BE384C1E3C35C0183EE2887EBEFF7DB63DC2E1303E8FFBEC3C57D11CBEEBEE0FBF1511513E209CCD3DDE6F2F3EE2CB44BEB58E5DBD6F119EBD65A63ABE23F0C43E98F0D8BCAB6F0DBE90D9D23DA5564DBECEA402BEDDF30DBE111B993D73C3B43E4FD5C63D9BC5A53D15B8A73C893439BE9E5726BE1555C83E7FC1E03DA43645BE2B999CBDD863383ED86FF8BD60B668BD9EDB273C13CCBA3E6CBCC9BDF47CA4BE5A62DABC106C0A3D4D5D493E696B023C50AF653DD3B423BE0FBA7DBE53DBAA3D170F1D3D8579643E19E814BE6867603D4AD720BD9B552BBBB21C8C3E772AF53DA3596DBD4CD2C53EAFEE06BD1B9DC2BB64F80B3E70D74F3E131CF43A6310453EFF92023E78C1BE3D98F3B4BEBBC66ABD03858BBDF33CEFBD3764B6BDEFABAC3D23DEB43DD003053E0AAA893D42CDE0BEF81A16BE83F7983DA4A23A3E524F9D3B7F83FBBD1F0BD03EB0EF8BBE6B8082BDF337043EE3A026BEC8E75B3DD99B0EBD4DD393BE0819683DB2DC503D35E7CD3E5AB3713B05DC5FBBFFA2A53DBCB40DBEEA8B2A3C4F0667BE6B333C3E36C98ABE1BC566BEE33C7DBED203D8BC274C133E3F44F9BDF163C4BDA4E210BE6A357B3D7FAC75BD6356C1BDE078673E0DE1383E8BC271BE9F122BBEC56E40BDF8BDA63D08C597BD4F0EE13DB5168FBDA82B64BC05A367BE3E81BCBD8FE21E3E4D5CDABDEBB72E3E5430C7BDFB8C363D7B0080BE26A4B5BDFB0EFABDFBE4D13C53953EBDB944263E3B61A6BDB97C8DBE1A09573EE90A293DD845FABD726DF43D156F73BE67B5013E5FBBE73E19EC083EAC9D91BDB032BF3E932B213E5B8AD4BE4D98A43E134155BD02A894BEF7ED2B3EBF1B423EEBD219BF1B4A0FBEF7714F3EE2F032BD63AF853DC1E1B23E0FB7B1BE9086D63D7F083ABEA34D963CDF254D3E2C861BBEA36BCC3CE173C8BEFB5396BE60FB2BBED56F0FBE17C5FF3D1F197DBDB04C713E77306A3EDDBD17BE09C7923DCEA746BEA349ED3D0F5B103EB129873E9563123E83FBA33D1FBA09BF1A8C00BDB0E1633D171C0CBD778FE2BC4FB6B83D9F909F3EAC62B83D07EC3BBE2558EF3E92428CBD25EED13DF224A53D80E8D1BE9F5FD03ED99607BE2C5F23BFF441B2BC99A91FBE20B9073EC78BB63C57BAA7BE2F8DFDBD173BDE395E6CCABDFD6906BE90F9FCBD7E01903D1BD0CA3D4B3784BDDB8A963D8D012D3E16D9373E8EFC943C6937C4BDCFDF6DBED0ABEA3CC06AD9BDDB4A15BE1FBC9E3D96A1C23D6F4C613EC31ECF3E2DCE45BECB1EC13E0F52BD3DF5F3EF3E7FC348BE",
      torch_tensor_32_torch.float32_3_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_32_torch.float32_6: "0x040000005C9D803E52DEEEBDE8FEDE3D6B113EBE433790BC390D0CBC12F5593ED32E21BE8BC827BE9B1416BE325028BE667F9FBDFA1522BEF5035DBCD3AB1C3D3FD4FC3D152129BE14348A3E42798C3E9841833DE01878BDEDE9B93E5DF4103EE8AD793E138687BD29ADA23D21518E3E5AC8B8BDB1FC0CBE51C44ABEB598623E31791CBEB674983E93C4573EAB790ABEB21D6EBD6586733E6CA3013F2205603E4A6AB73E490F8CBEE7DC85BD6371843E5F0160BE33CE09BF9FCE29BE13C858BE01DA31BC4F9B9D3E83C31ABE8F57D3BDAC4BB43E6A6A58BE4F240A3EA7E0EFBE33D599BEC280E9BD1543193D53A423BE65075C3E105EA93D6CC7AD3E70133D3E65328EBD772AFABD1A10143EB6C4B83DBF748E3D9B78B6BDE7BAF53D98A0103FEDD21DBE9B6EE2BDFFD4AEBC9B1CC73B2DB4F5BDF3C500BE926DAE3E63393FBD23390D3E6776BDBDC5B59BBE0482903E83A9FC3ECADCBD3D6DB8E33E63C86E3EB06A66BE3746963EC38412BD0F39FE3DFDE7F13D97147DBEF200F6BD1F69F93D27F0843E47D834BE40EB4EBEB1D124BEAD6FAF3DD30B073E562BC2BDF26BEB3DD9E1A2BDFAF0423E93F7A53E9046C13D0FD8793E69FFA73ADF65AB3DCE2193BC90E801BEEA6F8FBDCD1F77BE6D71D13D7DF171BC4BAC893E3F0AC43DA83DE0BDD06147BD73978A3E0B8ACBBDC00451BD02575B3EA2B6AFBE98C1BA3DFFC6BD3E0B0B2F3EB5B487BD2F183EBE93E03D3EC7CC0ABF505C283EB0C2733E5BF2733D2713043EE6EA89BE1B0676BE0715E33DA7FCA63ECF5D393EB2DACD3ED7447C3E2056923E46131EBE8A6207BE8F225EBC0FBED2BEBEC237BD1B76FDBDABED47BE4BEC24BE0F6CA3BD9F90D8BE803D8D3E3A3265BD4FC74CBE3555D03CF068B0BDA20C8DBC7FF526BEF3C4B2BEB36ADB3D7F6B273E2557A13DCB3AF5BC9047643E9F0F913DC3B22F3E6B8611BE1DEC5B3E33248D3C0B44293E77FA733DEC848BBE0D29693DEFAD193DFF728ABC9044E8BEA29D7DBED7D85C3ECA13343E15E05F3DBBD002BE8A39033E4FBE81BD2A5ACBBD981618BE07B9993E0CEA3B3ECA54173F53F1063E0B093D3DF3FCB6BDABA53CBE132C58BD0B8A843E483DBE3EE88F73BD5AC5C83EE30D853E92EADC3D4B56063C0C399ABDAC411B3E77BF9CBEBDA4A6BDECC5123E83F5323D820DA13EBB06933D4CD1373EC4108C3EC922403EF730323F93EB7CBE89343C3DF5BD4EBD7FD2183D43DD123EEFB1ABBE7724B43EEE3A2E3EAB766D3EBDED71BDF0C85CBEDAAE053E356BBB3EF8E071BEC755D5BCD7973DBD68E6B03DF088FDBD6A244FBE8969003CAE8B0A3E3F4DB1BEA357A33EAFD9C1BE5335DEBE13ED1DBE0F5925BDE33A60BE4262713DE58986BE0D71CD3CCDFDEFBDF8E68E3BB08844BE4B57A43E6FD778BEB8C7F1BDE420333EA3E95A3E0B508C3D1F7EE13C493F343D656AECBD53200FBD9F80F03D12386FBEB946873DD933C93E638E253C624B553E760320BEEB0BABBC17ABA4BE228B853EA1D989BD0F6E683E80288EBD7141833E74DD973E4B550A3E0DDC8F3E5B2D2BBDECA119BE03C0653D4AA04B3E3D9D26BE85F106BD839B43BCC08D633D454914BE25E7B7BCDD18AA3EBAA142BEFB542DBD5720E63D42DD673E84C538BEB08CD6BC1393303DC1AA3DBEC79FFDBD02D4B03DA66142BE5AB012BD3C10113E8433093C60AA86BE3292DC3C179123BD6DA04EBD5247E1BDFB51C5BC4F2159BD7F6ADB3EEF8B96BE9600CABE156326BD69E205BDA2DF903EE43F893DE8C9A9BEDC25323D5C941ABE13526A3DBCFE423EAB3BA43D9B0CE1BED7A94D3BA0BFA23E6B72EBBDD70CD5BDAD35D63D170BD13EA2D65F3E5C3398BD77EABCBE9CBA2EBD1299573E9A5177BE1A94C8BD2D6478BE27B8D23E0B58323E5B30F23D324A61BED8108B3EE7EDC73BB85C8DBDEFCC683E505FA13D37CF143C8A25623EFFA53DBDD8C7F1BBDF5E353E1F99C53D86C8CBBECB1C6FBEF1553CBEC349153EBD01C83D49D20ABF28921CBE4EAB2BBE7C68063E67CFA6BD690AA63D6BA6883E7B093CBECFDB7E3EFF728A3E18B73ABD66832B3DAFF0F33E11072F3E7395EFBD43E039BD80E2C53D04253C3E173DFCBDCB6D0A3E67D369BDE7EDAD3ED77E8F3EDB5EC9BEBBF71FBE2FE9313E23A224BDDB66AF3E7D7D01BD35115E3DBBAABA3EFC1F093EE3CB9DBE4DD3503E77AAF53EC6BB9B3E13409DBE4F94E73DF7A7023C331885BE5A4534BDAC763D3E3E2F8B3EE6E2833E475BF5BD129063BE387C053E9DD1EF3E5B351A3E129AA63E55E388BD95C3A43D928A063EACFE36BE0B87E6BC2B45613EB016723D953A86BE39C9A23E63C58E3EB5F7D9BC0722093E6666373E6BDA9A3DAF8C0D3DE8E5FB3DB7830CBE30B4213E4BD5FB3D9861E53D6F7B993C454F563E0FC103BE152B9ABE192105BED276E3BD9E8911BFC6A8B7BD17B9773E87998F3E4A2554BD02756B3EE0E6153E90E302BE1DD69E3E7CE18FBEF84AF4BE2F7E10BDCA7CE03D4340AEBE7785C7BD8AC8F3BDBF79123CF65C2B3D27D9A7BD2BEB563E9FA5103E5672B5BE324BBC3D9C3F333E7204213E903BFEBD167C90BEDDDB13BDAD1A91BDCA39773D13B18DBE503248BE382C4B3E0BDF75BDDC88B6BDA2296E3E06893C3EAD26C4BE7701233E6572953E2CA40B3EDFA87DBDEAFDC33EC52EA5BEBDC5DC3C220A18BE92C9AABEE8138DBC624E353EE25F633D396D3EBE04C8183DA7A270BED79E78BE7DD0E6BD722ACD3E32D0173D287C9ABDCF2C17BECFA3FC3EF30857BE87FE05BC2348CBBEEE68073EA7DC993D9F16A63EDABA3EBE5A54F1BD773E4A3E5ECFA83D536E85BD2BB41FBD1A4E103CD77A223E491C243DEF5798BED3689F3DD2A459BE7225513DE3793BBE82C16CBD7A70ACBCA3534A3E43772D3ECB5F913D2C85223E3F32E83DF89D023E4DC5F6BDA1D9803DA39CB83D4BB20A3DB289A3BE68A7813D6040EEBDC115383E77A7DF3E9488A0BD6A02A83EA07E9BBDEAED633DBC0E9C3DB085EBBDD79A193EC3438BBD7F7A8D3ECE6FAD3DBFFB82BD208A0D3DB0E8D03E49FC9DBD0E15B5BE44660E3E6FE585BD0583003D728B5CBE43A4113EF7E0F63D775BCDBC63F6ECBDCC769CBCDDFEE5BE0AA4723D2ABBED3E5BC45D3E0F6BC1BE37FE4CBEFD2807BEF84D623E5F965DBE39810FBEAAC83ABE051A4EBE68D54E3C2F66C83EAEABA63D9067923D608CE5BDF47EC03D8F106FBD1D9729BEA1A1933D57290B3DDF7480BED82BF13D82ABD83BA38DB4BDA483C3BD171D363E57C3A03D6AF4D23E9626843EB691883E83AF2F3E5F08263CD918BABD4F74683EF123B23E52A98F3DBF619FBED3F977BE083665BC985C49BDDAECC53D2EFA033EB5E1A2BE787004BE7F3EA1BEB7C0813E2CD63BBEBA9675BEE0F34FBEF7694EBE8ADA3D3E012EAA3D9F1F733EDB0F023E4EBC33BD45A4B439F3ECE3BEDF6652BDB51C8CBEEB41B43D17A13CBECD444B3EEBA5563ED3C84E3E5DB0753EFFCCA2BEE4A1833D609E5B3DCEAA90BE106450BE4A0C583E92C4853E626AD53E8DEDF5BD707D49BB6B9BA63E62B5EABD34F2A9BECD28E93DD06960BECF7C77BC30D7B93DE7739CBD78CEE43DC2EEDBBDEB5B62BD1A2EC9BEABA77D3D1B9FE73DB889E3BDDF7645BD3039C8BD5BE7AFBE6718B4BD2A3E5F3EB8D7A9BE1F8AA8BEDB4AE13D2B01EABDCC4A83BE9B95193DB78817BE9A57FA3D6DBF6B3EC6473CBD5B25893EFBA3B73D673688BDFA54B9BEF330943D7F78DCBCB59C643D2A2CDA3DAF9849BE68DCBDBD8977993E621A6C3CFDE1323ED8A6DCBCEF7D423D6AE3993D5743F7BD10499FBEEF40043E15B6F23DB2988C3E4F7BEA3E0BDDB2BEDF69813A52615CBDB18E0EBE2E61193DBB7E913DA0435FBECD3DFD3C5794153C47FA013EF3042C3E7DB872BE888CCFBDCD9B5F3D25D24A3EAACB3C3C0CCA3BBDAFBEC73D97504CBEB5C693BCF80E43BEEA92783E383AD0BD70DC6D3D73141F3D5A9177BC3EAFB6BD327EE9BDDC318F3E18616A3EF3C9283C251B60BE3A0B423E6243723C477F6A3EBF47953D8F171D3EC41405BE6B56143E17C3C43D0313233E63D3DB3C4F90D6BC079948BE9AD1973D61EDA33E381CCBBD82690ABD28ECC03EF794D9BB3BB302BE0504693A78E855BC978FA4BE1BB6593D393EA03C0A83EC3DA535C73CDBD5623EBA15CE3C5BC3CB3D538AEF3C5FDA593E4FE7F5BDE06779BE23BC20BD43D594BD9031AB3D4C5D10BE4BE2293E572812BC7A7D6A3E99799C3D2329713DFBD66F3DFFF49CBE82017A3D88001DBEAECCA23AD34D2E3EB7E1A2BE299B9ABD0092D8BD9D06D83C390CC1BEA090D73D2AAA6BBE85A53CBEDE4C933E9B787F3D7375B0BD90ECE1BD5F31A93E4EF1ACBC52F56FBB85B2433E7FA07ABD31D680BE49B729BE2640ADBD97884A3E60B8EC3D6727B7BD8BF523BEE376FBBD6768ABBD8BF9053E18907EBD8A6DFABDB3EDABBDBB10CDBEC1E8363EF83A69BE3DD2B7BEBE7FA33DAF7C343E7FDD2EBEFA3147BECCD0C23DB963CA3D4F877ABEC663423A68C7F43DEB6CC6BE455A5F3EF308AA3DD8F424BEB518773DC62D983BE8C3A83EC5DB583A713B14BE724A223D4332DF3E8039B23E1BB68F3E83AC27BE398DBEBB4CE5873C3E88973E14CD84BEF807DEBB1DB4063D019C9B3E83D8A03DD2FE42BB83D95C3E18326BBEFAA661BEE2CCB3BB510B0EBEC73C453E9837113E0C3E23BEB0C4983D4FFD38BE8BB24B3E8D189E3CF6CC8DBEE3BC033DAA6C6C3E498A983C5921B03DB20F443DE5477B3E5200A7BD756A51BD92B75D3E60066ABE3125C03E5839DCBD8358C33D316324BE88479C3E5BA59BBEE8B87B3EDA36C6BB5777B33DAF8387BD12A7DD3E337F4F3ED73A283E670F5EBEFB9E873C17BE80BE55D990BEEFFCB73D013A053DFB005ABED822CCBEF044913D47ADB13E713594BD3B051EBC18517A3D5837E83E4361843C8B8A6DBD1F06913BCB172DBE34BA3ABE4BC9123E161320BB10609DBC43DB113D8B5ADABD33B82C3EE2E902BD83522A3CCD67923E8D8B353E51D98BBD0174BD3C101DDBBEFF11283E514A373E860F94BEFFBC383E503E413E08F195BDC43345BE0120883CC4828ABE7864F43D4AD1153E7B99033EA7F2063E4AB1323DCD1F49BEC320C63D85A8EFBCC5A8AABEE8FB8E3CA7112ABD1BDB8CBDC37F173E37C5A93EC4764B3D0F4F1C3FB31B2BBE41E09C3D2310B1BD03168BBE4E06BBBD912BC53CFBA3673DEB289CBE93FCF1BD43C1EA3E9704B53D18EEF03D7DA750BEC252ECBD62B072BE60C84E3E9B56413EECE68C3DE789373DEB135CBD5A2399BD85E916BDDD4E31BE18165FBD9D358ABEE3F8F33DFB5EF83E1D7561BE22B544BE499011BCF034FB3D128DBD3E5036DA3DD1321A3D738115BED2D5153E337C89BAFE30A2BC73F5DB3DE2E2C1BEE7228D3D73E84C3E6292313D1817CCBEDFF7633DBFFB463E91F7813D1293563D07454F3E00B11E3E4F872C3E83CCC13C843B043EF9863D3E289D2D3E16333E3EE52452BE4CA991BEE2C65F3E7F03F9BCF337AE3E3F29DB3DF2B5E83D0A17D8BE4992A63E0B0A28BDBFD16D3DF4863FBE5856B5BED219313ECDBE9D3D01552A3CC21372BE5AA67CBE35D2BCBDC700133ED23F513D513F07BECB1E1EBE3346A33B06A7483E7306853D6B281DBE07A8FDBDDD55AABD5AFBF6BD23B001BEE01A013EE089963E2B8C1ABD988958BD8BDB63BC2A0C53BD3B0D183B3C99133E6BC70C3E15FE94BDDAC75CBE001B713E03570638DC2BBFBE648E193CAF9F56BE",
      torch_tensor_32_torch.float32_2_1: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_32_torch.float32_1_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_1_10_32_torch.float32_1: "0x04000000D0D9143EE8B5D73E6FC6B43D40650ABEDC0849BD268ECBBDF1AE20BD350BB33DD7B751BEB5EF1C3E0BBDEF3D21D53C3E3FB6D83DCB5ED9BE96FF983EB572E73ECDDA33BE78F469BE7004DB3DA9DDA7BCA77F8EBD7A13F03DBDADA33E4350A93C6FD4CB3DBD87F7BD8DF3863D3DCBE9B9034E2BBDE1A6833E4A266A3D3802093D30B5EF3D28D1313E4BCA89BE749A83BE5C5F073F96F22BBE6C5EB73CE942993EC7A816BEAFA41DBE3747C1BD80CA0B3E95A2973DAA8AE9BD4B46A3BE5D1B0A3E26338DBE803FDBBC20ED12BF474A3E3E474F823DA0ADA9BD8FAA2BBE59FD363EF38272BE1F1AB9BD8F1397BE840BBD3D3D097D3E83CE9D3DF059E33C60C8E53D908D633E81DD813EC1AA8C3ED443043D8FC8CD3D7BA927BE5AB26DBEDBDE053E2D04533E19D900BEF74128BE0562083E777058BED33628BE9B8D603E38FBBFBDB052B93D25B45EBBA3A1B43E1D29C03DE2335E3D109723BEF57CD13D1C8C873E0F5AB8BDEF9E94BDC4CD2CBE233E683DEFD11A3DF61316BD0D05C13D938A82BE66E39A3D5FAD783EBACADBBE823A13BEAA79F83C120D9C3D91963C3E8374A6BD1FEEBDBC43C850BECAF75FBE100765BEC565A33D932AB8BC835C82BEE2C2EA3D34674ABEEF89A33C2BE89BBE0553D4BEE7F992BE329FDC3D2F446A3E38D25F3E87A05FBDADEF153EA3E8283E2EEB38BE1C65A83E2F7FFB3DEC29033CBBCDD83DEBE26CBE5CD4053E572B46BC27D0843DCE45A13D850E953D476AF83D5B65E5BDFE472FBEAD00D4BD9BA3B93EFF498FBE5B7103BEEF6E0C3E15B6AF3ED26FA13E57B6CF3D8AEFFC3DF6AE9D3E4B46183DF3AB6B3B5D38DA3A89C08FBDE8B4BC3E17E965BE75E7F2BD7D8AF43DB7ABD9BB09BB05BE01F0903D50E256BDBFAA223DD8FE673EAE6627BE4D2DD4BD38C31ABEAD2FF2BBF0DCD3BC0089C4BD6F3E713EF81EDEBE72F1E4BECF5AFBBDFC561D3EA17BA2BE3F94AF3E3D7A5B3EF5878B3DC710E93D774B9D3E18D1593E3BCB0DBD4F65F73DFB6C713E4BF4A0BE0FE16D3E00B2E03D9B0543BE95A38BBE2DBB083EC6F60A3E797E3A3D93D0913D3F419FBEF785963C37537BBEB0268CBD7AE6393EECF6B53D734169BE3B39803EC278F6BEF885A03DF7352F3ED2E7A4BD7550E8BCD92EC4BD324551BEBF0D5ABEBAB6273DEBD892BDB5702CBEDBD38E3E630E213E0C26933EBBA752BEC244093E0C4A913D70ACAA3E597018BD7617CABD76EE83BE677AB8BDBFF5D53E0BFEB03E50D93F3C6CCD15BE3AC904BED8CDB4BD876522BE6373353E4AC0FD3EA3E8053ED7FF3BBE0B65AC3E77B072BE30BB52BE68EF3E3EC03C86BE0BE13F3E935AF6BC5B7AE93E046A903D0149163EA2A3B73E3E67323E23E5B23E0B8CDFBDD88B243EE83AF93CFFA1DA3D2A4D76BA2FB0AB3E078A643E175D23BE902AAC3EB40A22BE5B88ECBE92FFEDBEDFD3313D2B5F1B3E90A50FBB5C17C93C2FD2323EC3C17EBEAF80233E9A90D2BCD0D3ADBE871A603DFB1528BE978A07BEF73F5F3D5F1E1F3ED5CB63BEF77C773ED13B1B3EE36473BD385BE93DA7A4823EC1C38E3DAA3355BC404DC13E57D2DD3DC8F66DBEC25470BD4AFE793E2B42AB3E102E82BCD7E40F3EE6261C3E2BF6D83C54728ABEE127B8BDFF59AD3DF06DD73D990EAC3E676CF2BC70E91CBEE74B623E9F45D93D35185EBED723323DD712FF3E5342C43DD11DB6BECB1695BD0E6F3C3EBCF7253D27E042BED6B417BE17B5FDBC05574FBE2329B83D773348BD3551023E18F6DC3D13E936BEEB60A33ECE798BBB480D84B98FBEA43EC3AB12BE",
      torch_tensor_1_1_32_torch.float32_1: "0x0400000040097DBD1219D3BE48F7CBBD1C7717BDE0A756BECB1A363E0FDCECBD3FB88C3E859B523E49BC43BE765A8B3E7FE77E3EFB0324BEB1E600BE25DBA93DF8D7963EFA2EF63EADB1613E0890AA3DA614AEBEA3B560BE20A0E6B92BFD8E3D1F3C67BE1351E2BD08E217BE0069DC3BF45987BD1721E83DE024723D3F7338BDDF11C5BC",
      torch_tensor_32_3_4_4_torch.float32_1: "0x04000000D39CF9BD3D4C0C3E35CE4C3CD8A5733EDB07FDBDF9FAC03E23CD1ABD433037BE3BB4E8BDA7C5FC3E4573493E4153BCBDAA33D9BEBF0BE33E074EA4BECBC2B53EE26A3FBD25193FBE47710B3E8207FC3C47F7113EF7F2493DBF4814BF115628BE30578F3D7A63703E070801BE8846FB3E5B33EB3D9F29113E25D1D93EFFF8F5BC680E233EDFAC393EAAD4A6BB702970BE089866BD43188FBE69F6213DFD6716BEBF2DA53ED20C3FBE0BCCCE3D524D7D3D2B7F0E3E9626123E7DD1AABDC3EF073E7B4182BE1CB997BE3FB02EBECD2D16BEC7DF813C9AB3163F723CE6BD72F6C23DF2F17F3E8FB091BEFF42AEBDA0DD773E280C67BE54BDCABD44BE87BE4185443E824F3DBE85C292BEF226C3BED77AC93E1542AABD2BE1363E9C79023D93E6963EC74833BDD3659F3E513312BEEF79D53D83201DBE16BE26BE36C7CCBE18984E3C135D693E377E2FBE11AF30BDDBDE30BE42FA703D550B4BBE1090DC3B0BA2723E5F71E7BCFAFFAF3C3AAD9C3E8E4A1ABE9BFC873E187AE4BD2B76CB3DB33894BE1208D9BD323EA2BDCB848DBD5DB2FD3C96910EBE10A27CBD81EA9BBE22E0493EE57AE53E43A3063FD031FCBDF3D3D5BD92CDCABE0F51473EA71C4DBE0A4586BD211396BE9F459EBECB5889BEB3C381BE127B633E2395A1BD93F1B43D6B2C86BEB3A38EBE2BDDA13BBFE506BEEFB31B3E1F70543DABAEF1BD27F9FF3D41FC07BEFD2B7ABE892EC53DC3260FBEC4CD1D3D2F048A3ECF5E103E8A67ECBD2AA7E13D434BB13D47265CBEABFD093E397B93BED80E0C3E281A093ED774ABBEB6BAAB3C37BB1C3CCB7E6B3BBDC2A53ED2C012BD93794FBEBCAFB13DE70D163ED8223F3EC0C6843E075F7C3E6C4D483E738234BE654DFBBE234201BEE395933E183119BEA735333E6F7A86BE09A289BD4F30AD3E0BBE5EBE1F1E543EDB0992BD976D233D45965CBEA9F0313DE7566EBE93FF3E3E52E932BD6528123E78F5783EE701213DA83750BDCFE82A3E5E0586BEB571F33DD94EB0BE84A809BE534914BEBB70A33EBE140FBE18C40BBCA3936BBE32A3D4BCD2300C3EB7937ABC10215ABE3414B33EEA2B6BBE2C692C3EB9889DBED10F96BEADCBFEBECB3EEEBDCEA389BD073790BCF3D8F1BD7B95613E07D840BDF5DE66BEE0CE653C1008F9BDA73C9A3E59C3BCBEE8B903BEB8EFF33D58C43B3D9CD522BEF2DAD23DED9DEEBD0A1332BD7257E73D3BE79A3E21A8A9BE9FD9703D89EE15BCA6F2963D918EB3BE62237DBD4075483E50F4DABE9A6516BC0799503DD8860EBEB024E43E37DF413E903D3ABDF2BB3DBE03A75D3D67917ABCEBB4E1BDB3877A3DF6E81BBEABF9A23E33E4A03E89D323BC0AB7ECBCCB5CC13EA72816BEF9C5C3BC02B15FBE3719A5BD778A153E0BAD51BE52A61EBE4288CFBCD57C5D3EE2C5683E4D9144BC01DD39BE4235ACBE4F30B03EF5087FBDBB8865BAAFFBDABDAA30D0BD50F2DB3DFB5C263E1BBAD8BEC588A7BE8776B33EF70F5E3EFAA4E1BCB82AE5BDBBA893BDA63F323EECD2BB3D1AEA87BDD67AB9BD13784ABEC0D9103C61C1B03D57C692BEB745A03E2BA6383E2FA6A1BE8FBB3EBE3EC5B0BE15B1A73ED7B9813ED582A53D675717BE6B1C4CBDB2E58A3EC30BA73E5A4A413EC56375BEB812B9BE2C79A5BEC17294BECEC9123E1361EB3D191C00BEA8F5263EC3280D3DCBF92CBDC766933C0FB276BD47584BBE97DC1C3E856484BE50CD19BE0ECF1B3E1EB90DBE50A45F3DEB71113E32C072BE09A9233E153E55BEAB66B4BE3C4C23BE0E4C803C7830C6BD09711A3D83AE42BE9250DCBDFADE6EBE3A795E3EAA417F3E671BB13E3C3E343E626C30BE3B4B20BD054864BD30BB4DBED7B1823EB6A002BF8205B33B1D653A3EA341D4BCD05099BE13EF4EBC17A81A3E52CA6CBDED7370BD8B8A133E3FF7DD3D50BA223DB7ECBFBE533573BEED8895BDECE6353EDF2B0EBD88288FBE136400BC15D87B3D50A38BBDB428213DC036793EC2AC583D73C5203EE8D43FBE1365A53EBF618ABCCD2457BE88608A3CEFE1513E494DAC3E63B9B7BC92F780BE009684BDCDB88EBE6FF1CDBD39D393BE684338BDC0B0873DBFBCC33E4279A2BE9BDD61BEE2CEBFBD36CCBD3D67E4A2BD0E708B3C547511BF539983BE6399493B77A3603EFBF483BDA274AFBEA284F1BCBD675D3EA30963BD07298EBE665D0EBEB7B896BE971C2D3E708780BD0D8BEA3D9AB3313EDBCB833EAA38DF3E54AD81BE3751013F7195C1BDF299853C17FE2F3DCBDBBB3D23130FBFFB8360BD5BD445BE875369BD6A80ABBDB0EB0C3EF3A80F3E04F8343E030B063EC3704FBECD7F753EDB76EABDB1E5243E4FF6BCBD07C586BDF3EDE63C3D7D52BDFD1BFCBD1734B0BDFB53CB3D956C8BBE4FA02DBE304BED3D8F08883E347E1FBED098A9BE6A3D433E189C133D061CAC3B33AA16BE6340C73DB399853C0B98C93C8E090FBE74A8473E1B05AABE7561743E3BD18A3E71AC453EADF8C93DC35E83BE4FFD1E3ED78063BEFFB263BE53B1323E246CA4BD38A2CEBCE5F52B3E7C19223CF032EDBA33B7EC3C5B152E3EFE2F10BE519C093EF6D12D3E0A426E3E8349AEBE4F5043BE6B0CF63E7BB27BBE6280D03DEEEA993E2B57DABDCD78583E67DF97BD94051ABD680A9BBE06B7273D2BE1B7BC6C5B163DCFAAB8BD3DEB6CBED721C1BE4F7140BD883BCEBB00B1113EFC603DBD6008E13DF3EA82BE70CBE5BEB5CBDA3DD79A5038EAE37D3C3DFF523D9EB6153E46B695BE6748013D735B163D478526BE4C6788BDE760053CFADBDF3D7758C2BA14581EBE7B5D343EA65B353E1BE1C63D7E90B33E1B8365BEA25E5FBEED2F643E2E4FCBBD12971F3E9D67513ED54BE0BE17B02A3EDEE310BDC83D5D3E15B5CFBD26F9963EA9BEA03EC7E2463E7F20083CA028803EB78714BECC27973E1AD9613EEBE5A2BE5542603DD3629F3D7785B4BE12F17D3E9DBA793DB35BC4BDD0C92C3EBF30D63D0A317ABE1D07EEBA9225DBBD7406C8BE90E5583DEEE807BEB0C38EBE7522D0BEEF4E013E4BCD8D3E2386983CF7EF8B3D3AFBD0BBFD9936BE83C35DBE06C4993D9BCB913D15161FBDB716DCBB9396CCBDDDC5363E518ABDBCBF5BBC3DCED2253EFD174B3DE02B143DE332E93E9D311C3C3BCC753E42F4243E868835BCE72B9CBE18A4FCBDACD38FBD57CC01BE9FA4E33B6B8324BEE9F6843E8B6DA03D7FDA60BE23209EBDF269C53EA26EF9BD25BE1DBCFFB6243DAC2145BDEB413EBEC2482D3F4B9690BDBDE20C3EFD1C44BC0B09B8BE08F8ACBD7577E9BD64CE9E3E77AC483E87FA6CBD8E8F9D3ECBD8F13D9FDE5DBD70228DBE8FCF52BE3193C53E8565BC3E231788BE000EEA3D193509BF15263A3ED8B664BD8A18FBBEB0929A3CEC2F443CF60907BFDAB9063D9892403D4DD8E4BD94088A3E3FD0C03D0BA6933E14451B3E3178ACBBBC75303D640598BD0AA0DA3B345A393DDB4FF13C68E4B3BD35019BBCFD7A71BD60CFEEBD280863BEDE17883E5340D9BDDF47EEBDEE2F21BE2D8F683E7B6BC7BDE97DC93D550A09BE93E9F53B963DC83E020E173F2892113F6358DD3DE24F54BEB8F9133DFFAA503E17D2403D30A2D3BD4ADCE93DA23807BE97859DBE0555BE3D16B01CBD670C14BEBDC63B3DAFFDF7BD70F6DB3D5BD5A0BE05D4BFBE78CB3C3E66DB993D68A2C73D60AAABBE79760FBE5F744C3E35898DBE6DD6233EEB2E963EC76FFDBD4DAD163E298F023EBFC6B03D30FCD2BCD35B33BD9F5331BD7AD611BE4C1C8C3D1D82A3BECD47F7BD53F3A93DF23D793E38E586BE6A8CD03CEAEAC7BE709ADF3DA8FDAF3C960207BE977529BD62DFCC3D5F42963E7ACA673E0CB7183EEA7EDA3D7DBA8D3D933EADBDAE39003ED88705BEF36E6F3E590B493DAD917E3E69FC3EBCA2CFEFBDEFC5D1BC5030B6BE684EB63DE146C03E9F35AF3EBACB2FBEA7B27F3E18EE5C3DF6798B3EF60D03BE69A784BD48EFBFBE33E1FBBDDB7DF23D2012B13E10549C3DF333F8BD630B943E8FA2DE3D0BC923BDFC14303D500B593E67CC9CBC00F098BD625EC0BDEDA0BFBE686EE2BD6FC91B3EF7523EBEA76FB6BE911327BE8BC9BF3CE6D7043EBD3BDF3DCD88DD3C877ED2BD013EB7BE1013333EF76993BEB18182BD7E5E31BD35E6E33C37123EBE32AAEEBE1021E6BD5FA0533EFA182F3E85C30B3E511F0C3E0F56B83C14B3313E7437133D4CD03EBED0D9E7BDCC66BC3DBF04763D7B20A13D8436263E4F97443E4EDA03BF4BEDF8BD178BE03C93C1623E18A624BE03D0FB3D1A2021BDFAC4983E1862E9BDB74044BCF24DE6BD7BC5433DC0A11CBE6F3E683EA1BCAEBC0F13B7BB3081723D95AC82BE127666BE4C0124BE6E1C183EFB42203D85B47B3E24B4843E27B1633D6AAC693C745C393E7B87EBBE452D713E915C27BFD540AC3EA7379F3EABF79F3DF4851B3E58E55ABD0BA9733C3786C83ED7D571BE221E23BE7DC4A4BE6A868C3E4BF65E3DEBA4823E5D868ABD7CEF9F3C4D2FBB3D13D8E23EB1BE2EBD2C3C34BE7BE233BD9953BABE2D0C0C3C4730A53D24A68CBDB6E53EBEB0A771BE04DC21BF273B46BEE93AB83DBF1E5E3E6421A6BEDA14BF3D7FBB1C3E786CA53DF4D93DBE8AABEABEC1A99F3E2170983E5F189DBE773B8A3E1302E5BE885A66BED0298BBE23B2D53EB1CD10BE3D0AE3BD63FA3F3ECAEFBDBDE1E34A3EA4E201BDEA4914BED9E3A03E5C2C8C3E0E41813E3A88713D2F92A63DADC18ABE17E425BE8D1D253E71B90D3E498F193EFBC1DDBC7597EE3D8EDC49BE08E0C03E6F403C3E2E8A303C35E841BE692CAE3C9373F4BC27E88ABEFB3F49BD87868DBD43620ABE988851BEA931C8BD55C6B13BC7DDB73D57022CBE9B50CFBE723B22BEDA98623E8026E8BD7A34D33D841A8BBEC813C7BD80C6553ED33F09BE0474413DAAC5293E531EC53DED44083D8A7D9A3EF0CA623E08C093BA251F46BE72C54BBE6736443BA4B4A2BEC8B1933E80644C3EDDEA93BEA6590D3E5B2EA63E6D11F93C5BEDEA3AAB601EBECB6D41BEB81F693EC9B290BD78736F3EA7D2ABBEB3596FBE622ED0BDDBBD99BEFB1FAC3EF79194BC808291BE6EFE38BEC8D65FBE7B9F1ABE379EADBE3E83943E7E45433E0F98A03DA7E0B23D774019BD95DA013E724A193CBF1DB63E3A935CBD1B2F25BE8BAA833EEB7673BD1B0CC93DAB1B36BDA0137E3EBFE65F3CE62524BD8546743B7392103F6FDD1B3E4F5DF43D37421F3D67E4A23DD2562B3DD51C9EBE0FD383BE3D1F663E62BCBD3D5DAAD13C6F54813DB959B8BDA747E33D4B1A80BD60DF263E242DBBBC15A7D6BEEACE53BDFF6740BD184871BE39C796BDF0DD76BD11729DBC86EF333D22611F3E215D243EE931AB3DB75FED3DDE89AEBC5C6C863E03215DBEC57CD2BE5B34743ECCE21ABE43848E3C99648EBE394D39BE87F3643E71C188BE4847ED3EB71B5A3E8A1C26BEE903A5BBE019173F018506BE13755C3ECDC92C3EAC72CABE65BFFF3DBF6C5FBE969C823EB3B8AB3D27BD953DA09CCD38429D0DBEFDCA6CBD97E299BEF38D093E41B2C83ED7CD39BE3970C63E3BE019BE79DD3BBCDF239B3E398398BC0E609BBEAF3191BDD77096BEBD7CADBEDBA814BFFEB4A0BE32B64E3E938B36BEF57DB73B4AAAF83C13A3A53DA3CD8CBEAAB4AABBEBFF6FBD02E6013F8D2E78BCD2917E3E6309503D78EE653E2D65D1BD02D2593CF711883E3D5CFE3E10B5DB3D9F66AEBE6A7EA83EC74EC23D9589DB3989AE8D3C47AE2FBD0BA725BDEC15C33D8D64E13C572198BD87AFB03EA7B679BECC88423DFB27963D4B98C53D7D15FDBD5111173E23184E3D2AB65F3E4DFB6B3D60F8E2BCD5107A3ED3452C3D968A873DE5AC723EDA28223E8FB6673BB4333B3E2F3B14BEAA90ED3CC60483BD9AAAE03C68D5473CDB3985BEB92D8EBD4781843DF79F5C3C9F39163E2398B13EE8B794BEAE49903DED9F503DFB3A953D321C753EBD0C7CBE2FEC583D8FD687BE7E06ADBDBBE22C3E7FA1BCBD55CAE33C457171BE978CB03E67FAB23D3338F7BDFE1E89BDB0EC1F3ECA259CBE5AAD50BE0727E2BDEA9BE8BDFEC59DBEA3D6043EB86972BC87EEB63EB4EE4B3D801ACEBDA83574BE1755813E73D5FC3D0D5E4FBE6625AC3EC395FDBDBEB1CCBD0D0ED9BE1D7DD0BE2FA3793DD3C2403D5158243EDB084E3DD10FA43E530971BE67F1083ED3479DBDEBD6FCBDC204F33D4E1591BC694947BE687E713C650413BE60D58B3D91D3803EC3096B3E02CA8C3DE3D904BE283DAA3B80D5D2BCA086BCBCA75B74BEE21B153E98545C3EE550AABCE7D902BE9D62DC3D8BEF5F3DA59851BEB3A2893C0FABD53D2F9393BE30EA07BDADFD1A3D045A3EBB520ED53DC836643EBFFB9ABE1EBA1DBE6B1C2FBE23B281BE20348ABEE52183BEB3368CBDF2E1613B3FBE0DBEC0C2DB3D434013BE4C93233E366233BE2FF2833CF323683E35931D3D0723F4BE004C803EA00A693ECF3686BC5337CEBE4A49F43DEE96B4BE2065293D8AF71A3C1A0B73BE0DC9733E5CF827BE6EDDC5BD1344C73E5DA6603D8EC74BBE1352D63E120FCC3D6026CA3EDE27B63E3E4D373D057071BE179183BE3BCAF73D83F7E9BCEB218F3E6071CEBE0DF22BBE7B936A3D3D4C733EE1F48CBDF5C290BD37B4273DE8319CBD0BE53F3E0253D2BE02C169BE47CE65BE76DD38BE0CB9153EC52C82BDB734EA3DD03CEABAA700A13E1E3E3D3EEB0897BE85318FBEEBD047BDDB94CCBC8FA387BD33A3CABE7D85AABCC2108BBE0593243E57C5493E80E5B1BE0BCD81BD0FFE11BD3E9292BE509BE03D6F9464BD53B4C83DCF6D453EFE980D3C5DCFE2BD7882DF3D6A86783A6C8C3A3ED55350BEDFFBBD3B24ED01BE4FECC33E2B3C433EB3401DBEE50466BE7A92723EC3A614BE13B8A3BE7748E1BC3849CEBE3316413E8D9600BFA838483E70717A3E8B316EBE370C4DBD40C4C83E13DD6BBEE302EA3D679A423C70DF58BECA03793E756B14BD18A247BEAC67853EB04E2D3EDF82B23E90D970BE1E4324BE1F7C713E15FEDFBD63B964BE5D644D3E8B1D33B982796EBDD8F83D3E0D7A923E49B194BC6245CDBD6F9A3B3E5A79F13D8E50C6BD0B08333E8FA3603E2A1C693E25749C3E4AA32FBEFA05ADBDE5F3523ED65E1CBE372C813E12D03CBDCAD96FBB1706333E78D7053EA90EBA3DC25771BC4F4E193D4F9EB9BDCCD74A3E457DE53DEB8FA93E2BBF06BE289B54BB870BE53D8F8892BE0B0E153EDB20A0BE27E604BED63293BEF3D46CBDA1C312BE88A0BCBC43608D3E04829D3C1F0A3F3E00948A3E1706D93CEF36883D5B74C0BC443C983EEC37AE3E76D3C33D908DF23C453FA6BC69909DBD5C4783BD5D745A3E0E4593BD0FFA99BB40022ABE27B906BEA245953DCB1B53BD7D5343BEF390D4BE8D5FA13E75CE6C3E645F9BBE5D4DCFBEAE6A8C3E0204CE3DB1B726BEAE0EC7BE93DD36BE13B693BE5BF3D53ECAF4E9BDEF14C23C3A1AAC3E0CF907BE304730BE252DA13E9D16D03DCF763BBECC9621BD4F0E20BD0DCCD5BD68B4EEBCDDF7BEBDC54D73BE2F31EEBC50A04CBD48E09DBD31CBBA3E9B1F4CBE325C5ABDA030B93DF1B3043F4E78423E5836653E31E8C83E481EB3BEF549FDBD7886EC3D5A285CBDD2E3D63E78F5DEBDAAE39BBD8415963DEA7580BD67ACE3BD9B606B3E880785BD1F00C73D3229B63D816E2B3EF5CA2C3E5DB27C3E2AC7703E0FC721BE72B88CBD77753F3E576F80BE4205CEBDA7BC603E3A57653E2C098A3D00053B3E53EC84BE78A8413EA7DC813EFADB42BE74A8C7BDFF7A433EBBDCCA3DB864213EE28CE33D1FFFD7BD735B5DBDC410873E830D2BBE8A798B3D9073713A54EE1C3E0AEAA5BC21ED37BE2E89343DCE0C813D04D4BD3D111CA1BE127C4FBE977DE9BDF73434BE3B6C73BDA8D3CB3CF8516CBE0771C1BDCD908F3E35AC14BE6B1D823E9CFD483C126E02BDE5F5623D92793ABD1514B3BDC4E124BE8B4780BD924A0FBE451DFC3CF6BF10BEAD4C67BE03C1953D9808A13D9EA91BBDB3BDFDBE737386BDCF2E0BBE43C00A3DB687293DEFB090BD7F8D72BD4A3FFFBE172D053EC139413E6B8A623B07CA003FD06F7BBE8569DDBDA257AFBE530322BE77D420BEC7AB023DA46E02BDEADF263CAA6058BE48DC57BE1E841EBEF9EC08BF263DA53DEDE6D8BD6F5B103DA8E1DFBD38FCF93DF48B87BE0F500B3F05CA7DBD1BBCFEBCDC11A4BEED9523BE98281FBD904907BCA962203EDFBEA83A7F73C9BBFB8DA5BEF7128C3D39F33FBE0F7F1CBEEC6091BE023EFABE58987A3DE24FBC3DCFAB98BD3C63C0BD98ACDC3EEF9AB43B58FF2E3E8D0CC7BEDB84953E973D0DBD02516CBDBF5D083D4FCB113E1ACBA23CE6B2C53CA30CCCBD22E5983E436D8CBC8FE67FBE8214EB3DBB7DE4BD8E66B7BD1285D73DCF041F3E6D44A2BE9023D1BEC85B5C3EC686A7BE5F35593DCF9992BE8660A4BEA7D3F13D52C1B23D107CCE3E50D016BE18B7883EE336743AA730CABDA75188BC27ADCB3E0B938EBDB5AB20BB1A7C873E2EFF87BC82B0D83C8537A53CE83CE13D1AA3C8BEB9C22B3EFA5B2FBBD883883E61DD223E9D030FBE23177EBD33E2BFBC360B2E3DB4B3253DEC21093D3053A9BEB2E25C3ED3E0893EA73AC9BDB55F09BE52DA5F3E554D01BE844D073E0AAD7C3D5595D33D1B1944BDD61C87BE1A3A1DBE5723763E3B29E33D1B2D48BE807EB1BDAED0183E",
      torch_tensor_32_torch.float32_13: "0x040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
    }
  }
#-}
