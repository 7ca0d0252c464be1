#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> ()>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map9 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (0, d1, d2, d3)>
#map11 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map12 = affine_map<(d0, d1, d2) -> (d2)>
#map13 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map17 = affine_map<(d0, d1, d2) -> (d1, d2)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<?x?xi64>, %arg1: tensor<?x?xi64>) -> tensor<?x?x32xf32> {
    %c16_i64 = arith.constant 16 : i64
    %c8_i64 = arith.constant 8 : i64
    %c-1_i64 = arith.constant -1 : i64
    %c32_i64 = arith.constant 32 : i64
    %c2_i64 = arith.constant 2 : i64
    %c4_i64 = arith.constant 4 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c20 = arith.constant 20 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_3 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_32_torch.float32_2_1> : tensor<32xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_4_1> : tensor<32x32xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_3_1> : tensor<32x32xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_2_1> : tensor<32x32xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_32_torch.float32_1_1> : tensor<32xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_1_1> : tensor<32x32xf32>
    %cst_11 = arith.constant 0.59460355750136051 : f64
    %cst_12 = arith.constant 0xFFF0000000000000 : f64
    %cst_13 = arith.constant dense_resource<torch_tensor_16_32_torch.float32_1_1> : tensor<16x32xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_16_32_torch.float32_2> : tensor<16x32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_5> : tensor<32x32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_17 = arith.constant 9.9999999999999995E-7 : f64
    %cst_18 = arith.constant dense_resource<torch_tensor_4_torch.float32_1> : tensor<4xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_20_32_torch.float32_1> : tensor<20x32xf32>
    %cst_20 = arith.constant 3.200000e+01 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x?xi64>
    %0 = arith.index_cast %dim : index to i64
    %dim_21 = tensor.dim %arg1, %c1 : tensor<?x?xi64>
    %1 = arith.index_cast %dim_21 : index to i64
    %dim_22 = tensor.dim %arg0, %c1 : tensor<?x?xi64>
    %2 = tensor.empty(%dim, %dim_22) : tensor<?x?x32xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x?xi64>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %180 = arith.index_cast %in : i64 to index
      %181 = linalg.index 2 : index
      %182 = arith.cmpi slt, %180, %c20 : index
      cf.assert %182, "index must be smaller than dim size"
      %183 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %183, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_19[%180, %181] : tensor<20x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x?x32xf32>
    %4 = tensor.empty(%dim_21) : tensor<?xi64>
    %5 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%4 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %180 = linalg.index 0 : index
      %181 = arith.index_cast %180 : index to i64
      linalg.yield %181 : i64
    } -> tensor<?xi64>
    %dim_23 = tensor.dim %arg1, %c0 : tensor<?x?xi64>
    %6 = tensor.empty(%dim_23, %dim_21) : tensor<?x?xi1>
    %7 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?x?xi64>) outs(%6 : tensor<?x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %180 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %180 : i1
    } -> tensor<?x?xi1>
    %8 = tensor.empty(%dim) : tensor<?xi64>
    %9 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%8 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %180 = linalg.index 0 : index
      %181 = arith.index_cast %180 : index to i64
      linalg.yield %181 : i64
    } -> tensor<?xi64>
    %expanded = tensor.expand_shape %9 [[0, 1, 2, 3]] output_shape [%dim, 1, 1, 1] : tensor<?xi64> into tensor<?x1x1x1xi64>
    %expanded_24 = tensor.expand_shape %5 [[0, 1, 2, 3]] output_shape [1, 1, %dim_21, 1] : tensor<?xi64> into tensor<1x1x?x1xi64>
    %expanded_25 = tensor.expand_shape %5 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim_21] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %10 = tensor.empty(%dim_21, %dim_21) : tensor<1x1x?x?xi1>
    %11 = linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_25, %expanded_24 : tensor<1x1x1x?xi64>, tensor<1x1x?x1xi64>) outs(%10 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i64, %in_178: i64, %out: i1):
      %180 = arith.cmpi sle, %in, %in_178 : i64
      linalg.yield %180 : i1
    } -> tensor<1x1x?x?xi1>
    %12 = linalg.generic {indexing_maps = [#map7, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %11 : tensor<i1>, tensor<1x1x?x?xi1>) outs(%10 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_178: i1, %out: i1):
      %180 = arith.andi %in, %in_178 : i1
      linalg.yield %180 : i1
    } -> tensor<1x1x?x?xi1>
    %dim_26 = tensor.dim %expanded, %c0 : tensor<?x1x1x1xi64>
    %dim_27 = tensor.dim %expanded_25, %c3 : tensor<1x1x1x?xi64>
    %13 = tensor.empty(%dim_26, %dim_27) : tensor<?x1x1x?xi1>
    %14 = linalg.generic {indexing_maps = [#map8, #map9, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_25 : tensor<?x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%13 : tensor<?x1x1x?xi1>) {
    ^bb0(%in: i64, %in_178: i64, %out: i1):
      %180 = arith.cmpi slt, %in, %c0_i64 : i64
      %181 = arith.index_cast %dim_23 : index to i64
      %182 = arith.addi %in, %181 : i64
      %183 = arith.select %180, %182, %in : i64
      %184 = arith.index_cast %183 : i64 to index
      %185 = arith.cmpi slt, %in_178, %c0_i64 : i64
      %186 = arith.addi %in_178, %1 : i64
      %187 = arith.select %185, %186, %in_178 : i64
      %188 = arith.index_cast %187 : i64 to index
      %extracted = tensor.extract %7[%184, %188] : tensor<?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<?x1x1x?xi1>
    %15 = arith.cmpi eq, %dim_21, %dim_27 : index
    cf.assert %15, "mismatched size for broadcast"
    %16 = tensor.empty(%dim_26, %dim_21, %dim_21) : tensor<?x1x?x?xi1>
    %17 = linalg.generic {indexing_maps = [#map10, #map4, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %14 : tensor<1x1x?x?xi1>, tensor<?x1x1x?xi1>) outs(%16 : tensor<?x1x?x?xi1>) {
    ^bb0(%in: i1, %in_178: i1, %out: i1):
      %180 = arith.andi %in, %in_178 : i1
      linalg.yield %180 : i1
    } -> tensor<?x1x?x?xi1>
    %18 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %18, "unimplemented: dynamic negative broadcast sizes"
    %19 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    %20 = tensor.empty(%dim, %dim_21, %dim_21) : tensor<?x1x?x?xi1>
    %21 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%20 : tensor<?x1x?x?xi1>) {
    ^bb0(%out: i1):
      %180 = linalg.index 0 : index
      %181 = linalg.index 2 : index
      %182 = linalg.index 3 : index
      %183 = arith.cmpi eq, %dim_26, %c1 : index
      %184 = arith.select %183, %c0, %180 : index
      %185 = arith.cmpi eq, %dim_21, %c1 : index
      %186 = arith.select %185, %c0, %181 : index
      %187 = arith.select %185, %c0, %182 : index
      %extracted = tensor.extract %17[%184, %c0, %186, %187] : tensor<?x1x?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<?x1x?x?xi1>
    %expanded_28 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [1, %dim_21, 1] : tensor<?xi64> into tensor<1x?x1xi64>
    %22 = tensor.empty(%dim_21) : tensor<1x?x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_28 : tensor<1x?x1xi64>) outs(%22 : tensor<1x?x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %180 = arith.sitofp %in : i64 to f32
      linalg.yield %180 : f32
    } -> tensor<1x?x1xf32>
    %24 = tensor.empty(%dim_21) : tensor<1x?x4xf32>
    %25 = linalg.generic {indexing_maps = [#map11, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23, %cst_18 : tensor<1x?x1xf32>, tensor<4xf32>) outs(%24 : tensor<1x?x4xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<1x?x4xf32>
    %concat = tensor.concat dim(2) %25, %25 : (tensor<1x?x4xf32>, tensor<1x?x4xf32>) -> tensor<1x?x8xf32>
    %dim_29 = tensor.dim %25, %c1 : tensor<1x?x4xf32>
    %26 = tensor.empty(%dim_29) : tensor<1x?x8xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x?x8xf32>) outs(%26 : tensor<1x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.cos %in : f32
      linalg.yield %180 : f32
    } -> tensor<1x?x8xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x?x8xf32>) outs(%26 : tensor<1x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.sin %in : f32
      linalg.yield %180 : f32
    } -> tensor<1x?x8xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3 : tensor<?x?x32xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %30 = tensor.empty(%dim, %dim_22) : tensor<?x?x1xf32>
    %31 = linalg.fill ins(%cst : f32) outs(%30 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%29 : tensor<?x?x32xf32>) outs(%31 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.addf %in, %out : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.divf %in, %cst_20 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.truncf %cst_17 : f64 to f32
      %181 = arith.addf %in, %180 : f32
      linalg.yield %181 : f32
    } -> tensor<?x?x1xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.rsqrt %in : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %35 : tensor<?x?x32xf32>, tensor<?x?x1xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %37 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_16, %36 : tensor<32xf32>, tensor<?x?x32xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %38 = tensor.empty() : tensor<32x32xf32>
    %transposed = linalg.transpose ins(%cst_15 : tensor<32x32xf32>) outs(%38 : tensor<32x32xf32>) permutation = [1, 0] 
    %39 = arith.muli %0, %1 : i64
    %c32_i64_30 = arith.constant 32 : i64
    %from_elements = tensor.from_elements %39, %c32_i64_30 : tensor<2xi64>
    %reshape = tensor.reshape %37(%from_elements) : (tensor<?x?x32xf32>, tensor<2xi64>) -> tensor<?x32xf32>
    %dim_31 = tensor.dim %reshape, %c0 : tensor<?x32xf32>
    %40 = tensor.empty(%dim_31) : tensor<?x32xf32>
    %41 = linalg.fill ins(%cst : f32) outs(%40 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %42 = linalg.matmul ins(%reshape, %transposed : tensor<?x32xf32>, tensor<32x32xf32>) outs(%41 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %c32_i64_32 = arith.constant 32 : i64
    %from_elements_33 = tensor.from_elements %0, %1, %c32_i64_32 : tensor<3xi64>
    %reshape_34 = tensor.reshape %42(%from_elements_33) : (tensor<?x32xf32>, tensor<3xi64>) -> tensor<?x?x32xf32>
    %c4_i64_35 = arith.constant 4 : i64
    %c8_i64_36 = arith.constant 8 : i64
    %from_elements_37 = tensor.from_elements %0, %1, %c4_i64_35, %c8_i64_36 : tensor<4xi64>
    %reshape_38 = tensor.reshape %reshape_34(%from_elements_37) : (tensor<?x?x32xf32>, tensor<4xi64>) -> tensor<?x?x4x8xf32>
    %dim_39 = tensor.dim %reshape_38, %c0 : tensor<?x?x4x8xf32>
    %dim_40 = tensor.dim %reshape_38, %c1 : tensor<?x?x4x8xf32>
    %43 = tensor.empty(%dim_39, %dim_40) : tensor<?x4x?x8xf32>
    %transposed_41 = linalg.transpose ins(%reshape_38 : tensor<?x?x4x8xf32>) outs(%43 : tensor<?x4x?x8xf32>) permutation = [0, 2, 1, 3] 
    %44 = tensor.empty() : tensor<32x16xf32>
    %transposed_42 = linalg.transpose ins(%cst_14 : tensor<16x32xf32>) outs(%44 : tensor<32x16xf32>) permutation = [1, 0] 
    %c32_i64_43 = arith.constant 32 : i64
    %from_elements_44 = tensor.from_elements %39, %c32_i64_43 : tensor<2xi64>
    %reshape_45 = tensor.reshape %37(%from_elements_44) : (tensor<?x?x32xf32>, tensor<2xi64>) -> tensor<?x32xf32>
    %dim_46 = tensor.dim %reshape_45, %c0 : tensor<?x32xf32>
    %45 = tensor.empty(%dim_46) : tensor<?x16xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %47 = linalg.matmul ins(%reshape_45, %transposed_42 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%46 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %c16_i64_47 = arith.constant 16 : i64
    %from_elements_48 = tensor.from_elements %0, %1, %c16_i64_47 : tensor<3xi64>
    %reshape_49 = tensor.reshape %47(%from_elements_48) : (tensor<?x16xf32>, tensor<3xi64>) -> tensor<?x?x16xf32>
    %c2_i64_50 = arith.constant 2 : i64
    %c8_i64_51 = arith.constant 8 : i64
    %from_elements_52 = tensor.from_elements %0, %1, %c2_i64_50, %c8_i64_51 : tensor<4xi64>
    %reshape_53 = tensor.reshape %reshape_49(%from_elements_52) : (tensor<?x?x16xf32>, tensor<4xi64>) -> tensor<?x?x2x8xf32>
    %dim_54 = tensor.dim %reshape_53, %c0 : tensor<?x?x2x8xf32>
    %dim_55 = tensor.dim %reshape_53, %c1 : tensor<?x?x2x8xf32>
    %48 = tensor.empty(%dim_54, %dim_55) : tensor<?x2x?x8xf32>
    %transposed_56 = linalg.transpose ins(%reshape_53 : tensor<?x?x2x8xf32>) outs(%48 : tensor<?x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_57 = linalg.transpose ins(%cst_13 : tensor<16x32xf32>) outs(%44 : tensor<32x16xf32>) permutation = [1, 0] 
    %c32_i64_58 = arith.constant 32 : i64
    %from_elements_59 = tensor.from_elements %39, %c32_i64_58 : tensor<2xi64>
    %reshape_60 = tensor.reshape %37(%from_elements_59) : (tensor<?x?x32xf32>, tensor<2xi64>) -> tensor<?x32xf32>
    %dim_61 = tensor.dim %reshape_60, %c0 : tensor<?x32xf32>
    %49 = tensor.empty(%dim_61) : tensor<?x16xf32>
    %50 = linalg.fill ins(%cst : f32) outs(%49 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %51 = linalg.matmul ins(%reshape_60, %transposed_57 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%50 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %c16_i64_62 = arith.constant 16 : i64
    %from_elements_63 = tensor.from_elements %0, %1, %c16_i64_62 : tensor<3xi64>
    %reshape_64 = tensor.reshape %51(%from_elements_63) : (tensor<?x16xf32>, tensor<3xi64>) -> tensor<?x?x16xf32>
    %c2_i64_65 = arith.constant 2 : i64
    %c8_i64_66 = arith.constant 8 : i64
    %from_elements_67 = tensor.from_elements %0, %1, %c2_i64_65, %c8_i64_66 : tensor<4xi64>
    %reshape_68 = tensor.reshape %reshape_64(%from_elements_67) : (tensor<?x?x16xf32>, tensor<4xi64>) -> tensor<?x?x2x8xf32>
    %dim_69 = tensor.dim %reshape_68, %c0 : tensor<?x?x2x8xf32>
    %dim_70 = tensor.dim %reshape_68, %c1 : tensor<?x?x2x8xf32>
    %52 = tensor.empty(%dim_69, %dim_70) : tensor<?x2x?x8xf32>
    %transposed_71 = linalg.transpose ins(%reshape_68 : tensor<?x?x2x8xf32>) outs(%52 : tensor<?x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %expanded_72 = tensor.expand_shape %27 [[0], [1, 2], [3]] output_shape [1, 1, %dim_29, 8] : tensor<1x?x8xf32> into tensor<1x1x?x8xf32>
    %expanded_73 = tensor.expand_shape %28 [[0], [1, 2], [3]] output_shape [1, 1, %dim_29, 8] : tensor<1x?x8xf32> into tensor<1x1x?x8xf32>
    %53 = arith.cmpi eq, %dim_40, %dim_29 : index
    cf.assert %53, "mismatched size for broadcast"
    %54 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_41, %expanded_72 : tensor<?x4x?x8xf32>, tensor<1x1x?x8xf32>) outs(%43 : tensor<?x4x?x8xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x8xf32>
    %extracted_slice = tensor.extract_slice %transposed_41[0, 0, 0, 0] [%dim_39, 4, %dim_40, 4] [1, 1, 1, 1] : tensor<?x4x?x8xf32> to tensor<?x4x?x4xf32>
    %extracted_slice_74 = tensor.extract_slice %transposed_41[0, 0, 0, 4] [%dim_39, 4, %dim_40, 4] [1, 1, 1, 1] : tensor<?x4x?x8xf32> to tensor<?x4x?x4xf32>
    %55 = tensor.empty(%dim_39, %dim_40) : tensor<?x4x?x4xf32>
    %56 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_74 : tensor<?x4x?x4xf32>) outs(%55 : tensor<?x4x?x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.negf %in : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x4xf32>
    %concat_75 = tensor.concat dim(3) %56, %extracted_slice : (tensor<?x4x?x4xf32>, tensor<?x4x?x4xf32>) -> tensor<?x4x?x8xf32>
    %dim_76 = tensor.dim %56, %c0 : tensor<?x4x?x4xf32>
    %dim_77 = tensor.dim %56, %c2 : tensor<?x4x?x4xf32>
    %57 = arith.cmpi eq, %dim_77, %dim_29 : index
    cf.assert %57, "mismatched size for broadcast"
    %58 = tensor.empty(%dim_76, %dim_77) : tensor<?x4x?x8xf32>
    %59 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_75, %expanded_73 : tensor<?x4x?x8xf32>, tensor<1x1x?x8xf32>) outs(%58 : tensor<?x4x?x8xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x8xf32>
    %60 = arith.cmpi eq, %dim_39, %dim_76 : index
    cf.assert %60, "mismatched size for broadcast"
    %61 = arith.cmpi eq, %dim_40, %dim_77 : index
    cf.assert %61, "mismatched size for broadcast"
    %62 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %59 : tensor<?x4x?x8xf32>, tensor<?x4x?x8xf32>) outs(%43 : tensor<?x4x?x8xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.addf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x8xf32>
    %63 = arith.cmpi eq, %dim_55, %dim_29 : index
    cf.assert %63, "mismatched size for broadcast"
    %64 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_56, %expanded_72 : tensor<?x2x?x8xf32>, tensor<1x1x?x8xf32>) outs(%48 : tensor<?x2x?x8xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x2x?x8xf32>
    %extracted_slice_78 = tensor.extract_slice %transposed_56[0, 0, 0, 0] [%dim_54, 2, %dim_55, 4] [1, 1, 1, 1] : tensor<?x2x?x8xf32> to tensor<?x2x?x4xf32>
    %extracted_slice_79 = tensor.extract_slice %transposed_56[0, 0, 0, 4] [%dim_54, 2, %dim_55, 4] [1, 1, 1, 1] : tensor<?x2x?x8xf32> to tensor<?x2x?x4xf32>
    %65 = tensor.empty(%dim_54, %dim_55) : tensor<?x2x?x4xf32>
    %66 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_79 : tensor<?x2x?x4xf32>) outs(%65 : tensor<?x2x?x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.negf %in : f32
      linalg.yield %180 : f32
    } -> tensor<?x2x?x4xf32>
    %concat_80 = tensor.concat dim(3) %66, %extracted_slice_78 : (tensor<?x2x?x4xf32>, tensor<?x2x?x4xf32>) -> tensor<?x2x?x8xf32>
    %dim_81 = tensor.dim %66, %c0 : tensor<?x2x?x4xf32>
    %dim_82 = tensor.dim %66, %c2 : tensor<?x2x?x4xf32>
    %67 = arith.cmpi eq, %dim_82, %dim_29 : index
    cf.assert %67, "mismatched size for broadcast"
    %68 = tensor.empty(%dim_81, %dim_82) : tensor<?x2x?x8xf32>
    %69 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_80, %expanded_73 : tensor<?x2x?x8xf32>, tensor<1x1x?x8xf32>) outs(%68 : tensor<?x2x?x8xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x2x?x8xf32>
    %70 = arith.cmpi eq, %dim_54, %dim_81 : index
    cf.assert %70, "mismatched size for broadcast"
    %71 = arith.cmpi eq, %dim_55, %dim_82 : index
    cf.assert %71, "mismatched size for broadcast"
    %72 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64, %69 : tensor<?x2x?x8xf32>, tensor<?x2x?x8xf32>) outs(%48 : tensor<?x2x?x8xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.addf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x2x?x8xf32>
    %expanded_83 = tensor.expand_shape %72 [[0], [1], [2, 3], [4]] output_shape [%dim_54, 2, 1, %dim_55, 8] : tensor<?x2x?x8xf32> into tensor<?x2x1x?x8xf32>
    cf.assert %18, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    %73 = tensor.empty(%dim, %dim_21) : tensor<?x2x2x?x8xf32>
    %74 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%73 : tensor<?x2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %180 = linalg.index 0 : index
      %181 = linalg.index 1 : index
      %182 = linalg.index 3 : index
      %183 = linalg.index 4 : index
      %184 = arith.cmpi eq, %dim_54, %c1 : index
      %185 = arith.select %184, %c0, %180 : index
      %186 = arith.cmpi eq, %dim_55, %c1 : index
      %187 = arith.select %186, %c0, %182 : index
      %extracted = tensor.extract %expanded_83[%185, %181, %c0, %187, %183] : tensor<?x2x1x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x2x2x?x8xf32>
    %c4_i64_84 = arith.constant 4 : i64
    %c8_i64_85 = arith.constant 8 : i64
    %from_elements_86 = tensor.from_elements %0, %c4_i64_84, %1, %c8_i64_85 : tensor<4xi64>
    %reshape_87 = tensor.reshape %74(%from_elements_86) : (tensor<?x2x2x?x8xf32>, tensor<4xi64>) -> tensor<?x4x?x8xf32>
    %expanded_88 = tensor.expand_shape %transposed_71 [[0], [1], [2, 3], [4]] output_shape [%dim_69, 2, 1, %dim_70, 8] : tensor<?x2x?x8xf32> into tensor<?x2x1x?x8xf32>
    cf.assert %18, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    %75 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%73 : tensor<?x2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %180 = linalg.index 0 : index
      %181 = linalg.index 1 : index
      %182 = linalg.index 3 : index
      %183 = linalg.index 4 : index
      %184 = arith.cmpi eq, %dim_69, %c1 : index
      %185 = arith.select %184, %c0, %180 : index
      %186 = arith.cmpi eq, %dim_70, %c1 : index
      %187 = arith.select %186, %c0, %182 : index
      %extracted = tensor.extract %expanded_88[%185, %181, %c0, %187, %183] : tensor<?x2x1x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x2x2x?x8xf32>
    %c4_i64_89 = arith.constant 4 : i64
    %c8_i64_90 = arith.constant 8 : i64
    %from_elements_91 = tensor.from_elements %0, %c4_i64_89, %1, %c8_i64_90 : tensor<4xi64>
    %reshape_92 = tensor.reshape %75(%from_elements_91) : (tensor<?x2x2x?x8xf32>, tensor<4xi64>) -> tensor<?x4x?x8xf32>
    %76 = tensor.empty(%dim, %dim_21, %dim_21) : tensor<?x1x?x?xf32>
    %77 = linalg.generic {indexing_maps = [#map6, #map7, #map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %cst_2, %cst_3 : tensor<?x1x?x?xi1>, tensor<f32>, tensor<f32>) outs(%76 : tensor<?x1x?x?xf32>) {
    ^bb0(%in: i1, %in_178: f32, %in_179: f32, %out: f32):
      %180 = arith.select %in, %in_178, %in_179 : f32
      linalg.yield %180 : f32
    } -> tensor<?x1x?x?xf32>
    %78 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62 : tensor<?x4x?x8xf32>) outs(%43 : tensor<?x4x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.truncf %cst_11 : f64 to f32
      %181 = arith.mulf %in, %180 : f32
      linalg.yield %181 : f32
    } -> tensor<?x4x?x8xf32>
    %dim_93 = tensor.dim %reshape_87, %c0 : tensor<?x4x?x8xf32>
    %dim_94 = tensor.dim %reshape_87, %c2 : tensor<?x4x?x8xf32>
    %79 = tensor.empty(%dim_93, %dim_94) : tensor<?x4x8x?xf32>
    %transposed_95 = linalg.transpose ins(%reshape_87 : tensor<?x4x?x8xf32>) outs(%79 : tensor<?x4x8x?xf32>) permutation = [0, 1, 3, 2] 
    %80 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_95 : tensor<?x4x8x?xf32>) outs(%79 : tensor<?x4x8x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.truncf %cst_11 : f64 to f32
      %181 = arith.mulf %in, %180 : f32
      linalg.yield %181 : f32
    } -> tensor<?x4x8x?xf32>
    %81 = arith.muli %0, %c4_i64 : i64
    cf.assert %18, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    %82 = tensor.empty(%dim, %dim_21) : tensor<?x4x?x8xf32>
    %83 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%82 : tensor<?x4x?x8xf32>) {
    ^bb0(%out: f32):
      %180 = linalg.index 0 : index
      %181 = linalg.index 1 : index
      %182 = linalg.index 2 : index
      %183 = linalg.index 3 : index
      %184 = arith.cmpi eq, %dim_39, %c1 : index
      %185 = arith.select %184, %c0, %180 : index
      %186 = arith.cmpi eq, %dim_40, %c1 : index
      %187 = arith.select %186, %c0, %182 : index
      %extracted = tensor.extract %78[%185, %181, %187, %183] : tensor<?x4x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x?x8xf32>
    %c8_i64_96 = arith.constant 8 : i64
    %from_elements_97 = tensor.from_elements %81, %1, %c8_i64_96 : tensor<3xi64>
    %reshape_98 = tensor.reshape %83(%from_elements_97) : (tensor<?x4x?x8xf32>, tensor<3xi64>) -> tensor<?x?x8xf32>
    cf.assert %18, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    %84 = tensor.empty(%dim, %dim_21) : tensor<?x4x8x?xf32>
    %85 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%84 : tensor<?x4x8x?xf32>) {
    ^bb0(%out: f32):
      %180 = linalg.index 0 : index
      %181 = linalg.index 1 : index
      %182 = linalg.index 2 : index
      %183 = linalg.index 3 : index
      %184 = arith.cmpi eq, %dim_93, %c1 : index
      %185 = arith.select %184, %c0, %180 : index
      %186 = arith.cmpi eq, %dim_94, %c1 : index
      %187 = arith.select %186, %c0, %183 : index
      %extracted = tensor.extract %80[%185, %181, %182, %187] : tensor<?x4x8x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x8x?xf32>
    %c8_i64_99 = arith.constant 8 : i64
    %from_elements_100 = tensor.from_elements %81, %c8_i64_99, %1 : tensor<3xi64>
    %reshape_101 = tensor.reshape %85(%from_elements_100) : (tensor<?x4x8x?xf32>, tensor<3xi64>) -> tensor<?x8x?xf32>
    %dim_102 = tensor.dim %reshape_98, %c0 : tensor<?x?x8xf32>
    %dim_103 = tensor.dim %reshape_98, %c1 : tensor<?x?x8xf32>
    %dim_104 = tensor.dim %reshape_101, %c0 : tensor<?x8x?xf32>
    %dim_105 = tensor.dim %reshape_101, %c2 : tensor<?x8x?xf32>
    %86 = arith.index_cast %dim_102 : index to i64
    %87 = arith.index_cast %dim_104 : index to i64
    %88 = arith.cmpi eq, %86, %87 : i64
    cf.assert %88, "mismatching contracting dimension"
    %89 = tensor.empty(%dim_102, %dim_103, %dim_105) : tensor<?x?x?xf32>
    %90 = linalg.fill ins(%cst : f32) outs(%89 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %91 = linalg.batch_matmul ins(%reshape_98, %reshape_101 : tensor<?x?x8xf32>, tensor<?x8x?xf32>) outs(%90 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %c4_i64_106 = arith.constant 4 : i64
    %from_elements_107 = tensor.from_elements %0, %c4_i64_106, %1, %1 : tensor<4xi64>
    %reshape_108 = tensor.reshape %91(%from_elements_107) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x4x?x?xf32>
    %dim_109 = tensor.dim %reshape_108, %c0 : tensor<?x4x?x?xf32>
    %dim_110 = tensor.dim %reshape_108, %c2 : tensor<?x4x?x?xf32>
    %dim_111 = tensor.dim %reshape_108, %c3 : tensor<?x4x?x?xf32>
    %92 = arith.cmpi eq, %dim_109, %dim : index
    cf.assert %92, "mismatched size for broadcast"
    %93 = arith.cmpi eq, %dim_110, %dim_21 : index
    cf.assert %93, "mismatched size for broadcast"
    %94 = arith.cmpi eq, %dim_111, %dim_21 : index
    cf.assert %94, "mismatched size for broadcast"
    %95 = tensor.empty(%dim_109, %dim_110, %dim_111) : tensor<?x4x?x?xf32>
    %96 = linalg.generic {indexing_maps = [#map6, #map15, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_108, %77 : tensor<?x4x?x?xf32>, tensor<?x1x?x?xf32>) outs(%95 : tensor<?x4x?x?xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.addf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x?xf32>
    %97 = tensor.empty(%dim_109, %dim_110) : tensor<?x4x?xi64>
    %98 = linalg.fill ins(%c0_i64 : i64) outs(%97 : tensor<?x4x?xi64>) -> tensor<?x4x?xi64>
    %99 = tensor.empty(%dim_109, %dim_110) : tensor<?x4x?xf32>
    %100 = linalg.fill ins(%cst_0 : f32) outs(%99 : tensor<?x4x?xf32>) -> tensor<?x4x?xf32>
    %101:2 = linalg.generic {indexing_maps = [#map6, #map16, #map16], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%96 : tensor<?x4x?x?xf32>) outs(%100, %98 : tensor<?x4x?xf32>, tensor<?x4x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_178: i64):
      %180 = linalg.index 3 : index
      %181 = arith.index_cast %180 : index to i64
      %182 = arith.maximumf %in, %out : f32
      %183 = arith.cmpf ogt, %in, %out : f32
      %184 = arith.select %183, %181, %out_178 : i64
      linalg.yield %182, %184 : f32, i64
    } -> (tensor<?x4x?xf32>, tensor<?x4x?xi64>)
    %expanded_112 = tensor.expand_shape %101#0 [[0], [1], [2, 3]] output_shape [%dim_109, 4, %dim_110, 1] : tensor<?x4x?xf32> into tensor<?x4x?x1xf32>
    %102 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96, %expanded_112 : tensor<?x4x?x?xf32>, tensor<?x4x?x1xf32>) outs(%95 : tensor<?x4x?x?xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.subf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x?xf32>
    %103 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102 : tensor<?x4x?x?xf32>) outs(%95 : tensor<?x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.exp %in : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x?xf32>
    %104 = tensor.empty(%dim_109, %dim_110) : tensor<?x4x?x1xf32>
    %105 = linalg.fill ins(%cst : f32) outs(%104 : tensor<?x4x?x1xf32>) -> tensor<?x4x?x1xf32>
    %106 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%103 : tensor<?x4x?x?xf32>) outs(%105 : tensor<?x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.addf %in, %out : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x1xf32>
    %107 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%103, %106 : tensor<?x4x?x?xf32>, tensor<?x4x?x1xf32>) outs(%95 : tensor<?x4x?x?xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.divf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x?xf32>
    %108 = tensor.empty(%dim_109, %dim_110, %dim_111) : tensor<?x4x?x?xi1>
    %109 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96 : tensor<?x4x?x?xf32>) outs(%108 : tensor<?x4x?x?xi1>) {
    ^bb0(%in: f32, %out: i1):
      %180 = arith.extf %in : f32 to f64
      %181 = arith.cmpf oeq, %180, %cst_12 : f64
      linalg.yield %181 : i1
    } -> tensor<?x4x?x?xi1>
    %110 = tensor.empty(%dim_109, %dim_110) : tensor<?x4x?x1xi1>
    %111 = linalg.fill ins(%true : i1) outs(%110 : tensor<?x4x?x1xi1>) -> tensor<?x4x?x1xi1>
    %112 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%109 : tensor<?x4x?x?xi1>) outs(%111 : tensor<?x4x?x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %180 = arith.andi %in, %out : i1
      linalg.yield %180 : i1
    } -> tensor<?x4x?x1xi1>
    %113 = arith.index_cast %dim_109 : index to i64
    %114 = arith.index_cast %dim_110 : index to i64
    %115 = arith.index_cast %dim_111 : index to i64
    %116 = arith.cmpi sge, %113, %c0_i64 : i64
    cf.assert %116, "negative values not allowed in new dimensions"
    %117 = arith.cmpi sge, %114, %c0_i64 : i64
    cf.assert %117, "negative values not allowed in new dimensions"
    %118 = arith.cmpi sge, %115, %c0_i64 : i64
    cf.assert %118, "negative values not allowed in new dimensions"
    %119 = tensor.empty(%dim_109, %dim_110, %dim_111) : tensor<?x4x?x?xf32>
    %120 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_2 : tensor<f32>) outs(%119 : tensor<?x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x4x?x?xf32>
    cf.assert %true, "mismatched size for broadcast"
    cf.assert %true, "mismatched size for broadcast"
    cf.assert %true, "mismatched size for broadcast"
    %121 = tensor.empty(%dim_109, %dim_110, %dim_111) : tensor<?x4x?x?xf32>
    %122 = linalg.generic {indexing_maps = [#map5, #map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112, %120, %107 : tensor<?x4x?x1xi1>, tensor<?x4x?x?xf32>, tensor<?x4x?x?xf32>) outs(%121 : tensor<?x4x?x?xf32>) {
    ^bb0(%in: i1, %in_178: f32, %in_179: f32, %out: f32):
      %180 = arith.select %in, %in_178, %in_179 : f32
      linalg.yield %180 : f32
    } -> tensor<?x4x?x?xf32>
    cf.assert %18, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    %123 = tensor.empty(%dim, %dim_21, %dim_21) : tensor<?x4x?x?xf32>
    %124 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%123 : tensor<?x4x?x?xf32>) {
    ^bb0(%out: f32):
      %180 = linalg.index 0 : index
      %181 = linalg.index 1 : index
      %182 = linalg.index 2 : index
      %183 = linalg.index 3 : index
      %184 = arith.cmpi eq, %dim_109, %c1 : index
      %185 = arith.select %184, %c0, %180 : index
      %186 = arith.cmpi eq, %dim_110, %c1 : index
      %187 = arith.select %186, %c0, %182 : index
      %188 = arith.cmpi eq, %dim_111, %c1 : index
      %189 = arith.select %188, %c0, %183 : index
      %extracted = tensor.extract %122[%185, %181, %187, %189] : tensor<?x4x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x?x?xf32>
    %from_elements_113 = tensor.from_elements %81, %1, %1 : tensor<3xi64>
    %reshape_114 = tensor.reshape %124(%from_elements_113) : (tensor<?x4x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %18, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    %125 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%82 : tensor<?x4x?x8xf32>) {
    ^bb0(%out: f32):
      %180 = linalg.index 0 : index
      %181 = linalg.index 1 : index
      %182 = linalg.index 2 : index
      %183 = linalg.index 3 : index
      %dim_178 = tensor.dim %reshape_92, %c0 : tensor<?x4x?x8xf32>
      %184 = arith.cmpi eq, %dim_178, %c1 : index
      %185 = arith.select %184, %c0, %180 : index
      %dim_179 = tensor.dim %reshape_92, %c2 : tensor<?x4x?x8xf32>
      %186 = arith.cmpi eq, %dim_179, %c1 : index
      %187 = arith.select %186, %c0, %182 : index
      %extracted = tensor.extract %reshape_92[%185, %181, %187, %183] : tensor<?x4x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x?x8xf32>
    %c8_i64_115 = arith.constant 8 : i64
    %from_elements_116 = tensor.from_elements %81, %1, %c8_i64_115 : tensor<3xi64>
    %reshape_117 = tensor.reshape %125(%from_elements_116) : (tensor<?x4x?x8xf32>, tensor<3xi64>) -> tensor<?x?x8xf32>
    %dim_118 = tensor.dim %reshape_114, %c0 : tensor<?x?x?xf32>
    %dim_119 = tensor.dim %reshape_114, %c1 : tensor<?x?x?xf32>
    %dim_120 = tensor.dim %reshape_114, %c2 : tensor<?x?x?xf32>
    %dim_121 = tensor.dim %reshape_117, %c0 : tensor<?x?x8xf32>
    %dim_122 = tensor.dim %reshape_117, %c1 : tensor<?x?x8xf32>
    %126 = arith.index_cast %dim_118 : index to i64
    %127 = arith.index_cast %dim_121 : index to i64
    %128 = arith.cmpi eq, %126, %127 : i64
    cf.assert %128, "mismatching contracting dimension"
    %129 = arith.index_cast %dim_120 : index to i64
    %130 = arith.index_cast %dim_122 : index to i64
    %131 = arith.cmpi eq, %129, %130 : i64
    cf.assert %131, "mismatching contracting dimension"
    %132 = tensor.empty(%dim_118, %dim_119) : tensor<?x?x8xf32>
    %133 = linalg.fill ins(%cst : f32) outs(%132 : tensor<?x?x8xf32>) -> tensor<?x?x8xf32>
    %134 = linalg.batch_matmul ins(%reshape_114, %reshape_117 : tensor<?x?x?xf32>, tensor<?x?x8xf32>) outs(%133 : tensor<?x?x8xf32>) -> tensor<?x?x8xf32>
    %c4_i64_123 = arith.constant 4 : i64
    %c8_i64_124 = arith.constant 8 : i64
    %from_elements_125 = tensor.from_elements %0, %c4_i64_123, %1, %c8_i64_124 : tensor<4xi64>
    %reshape_126 = tensor.reshape %134(%from_elements_125) : (tensor<?x?x8xf32>, tensor<4xi64>) -> tensor<?x4x?x8xf32>
    %c4_i64_127 = arith.constant 4 : i64
    %c8_i64_128 = arith.constant 8 : i64
    %from_elements_129 = tensor.from_elements %0, %c4_i64_127, %1, %c8_i64_128 : tensor<4xi64>
    %reshape_130 = tensor.reshape %reshape_126(%from_elements_129) : (tensor<?x4x?x8xf32>, tensor<4xi64>) -> tensor<?x4x?x8xf32>
    %dim_131 = tensor.dim %reshape_130, %c0 : tensor<?x4x?x8xf32>
    %dim_132 = tensor.dim %reshape_130, %c2 : tensor<?x4x?x8xf32>
    %135 = tensor.empty(%dim_131, %dim_132) : tensor<?x?x4x8xf32>
    %transposed_133 = linalg.transpose ins(%reshape_130 : tensor<?x4x?x8xf32>) outs(%135 : tensor<?x?x4x8xf32>) permutation = [0, 2, 1, 3] 
    %c32_i64_134 = arith.constant 32 : i64
    %from_elements_135 = tensor.from_elements %0, %1, %c32_i64_134 : tensor<3xi64>
    %reshape_136 = tensor.reshape %transposed_133(%from_elements_135) : (tensor<?x?x4x8xf32>, tensor<3xi64>) -> tensor<?x?x32xf32>
    %transposed_137 = linalg.transpose ins(%cst_10 : tensor<32x32xf32>) outs(%38 : tensor<32x32xf32>) permutation = [1, 0] 
    cf.assert %18, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %19, "unimplemented: dynamic negative broadcast sizes"
    %136 = tensor.empty(%dim, %dim_21) : tensor<?x?x32xf32>
    %137 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%136 : tensor<?x?x32xf32>) {
    ^bb0(%out: f32):
      %180 = linalg.index 0 : index
      %181 = linalg.index 1 : index
      %182 = linalg.index 2 : index
      %dim_178 = tensor.dim %reshape_136, %c0 : tensor<?x?x32xf32>
      %183 = arith.cmpi eq, %dim_178, %c1 : index
      %184 = arith.select %183, %c0, %180 : index
      %dim_179 = tensor.dim %reshape_136, %c1 : tensor<?x?x32xf32>
      %185 = arith.cmpi eq, %dim_179, %c1 : index
      %186 = arith.select %185, %c0, %181 : index
      %extracted = tensor.extract %reshape_136[%184, %186, %182] : tensor<?x?x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x?x32xf32>
    %c32_i64_138 = arith.constant 32 : i64
    %from_elements_139 = tensor.from_elements %0, %1, %c32_i64_138 : tensor<3xi64>
    %reshape_140 = tensor.reshape %137(%from_elements_139) : (tensor<?x?x32xf32>, tensor<3xi64>) -> tensor<?x?x32xf32>
    cf.assert %18, "negative values not allowed in new dimensions"
    %138 = tensor.empty(%dim) : tensor<?x32x32xf32>
    %139 = linalg.generic {indexing_maps = [#map17, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_137 : tensor<32x32xf32>) outs(%138 : tensor<?x32x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32x32xf32>
    %dim_141 = tensor.dim %reshape_140, %c0 : tensor<?x?x32xf32>
    %dim_142 = tensor.dim %reshape_140, %c1 : tensor<?x?x32xf32>
    %140 = arith.index_cast %dim_141 : index to i64
    %141 = arith.cmpi eq, %140, %0 : i64
    cf.assert %141, "mismatching contracting dimension"
    %142 = tensor.empty(%dim_141, %dim_142) : tensor<?x?x32xf32>
    %143 = linalg.fill ins(%cst : f32) outs(%142 : tensor<?x?x32xf32>) -> tensor<?x?x32xf32>
    %144 = linalg.batch_matmul ins(%reshape_140, %139 : tensor<?x?x32xf32>, tensor<?x32x32xf32>) outs(%143 : tensor<?x?x32xf32>) -> tensor<?x?x32xf32>
    %c32_i64_143 = arith.constant 32 : i64
    %from_elements_144 = tensor.from_elements %0, %1, %c32_i64_143 : tensor<3xi64>
    %reshape_145 = tensor.reshape %144(%from_elements_144) : (tensor<?x?x32xf32>, tensor<3xi64>) -> tensor<?x?x32xf32>
    %dim_146 = tensor.dim %reshape_145, %c0 : tensor<?x?x32xf32>
    %145 = arith.cmpi eq, %dim, %dim_146 : index
    cf.assert %145, "mismatched size for broadcast"
    %dim_147 = tensor.dim %reshape_145, %c1 : tensor<?x?x32xf32>
    %146 = arith.cmpi eq, %dim_22, %dim_147 : index
    cf.assert %146, "mismatched size for broadcast"
    %147 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %reshape_145 : tensor<?x?x32xf32>, tensor<?x?x32xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.addf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %148 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<?x?x32xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%148 : tensor<?x?x32xf32>) outs(%31 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.addf %in, %out : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.divf %in, %cst_20 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.truncf %cst_17 : f64 to f32
      %181 = arith.addf %in, %180 : f32
      linalg.yield %181 : f32
    } -> tensor<?x?x1xf32>
    %152 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.rsqrt %in : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %153 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147, %152 : tensor<?x?x32xf32>, tensor<?x?x1xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %154 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_9, %153 : tensor<32xf32>, tensor<?x?x32xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %transposed_148 = linalg.transpose ins(%cst_8 : tensor<32x32xf32>) outs(%38 : tensor<32x32xf32>) permutation = [1, 0] 
    %c32_i64_149 = arith.constant 32 : i64
    %from_elements_150 = tensor.from_elements %39, %c32_i64_149 : tensor<2xi64>
    %reshape_151 = tensor.reshape %154(%from_elements_150) : (tensor<?x?x32xf32>, tensor<2xi64>) -> tensor<?x32xf32>
    %dim_152 = tensor.dim %reshape_151, %c0 : tensor<?x32xf32>
    %155 = tensor.empty(%dim_152) : tensor<?x32xf32>
    %156 = linalg.fill ins(%cst : f32) outs(%155 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %157 = linalg.matmul ins(%reshape_151, %transposed_148 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%156 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %c32_i64_153 = arith.constant 32 : i64
    %from_elements_154 = tensor.from_elements %0, %1, %c32_i64_153 : tensor<3xi64>
    %reshape_155 = tensor.reshape %157(%from_elements_154) : (tensor<?x32xf32>, tensor<3xi64>) -> tensor<?x?x32xf32>
    %dim_156 = tensor.dim %reshape_155, %c0 : tensor<?x?x32xf32>
    %dim_157 = tensor.dim %reshape_155, %c1 : tensor<?x?x32xf32>
    %158 = tensor.empty(%dim_156, %dim_157) : tensor<?x?x32xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_155 : tensor<?x?x32xf32>) outs(%158 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.negf %in : f32
      %181 = math.exp %180 : f32
      %182 = arith.addf %181, %cst_1 : f32
      %183 = arith.divf %cst_1, %182 : f32
      linalg.yield %183 : f32
    } -> tensor<?x?x32xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_155, %159 : tensor<?x?x32xf32>, tensor<?x?x32xf32>) outs(%158 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %transposed_158 = linalg.transpose ins(%cst_7 : tensor<32x32xf32>) outs(%38 : tensor<32x32xf32>) permutation = [1, 0] 
    %c32_i64_159 = arith.constant 32 : i64
    %from_elements_160 = tensor.from_elements %39, %c32_i64_159 : tensor<2xi64>
    %reshape_161 = tensor.reshape %154(%from_elements_160) : (tensor<?x?x32xf32>, tensor<2xi64>) -> tensor<?x32xf32>
    %dim_162 = tensor.dim %reshape_161, %c0 : tensor<?x32xf32>
    %161 = tensor.empty(%dim_162) : tensor<?x32xf32>
    %162 = linalg.fill ins(%cst : f32) outs(%161 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %163 = linalg.matmul ins(%reshape_161, %transposed_158 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%162 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %c32_i64_163 = arith.constant 32 : i64
    %from_elements_164 = tensor.from_elements %0, %1, %c32_i64_163 : tensor<3xi64>
    %reshape_165 = tensor.reshape %163(%from_elements_164) : (tensor<?x32xf32>, tensor<3xi64>) -> tensor<?x?x32xf32>
    %dim_166 = tensor.dim %reshape_165, %c0 : tensor<?x?x32xf32>
    %164 = arith.cmpi eq, %dim_156, %dim_166 : index
    cf.assert %164, "mismatched size for broadcast"
    %dim_167 = tensor.dim %reshape_165, %c1 : tensor<?x?x32xf32>
    %165 = arith.cmpi eq, %dim_157, %dim_167 : index
    cf.assert %165, "mismatched size for broadcast"
    %166 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160, %reshape_165 : tensor<?x?x32xf32>, tensor<?x?x32xf32>) outs(%158 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %transposed_168 = linalg.transpose ins(%cst_6 : tensor<32x32xf32>) outs(%38 : tensor<32x32xf32>) permutation = [1, 0] 
    %c32_i64_169 = arith.constant 32 : i64
    %from_elements_170 = tensor.from_elements %39, %c32_i64_169 : tensor<2xi64>
    %reshape_171 = tensor.reshape %166(%from_elements_170) : (tensor<?x?x32xf32>, tensor<2xi64>) -> tensor<?x32xf32>
    %dim_172 = tensor.dim %reshape_171, %c0 : tensor<?x32xf32>
    %167 = tensor.empty(%dim_172) : tensor<?x32xf32>
    %168 = linalg.fill ins(%cst : f32) outs(%167 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %169 = linalg.matmul ins(%reshape_171, %transposed_168 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%168 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %c32_i64_173 = arith.constant 32 : i64
    %from_elements_174 = tensor.from_elements %0, %1, %c32_i64_173 : tensor<3xi64>
    %reshape_175 = tensor.reshape %169(%from_elements_174) : (tensor<?x32xf32>, tensor<3xi64>) -> tensor<?x?x32xf32>
    %dim_176 = tensor.dim %reshape_175, %c0 : tensor<?x?x32xf32>
    %170 = arith.cmpi eq, %dim, %dim_176 : index
    cf.assert %170, "mismatched size for broadcast"
    %dim_177 = tensor.dim %reshape_175, %c1 : tensor<?x?x32xf32>
    %171 = arith.cmpi eq, %dim_22, %dim_177 : index
    cf.assert %171, "mismatched size for broadcast"
    %172 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147, %reshape_175 : tensor<?x?x32xf32>, tensor<?x?x32xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.addf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %173 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172 : tensor<?x?x32xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %174 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%173 : tensor<?x?x32xf32>) outs(%31 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.addf %in, %out : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %175 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.divf %in, %cst_20 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %176 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = arith.truncf %cst_17 : f64 to f32
      %181 = arith.addf %in, %180 : f32
      linalg.yield %181 : f32
    } -> tensor<?x?x1xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176 : tensor<?x?x1xf32>) outs(%30 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %180 = math.rsqrt %in : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x1xf32>
    %178 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172, %177 : tensor<?x?x32xf32>, tensor<?x?x1xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    %179 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_5, %178 : tensor<32xf32>, tensor<?x?x32xf32>) outs(%2 : tensor<?x?x32xf32>) {
    ^bb0(%in: f32, %in_178: f32, %out: f32):
      %180 = arith.mulf %in, %in_178 : f32
      linalg.yield %180 : f32
    } -> tensor<?x?x32xf32>
    return %179 : tensor<?x?x32xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_32_torch.float32_2_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_32_32_torch.float32_4_1: "0x04000000A308773E822ACEBE8860E2BC6BAB86BDCBE3A1BCA34268BDF82420BEA39BF53D9D7BE03DC08F5A3E6311E8BC7BF5A6BD2E9BB2BD23E14B3DB3D5463E120BA63EB313F6BAE5CE54BDF0BE81BE4787603E55B5CF3E6D00F03E4B4F2E3E2A9C193E454662BDCF6B69BE7D8A133E6C47043E333C203EEA2499BED31E6B3E495C2EBD4464253D3439243E4F54413EBD17FFBEA70986BE4A77E03C0304C6BED5C57CBE927F943D444847BBB091EABD1597AF3D3EA12D3D70E0F9BDE868D1BDEA84FA3D9FBF0ABE8710093FCAF01A3EC420B2BE7BBDD1BD5175893D2B9C3B3EB207E63D59F486BEEA532C3E1BA4103EE07E3EBD0FB708BEE35C953CAFA4323EED035C3E98D7D03D0301C73E09F2953E5AEF793D98CE493ECBB386BE51902F3D207F34BD3AA0EF3DD7161D3EA32D54BE67E6ED3E40F8E4BEC079653EB524093EE781ACBC8657163DD09362BE8B402DBE94A1A43CB4232A3CFD527CBEA4DE8CBEDE0A38BE4C823CBE223F903D878169BE65D2D13C3255273D1BE5E4BEC7CBB4BD3131C03DAD253FBE49349CBE6FF36A3E2685393EFF170B3E6548003EB5E0463E7C0BC33DDFEBC93D5933AB3DD440BBBEB22FAF3E44303DBDB7F5E1BD0FA036BDC8C619BE6AA6083EDE0FB03D71A4BEBEADB7D9BBCA944E3D2F3C18BFEE6982BECFC57A3DCA53933ED08F313DCF8D34BE3FDD7CBC033D863EAA7155BEFB567EBDEF17783E5B37203E312FACBDA17FB13E4775D43DA48AC73E93839EBD35AE943E2A809FBD47F261BEC29D82BB0B5A263DB48EA3BD23E4C8BD0590DDBEA3B3533EA8E6A93DF0EE54BE4F7F443E7B1D953D85B4E5BDA30DBB3D17A83ABE2FEE063EA046D63C691E933D5BBCE6BEDAB6D4BCAE3E143C371AA63E72796FBE08E804BE08D99F3DF11D89BE8801833ED0CE2F3E2535B13D37D0C1BD570B8A3C8BCD3E3E48559FBE9AC1873D15CC70BE7BFEFD3D3B8E44BC753EE83DBADCDD3C27100CBEF3B17E3EEAFB0CBE2F19A3BE396B963D8199143E33DD87BE7A24B53D3DF849BC0299143EFC152E3EAD1474BDF5BA4FBE752733BEA46E423ECFA3093FBB8524BE1E0E463EB7B87EBC8DB4E63D5826973C735A933D65F09B3E94A100BE6835A23E0ADB723EB9B949BCF054F9BDCA03DBBD7EFEBE3D99119BBDA0557BBE4766E4BDE48B0EBE8370D63DD54D5F3E0045483E94678C3BBEA50EBE712D943DD88D8ABE2A78FEBD1EDA13BED0875A3DB20159BE97318DBD5C81C53D9F04A63AB9E6413D7B40633E66C4BD3DA3B32DBEC49241BEDD072C3E5A12673E9254B23D3666833ED88E1CBEB80DE93DA709653CF36D7A3D12F4AB3D009945BD4DE08A3D31D220BE07DB63BD87617DBDD707C03D9B2C483D875FF5BEDBF054BE9741A6BEC7F4E4BD46A12FBDAB3FA2BDB1C703BD73AE28BE69BF8CBEA803E4BEEE8094BD7AD4013F9FCDB6BE4A834E3EE739DF3DFF05963E8E678C3D63E58F3E7C42433C52B493BE5D71603EB803843E2734B03EB6FC853E73A1FA3ED2DA69BDE0D13ABE938A843D2FF0853EE7DD7ABE94B4183ECABD1B3EEFA7F5BD88D8663D57CB073E138B6ABC6FE7B1BE8A39193EC7A6623E57FF3A3E5386F93C4F9C1B3F0384633E6115CABD4B7A533D3350ED3DD7E23A3E5F324B3CA06B81BE2C2E2F3CDDA49C3DCA019CBC5B4BF3BBE578583D41C7243EAA45E43C1686AFBE829E72BD9B75EA3DD7B94DBE829D333DD2FA9DBE3E6880BCA75B3CBEA336683E2F1ECB3D17CD5EBDEBDDA7BE1C7F083E7A4583BE82B346BEF7E585BE03ED2CBE85C5183EA2087E3E0E2E0F3B47BFB0BE80CD153C550D84BE4EFEC7BD606C893EF10BC0BE5BB42A3E1082303E33FCC93E227ACF3CA215423E52750B3FD01084BE60DD96BEF2F9663D85DC3EBEE06078BE2F5B633E95DFC63DE52456BD6B137EBDC212513E9BE8CBBD2873853E4070F2BDF03038BDE34EFF3E18B40FBDC34E77BE776B203E358D853EBA294D3E87B78B3E741997BD4CD7273E7EDAA1BDE836863E50E2AFBD7A9983BE11833A3E8DBFE6BD3BCA003E4023C23E06FF06BEBDC1E0BD0BE60CBE459E89BEDBFE143EA1AF13BD876CF23D25E4FC3D0FDF87BC9783023EC38616BCD770873EA9453DBE54F795BD1B1A99BE2783563E2D55C3BCDF893CBC48071F3D378FC43A9394693E3D98A73EA59194BD8211BA3E93BCEE3EE2FEBD3E2B9324BE4A73C4BD9B6A933DDF9E0FBE99C5CC3EDF75473E8A5D6FBEA597C83D53AE3E3E958EE4BD7F6F833E80BE173ED1540DBD1834FCBD8B3AB7BE105C66BE378C123E2088DDBDD2F87F3E8384FEBD83D4993D48BB7CBE29F9B2BE9B9F43BED9C422BE184CC23E455DB53EB870DDBE4AD4323DF3781BBE87F091BEEBEDFA3DBAEBEF3EDBC35E3DD0A60D3EEEFB95BEF1488B3E07A14E3C3042713EAD5538BED48C113E1BE1953DF7B9B43DB5120CBE38E5F9BD5F2319BE24CB8B3C0C18ADBE9890F33D404ED6BD736D97BDDC24083CBDF3443E8B3174BDC392D6BDFBB592BC0B04A0BC77728B3DAAAD4ABE735F903C5BD5563EA0BFCBBE63CECB3D0BF35F3ED35262BD5F3A16BE55473F3D39D98C3E03FF33BD5637293ED8C4BB3E649396BB2FA1103EE5C0D63D8BD49D3D7F4B3CBE3CEDB9BD435C2E3AF0BDBA3D2A052C3E4323643D53C80A3F457963BED525E53DFDA07E3E30AA71BCD7B3053F63CFA3BE8A96983EE497B2BE4857223EAF87DABD5D49F73DCA075F3D463592BCA8CFCA3DEBD055BED073E5BC2E0997BD4B58F1BD2DA595BD2D00913E9C5DC93E1062843E49223CBD925E043EA6830EBED768913E403AF53D15E0EDBE4254B1BCCB0354BD88EA833EEBAEAF3D889637BE7F2E3339F68A183E989509BEE52619BE055F5E3D2252FB3C5D55633D69A5193D6946BFBD1E4C2C3E23F401BEEBA1073E3FD9C13E7978193DF363303DCB8713BE436FD6BD19EFC7BD786894BE43D5723E090C90BE587FA2BE4B22853EAA0C05BDA5F145BE5DD8AEBD75BC4E3ED72355BCBACD6B3EAB2455BE2319143E3177903EAF5B63BE305B9A3E97E97E3D856D6B3E98888C3E688BEB3DBBB5723DFEAE943E8B60A8BE38585C3EF83EE83D8B9EC73CDF32123AF7133ABECF94D53C9F0A4EBE13B7E03C7D8ACB3C2FE6383E6BA385BE6D7B95BE9494B4BE134959BEFB18D33D1E61383D41802D3E4C0200BE63FB7CBC970F873D7E07B1BE379D99BD3688943DF7F2A83E00E6B6BE92C51BBECB6C523EA09FE23DEBEA28BEF0DACFBEEB4B0C3ED36EA5BEE3641FBD7349543E057DD3B9580ABFBD6583933E9743863DC01FD0BDEDCD62BD5279B93E231CF1BD3363AFBBB47FC1BC53F287BE172C793E37EF393E30D9E6BD0301B33D9B19BDBE335EBC3EB36880BE3204EB3C3C729EBE6C462F3E0789903D4D324EBDB2719B3EDF3C74BD490FAD3D454BB73D459B873E37CA183D1E6C49BE507D06BD1B767CBE7DF68CBDC7D8F23DC431ADBED3648DBEAD716FBD2FA79BBE2F93A6BE3FE5D33D93D7A3BC43DE89BEDCE9B8BD83A4BC3EC5561EBE300A85BD73019DBB4563453EB6012CBD75CF32BE2E84433EAC39BCBE9FE1013F43D3AA3E930D38BE9D95D23D0BDFB33E28831E3F035A82BC70E04CBEE625843E62C1FA3DBA94803DEFE934BD7FB6C0BC08FFA53D6FE6CA3E03272ABEF62DC63E550DFABDFF4B313D3160CB3D1CEA053E6A83F83D181CAE3DA8A295BC44D0A73EC3DD1E3E3D4512BE1D82043E30C0683EDD810FBC6F5E23BEE4FAC6BE8AAC903E65936F3EA00C03BE56F841BD70B8E9BC7760C73D5121B1BD8B918E3E83D6DA3E0B96B0BDB8CF223B6BDA663EFCA617BEB29CF33D106F1BBEDA84A13EBFBA8F3E683DF63D5320DABEBCEBB8BD27CED4BE65B1833E6E71B0BEBFECBDBA69202BBE1D728DBE4B1EF63D10F2D3BE1E0BA3BDD9A1C4BD82CBF1BD33EA993EFF255ABD17B60BBEDF47FDBD302BF93E60C5823E6877DE3D251649BE5A4C863E6B27B7BC710412BE6BD15D3EE7ED61BEFD3442BE0D7D62BE54BEA0BE457830BEC03EB6BD97E6363E80293ABE5A39933DF4F98A3EE38C343D818F8D3EB1C2AB3E3BFE97BDBA2CC5BDD501D2BC8B0C473EA887D4BEB306B03D4DA0E2BDD881553EE3E9C6BC7FF7553ED8D8843E1D2F943EEC6E1CBD03CAB6BD533677BC393D00BDEEA4933EC50A52BDD536C5BD25C11BBCDE1442BEA0AC663E9EA83B3E2690103E67FF56BE430742BE21BCA5BDD264DA3E72B62D3E7186263F419303BFED23E0BDBDEE9ABD93DC943CAD2F523D880977BD1D6294BDBD39243DA1EFA83D49B6973EE092CD3D3840A63E33B9B7BD89AF483A29A688BD0FC3C7BD26A6CB3CD1690ABEA6BE9DBB838640BD60055EBCF3809B3E5F372A3EC55C65BE189CDABEB8BD30BE5FC79A3E1877653D46162E3E2B194BBE904F573DC56E0CBE360F093E75F0573E5F25B43C3C3A3B3EDCF701BE588D71BEF7E03E3DE56A1E3D19F01DBDCF8D423B8A246C3EDE35C8B87F52683D4064E83DE6FE9B3E667941BD17262BBEF33831BDFC4E9DBED3E56B3D488B5C3EDC75933E1BCB3B3E0FA78BBDF5168E3D63B2C2BC2E8282BDAA965ABE03E97E3E89A3A5BE65E0943D6D08583E70DC77BE2B584EBCC01455BEBF09EEBCBDD22FBD122D423D08B9683D5018F43D25F8F4BD436C2EBED0B5CD3DB3E6623C2B9100BD6BD2CB3D3F112E3E052DFFBB11F548BDB79B81BD1ABEF13EABF0D53E1FC797BE13D24CBEC33A1E3E1D8A993A6364C1BD6C2F3B3DD92BCCBCA579003F55D316BEDBC3C0BD79691DBEBCA91CBE231D3F3D7237EEBD00CDA4BA1B0F233DD5005E3E1334113D9BCBD03D2A8849BEF6163A3E970F89BE0464AC3B5509423B98A3C03E1B0D063E138BB0BBBF2E1D3CCBC558BE45C4A7BE49EF9EBC9AD6503D7457903EA0EE78BEE2A80EBD00C37DBDA39CE23D2F0BD6BD42E8243E3506DEBD81D8163E3369383E95E097BE0BFBA83DC7130FBEC8A9E2BEC898EF3D9F7767BBC558FE3E56259DBC6A00343EC01DD5BDE3AA5BBEFDC4A33EE4A3903CC54957BD478859BDD5ABBABE7C201E3B4A586DBC82653B3EE85397BDAB394DBE139A6CBDCE1C3CBEAF0B93BCB21A94BE9DE698BE0ADC62BE93CD283EFBDE493EF130A7BD17A4033D023CD63DB2D72C3DD420B4BD7753B8BDE568E3BEDB2295BE7A0B61BC70CF01BD0386EE3DE23FA7BE33EE863E97CDCBBE93DE953DC3A82D3D064AC23D03322EBE7856C8BD731EAD3D9FC0173E8DA95EBE5BF40C3D5A49BABD1F8AC13DEB84833EA2094DBEDE98AF3DB2AE96BDF3B443BEBBF0753E892E2F3E5389F2BD195838BD3E8D023E1332A53E2C5EB63DC41C843E8BDF8CBBDAED43BE483ED7BA17AE3BBEC2ED1F3D0EA4293EB6EF36BE18945EBE8193B4BC272C913EC714553E130309BF88C66CBE58A347BE6F834BBEA7960DBD6FA2CB3DBF386BBD32D9A03DF3A7063E23725FBEFA1892BEBBCF8DBE6A3926BC87CA2B3ED87C1DBD55E79EBEC982893D27680BBE173126BEFBA9603E73EF8BBD53D77DBE436C98BD6B1976BED2E252BEEA55EEBE436DA2BCB65BABBE137AE7BD7411803D75613C3EDB6B693B17D8113FABBD87BE65C9EA3D56F5B6BE0DEEE9BE6A1169BE22276E3E62412C3E1E8B13BE08DA603E0F0D2B3E9265023D49FD3D3E26A197BE3D6C8A3CD543ED3DB74517BEF5A2603E8598AF3C3CE01CBE42E882BDD5E7083D88B777BE74001FBE722B76BEEB28533E4B17583EC93024BD8051CE3D47193FBE6FAD6BBE777E8FBE56AAC83EDE830E3EE8937BBD0405C5BB7DE54C3EBF5DD4BC23113E3CF08FF4BE",
      torch_tensor_32_32_torch.float32_3_1: "0x040000009C0A423EFA11693D550C35BE4FDAC8BD6759EBBC3D05C8BEAAAA5B3C0B30B5BDE2C065BDC3F9CCBECF8584BE3A5B34BE525FDEBA35B8C1BD39A64B3EE74038BEC75CA3BEFD2443BD628DFA3DEEDFA13CF1299CBDBA060CBE80EFFEBD1FA3F7BDC9A5B8BD1B0EAE3E23D8B3BD0B757A3E9B7F58BEE2A169BB9ACC79BEE46DA6BE58D3FE3C8D0EDDBD4107043DBA3C50BDB7AA87BE876578BDEF3720BED787DFBC721C29BDF0B6833EE7BD6E3E8F729A3D38D9813E4A087ABEE524D43D13C467BE02B1983D97AC63BECA6DD33EEA155E3E2F27473DBAAB5B3EB118263D21FB073EEF4464BD3FFB033EE3537DBDC7C7973C1818DB3E36474BBE672A29BCD5641D3DE27C8F3ECFCEDFBB2F6E163D14478BBE7B10013E133E203E58A9F4BD2F7F703DCF20BA3D4DECC5BCCFD4D1BDDDFD2E3E1BEDAEBD8161223EE3B2003E24ACCA3CA3F9FEBEA76F2EBE322AA6BCF3111A3ED2BB6CBDB55AF0BE8D7BFF3D47C3DA3D294EB8BDFFD054BE97C9753E10773FBC0589F4BC632995BDCF2997BEEA33333E8DA57C3EC577373AA71CC53DF67C3DBE6F992DBE9000FB3EF7A259BEE73EBBBDF34C823E4237293E157D473BC520DF3C72C5FABB83E6DA3D9A6614BEE480933D03E73FBEBF495ABD9BC9AEBE6BDF393ED2AE52BE97A99ABD6DF2543E410FA83E4529BA3D2BEB763D1BCB643D009FDC3DF46C2DBE3261713E839140BEE1A83CBD479915BD6BB2DD3DCBBF3FBE9A79C4BEDBF903BE201216BD5881E33DD19A49BDEBED8DBE8CF812BE886D073D66A314BEE308203EF292A73E545B86BC334A4C3ED30A45BD917DB33E61D984BE4660C1BD586F1D3E6E7003BCA348763E158A4E3E3AAE2E3E874C463EB97BB53EC1011BBE5917A63DA025DCBDD270683EEB1CD0BC48E2463C2DA6F03E703453BEC96F07BE17ABDD3DF3C929BD3A8EDEBD209427BD9063EDBDD60A29BE7ED8A5BC0C9AA7BE5F5947BEF10D163E5F85343EFD069FBE4C7A433E38627FBE1D3ECA3D072F2C3EDB6C033E3760683E19E9853E6ED5C73C64F5143D9BB5103E918F9A3EAE9500BE12800DBE0DC1E3BE068527BE876AC5BC2FBFE1BE98B92F3D73D4E3BE220590BE0756A2BEB1C01B3EE0699E3E5064A73D03DDCDBC8A76733E77250ABEBB19BFBDE348E23D069D29BBF364943DAAA28D3B626DDB3D7773EBBD23C11D3D27F6A3BD96A1C83E7AB4263D45CE663D3879CBBD6D7D633E41012D3DABB2EB3D07C0DBBDCAE239BE7ACDF53DD59C853D770FC4BE0D1D98BD0E1A203D4BDC5BBE4DB6613D802CC5BC9A8E703E2AA343BE3F47EDBD4526E03D7BDD9B3E975996BEFF65D0BE856E83BEE094E5BE43D7453BED55A9BE264D9D3E415223BD7C87BC3D6664913E5B199A3D47F7B13ED1F1A0BE661C173E32077DBE8029E23D157439BE6FAE69BE765743BECEC593BE5FC4A5BD6BF9993DE3CCD43EA79730BCD6F9BC3DFB723EBEAF18A13D312F833EFD0FB1BCA6F5A5BE9067883DD6EF803E172312BEF38AC63D476CE3BD37F845BE3365053DA30A6EBCEEEACABD83F33BBEB2F77FBE16573B3ECA7A783E5FA4803E009B71BE744C8CBEB2FFABBC037EB83CC9D9363E061A25BD17F7B9BE139D6D3ED10F92BE27E2A33E9522C8BE5E1D02BE3254C13D7B634B3EEA57EA3DF706A23E00FD68BE3AB52BBDD0CF6A3E9A2D5C3D1F65B13CDF6D423EA0B8CEBC0705B1BE7D53EE3EB5CDD9BD3C830C3D88BB63BEBC4D123EF7CE943EB316E1BD3D0F70BD0F4751BE83C9ED3EE7E7483E192B0F3EBFFE30BEF45B993DF45CC1BD9B48EBBE77B2F23C1069D83ECFD8E4BD577BD7BDD85509BBD02CF73CEEA5AB3E89B0293EB2F9963CEBD0A03D84CC40BD3A289F3E0326063D38DA063E33A333BECF32CABD9A30E83CF03015BE0BB00C3FD3E5233EC6BB963E98115F3C3F5F81BED955043DEDD002BC8F1800BCCBC4333DFAEA6CBDB5FAB73D07C2E53B3691B5BE0F9D12BEF357973DFB1905BEBB2E223EC7B5CDBD2FFE9FBEC16E10BE097B893C737422BC1F1C5C3EE72C543C9A31183EE3D35BBD19679ABDF9229BBE0367603DD372963DA676B33CA7C9C2BD73CF96BD855C5E3EC5DA243EF9498C3C94EE393E5D85B9BDE7735B3ECD82BD3D34A915BBB759213E2733BF3E94DD9DBEE1339BBEA7BBE1BE2D36CF3DA848113EA9D0C03DEFA9193E82FF633BC7C74C3EB09EB1BEAC03A83E756E813E49DDB9BC4D66DBBEDB52473E207FDCBD12C2393ED87EFCBBC7CDE8BD785095BEC31223BE48702C3E9B5475BC87B9413D6F8F34BEC331D2BBB737163F0BF9283E45C9AA3EF53339BE2AFBB0BEC52D6E3E1F1ECDBEC8DDB13EC2CE743E5E2F9ABD3AAA783D82A17DBE8B1E313E60151D3E83A44D3CA3B533BEA3B21DBEFF7DAC3D9396E9BD9209CFBE9EE8C9BDBB4DD53DB846ED3D8F222C3CB8BF693E20E3FA3D50EEEE3EB32A8FBC25ECE7BDD6864CBE6BE605BDB5D9B5BD8FB2C23E2387B93E8A43763E9CCE883D4BEDEFBE872892BEA8169A3DB6D3A5BD9BA294BE30B97FBEA39C0A3EB8698A3E64870F3EAF489A3EAC681D3E3382E2BB142D043D62DE783E0EBEB03DA9130DBEE682343E90D6D4BD6B9D923CA13C30BE5369D3BED0B391BEA79E8EBE8F89713E4555D73EE7AB06BD8875AA3EEFE5C83D589B643D90E38DBD7BF1DF3C138C9BBEC337B43D23584CBDA704AFBEEFD912BEC61C923E388A97BCE79318BD25BC88BC053F5BBE2F004ABCA395763D550E18BEFB85FB3DDB013BBF2583D23DEBF7233DD3F93ABCA476A6BD4AC054BCCECB31BD7D21E1BD7C3146BE3D935BBEB191B33BF423C9BC3F74063EDDD528BE37B38ABD833A833DEFDF9ABECE1CA5BEB76086BD90EED73E2B6AF63D35161EBC8D63CA3D6F189DBE6C7BB9BE93B6B93D6147B3BDC8E6DCBD4D4E0CBE0296B63D4ADC41BE0539F8BEB5C5963EE59FBABD540381BDF3409E3E022FCF3D7F496BBE2F241F3DB959BCBD418432BE320DE9BD2BF692BE789ABC3D0F71823E1352A33E9D9D5A3D92B7EE3C356A47BE836321BD1C7E1FBE9AEFE5BD89C1C93E8767B93D98DB01BE971E7F3D28EC8DBD23AB4D3D64AFA03E9552503E96679CBE0C25463C060806BC28CF043F6B7F26BCF567D0BD4261073E3F97C1BE5953853E3CC399BCAF4F273EC94E23BE178FC9BE7897CD3D7C203F3EA208133F0376813EC397FC3C428A99BE77A529BD2B3EEEBD76C8913DC5D0CE3CE3F8BCBED03237BEBA6EECBD2D86593ED881D33D47C84E3E364C21BE4ABDB73E50689F3D097643BE271FAA3D058BCEBDD89E5C3E7724363E0827983DB76190BEA3E2DC3E08EC693D097D933E47B83B3EFE0C48BEA3E44ABEF1C314BD243B803D53889FBD12CC90BDBA1464BE13BFDABED013E13DDA0D163EAE9C88BE92741E3D5A5CDE3E3F51D43DEBCB813CAF75233C1728703EFF3B87BE55F58EBD636A38BDDBF89FBDBE5E12BD9D4984BEADFC40BDA5A03B3E6F664ABD78017B3ECCF59CBE3BB68CBEB036B63CDB8ACEBCDB2B4CBCD3C650BE97FBFDBE4FF7DFBD0BE8C9BDFF3C0DBECE672ABDB738D43E2B4D143E4DD22F3D82A040BE7FCC90BD0BE6D23D879F8C3A2097F2BDCB66553D21159E3D50ADC0BEBCA8B13DEB23363D1F4EF93C49D2BABD959B053D7185273E988AE7BEE746BE3B1753E23C7CD4A9BE1DBCCE3D9C0DAEBEFBF7DE3E3A5FB93D0B4483BE9FFA64BD4BECED3D45DCE33DDF08E3BD23E8FF3EEF57133E4A15DEBD2E521D3E72D75D3EEA48423E596B263EF768813EBA0FC3BE0B266B3E300C62BE2D2DD23C2D04F7BB0DF182BECAB7E3BE7D56963D2D29B9BDE82655BE4CF89ABE8BE0833EB5731F3E324C793E8085FB3CFD4D2E3EA9C494BEEFC86E3BD46AC13C0D2D8D3E9F82D7BEEA951A3D967AA43E9A29FEBE38F8F9BE1F1087BE44D4033EB6B5BA3E52A6DA3D3F664EBE0A4EAEBEF939273EE98E0C3E7B7F60BE5057AFBC3B1AD3BE031E1E3ECD6E25BD77F4203E56C9843E178768BE978D6ABE58DD313C07C6873D77E5C8BDB44D4C3D03F9CA3C3B4EC03DF8FCFD3D85F44F3EA0ED08BE0A22493ECA46743EBFC5CABD91878CBE6284CB3D0E1E1EBC934254BE6BB2CF3C7F53C6BE5A3AF7BE9A728BBE58BEF5BD7EEB023F0052553E6D1B0A3EA4F60DBECB05D33DC98F3B3E137990BE8E0294BE60F08B3D6035FEBCBAA4ECBEBFE608BEA8C8F3BEFB003E3DFFBA65BDAE4E10BEF1AC44BE01EB09BEF8561FBECA8B62BD2332FC3C1DE8273DF610A53D6229F9BD7E4F1B3E6CEE06BFDF1424BEDE3D0EBEC3D50B3E8EAAAB3E2D51F13E8201923EFA323A3D84C3173E3D30063E56510E3E3DB1333D3B4892BA5448A4BE170CC43E1563853EDB133C3EFA95F93E9D336A3E0BF1613E60625B3EE352A13D4FB32EBDF7BB843EFE9304BD0892E6BD3265E9BC316083BEDEB38C3D67A32C3E78820FBDA2B033BD81424C3E5681923E3EF33B3EFD7B663E28F438BE94F92EBE122A83BEA3140CBD7333E63D09B592BD341386BB61A1103EFF3D2D3E179F743C0799E23B4FC1F5BD7510F7BC7B9A683E955894BE4F13883E57E111BE4D756E3E35ADE5BD1BFD043ED0EA7ABEC11237BE577B1CBC9B94673E957969BE5F3F3E3E6E7F39BE720D9A3E4597813C93B429BEBB9DDE3EE692963EC35F5CBEB7800E3EE0CB093E2DE1EA3E4522F13D37F107BE215297BEDA97D0BDFE18023FFF5F93BD15DA2D3EA8774FBD235A31BD473F583E4C22BB3EAF23433D8AAA4BBDC8E992BD1FB1AC3E68C75DBB666E823E531CF3BEA7CC46BE6E05C6BD4D2A47BE73E2F13E4DA7F63CD7CFF83E88A56BBE2DB76ABE5AA14E3EC45F0C3E5F9DA6BD92F9973E378CB33B7373873D25EF1D3E87AEEF3D7F3A6A3E6561D73DFF09943D21D5323E035F5CBE9338043D4B7D203E9AC9D93D779EF4BDBC1D8CBC4FA75D3D84BEACBC02CB433EBB5D963C855EFCBCF623A4BC4CEC04BEE3F8A33B1A5B393ED5F1F43D80FA9D3ED1C52A3E616CA1BEFEA60C3EA4261EBD47AB34BE0E11353D3F0C3F3D0526EBBD7BC04E3E5B09E13E6AF5EDBD76B525BE25C957BE1DD9D0BCF7F830BED3708B3B1756DCBDD0251ABE8791C3BD602FFC3DD77D78BE3359E03BDEC6073E296CAEBEB32E84BE916D19BEF4EFA13ECB147CBE53E5453E57D34F3D4E6E2A3E13561ABCEB86A6BD9F6EBBBE92567F3E9FEC183ECBD306BCD27426BE45A367BE9BB846BE529043BDC7ECBABBBC3F8CBDBC8C083EA38AEDBEA33F2ABE0858F53DC25DA4BEDB73A63DA762E93DFE03A4BDFBF0E33DE8CAA7BEDFFAA9BE17EA953DCEA6943ECAA271BEE2A97BBD111AB4BD7815D2BD41C0BB3E2E3984BE22C6513EAD6A293E414233BE8260B13D7DEA72BE4F74BF3E2D977A3D146C003DD7A35C3E6D4DBA3EB77FC3BD4F23D93CDAA7353EB17D0DBD0322873E5B4EE03C05516CBE912FA3BEF7742A3ECB00E5BED7709A3D195B16BE6A6F383DE1CA1E3D5535B83EE73A863D85722D3EA65F8CBECB6BBABA5923AA3E13E5873C13EA38BE870A6CBEB3C80D3EA5899B3C774F9FBE389F2C3E33DFC73DEC6732BE677F88BE8590D73D25D7AFBEA4F318BE3841D9BD95F45EBE43AD8C3C6342D5BDAD18BF3C75786B3E885D593E1BEFEABC2B45203DD7CC7D3E5F261E3FF585E7BD050F063EC08EB93D67CBD63DC2CF3ABE9B7EAC3BC2E480BCA919B83E367B1E3DF63C303E96AF333EC3C6C1BD77D93A3E3BF24A3E066920BE88D04EBE393F193E7722E7BE6822B53CDB6C093E3180B7BD41AE803E9661AB3D134603BE671085BC8040D7BC6044823C11C23B3E",
      torch_tensor_32_32_torch.float32_2_1: "0x04000000FB01E9BD6D6E54BD9AE50D3E2A1E6C3E07B9D23ECB7C963D75676F3D8BBCBA3D59B243BED0DA583D6C2A133FCDF016BEFFBEA8BE31FAA7BA67CE35BEC79C2CBE43FD6FBCC29C2FBEA715A43DABAD7D3C1749153ED6FB283E778E07BE83233E3E48F4F73D84E3373EDDEC283E3F31613ED0534F3EAD63653EB2AEE33C037FC13D0AEC3ABBF593483E59FFB43DEF2CC33E5A817ABEC01847BECF4D933EE897563D356031BD03BAACBE0A8A85BDA4DAA43DD64516BD7FEEA73D91ED9A3E8BA1A5BD1BEC2A3EE77F843E9F09E1BDC380E43DA76C37BDA5B6C93D3FBDB33E4B368D3E6897F7BD9BA98F3EC15FC1BD222AEFBD0D999A3E47CE733E0BED90BC9C3A1E3E07BADD3D32039E3D35AE723EA5B09EBD35A8883DCFE9F33B9CDF85BE578CC6BD2F04EC3BC334AE3CEFFA173EC411893EFBABC73C7875B9BEAA49F33D8009903E42015C3E5B5C203D678D123E6755853D41E9203EA7F2943DBBA5763C73D52ABF4240D43E65C782BE3DB45BBEC375FFBDFAFACDBD23610EBDF47305BED549E83DC547F83DA8A9F53CDCEA43BE07EB43BE1586F9BC6BF2603DA021633EFC673B3E379519BE1B8CF9BCB18A8FBED0EE4C3D13AC85BE26AF423EC0FF98BE426A20BE1FAF83BE204F573EAB8459BEEDA5DFBE93BF8A3E7360B6BD17DD49BE3A39D7BC8A9DB13CC23C753D483D3ABE40153EBEF0D573BD6AAEF83DE746063DD2419A3938BF24BED00EDCBDBF50123E79A0833D5747603EBB5FE2BD07DAF13DCF1BDABE33EE893D30580FBED7CBAF3DE1CE1BBE776E06BEE7B992BE135A793E68DA4C3D426BD4BBCD3F503DB10DB9BEC4E7BA3D1747CD3EC5929E3EF24C513E8F2A8FBE0DC7A93D7AC4093D0FA2463EC2979F3E08A5B1BDD8E1523E4DC431BD483D283ECD4687BE4CDF803E0B68FABCA3104EBD2C0F99BEF02B143EAB9877BE272FFDBD07E924BD9A16CABEC2F21E3EEC712ABEFF23C0BD2C54033E9F18B53D9B28B1BEEF69ECBDB61A90BE471A103E7B53C63D618419BD5B8F2C3D066700BDD099D43CB3CD7A3DF9B1B63E8834733B1C1AA9BEEB29813E64A705BE9F02D1BE4D8F48BE9386933E29C7913E8740903D03CA073E374A833DBCBFC43E98A38E3E4D51543EB538B43D485D973D374E223D706A3BBE146F1DBEF353133E785B053EC26FF6BDB0493CBED6D4413DEFCBD53D3B3F623E4AF096BE18D8F0BD1A78DE3DC89319BE3E75803EFF57F33DF1C2413EABC893BE06612DBE030049BE67D4003E3750CABDDB409BBE2737AFBE90932CBE59803B3D689510BF1BD537BDBA56403EDD8DE3BD820DC03ED6732E3DA7631D3E8C811B3E32568EBC67E221BE9DD7653C65115EBE02916EBE476EDFBC53E9CCBE47D8A83EB1A4333E8BEE24BE5D235ABD009B9EBEA2C5EF3D13BDFA3D4338C5BCE594353E2DF970BEEB4352BDD39D8B3E68B8C3BD5E910F3EA7FBBE3DE058F7BD4347F83CF4D6243EE02B2E3EF56A873DCA60BABEB7DA393D785F403E260C12BD3784903EA62493BE3C6B90BD1A05AC3E3E1117BE5B377C3E0C440B3E80566D3DC878873EBA70C7BD87F02BBD7270EBBE797299BE8E28193C522DDBBEA862913D77FF0DBE205E5FBD6E02873D83EC0DBE6C0B433E133067BE170EE53D9B235FBEA7567CBDA89CEFBC6099D0BD1ABE583CCDF76D3E8F1A86BD9326093D8FBD7FBEF368C8BD736F7B3E5A201DBD3613133EAAB3D83DD0ED323EA6B42D3E9C9747BE67D98BBD1F69C73EBF8510BE847C89BD4B6D6BBEE597E43DB03BACBEF76512BED3D0B6BD0C6E1F3EABF81DBE3033A33CCD973E3E79EABEBD9F0582BD4AC915BD1A8023BCB419333EE6B483BE7F40DEBD08D7033E7FC08A3E439600BC4A7CD6BDA88D733DB82EDB3CE713423E559CA73E752080BEDD9796BE86780BBDBB2F37BEC57F7B3D7CB5363CCE104B3D6F38F83D9BE6D9BDEF2A243D762F843E573E85BE69CD013D8165163EDF6D93BD4DDB1CBE4CA819BDB2AD8B3D4F118FBD9DAC353ED2DF3BBE816FAA3C267D1CBE16F4313E99DFA3BEDCAB123EE53B663CE31FB1BE0F841C3E2DF552BE189D1EBEF719B43D4F70F8BDC2FAF5BD7E0C0EBC3D25713C34EBB23E5A3CAC3EAF9EE53EFFBA863EC501C9BDA89A3E3EB04AFFBDB36B203EB39B8EBE8AEBEBBD96C28FBE4BDCEABE0B1B853EDF54163EB7C832BEA0B4683DB0E378BE7361F9BDB23C6FBDC91E1E3EFB378F3EBE47AA3DCEF194BC5FE803BD2841F33E531EAABD8FA367BE6541E0BD03330D3D09131DBEED5BDA3DF5E0DF3D1B4B33BD49DB873E8C359FBE5F8A0C3EEA86B03D0A17583D0F6A3C3CE59C24BBA0C204BEA7E0033E23768EBEB5F751BE635770BECAE9263E0372F03E07A6723E65F8423ED761813EE3E7923EEF5EA13D6347863E6B97EA3E9D2135BD5D48BBBE545582BD1FE904BE2E3FB0BD45D3963BFB220D3E4BD1883DAF68B53E057E133E033BD43DA7984BBEB7D019BF085DFE3D07C0D13CA301293D577E743E77FCEF3CA01DBCBEA8C5723E394D1CBE75B7B6BDA68188BEE52669BEEFDF103E0F19533E47D349BED3703C3D74DB80BD0A1F5E3CE7DD1A3ECB813BBE233DD73CD8BA943E2027FEBEB75202BDE8F8413E5548CBBDE34FF83D98FB8ABD5F9691BE5B26F73D6C6C9EBE7F989BBD03D1513E043B4BBE9086503EB1621FBE37DF95BED4E734BE18396D3DC094E03DC53759BE8DA90B3CDDCFE23D119D1ABCDC878CBE137E973E427DDCBD37F6A2BE0F3C5D3B9891C4BD08A0713E0033F6BDFB4C743EA06B113E1DC9E83D53F46FBE27BBA83E649A9BBE57DA82BD34F7C0BD657CB93ED5A850BE37F740BD3FBE3F3EA539913E6229D4BD0F5AE33DD96597BE1F20BCBDF16CA63DC2C0643EB65A8EBC0362BF3EBA3871BBCC9C983EDB68CABEEC42AB3E5FA9A43A862F13BD8B1383BD266EC5BC28A8D43EBF97FDBD98582239F21735BE037C15BEF8E761BE284E66BE3AE53D3D2E14953ECCAB93BEE5C2633ED4A848BEDB61C2BD90CC8A3D6B8B383E4B48DFBD536FBCBD92994D3E2731EBBB1FE18A3ED3BC5F3D634078BE14AEBABEED2278BE5C4B87BDD05755BE28DBF7BE2900833D3B67A8BE7460353D9F528C3E69AA9CBE33B95C3E8C5A2E3E80734FBE0A1AA5BCB7512E3E95C7D0BE552D5ABE158E3EBD0D2F53BEE89BBFBE1B3474BE080B3F3DFC3FBF3D3B3E10BE431AD5BDD494383DBAD466BEB044E43C89E2413EBB1A2BBE224E37BD07188D3E4F50AEBEAC5640BD8D80693D537B6FBE3D6AE33E2FDC633E8F3B1E3D5E4E2FBDD63EBDBE35A6B83C2F1E233D73B13EBEBD8EC03E3F2391BC18E210BDA3D85E3D6A49763E83B3FA3D33D6013F614E47BE70FC14BE985A6C3D70892CBEFDAB673EB8D9F4BDFF62D93DB375FB3D85B0C73D70E430BE653AD7BD3B5CDABD47A4553ED9E481BEC1F6803E1056D73C6AD900BEABB790BE85F2B4BC3B9BA3BE13A876BA30F0693EA7C1053CDBC2F93C6FDF4DBE38AB5DBE687253BE277D35BEE7E6303E2CF83BBEE29DF4BC851C1C3ECA4FD2BC5BE0C7BE0523C0BCCD3667BC5B6542BD4C3B9FBE902C4EBE5F4A843EB2FE53BE8DDFAA3E72E635BE82E5733C3454CC3EBB871F3D93A38BBE2D237F3C8B1101BD03038D3E1BF3B03D6F3EACBE54CD8CBE5239AEBD166F323EA9D9973D54E447BC5E8F2D3E0F05D3BDAAF52D3EB01EF5BBB9D5AB3EC3BC843E93EF673E52B8A7BE482CB6BCADF3D1BD87614EBE525F733C4F4DF83DB7B265BE46DE133E6296DCBD96D842BE0F7AEDBE286E15BB8594583C1C31A23D4B0F0B3D7F8ADB3C77BFCFBD43C3513E089474BEED922B3E7F1F123EE5C6B2BC9FA113BDEF210EBE9CFF9FBE78AEEB3D2F84ECBD9B6614BE9648ABBE8EF211BE3407873DB285FCBDBBC4F53C30D964BECAA3A0BEF0DA1C3E98F4883D83107C3E0CCB83BE40F4343EAD41D53D6FB0A9BEE35804BE38CC75BE9EE988BE1C75273E7362DE3D9089E93D185F67BDA26577BDF011E6BD83900ABE8B9E69BEEF71CCBD1CD7B23D2A0B613E4BBD91BB75A47CBE0A83FD3C05D5E53E9F759DBE5662303EE337A5BEECA49EBDA38A643EAA97913E77BD7FBE5BA1A63D9B1BA9BB2BA961BE87AA723E9A5018BDDCC885BE88A3423C3C2DC53D07D5A4BE8A90753E0160CB3D9FFF19BE77569CBDCAFECEBB8D3665BE2D8D55BC1D7784BEFBDE88BEA9A2963E8806FDBEF63DA3BE27574B3E7D5FEA3D75E220BECB4603BD0043ACBEBA70913DF700C0BECDD00BBE99CD3D3D94FE34BE6B7D3F3ED3A95B3E7556333DD3CA6B3EE7FD98BD739C343E5107823C3C064B3E0AFB753E040EB1BD017F0DBD8D7DD13E6A83123DEAD29E3EF8B8773E8A0A5EBEDD5DFABE1C33083EDA5E10BF0B6E92BCEF74373D3A74DCBDB23D923DBFBDADBCE4F11D3C16813CBEA3BC743E53D51E3C6A0849BE3B8C723EBEAB10BE9161CCBE921E883D0B12C6BDD4AD363ED13ABBBEB2583E3E19D8153EA77BA3BDE2D058BE25ECF2BDE8BC733E5FA1993D3BBC55BE0AFDD9BDD94011BEF2A2BA3E9DE6BF3C1247BCBDA43939BE7A0928BEB7950FBE5A468A3E3B8996BE27678F3ECBBFF43E7A0FBBBD0A28FCBEEB531E3E829555BD83CA43BD09C9A53E032A75BE3B269EBB0F90D63DD437313D5B9F4F3DE07D383D67CAB43DBFF9FD3D226F9EBE76D0A0BD6CBB0D3EBDE88BBE5AA225BEE8A1BEBD8FC7403E0F38C13DBC79083DCAEA523EF13AA33E9D05143DCFEBB83EA5D012BF07BE503E269E85BEAB85FE3DCD5C5E3EBB7A483D0019BDBDD79F80BE1BB33E3D2361B53D3EB20ABD9DDC703E953B293E2A1606BEA97B85BEF8BA04BE4E51343EAB470F3F78034D3EFD1D14BE8B507E3EE7FCF7BE58AE3ABF98DCD7BE9FF959BE807981BEE26D0F3D9BF3363E3A54843CFE0F1D3EE8536BBEFCE483BD27EC9FBED32E063E23CCD0BDB0757F3E8B65B9BDB7AFC3BE7B2C563C1CBBA63C99F73A3D85C9C33B6BCA553EE8606EBE230A89BD97745F3DE3448A3C8AA1D4BE7FCCAD3DC77AB43C2A6F0CBEBB4B1EBE9D82A83ED991B7BCE71A8FBEAA34943E888F1B3DD2C45E3EC38E413D5E9332BED89F65BDD35406BEBCCC2BBC4B62323D170884BE9561CC3AE2EE50BEE63A84BD1A67223E88DC92BB30CF5B3EE1F9A73DEF58C3BD7C6B843D34F110BDB22251BDB8AD50BEDE4E91BD437C27BE2F47BCBDFA6E2B3EFB1894BD35BCB3BD6C71923D95F49CBD1ACF57BC485DBE3DE7F24ABE172971BE7D8D5C3D837FC1BE8F0B8ABEF2299E3E1B0B29BE11F02D3E2F343DBBBCA098BE5AAFFFBD92CD4D3EC46F27BDD5E0423DD01D2DBEDB497C3E5C2881BE1F9C5C3E87CC0DBE5073283E629985BEC391BDBE4CD012BE0F9276BE0562DB3DCFA0EBBE28037EBED88944BD9BA2993D49D407BDECAD87BE76B522BE7C62B1BD3764223EBB91103EC2A5DA3B18E860BE955CF23C5857CD3E7F31183E2859AD3E0DB87EBADF23BDBD7859AF3DDF7C49BEE4A6843D6622023E0FBCB13D738F7DBDAACEF4BD1500193E8D8467BEEC6CB63DDB93053D17AABFBC5351BA3D3A347FBE7A544C3F6DA40ABC78EB65BEC00250BE1DFA643EFB40053E8B7DC03DC9AE92BEED6DDEBDAA6A8DBC7633003E95373EBE4C6E243D37C2503D2F2413BEFC3ECC3E0EE90DBEFF921CBD704F7BBE4A23553B1A62F0BDE4700F3E8F73823E37D6743E80913CBEF70D3B3EE2686ABD633E153CF415803E40967DBD0AD4A43DDC9230BD4B9CE4BE38BF683E0A30E7BD87DF313E670067BE1F3DB6BD90AAC5BC1712B13C471C0F3E9F8A6FBED807713C4B10B33D",
      torch_tensor_32_torch.float32_1_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_32_32_torch.float32_1_1: "0x0400000054CB8C3EC9002BBE6FF802BEBFC0A53DF866A0BE9B5ADE3E97B00F3D57928DBE5EA238BE9BF5403C172BDE3DE83282BE5A48D0BD2D7471BDE98E8ABE201C75BE37662C3DB751B9BD3A0800BEB38752BE20E466BE71A3413DEB3B40BECCEBB33DE4371E3D4BF7B33E6FD3003E77E283BBF8B0693E150590BE4B6BFD3C6B38553E1FE1543E27F238BE52E951BE435CC0BC2C6DBE3E0B83B13E4BA01F3FB43A44BED25647BEF30ADF3B52A0ACBE27F76A3E80DE8E3E4BF39E3EC76CC43D4EBE2A3E813A97BDC554AA3EA7E6943DAAFC863EE80087BE7B3BE0BD0DCB3FBED6F9A9BD3F029C3C246982BE7FFD223DE905A3BEF819983D929C22BC954FD5BE7D96913E9F78D1BDD2697EBEF11FCBBD9D3CA13EA725EABEC892F83D961635BE1B8AEF3E2DA5563E557B9EBE2A6396BED97BC33D72869BBC870DF2BC234CD43D4A9DFF3C5B0E343DFABDFEBD28243B3EC8BAF6BDF7A19D3E0F5C253D3165BB3DAFF0B7BE7EC529BD15246CBEDB7B38BA71731DBC2E639DBE7D59093E9B2E773DCFD706BE78497DBCE39B583EB3A34F3E3F915EBEC79023BEB381293E27F478BD55F028BEE8FFF5BDA39BBCBD5363A7BD4C6C16BE38EEE33D43B819BE04DF0DBCF32E1D3C783ADBBD5BF7493D332D3FBECB8126BDFD1B873DC001EC3CAC0D863E2D4A123E6BE55DBEDA27F63DD3F97F3BE39C473D2DA2563ED276C3BC3B33383C31503FBEF5662F3ED38BF33D02D012BCCC7D3A3D31DCB53DD3D0ABBE2E7B1C3EF5C4BF3CFAE0BBBDCC539BBD482507BD65D845BBFE2B1EBE7F4424BE977A64BEA320D73D5FBAD5BD8A6B15BE7302533E3821C03DF8C2BE3E74DE1E3E5723953E5D5CFABE4C113FBEC378C8BCC7F98FBBE0184C3B3B30B4BDF61A8D3D277A03BCB378FFBD45E8F93D431A35BD3BE213BEA204E93D0F1595BE8AAFB7BEB7C74B3EF7C02BBE677B433DC25531BE09901BBDB72EAEBEDCC4B6BE970E01BDBE11B2BE2DB30A3F1FD5BE3D6A4CE33CC197B33E337655BE51C3033DF07F873E42CF5BBEF4F1A23DBB671CBDA21FDBBDF1AB3BBEBBB5EF3D612AA93D5B7A0E3E4C15A9BDBD0CDF3DE84961BE6AAF68BDD8CDD83DDD6864BEA24C7BBE00095ABE0B450E3EE7A3063E5B82903E31E0C8BC6281103DF7570A3EA326083ED8AF70BC177414BE39E5953D340089BE03A29B3E0AF6053D5897583DD4E8A93E8B44E6BD7192173E1FF546BE5076083EC42E2B3C1E2C91BEB19838BE58D2F93DA21632BA3F92A43D10A6FF3D777E7DBE80D4B5BE4E3C3BBEC3FE94BC4ABDD03D075C5DBD6DA3E1BDFC2DA73E862D86BD1BA69B3EFDC9B03E522FACBE881973BE37FD783C183314BEFF18B6BEBE1094BE688B56BE831ABD3EED0F873E033772BD9FADCC3C171359BDB39916BECDA77BBEFA83873EC8E9D53DFF1618BE539B8E3EE6AE823BEE64483E0FE8E8BDB30BAABD3B97DEBBC74F943ED6E794BE4AFBEE3E1468A0BC7FEB5A3CAF4028BEDA64223E0327F2B9AF0480BD45FDCA3D471268BE631215BCA755503E98DE513DBD18A9BE0FFE013DAE49203EEF3430BE4F838B3D84599DBDD762243EE090B5BEC1D884BD4AC2B5BEE77FB73D2BF803BE3604403D9A1DCE3DA809D6BDAB833FBD9B42A03D62A4C73CE914CCBD1A23EF3D41532CBD5D67203D9A5CD7BDC541533EE12A8BBDE672853B0DEE1FBE87BDFDBD2FC90ABD335CAFBEAAA75B3EE1C61C3DE8BF63BE8B55DABB55122B3EACCBB33EF4A8943D27E711BEEE03193E675D62BDDF32F23E81D681BC578956BC1D77B23E93BF0CBE1F60133E00D2CE3A8F1688BEEA2732BDC0D9A13E3801723CDB25D63DAF2B8EBD93BD2CBE60819E3C93679C3E8AC5E5BD59D0263E10D452BE4808A83DC0BDBBBC2A845C3E974607BDF9F1243E4BD009BEF3F7F23D7CE4273C652A09BE6F41C4BCD9AA2B3E0F75963D844108BE7B8EFEBD87DD05BE300E62BE4BC15BBEB291013EB15F4A3E77706DBEF37A8FBDB0B705BDF7EC82BE909F00BEA3E09FBB17E9833D3AA9E4BC464F25BE6659293EE8997C3ECD165E3EAA31C63D5377843C8E80C73DCFE02DBD93B7A73E4F79A43E582E893E60072BBE7FBA70BE9A5C393E1D788A3EA77D2DBE32A0633D61291E3E2BEA86BCFF33C0BCE2A8083E50C60FBEFA8BEDBDB6E2ABBEB703333DF2BFB8BCE227E7BCF15E373C0D737DBE2B10023E77E49F3C0FBCB8BEA3EBC93CC0F3DB3D8F8063BDB28D52BC0457AF3DE7440CBE690B4BBDD2385ABED2B7823EE321C83D416A4CBEBBEB10BD7FF13DBD8BF6863C3C40013DC512E13DC7DD233EFF40A3BD0046F63D8F59403E9BC7333D735245BDBFF7FBBDC00A59BE405098BA71D38FBCC0110FBED89BFABD97EA063EF92E343EE0C04BBEFE9303BEEB36E7BA324FF8BD66C02EBD46B338BEF08D693E14AA13BCC4F2C13EABBAA0BE179FDE3D5B0262BE12904DBD4DB7C0BD9BEA833DC83F863EF800BEBD894B033E7A54A7BD1D8658BE8ABE2E3E1031E6BD5A345FBC10E4153EFAFA77BEA70C863E9843F0BDD308313E477AD7BDF8AEF7BA3173BD3E9FD648BE282FEDBC53875E3D8B8051BECAA838BC227396BE2A4BD53D874C003ED7FE93BEED46E73D6386CA3D38EE8DBEE70EC2BD18AC56BDBBC25ABE0B9D2CBE9B52253EE31983BDCF0DCEBE9CD3C6BD5CC334BD231DDCBE169D0FBFE0F37CBEB425C33D926949BECD549E3D438082BB8A80C93E4FBBB4BED783533E57CDECBC98F29BBDAFD2913E5381F1BCF7538DBEBB8B35BEFA6A3BBE43ACA93C42BC703EF6E9833CC99B9A3E031E433D8F48733E4BA2873ECEA5A0BED30BFF3E318C023EF7B263BE5E5EB43DB39889BA8CE889BD03B0ECBD72F1693EA8217FBDC799C8BDFFA6813E8B7B6B3E2750CD3E4A6CE0BC2BCDCBBD0723F93C9B24923EFB2685BD57ABCA3EE5D685BC2EA7003E6D4718BE3D155FBE591B17BEB5DBAEBC4808533E4872B5BDD56C2FBE4ABC81BDA7415DBEAD78E23D03DD4EBEEFFB0D3ECDF5B3BDFA840FBE979248BE28E2DE3DCB4189BECFC080BE1B8A26BE9B8C483ED0D6713DBAE4E73D51E2B83E3A067D3E3C83BA3D94E59A3CC7842C3E097345BEB10135BE3FB03E3E8157BABDA8379C3EEB4E84BDA445053E2B58883DBA81E43C630E583DBB99C13D526175BC15C79F3E1FAE05BEC8C49FBEB36A3E3EBD5D683E7FEA223C43DB82BEDB0C433D9B9108BFF8335FBE78B0883EBB40C6BD931B0B3E73EB1A3EA86025BE82B5AD39E5F6ECBE0342743D95AC573D2264AEBD62BE8A3CA7597F3E185C843EB57C043F807249BD3041FBBDF3AA873D199B32BE2F09D9BD7E0C193D562C9E3E0754323EA075743C5FD98CBE4F7B963D97745E3ED965C0BDC30901BE80A26EBD539035BCDE73173E9675B33D37CB123D683F683DB7611A3E2D6EF53E80E6DB3A00D9103E6A8A39BE9BAE273D7F20D43E824C343DF553243D869CA7BA4900883E23FCBABD908B513E21C02EBE0ACF6B3ED9861CBE2B635B3C979E933C5DC10FBE762A06BF6DE63F3D986824BC1A49613E78E298BD663F92BDD7C3F7BD87F6B53D958552BEBE18263D3F0BBE3D9751E73E3431823D8BBC093E0C5F283F6D1FD83DE8D9A6BE97A23D3DA7A6503E347D4ABE6D55CDBE7972B7BD8FF5153CCA6958BDBF97623E40D46B3C27AE843CF9CB98BE7DCB77BD4B69F03D25A374BE3EC33BBED029B23EEF5981BD110080BD1774113EED196C3D523D87BE38B0DC3D117F45BCEF92613D65B86BBD5EB12FBD839FE03D7EC242BD9A1D2FBEEE99AEBEAB4834BCBD467CBB286454BE052F69BD10EAD6BD60780EBECA05E83E68B756BEDE0A9E3E9086383DF70B9D3C2732593EE3F3803CC7E8C5BD80F29ABD7BF80EBE575CCB3E5F94013EADF6EE3D0942AD3E817A0CBECA0151BE628B61BE22B53F3EEF79B43E0DEE513E737E85BE4D56E4BD7ABA853EAD2226BE4FD7C3BBBAD95CBEF7B91DBDDCB713BE4EB0883E8FD6393E7B0726BEF0E11ABD9A1A80BE4B7308BE8B3C0A3E76FA04BDF9623A3BBC6BA9BC1E54213EBBD41EBE7FCB333D5C9A2ABDD2270C3E65692E3E4B40BBBEF51325BE8BA22C3DB078E43DD52B103E7E5AB23D2FADC6BD6AA38EBD1781283D263B023E62CE4CBB65DBEA3C0F9B80BE5ABD1E3D5AF2E03D9F9FF83D6C92BBBD2BDDB03DC7BDC73E7FDD463CB6F7343EC2AC2D3E217109BFED8ACB3EF5157E3D14B2493DB73F7B3E3B6DB0BCFAB875BDDBCB84BE0F75F83CFD75773EE245393EF9AB0CBEEA7DFD3DA5AC94BDB1E4333D8314B63B7DB1A5BEFAE4B43ECB6C3ABE7B1C94BE33B08CBE5085A13D224FF33DC055433EC301FC3C314E22BEA3ABBF3E8BCE163E4C06C03CA8F2453CF038BABD2BF750BED8B6D2BC9FDF2DBE2A8FE0BD02E85A3E98BF52BE2FC6233E14C8013E382F4E3E176DDDBDAF9F17BEF78C253E3ECC30BE026771BD13615EBE1750B53D63A643BDCF1E10BD49DC293E11AAB23E9873883E494727BE67DC88BEBF4D173EDF3D823D8BF966BC789E8F3D7F54D03DEB3B813EE24776BEBE33473E4A12003E99ADBB3D9E07BE3DA0C559BD255D09BEA19D9F3E9DD1D9BD1DCBB73DCBA427BE2EF5B43E2EEB9CBDE33CF3BD1C5014BEC72E3FBEBAE976BEBDBAB0BC094A943EC49315BEAD70CF3DAB3FC23ED0BC01BE3585103E438C3ABE7364183C6A36E1BD2B990FBFB72307BEF04A053EED5AD43ED7AC0B3E1F2D19BEC51ED93DA8F5AEBDA24468BE5C323C3CEA0D4B3E4D0FD0BDF3DC5B3E825AB63D8BCC08BED7B78CBE565980BE64CE43BEAA9725BE6AF2FCBCBF03CCBCF0397E3E003417BE149A2CBC8506AD3E72EB223DCA3E87BE70D6823D3D41FDBDF24AC33DDF42843E5274713E7ADB623E987C863C30BF493E5BE729BDD4030E3E239F1E3E6A4A5E3D27CEA3BD2027383DAFC6CA3EA939BC3C6FD8AABE139DC03E5BBF8CBED65C383E1038FCBCF82463BE779A433E46E6A7BC6269A03D8743183EACA2923EE37E2FBED40B0D3E67BB133A10F8EF3D485936BE67399DBE6DE4A13BCDA671BD76992CBE63AAC3BDF7ED2BBE32843CBEEB7575BEF147C73D705CF23C60FD5D3E766A923D8935473DEB01023F8DE1713CDC29ACBE85E3A63EA97E9BBEE97DAF3EEF3E923EE24D47BE1F47813C0BB5023E0E813B3E145F34BE4821643ED3127C3E216D263B30BE1C3E0DAD623CA0A64BBE6D4BF1BDC25F97BEA0B3DFBD45D32B3D2B2388BDE5833B3E35E07D3E602248BE8241173E9E54B83CA85B6A3EF9AB3FBE09C4213E18FBE73ED7FC8EBE77A5A73D669F103E4D350BBE4B6BFB3C84DC8DBD1F0A02BFEEF9963D21D91DBD5D5FC7BDE5D0DB3DEEDAAA3DC2CF4DBEEF860A3EE328EEBD6A2A7B3E82BBA1BD6F02193F31BF97BE8C72213E9501023ED923183E1FFDD5BD0F9E723E09E0AC3D3720DFBE19F0C5BE00883DBE58A76CBEF781ACBC2FBFFABDC8A395BD1171113D4BAA8C3E17F8DC3E90419E3EF33CEC3D98C6C6BCA254813EF854A0BDB8E651BD1067753EF363603D44BC0ABF7ADED33C3D3200BFC7EBC23DC3918C3E57CABBBCA9B221BEA157493E7FC4523E2557453C0557833ED305AE3EC78595BE2338743E5549E33D43412B3EF04D55BDBBBE3FBD0B7DD8BDD5B4EFBD4FA005BE4A60DD3E98A7253E4374903D1F1D023E7351993E44B5273E1E39ABBE1BAB213B83DBA23EAED80DBEECAA003F9D1A683E8AAE5BBE60FB313D1A44773EEA1E223E595110BE03F2153D14E08BBD294F1B3E04EBCBBD7B6AC5BE126634BEA7BBCF3E1FDC1D3EA801EF3CD3516BBD93202DBEB7213C3EAB3A25BD",
      torch_tensor_16_32_torch.float32_1_1: "0x040000007201D6BDC210323ED15949BD52412EBB0D9F62BED2BC1DBE0A441F3DCF838E3EB23CABBE935F333DCBCD27BD340EBB3D3F3BF2BD04C5C73E3A1DD4BC071D963DED9DCD3B78581E3D261698BC10AFC63CD35F29BC53C516BEBB1D0ABE0FC7B63D7450AD3EC39C2CBE1D31923E6DD2803E3F6C54BDD769533DB0994EBED2EC64BE2A345A3DF42A41BE6BC10D3B4516BA3D4870E9BE7F038CBEFF4013BE7BA7D5BE195925BEC3155DBE1825DBBE97FE7CBECF5BC9BD18ED25BEF31AC03EC422373D77017ABE2ACF473E30DCC53D683B523EA8E540BED01A79BE2B75C23D447D1ABE42606C3E702FDABDAB0C1E3E9E61423E8622073E78E86CBDDCF333BED2E536BEE7B55CBE48C7063DE59A113EC00390BEBEA83A3E4BAC88BDE55512BE890629BE1F9FB3BD63AB07BD0D2386BD95CEB3BC274888B84290E7BDC03177BEFA5BB7BE9F3C87BCB387E8BDEB9BDC3E0EFFA63D8F266A3EE79D21BECA906DBD296E983B48CC56BD97C394BEFFBE02BE8BDA823EF3A1B8BD7018093E52CE9A3DDBD0833E6781EF3DBCDD093EB321413D17E6073E9842F33CEE0B05BDBB42093D4D97C03D1D76E9BC58C2733ED700473EC2226EBEB29B62BCC7FF36BE6F5AABBE831AFA3D33E2883EE24F383E4CD7153EF86285BE2D3C74BE484DD73D978A4C3EE87F2E3C8085DCBC0A2D013EE07267BD1072A73DF7444DBE1009463D3F84A23D107D903E8D86613E586EAA3DD24F653E07530C3DDBD8DD3D4B2E59BDD01651BC47D60C393664113DAAEF82BEE246DC3E98ED513EB0ACBD3E130C803D560FB2BEBF8099BDAA0F95BD24BF3B3EC519A3BDC5009CBD678B443E70225DBE6371373E8F23DABA1D8994BD510D2DBEC86EF53C1796B23CF990A6BC8C4841BD76948FBEB5B6A23EA5033DBE1B918DBDD317BFBE05F6DE3D43D1153D4877EE3DB63925BEE272E0BEF3ACA43E02EAB33ED3024CBE4738A33D00DEBB3C1F8D75BE584010BE34CF9FBEFB9F7ABC6A749F3E0B9D213E8BF60ABEC7818FBECFA380BE10D1C13B5AB0C33C4276563E1EE91D3E5EF38F3D0B80833EE437C63DECA900BE9055F03D9B424A3D00E3DEBDE67CA63E4B231DBE053004BFFF199C3EF885983EBFB84A3E5540B4BC8C6C21BE53EF0FBE32C39A3EDDBD4F3DEAEAE03D01F684BE14B5073E2FC2033EEA235BBE7DAF9C3D32C0BA3D6253EFBDEFDD12BF038F0BBE685F5DBEAB610E3DAFDBD0BDE5D30ABEB81B5F3E47ABAB3DCAEB8C3D6309803CD7901ABEE30CC5BC2AC8AABDB36291BEB57DDDBC81BF03BEF5D733BC151579BE32654EBEC734873ECEF22ABE10E4AB3D9F24A83D9ADC25BDFA85DF3DB3A006BE05D8303EEB89093F35B2603EB4C88F3E32EA1C3E6A02593E8E2E8E3BFFDF10BE45B6593C5E4BC2BECA7EDFBDF5DEFF3DE0110B3E7F87E03D8F1A92BC43CCDFBD5D40543B7AB60E3F6DE8C5BE50A5223EB75B5BBC61BD833EC5136C3DC7CD693E7577643EF8DDE73D0DC106BE9AA92FBE68B67BBD776B1C3E9F592EBF439FE3BEBA6AE93D07FE1B3E13B873BECC84B33D99FD0DBDC1EC91BE887B85BE10DE69BE8AD7F5BD42EFD0BD04629ABE4762A8BE77CD813D91A6A0BB15147E3E4DC9153E338AA3BE555F8D3E6A4EC2BC42B5CE3E4FB7763D5F93FABE23595E3E6BCB2DBEF0E9E03ED716B33C0BC366BE67DB59BE7F1C943EC8DAB73EA81B8CBD1448343D4D98363E4B5E013E7D2FD9BC367C40BE420FAEBEB07844BECB8812BE669E2EBEB08CA5BD57574FBEB966273D5C3A9DBDD397863D0F04BE3D3F64153E5E8F3ABE0FA0533EEFB2173DDB6D56BE3DE6C73EE4E190BEDA6A9F3E7F9DB43D26BECB3DE8E3C0BD5BAC9CBC13F06BBCC732BCBC23910C3ECACA34BD4A6F5E3E2378A2BD72C969BE3A1FBF3DD789A73CDC83A1BDA52F34BEC973113F57FA11BD1B44323D4604B6BC5FA033BDEFA0273C810D0F3E28968CBE834A473DBFF5AA3DF7221EBE1AB699BE5798413E7E4BCABDD74613BEEF31773EDD98593E0BF320BED84F66BE0C400C3D33515E3EC64C023FF331623E2A3F63BE3B87783DC390903DCA9DD03E28171CBDB7F3533EB8504FBEFF9D263EBA7A8DBE4F4E943EE81C653E73E69C3E2A4F5F3E17A95E3DF0AD43BCCB823CBDA408983EFE859D3E0113ACBDF34851BD5B9240BFFA525CBD82BE5DBE7323B1BD41A9C8BC09FB8F3E8BBB403E03D0F5BE12FC6E3E24F7BE3E731B36BDE1F89B3D182D843D01600E3E6BFB863C1F3FB83E9762D13DB801683AE33AA73EE3CCF3BDBF8959BE8B0F2E3D0D9CA5BCF35F36BE2F7E73BD75705FBEB71F81BDF884E13DC5F8D0BDAD9B40BE2A37CEBD9AB648BDE088E23D70C81D3E22C305BE3A6AA33EE159393EEDC1923EFF89A83EFD23DCBE2F90B93DCDB0E93DAE932B3E09E22EBF0D343FBEA04B77BE92D3F73D38D7C7BD78C97F3EE05F563E104B403DF2C7653C6B1914BE37D2373D2077B7BDD580233CD71D6C3EE8CFB2BE635362BDCF852F3E97DCEC3EFFB1B0BE876196BDBB8D4D3EC067613E0620843D1979B43E30C51CBE67094EBDF8D282BEC2289FBD85BD253EF7A6553E313ABC3DCB5A93BE307C953DB72253BE1BE62B3EDA85F13CE17C3ABD3B251F3E6338053EE13E873C97526BBE6DC60EBD2DF6E8BDF776FBBD992C2F3E78AF233DEF8D77BEB70B31BE3C0A0FBE41D53B3EA00B8A3ECA10CDBDE8CB803E2F660A3DE029213C4ED09B3D8E4947BE6AEB58BD343B3C3D944EB4BE1F3848BEC3FDB0BD7A2A23BEDD368FBCDF40473E5BEEE0BD429FAFBE71131DBD19A9C53E22D0BDBD27803CBE44D8A63D0F8B64BCE9D88F3D0F7292BDCD5141BE55A4A33E23ACEFBD9DADCD3BEF925F3D147932BE384E26BD7602153DF9F5B53E0BEE653E47F45D3CCD0014BD",
      torch_tensor_16_32_torch.float32_2: "0x040000006F4EF2BD3659A7BC0A63E73D6372DDBDE33924BE78A534BE7D8C9B3EF39B343ED35476BE8F40623E94062D3E5722003E6B2C81BED7707EBDEB16B0BCC3D492BECB3091BCBB227F3EBA53043E7943A8BD0B7D8D3E66CF173C376DAC3DB20331BD621020BE879B9DBE185353BDB44F233EB335973EBB88D9BDBC9C2D3E8A31993DDFF3A83D233DC5BEF2E4643D77500E3EF5DBEA3C27C4323EEBBE5FBCD0DFB6BE0FB8CB3CF7F32B3E376C583E7D4E5F3EF5A979BE1ED245BE4FBE25BE1AE5FABE71E7C13E98585D3E90814ABD7813183EAF2A91BE5003F13D2318B43E6FA1373E6BF2CCB98EA1873E0FD438BED34393BDBAD066BD51D5B1BE273910BE60671D3E1530BF3E43B8023D8AAEAD3E6B144ABE8E26893E53A78DBEF083EB3A2AA474BD0026903BBF51A5BE3A9D92BB0DA3893E2BB273BEFBCCC93DE585B1BEF2877F3CD7A6A73EF35E253EB3D9A33B828C71BDC379D2BD2412123E285C74BED3CD1E3E2CC91FBD323ABBBC637DB03D102AACBEADF104BEFACCC23EC703CEBD0E52823DA87C3DBD5C1C393C17FCCFBE41BBAA3E01E2363E7B29823E8DDFE0BD550BA43EAF1F7ABEE91B96BD9B37593E9DD78FBBABC9C53EECEEB73D72FEFABD2AF6CCBDC3C7FA3D492D223BB916B4BB03AAB2BD3D4E9FBC42BBF8BD07803E3D7401053E17A66D3E0343403E2BB39FBD4D6EBD3E0C878A3C284CEA3D31EDAFBE22BF55BD5D1279BE6545513E579135BDC5C9773CFD25B4BE15D28D3E60A1B3BE1044CEBD137F1B3DE2A3F23DB0E45ABEFB75A73E6CA03C3EA36B9A3CD7D1C5BDC7C71CBE951156BD2FE5AB3DCD49703EC63B01BFE9E7453EC228DFBD90D7A8BE1BC494BD9171B6BE109638BE0EFC86BD6DC5243E21950DBE1F41C33E3517023F525DE6BED40C87BDD8B1DC3C02FC33BE40E8CE3DF240513EA26550BEBBAA6EBEEA803EBEFFDDEC3D20B02DBE73512EBE9DC969BE8FCE08BE9F22813DFC8F363EEC430A3F237B40BE952D6CBD9899153DA397ABBEF71A5A3ED2B98F3D524A8E3D1B6468BEDB73C0BC34F31DBE2A89433E82F4EC3DF74749BE14640FBE1060AFBEFD48DB3DD874703E2BF9BE3EFADB533EE0D8783D3023863EB83C96BE544E89BEC37285BDDF52C03D17DE2E3C5A322BBEBE33AE3ECD2F553EDB3EFFBD1CE53D3E6BA9CEBDAF3F2DBE3B052C3E5D0531BD06DB383C5F91D03E24CC13BE1BD3373E5B4B3B3EF62FBABDF7F6C33E9A027BBC60F0AE3C724D5FBE17C79BBD45F15ABEAF2777BE237214BD7B8C513E64D293BEC370D4BD8071EFBD33774C3E3895CABE2B3438BE11B1A0BE755B61BEE8E848BE6433943D4307C9BE6FBE103B2756073E8B08093EA353793D47579E3D75378B3E84850D3CD376F13D3743AEBE2B6C103F235F14BE8FFEA13D8D155BBE1B9F54BD9DD7043DD033D83E1F82A43D85D192BED7AE9C3DE07EEEBC10A5DF3C5ACDEA3CDD9712BEA51DCD3DC41611BE432994BEA39A3B3E6B06F03C664928BE1B020B3E7764C43E43E81EBD6B12C33EFBB7C3BDD534FBBDD159133D343309BE8FF74A3D35B3983DFE93BB3ECF96463E6AEBF83D4B622A3E574BB5BDCA6B693EDAAF70BE83D7033E52B36B3ED3BCAABE8E3641BE08560F3EB0FC2B3EF08F113E85E274BE3767B5BE7786C73E2F382BBDC87035BEB21FA33E2B4AD93DD75990BECD8679BED39148BDEFB53BBCB52A1D3EC2E6543E6952AA3EFF4C4E3EB2BF87BDEDB3CA3EC761D73DDA3D0FBE790CA83CADADAE3EEDE979BD9F5DCE3EDA57AD3D67718F3E970287BC231EA5BEAF091A3EBF2AA83ECD18D43DF2B8843E735408BE14588D3E8CDD833D5C1B87BE13981C3E7719AF3D22036F3C8B45123DAC06B7BDAA5362BEDF730E3EAA5DF33D5D5ABBBE9AAB94BD031AC3BD7F61963E6F4F13BE4FE17B3E41EDB1BE872C3ABE3F99853E3380293EA51788BEC869073CC0FC643E1798043DE0BCA1BE3CE4223E276A273EF750193E0421AABEC5BD863EAAABDA3E8565ACBE26669C3D8AD1433E7CABC0BCBC8D49BDD364F2BC4EC69F3E8587243E6F123FBEA63C43BD1599CDBEFC300C3F827B743E58A1DEBCB632033EB70DEA3DF1708B3EFF3E04BE64148EBE176CA4BC1879A73EE8C3253C0CE98BBD4BCD3FBE4CF9BD3D83AEF0BD05C3F13D43C557BE1ECAC6BEC7D5AF3DD272013E9B59CC3DC6E690BE0CB3A2BD29CA003E3C6E9EBE8B9CA8BE2B2FA53D428970BD0F182D3DAECE8F3E5685B03CD367F7BC83B4C23E4FFF8F3DB3BEC0BECC9B44BEF688B0BD0C2583BDC8421B3EDDCE6BBE181DE2BE5F2EAE3D3021673EDF7E8EBE7F3BB53DCFA4153DB747A9BDB4803ABE2C13A4BE7BC89EBEC5F18ABEF586813E8B081ABEB733E8BD4FE292BD0C47013E2269FD3D0E21C4BE376DA5BD6FA20ABED656223E402AEC3D9761E3BDF756AC3D72F6D53E0B23423E679AFA3D1E70093E4B13403E2366313CED611BBDEAD1F03DEEE18DBE33DD093C836B913DA4B49C3E52C56ABD27FE9EBD901080BD5DD00EBF071627BE644F2EBC4C314C3D1267D8BE8B6E6E3CF5E17CBEE96FBCBE09049BBDE7B9193E3401B93D77F9C23DA34A14BCF932A5BECD6D27BE7757243D3DCA40BE55B32E3DCE792B3E4285243D68F82E3FFA0560BD741D9ABE930FE4BD38213BBE8566AC3C7FCB453DA5905ABD4926B53B2B4FDE3C9A23033EA7A8C23EA7343BBDBA1555BE73BDDFBEB6138EBD75C300BDAF10203E9D376BBEE358683E1BCB393E5FEDB63D209296BE0B97C03DE7EAC73ED7CFA43C7BA9B9BD5CFF433E63036DBE6C1E1B3E2F14A4BE7F7E0DBDCEF1B53E4017973E67D098BE5F420DBD65B2B3BED0D953BDEB8F643D1542F03E7A9BB23E57ECD0BCD3EB55BD3E6487BED81EFBBCBBF25EBE0C51B2BDFFACAB3D",
      torch_tensor_32_32_torch.float32_5: "0x04000000A2E2E1BC4BB63C3CF4CE08BEA0A659BDD7FCAA3D73E150BEEC27203E4BFE64BCBB3D12BEBCFF833ECF36853EF5CAD63D878FA8BC1E9004BFC94D22BCB2CCE63C2588833D17299FBD134E37BE93CF8B3B6033573E4354703EEB596A3EED276ABD7F49C93E20A731BD5E25A03EE74178BEB32AF53D2B4EC83E5417C7BDE7151E3ECE3FC43C84E6C6BE5044FF3D0D0A603E3AC415BE7290933E4B99153D67E8573E06D519BB5306923D8B5D13BE2ED6B7BD73DFAABE30188F3DA63D8FBC28AD27BEC30794BE45F262BEAA4ADCBD1B4D86BD7F5E243EC742C2BEAEA7B53BE98317BEB5419D3C4A6FEFBA405F353DAA7F88BE03689C3DB1DA9BBEF2371E3C4AB66BBE6D53B93D0DD6EABDEF48B0BE055E42BD07E225BD0563B43D183D59BEDA23E83C28B24EBE0D196C3E1F276BBD2F7026BEE812A63D73C3053E6E4BC3BEEF6BABBDFAF0CABD882B09BE1BB46DBE2D018D3C9376463E3DEDE03CC336AA3EC8265A3EE670933E50F03E3E12B8D2BD3EDDA03EDDB6613E399319BE6D035EBEF0CB853B223A15BEF72FF33D70A384BE890A483E83D0AFBDC9FE10BE333B913EA180CB3D78A1CD3E1F66873D23BCCBBD90DEF2BE71B2C4BD4773B53D1DC03FBD2ECAA7BDAB1D013D53BB203EFA522DBD93A45BBECB0323BE531087BE2776D53DE289E73D5BC00F3EB7DCA03E1356453EC04E4EBE86064BBEF1F136BEF56BDDBD5ABCD8BD0D63BA3E2B758FBE1D7C313E1CB5B4BCC850A73C43B313BE3EC23CBDC3A00CBB2F1E6FBE17D66F3E533621BEBB678FBE1949193ED54942BE8D107A3E1B13B33D19C3913D37FA573EF7390E3E43D3DA3DE629C3BE4F3F12BE93BBE9BD93BA83BD83A991BE043782BE457778BBA0B7D93D7C6C1ABEEBE2CCBDDD2816BDCDCE41BDE80DE93C8ACDEDBC2DFCE13DE498243EA724503E77AA753CE389D33B58ED5ABE437E443DAAB8DBBC7A32FF3DF2D945BE976312BE371B583EF95B4ABB1EF6973E725CA43BA0496BBD47A88F3DBE34923D21ACA7BC53F00F3E593A1EBEC9D18BBE4EAA083DDF314DBED878983DD28E86BEE995893E4394A43D70C5D9BD7345C0BD23B4B53DCF8F7F3C8BFBCC3C8F4E53BD6F0EBE3D8E4DA7BED10584BDCFD230BD1BA16C3D4573F23E69E7313E3FC9BEBE33C12C3EA724453E882A103ECF61DA3D681C4DBED1BEAD3EA43910BE2FE5A03D8783C23E9788093EA570863E3B93BCBD64C59F3D454789BD4014B7BD2BBEC63CF1B74B3D3B5BE23CF303913E41CA4ABE967FA03EF2A0A4BE3C3236BD128DB6BE05937B3EA3D99D3E24C6413B6A70223D26EA36BCEAA4D1BD759012BD176E2EBDB396D2BEBB38883C8FF12DBEA34F803D0973883E4524C2BD075202BE9851763E801C7D3E6D4CC5BD9722FD3D5389753CF0BEE13E9ED1913CF5581CBE006B30BEE64B273E63AD8F3E877F553E27A1913E19770ABE2D66E53D7DAC993E137514BE22FD33BE7B6422BE4F3FF7BC17AF3CBE435899BC45DD353E31ED0F3D769811BEAFF8523E5766ECBD53B1CA3C7644383EAE40133E7249C1BCDF515ABC25F07CBDD399B33C87641E3E9F0948BD23FA30BD59CFB4BD46830F3F21A1863DE2873CBE077341BE312FB03D4E8AA93EE04BF53E5BCD533EF3E7DFBDE0F9ED3C4AB8C53D3D5B27BDBDD092BD49660FBE38FCE63DA53C94BD96A00E3EC20CC0BD3B063C3E8B5A453E68D673BE38E0CCBDE524E13D20A0D53EFBF184BD40BF9ABB8C9432BEA46EB53E77AC373E12A99C3E15EB4B3EC8917EBB091C37BE400971BE935EF93D50F6593EF04F5ABE0B6DE03DEA9FE93B3721473E1AB334BE46D9CB3DFF67983DBF875ABE0FABD0BDC66B04BEEB000ABEDFE7233E5094CE3DF3553D3DEB7BD13EB2F20ABEAD84F7BD9334B23EFF9E893E4A535A3D2B28A8BD1F00563E433B70BE7B25D43CAF19B5BE6E8782BD3FCF733E339C683DBFE0CE3D377AA93DEAC56C3D170EB2BE8C1D08BE621CEEBEE4C601BE3FD8AB3E6AE5C13D82E9E6BE11A1B03E3963273DE107013DE942323EA5D7643BE8EB21BDCB61353E6BC45ABE20D707BD3844C63D6366843EE8D38EBE827A96BE0D3B28BE2A51533E8FEB57BE16B60FBD6AADE8BD7B06863E554CE5BD2F524A3DB2B8C73E202BF3BB7061933EF2DE8ABD2D45A0BD4FD4F6BCDF6C70BBF3B568BE4326D8BB5B53E03D47566FBE8BB38E3E0065AEBD7DEDD73EB3606F3EE3D48CBD5012F2BD2E3600BB4F0C793E721F71BE8854FE3D5FBAA83DEB7D393E8B2EF93D62BCC8BD2943993E17E2ABBEC3249FBE1CF448BEBB3CD33DDF436DBD03B8613CE83D073FA32BC7BD12FBA23E7208FE3D30C200BE6B3785BD37F99E3C37A037BEECDAB4BD03CB1A3D6FE19C3D88CF3B3E4B279B3E8C2D0D3E489CE13C2247003EAB579ABDF375B4BC300C483EC74488BEA3D5523E2B138ABEE3F6D1BE454057BDEACFA13B34CE393E3D34C5BD368296BED07D5FBECF0A04BEB0D167BE1C63A7BE32805E3E16510A3E3241BD3DDBDDD1BEED2D92BD370C123EBAB8C8BDC1D2AE3D7C3C42BEE6A88F3D4549E2BD273049BE6D306E3B18F9F0BCEF7CC23DA78FCA3E02B8BE3E206CEE3DC3860EBFC2E607BED4DFC73E36799E3E172322BD475A9A39CDA04FBEB0ED6D3E0870B7BD12937F3E05A27A3C45C04F3E7C3B113DC729A7BE3847273EEFF2633DD0E1B23C36AD49BE59B4803D8FCBDFBDA6E649BEEB86FA3D00E2643E7767063E98B270BE47AD823E3176ACBD07DD64BD812AB23B6374D53D682162BD9FB4D8BE5EDB1EBD33FA35BD389F703E97DD77BE95F7963D618BB8BDB39481BECF7E9F3D9CEA26BEF2A5B13EF89CC13DFBD05CBE99B41E3D825B6FBE6842713EFEAD933E84691FBEF4C626BED647A9BE00BC843EBF442DBED735633DA88204BFCF0765BC33BC09BE63608B3D53E8373E5CA6CCBB37CEF3BDDD2BD93D9D9716BEF2A576BC0DEB7F3E851B60BCF3318CBECFBBCABED152CB3EC32F16BE2A76EA3D73F4B23DB6612A3EB337563E43A699BE30BF12BEA20DD0BD42D6423DEFA5C6BD03F54DBC12419E3DA28E8BBD9B8659BE1C7F8EBE819E91BEB33337BEE7895F3E9921383E2CDD1D3E9032F1BD03AD663E4E87A9BD3704203E3C13B43DF3AAC2BD37B68D3D0015B7BD2F4C33BD4B16283DE81AE9BDADDEA43EC2BC893DAAD0E03DF01945BDB883663B4A6CA1BE1842A0BCA48A2EBF33BE0B3EC78430BDB5B55FBEF2503A3EAD188F3EE1EB913E9F7B60BD1126BF3DF08020BDE7A84ABE547746BD6E2042BD20B4D5BDA03F61BE9A09D23A302203BEBB179E3E4D290B3E4FB60F3D7402CBBD728B67BEE574823DC66D3DBE486288BE6D39773DCBDC9C3CD7184E3E507C663E18390CBD2A0C0E3EEB97953CEA51713E544DC9BE2FE597BE6E1B083E736E48BE28FFD83DEF7C5F3D38B21CBD946104BE3BFB823D4A5CC03E2BDC46BE5D6F60BEF7CC2B3DF3DD653BD58A533E91D549BEED1B5F3EEF30093E069D2CBEB3CA76BE7299A4BE24A61A3ED3DBFEBD62BF523E2C9D123EB8A572BEB248893D8A9C9ABCF726553EAAC7CA3E406A123DC518D9BD48CBD7BB177E6FBD605CDCBD987B2D3C0B5A993DC748CE3E37E9C23D5949813E3912C73D040F9DBE0FF2803D476D8E3DABA16C3EA764593D5BE04D3EC564173CD0E7B23E7297433EE74F893E4BEC74BD83EBE83D87744C3C5939AEBE80FF643E23C0C73E5FE8BF3E9C330D3E4BA37BBD584675BE91A49B3D3FAD3C3E849B983E879FBEBDB59AE73DD71B90BB4D7E023DC117C33D06EF413CAF792DBD42FE5BBE287C053DDB48BBBE3B2B66BCA207C6BDC7D551BE4CF30ABCC30F4CBEC145153E7F42A33C536CC43DDEB88C3DD3198DBD7FD0F93E72846EBC55E8B3BD628B463B223631BD98187CBE9290EBBC334242BE7FA7ACBC01DB843E864A03BECA71CFBCA7EA153DCF00D7BDF8DAC3BDE7D25FBE2C9B1E3ECDBB91BEE88DB2BD7842BBBE5B4AF93DD46ACCBD2F638EBE6BBCA1BEA0CCD53E0E97BBBE135A1DBF801C673D4F8AB2BBFD576BBEC34C803C9657233E7A15963E3DF7243D5F2E69BDF7F51BBE598EAFBDDD360ABEAD46523E062F40BE0BD0DCBE2A97003DA26E163DC7411D3E1EF3B6BD44D011BC683DAA3EFD17E13DCB454CBA72CC54BD070869BEA0D0423DFB4BB83EE75B413EA1189ABD90C7A2BEAB0857BED39CB5BD756A6BBE565A0D3E9BC8E0BD743C2A3E67DD5ABE131118BD28DAB43C5219FBBEEFC3DFBD1DA3A23ECFA7253EF7979F3E673E8EBE3FE8B3BEB224DE3C3122BEBD33924BBDF04D73BDA5B306BD92662D3EF3D1233C3340543E68FB0ABE075F903EACECADBD964E9DBE23071CBD903D873C1CA7093E585847BEA2D05F3E31254CBECF3B0FBEA48C8ABEDBE1653D70E95EBC8C393BBD205209BB693BA33D5BFC6E3E38D5BABEDBA9DB3C5F82D2BDE9FA043C62F156BECFB960BEC75182BD195406BEB49E9E3D179057BD67D707BD471A5D3E0151183E3AE2F4BE289CC1BCAA1B5DBEB3452E3DB25DDB3DABE61D3D685C803E98848CBEA399B4BC775A173E6FD1F83A93FAF43DC39D54BD9DCCE4BD81FF0BBD203B20BE50DDB23E6C49C13D0D69F0BDA3BDB2BDBA35FFBB573E5B3DB7133F3EF3C0913E4AB47EBE8FD71D3E69ED203EAC671E3EAA551DBD3FD1A1BE7229A93D766E9EBDE8A67D3CB03F223DC3E3B3BEDA0EA43E0DAACD3EF02F63BEC349DABDC264753E1D1A1DBD5D63EABD67F818BEFAEB413E0073B03D37D0EC3DB6182FBDFB4CE03D0D1F8A3D98BEE83C05AB873EA8966BBCECD98A3E37ABE8BE07CAEDBD8D3E013E9217E9BC0A4FCBBEFB39BFBD172B35BE77AF2FBE63F836BD2F379A3E5585FB3EF782D9BC3796513D5FA320BEFF1DD5395B912D3E755DC2BEE1DA18BE11E6A93E1A8729BEB7B22E3EF37880BE7F3BE63D0CB1113EDA97AD3EB275843C5898A0BDB6BD943D8BA429BE035DC63D3FABA0BDDAD0DC3E43DBC03C0D6BA2BE1F99E6BBFDDE353DF45F9EBE024ED7BDB16E343CAFDF56BEC740623E107D71BE4FE498BE42E8293CAFC095BDA91A2EBE99919FBE385AE6BEEA67BEBEB31D57BD9E0719BE834A84BCAAE40ABED240A0BEF802873EB547993EED4C7ABBD57FDFBC252882BE2768B53CABE79A3D3A4CA23DC34210BE3585D0BDEF549FBE81C59A3D7E0A093EC358A5BDF81CD13E68647D3E83BE3E3DCF9E9EBEC81C6ABDB8E456BEEB3783BEE03393BEF53F8EBD829DE5BC33B4513CDCBBC4BC01A595BD1FBB193E1F9215BE8BFEE13ED367BC3DA5865CBD0703CEBC609A12BED00E52BD2C57B4BEFD6EED3CFCB4B43E955AC6BD2BB0503C958A5C3DA3665A3C35617EBEA261153E27BD77BE1B52A4BDD877AC3DB957B5BE7BD43F3E188160BEB09DF6BD33EAC4BD04DB443EBB919BBE089BB53DEE8DAC3E2FB5A73E7DF9773D4408B43E3D52273E2584443EAF0E5E3EDBE38C3E3A319C3CA29EBD3D4249413E83D0693E159EBABE821B59BD5DABB53EC91145BD298602BD06B28D3DBAC8F03DAAAD403EAFBAB6BCB263E2BD3AD1CCBBC76B223ECFBAAFBD88ACC33C75D3AE3D93C5F23D7BFEBCBDFDE929BED882F33CEFC8CF3DA45BB6BE9780633E7F9D0F3D49A101BD31AD94BEE0FF503E8178A1BD99B02B3CFC7D843D46DD0BBE53321B3E5BD60ABDE8ECE13E1B48113DF5D67E3E65ACDEBEF803A3BC97D9183E6BCCB9BDCBB80E3BDA7BDB3D134333BC7FF41BBE2E0CA3BD765F473E74F8273E07B7C73C7370BABEB8DBB7BD688F52BD2F3B2A3D8BCE613EF3DBC63E11C61BBCCD27553EB729FABDE7A830BE",
      torch_tensor_32_torch.float32_3: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_4_torch.float32_1: "0x040000000000803FCDCCCC3D0AD7233C6F12833A",
      torch_tensor_20_32_torch.float32_1: "0x04000000AAC0443DB81FB53CE840EA3BB3F4BDBD5301E63D089E99BE4FF6B1BC637389BD93D63E3EF6D1A9BE6A73563E65067BBC51D8203E382677BD102EDB3E9F4E68BDEAD8EDBC0B7B87BEE28CBCBDF35489BCCE24B53E753369BDED21DBBED2FD99BD43939DBE516E4B3DD672C13CB29AD03EBEC58EBE0FBF01BDA794C23D2E76093C97F20DBEBF1628BFA722B2BDC7B2F13C002B6A3D1E90B93DC04890BC288BF33D8433BF3E35AA713CEB9FDEBDB0F77BBDD348D53DCD65E53DF5C9AF3D2F2B043E93BA693E023AAD3D37FA01BEE3434ABEB7A9A33D156188BAE45D863EC791333E7CACB43D48D365BDDE91413E63EFA0BD685267BD3BFB23BE61C1383EE4EA89BDA36C333E98E9DFBD0E49953E759D533E81E8BB3EBBE56C3D179D39BEF3DFB1BE2BF5913DBA95843EC1B807BE6D365E3ECFA2E73D1AF418BE748EB9BE8D40FFBDD0C5EDBDE7362DBE047810BEA3ECD13D01FA9DBC85279CBD6B3215BF3BA8CDBC22EBD2BE46F033BE6B42133F9C21853DB54E97BD7C873CBEF197443D975E96BD09C2AF3E8DE9BABD83B7603CC4753ABE7CD22B3EB538203EBFD131BE738F84BDE895FABC17E9883DB7E0963DFAAFCC3DDBB1033EDD50903DB55B64BE4BA69A3DDAD8F1BDA7A46FBE2323D63E589A5CBEA416143E53F93EBEE24D94BD738808BDA9EFA93D3853653E7BFF3ABD037C0B3E05AE3F3DF0F7933EC1CC26BE21541EBEF09B91BD5724CBBD930639BED68C0FBE091DAE3B0D8163BE90D3DDBC41ECAA3E2ED6C5BD17A75E3DBAA4573DF28F4FBE5205B03DE81B713E183D4FBE4B02F03DA3EC4BBEF5FB523E6AE6103D1217A73E8DCF983E14BD0B3D0FC7353E3F56AEBD6EE311BD243C363E5B2414BE80D882BCD2B314BE6077553EBE5826BD52D3A23E1D788EBDA7CAB3BEEF692DBDD8698B3EFF231B3F2781903DFDC7BA3D187791BC44B9973D9FA939BEBD73D6BD9BBFDA3E723917BD7BFEC5BD0C67BB3E7AC84FBE15F76CBE86813BBE13BB5EBE22868FBE15F64F3E50E7043FCCF0083D3D47033D089B07BE68E895BE068CA23DFCDACB3DAFE54D3E122882BDCB05843E13DCDEBE1E840E3E7152853E17DF3EBD730B06BEB304C03C613EC03D29E58EBE3F5A2E3E5A9E74BE03B488BE620ABCB991D1343EFAD809BDE77862BC5B20E4BDB390C73D9001013EC38554BE36F1B0BDF772D6BD996A2C3E3B16703E0E9323BF0242A73E586993BE0BA0B1BB17467D3D036881BE1D5D2E3EB69F27BD63A686BE07A1963D560D0BBEDF3CA83EB699823E8FD1F1BD803202BCC062983DF29BCE3DD025A6BEC4A7BFBC6F1C3F3CB571DABDEFA19EBEF3F0B5BC2BE063BE67B0AFBE4D44F63D29A4BCBE93A208BE3B7B2A3D9F0D4EBD84BB2E3ED6AC9FBD282BE0BEBFC0D73DECF4A53D41ACB73E049A8D3E15FDAD3D6D0DB3BEE75D07BE9CAA053E9283993D586211BE1F7CB03E73391C3E43A52A3AA46893BD7136803D0B1C37BD3244D7BD4C05AF3B30747BBD33411F3DFCF2C93D6A3CFDBD43BC2CBE10C31E3E93A5A5BE8345ECBD73ACE4BD2F9BD13D9DE9453D5D82DBBDD899433C70ECEEBE7E881FBEDDCCAB3DE648923D447EA83EB04061BEA37EB6BBEA1E6A3ECAEBAFBD885069BEE2C1B53D4887EFBDF8F9CBBB5A5E223BB1863ABE6F6224BDA58EE0BCF5EE93BECF55673E82E4403E6084483DB5E56B3EAFAB05BC5F596B3EAB17033E2F6BCBBD4B7744BEC655103E6DD3A7BDEAAFD3BD95A6AABE57F6643E6F5ADC3E370538BDC8817FBE8993883DC28DA9BED3438A3ED524803E32CEEEBD1819B3BD83E7383D03400F3D8AB715BD874C233E3FB4C4BD09EEBABD0DF73E3E3FD870BEBFBD78BEAED4083E0A68AFBE675AD63C0F15FE3D45AF423DAB3627BFF729913DD006F1BD487ED23E32BC99BE875CD2BEAB2275BD00CE153E9ADF463D31C435BE943C09BEB1A43EBD736F7ABBF8B4123EB1982C3EE1A1AA3E68C550BE78B40A3EAFE1733EDCA1803E689158BEF37C4C3E9FC6D0BE36038DBEDCE63CBE4A3E0E3ECEA129BE4F83DFBDDE2624BEF3AE733D1CEC3B3E78D570BE7D3556BECDB892BDD33689BCB29D2B3E5D14933E3BC618BD47B0253E5D55D0BD009C82BC2DEBFF3CF1762C3EAE600A3EA79488BE8D70543EC09F7B3E4E749FBC194F343E51BCC73D1FD740BEDD29843E7BD274BEDFE98F3EB702FABD082052BE7FB8CABEC3F213BE8A1758BE216210BE68F3E53D541533BEFF67073EC74E183EF816D1BE8A359C3DEFE7693E55084E3E973F79BE4DCBE13D2BE5C5BDC48DB83DA7DACE3E0FD4CFBD37E9313D0DD4DB3CB0CDF63D147BB83D4A2EDC3C77D403BD830CF1BE30C65E3EDBC1A23E5F9397BD35E32D3D4E49343E49AAB13DD32C653E745F313E2F50A93DA50F673C6CAE3D3D6E6C16BE0D7B76BEC00AD4BDEBAB86BE7F40F53C42E301BF1267473EBA5247BE8316D5BE1B0354BE1FC3823E013C0FBEE6B8153E532B1F3EE38A8B3EBDB7AE3EB0B753BD3AF8A0BDDDCE1E3ED0EF6FBE4626913EFB78B1BE93E4BCBD7C1EA7BD3A4CBFBE6BDA44BE80D7F23D6D60A13E6DDEA2BC43415FBD1A1AA63B55DD7BBEB82E7D3E9FAE113EC1DDB1BE837BDABD87F1A5BDB90A96BD632B48BE05994DBE99C482BD72D1B43BDD4A563DF3D557BD0F16D2BECD9AC9BDEB0AAA3C3BC627BEFC288ABA9E1C8B3CB39EE93B371640BD27A5A1BCF2914D3EE28AE83DBFA33ABEEAE1D2BE0617A03CAAFA75BDB5505B3D4869EE3EFFDF90BDBB520D3E4898703DF3C3613E9A8CB7BD5A5D223EAFC932BE0EE145BE8F3071BEC72CB7BE6523C63D37CFFFBEE3A2003EAB03B2BE863EABBD23BFC33D340B90BE4CCC393C2A5061BC5F11D23D338733BDBB80DBBC495B8F3EC7646ABE230E8A3CDF9ECD3CC2ED6E3E60AC50BCE7CEF8BD8F3F673DDB5AEEBDBB6B103EBC74143E964740BD1303DE3D8F749E3B1E1441BD13228CBDE2EB5B3ECB2CB2BC1631393E6B3BB7BDBB63B43C1CC9A63E57D72E3EC34682BEA7C311BEBB54883A40E843BED3B400BEF3E576BD5BC1BCBE7ACAD5BC475F713E1B954A3EF3992C3E86142B3D5790F4BD2FA44DBECE3EA6BD582C73BE551956BE788DBBBD6CA407BE706B75BCA88C05BDF00FC0BDE525C2BDDF82933D3081C63DEB5EE2BB1CE00BBED78C693E93CD203CC4EE8CBE72F7253E8A8E573E9F29C93C7B07B13D554155BE63BC14BE9980153F0354603E360DBE3DB50FD7BD18114B3D0BDE54BD5FDD8C3D27F8D2BDC3EF113DB7EFE73E7B25613E2A822B3DDA2996BD01ABBD3D38EFA53C5AA9CE3E1F35BEBD5A5F4EBE1E72A1BD120A153EA92DAB3DB37280BE517130BD5579DCBCB716AA3EE361853E971744BE16B0463EF79C12BC4A9AE33E08A0CEBD8724343E2C1F2E3C23BD843AA8F801BE9F85963E4BE31CBE589A5CBEF05E203E234D903EAAACD13E3DB7D53E7D48543D4ECEB4BD63C7DFBE4DC24BBEA0B4173EDD320A3DF38C82BD227634BD4BB84EBE58CB65BD8A45FBBC3FD3A2BE0BD1223ED49F81BE08B47EBE9088823E930C5B3E3A2E2D3E93AD643D0BF99DBD469B0B3E2AFE083E2DCBD83D03FC8CBCE910903E1F2EE7BD9284A3BCFF2B053D77F903BFE3B7F8BD57E5A23C"
    }
  }
#-}
