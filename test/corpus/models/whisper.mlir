#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map6 = affine_map<(d0, d1, d2) -> (d2)>
#map7 = affine_map<(d0, d1) -> (d1)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map11 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map13 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, 0)>
#map14 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map16 = affine_map<(d0, d1, d2, d3) -> ()>
#map17 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<2x16x22xf32>, %arg1: tensor<2x11xi64>) -> tensor<2x11x16xf32> {
    %c0_i64 = arith.constant 0 : i64
    %c11_i64 = arith.constant 11 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 5.000000e-01 : f32
    %c11 = arith.constant 11 : index
    %cst_2 = arith.constant 0.000000e+00 : f64
    %cst_3 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %c20 = arith.constant 20 : index
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_5 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_6 = arith.constant dense<true> : tensor<i1>
    %cst_7 = arith.constant dense<0.000000e+00> : tensor<2x2x11x11xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_16_torch.float32_28_1> : tensor<16xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_16_torch.float32_27_1> : tensor<16xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_16_torch.float32_26_1> : tensor<16xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_15_1> : tensor<16x16xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_16_torch.float32_25_1> : tensor<16xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_14_1> : tensor<16x16xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_16_torch.float32_24_1> : tensor<16xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_16_torch.float32_23_1> : tensor<16xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_16_torch.float32_22_1> : tensor<16xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_13_1> : tensor<16x16xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_16_torch.float32_21_1> : tensor<16xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_12_1> : tensor<16x16xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_11_1> : tensor<16x16xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_16_torch.float32_20_1> : tensor<16xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_10_1> : tensor<16x16xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_16_torch.float32_19_1> : tensor<16xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_16_torch.float32_18_1> : tensor<16xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_16_torch.float32_17_1> : tensor<16xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_9_1> : tensor<16x16xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_16_torch.float32_16_1> : tensor<16xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_8_1> : tensor<16x16xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_7_1> : tensor<16x16xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_16_torch.float32_15_1> : tensor<16xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_6_1> : tensor<16x16xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_16_torch.float32_14_1> : tensor<16xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_16_torch.float32_13_1> : tensor<16xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_11_16_torch.float32_1_1> : tensor<11x16xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_20_16_torch.float32_1> : tensor<20x16xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_16_torch.float32_12_1> : tensor<16xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_16_torch.float32_11_1> : tensor<16xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_16_torch.float32_10_1> : tensor<16xf32>
    %cst_39 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_5_1> : tensor<16x16xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_16_torch.float32_9_1> : tensor<16xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_4_1> : tensor<16x16xf32>
    %cst_42 = arith.constant dense_resource<torch_tensor_16_torch.float32_8_1> : tensor<16xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_16_torch.float32_7_1> : tensor<16xf32>
    %cst_44 = arith.constant dense_resource<torch_tensor_16_torch.float32_6_1> : tensor<16xf32>
    %cst_45 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_3_1> : tensor<16x16xf32>
    %cst_46 = arith.constant 0xFFF0000000000000 : f64
    %cst_47 = arith.constant dense_resource<torch_tensor_16_torch.float32_5_1> : tensor<16xf32>
    %cst_48 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_2_1> : tensor<16x16xf32>
    %cst_49 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_1_1> : tensor<16x16xf32>
    %cst_50 = arith.constant 0.35355339059327379 : f64
    %cst_51 = arith.constant dense_resource<torch_tensor_16_torch.float32_4_1> : tensor<16xf32>
    %cst_52 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_16> : tensor<16x16xf32>
    %cst_53 = arith.constant dense_resource<torch_tensor_16_torch.float32_3_1> : tensor<16xf32>
    %cst_54 = arith.constant dense_resource<torch_tensor_16_torch.float32_2_1> : tensor<16xf32>
    %cst_55 = arith.constant 1.000000e-05 : f64
    %cst_56 = arith.constant dense_resource<torch_tensor_11_16_torch.float32_2> : tensor<11x16xf32>
    %cst_57 = arith.constant dense_resource<torch_tensor_16_torch.float32_1_1> : tensor<16xf32>
    %cst_58 = arith.constant dense_resource<torch_tensor_16_16_3_torch.float32_1_1> : tensor<16x16x3xf32>
    %cst_59 = arith.constant dense_resource<torch_tensor_16_16_3_torch.float32_2> : tensor<16x16x3xf32>
    %cst_60 = arith.constant dense_resource<torch_tensor_16_torch.float32_29> : tensor<16xf32>
    %cst_61 = arith.constant 1.41421354 : f32
    %cst_62 = arith.constant 1.600000e+01 : f64
    %cst_63 = arith.constant 1.600000e+01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x16x22xf32> to tensor<2x16x24xf32>
    %0 = tensor.empty() : tensor<2x16x22xf32>
    %broadcasted = linalg.broadcast ins(%cst_60 : tensor<16xf32>) outs(%0 : tensor<2x16x22xf32>) dimensions = [0, 2] 
    %1 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded, %cst_59 : tensor<2x16x24xf32>, tensor<16x16x3xf32>) outs(%broadcasted : tensor<2x16x22xf32>) -> tensor<2x16x22xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x16x22xf32>) outs(%0 : tensor<2x16x22xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_61 : f32
      %249 = math.erf %248 : f32
      %250 = arith.addf %249, %cst_0 : f32
      %251 = arith.mulf %250, %cst_1 : f32
      %252 = arith.mulf %in, %251 : f32
      linalg.yield %252 : f32
    } -> tensor<2x16x22xf32>
    %padded_64 = tensor.pad %2 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x16x22xf32> to tensor<2x16x24xf32>
    %3 = tensor.empty() : tensor<2x16x11xf32>
    %broadcasted_65 = linalg.broadcast ins(%cst_57 : tensor<16xf32>) outs(%3 : tensor<2x16x11xf32>) dimensions = [0, 2] 
    %4 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%padded_64, %cst_58 : tensor<2x16x24xf32>, tensor<16x16x3xf32>) outs(%broadcasted_65 : tensor<2x16x11xf32>) -> tensor<2x16x11xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<2x16x11xf32>) outs(%3 : tensor<2x16x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_61 : f32
      %249 = math.erf %248 : f32
      %250 = arith.addf %249, %cst_0 : f32
      %251 = arith.mulf %250, %cst_1 : f32
      %252 = arith.mulf %in, %251 : f32
      linalg.yield %252 : f32
    } -> tensor<2x16x11xf32>
    %6 = tensor.empty() : tensor<2x11x16xf32>
    %transposed = linalg.transpose ins(%5 : tensor<2x16x11xf32>) outs(%6 : tensor<2x11x16xf32>) permutation = [0, 2, 1] 
    %7 = tensor.empty() : tensor<11xi64>
    %8 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%7 : tensor<11xi64>) {
    ^bb0(%out: i64):
      %248 = linalg.index 0 : index
      %249 = arith.index_cast %248 : index to i64
      linalg.yield %249 : i64
    } -> tensor<11xi64>
    %9 = tensor.empty() : tensor<11x16xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<11xi64>) outs(%9 : tensor<11x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %248 = arith.index_cast %in : i64 to index
      %249 = linalg.index 1 : index
      %250 = arith.cmpi slt, %248, %c11 : index
      cf.assert %250, "index must be smaller than dim size"
      %251 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %251, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_56[%248, %249] : tensor<11x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<11x16xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed, %10 : tensor<2x11x16xf32>, tensor<11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %12 = tensor.empty() : tensor<2x11x16xf64>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x11x16xf32>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %248 = arith.extf %in : f32 to f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %14 = tensor.empty() : tensor<2x11x1xf64>
    %15 = linalg.fill ins(%cst_2 : f64) outs(%14 : tensor<2x11x1xf64>) -> tensor<2x11x1xf64>
    %16 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%13 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %18 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %17 : tensor<2x11x16xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.subf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %19 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %18 : tensor<2x11x16xf64>, tensor<2x11x16xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.mulf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %20 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%19 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %22 = tensor.empty() : tensor<2x11x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %248 = arith.truncf %in : f64 to f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %24 = linalg.fill ins(%cst : f32) outs(%22 : tensor<2x11x1xf32>) -> tensor<2x11x1xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%11 : tensor<2x11x16xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_63 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_55 : f64 to f32
      %249 = arith.addf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x1xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.rsqrt %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %26 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %28 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %cst_54 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %cst_53 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %collapsed = tensor.collapse_shape %32 [[0, 1], [2]] : tensor<2x11x16xf32> into tensor<22x16xf32>
    %33 = tensor.empty() : tensor<16x16xf32>
    %transposed_66 = linalg.transpose ins(%cst_52 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %34 = tensor.empty() : tensor<22x16xf32>
    %35 = linalg.fill ins(%cst : f32) outs(%34 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %36 = linalg.matmul ins(%collapsed, %transposed_66 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %37 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%36, %cst_51 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded = tensor.expand_shape %37 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_50 : f64 to f32
      %249 = arith.mulf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x16xf32>
    %expanded_67 = tensor.expand_shape %38 [[0], [1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<2x11x16xf32> into tensor<2x11x2x8xf32>
    %39 = tensor.empty() : tensor<2x2x11x8xf32>
    %transposed_68 = linalg.transpose ins(%expanded_67 : tensor<2x11x2x8xf32>) outs(%39 : tensor<2x2x11x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_69 = linalg.transpose ins(%cst_49 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %40 = linalg.matmul ins(%collapsed, %transposed_69 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %expanded_70 = tensor.expand_shape %40 [[0, 1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<22x16xf32> into tensor<2x11x2x8xf32>
    %transposed_71 = linalg.transpose ins(%cst_48 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %41 = linalg.matmul ins(%collapsed, %transposed_71 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %42 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%41, %cst_47 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_72 = tensor.expand_shape %42 [[0, 1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<22x16xf32> into tensor<2x11x2x8xf32>
    %transposed_73 = linalg.transpose ins(%expanded_72 : tensor<2x11x2x8xf32>) outs(%39 : tensor<2x2x11x8xf32>) permutation = [0, 2, 1, 3] 
    %43 = tensor.empty() : tensor<2x2x8x11xf32>
    %transposed_74 = linalg.transpose ins(%expanded_70 : tensor<2x11x2x8xf32>) outs(%43 : tensor<2x2x8x11xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_75 = tensor.collapse_shape %transposed_68 [[0, 1], [2], [3]] : tensor<2x2x11x8xf32> into tensor<4x11x8xf32>
    %collapsed_76 = tensor.collapse_shape %transposed_74 [[0, 1], [2], [3]] : tensor<2x2x8x11xf32> into tensor<4x8x11xf32>
    %44 = tensor.empty() : tensor<4x11x11xf32>
    %45 = linalg.fill ins(%cst : f32) outs(%44 : tensor<4x11x11xf32>) -> tensor<4x11x11xf32>
    %46 = linalg.batch_matmul ins(%collapsed_75, %collapsed_76 : tensor<4x11x8xf32>, tensor<4x8x11xf32>) outs(%45 : tensor<4x11x11xf32>) -> tensor<4x11x11xf32>
    %expanded_77 = tensor.expand_shape %46 [[0, 1], [2], [3]] output_shape [2, 2, 11, 11] : tensor<4x11x11xf32> into tensor<2x2x11x11xf32>
    %47 = tensor.empty() : tensor<2x2x11xi64>
    %48 = linalg.fill ins(%c0_i64 : i64) outs(%47 : tensor<2x2x11xi64>) -> tensor<2x2x11xi64>
    %49 = tensor.empty() : tensor<2x2x11xf32>
    %50 = linalg.fill ins(%cst_3 : f32) outs(%49 : tensor<2x2x11xf32>) -> tensor<2x2x11xf32>
    %51:2 = linalg.generic {indexing_maps = [#map8, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_77 : tensor<2x2x11x11xf32>) outs(%50, %48 : tensor<2x2x11xf32>, tensor<2x2x11xi64>) {
    ^bb0(%in: f32, %out: f32, %out_148: i64):
      %248 = linalg.index 3 : index
      %249 = arith.index_cast %248 : index to i64
      %250 = arith.maximumf %in, %out : f32
      %251 = arith.cmpf ogt, %in, %out : f32
      %252 = arith.select %251, %249, %out_148 : i64
      linalg.yield %250, %252 : f32, i64
    } -> (tensor<2x2x11xf32>, tensor<2x2x11xi64>)
    %expanded_78 = tensor.expand_shape %51#0 [[0], [1], [2, 3]] output_shape [2, 2, 11, 1] : tensor<2x2x11xf32> into tensor<2x2x11x1xf32>
    %52 = tensor.empty() : tensor<2x2x11x11xf32>
    %53 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_77, %expanded_78 : tensor<2x2x11x11xf32>, tensor<2x2x11x1xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %54 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53 : tensor<2x2x11x11xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.exp %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %55 = tensor.empty() : tensor<2x2x11x1xf32>
    %56 = linalg.fill ins(%cst : f32) outs(%55 : tensor<2x2x11x1xf32>) -> tensor<2x2x11x1xf32>
    %57 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%54 : tensor<2x2x11x11xf32>) outs(%56 : tensor<2x2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x1xf32>
    %58 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %57 : tensor<2x2x11x11xf32>, tensor<2x2x11x1xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.divf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %59 = tensor.empty() : tensor<2x2x11x11xi1>
    %60 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_77 : tensor<2x2x11x11xf32>) outs(%59 : tensor<2x2x11x11xi1>) {
    ^bb0(%in: f32, %out: i1):
      %248 = arith.extf %in : f32 to f64
      %249 = arith.cmpf oeq, %248, %cst_46 : f64
      linalg.yield %249 : i1
    } -> tensor<2x2x11x11xi1>
    %61 = tensor.empty() : tensor<2x2x11x1xi1>
    %62 = linalg.fill ins(%true : i1) outs(%61 : tensor<2x2x11x1xi1>) -> tensor<2x2x11x1xi1>
    %63 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%60 : tensor<2x2x11x11xi1>) outs(%62 : tensor<2x2x11x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %248 = arith.andi %in, %out : i1
      linalg.yield %248 : i1
    } -> tensor<2x2x11x1xi1>
    %64 = linalg.generic {indexing_maps = [#map10, #map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %cst_7, %58 : tensor<2x2x11x1xi1>, tensor<2x2x11x11xf32>, tensor<2x2x11x11xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: i1, %in_148: f32, %in_149: f32, %out: f32):
      %248 = arith.select %in, %in_148, %in_149 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %collapsed_79 = tensor.collapse_shape %64 [[0, 1], [2], [3]] : tensor<2x2x11x11xf32> into tensor<4x11x11xf32>
    %collapsed_80 = tensor.collapse_shape %transposed_73 [[0, 1], [2], [3]] : tensor<2x2x11x8xf32> into tensor<4x11x8xf32>
    %65 = tensor.empty() : tensor<4x11x8xf32>
    %66 = linalg.fill ins(%cst : f32) outs(%65 : tensor<4x11x8xf32>) -> tensor<4x11x8xf32>
    %67 = linalg.batch_matmul ins(%collapsed_79, %collapsed_80 : tensor<4x11x11xf32>, tensor<4x11x8xf32>) outs(%66 : tensor<4x11x8xf32>) -> tensor<4x11x8xf32>
    %expanded_81 = tensor.expand_shape %67 [[0, 1], [2], [3]] output_shape [2, 2, 11, 8] : tensor<4x11x8xf32> into tensor<2x2x11x8xf32>
    %68 = tensor.empty() : tensor<2x11x2x8xf32>
    %transposed_82 = linalg.transpose ins(%expanded_81 : tensor<2x2x11x8xf32>) outs(%68 : tensor<2x11x2x8xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_83 = tensor.collapse_shape %transposed_82 [[0, 1], [2, 3]] : tensor<2x11x2x8xf32> into tensor<22x16xf32>
    %transposed_84 = linalg.transpose ins(%cst_45 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %69 = linalg.matmul ins(%collapsed_83, %transposed_84 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %70 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%69, %cst_44 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_85 = tensor.expand_shape %70 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %expanded_85 : tensor<2x11x16xf32>, tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<2x11x16xf32>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %248 = arith.extf %in : f32 to f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %73 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%72 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %74 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %75 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72, %74 : tensor<2x11x16xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.subf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %76 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %75 : tensor<2x11x16xf64>, tensor<2x11x16xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.mulf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %77 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%76 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %79 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %248 = arith.truncf %in : f64 to f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%71 : tensor<2x11x16xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_63 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_55 : f64 to f32
      %249 = arith.addf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x1xf32>
    %83 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.rsqrt %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %84 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71, %81 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84, %83 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85, %cst_43 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86, %cst_42 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %collapsed_86 = tensor.collapse_shape %87 [[0, 1], [2]] : tensor<2x11x16xf32> into tensor<22x16xf32>
    %transposed_87 = linalg.transpose ins(%cst_41 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %88 = linalg.matmul ins(%collapsed_86, %transposed_87 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %89 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%88, %cst_40 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_88 = tensor.expand_shape %89 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_88 : tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_61 : f32
      %249 = math.erf %248 : f32
      %250 = arith.addf %249, %cst_0 : f32
      %251 = arith.mulf %250, %cst_1 : f32
      %252 = arith.mulf %in, %251 : f32
      linalg.yield %252 : f32
    } -> tensor<2x11x16xf32>
    %collapsed_89 = tensor.collapse_shape %90 [[0, 1], [2]] : tensor<2x11x16xf32> into tensor<22x16xf32>
    %transposed_90 = linalg.transpose ins(%cst_39 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %91 = linalg.matmul ins(%collapsed_89, %transposed_90 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %92 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%91, %cst_38 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_91 = tensor.expand_shape %92 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71, %expanded_91 : tensor<2x11x16xf32>, tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<2x11x16xf32>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %248 = arith.extf %in : f32 to f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %95 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%94 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %96 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %97 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94, %96 : tensor<2x11x16xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.subf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %98 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97, %97 : tensor<2x11x16xf64>, tensor<2x11x16xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.mulf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %99 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%98 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %100 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %101 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %248 = arith.truncf %in : f64 to f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %102 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%93 : tensor<2x11x16xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_63 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %104 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_55 : f64 to f32
      %249 = arith.addf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x1xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.rsqrt %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93, %103 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106, %105 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107, %cst_37 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108, %cst_36 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %110 = linalg.generic {indexing_maps = [#map11, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x11xi64>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %248 = arith.index_cast %in : i64 to index
      %249 = linalg.index 2 : index
      %250 = arith.cmpi slt, %248, %c20 : index
      cf.assert %250, "index must be smaller than dim size"
      %251 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %251, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_35[%248, %249] : tensor<20x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x11x16xf32>
    %111 = tensor.empty() : tensor<2x11xi64>
    %112 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<11xi64>) outs(%111 : tensor<2x11xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<2x11xi64>
    %113 = linalg.generic {indexing_maps = [#map11, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%112 : tensor<2x11xi64>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %248 = arith.cmpi slt, %in, %c0_i64 : i64
      %249 = arith.addi %in, %c11_i64 : i64
      %250 = arith.select %248, %249, %in : i64
      %251 = arith.index_cast %250 : i64 to index
      %252 = linalg.index 2 : index
      %extracted = tensor.extract %cst_34[%251, %252] : tensor<11x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x11x16xf32>
    %114 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110, %113 : tensor<2x11x16xf32>, tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %extracted_slice = tensor.extract_slice %112[0, 0] [2, 1] [1, 1] : tensor<2x11xi64> to tensor<2x1xi64>
    %115 = tensor.empty() : tensor<2x1xi64>
    %116 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<2x1xi64>) outs(%115 : tensor<2x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %248 = arith.subi %in, %c1_i64 : i64
      linalg.yield %248 : i64
    } -> tensor<2x1xi64>
    %concat = tensor.concat dim(1) %116, %112 : (tensor<2x1xi64>, tensor<2x11xi64>) -> tensor<2x12xi64>
    %extracted_slice_92 = tensor.extract_slice %concat[0, 0] [2, 11] [1, 1] : tensor<2x12xi64> to tensor<2x11xi64>
    %extracted_slice_93 = tensor.extract_slice %concat[0, 1] [2, 11] [1, 1] : tensor<2x12xi64> to tensor<2x11xi64>
    %117 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_93, %extracted_slice_92 : tensor<2x11xi64>, tensor<2x11xi64>) outs(%111 : tensor<2x11xi64>) {
    ^bb0(%in: i64, %in_148: i64, %out: i64):
      %248 = arith.subi %in, %in_148 : i64
      linalg.yield %248 : i64
    } -> tensor<2x11xi64>
    %118 = tensor.empty() : tensor<2x11xi1>
    %119 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%117 : tensor<2x11xi64>) outs(%118 : tensor<2x11xi1>) {
    ^bb0(%in: i64, %out: i1):
      %248 = arith.cmpi ne, %in, %c1_i64 : i64
      linalg.yield %248 : i1
    } -> tensor<2x11xi1>
    %120 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%119 : tensor<2x11xi1>) outs(%111 : tensor<2x11xi64>) {
    ^bb0(%in: i1, %out: i64):
      %248 = arith.extui %in : i1 to i64
      linalg.yield %248 : i64
    } -> tensor<2x11xi64>
    %121 = linalg.fill ins(%c0_i64 : i64) outs(%111 : tensor<2x11xi64>) -> tensor<2x11xi64>
    %122 = tensor.empty() : tensor<2xi64>
    %123 = linalg.fill ins(%c0_i64 : i64) outs(%122 : tensor<2xi64>) -> tensor<2xi64>
    %124 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %121) -> (tensor<2x11xi64>) {
      %extracted_slice_148 = tensor.extract_slice %arg3[%arg2, 0] [1, 11] [1, 1] : tensor<2x11xi64> to tensor<11xi64>
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c1_149 = arith.constant 1 : index
      %248 = scf.for %arg4 = %c0 to %c1 step %c1_149 iter_args(%arg5 = %extracted_slice_148) -> (tensor<11xi64>) {
        %c0_153 = arith.constant 0 : index
        %extracted = tensor.extract %120[%arg2, %c0_153] : tensor<2x11xi64>
        %c0_154 = arith.constant 0 : index
        %inserted = tensor.insert %extracted into %arg5[%c0_154] : tensor<11xi64>
        scf.yield %inserted : tensor<11xi64>
      }
      %c1_150 = arith.constant 1 : index
      %c11_151 = arith.constant 11 : index
      %c1_152 = arith.constant 1 : index
      %249 = scf.for %arg4 = %c1_150 to %c11_151 step %c1_152 iter_args(%arg5 = %248) -> (tensor<11xi64>) {
        %c1_153 = arith.constant 1 : index
        %250 = arith.subi %arg4, %c1_153 : index
        %extracted = tensor.extract %120[%arg2, %arg4] : tensor<2x11xi64>
        %extracted_154 = tensor.extract %arg5[%250] : tensor<11xi64>
        %251 = arith.addi %extracted_154, %extracted : i64
        %inserted = tensor.insert %251 into %arg5[%arg4] : tensor<11xi64>
        scf.yield %inserted : tensor<11xi64>
      }
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %249 into %arg3[%arg2, 0] [1, 11] [1, 1] : tensor<11xi64> into tensor<2x11xi64>
      }
    }
    %125 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%122 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %248 = linalg.index 0 : index
      %249 = arith.index_cast %248 : index to i64
      linalg.yield %249 : i64
    } -> tensor<2xi64>
    %expanded_94 = tensor.expand_shape %125 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_95 = tensor.expand_shape %8 [[0, 1, 2, 3]] output_shape [1, 1, 11, 1] : tensor<11xi64> into tensor<1x1x11x1xi64>
    %expanded_96 = tensor.expand_shape %8 [[0, 1, 2, 3]] output_shape [1, 1, 1, 11] : tensor<11xi64> into tensor<1x1x1x11xi64>
    %126 = tensor.empty() : tensor<2x1x11x1xi64>
    %127 = linalg.generic {indexing_maps = [#map12, #map13, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_94, %expanded_95 : tensor<2x1x1x1xi64>, tensor<1x1x11x1xi64>) outs(%126 : tensor<2x1x11x1xi64>) {
    ^bb0(%in: i64, %in_148: i64, %out: i64):
      %248 = arith.cmpi slt, %in, %c0_i64 : i64
      %249 = arith.addi %in, %c2_i64 : i64
      %250 = arith.select %248, %249, %in : i64
      %251 = arith.index_cast %250 : i64 to index
      %252 = arith.cmpi slt, %in_148, %c0_i64 : i64
      %253 = arith.addi %in_148, %c11_i64 : i64
      %254 = arith.select %252, %253, %in_148 : i64
      %255 = arith.index_cast %254 : i64 to index
      %extracted = tensor.extract %112[%251, %255] : tensor<2x11xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x1x11x1xi64>
    %128 = tensor.empty() : tensor<2x1x1x11xi64>
    %129 = linalg.generic {indexing_maps = [#map12, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_94, %expanded_96 : tensor<2x1x1x1xi64>, tensor<1x1x1x11xi64>) outs(%128 : tensor<2x1x1x11xi64>) {
    ^bb0(%in: i64, %in_148: i64, %out: i64):
      %248 = arith.cmpi slt, %in, %c0_i64 : i64
      %249 = arith.addi %in, %c2_i64 : i64
      %250 = arith.select %248, %249, %in : i64
      %251 = arith.index_cast %250 : i64 to index
      %252 = arith.cmpi slt, %in_148, %c0_i64 : i64
      %253 = arith.addi %in_148, %c11_i64 : i64
      %254 = arith.select %252, %253, %in_148 : i64
      %255 = arith.index_cast %254 : i64 to index
      %extracted = tensor.extract %112[%251, %255] : tensor<2x11xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x1x1x11xi64>
    %130 = tensor.empty() : tensor<2x1x11x11xi1>
    %131 = linalg.generic {indexing_maps = [#map15, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%129, %127 : tensor<2x1x1x11xi64>, tensor<2x1x11x1xi64>) outs(%130 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i64, %in_148: i64, %out: i1):
      %248 = arith.cmpi sle, %in, %in_148 : i64
      linalg.yield %248 : i1
    } -> tensor<2x1x11x11xi1>
    %132 = linalg.generic {indexing_maps = [#map16, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_6, %131 : tensor<i1>, tensor<2x1x11x11xi1>) outs(%130 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i1, %in_148: i1, %out: i1):
      %248 = arith.andi %in, %in_148 : i1
      linalg.yield %248 : i1
    } -> tensor<2x1x11x11xi1>
    %133 = linalg.generic {indexing_maps = [#map12, #map13, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_94, %expanded_95 : tensor<2x1x1x1xi64>, tensor<1x1x11x1xi64>) outs(%126 : tensor<2x1x11x1xi64>) {
    ^bb0(%in: i64, %in_148: i64, %out: i64):
      %248 = arith.cmpi slt, %in, %c0_i64 : i64
      %249 = arith.addi %in, %c2_i64 : i64
      %250 = arith.select %248, %249, %in : i64
      %251 = arith.index_cast %250 : i64 to index
      %252 = arith.cmpi slt, %in_148, %c0_i64 : i64
      %253 = arith.addi %in_148, %c11_i64 : i64
      %254 = arith.select %252, %253, %in_148 : i64
      %255 = arith.index_cast %254 : i64 to index
      %extracted = tensor.extract %124[%251, %255] : tensor<2x11xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x1x11x1xi64>
    %134 = linalg.generic {indexing_maps = [#map12, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_94, %expanded_96 : tensor<2x1x1x1xi64>, tensor<1x1x1x11xi64>) outs(%128 : tensor<2x1x1x11xi64>) {
    ^bb0(%in: i64, %in_148: i64, %out: i64):
      %248 = arith.cmpi slt, %in, %c0_i64 : i64
      %249 = arith.addi %in, %c2_i64 : i64
      %250 = arith.select %248, %249, %in : i64
      %251 = arith.index_cast %250 : i64 to index
      %252 = arith.cmpi slt, %in_148, %c0_i64 : i64
      %253 = arith.addi %in_148, %c11_i64 : i64
      %254 = arith.select %252, %253, %in_148 : i64
      %255 = arith.index_cast %254 : i64 to index
      %extracted = tensor.extract %124[%251, %255] : tensor<2x11xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x1x1x11xi64>
    %135 = linalg.generic {indexing_maps = [#map10, #map15, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%133, %134 : tensor<2x1x11x1xi64>, tensor<2x1x1x11xi64>) outs(%130 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i64, %in_148: i64, %out: i1):
      %248 = arith.cmpi eq, %in, %in_148 : i64
      linalg.yield %248 : i1
    } -> tensor<2x1x11x11xi1>
    %136 = linalg.generic {indexing_maps = [#map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%132, %135 : tensor<2x1x11x11xi1>, tensor<2x1x11x11xi1>) outs(%130 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i1, %in_148: i1, %out: i1):
      %248 = arith.andi %in, %in_148 : i1
      linalg.yield %248 : i1
    } -> tensor<2x1x11x11xi1>
    %137 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114 : tensor<2x11x16xf32>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %248 = arith.extf %in : f32 to f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %138 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%137 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %139 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %140 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137, %139 : tensor<2x11x16xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.subf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %141 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %140 : tensor<2x11x16xf64>, tensor<2x11x16xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.mulf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %142 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%141 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %143 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %144 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %248 = arith.truncf %in : f64 to f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %145 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%114 : tensor<2x11x16xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %146 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_63 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %147 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_55 : f64 to f32
      %249 = arith.addf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x1xf32>
    %148 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.rsqrt %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %149 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %146 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %150 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149, %148 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %151 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %cst_33 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %152 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %cst_32 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %collapsed_97 = tensor.collapse_shape %152 [[0, 1], [2]] : tensor<2x11x16xf32> into tensor<22x16xf32>
    %transposed_98 = linalg.transpose ins(%cst_31 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %153 = linalg.matmul ins(%collapsed_97, %transposed_98 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %154 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%153, %cst_30 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_99 = tensor.expand_shape %154 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %155 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_99 : tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_50 : f64 to f32
      %249 = arith.mulf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x16xf32>
    %expanded_100 = tensor.expand_shape %155 [[0], [1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<2x11x16xf32> into tensor<2x11x2x8xf32>
    %transposed_101 = linalg.transpose ins(%expanded_100 : tensor<2x11x2x8xf32>) outs(%39 : tensor<2x2x11x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_102 = linalg.transpose ins(%cst_29 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %156 = linalg.matmul ins(%collapsed_97, %transposed_102 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %expanded_103 = tensor.expand_shape %156 [[0, 1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<22x16xf32> into tensor<2x11x2x8xf32>
    %transposed_104 = linalg.transpose ins(%cst_28 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %157 = linalg.matmul ins(%collapsed_97, %transposed_104 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %158 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%157, %cst_27 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_105 = tensor.expand_shape %158 [[0, 1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<22x16xf32> into tensor<2x11x2x8xf32>
    %transposed_106 = linalg.transpose ins(%expanded_105 : tensor<2x11x2x8xf32>) outs(%39 : tensor<2x2x11x8xf32>) permutation = [0, 2, 1, 3] 
    %159 = tensor.empty() : tensor<2x1x11x11xf32>
    %160 = linalg.generic {indexing_maps = [#map8, #map16, #map16, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%136, %cst_4, %cst_5 : tensor<2x1x11x11xi1>, tensor<f32>, tensor<f32>) outs(%159 : tensor<2x1x11x11xf32>) {
    ^bb0(%in: i1, %in_148: f32, %in_149: f32, %out: f32):
      %248 = arith.select %in, %in_148, %in_149 : f32
      linalg.yield %248 : f32
    } -> tensor<2x1x11x11xf32>
    %transposed_107 = linalg.transpose ins(%expanded_103 : tensor<2x11x2x8xf32>) outs(%43 : tensor<2x2x8x11xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_108 = tensor.collapse_shape %transposed_101 [[0, 1], [2], [3]] : tensor<2x2x11x8xf32> into tensor<4x11x8xf32>
    %collapsed_109 = tensor.collapse_shape %transposed_107 [[0, 1], [2], [3]] : tensor<2x2x8x11xf32> into tensor<4x8x11xf32>
    %161 = linalg.batch_matmul ins(%collapsed_108, %collapsed_109 : tensor<4x11x8xf32>, tensor<4x8x11xf32>) outs(%45 : tensor<4x11x11xf32>) -> tensor<4x11x11xf32>
    %expanded_110 = tensor.expand_shape %161 [[0, 1], [2], [3]] output_shape [2, 2, 11, 11] : tensor<4x11x11xf32> into tensor<2x2x11x11xf32>
    %162 = linalg.generic {indexing_maps = [#map8, #map17, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_110, %160 : tensor<2x2x11x11xf32>, tensor<2x1x11x11xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %163:2 = linalg.generic {indexing_maps = [#map8, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%162 : tensor<2x2x11x11xf32>) outs(%50, %48 : tensor<2x2x11xf32>, tensor<2x2x11xi64>) {
    ^bb0(%in: f32, %out: f32, %out_148: i64):
      %248 = linalg.index 3 : index
      %249 = arith.index_cast %248 : index to i64
      %250 = arith.maximumf %in, %out : f32
      %251 = arith.cmpf ogt, %in, %out : f32
      %252 = arith.select %251, %249, %out_148 : i64
      linalg.yield %250, %252 : f32, i64
    } -> (tensor<2x2x11xf32>, tensor<2x2x11xi64>)
    %expanded_111 = tensor.expand_shape %163#0 [[0], [1], [2, 3]] output_shape [2, 2, 11, 1] : tensor<2x2x11xf32> into tensor<2x2x11x1xf32>
    %164 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%162, %expanded_111 : tensor<2x2x11x11xf32>, tensor<2x2x11x1xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %165 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%164 : tensor<2x2x11x11xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.exp %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %166 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%165 : tensor<2x2x11x11xf32>) outs(%56 : tensor<2x2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x1xf32>
    %167 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%165, %166 : tensor<2x2x11x11xf32>, tensor<2x2x11x1xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.divf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %168 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%162 : tensor<2x2x11x11xf32>) outs(%59 : tensor<2x2x11x11xi1>) {
    ^bb0(%in: f32, %out: i1):
      %248 = arith.extf %in : f32 to f64
      %249 = arith.cmpf oeq, %248, %cst_46 : f64
      linalg.yield %249 : i1
    } -> tensor<2x2x11x11xi1>
    %169 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%168 : tensor<2x2x11x11xi1>) outs(%62 : tensor<2x2x11x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %248 = arith.andi %in, %out : i1
      linalg.yield %248 : i1
    } -> tensor<2x2x11x1xi1>
    %170 = linalg.generic {indexing_maps = [#map10, #map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%169, %cst_7, %167 : tensor<2x2x11x1xi1>, tensor<2x2x11x11xf32>, tensor<2x2x11x11xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: i1, %in_148: f32, %in_149: f32, %out: f32):
      %248 = arith.select %in, %in_148, %in_149 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %collapsed_112 = tensor.collapse_shape %170 [[0, 1], [2], [3]] : tensor<2x2x11x11xf32> into tensor<4x11x11xf32>
    %collapsed_113 = tensor.collapse_shape %transposed_106 [[0, 1], [2], [3]] : tensor<2x2x11x8xf32> into tensor<4x11x8xf32>
    %171 = linalg.batch_matmul ins(%collapsed_112, %collapsed_113 : tensor<4x11x11xf32>, tensor<4x11x8xf32>) outs(%66 : tensor<4x11x8xf32>) -> tensor<4x11x8xf32>
    %expanded_114 = tensor.expand_shape %171 [[0, 1], [2], [3]] output_shape [2, 2, 11, 8] : tensor<4x11x8xf32> into tensor<2x2x11x8xf32>
    %transposed_115 = linalg.transpose ins(%expanded_114 : tensor<2x2x11x8xf32>) outs(%68 : tensor<2x11x2x8xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_116 = tensor.collapse_shape %transposed_115 [[0, 1], [2, 3]] : tensor<2x11x2x8xf32> into tensor<22x16xf32>
    %transposed_117 = linalg.transpose ins(%cst_26 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %172 = linalg.matmul ins(%collapsed_116, %transposed_117 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %173 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%172, %cst_25 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_118 = tensor.expand_shape %173 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %174 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %expanded_118 : tensor<2x11x16xf32>, tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %175 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174 : tensor<2x11x16xf32>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %248 = arith.extf %in : f32 to f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %176 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%175 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %177 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %178 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175, %177 : tensor<2x11x16xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.subf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %179 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178, %178 : tensor<2x11x16xf64>, tensor<2x11x16xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.mulf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %180 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%179 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %181 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %182 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %248 = arith.truncf %in : f64 to f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %183 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%174 : tensor<2x11x16xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %184 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%183 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_63 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %185 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_55 : f64 to f32
      %249 = arith.addf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x1xf32>
    %186 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.rsqrt %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %187 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174, %184 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %188 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%187, %186 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %189 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%188, %cst_24 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %190 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189, %cst_23 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %collapsed_119 = tensor.collapse_shape %190 [[0, 1], [2]] : tensor<2x11x16xf32> into tensor<22x16xf32>
    %transposed_120 = linalg.transpose ins(%cst_22 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %191 = linalg.matmul ins(%collapsed_119, %transposed_120 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %192 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%191, %cst_21 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_121 = tensor.expand_shape %192 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %193 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_121 : tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_50 : f64 to f32
      %249 = arith.mulf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x16xf32>
    %expanded_122 = tensor.expand_shape %193 [[0], [1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<2x11x16xf32> into tensor<2x11x2x8xf32>
    %transposed_123 = linalg.transpose ins(%expanded_122 : tensor<2x11x2x8xf32>) outs(%39 : tensor<2x2x11x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_124 = linalg.transpose ins(%cst_20 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %collapsed_125 = tensor.collapse_shape %109 [[0, 1], [2]] : tensor<2x11x16xf32> into tensor<22x16xf32>
    %194 = linalg.matmul ins(%collapsed_125, %transposed_124 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %expanded_126 = tensor.expand_shape %194 [[0, 1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<22x16xf32> into tensor<2x11x2x8xf32>
    %transposed_127 = linalg.transpose ins(%cst_19 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %195 = linalg.matmul ins(%collapsed_125, %transposed_127 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %196 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%195, %cst_18 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_128 = tensor.expand_shape %196 [[0, 1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<22x16xf32> into tensor<2x11x2x8xf32>
    %transposed_129 = linalg.transpose ins(%expanded_128 : tensor<2x11x2x8xf32>) outs(%39 : tensor<2x2x11x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_130 = linalg.transpose ins(%expanded_126 : tensor<2x11x2x8xf32>) outs(%43 : tensor<2x2x8x11xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_131 = tensor.collapse_shape %transposed_123 [[0, 1], [2], [3]] : tensor<2x2x11x8xf32> into tensor<4x11x8xf32>
    %collapsed_132 = tensor.collapse_shape %transposed_130 [[0, 1], [2], [3]] : tensor<2x2x8x11xf32> into tensor<4x8x11xf32>
    %197 = linalg.batch_matmul ins(%collapsed_131, %collapsed_132 : tensor<4x11x8xf32>, tensor<4x8x11xf32>) outs(%45 : tensor<4x11x11xf32>) -> tensor<4x11x11xf32>
    %expanded_133 = tensor.expand_shape %197 [[0, 1], [2], [3]] output_shape [2, 2, 11, 11] : tensor<4x11x11xf32> into tensor<2x2x11x11xf32>
    %198:2 = linalg.generic {indexing_maps = [#map8, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_133 : tensor<2x2x11x11xf32>) outs(%50, %48 : tensor<2x2x11xf32>, tensor<2x2x11xi64>) {
    ^bb0(%in: f32, %out: f32, %out_148: i64):
      %248 = linalg.index 3 : index
      %249 = arith.index_cast %248 : index to i64
      %250 = arith.maximumf %in, %out : f32
      %251 = arith.cmpf ogt, %in, %out : f32
      %252 = arith.select %251, %249, %out_148 : i64
      linalg.yield %250, %252 : f32, i64
    } -> (tensor<2x2x11xf32>, tensor<2x2x11xi64>)
    %expanded_134 = tensor.expand_shape %198#0 [[0], [1], [2, 3]] output_shape [2, 2, 11, 1] : tensor<2x2x11xf32> into tensor<2x2x11x1xf32>
    %199 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_133, %expanded_134 : tensor<2x2x11x11xf32>, tensor<2x2x11x1xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %200 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%199 : tensor<2x2x11x11xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.exp %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %201 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%200 : tensor<2x2x11x11xf32>) outs(%56 : tensor<2x2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x1xf32>
    %202 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%200, %201 : tensor<2x2x11x11xf32>, tensor<2x2x11x1xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.divf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %203 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_133 : tensor<2x2x11x11xf32>) outs(%59 : tensor<2x2x11x11xi1>) {
    ^bb0(%in: f32, %out: i1):
      %248 = arith.extf %in : f32 to f64
      %249 = arith.cmpf oeq, %248, %cst_46 : f64
      linalg.yield %249 : i1
    } -> tensor<2x2x11x11xi1>
    %204 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%203 : tensor<2x2x11x11xi1>) outs(%62 : tensor<2x2x11x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %248 = arith.andi %in, %out : i1
      linalg.yield %248 : i1
    } -> tensor<2x2x11x1xi1>
    %205 = linalg.generic {indexing_maps = [#map10, #map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%204, %cst_7, %202 : tensor<2x2x11x1xi1>, tensor<2x2x11x11xf32>, tensor<2x2x11x11xf32>) outs(%52 : tensor<2x2x11x11xf32>) {
    ^bb0(%in: i1, %in_148: f32, %in_149: f32, %out: f32):
      %248 = arith.select %in, %in_148, %in_149 : f32
      linalg.yield %248 : f32
    } -> tensor<2x2x11x11xf32>
    %collapsed_135 = tensor.collapse_shape %205 [[0, 1], [2], [3]] : tensor<2x2x11x11xf32> into tensor<4x11x11xf32>
    %collapsed_136 = tensor.collapse_shape %transposed_129 [[0, 1], [2], [3]] : tensor<2x2x11x8xf32> into tensor<4x11x8xf32>
    %206 = linalg.batch_matmul ins(%collapsed_135, %collapsed_136 : tensor<4x11x11xf32>, tensor<4x11x8xf32>) outs(%66 : tensor<4x11x8xf32>) -> tensor<4x11x8xf32>
    %expanded_137 = tensor.expand_shape %206 [[0, 1], [2], [3]] output_shape [2, 2, 11, 8] : tensor<4x11x8xf32> into tensor<2x2x11x8xf32>
    %transposed_138 = linalg.transpose ins(%expanded_137 : tensor<2x2x11x8xf32>) outs(%68 : tensor<2x11x2x8xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_139 = tensor.collapse_shape %transposed_138 [[0, 1], [2, 3]] : tensor<2x11x2x8xf32> into tensor<22x16xf32>
    %transposed_140 = linalg.transpose ins(%cst_17 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %207 = linalg.matmul ins(%collapsed_139, %transposed_140 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %208 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%207, %cst_16 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_141 = tensor.expand_shape %208 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %209 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174, %expanded_141 : tensor<2x11x16xf32>, tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %210 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%209 : tensor<2x11x16xf32>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %248 = arith.extf %in : f32 to f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %211 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%210 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %212 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%211 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %213 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%210, %212 : tensor<2x11x16xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.subf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %214 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%213, %213 : tensor<2x11x16xf64>, tensor<2x11x16xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.mulf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %215 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%214 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %216 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%215 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %217 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %248 = arith.truncf %in : f64 to f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %218 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%209 : tensor<2x11x16xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %219 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_63 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %220 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%217 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_55 : f64 to f32
      %249 = arith.addf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x1xf32>
    %221 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%220 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.rsqrt %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %222 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%209, %219 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %223 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%222, %221 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %224 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%223, %cst_15 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %225 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224, %cst_14 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %collapsed_142 = tensor.collapse_shape %225 [[0, 1], [2]] : tensor<2x11x16xf32> into tensor<22x16xf32>
    %transposed_143 = linalg.transpose ins(%cst_13 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %226 = linalg.matmul ins(%collapsed_142, %transposed_143 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %227 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%226, %cst_12 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_144 = tensor.expand_shape %227 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %228 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_144 : tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_61 : f32
      %249 = math.erf %248 : f32
      %250 = arith.addf %249, %cst_0 : f32
      %251 = arith.mulf %250, %cst_1 : f32
      %252 = arith.mulf %in, %251 : f32
      linalg.yield %252 : f32
    } -> tensor<2x11x16xf32>
    %collapsed_145 = tensor.collapse_shape %228 [[0, 1], [2]] : tensor<2x11x16xf32> into tensor<22x16xf32>
    %transposed_146 = linalg.transpose ins(%cst_11 : tensor<16x16xf32>) outs(%33 : tensor<16x16xf32>) permutation = [1, 0] 
    %229 = linalg.matmul ins(%collapsed_145, %transposed_146 : tensor<22x16xf32>, tensor<16x16xf32>) outs(%35 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %230 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%229, %cst_10 : tensor<22x16xf32>, tensor<16xf32>) outs(%34 : tensor<22x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<22x16xf32>
    %expanded_147 = tensor.expand_shape %230 [[0, 1], [2]] output_shape [2, 11, 16] : tensor<22x16xf32> into tensor<2x11x16xf32>
    %231 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%209, %expanded_147 : tensor<2x11x16xf32>, tensor<2x11x16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %232 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%231 : tensor<2x11x16xf32>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %248 = arith.extf %in : f32 to f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %233 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%232 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %234 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%233 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %235 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232, %234 : tensor<2x11x16xf64>, tensor<2x11x1xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.subf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %236 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%235, %235 : tensor<2x11x16xf64>, tensor<2x11x16xf64>) outs(%12 : tensor<2x11x16xf64>) {
    ^bb0(%in: f64, %in_148: f64, %out: f64):
      %248 = arith.mulf %in, %in_148 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x16xf64>
    %237 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%236 : tensor<2x11x16xf64>) outs(%15 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.addf %in, %out : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %238 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%237 : tensor<2x11x1xf64>) outs(%14 : tensor<2x11x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %248 = arith.divf %in, %cst_62 : f64
      linalg.yield %248 : f64
    } -> tensor<2x11x1xf64>
    %239 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%238 : tensor<2x11x1xf64>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %248 = arith.truncf %in : f64 to f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %240 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%231 : tensor<2x11x16xf32>) outs(%24 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.addf %in, %out : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %241 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%240 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.divf %in, %cst_63 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %242 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%239 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = arith.truncf %cst_55 : f64 to f32
      %249 = arith.addf %in, %248 : f32
      linalg.yield %249 : f32
    } -> tensor<2x11x1xf32>
    %243 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%242 : tensor<2x11x1xf32>) outs(%22 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %248 = math.rsqrt %in : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x1xf32>
    %244 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%231, %241 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.subf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %245 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%244, %243 : tensor<2x11x16xf32>, tensor<2x11x1xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %246 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%245, %cst_9 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.mulf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    %247 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%246, %cst_8 : tensor<2x11x16xf32>, tensor<16xf32>) outs(%6 : tensor<2x11x16xf32>) {
    ^bb0(%in: f32, %in_148: f32, %out: f32):
      %248 = arith.addf %in, %in_148 : f32
      linalg.yield %248 : f32
    } -> tensor<2x11x16xf32>
    return %247 : tensor<2x11x16xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_16_torch.float32_28_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_torch.float32_27_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_16_torch.float32_26_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_15_1: "0x0400000069861FBDA487333D9B731EBD4844183EFD3F173E8230D5BC890BAABEFDDEE13D2054E03A8DDB84BD1967223DB33111BD070F3EBEAA4DB03EC3AB6C3DCBF4EA3ED84B853EB705A7BE57876B3DE454B73E63BC883EBFF847BE75DB513DE87FBDBD23DF2BBF9B4442BE35AC823D425F10BC31022CBE10D3803EC765223EC5D4D5BCB3BF023F4CD43C3E832A183DF389BD3BA946A33E2AB8B93E840EA6BDF9DF0BBEEB64C6BD7F41DE3EFB75B33EB89853BD0A063F3E5B926A3E3EC716BD04A5BEBC1718FC3D209C603EABFFAFBE000A8FBDB94933BE2FCB0C3D0E17943E43FEEBBD2A7CF7BD341713BE6ADBA43DF5F8823EA70CC73EAD82E03D834FD53B25FB823C98160DBE839073BEA6E51CBEB7C362BDF0B2313E3F9FC4BEC21BA5BD078280BD537833BD26EEA23D6A3368BE3F5A3B3E27D5D73C6363273BA17F2C3EFFECCDBC9D3231BE8BEFFE3D304C243EF8F7B63ECA6171BDCFBD423D544C3BBE0362C33E8B6D733E9A9A1C3D793D4ABE179FFE3DB9BD423E4B4B6EBE3FB9483D73D7813DD05372BE6B5FF4BD5B4194BC9056FA3D75A744BE8BE285BE1714463EABBD9BBE406379BE48E973BEEB9E2D3D80B122BED114393E04838EBDC71658BED23BA2BD213C1EBED7A640BEDF749D3E575D8EBED056E03D1AC3C5BCE7F7C53DB0FA7ABEED3351BEC1E53E3C16F1913EF6DF08BE9C5A8FBEE0452DBD0E72883D8FBC193D0526A5BE8D035FBED8F3AD3D5B3C923ED56A82BD550FA2BDD1122ABE39C247BD4F552A3E31811BBE99D43DBD78958B3E2518DF3D4AD0673C716AA33E468AB33ED35F413E2FE1AABE27421ABE082F5CBE9B0AAABD4E2E47BD9DA96E3D69419DBE0DFA28BD5BA208BF95467ABEAADC6D3D935094BC5BD497BD95E17CBDDBCBFD3D506962BDC20B18BEB99B8BBEEE8222BEC6700DBC3853113EDF12A5BDEF94B43E1B395D3D8D4F3DBE9BACB4BE8FFC00BE04A88D3D2B5D87BD7F85903C848286BDFD51CE3AA0B4283E2F59E6BE3D53F8BBDD70873EF262EC3D27B3203E2F9A00BDC78C753DFAFD6C3E323EF73E1ABFF2BD1A26FC3D0138433E49E81F3E0652CA3D96F0C3BE9C20A3BE23DA57BD6F9B77BEDB2E03BEBFB6583C4A64A03DCCE2053E221C62BEA58DD63E2BA420BCD5D2D3BDAB1B0BBDA8CC9A3E03BE123E2FA4813C51A79B3DC6540C3EDDC020BEFF5949BE715A223E7FC86F3D58C8C1BC95531B3EACE716BE645F84BEDE540ABE3F8CA6BE90B95FBEBBD1E4BC502413BE2CB821BEFF0003BEB20E703DDB4A93BE18888ABE38E595BECFC6E9BE5F83A23D2612A9BB05541BBD56BEA5BEB4508DBC00AD7CBC3ED91D3EF8CF913EFE821C3E1DCC803D7DAB693E15DC91BE9D8DB9BE8F312F3E13C111BE0D42DC3D88C4D2BE8ED19E3DEF6C0DBFC3A96CBE18C4F23D67CCCBBD429DDF3C238D14BE7874FB3D0F1F69BE",
      torch_tensor_16_torch.float32_25_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_14_1: "0x040000002B4993BE1AD766BE153EDC3D1E0F343E1B7033BE42319B3DCE1C8F3D5F38B9BE1B16813CDCCAA13C1378ADBBBF80FB3DF9DF0BBE5283363E3100043EC966C63DB261ADBDF50B6CBD7D798EBDBA7F343EA02ABABD5726C5BDF380733CA5B96CBE133C6CBEE6AE3F3EDFA3B7BC4EE6BC3EC9C936BC03595DBDA71F063EA27F913EFA9E54BDFCD4343E97B7863E585017BCE86BE03D9426493E839D343EF1819EBE939D893D6E94B7BD18C268BE57A4A13EB04D93BEBD62E83DD8DEDFBD08ED1CBEBD10B03BB7F155BEDAEB0BBDEFF2C9BD1735053DC9C3AFBD65F684BD991624BC4F4AA33D4D52B4BE533FD8BE6B27D7BB137A4C3EF60497BE6E4D43BEA09D483E1CEC373E409B54BE2520DC3D33EB5ABD77C62BBDBFD8D43D0F4BBA3E849BB1BED3835BBE78D260BD01F080BEA3167EBEB5CC2DBE68347E3DD335D73D103161BD7B627DBD8CB526BE2FD4EFBD2AAFE13D28BEDD3CBFA72EBE8D6EF0BE7ED3AFBDE7BC1BBE65175CBEF5A7B1BE434A483ED780C8BC8ABDDB3C077F81BEEFCB98BD88D801BEF0F9153E9B14A4BC7F82B93E875993BE53A019BDE7831B3C17ED34BE23B1483E1AA3F5BDEBB382BDF3363B3ED88E8B3C075A213E54C0ADBD7F8452BBD4919F3E0D2B963D021FCABDEF10AF3D9B12DF3DAD5620BEEBA0C13DA60299BD020906BD6FC57EBEB025A8BC2EB80EBE0CA3173D3B7550BE9E67273E74E4213E28E5D83B490C93BE357DCFBCF9A6ADBE255B2C3EC3647F3E86C5943EB24F173D2CC4823DFFABD1BC6D7B343DB28609BE303587BEFDFE913DE757583E6F136BBE150115BE95D6E4BE5BD1733EE076443E4235B93E401BB2BD25D92B3C038D66BC38CA20BDCBF880BDAF68BCBECD43023EEF02A53D7391B63EE798093E63B8DF3E3D0B40BE0D677CBEE2180BBEA6FCB4BEBB0DBF3C7A4066BEEB9566BE520D713EFDF94F3E0E6A0CBEE1248FBE553F2BBD762E903E3837533EFD06B53DE7A0B33EC2F8FD3D2C0E1BBDC8A16CBE6D44473EC01D41BEA11F253D9F808A3EDF93A43E4BC59ABDA51405BF09EC20BE951B26BED57833BE6316C1BC03365F3E540E843DFC4282BE60FD78BE96B1BDBDC46C243D734C2DBE3F82963EEF7C923EE4C8B6BD37CF40BEA7AF9BBDFF0DA23E030F1D3E3F5EDCBD65B974BCA2F37BBDD011903C4B3871BE0535F13EF7D994BED84E22BEF78B11BEFE7BBBBAE45A893EFFD5EBBCF2232A3E5F56EF3D822AF6BBF178A73D839D4C3E7195C8BE8AB910BEB93905BE9508AABE73728F3E35D68F3E67C129BD5DBD92BE2206AABCE38F8DBDF0176CBE303816BEA1FEAFBC596B0CBD354CE5BDD243F4BD1A3E833EBC3E283C4A5768BDE3F9EA3CA212A33D137EEE3D88C13ABE93D022BEE13011BE834A4E3D2B4566BD924981BD215790BDDB55043E5B0C8D3DD9FA0BBE72A5FB3DE3C6233CA913953E",
      torch_tensor_16_torch.float32_24_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_torch.float32_23_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_16_torch.float32_22_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_13_1: "0x0400000055A8FEBDBCB6C93DE6B128BE0A71CBBC52501A3EAB66183E1B87173E83E9D83E7805F9BDFFDCAF3DE3E77FBE66632D3D32D8903EF0E6903D9819643C786BA2BD4379023DD7FB68BE7F0D02BCE7BDA53DE5F67B3EB776933EC736B1BB8BE7603EC5E5E5BDAB9F5ABDB7E32B3EFB5C7BBEA5D5EC3DBBB05EBEEBF9F93CC4AD413D835AA93B7705273CB645913E279412BDE0147CBEC5E8ADBE1BEA8C3E18BDDD3B8738903DF829A93E888C50BE2B7E22BD4B2EFF3D12166DBDF2062D3D62AF753E927F56BE333112BE63D49A3DCBC6263EF39AE1BD87708CBD7DDF4D3D6BA68E3EC3919F3E9B26A93DB0498F3DCAB24D3D43591E3E5B2CE83D0184263E6D7AAEBCFF2D34BEB9029ABBC07A233E33A82ABEA29EEDBC0EA6A83DA5E6493E8A1AAFBD9F6B4D3D235A2DBEE02ED73D77E7333DA6DFC63DE74723BE27749BBD53A81E3EF34F203D34CA083E3A17A7BD70137BBED7B18F3EBF6C46BEF2CF383E75AFDB3D218E3DBDA0C96EBDCD64FBBDAA367CBED9F0393E9F769ABD09399FBE979BAB3B21AE8E3EF43CA4BE5E4C32BE3ABE2A3EEFB6C53EACAD97BE02FD7DBE477F063F6B509DBD125E4EBE3526EDBDD2B9573E5068933DD5554EBEC38DAFBD3336643D6F43533DC307DE3E9F498E3D92E6533E2B900EBFC4B4983DD72B04BE8FE8B73E6E2B2DBEFF1A71BE500DE73D611C95BE1A33783E13FE06BE6795B93E7D08E4BC9F3D3DBEFE3E3FBD4726703E7876653E05443BBEF5C7A73CFCA48F3C5F9AB0BDD8918BBD7F3D6A3E458BA63ED53C38BC08DF933EE7BDA1BB8FF8813BABC5A03E3B09E13D67745ABC6BF4D63D4324A9BE8B6B863B598921BF4A8A00BE786CDBBE259B7D3CF0DE10BD28B84A3E8829833D6F141D3E10EB7DBDF38D773EA8D2693DBB10A8BEA7C89D3B3944953E0AFF4F3EFA2B57BE92F7F33E183271BD4E4827BED763563DE368CD3DDBD08DBD55F0C93DC436AABE2FDE623D4F6FF4BDF7BD2BBE15ADE5BD23AF68BEB87F7D3E43F528BE83730D3EFF40023E7505883EAA26FFBDABF6A93DBF3583BC55AB67BDF7C251BE9452A0BEBAC9733E92F7383EE8D2B4BD57D9A33DF17B333E488563BEF71261BC9B9639BE9754CF3DD2E64EBE934B6D3D8FDC24BEB30C913C9E9C8E3E829E13BC00BFD5BCBBF8F9BD90DC34BEC54AAC3DA32685BD6EF0843D1F54DFBD60D44D3D8473863CE4D5B63ED6568D3D379012BE13799BBD30E00FBDBB1B3CBDDDF21F3E0E63403E982135BE8C6A063EBFF3183EE09C6A3EAB0E683EB340883E9B1134BE08EB0EBD136822BE9359013E3BDDB4BD7A3CF9BD141EC5BDBDBD5FBCE54B55BD3D729A3E3F3F933D4BF5B03DDAE38D3E5AC97D3E34A3C2BE9958A1BD335B563C0DBA823C4D4FE3BD1EAC1FBD35D7233E2E690D3C730275BEA759873EFCDA39BD1090ED3D259C9DBC794C463E1A7EC13D",
      torch_tensor_16_torch.float32_21_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_12_1: "0x04000000EB0420BEB38C513C5F69A0BEAD70173E73668D3E30B8E8BC0522FB3D5329D6BE9F7ACA3DB20A95BE427EC53E8F0A113EF27BF7BD6CB900BD46F689BE52ECE33C83F5EE3D38863C3D01A645BC6763613D089804BF7ECE023E8F9DEA3CFDAC733CEF27F83D0CD4A1BCC73643BB177DBC3CD588F73DEB56A63C2F2A99BEDBA58C3E62C3D6BDA757743D8506E5BDA4ED21BEC2B1E6BD73DE87BCF21CB93E816080BEFF76A2BDFB4C6FBDB8E1643C9360DEBC2A1260BD884A81BD0B08A33E873818BD97F886BE3FFBA03D6768D1BEA7B6723E922F7B3EB11C0BBEF714ABBEBF15D9BC9C7AC23E57F2C3BC5530603DDADF273EA4299EBE1FAB4ABEA313DC3C50F7E9BD956A11BE532ADBBC48C4CF3E5D52793E1857EBBD3B0B95BC6F2020BEAB3ACDBD0724BEBB267C013CFA93DFBC57C76E3DAB63553E958A553EC13302BE3EB9BE3D4759F5BD752C66BEDE6A1BBE256AB53E36D90B3FE8D4303DDC2D2EBD8600B3BE5720953E7B4181BE68BE75BD7843083D37AD8CBDFC15193D884285BEC3036BBD78AE713DADF15FBDBFC5D5BD5D0F56BD7B6D9A3E2D5CD53C328E313EBBFC7EBD6A920B3E2FEADD3DFF5C9E3C5BE39FBE3589203E3BBA7DBE9F63CEBE4B5FE1BED332383DC88E553EB32495BEF91E9B3C00533C3EFA8CE6BE64A9083D53BA8D3DA513553DE1A13BBC0627C1BD5DFBF53D75DDA43D1F39F93DF90E963D2D91EC3D8324A43E9B2A0A3EA9DB823DD31E96BD8A0FCBBCE82CAEBD0BE075BE6AF9F7BD958993BC17D27BBE02E9183D9A5C833ECB27873D5281E4BE1D4F0F3EAD08883EE597C7BC4DFAD33CCDE8ECBDEED0ADBD27B8953CD02CE6BD2FF28E3E72FE7EBC674D50BEBB25303D4FA9DABD8906BFBEDF6A393E0BC2B33D773CE2BDD87EA53ECD47943C53CDF5BC9615A7BD1A09403DCF1690BDBB96A53EA32B06BE4402273EC7621E3E17C713BD9D7DDE3DE0E8CEBD7E98B3BCE974A2BD1B14AABC43206DBE012AA2BED88AAC3C9D69BF3D58D1853C80E64DBE5D69383E8FB115BD1D8DA1BE327D933D871B403EFD8A79BE63AB99BEAFFD253E1784C2BDE2E2673D8E1CABBD1F80B73E28826E3D027E77BE3873D7BDF1E3B73BD2F5703E1A4F0B3E7B4FEE3D4B3972BD73747DBEA7A414BEAD9271BEAB993FBE1BBB1FBD11C91CBAA5C2A6BB10F7D43EE98C1BBE154048BB8024A93E1BE4A1BE31DC0B3E4B99023E7C1F8CBE0D43EFBEF62E9FBDDB96A6BC3B5216BB7820F3BD2B7CA63D1E7590BE3A5C883E46673A3DC76BBE3D20DEFFBDBB27733D0A08AABE150B99BBF712A7BD38E8C1BDF2F3FC3DC7A74FBEDB6B87BD930002BEEF8DBFBD030F823EAF3C5C3E90EF9B3D2A6766BE7737ACBD0E7293BE058C3E3EB2CB163FFB9D613E6B09663EFD55EDBC437D8ABE709CD5BCE3FFE83D871A72BBF317C43C209ED9BDB2CC01BED9ED45BE",
      torch_tensor_16_16_torch.float32_11_1: "0x040000007A9A3C3D6728AFBE936936BEE75C063D852F6A3D1539FCBEEF4E623D9F81D13C734942BE8BED7D3D6D0AEA3CA110383E274FE23BF905ABBDEF42B0BED2C29CBEDBBEFDBEBB2778BDD4150F3E676F223E9255A0BC4233F33ED83B40BE38E92BBE97B782BDA472B6BD4A8AFB3D63CF6B3E4C9A093CEA0BDCBD5F4E243EEF22C6BD432839BE8502973EAB843B3E5837C63E04F7A83EF3D706BE7879ED3C169111BE57A72C3F0DCB78BB77C73CBCFF21F6BC7FA3B2BE83AD033EB81A17BD6D7E6A3E8CD3C3BE4D3CE53B859B733D0054E4BD54A609BF4788173E709BBF3E9BCB36BE23C76CBEDB76063E823136BD8F9D4B3E5389A9BD6BD79B3E02AAC83ECAD8E0BEFDC75E3E9B4D743E4BEA14BEE6BAA93D8888D4BC487F523E77979ABDA6ECAF3DFCD4133ED88CE53C39DDB2BD4BA3D03D67E89A3C1B012BBEC7AFAF3D993A9EBE81F5C4BDB995863C77AB1B3E3E7B0EBE2B9723BD1FB0C1BDDF05AE3EDD70BDBE42033A3EC7D7E8BDFB794BBDAA69C43D78B8653DE0B333BE2DBB73BEE7DE7F3D1EEE8E3E7C7419BEBB6C5CBE800BA23E346605BD835EA5BD5DAEE83D0F4F373D42858C3DBD84DA3DD410CB3DFB91173EF542F73E03A581BE73E1EB3D40BA99BDC3FDA2BE58EC063E170A27BEB610B73D690F013EE90AAC3DA38720BD6C37913E700DE5BDCB56CEBC4D02BA3CD0D1793C9F28AFBE804B86BE45E416BE973CBB3DD3EA91BD15A315BEC82C2FBE9D979A3EE8FEEE3C1702DF3CB4CA8F3D63DC1F3BB9C2843EF0CC88BE80F3EDBD5713ADBD2F24A7BD6D4C62BD67433C3DADA674BDE277593EED93E4BC207E0F3CE3AE3F3C657A73BD7620B93D35F2533ED705DFBCB07BE7BCAF07243E0CE91FBE63841C3EA32649BED2F305BF6BB2603EA766C1BC7AE398BDE22B54BE1A450ABE2BD2E8BDFFA2E9BB5430BA3DC706A9BD8B02813ED518E93D8F9EA2BE19DC193CBBD693BECA698BBDE199933E270C5E3E99BD20BD55E753BE0D0F823E3A26B0BC40EFB9BD028C77BE105ED93E5DCE25BEB3DE94BD36F1A93D2328983DCCCCAA3EB32868BEA577163E9F508B3E33C8A7BC3321E43CEF25BA3E6A7D523EC72ACDBCE7E0983E523F563EF13982BDF72C5DBE12C194BE8155963DE52DFB3E4BDD42BC7A9844BE0B08A0BEA7FC61BD83ED313D25A350BD6288D23E8EFA12BC75ED7F3EA548DA3E0B599A3E094439BEF130853EED83BE3B0711B4B9600A803D4C34B0BC8FC163BE6AD124BD7790D23B787B4DBE9E15A03B134C543E326546BE45CC0E3E297F8D3DA372E5BDCD6E00BEF5C8163EDF8391BE1E1D9CBCBFCD29BE7C23033C60B1483DC74B39BEB5F9C33ED0C0E23D5F41FEBD4B4AC0B97EA6C63DC2FB043EB3943EBDC0A3CFBD53A719BE0B4DEFBD4FE45F3EA534C9BD60D151BD233FF0BD85DF703D06F308BE75DEE5BD7D8074BC25D597BD",
      torch_tensor_16_torch.float32_20_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_10_1: "0x04000000598A20BEBF19843DCFAD96BDF1FC3FBE85DF6BBECD4591BE278229BEC769AA3E88B5773D7C3B19BE15D496BD91B29EBE88DCE3BD8B912FBD0DDB7E3EDF258F3D5B3F74BE057EE3BD989ABA3DD780B83E33E1663D75CA673E6CDF89BE7364DA3D01FD0A3E6765953E40DEEF3EA65C80BE7D5ABA3B9DCB253E0AC57DBDFDC0C8BB353016BD0FAB16BE9D2B1BBEB3DD94BE7FC12DBE77A186BECABFDABD555C8ABE96EE8F3E50D89BBE9A8D9ABEFBB1923DC800D43CFF4E8ABE7FC3CC3DD68EB73E1F74813D099F9E3EE3A6A53E033008BEAD70EFBC32264CBC6FAAB8BE59DCA23EC76A0E3D8007953D38005ABE4A81553E130EB7BC9B8597BCBA4CAABDDBE30DBD453D77BE37E9ACBE30AEAEBEC2D9983E5894183C7408453E3965A63E83AE9B3E7F249F3D67756CBED3097A3E01328EBE5780073DBBB90B3E4A090BBF07A955BD4F40CF3D2B120A3E3744A03E2B2862BE8896EEBE30F81B3E0F66E3BCFF8A1C3E43F30A3ED7FEBFBE2CD3833EE7D151BCD04F98BD69A7CB3D96F61FBED20EA03E12A439BE07D89E3D6D86CCBED780A0BD4B346E3E6BF142BDDA1E71BE257BF9BD996AC53E18CE3CBEF85961BEC94CB5BDD38C47BA569B9C3D537BCF3CAF3CE53D5FC217BE67387C3D8B7D09BE33FEC03E038CE43EFB804C3D1BFC5FBE47B482BED74781BE058BDEBD92ED9B3DED0D8BBC6070E53D769C2A3E47E2AE3D557270BE908678BDDA2B003E7E92AEBD9B6D333D7805C5BDB2B5623EFDC0F93C5B8671BE40695BBE4E060ABE2501D4BE07F7C7BC27821B3EA0FDA0BC782E3E3EF417423DCB63F33EA4858C3ECB708D3D8F42E93D02CB64BD3A3E9CBE2754113CFFBC01BE7BE89ABE33F1343E580EE13CDF9DE3BDF7C8133EC4380EBC9B3CDABD43AD8DBDABD059BE047D033B37C608BEDAEAC53E2DE9153D36789ABECDE15A3E0B2FAEBD08FB203E73D7033D6721D8BE00BFED3D7F4BDABC2DB0F23E0AEB943D0BF37C3D3FB9E9BE7D51983ECDCA243D0889E33D3ACEAFBDE85230BE07BD4B3E2823B53D4A426FBE5A0E79BE25DF203BEA731F3ECAE07ABCADD539BCB62AB3BB13F3F03D783DF5BD932088BD279F92BEFEB930BEC7B7523DFE660B3EA8E828BDC925A23EBFC6ED3DF224413D2896DE3BAFC6FA3D003CDABC36DE4A3EADBA3F3D330B3BBD93A3183E56293DBD54B300BEC1F4AA3D451F8A3DB22CE9BDDB63A3BED2E3F5BD06DA01BDFFB4763EC483113ED8A8033E29042EBE81D1A63D75D927BE8D6A343E2ABC7E3EEFF166BE9BCF593DB287DABB939F1ABECAADF8BB0A8FBEBEF2D07F3E65D0E13D30A10A3E61520D3D9325DEBEF2A2E0BE20B6863E6A48E4BD82C986BEB2EE5ABEE3BB4C3D7AF96A3E33789D3EDD1EEBBBDFAC283ED5DB80BC7B96683C3AD5D0BC8A79BC3C77A5113EBDECB73DAFDA453E32EC2E3B037F983E750C3E3D",
      torch_tensor_16_torch.float32_19_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_torch.float32_18_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_16_torch.float32_17_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_9_1: "0x04000000E3C4C73DE45F983C489C1E3E442892BD01DACA3EE8BC9A3C9D699DBE3AB14EBCD8EDA0BD5E1E99BD47878E3E627AFBBE6EAE98BD51E0883EC012963D52CAE73DFF2DC2BE55A0513D1F62AABC10EBF6BCDFAA763ED54EAF3EBF1325BDA38CA2BC27E4A7BEB2B25CBDA38AE13C374CEA3CC58811BBD9DA22BE30A51D3EAB72E1BD6248523EC34FB43EA2F5203E5CD99D3D6FCAAABC2695803C768E39BD184F36BD0AD3353ECD8A2DBD5F0233BE90A67ABD9FF89B3E12782ABE35E38FBE50A126BD980F2D3EA1CD94BCF4BD93BEE7B26B3E069E3DBE0FCAB6BE3B45BFBD67B3073EF32BAEBEDF45C3BE0D9DA4BDE1C04ABC9D6161BE73A00F3EDBD32F3DAD26DFBEFB5281BEDF50AF3E5589BBBD461015BECD525BBE0F39EA3DA52768BCFF47E3BED361863DE4B8BBBD02A3643E737F1F3E031126BD32D4DEBD479531BEB5FA9BBDE35DCABDC8A453BDADE171BE2AEB5ABE831C3ABE14FC47BE85C770BED6373FBE2076CF3D73FD893E7BA19CBD3315EEBD32633D3E9DC1643EFADF61BDD35A2B3E63FD42BE4191AE3D1866E1BEAB0E8FBEA3478D3A34159ABD89FAABBE973BC6BEFC9F97BEA740DBBE13C8963DBBD2A03D5A160DBEF9F4B83EE2213FBE59A5933E917594BE2D81C1BE208DCEBED9EF393D8A5CF73DE39F8CBDF2DB6D3DFA082DBD9A6A72BE0E99943DF22651BEF96BCBBD5EB3243E663D8CBE9FC66EBDB5AF2ABE6E4A0E3EC84D77BDABC82D3E77619E3D3804F3BBC5230E3EEF23C8BEBB43ECBE43D20A3FAD76DB3D273C013EF725B73DEDB3233EFB17673E19A5C4BE8371EABDFD894CBE6B92833E474CB13DE265643E25C78A3DD63DCB3E44FAC73D988127BD8E5E87BE4B3749BD03A4DA3D5573723DEE0B9EBC778FF63DF49C2CBECD4C68BEEBB0F5BDAF0E92BDE79946BEE3791FBE07A2BC3E17AC19BE9ADCE33D961B16BE2ADA0EBDE8DA5E3E9E1DBABD6EDC80BEED1F6C3BF94F113F7583FEBD1B4D953E4A24673EAD0976BE429CAEBC1CE2873E095BBFBCFDAF90BEB2E3DFBC47A63FBEBDD1F7BD6AE696BEC2514FBE6E438B3E57EE01BC70A6D23EB38331BE6F9F55BC894801BDE128263F2B06393EFEC83A3EE1D34B3E81F5973EBD5F9BBE9F4F033E852B2CBDD2B4733E162D3F3B5F71B03E9E6A96BCB944043F3FE7CC3D9BF7043E0D6CE9BE98C0D53C7E3A31BAEF88A2BEFB2C9F3EF7CB063D0F335C3D136B7B3E3796213C71669FBE9B604ABE4D601DBBE30E4CBEDEA8343E634BBBBB156447BE0D16F8BD2095833D71BC2BBEE7671A3E90DF8DBEBA6A053E8F06773E74BB27BEC3E5BCBDCE3E0F3D8F1D1B3C295BA6BD07A028BE2C3A3C3EE8B34E3E6F5F143D736151BC0DA052BE7568FA3E200C8EBEE7A902BFBA34E83C2663C83D8802B43CE12EBEBD10AC603C6FD09D3E53AB973E739FF73BE93F8BBE64D38A3AAFA2893E",
      torch_tensor_16_torch.float32_16_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_8_1: "0x04000000423A193E5D880D3E08C376BD0C579F3DB5FE643D1DFA74BEE679073B989A85BDEB4ECB3D9BB54FBD3844D1BD408089BEE225DDBDBB4A10BE150A07BDF3FAA3BD8F2153BEF2B4F43BD79AAABE280C78BEDE10BDBD807C553E9A5F82BD0ED704BEAC5AA03DBDC768BC97E48F3EA5E6933EB8BCCEBD7266773CE085F73D320C98BEF719DE3E8B8725BE3735F53DC4D88ABD576C133F9FF6D2BDFBE4483E904F043D2B0DD93DE7FB95BD2801CBBE322660BEBDF9D6BD260D9CBE0AB0953D55F8D93EDDD67B3D9E2D173E6DC069BED6FD90BE1B6569BE67750E3E1B406ABDDB94A13DAF26593C3D3494BEB7772D3DC6D7803DDCD9A9BD2393E5BD53C8C2BD5FF932BE9301133E2858E1BD68F4713E877F19BD5B21183E330251BED9098E3D3443A7BD086E543E7CC7A53E5F5DD9BD87F9A8BDF570443EE242873E9ACB073FAF26B2BDCD8290BEDB8813BB35F79F3CAE68133DCF7C85BD1B03F73D11C129BDC51E173E565E46BD204A823E4FFE243E981BA6BE3376373EC97B163D163CBABECC7A02BF1B5A24BEBBDE48BEFFE73BBDE30108BE17D0E8BE086129BD1B91A43E0AA4E2BDC8499FBE9087ECBD2CC214BE78FE723CD2B3703C1F22193CD89C0BBD4509A0BDCA75DC3D8740283E8F7182BE1B988C3C7D4059BE934871BEEB605CBDE728E33E5288903EF099A7BDD702CFBE8AB65E3E58BA463D6E0C803E6273D3BD8BE18BBEE75CBE3BEE3301BF3FE804BE7DAABEBEEFF9DA3E0CF512BE9384723C9FA5443D9AFB073E97C8AFBD4EF208BFD8C787BE870587BE5F6A93BEDB37A6BCC516E8BD6B5F70BDE3BAA9BD58BA293ABB41983D91C135BDED90F9BD48B7B5BD5473CABD3B9AC23DC32A8E3EE3C2AEBECF82CC3E8280953DB26EE2BDA3288C3C67964F3E43F23F3D3F798EBEEDD5B03E73DF17BE375BAB3CFFC7C5BE9E4D09BE1ACFDF3D559759BE152A093EF80928BE72C2B63D8FF0DABD31AB3B3E8DE59DBE8DBB683C81A19FBCB26F963D2ABF11BE5FB6793EBF9C46BE8FE5F4BDDF576ABEF8C1D43C73539FBC73F9F3BC3369FABC2F22983EA576ACBD65B18B3E6AAE1A3DF3A5D0BECDE77C3E27A3043E37CD823E871BE43D274EEABD3BE4A93D85E6FBBD7300093F9213F13D27808B3E0B7F223ECA20F13D8FC96EBEFEC7C6BE0F75A0BDF8DDF8BE3C9787BDC36F983E1B992F3EB01735BE0D69BF3D30CD6BBD6C0F1ABECF973F3D043E113E21F5B83D9AB9263EC9DD26BE9BC83FBC69A9AF3D7CC9BABEE7500D3E39FA11BF37894CBC2D0F14BEF74D1D3E7517693DDB3932BE1763D83CE0D43ABD4F9A31BB033176BE5F31A13D8E14ADBEB886633E5F3AB8BDFB39783D6BD64E3E9B3196BEB31EA3BD5BA9653E8275EBBD7F667E3E33C81ABE129F4D3E85D15EBE0F159BBDD691023D07654D3ECA98EC3C4786513BB4BD3EBEFB74523D1B8DE03D",
      torch_tensor_16_16_torch.float32_7_1: "0x04000000FC58BEBC6D5F01BFA09C75BDAF5A293FF2FC2B3D0B24163D094600BE447136BD8AE2293EFCEF473EAE9CB6BEFFBB86BE7693403E6F53523B588D79BE6D7D833D8FA3A63B4D44263E7B60A03E43099E3CC8DD473EC7D2523E2A7DB9BD14194B3C2306143DC5C0BD3EF7A57DBEFAF85D3CE2D3CE3C739A5D3D6B023E3EC8D176BECDAED9BD57941BBED4FFBBBBF3C647BE70E9EABE2ABEBDBE9891723E65A080BE8A8E563E7EEC18BE4357BCBDA613933D2BBFF33D4FE6693E48CC583D4BF260BCD54B8BBDCBE595BD8D796E3EDDF9FB3DFA7555BE9DC1B0BD656E39BD86C7AE3E00D3143DBD73F3BDAEC527BCDE4630BE7895423EF5485CBDAFA63A3D4391923E95765D3EAFC1C1BE4A3A92BC74F90BBEC040A23D4BC7D1BD2918913D22B2B3BE9A61CB3E96D384BB828CA83DE3FAB33DBBAAD93DF7C830BD522B1ABECA80953ED266693E7F309BBD4D5DD03C53B7403D98FC69BE433BD43DE29F503E63538A3E870842BDDB29353E84BA81BD7538F03DC3A5F4BD40760C3E7F15C5BD06B0A9BEF0CFC23E4F17F4BECA6BE53D30B188BDD7A2013ECAA8163ECDD19F3E17923B3E9860C2BE1C79BA3C523B033E16301FBE2A8E10BE8F8E8A3D7AEE233EC3E9093E01478A3EDF8C5ABD2015F6BEE5EFAFBDBE880EBD7CF2263E3F7DB4BE58023B3E7C4E0C3E5044ECBE974FCBBDDFE87EBE2B4948BD3C5C8DBD673EBE3D62AC4EBD7F21373DCA1B773E4F538E3BA3AFAABE8A41013ED874C33D50B8603E2BDBCE3DFE1BB6BE63EC493EBD7967BDF91811BECA9439BE8A3D443E2BBE2D3EFBA1BDBEB2C0873C3081033EA9EF0D3EC838E7BD2FEA003D4EC68F3D9B9C933D345DA53D835D983CFFA2343E6364FDBD376999BDBBB324BDA744E0BE6E4A9A3E8D1E983EB887AE3ECE928ABC850EDE3E04403D3C8D1A48BDE0056C3E70E0CD3C279471BEB7029F3E580AB73B1B366ABE7C061F3E4A94F33D4754A1BE573B393EDD222D3E2637963D0C6E103D93FCC43CC6C4B3BDF3EBBEBE453D35BD3290BCBD33D834BEA5F2A8BE871F14BE77D69A3E0723303E32AC9D3CA49B8BBE009E1EBEE64C8E3D866F2E3D62B3DBBE3F3C37BEA616273E092A93BEDF031A3EF86E5ABDFF063F3E492AC23E2DAC8A3E04A93BBEEBE2043E2A3F0FBD4C4EB4BC07D308BDF0D8813EFC1231BFFF5E003E9588343E4BCF553E76C63ABE8801643D9FF40D3ECDE4223C243B99BE6F4DCFBD8C76C73EB8AEB2BEB2C1A13EBD4F713DE28B6A3DE7B7D8BCE0D261BE532A9BBDDF0BADBD95E50F3E57FD2BBD18166F3E8BCDDBBE2DDE753DAFE7143DB7E298BEB3D49ABE60440D3E96BB903D4A4418BD3588A63E6F570D3ED8AE64BED3A40E3E3CBEAEBDF773DA3C7729533C8F1EF8BD60CEB1BE41DD26BE75A1C23E4F2F1FBEA6BB223E54C2ABBED35C11BEFF73A3BDF0729DBDD79390BE",
      torch_tensor_16_torch.float32_15_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_6_1: "0x040000000B43303D485DA13ECA2F303D008782BE2CF8463EDB70F7BCBA5B54BD0B97C5BE3AB7953ECF85113E2BA844BE303ABCBB0392BF3E7AA9723D3BBBF73C2F4324BD72C428BD1A6C4D3CBED413BE550C66BEE254D13D860B35BDC36A30BE25B8443D65AE543EE33CE33C157D413EB352913C109E033ED2EFEE3C82C205BEAEECB8BB3BC7373E9CD0113E20058F3B7B10CF3D979788BEEE1FA7BD9340443EB76CA2BEDC29113EEF8477BE8A65533EE26F243DCF51E5BC5991853D03E2A9BC921FBB3D9F5401BE30466F3EB3A7353D621A173EDB296BBC7B013A3E6FA7AD3DB0189A3ED16A92BD1B05F6BDC85498BE95FF02BE4051D9BD779E003EAADAEB3D69D026BD52C4B93D2F2CC1BD3E0C99BEC9C53E3D7A186CBE65A9A43D383DCE3DF590D3BD251877BEBD9CFD3D6B1E0CBE99E5B9BC0F8D443EB75B573DFFF0ACBED2D419BE81673DBE5F63B63D2B0D41BD4CBF0FBE15C638BEE378073EF2D757BED5732C3E9AE7543E718787BE1B09DABCA279FE3E378B9DBEA26C0BBEAE7118BE1F5FA3BE04CB07BE3D1B103FCC3C133E639AF0BE9A0C0EBF887BFCBD9CC919BE71D8203ACF1A243EC8377E3E00353B3E837A823E0A1793BEFE2B01BD54A9A3BE6EBF4BBE3B08BCBD93A0FDBDC078873E07730FBE578177BE54DF033FBD20C13E3D352EBE6B6205BBA12B2C3ECD19F1BB893930BE9DEC213D325239BEA343083ECF8B1E3EC2E44EBD87A9BD3D807871BE9730C33E43C4E9BEFDC1833D6C54A83E1013083E3FBE49BE0391A63EFEABBFBDDB575B3DB12EAFBE2D28F33D57F7BEBB6899CD3DAE82833EEEDC00BE78AD4B3E1337CD3EC69A883EE8C36B3E978BF43E37F9A4BED9DDB8BD6FA3273E87C75E3E082D1CBE4D2FD43D6D576D3E55A6463E22C4E8BDCF5118BF38B9043EBD5F743E4F1A5F3DE25DF43CDAE5ADBE9DDD6B3DFF4604BEAE1003BEB56C58BEF28DFFBDCA3C7F3E5A3721BE356A08BC5E783FBE6DEBC63D68D4E13CDA85BFBD909353BC22CD963D45A256BD7BDF95BDADA1BC3E06259A3E13DE98BE3B25CA3DF722713D1F715CBE5E45193DAF3C30BE1D2D52BE27DE2B3E8F9D36BEB55D9F3C85E3023D2F84F6B7EA1DD93D0866C73D08A0103E8FED03BE0B2DBEBEBF68FD3DC18E07BE8A00D1BE6B3C95BCE7535ABE1E0F1DBE574097BE3A6A633EA09AB6BDFB09623D0BA8BF3DE8B14ABE73FFABBCEF2A3B3E595C04BF2F6577BEFA3B143ECF203E3EE77C26BD595A9D3E0BF42FBEF2DB703EAA01C83DE0CCBABEFF1898BDC8FB593E7785993E1303393E234E1E3D90DBFBBD9A9F043E1CB6A7BEF3EC1C3E638B8CBE4365093D081AEBBD62E9153D4A8CECBD3C2FCCBDD78AEB3D00AC823C3AF96EBD9B1326BE1312C33D3A5CD03EF2B7DD3EA3D2793BCBE1883E68093D3E1989003D95E4A7BD352F39BD3A5410BE2849613E7091CFBD",
      torch_tensor_16_torch.float32_14_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_torch.float32_13_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_11_16_torch.float32_1_1: "0x04000000C60781BEA7E518BEE185AEBE7F2FA63D242799BD70DAE13CD8EA323D3AEDE8BDFD67EB3DECFAA63D87506ABE08FE37BECFE40B3FFA4C3BBE030790BE27E7463E5BF0343ED07CC83E875DCD3E6F94AABD437EA6BDB57DD83DABB5D63D6E79993D5D219C3DEEB9203ECE0DAFBEA46623BD478A193E3B39343EBBC71C3D9B4D37BDFB980EBE331F97BE501C563EDD9AE23E0783EABD8F0539BEA89A6B3EE72D98BE95C364BD838202BECB57D73E8C2FBB3D0BB1F13EBD66A23D0B91363E8DAB193EF5B3FFBDB5D7E43D2FA0E8BD6C9981BEB08B5B3C2D09C33E1215BCBD0B1492BEC71CCF3DEADFA63E9A048A3D2905373EE2DAD8BEDF5DC83D900D94BDF6E7863CC262A0BECA0EC0BE47FBD43D6494993E25AB7F3E980046BE5021B2BE88F568BD73FD533E1BDBDD3C5B1914BE038CF6BE9FD0863CD838373EC9A3CABD1E5197BD5025BB3DF82B02BD0701AB3D230760BE300B8BBEBFB592BE2DC0EC3E42FD203EAD0F0BBE0CB1963E8DDF533DF721573E4BDACF3ED3D1593E625CE03ED2FFAE3CE762953C069400BE4DA1443EA8AC2EBE1AF7503EA348303EBA12AABE3F88403ECCFEC93C6337AA3C2235F4BD70EED93ED31137BD9DB98B3EEB024EBE08529EBE17C5803D2F45283EDA24523EDBA95FBD77A2DE3BCA7C63BCB089963DF7A0D3BC4369D9BE68D09DBD90B63DBDC05F93BE68436EBD07DFFFBDAF1C8F3D5AD09C3DA5CB5E3E81D542BECA2A1BBE272BCE3E27D95D3E97DAFCBDE9AB013E5610A03D6A2FF4BD700F403DEA68F23D0881B9BD96EA1B3DBBFF73BE563C303E19AA87BD50E1793EEB32D13D2569B5BDC7E792BEAFD2673D18DF83BDFB2265BD8878BEBDC86D433E6FAA3FBCBF9A3ABDD59DD13D05D11BBE0F9593BEBFFFED3DAA2B693D2E03BEBD044BA3BE036C9C3EDE861EBE0A2A413EFD9AAD3EB7EE233E049B40BEB81602BE5799993D919D223E0CBCB83E21162C3E85A3DA3E008D633CFFCC95BD",
      torch_tensor_20_16_torch.float32_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B29575BE332AA4BE03294B3CAE41403EA89373BD2B4EE83CCA7F7FBDA2BD38BEC2A8D0BEAFC77DBD7BA9773E0BFE7A3E334FDEBC1FEAE93CEDB36DBD206E6C3E8386413DA6DDB5BE4EE349BEE66B9D3EAE828E3DCF03ACBCA8F22A3D076DEDBDD8A8BB3D02DF123E44478D3E60C8783E4CCB2C3E40EC6DBE3735AEBD7446213E00E55D3E203880BC508DFD3D2A32ECBD6512573EDA51653D40AE9DBEDE0447BE84C38ABE5B9DAC3D7B9F903DE55CD43DBD7F55BE69421C3E46FB2E3EA6103EBE8349123E6B328D3D5E35033DCE7D0EBCBE3E3BBD974C4E3E2D201CBC439B1EBE1F8A9DBE6D2C04BE7FFA54BD2B9602BECBE3A03EF1B2A43DCC6AA13E45CA953C28263EBE1DAD01BDCC1C8DBEB889E13D375C683D2662A8BDB0D9E4BEE378BC3E7B66A2BDCD656CBEABCC6F3E9AEFC2BDC216D3BD884DDBBD25406DBD3BBF80BE009B33BEBF55AB3EBFD6053EA5F5F0BC018947BEA500BBBE43BEA8BD330303BD8262EBBD5F42193EE577643DF80E65BE46AD203EE872E73D7331073D339BB93B2D9D893E245D0E3EF6D296BDA7AD073E30C342BD6552C2BC04EAA8BE9B5332BE1A57DEBE93AE12BECAA24EBDB84AD13D2A79A1BD789551BE71D19FBEE7C75EBED80E6EBEDB81A5BDE2442A3E2574C5BE80C811BE87B8CC3EF849E33CC23DD53D653122BE694E1ABEC7ED9F3DA85ABD3E806B2D3EE70447BD3B2E2F3D9FD7993E85959A3C9E3F353DCB1C373DF3D59C3E76910939FD5B8A3E2B3A413EA8A39BBEC4A28CBDEF6F783D38D462BC5A51DABDB4AFABBDC3200BBE5C4B0DBF60DDEBBD272D103CCD0997BE90A55E3D53D83FBED940B5BE15A020BEDFDA883D0DEAD2BBE88782BDB83A5C3DAD95BEBD9BDF70BEB56321BEE3F7D03CEFAD803E8F07373BC23C59BEC9CE09BFE5A0B1BEC58E6DBE7389A7BD76EA983EEB0B65BE3902BBBEDFC8EABE5B821B3E2358BD3D9201F7BD034846BDC575BABD482888BD4050ADBE372ED53C33A9B13D8F968EBE166D01BF31884BBDA3ADA8BD93748EBD26D00CBF8F5784BD8054D4BD959C0F3ED3C0D53EDFB2A0BE58CC51BC2A83183E05C594BEA5CFB5BE35B2783EBB9087BEF650803E5B7FAC3C0337243E9AD0933D4530863DE596D2BDC2CA26BD96CDBC3DDA05573EB150413E3EC53FBE701C67BE94E000BE079F833EDC4D1B3D0DC6CEBEF59A7C3E497D8EBE1FE88EBD718BA93C6725A03EB8A2F53CF759373DBDE568BD6D482DBD17C775BE4D5BBEBD5A482EBDD8CD523EAFD2603ECB46FFBE08654E3EBA6F083F0C20C73E6FEC6ABEE85F303E7A7DE73EAD6E433E966200BE93C9E2BE3B1C103E2819913DF1D9383D800A033E8B113A3D0DB967BED0187ABEA7158D3E48883D3E8828C3BD0A1E573EA9AA90BEDF56DDBD1ECC95BC2B90FA3D634A533E981BED3D96689B3D022D26BE9FC53E3EA8E610BED99F1D3ED5E68BBE40E08E3EB0B0543D671611BE6FF3913EA219AABDBD049EBC54E92ABE8A3E71BE281BEFBD61CE443D70248C3CCF85173F878EA7BE33A5C03D9D50813E7D02EBBD6B7A6F3E63EC04BED803653DF2E78F3EF5EA3BBBBD5D14BE8B33193EE80173BE06EE8FBDAA8394BE9D3E8FBD69BBBF3E04F5A9BEFCE79FBE8BFDA1BECF443A3E4BFB01BF41F91EBDCFF714BED1EAA8BE5A3C843EFBEC693EC8E79DBE70A78A3E900C1BBE55A0E43D451D023D8F9FCC3BA3E8143EE08DE2BE",
      torch_tensor_16_torch.float32_12_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_torch.float32_11_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_16_torch.float32_10_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_5_1: "0x0400000062CFC23E5397EDBDCF7323BEC820ADBC5EA2C9BEF08B77BEDE9D8C3D4B16923EF69F01BD8A87093ECA2B5E3E4D7E8E3DC934403EAF017DBCFDDA613E6F5147BE3AD8E5BDEE951BBECE298ABE8DE33C3E4A16513D6C658E3D8F9A9ABE878B683E726975BE2FCC893EA84FEDBCB350D23DDACA133E1C538D3E80F967BE0FF5983C53E408BEB849A53DD16405BE9B779CBD43EBBA3DEB1B553E25C70EBE068D153E458189BCFF7E833E98EC61BEDB5155BE1752C83D43AA98BED2006B3A0218E4BE60555DBEDEFE29BEA8DC1D3E034584BDD7D16EBD13715EBD8BB52D3E7A6D8FBEEAAB91BEC006D2BECBB7033D4F1722BE2F5F0D3E904E7A3EB1A8B4BD55689A3DCB9E793D61719E3C5A46E23DE3B6D2BE4493C8BE1BED69BDDBED8EBE15A2683D039E7DBD7FF0403E6A7A6BBD6982B33D9A5628BD0B1516BE87CCD0BD53B590BC92E8933E976127BE5A1A21BE1DE6ECBD1297ADBCD9308FBDC8E08DBD53BD07BECEA39EBE7BDF06BDE67936BE4A486D3ECDB569BEC2CA1CBEF7353CBEB6FF05BE2A83363DBAB2CE3EBC3B9BBC2258213E7E7106BEF996CABCE22D813EBD2B55BE04F0C23CDF404BBB1B685E3DFBB35B3E5F4C973E08AFAFBA38650BBDAFD315BE3C6F3FBED10393BE54F815BE28755F3DDB368CBD23FC483BCB97013F527D5B3DF460933E4FB45ABEB06D5A3D3B3793BE9F9C27BEFF5B44BD1A15CCBCB36C123E26DC21BEF259093F02E8D7BE6A489DBE5B390D3E252FD7BD9037B73E3603A0BDB7288C3E9103ADBEB8B353BE5DF8FBBDED27E63DD7689F3EF8E55E3EC8DB60BE1B3AE03D1E5DB83C0F22613E399594BEE0F452BECDA853BCAB1E433E47CDAFBD7F8E113CE2A2ED3D0F135E3D0F0A043ECF6FF5BE6D5BD03D8516DBBEDC91183EC547933EAF20A23D0D3AA53DDD9372BE6694843D44D7B5BCD3BB843C30B2A3BEC303B63E4933BD3E8794E3BD578C773A2D14AEBD6C58863E74FA8B3DC21B5FBEC7EA623E1733C73EEB5B00BD5A211DBEB37D93BE372CE83D1F87523D050C2DBDB8D58F3EA77FBB3D1E9FB2BD1B5B303E2C2BC13EC8D594BE2785883C922F5BBEEB994A3E378732BEB4D9183CA1F1923BFAF3D33E2B4BDFBD205C45BEC37367BD47225ABE5880E4BE0E6D32BE50191BBE4781953D90E3533E621269BEBDB8793E0F2D88BC10A4BA3EB97A2ABE0BAB793E675DB2BC3DD253BEA93913BF9BE85CBDA32AD3BC776AFCBDFB3F2A3D5B33333DE89E5CBED70AAE3C1B2570BD5299103E92697ABED0CEEDBDAF12B83D15244A3DD9AC1E3E04B7AF3D74BA923D962108BEC2E38D3E00043BBECBB3673BB645AA3D4F3BAA3D74BF993D2F9BDABDD7E44D3E18A7D5BD138B9C3E171D15BE672B053FC1E013BE9D33323ED76D803EF0C884BE737A56BE103271BE79C5C93ED03CE5BD09A3A83E9A11563E4A9507BE0CE08E3E",
      torch_tensor_16_torch.float32_9_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_4_1: "0x0400000037B8C5BED7F5803E9DA7513EBC133F3D48EA543EAC16903E70CD2D3EDB4800BD7C6134BE2300013E8D0F6DBEB7F1AE3D4F6A543D3CA4103EE70D78BD6717DBBEB3D3D9BD9B3D723E23B999BE172C433ECED740BD759B723E7A2FB2BC4783993D2550C0BD0E308CBEDFFA92BD7B0D8E3DAD4D7FBE0F2069BE155AC83D7C6A803D5BC840BE8A83AFBE2551753E13511BBE1AA62DBE2676333E7DA1C0BEA5B9DB3D2F4B493E6A5F3CBE3DD1FABD94AA4C3CF218BCBDD7004EBD497CC0BDD7FD8FBE7F23713DD791A83ECE66C53DD03EDBBE1F37003EDB47F6BE6702C2BDC294A93EC9A28ABC0886B03DCFDCE3BD472713BE8B0792BEA65889BEC5C004BE3F8382BBCF074A3EB746B3BDE9B48F3D7588F33E12AA2FBE0AD336BEF0C2373E1DDFADBDCAD29DBBF34A38BBE5B392BE6BBED13E4F7A53BD4290593C37EF2ABD8E9C233EAB251B3DD7BE35BE2F07F3BDF1B336BDC58D39BC5B103B3E1E8081BE074F963E3B47623E5548E03C37D07EBE402FE9BCDA2C293E7AD6413E3E1991BE3F043E3EC8F567BCAD12533E2FDB413E23BEC93A7719133DE2C47F3D4CFAADBCA62112BE5A36EC3DD7E94EBEF5BAC3BEB2D253BE3A90523DCC5297BEEDF566BE4B6EC43D7D26A23E6D0735BEA7E3543E6CA8063E6AF1EDBDBB7925BE6204D53D8EA21ABEC641923E17D1A2BDE5BE833CAEE6153F65F5523EA08F4E3CE12B30BEEFB5E23ED85DD0BC727AC5BDED886ABEDB799ABED44BCC3D03EE313E68D7E83D2A102F3ED088733DE7604D3EF6EB8BBEA1681C3C1A1065BEABC100BE6522273E7DB5313E4B1B50BE52A5E4BDD7C1BCBDA257F8BC228FB4BD6B179A3D34EAA53E9879FB3CA30305BE2FACCABD3141A83D0B3898BEA23DD0BE874F23BE883D8D3EAA2A0DBEDE53BB3D5E013ABE130AEABCC568A8BDBD32AABDD90C2EBD3F67383D5D4900BE7086293E0B4CBC3D3B3553BE0DBF65BE134C683EAD4D88BEB73A60BE537298BDA728DE3C43B5733EFFF4323E60C2BD3DC37A1C3B7E58073E7F6D19BDEE31CBBD7612B23DFD43B83D0279DC3DF6B1433EA3E2CBBBA88E52BE43221B3DD8468F3E8534C9BC05AB9E3D663A893ED8C8D2BEAFCC39BD155F7F3EF3D42F3E6C5D3FBE583F033FD22B7FBD834E693DFD07F5BDE16E333EAA598E3E79E52FBD8300443D5DE58A3E0D27463D648A80BEEA33BDBECB1C2DBE8DF35DBD17E8DDBEBD695D3BD5E0A63EEA21B1BEF2B691BD28B605BD9ACC863E73F440BE2B5D423E1669313E8300B9BCA8ED5BBEC6092A3C280855BE9A20363E5A34543E606AFFBBC5CEFC3D3FD82A3E2818553E29EB123E13C8AF3E9D08BA3E28DFBBBE9816D0BCE17E9B3DF055763EB246F9BD92BFF7BCB73A38BEC8EA53BE116B25BD6BF71CBE53AC2BBE64C30B3EC8F6C8BC93BE6C3DC740FBBE285D883E97766B3E671956BE31FD233E",
      torch_tensor_16_torch.float32_8_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_torch.float32_7_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_16_torch.float32_6_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_3_1: "0x04000000D37C483C72CF3FBE58D3B93ED09CF6BD212F443D778A11BE67AD8C3EFF5A05BD58A01FBD8735743EAF25C53C51FDB13D23084EBC532479BE15CDAE3E438249BE0A326ABD5FBABEBDA0ED533DB511303EBE3CCC3C4F44AEBEE99BA6BE6321B9BD355855BD3F017FBE32F957BE95CE78BEE6063CBD24CB17BD224DDFBE8489C23ECB882B3EBB7DF0BC1A43803D1D83E13D1DD10D3D2FF83DBD99FB353ECB49B8BDBA746DBED2FF69BCF7C5DF3BC7A5093D8586B9BE5B88ECBEC0F9DA3E7F7E00BFB26786BECB708F3D3F0C5EBDD524543DBC032DBC77D29F3DE52892BDC3E56C3E83FEE7BDD3EB85BD47FE77BBDF71573DAF780C3EC7830DBE63AA95BEF9E6963E784DB13E47EB3DBE247CB13D9D3607BE4C17A2BC8A104D3E97CCBABD63248B3E0373A93D8FB049BD21B2923C07A2F7BED424953E291904BE5F7E883E2F28993D0F0D253C872AB63DC619C5BCAAA657BDB6AA923E344302BE5705093E58AA403E61C181BE90FE353CF7EA0A3EC883E43D54D1943D3FA8203D30C942BED34480BC1A208E3E401851BD372329BD686FD3BCDD6B233DF7CFEF3EC5F2E83E9350193BC3188B3E7AAC263EFA14E33DB09B45BE4088B7BDDAAD073ED438B43C3B2BEA3A442CBA3EF0FB43BEA09865BE5C0DAFBC35D60B3EF62FA3BE19750BBE2860F3BC27EEFD3CD1F7AABD02A08A3D0ED52CBE3D3F573E402C0A3E5FEF363E68C8AEBE5BF67C3B6062643EFDEC6ABDDFF9303B9727BD3DF077E33D7BC8B23D060F1FBE273FD5BD820C773DF21715BDECBA1CBE855F8B3EC397353ECD68433E2B71403E5F96993D3D1F2ABD4BAF063ECC32823D4874053ED29AE1BD316D05BE7573753E672358BDFB5C44BE1BBD11BED2215ABD1D2A323DD29BD93EAD7466BC6738053E23C929BF95EA11BEF52B07BD63DFC33ECE348EBE5B46583D1CF5983DEDEB8FBD8E6B0ABE3AD05C3EBC9B08BE26B38F3EF3CD2C3E0C7CA93D3BD08CBB1B9C7FBD136FADBD358D6D3CCDFC35BEFA39D9BDABDB73BDBE4D453B5284623E2D41AA3EC31C93BD344F963EF36DF23C375C873ECCE284BE2D7D7C3DAFEFC5BD796534BE9B7A5F3ED31110BD8EC7953D353EF2BEEF5EBBBD197204BE2A6850BE43EE723D7A7C2EBE2BF6273EC5A39DBE5745423DAA61D5BEE418CBBE2B4E83BBCAD7303B4E7B97BE77F7F23E96C6CC3D582251BE7EA086BED332D4BC53A1D13988F77FBDA527E1BD844F163DF010613CF987333DE5EE043E758DFDBD8F02863EBB39CFBDCFF89D3DF252293A07762ABEBB41643E15792B3E1B5C223E8547713D90DCBABEC290D5BD23C420BE436ED4BD927789BD344999BD5D1C733E70E3863DE84D493E6F421B3E978C5EBEE31BCF3C3A7EBC3E46F28FBEEB378B3E57D1393E7E1919BD7FE93ABD291D11BE2A41703DE37B9ABD225AE93D052A51BE4D5CF43D17E82E3E",
      torch_tensor_16_torch.float32_5_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_2_1: "0x0400000081A4053E5797C7BD876E51BE08D723BE3BFB8F3D6E19B3BD57D7183E073C7D3EAD4881BEBB7EE3BA22794F3E5794A7BD8BBF1EBE8DE5CEBC6353AD3E5319F83DAD6117BE1528773E4B5345BE4498A4BCD7A079BEA641253EE5E5FBBB65E96E3E5BBDA23EE2CC123EEBFF05BEAAB2B8BD95120A3E73C514BC8F6C0B3E6786B13E352BD2BDC8C360BD2C48C83DD32FA43E5BFC44BDD7A084BE2BE8DBBD439C45BE4B8000BDD887D23B2961B2BD6AFB8D3C787C5ABD8DBE603ED940A7BEA04E503D150F6D3E951AC3BD587BB3BDFAE73C3EBDB2F23EBEE9483A8510003E32B1DB3CAA504F3E60A9CA3CB80019BEC9E9843EF8143E3E0413C3BDB87258BE8519403D9127A0BD49743BBDA805CE3E88BE89BD08DEFD3DAE10BABC8353933E2F2713BEF02A0C3EB3EA753E0F7857BEFDED4CBE5A0DF33E327649BDFA7222BC6DBCFC3EEB3393BCE3C4B1BE0ED08E3EB3DE103CD00A7B3B3B868EBCF3B4543E6324F5BE2F96503D5B0784BEE9CAB2BE10065C3D6B0B9C3D991C8EBCFF03743E38C70DBC45FD2DBE3A9FE6BD69EC9B3D61EBCBBB07A606BDF5DE153EB0766FBE97FF0BBF0F0910BF8F9C45BE57E1C5BD101BC7BB1D6D7F3E1AFDE0BD963D30BDE71A20BD18C97FBD311C07BEBAB2CFBDA7073DBED831663E1ADE253C62CF3CBE5092DBBE07B429BE648F9A3EA46682BEA5F8D83E3BF1DC3E02DE953D2B53B13BA48C00BE890732BEE7D1C23D854EB93E33D628BCC51A153E70A1A1BEB98C18BE0951943E4D3BB93E54BAC3BD4B5CB9BCD9D5C63D059172BEE8D009BDD5FD6FBEF05F1C3E8BA60C3DB75BC8BD9CAE2D3D679D5F3D72CDFCBC175915BF688F6ABE6B36B8BEAB6807BE2502573E3F1580BD03A6D13DF08A0FBDD33D643D6EB09BBE2DAE53BC5766CC3E87E2CC3E0FE8A03DB27657BEC6DF963D2FB95B3B3A1F51BE047E81BE9817543C867BB93D8DB0CF3E69E933BEEB83A2BEC84762BE8FA4783DA303423E0F8E743E8FB6AFBC3588003E7D4D1B3EA2002BBE7994C1BE0743373E6368BC3D190E453E059702BF775C1EBEE7676F3E5D7484BE5574A83ECD1B0FBEF4B9B5BEBA97ECBD7012CFBD77C2623D6F3E673E3F4ECE3D63C8BF3CA7EE0BBE2D3C5E3E70D8BABD9E6AC33D7B2CE33CCB9E1B3EF6882F3DDD6035BE4565983DA7819B3B43E7CEBD635A01BE74368E3E635E2D3E9E62103E707420BF2F3CB73D1595473DD61705BEAA3B613E6356D63E67FA2ABE677B393EAF61E13E6275DB3DFFF2D8BDE7FC5B3E3FDD703EE3D5D63C3D3A5B3D038DBCBE2F3EA8BE61E415BE2ABB3FBEAD20DBBD2F7B3EBE5756B1BD843DA1BE5B7627BE1D036B3E6C62333C0D20E63D287F583CAFE673BD1B353A3D1399DA3DCD94D0BC972C433C7A430A3E197497BDF5A338BD1F1806BF964E33BE10FA84BE5B9E5B3EDFD790BCA7FADBBC6AF6D1BD",
      torch_tensor_16_16_torch.float32_1_1: "0x04000000D5BE763DB3E7B83DBD20D1BD4741043E3DA8893EC357523EB59B4D3DA2F56ABEB8B527BC6E2E343E2D668C3EA731A93EFD64E53D437BC4BDE511D63D38F5F0BD037B12BE9B3677BEC8A2DB3D1A547E3E51EA03BE2F67413E68A4933EEDBE1CBEDB831A3E5AFE093D0FA505BD70F6173CD582D5BDDA0670BD74CCAEBE83FB8E3BFB06E9BD8F4A14BF2B8A2E3E85647D3EB5D2763E6F882F3D900790BE32E12F3E95C509BB7D0181BEF5E63BBDF8C47BBEB6D515BEF26464BDE8E259BEE7626C3DFB8DBC3C508E6B3E57824EBCF2BF11BD782D563EAB8B253EB890CF3C10ABBFBCB9E4B43D5C45C1BDEB6418BDE8FA753E382F5EBDD581BB3E15C0B0BDDB978D3C17900ABED028FDBD799902BEF7A72D3E7D1B133E15044ABEE2D1C3BDAA85BF3D4F89FCBCB075FE3D9111103EF01D263CB568DC3E3894A4BE5CC10B3DD71F35BE7CF8C13DCAABBBBC59720CBF3B887EBE577A00BE5DB6883E5BE3ACBD05B513BE7F7D183D0A8BCF3D5A6727BE47DDF0BD7FD02CBE42F1F3BD73FD83BE436B253E6CDC88BE6F18503D83B74C3E2F9D813E3F6F60BAE20AB93E4709B1BDEB8D4BBD032451BE638A9C3EC12937BD3C89CCBDCEDB09BDA338E13CC2FE1E3E5060953E00B9EA3D6B73BB3E42AC8B3EC83B8D3E9BCAFABEF5A2EE3D8FBBE3BDB9F31F3E85188B3E151170BC996896BDB0C55D3EF132193E6011B93DE104AC3DDB7C1EBD60120BBE6702AD3B9302293EF1D1AF3D6ADB883EA8E4DE3C336293BDABB3CCBDD9883EBE8AFDC5BBFA9CB93D502E64BD2FD48C3EA6203A3E785BE8BD219DAE3C0B35503DA85DFDBE73AA793DD5C6F0BD5AABB03E2FCE2A3E1D3D03BEC29D233E7FDD563E3AF49E3D13277FBE82F1B43EC4FD443D9B5644BEABC846BE9F1BECBCCF7DAB3D9B7E59BC6A36F43D89C5403EDBEBBFBEBEEF1C3EC05061BE932C25BED59701BF4AC92FBE08606FBE989D00BDE17805BB5699023EBB0E0F3EDA84A1BD9FADF0BE0031CE3E96861FBE9F67B1BE800504BE2CBA2FBC894916BEC90719BEFCB98C3E5767BFBDCCF038BC7386833E55723FBED0C3E7BE58FD933E40BE7C3D594B0A3E5BE0A0BE15344ABECD14DCBCB55FA3BEB57B86BD890ABDBEB1E605BDA55243BEAB830DBE4F36683E974A10BE03B28D3D72F5AFBD09FBA83DA8D1FDBD85554C3ED01670BEBD04503E91EC15BEE236A93ED70B833D5F44C9BE5BDEA1BDBBE1933D4FAE933EE7B4033D9382ABBD7430813E6AD689BD6845A2BDB99A4B3ED39F7BBE1AEAF8BDACA197BD7B79C0BDE579BCBD18CA553EAB12503E837965BDF0B105BE9B41BEBEA7F67BBDA2C3B43DE033EA3DEF970D3ED3DC223E09608C3D5AB0EA3D6979A0BD21FC8ABE9D7FC5BD4A8F58BE18F59ABE5C2299BD7354B43D9754763E27AB163EE7D1C9BD528CCB3EBA9453BEB89F16BE84E239BE648416BE",
      torch_tensor_16_torch.float32_4_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_torch.float32_16: "0x040000005A3685BE0775B63B40199D3EE7FC203F83A910BE3880EE3E1FC6173E4019DB3CCB97993E574A673E8BFD24BECF8344BE8016813DF2558B3C012A9A3CB69DAEBEC7680E3D4734393D6803CEBDDE04CBBD0F85CC3D54C5A0BDC547ECBDEF01D13B76953E3DABDD703ED8F15DBC785751BE58E06CBED71923BEC212143E8980C8BE7E8F0A3E2E2C873E43C569BC1E58A1BE1A5F443E0E7E2E3E442CAE3D59ECB5BEAAF59A3E5BFEA3BEDF5A4A3E3537E83D3D40583E8372303FBC24213E97DB04BEEAD26EBEEEF6913E5B88E73DEB66E53D1CC6843E5B3E383EB89C553BF0FBD93C7FFB7E3EB75FDEBDDBC292BE6B3EADBC05F47BBE3BB1DFBE6D27D6BD0FA3E23D04ACACBC4F575E3E0751BB3EA81021BED725043E5C6C37BE7534D4BE671E8F3D33AA0BBD5714DFBE5EFF293EE398913E3B1D00BEC7AD63BEAB7D83BE4F32B43EA84B973E0B23BEBDEB01C6BC182AC33E028820BD05CE143E74AF983E3F15A1BCE8678DBD5A90DA3E35F9BCBD96422EBEC43224BEF7E4283C5F90A7BDBFE7F3BD51E6893EB96CA6BDFB1FC2BD415987BE9FE7C7BDA7470C3FB39A65BE483BE93DCBA0BABA21E8433E8B32B0BE966500BED8FB803E13C78CB9DDE5B5BDCBB8BB3E8889DB3D90BF02BEA3AE8A3DC854DCBD73E0F9BD504421BE8349A6BEC762C13EC707073E87BC48BCA79F8ABDE3A5833D3B3C86BE57C71A3E53D6323E3043843CA7ED32BE92F20B3D9596BF3D6B74DABD47D344BED93632BD0227F5BD6BD4253EB76C8F3EF15BB13DAB3A933E2F7191BE550A39BE8685B33DD063693ED353A13E273BC83D2B56563EC14C4C3EEA9BC83D7F51063E439A86BD602D723DF5C19F3EC0191CBDA9F69C3D9A6B333E2487A0BD38D0A83D77EB343E4F12F6BDF3B2453E104DA2BEBA70D1BD974D23BF711FB63D33BF58BEF138943E3068E03D6F73AD3D5A03603DF72FFA3D2DAFA7BDC3CE95BE20126E3D6F61E3BDF1E00DBE933F2CBE8F54123E046F9FBEEB2D633D270C303EF7166CBDDAB5623EE480073EF43C8ABE57E5DE3D6081AE3E13E584BEA8B1833D7DD8EB3DD56A85BE04E18C3E3174B2BE6211813D2A95543DD8A23D3E62F8B0BC68932ABE8BF1B73E2B29B9BD55614CBD3B90663E277A993E0ADBDDBD4FC6B6BDA4F2C5BEF50F66BD5F85EF3D0FA9FC3E4517CDBB63C5693E9B12B13D1B7C07BCD7700B3E1E35B33D77C22FBE817D38BEB3C89F3D7F76EC3E6B0C023F40A96E3C257CE53DD013F03EF8CD82BBBA4F75BE9BB564BAF3F498BDC8E0ABBD97EDD5BC23CA0F3E4853DABC48514DBED265F6BDDA90913D6B66D3BD55F53EBE02FA07BEF2CBA3BDC87EFFBD131CE23C235D8FBE973DADBC2D6ADE3D823E173D8B35BA3D1C7D49BDC246AE3C9FBB0BBEFDBF653EF8D4E03DFC98A7BCC396FBBD2A6E0E3D22A95F3E221FBA3CB3EDB63E8CA0BE3D",
      torch_tensor_16_torch.float32_3_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_torch.float32_2_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_11_16_torch.float32_2: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803FA46A573F61B6873EB243933D29279E3C65B8A93BB81FB63AF06EC33916B7D13841510A3FD8D7763F5A567F3FC9F37F3F1FFF7F3FF0FF7F3FFFFF7F3F0000803FB7C7683FAEDB023F1BE2123E9D1F1E3DD0B7293CAD1F363BEF6E433A16B751393311D5BE12075C3F495A7D3F26CF7F3F7CFC7F3FBFFF7F3FFBFF7F3F0000803FC381103EAC7F383FB05F5B3E901C6D3D43927E3CB397883B3293923A50499D3926707DBFC578313F6F0E7A3F19927F3F17F87F3F6EFF7F3FF6FF7F3FFFFF7F3FCFBD41BFCDF0603F425D913E71019E3D7BB5A93C7F1FB63BEB6EC33A16B7D139305527BF9A70F43E2A77753FAA3C7F3FEFF17F3FFDFE7F3FEDFF7F3FFFFF7F3F107C75BF6F4A793F024AB43E8565C53DAB20D43C33A7E33BA34AF43A6E12033A2C3C913E23E6683E909A6F3FDFCE7E3F06EA7F3F6BFE7F3FE3FF7F3FFEFF7F3F8C0F8FBE9FCE7F3FD047D63EC5B6EC3D658AFE3C6597083C2C93123B4F491D3AB8CD753FD2F81EBD6580683FC4487E3F5BE07F3FB9FD7F3FD6FF7F3FFDFF7F3F4630283F0706743F9E29F73EB6F8093E3079143D1F5B1F3C05012B3B3280373ABDFF403F5BC59ABE1332603F65AA7D3FEED47F3FE6FC7F3FC7FF7F3FFCFF7F3F95467D3F75C8563FEA610B3FE0881D3E28AC293DC61E363CDD6E433B15B7513AF6FD14BE944C0BBF9DBA563FD2F37C3FBFC77F3FF4FB7F3FB5FF7F3FFBFF7F3F3201D33E692D2A3F4A761A3F020A313EF7DD3E3D56E24C3CB3DC5B3BF7ED6B3AD53F69BF653F3FBF8E264C3F1B257C3FCFB87F3FE0FA7F3FA2FF7F3FF9FF7F3FF8440BBF90CBE23EF2BD283F3E7A443E750E543DCBA5633C874A743B6D12833A64CD56BFC28365BFEC83403F553E7B3F1DA87F3FACF97F3F8CFF7F3FF8FF7F3F",
      torch_tensor_16_torch.float32_1_1: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_16_16_3_torch.float32_1_1: "0x0400000087EA77BE1849A1BE0436003E98C5A33E976A96BDD591E4BD7E29093E52E0D63E1B78A83EC59B793E2F697A3E79A0013EF0E6123D412E923DF8A1DD3E353F603B99B39BBE7B590DBE40DCC2BD82F351BDADC3F0BDFB1E283B22958FBE5877063E4C5B4CBDD086BEBEC441A5BD01EA28BEFB2556BEE867FABD5667BFBD1F1A0E3DB2DD3E3E6B0437BE1C65883E9624053EE3B09BBE437B1CBE0BEDC5BD27DFB03CA75BA5BECD9F623E222DBFBC1F6A213ED08BAB3DD3D5D3BE7AECAB3C2F3899BDD24072BECF391D3EEBD4AD3CE35A013FEA1B673E809897BD320195BD2BC68C3D43C1463E403EE53C5B62E7BE08AD163E783D833DEBCA9FBDB2876FBC30FC83BC1505843D97933F3E754B3BBEBD7464BEF85DD4BCA130C9BD3D0E02BD0F1C693D5153903E643DC93E5A9E843E77ACA9BC118B30BE4F43993E185B573E3E9D183E5A35A0BE62800E3EFA4FB93CE8D71E3DB198B53DEBBAC6BDC5FE2FBEE8B8D3BE0405093EC8DD91BDE3B3B4BE47D3B6BC556111BD7B41953DD938833BFF7187BC38F9D5BEDB22ADBD8AB21B3E41DB32BE39CE223E771C603EB86B72BE150E81BE433420BE2003233E4738EA3D360E9D3DD741B4BD0C950BBEE517873E4EBBA9BC42014BBD58CA9DBD304BEA3D6F90C3BE47D72CBDCF45A13DBFCFEA38D88ED0BD5782303D0C66443EA0060CBED048E33DA364553E9169903E49793DBE838FA53ECD122CBE6613023EF055B43D2446453D30E1DF3EFF829ABD1B26A3BE783D2B3E56694ABD6F21DE3EC5D9E2BB132C8FBD0A7AD0BE4DFC79BE30AB53BDAEB9BABE07BDD33D2BB902BD94D5023EB34FBA3BB91D49BE7113AB3D00EEF13D8BFC9C3E5B948BBCA3498CBDE32F50BD25AE35BD12C9343E573F5CBE1BC6D73E431583BD2F66843DBB36C33E85AF58BE9F709CBE5129C9BD2C4493BDC770ADBEB06458BE3124003DA2754D3DF30FAEBE6B11163D66C51E3E84F3423E4547AC3DC7083ABD4B2B3F3EE17F233CFBD8C6BD3F52F2BC34F4223E8B0B133EB98BAEBB8CC8463CB7488D3E2ACEAE3EA24F6A3EA8DDD9BDB71F993E7B8226BEF5EB16BD69DAA33EFCBB1B3E40786ABE9DD7C3BD12DE653E2F5C473EDF7BCDBCC66F993E050508BD0F75A93DF768F13E853BF1BEE739BFBE4FAB473C536073380B20113EAF6493BE655773BEE76520BFAAD264BED563E3BBF08D083ED2390CBE22022FBEEF10C1BC0790233EE51232BD34DAB6BEDA700CBEB007703E8637C13D4D4E8DBDEC44313E74A8B7BEBAFE59BEB0FC623DE7955DBE6602343E4A7D2EBEF3A8ACBDE331FABDE001683EBA3065BE1589023D49B6A43EB3628B3E03E61DBD2380FCBE325EFE3DB0F5D13E9AB5B03DFFFD743DE70D89BD93C20B3E33C20BBEDB82B93D438B5E3E444AB03E232C0EBE881D57BE898D80BE82BDCD3C54D3353D9F27B5BECB7BCA3ED7A70FBE839F0EBE804B6B3DD504FCBDAA879EBB952F62BE8D4D76BD8B75A93CA0302ABC739C343E97841D3ECB4F543E263A083D142618BD376218BE2DB2F13CE2B1DF3EC755803DA882303D5DCABB3DC5A638BEFB3BA43DA098EFBEC3AF5E3C9D69F03D7B34B63EBF69B5BDBBB9BA3D13726FBE0A058D3E6777B6BD4DD54FBE01168FBD23D9A53E7A2E563EC55B5C3E8F2BFD3CCA0F9F3DE3954CBE1802EF3D0549D3BD2F74CBBE69AA87BEA75EB6BCF3FEE7BD887D97BEACA1493B4A748A3E4D0850389F5A003D8056E9BD9F210EBE64F0903D07C158BE59DAA5BE2A3FFEBC6749A43CCB55A03DAF3F8B3C5D0B90BEAF3B053E69CDB53E473567BD3B69233ED6402C3D70E1943ECABBDBBD9DFB653DAF2DFFBD62B1B4BE6F9A38BED51E8FBD3E099A3E8AFBE8BC523E973D65BF753D90F0A23DC0F5713ECB6D1CBE5B87E23D089A803EB15D463E73D7D13DADB9DFBC85D1CEBEB5FDA23EAD23A43DE992133C1A25AD3DF29C4DBE2199103D04BA013EDD5D8B3E2A551CBD811588BDB41019BF3A496F3E69BB0FBBD33B57BEA8E95E3EA8C598BDC7BC443EC5992CBC87617EBEC12599BD07D422BD8323F33EFF91A6BE7D9D51BEACA343BE9C8603BEEC6F423E4DFEDABD4F4772BDD2A096BD32D9CF3D632D7C3C8BD811BFE72395BE8D3ED0BD385471BE3FF296BE182076BCD6B822BE2AC8503E860DA4BE10743B3EAA0E8FBE05A6B73D68AEA0BE4BD4C33D7BC5F9BE5A3398BC2F3931BDD56D5ABD12F9623DE7EF8ABDE85F2CBEE94F873D0F79423E2E3FBF3DEC91023E3B5D253EDFDC9A3DEC75BEBD381C08BE47FCD6BD321999BE5A194EBECD976FBD2CAE9E3DECC6BE3DC513D0BD3A9A683B6A4B94BED72AFA3DFF05063EF7804E3E57257ABDB083323D45298ABE631EB9BD318CCBBD80FF8C3C6F4A1CBDFD9FB73D0314A6BE072E143E183A89BE593292BDCD3B19BEA84F89BED932383A2D03F0BD86403A3D4450853DBFBCF0BE01EAC6BD8A27F9BD4122193A15E3A3BE48A797BE736CE0BBDF6A8C3E1CEE10BE07A1FCBD93AEAD3E634DCC3D60BBA2BD4BBDC1BDC5FB9E3E549DC2BD2F9FC23C42306D3EC38C8ABD582039BDD5274EBE9B9E863D6BB4753D6BE26B3DEB95A1BDE35C23BE59FEB4BC22416DBE9FA0803D07D4EF3D58E6B6BE6CDBB1BEBB59ACBCFAFD8ABDB0A0B8BD352BF0BCB0BFF9BCDE6D8A3E3BE808BD32955B3EF54C8D3E17C9A53E829736BC971397BB5B78263EAE87ACBD9FE430BE4637053E00A290BDE614AD3E654E203EF4FB91BE6F7D9FBEA2A37B3C67205BBEB37F73BE8B3D413D6DBA30BED5CBFEBB1083FF3D4F06563E89C3283D1B7945BD612197BDFF51DDBD739046BD2E5219BE7A288D3E0BDA1D3E25585FBDDC219C3D42EB6F3E8599CBBD83B7173D323118BE776A003DDD6C5FBEBBA23E3ED5074FBD772B82BE0F3F363E9084263C500A683D93C994BD45C03EBE3F83153E1A0724BC6842F43D11D5213E57957EBC6344ABBEECAC023CAFE246BE3A0420BE67E2E33D7F04D3BC031565BD94E1C2BD9CC784BE7B71063D41BD23BE35D6B1BCED598BBE5401ADBD1CF4ACBE3762ACBD9E7507BE02D48CBE53C1403E0BFF22BEE64547BEB7238E3EF2C5F3BD035448BE4784AB3E404F033E629CF63E602068BE25E9B03E2B2D1B3E38BFB13DBA626FBE69B1213E5D16493C5F1653BD4E300EBE712D91BE134DADBD142E8A3ECFD4A03EE7A225BE6500E13D460C1BBEB36573BE530F813EADF115BEF28D3FBDB78BBE3C63B01EBD573180BB9B261B3ED3D324BEF398493EC232223D82817B3EFBE8EB3D50C4E0BDF047043E1B0F963EF9FC00BED51B86BC2B35A1BE67D07A3CD45E843E6A6C13BD1AD7DE3E96F9ABBE1FEDF9BEFA41973E7C1EC3BE59792B3DBB01ED3D89CA15BEA303443E7784FCBDC819EDBBCB5FC53D10D78D3ED84DD53D918DA03D67FBA83EBF7CB9BE047A013ECD1A9E3E48CB6BBEBA74C1BD8D44663DBEBC88BEB30680BECD503DBCD06A633D70FA8D3E803EDFBBB2F4F0BEC8A7F33E6F4E773E462984BEE0A276BDFD3FF2BC5D37CCBDA8EC85BE3A8324BE79D7383E91179D3D25E09A3EF001F83D21709A3DC71F7CBC7FAE063CB723F13DC34A85BE1C8BBD3E38C23EBD77915CBE070DA8BDA38462BE14C5193EB5E41D3EE4408EBC76CB153EBDA8ABBE44903D3C23C184BEEDC2FFBD7EF2083ECB14D53D39AB3A3EBB47A9BE0340193DBB00E73C13D19EBEF67938BC13C71D3CF0413CBE9FE743BE4B326F3D7843D0BEBD62F63D5239BA3C07820BBEDDA59C3EB6E18E3D2F87EBBCED803FBEA2CCADBED1A44BBE7BD0F3BEE3CFBDBCAD5B663EC82B9DBE0F49B83DB9EDA6BE274D56BD8C5422BE43527CBE3C593EBEFAC7533DB6CCC6BC5B7DF03DB1731BBE5FEAF73C969600BEEDE077BE43F0D03E085FBA3DE9BD1A3FE55E1B3CCBB2773E957AF1BEE0FFF83D7EFC95BDBC8C0B3EE80B583C856F59BC03AB62BEE9DC2EBE1D8A95BDDFAE98BEC146113D8B0E91BD21E080BEB9A58B3E8F02ADBE441604BE99B6353ECB09453E33FCA13ED2FF8F3D550DE0BD45AEA4BC03F0953E9B64C3BD6EDDC53EB36CE8BDB29F97BE8A4F853D9D3605BE62249CBE2274A2BEEFF955BD897D3CBD4D797E3E9967C9BE520D9E3E7B5E77BE587352BEDC8888BCA05507BE689240BE80B45A3E2A06E93D8B6531BE092430BE8048DB3DDFD3C5BDC599D23E9EAD973D22EAF1BD15ADD6BDD50ABF3E7064333D808FF73D5BCCD2BC4B5E75BD454EFB3DC5D6A3BD473280BECF0E19BD4BF8333E0FD490BE1BD8CBBD6B6CFD3D1D6A1ABC3BBB00BD4B16323DA507563E675A20BEA8B062BD1832F03E1BF9503E22ADFC3DE97B43BE9138AC3DD2717DBDEABFB9BD2711933E",
      torch_tensor_16_16_3_torch.float32_2: "0x04000000373412BD1D5C463A0F3EA73E7E15263EDF002D3D480B733E2E87213E4FF438BDEB0DF7BD1F0B503E9F79EB3D6B9D4ABE43FB313D1E3A4ABEB2A2E83C6839BDBDA67734BBD7E69CBE5AE030BE9B3FA83E050CFD3C2A1A933EBBE0B1BED0912CBE1FBED13D69958CBE975E9CBDF5DAD0BDF344B23D932ACFBE77331C3E6ACA9DBE0A525ABDD5D7A43DD530B43D1BBCB7BD1375A2BD1C33943E4765183D09F60A3EC709D33D0FFD0E3D6DCE4BBEC83390BE76450EBD5B1C3ABC1F2A6E3D799BA3BEA9220C3DFBE316BEB34A2F3D6D285BBE372E5F3E9AD556BEB615BD3CEF7CAC3D957C2B3E079D05BE9EA1A2BE01F587BDE1F2993E92EC13BDB9D12ABE7DF7D6BDF2F8D1BD29E699BEEBA5F3BD9BEA623EBFAA97BE7710AC3E10D16ABD4F5146BE45565C3BEBDEC3BD75D335BD2D71E0BE8FD1BFBED84CAEBD15FEE23DEEE99FBD0D02783DD7BCB03EFD35AFBCD5C579BE3365463E8AB3D33D435187BE1D786E3DFB26CA3D1A0E19BEA09C9FBC8960C93D9F0E103E1CB1AFBD55ABFDBD34DC023E4719BF39825267BEE3C3413E8FAE4D3E719E89BE07209CBE87AA07BFCFCF153ED254DD3BA39FE3BEB83ADBBD8F98D4BE5CBF9EBDB7269E3D5718493DD0E25B3E0DCD8C3EB1AE10BE8B60AF3D4DA1293E5BB8F53B47AF803D5255E03E4212CDBDEF22423D8744473E256CEB3DFA759FBECAB0EFBCDBC757BD4F94F0BD2F3F3DBE83CF8CBE015795BEE55D79BCB74E553E3A4CDDBD7741F9BD9C32C03DBC5D9F3D8368AD3B1FA610BE3D5C163EBE06BABCE8CB5CBE57F4BA3D7FBB473E5F4B5D3E746C9FBE5B94C5BD2F681FBD12E304BEA6673B3D70C6A1BDB2C540BD39D2083E1005A8BDFFA691BC3E5B363E0B3DB7BD2A50503E52E3673DB549353E3293C63DD3A660BEC27F313CFC28BE3EC20E263E6E8A433EAEE7843EA811A0BDE7441BBEB097543CAD7673BE6961093EE076223D536036BD32ECDCBEB0C73EBE9DC1AC3E450E1A3F72D0F3BC68355F3E37F4C6BBC35FBBBE5837283E78C0763E6C55973DB9E84A3EFCBD843E01C6833D733E933EF05EDCBCD48CBEBC31F0883E18C00BBD7EC205BED3FE523E1B39293EC29AC03D341B95BD9ACB5F3E6F1575BE2F96253C63C9763E7C46BEBDCF30443E90157DBDEA57CDBCBAECA43DC76EE23D1F9C143EE37734BD6CF2093E8EA288BC9FBBC73CD7BD5E3E8A8A463E5F86913EF511CBBE9124A8BECE47C6BE7F7E1EBE44BE0D3E7635843DE2B4663D69F2C0BDEBC9023DFC5F403BD222B8BCFAE7EE3CE61F1B3EB2992ABE0EC823BE0DE0F83EA5B6803C9820D5BDAF6AD73EE8AE9DBED8DD18BD7572EBBD9C15333E9B7BBC3CF47403BE23B8AFBEF3822B3E672DAF3DC38C273E583D4FBE2A6C5EBD660C8C3CA309F1BDFF11BFBD870C12BE83771FBDEF9AFABD43879F3EAF7A31BD4AEC8CBD5D314B3D17491FBBC150193EF5906D3D040E98BD3D987A3E5CA80CBCB086143ED32B833D85E4D7BE2D86823EC641BD3D9E92973D20DFB4BC0D6A583C767509BD89B1853EA9ED15BE37A4593D504D4B3EBCAA14BE237A0EBEEA1303BE7841163E38EB503E7F0E32BDC39AA5BE453E0B3ED49584BDC76D69BE4745283D471836BEB8354CBC7F10713E726EEB3AE5B532BE67BB013E3693C1BCF3BEA33D8F8F493E4707383E57A1A83E698A9E3E13E358BE34DF463E19FB2B3E481E18BFAF408B3D67712E3ED77DC0BD688965BEFAFB703E0A478F3E460508BE498D0D3C04FDABBEC7F4363E42A18D3E6A09F5BDDA647C3D6B8B063F3874B9BD037E83BD63DBC43EFB59AC3D2F6ABE3D6DAF4EBDCD9F5BBDB84897BEBD3FEABD4AFE6BBEFA31AFBD23F07DBE17FFAA3C0614803EF2E013BD19BACCBEA081033F5A20063D514623BEEE34843E73A62A3EF14938BD8355243D17DA6F3EBA344DBD232B013E58461AB8420151BD734EB5BDD5A46E3E9F5B903DAB2E37BE4BB1033E9008ED3E334327BDDCFC9DBEFF16703E3745523DA7FCFBBD7F7E0A3E864404BF89CAA73DB52BE8BD7B6E4DBD10865EBE6B664FBD783EEDBDBA3EDDBEA94DA53D7A7A6A3D7762273DCC76A1BC5F7877BEC2A4423E1FDC143E07627C3E17E8743ECA71913ED70B60BD10EEEF3CF730D6BCD2BDE43D375673BCBFA0543DFB7EE8BE556B4BBC17E3613CD78EFD3D2BFB813E65A457BECA68D73EAC911DBD23EF2BBE454086BDA823D5BC0B64D6BC87E4C43ED703DDBE93070F3E9CD891BD356F78BD4BFBD93D9E3C1DBEBF222C3DA0E73EBE07CFE33DC72476BD561329BEB3701D3D1805FBBD8913AABC4DFF79BC5F3623BE40D55E3D7BD9A03E6078D13DC88D543EB36927BEEF79DCBD7812CFBD9AB77F3EAB90593DEF7763BEC7406FBE0945123EFB6987BD60C369BEC0C35E3D76B1043EA7DDAFBE473103BEEFAC82BD9649BD3D392DB3BDA314DCBDBF62B5BCBC011B3D1273B7BE413C1CBDCE57BCBE02B7573E1ADBAABE8CAF9FBD8863793E0A1A7EBE952927BEC6D90A3D5F2D9B3B57F88DBB6852B53D1FD08C3D2F53F2BD21C8C93DA7BF6ABD2A63E33DEAFAD73C6D0252BDC6FB843D8E6A813D35A628BEC73281BE7E98383E7BBF30BE20864ABD5F8947BFADC2D3BDA8B2E8BDDF58963ED4B58A3E1F02C43C93DA03BBF792C2BDE8E449BE1AE77ABEDD4C67BD9BE1543E52278ABEB3DBC4BE883F663DCA9B6EBDAAD2A7BD4B5E443DCBC3CCBD356702BEB72156BD28102B3ED00B383E17A6F63D45D037BEABE273BECB1BD13B0730A93D2465253EB7A69EBDC9F707BE1D832B3E3BF102BE356F65BD8A0AD2BD9CC2893ED08AA23DF5C96CBC796982BE5B28093D6E569F3EB72B1ABE3979CB3E97D013BE432F843EC9EEA4BEC3F0C5BE32EA18BE76B542BE153BEABDD492143E712214BDE079DE3D835EBABB0E8CBB3EE5434E3D8CD845BD1D19223EBAE6D83AA5B75BBDD2180CBE86FC96BEAE4D983E68C430BE9892D83D48D14F3ED5A6CE3DBB3814BD1273DDBE60FE10BE7B39EEBE2F8D04BFE367F2BED51CF8BDFD5F903EABD70A3E40DE4FBE735CFD3D4CFCC93C408474BE8506F0BDCFD1E7BC75849ABE5DFC9A3D4F1FF4BD04A28B3D71E0013EED170DBE7F1C26BC8FB3BC3B6F5FB43D6772413DA5D3C93DC7C58A3DA5195CBE9CF5ABBD0236643E253959BE110506BEA89C14BE1989103EA7B8FFBD081EA1BE3084CA3DE240D63D73DAEABDAC8DBBBED31719BECDBECEBD3750333E77608CBEA63E08BE4F3B3EBE88AB12BFCB69C23D4B61E9BD7851093E1B23003F4F6765BE4B9F8C3D12B114BEAFC916BE5247EABEB007783E3AA8AD3D0FB06ABD3F5F8A3DF7BF413DB9FC943CEFAF54BDE059D93DB0A1D3BEE86CA6BE48AC57BEFDDFADBD70CFDD3D5DA3803E70D9123D9FF6BCBED3BFE13E0FF9A83D50DB94BE6F85693D2301C3BEDF2758BE5BE12ABE1788E03E7439C9BE5E391E3E0BF3143ECF7A393E929ED8BA2B82823E7646C13C955F47BE09B023BEDF112DBE0DE8BF3B8726633E3B05583E9B82B1BD47A0DDBE5F71C5BCA2D3EABD45E264BE6975B63E3F6BC4BDB2CC37BE62033BBCA40125BE78726B3DEB44FFBD0958163E6D5B08BE2799C1BDE5B6F6BDC73C62BEA40221BE4B8D82BE0C3425BDB7DC73BE2757E23BE85B21BE8D76F3BD60E820BEC5AF55BEF33CC23DF7408B3DFE40833D6F68B0BCB8E8D3BD9AE1CFBD371CEEBEE8EC6BBE10DC193E0B0200BE0A68893EBD2FB6BC8BBC76BE851D8BBE05D201BFED38F03C66A81B3E95399CBDBDAD32BE00EF8BBE1689083E1B9F78BA2D6812BEFF83D03B4FA3DCBB877389BD356ACF3D739678BDF8E7EB3D73AC073E253DEEBD4481043E62D98BBE43D6C63E0C30C5BD7744C7BE056DFC3E7FB565BDB5B478BE714801BFC602A3BE48DD3ABE185D50BE63B05A3DC38F04BEA85AC13D2B6C02BE07D2EE3DC5AFEC3DBDF4A3BDD7B1ECBD18839CBE035EC3BC33F3B6BE70A7603EB8D22C3EC07005BEA045D83D92FD58BE677ECFBD718CCC3D5E2AB23C8E412DBE7D133A3E430C18BE1345423E5140463D53CDF8BD6FCE643ECFF2833E954ED33D8DF831BE5BFB693EC5879A3D888A73BD63858C3EDE818BBEAB84B03CA84616BD63DB77BE0FA218BF3F6D87BE8BBA9D3E6E19A6BE1FF0CFBEB710DABE3F98C9BD1B66BD3C3834DE3D862B09BDD2A6E0BDC1212BBED7B7E73DF21B8B3D3FC4B6BCBB7BE83D9BA48CBEE90198BD9E26053D2F0E023E8609363E97ED9FBD829BD23E578746BE036FD53E5A858F3DC27704BDDA7FED3DEE76983EE7599EBE9F79A0BEAB5C573C20E80DBE4258313EDBCF783CA1F982BE594306BCD92EAC3D32B8E0BDBB04BEBDFA7CFF3D90BAD33D",
      torch_tensor_16_torch.float32_29: "0x0400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
    }
  }
#-}
