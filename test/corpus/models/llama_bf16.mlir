#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map11 = affine_map<(d0, d1, d2, d3) -> ()>
#map12 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map13 = affine_map<(d0, d1, d2) -> (d2)>
#map14 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, d3)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map17 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map18 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map19 = affine_map<(d0, d1, d2) -> (d1, d2)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<2x11xi64>) -> tensor<2x11x32xbf16> {
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %c11_i64 = arith.constant 11 : i64
    %c20 = arith.constant 20 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<2x4x11x11xf32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<bf16>
    %cst_4 = arith.constant dense<0xFF80> : tensor<bf16>
    %cst_5 = arith.constant dense<true> : tensor<i1>
    %cst_6 = arith.constant dense_resource<torch_tensor_32_torch.bfloat16_2_1> : tensor<32xbf16>
    %cst_7 = arith.constant dense_resource<torch_tensor_32_32_torch.bfloat16_4_1> : tensor<32x32xbf16>
    %cst_8 = arith.constant dense_resource<torch_tensor_32_32_torch.bfloat16_3_1> : tensor<32x32xbf16>
    %cst_9 = arith.constant dense_resource<torch_tensor_32_32_torch.bfloat16_2_1> : tensor<32x32xbf16>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_torch.bfloat16_1_1> : tensor<32xbf16>
    %cst_11 = arith.constant dense_resource<torch_tensor_32_32_torch.bfloat16_1_1> : tensor<32x32xbf16>
    %cst_12 = arith.constant 0.59460355750136051 : f64
    %cst_13 = arith.constant 0xFFF0000000000000 : f64
    %cst_14 = arith.constant dense_resource<torch_tensor_16_32_torch.bfloat16_1_1> : tensor<16x32xbf16>
    %cst_15 = arith.constant dense_resource<torch_tensor_16_32_torch.bfloat16_2> : tensor<16x32xbf16>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_32_torch.bfloat16_5> : tensor<32x32xbf16>
    %cst_17 = arith.constant dense_resource<torch_tensor_32_torch.bfloat16_3> : tensor<32xbf16>
    %cst_18 = arith.constant 9.9999999999999995E-7 : f64
    %cst_19 = arith.constant dense_resource<torch_tensor_4_torch.bfloat16_1> : tensor<4xbf16>
    %cst_20 = arith.constant dense_resource<torch_tensor_20_32_torch.bfloat16_1> : tensor<20x32xbf16>
    %cst_21 = arith.constant 3.200000e+01 : f32
    %0 = tensor.empty() : tensor<2x11x32xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x11xi64>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: i64, %out: bf16):
      %153 = arith.index_cast %in : i64 to index
      %154 = linalg.index 2 : index
      %155 = arith.cmpi slt, %153, %c20 : index
      cf.assert %155, "index must be smaller than dim size"
      %156 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %156, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_20[%153, %154] : tensor<20x32xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<2x11x32xbf16>
    %2 = tensor.empty() : tensor<11xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<11xi64>) {
    ^bb0(%out: i64):
      %153 = linalg.index 0 : index
      %154 = arith.index_cast %153 : index to i64
      linalg.yield %154 : i64
    } -> tensor<11xi64>
    %4 = tensor.empty() : tensor<2x11xi64>
    %5 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<11xi64>) outs(%4 : tensor<2x11xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<2x11xi64>
    %extracted_slice = tensor.extract_slice %5[0, 0] [2, 1] [1, 1] : tensor<2x11xi64> to tensor<2x1xi64>
    %6 = tensor.empty() : tensor<2x1xi64>
    %7 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<2x1xi64>) outs(%6 : tensor<2x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %153 = arith.subi %in, %c1_i64 : i64
      linalg.yield %153 : i64
    } -> tensor<2x1xi64>
    %concat = tensor.concat dim(1) %7, %5 : (tensor<2x1xi64>, tensor<2x11xi64>) -> tensor<2x12xi64>
    %extracted_slice_22 = tensor.extract_slice %concat[0, 0] [2, 11] [1, 1] : tensor<2x12xi64> to tensor<2x11xi64>
    %extracted_slice_23 = tensor.extract_slice %concat[0, 1] [2, 11] [1, 1] : tensor<2x12xi64> to tensor<2x11xi64>
    %8 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_23, %extracted_slice_22 : tensor<2x11xi64>, tensor<2x11xi64>) outs(%4 : tensor<2x11xi64>) {
    ^bb0(%in: i64, %in_65: i64, %out: i64):
      %153 = arith.subi %in, %in_65 : i64
      linalg.yield %153 : i64
    } -> tensor<2x11xi64>
    %9 = tensor.empty() : tensor<2x11xi1>
    %10 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<2x11xi64>) outs(%9 : tensor<2x11xi1>) {
    ^bb0(%in: i64, %out: i1):
      %153 = arith.cmpi ne, %in, %c1_i64 : i64
      linalg.yield %153 : i1
    } -> tensor<2x11xi1>
    %11 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<2x11xi1>) outs(%4 : tensor<2x11xi64>) {
    ^bb0(%in: i1, %out: i64):
      %153 = arith.extui %in : i1 to i64
      linalg.yield %153 : i64
    } -> tensor<2x11xi64>
    %12 = linalg.fill ins(%c0_i64 : i64) outs(%4 : tensor<2x11xi64>) -> tensor<2x11xi64>
    %13 = tensor.empty() : tensor<2xi64>
    %14 = linalg.fill ins(%c0_i64 : i64) outs(%13 : tensor<2xi64>) -> tensor<2xi64>
    %15 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %12) -> (tensor<2x11xi64>) {
      %extracted_slice_65 = tensor.extract_slice %arg2[%arg1, 0] [1, 11] [1, 1] : tensor<2x11xi64> to tensor<11xi64>
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c1_66 = arith.constant 1 : index
      %153 = scf.for %arg3 = %c0 to %c1 step %c1_66 iter_args(%arg4 = %extracted_slice_65) -> (tensor<11xi64>) {
        %c0_69 = arith.constant 0 : index
        %extracted = tensor.extract %11[%arg1, %c0_69] : tensor<2x11xi64>
        %c0_70 = arith.constant 0 : index
        %inserted = tensor.insert %extracted into %arg4[%c0_70] : tensor<11xi64>
        scf.yield %inserted : tensor<11xi64>
      }
      %c1_67 = arith.constant 1 : index
      %c11 = arith.constant 11 : index
      %c1_68 = arith.constant 1 : index
      %154 = scf.for %arg3 = %c1_67 to %c11 step %c1_68 iter_args(%arg4 = %153) -> (tensor<11xi64>) {
        %c1_69 = arith.constant 1 : index
        %155 = arith.subi %arg3, %c1_69 : index
        %extracted = tensor.extract %11[%arg1, %arg3] : tensor<2x11xi64>
        %extracted_70 = tensor.extract %arg4[%155] : tensor<11xi64>
        %156 = arith.addi %extracted_70, %extracted : i64
        %inserted = tensor.insert %156 into %arg4[%arg3] : tensor<11xi64>
        scf.yield %inserted : tensor<11xi64>
      }
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %154 into %arg2[%arg1, 0] [1, 11] [1, 1] : tensor<11xi64> into tensor<2x11xi64>
      }
    }
    %16 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%13 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %153 = linalg.index 0 : index
      %154 = arith.index_cast %153 : index to i64
      linalg.yield %154 : i64
    } -> tensor<2xi64>
    %expanded = tensor.expand_shape %16 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_24 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 11, 1] : tensor<11xi64> into tensor<1x1x11x1xi64>
    %expanded_25 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 11] : tensor<11xi64> into tensor<1x1x1x11xi64>
    %17 = tensor.empty() : tensor<2x1x11x1xi64>
    %18 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_24 : tensor<2x1x1x1xi64>, tensor<1x1x11x1xi64>) outs(%17 : tensor<2x1x11x1xi64>) {
    ^bb0(%in: i64, %in_65: i64, %out: i64):
      %153 = arith.cmpi slt, %in, %c0_i64 : i64
      %154 = arith.addi %in, %c2_i64 : i64
      %155 = arith.select %153, %154, %in : i64
      %156 = arith.index_cast %155 : i64 to index
      %157 = arith.cmpi slt, %in_65, %c0_i64 : i64
      %158 = arith.addi %in_65, %c11_i64 : i64
      %159 = arith.select %157, %158, %in_65 : i64
      %160 = arith.index_cast %159 : i64 to index
      %extracted = tensor.extract %5[%156, %160] : tensor<2x11xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x1x11x1xi64>
    %19 = tensor.empty() : tensor<2x1x1x11xi64>
    %20 = linalg.generic {indexing_maps = [#map5, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_25 : tensor<2x1x1x1xi64>, tensor<1x1x1x11xi64>) outs(%19 : tensor<2x1x1x11xi64>) {
    ^bb0(%in: i64, %in_65: i64, %out: i64):
      %153 = arith.cmpi slt, %in, %c0_i64 : i64
      %154 = arith.addi %in, %c2_i64 : i64
      %155 = arith.select %153, %154, %in : i64
      %156 = arith.index_cast %155 : i64 to index
      %157 = arith.cmpi slt, %in_65, %c0_i64 : i64
      %158 = arith.addi %in_65, %c11_i64 : i64
      %159 = arith.select %157, %158, %in_65 : i64
      %160 = arith.index_cast %159 : i64 to index
      %extracted = tensor.extract %5[%156, %160] : tensor<2x11xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x1x1x11xi64>
    %21 = tensor.empty() : tensor<2x1x11x11xi1>
    %22 = linalg.generic {indexing_maps = [#map9, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20, %18 : tensor<2x1x1x11xi64>, tensor<2x1x11x1xi64>) outs(%21 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i64, %in_65: i64, %out: i1):
      %153 = arith.cmpi sle, %in, %in_65 : i64
      linalg.yield %153 : i1
    } -> tensor<2x1x11x11xi1>
    %23 = linalg.generic {indexing_maps = [#map11, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_5, %22 : tensor<i1>, tensor<2x1x11x11xi1>) outs(%21 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i1, %in_65: i1, %out: i1):
      %153 = arith.andi %in, %in_65 : i1
      linalg.yield %153 : i1
    } -> tensor<2x1x11x11xi1>
    %24 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_24 : tensor<2x1x1x1xi64>, tensor<1x1x11x1xi64>) outs(%17 : tensor<2x1x11x1xi64>) {
    ^bb0(%in: i64, %in_65: i64, %out: i64):
      %153 = arith.cmpi slt, %in, %c0_i64 : i64
      %154 = arith.addi %in, %c2_i64 : i64
      %155 = arith.select %153, %154, %in : i64
      %156 = arith.index_cast %155 : i64 to index
      %157 = arith.cmpi slt, %in_65, %c0_i64 : i64
      %158 = arith.addi %in_65, %c11_i64 : i64
      %159 = arith.select %157, %158, %in_65 : i64
      %160 = arith.index_cast %159 : i64 to index
      %extracted = tensor.extract %15[%156, %160] : tensor<2x11xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x1x11x1xi64>
    %25 = linalg.generic {indexing_maps = [#map5, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_25 : tensor<2x1x1x1xi64>, tensor<1x1x1x11xi64>) outs(%19 : tensor<2x1x1x11xi64>) {
    ^bb0(%in: i64, %in_65: i64, %out: i64):
      %153 = arith.cmpi slt, %in, %c0_i64 : i64
      %154 = arith.addi %in, %c2_i64 : i64
      %155 = arith.select %153, %154, %in : i64
      %156 = arith.index_cast %155 : i64 to index
      %157 = arith.cmpi slt, %in_65, %c0_i64 : i64
      %158 = arith.addi %in_65, %c11_i64 : i64
      %159 = arith.select %157, %158, %in_65 : i64
      %160 = arith.index_cast %159 : i64 to index
      %extracted = tensor.extract %15[%156, %160] : tensor<2x11xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x1x1x11xi64>
    %26 = linalg.generic {indexing_maps = [#map10, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %25 : tensor<2x1x11x1xi64>, tensor<2x1x1x11xi64>) outs(%21 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i64, %in_65: i64, %out: i1):
      %153 = arith.cmpi eq, %in, %in_65 : i64
      linalg.yield %153 : i1
    } -> tensor<2x1x11x11xi1>
    %27 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %26 : tensor<2x1x11x11xi1>, tensor<2x1x11x11xi1>) outs(%21 : tensor<2x1x11x11xi1>) {
    ^bb0(%in: i1, %in_65: i1, %out: i1):
      %153 = arith.andi %in, %in_65 : i1
      linalg.yield %153 : i1
    } -> tensor<2x1x11x11xi1>
    %expanded_26 = tensor.expand_shape %3 [[0, 1, 2]] output_shape [1, 11, 1] : tensor<11xi64> into tensor<1x11x1xi64>
    %28 = tensor.empty() : tensor<1x11x1xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_26 : tensor<1x11x1xi64>) outs(%28 : tensor<1x11x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %153 = arith.sitofp %in : i64 to f32
      linalg.yield %153 : f32
    } -> tensor<1x11x1xf32>
    %30 = tensor.empty() : tensor<4xf32>
    %31 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%cst_19 : tensor<4xbf16>) outs(%30 : tensor<4xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %153 = arith.extf %in : bf16 to f32
      linalg.yield %153 : f32
    } -> tensor<4xf32>
    %32 = tensor.empty() : tensor<1x11x4xf32>
    %33 = linalg.generic {indexing_maps = [#map12, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %31 : tensor<1x11x1xf32>, tensor<4xf32>) outs(%32 : tensor<1x11x4xf32>) {
    ^bb0(%in: f32, %in_65: f32, %out: f32):
      %153 = arith.mulf %in, %in_65 : f32
      linalg.yield %153 : f32
    } -> tensor<1x11x4xf32>
    %concat_27 = tensor.concat dim(2) %33, %33 : (tensor<1x11x4xf32>, tensor<1x11x4xf32>) -> tensor<1x11x8xf32>
    %34 = tensor.empty() : tensor<1x11x8xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat_27 : tensor<1x11x8xf32>) outs(%34 : tensor<1x11x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.cos %in : f32
      linalg.yield %153 : f32
    } -> tensor<1x11x8xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat_27 : tensor<1x11x8xf32>) outs(%34 : tensor<1x11x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.sin %in : f32
      linalg.yield %153 : f32
    } -> tensor<1x11x8xf32>
    %37 = tensor.empty() : tensor<1x11x8xbf16>
    %38 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<1x11x8xf32>) outs(%37 : tensor<1x11x8xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<1x11x8xbf16>
    %39 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<1x11x8xf32>) outs(%37 : tensor<1x11x8xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<1x11x8xbf16>
    %40 = tensor.empty() : tensor<2x11x32xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x11x32xbf16>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %153 = arith.extf %in : bf16 to f32
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x11x32xf32>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %43 = tensor.empty() : tensor<2x11x1xf32>
    %44 = linalg.fill ins(%cst : f32) outs(%43 : tensor<2x11x1xf32>) -> tensor<2x11x1xf32>
    %45 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%42 : tensor<2x11x32xf32>) outs(%44 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.addf %in, %out : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %46 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.divf %in, %cst_21 : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.truncf %cst_18 : f64 to f32
      %154 = arith.addf %in, %153 : f32
      linalg.yield %154 : f32
    } -> tensor<2x11x1xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.rsqrt %in : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %49 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %48 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_65: f32, %out: f32):
      %153 = arith.mulf %in, %in_65 : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %50 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %51 = linalg.generic {indexing_maps = [#map13, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_17, %50 : tensor<32xbf16>, tensor<2x11x32xbf16>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.mulf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %52 = tensor.empty() : tensor<32x32xbf16>
    %transposed = linalg.transpose ins(%cst_16 : tensor<32x32xbf16>) outs(%52 : tensor<32x32xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %51 [[0, 1], [2]] : tensor<2x11x32xbf16> into tensor<22x32xbf16>
    %53 = tensor.empty() : tensor<22x32xf32>
    %54 = linalg.fill ins(%cst : f32) outs(%53 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %55 = linalg.matmul ins(%collapsed, %transposed : tensor<22x32xbf16>, tensor<32x32xbf16>) outs(%54 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %56 = tensor.empty() : tensor<22x32xbf16>
    %57 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%55 : tensor<22x32xf32>) outs(%56 : tensor<22x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<22x32xbf16>
    %expanded_28 = tensor.expand_shape %57 [[0, 1], [2, 3]] output_shape [2, 11, 4, 8] : tensor<22x32xbf16> into tensor<2x11x4x8xbf16>
    %58 = tensor.empty() : tensor<2x4x11x8xbf16>
    %transposed_29 = linalg.transpose ins(%expanded_28 : tensor<2x11x4x8xbf16>) outs(%58 : tensor<2x4x11x8xbf16>) permutation = [0, 2, 1, 3] 
    %59 = tensor.empty() : tensor<32x16xbf16>
    %transposed_30 = linalg.transpose ins(%cst_15 : tensor<16x32xbf16>) outs(%59 : tensor<32x16xbf16>) permutation = [1, 0] 
    %60 = tensor.empty() : tensor<22x16xf32>
    %61 = linalg.fill ins(%cst : f32) outs(%60 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %62 = linalg.matmul ins(%collapsed, %transposed_30 : tensor<22x32xbf16>, tensor<32x16xbf16>) outs(%61 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %63 = tensor.empty() : tensor<22x16xbf16>
    %64 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%62 : tensor<22x16xf32>) outs(%63 : tensor<22x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<22x16xbf16>
    %expanded_31 = tensor.expand_shape %64 [[0, 1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<22x16xbf16> into tensor<2x11x2x8xbf16>
    %65 = tensor.empty() : tensor<2x2x11x8xbf16>
    %transposed_32 = linalg.transpose ins(%expanded_31 : tensor<2x11x2x8xbf16>) outs(%65 : tensor<2x2x11x8xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_33 = linalg.transpose ins(%cst_14 : tensor<16x32xbf16>) outs(%59 : tensor<32x16xbf16>) permutation = [1, 0] 
    %66 = linalg.matmul ins(%collapsed, %transposed_33 : tensor<22x32xbf16>, tensor<32x16xbf16>) outs(%61 : tensor<22x16xf32>) -> tensor<22x16xf32>
    %67 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%66 : tensor<22x16xf32>) outs(%63 : tensor<22x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<22x16xbf16>
    %expanded_34 = tensor.expand_shape %67 [[0, 1], [2, 3]] output_shape [2, 11, 2, 8] : tensor<22x16xbf16> into tensor<2x11x2x8xbf16>
    %transposed_35 = linalg.transpose ins(%expanded_34 : tensor<2x11x2x8xbf16>) outs(%65 : tensor<2x2x11x8xbf16>) permutation = [0, 2, 1, 3] 
    %expanded_36 = tensor.expand_shape %38 [[0], [1, 2], [3]] output_shape [1, 1, 11, 8] : tensor<1x11x8xbf16> into tensor<1x1x11x8xbf16>
    %expanded_37 = tensor.expand_shape %39 [[0], [1, 2], [3]] output_shape [1, 1, 11, 8] : tensor<1x11x8xbf16> into tensor<1x1x11x8xbf16>
    %68 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_29, %expanded_36 : tensor<2x4x11x8xbf16>, tensor<1x1x11x8xbf16>) outs(%58 : tensor<2x4x11x8xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.mulf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x4x11x8xbf16>
    %extracted_slice_38 = tensor.extract_slice %transposed_29[0, 0, 0, 0] [2, 4, 11, 4] [1, 1, 1, 1] : tensor<2x4x11x8xbf16> to tensor<2x4x11x4xbf16>
    %extracted_slice_39 = tensor.extract_slice %transposed_29[0, 0, 0, 4] [2, 4, 11, 4] [1, 1, 1, 1] : tensor<2x4x11x8xbf16> to tensor<2x4x11x4xbf16>
    %69 = tensor.empty() : tensor<2x4x11x4xbf16>
    %70 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_39 : tensor<2x4x11x4xbf16>) outs(%69 : tensor<2x4x11x4xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %153 = arith.negf %in : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x4x11x4xbf16>
    %concat_40 = tensor.concat dim(3) %70, %extracted_slice_38 : (tensor<2x4x11x4xbf16>, tensor<2x4x11x4xbf16>) -> tensor<2x4x11x8xbf16>
    %71 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_40, %expanded_37 : tensor<2x4x11x8xbf16>, tensor<1x1x11x8xbf16>) outs(%58 : tensor<2x4x11x8xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.mulf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x4x11x8xbf16>
    %72 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %71 : tensor<2x4x11x8xbf16>, tensor<2x4x11x8xbf16>) outs(%58 : tensor<2x4x11x8xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.addf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x4x11x8xbf16>
    %73 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_32, %expanded_36 : tensor<2x2x11x8xbf16>, tensor<1x1x11x8xbf16>) outs(%65 : tensor<2x2x11x8xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.mulf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x2x11x8xbf16>
    %extracted_slice_41 = tensor.extract_slice %transposed_32[0, 0, 0, 0] [2, 2, 11, 4] [1, 1, 1, 1] : tensor<2x2x11x8xbf16> to tensor<2x2x11x4xbf16>
    %extracted_slice_42 = tensor.extract_slice %transposed_32[0, 0, 0, 4] [2, 2, 11, 4] [1, 1, 1, 1] : tensor<2x2x11x8xbf16> to tensor<2x2x11x4xbf16>
    %74 = tensor.empty() : tensor<2x2x11x4xbf16>
    %75 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_42 : tensor<2x2x11x4xbf16>) outs(%74 : tensor<2x2x11x4xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %153 = arith.negf %in : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x2x11x4xbf16>
    %concat_43 = tensor.concat dim(3) %75, %extracted_slice_41 : (tensor<2x2x11x4xbf16>, tensor<2x2x11x4xbf16>) -> tensor<2x2x11x8xbf16>
    %76 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_43, %expanded_37 : tensor<2x2x11x8xbf16>, tensor<1x1x11x8xbf16>) outs(%65 : tensor<2x2x11x8xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.mulf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x2x11x8xbf16>
    %77 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73, %76 : tensor<2x2x11x8xbf16>, tensor<2x2x11x8xbf16>) outs(%65 : tensor<2x2x11x8xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.addf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x2x11x8xbf16>
    %78 = tensor.empty() : tensor<2x2x2x11x8xbf16>
    %79 = linalg.generic {indexing_maps = [#map15, #map16], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%77 : tensor<2x2x11x8xbf16>) outs(%78 : tensor<2x2x2x11x8xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x11x8xbf16>
    %collapsed_44 = tensor.collapse_shape %79 [[0], [1, 2], [3], [4]] : tensor<2x2x2x11x8xbf16> into tensor<2x4x11x8xbf16>
    %80 = linalg.generic {indexing_maps = [#map15, #map16], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_35 : tensor<2x2x11x8xbf16>) outs(%78 : tensor<2x2x2x11x8xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x11x8xbf16>
    %collapsed_45 = tensor.collapse_shape %80 [[0], [1, 2], [3], [4]] : tensor<2x2x2x11x8xbf16> into tensor<2x4x11x8xbf16>
    %81 = tensor.empty() : tensor<2x1x11x11xbf16>
    %82 = linalg.generic {indexing_maps = [#map7, #map11, #map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27, %cst_3, %cst_4 : tensor<2x1x11x11xi1>, tensor<bf16>, tensor<bf16>) outs(%81 : tensor<2x1x11x11xbf16>) {
    ^bb0(%in: i1, %in_65: bf16, %in_66: bf16, %out: bf16):
      %153 = arith.select %in, %in_65, %in_66 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x1x11x11xbf16>
    %83 = tensor.empty() : tensor<2x4x11x8xf32>
    %84 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72 : tensor<2x4x11x8xbf16>) outs(%83 : tensor<2x4x11x8xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %153 = arith.extf %in : bf16 to f32
      linalg.yield %153 : f32
    } -> tensor<2x4x11x8xf32>
    %85 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed_44 : tensor<2x4x11x8xbf16>) outs(%83 : tensor<2x4x11x8xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %153 = arith.extf %in : bf16 to f32
      linalg.yield %153 : f32
    } -> tensor<2x4x11x8xf32>
    %86 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed_45 : tensor<2x4x11x8xbf16>) outs(%83 : tensor<2x4x11x8xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %153 = arith.extf %in : bf16 to f32
      linalg.yield %153 : f32
    } -> tensor<2x4x11x8xf32>
    %87 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84 : tensor<2x4x11x8xf32>) outs(%83 : tensor<2x4x11x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.truncf %cst_12 : f64 to f32
      %154 = arith.mulf %in, %153 : f32
      linalg.yield %154 : f32
    } -> tensor<2x4x11x8xf32>
    %88 = tensor.empty() : tensor<2x4x8x11xf32>
    %transposed_46 = linalg.transpose ins(%85 : tensor<2x4x11x8xf32>) outs(%88 : tensor<2x4x8x11xf32>) permutation = [0, 1, 3, 2] 
    %89 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_46 : tensor<2x4x8x11xf32>) outs(%88 : tensor<2x4x8x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.truncf %cst_12 : f64 to f32
      %154 = arith.mulf %in, %153 : f32
      linalg.yield %154 : f32
    } -> tensor<2x4x8x11xf32>
    %collapsed_47 = tensor.collapse_shape %87 [[0, 1], [2], [3]] : tensor<2x4x11x8xf32> into tensor<8x11x8xf32>
    %collapsed_48 = tensor.collapse_shape %89 [[0, 1], [2], [3]] : tensor<2x4x8x11xf32> into tensor<8x8x11xf32>
    %90 = tensor.empty() : tensor<8x11x11xf32>
    %91 = linalg.fill ins(%cst : f32) outs(%90 : tensor<8x11x11xf32>) -> tensor<8x11x11xf32>
    %92 = linalg.batch_matmul ins(%collapsed_47, %collapsed_48 : tensor<8x11x8xf32>, tensor<8x8x11xf32>) outs(%91 : tensor<8x11x11xf32>) -> tensor<8x11x11xf32>
    %expanded_49 = tensor.expand_shape %92 [[0, 1], [2], [3]] output_shape [2, 4, 11, 11] : tensor<8x11x11xf32> into tensor<2x4x11x11xf32>
    %93 = tensor.empty() : tensor<2x4x11x11xf32>
    %94 = linalg.generic {indexing_maps = [#map7, #map17, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_49, %82 : tensor<2x4x11x11xf32>, tensor<2x1x11x11xbf16>) outs(%93 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_65: bf16, %out: f32):
      %153 = arith.extf %in_65 : bf16 to f32
      %154 = arith.addf %in, %153 : f32
      linalg.yield %154 : f32
    } -> tensor<2x4x11x11xf32>
    %95 = tensor.empty() : tensor<2x4x11xi64>
    %96 = linalg.fill ins(%c0_i64 : i64) outs(%95 : tensor<2x4x11xi64>) -> tensor<2x4x11xi64>
    %97 = tensor.empty() : tensor<2x4x11xf32>
    %98 = linalg.fill ins(%cst_0 : f32) outs(%97 : tensor<2x4x11xf32>) -> tensor<2x4x11xf32>
    %99:2 = linalg.generic {indexing_maps = [#map7, #map18, #map18], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%94 : tensor<2x4x11x11xf32>) outs(%98, %96 : tensor<2x4x11xf32>, tensor<2x4x11xi64>) {
    ^bb0(%in: f32, %out: f32, %out_65: i64):
      %153 = linalg.index 3 : index
      %154 = arith.index_cast %153 : index to i64
      %155 = arith.maximumf %in, %out : f32
      %156 = arith.cmpf ogt, %in, %out : f32
      %157 = arith.select %156, %154, %out_65 : i64
      linalg.yield %155, %157 : f32, i64
    } -> (tensor<2x4x11xf32>, tensor<2x4x11xi64>)
    %expanded_50 = tensor.expand_shape %99#0 [[0], [1], [2, 3]] output_shape [2, 4, 11, 1] : tensor<2x4x11xf32> into tensor<2x4x11x1xf32>
    %100 = linalg.generic {indexing_maps = [#map7, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%94, %expanded_50 : tensor<2x4x11x11xf32>, tensor<2x4x11x1xf32>) outs(%93 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_65: f32, %out: f32):
      %153 = arith.subf %in, %in_65 : f32
      linalg.yield %153 : f32
    } -> tensor<2x4x11x11xf32>
    %101 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100 : tensor<2x4x11x11xf32>) outs(%93 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.exp %in : f32
      linalg.yield %153 : f32
    } -> tensor<2x4x11x11xf32>
    %102 = tensor.empty() : tensor<2x4x11x1xf32>
    %103 = linalg.fill ins(%cst : f32) outs(%102 : tensor<2x4x11x1xf32>) -> tensor<2x4x11x1xf32>
    %104 = linalg.generic {indexing_maps = [#map7, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%101 : tensor<2x4x11x11xf32>) outs(%103 : tensor<2x4x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.addf %in, %out : f32
      linalg.yield %153 : f32
    } -> tensor<2x4x11x1xf32>
    %105 = linalg.generic {indexing_maps = [#map7, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101, %104 : tensor<2x4x11x11xf32>, tensor<2x4x11x1xf32>) outs(%93 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: f32, %in_65: f32, %out: f32):
      %153 = arith.divf %in, %in_65 : f32
      linalg.yield %153 : f32
    } -> tensor<2x4x11x11xf32>
    %106 = tensor.empty() : tensor<2x4x11x11xi1>
    %107 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%94 : tensor<2x4x11x11xf32>) outs(%106 : tensor<2x4x11x11xi1>) {
    ^bb0(%in: f32, %out: i1):
      %153 = arith.extf %in : f32 to f64
      %154 = arith.cmpf oeq, %153, %cst_13 : f64
      linalg.yield %154 : i1
    } -> tensor<2x4x11x11xi1>
    %108 = tensor.empty() : tensor<2x4x11x1xi1>
    %109 = linalg.fill ins(%true : i1) outs(%108 : tensor<2x4x11x1xi1>) -> tensor<2x4x11x1xi1>
    %110 = linalg.generic {indexing_maps = [#map7, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%107 : tensor<2x4x11x11xi1>) outs(%109 : tensor<2x4x11x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %153 = arith.andi %in, %out : i1
      linalg.yield %153 : i1
    } -> tensor<2x4x11x1xi1>
    %111 = linalg.generic {indexing_maps = [#map10, #map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %cst_2, %105 : tensor<2x4x11x1xi1>, tensor<2x4x11x11xf32>, tensor<2x4x11x11xf32>) outs(%93 : tensor<2x4x11x11xf32>) {
    ^bb0(%in: i1, %in_65: f32, %in_66: f32, %out: f32):
      %153 = arith.select %in, %in_65, %in_66 : f32
      linalg.yield %153 : f32
    } -> tensor<2x4x11x11xf32>
    %collapsed_51 = tensor.collapse_shape %111 [[0, 1], [2], [3]] : tensor<2x4x11x11xf32> into tensor<8x11x11xf32>
    %collapsed_52 = tensor.collapse_shape %86 [[0, 1], [2], [3]] : tensor<2x4x11x8xf32> into tensor<8x11x8xf32>
    %112 = tensor.empty() : tensor<8x11x8xf32>
    %113 = linalg.fill ins(%cst : f32) outs(%112 : tensor<8x11x8xf32>) -> tensor<8x11x8xf32>
    %114 = linalg.batch_matmul ins(%collapsed_51, %collapsed_52 : tensor<8x11x11xf32>, tensor<8x11x8xf32>) outs(%113 : tensor<8x11x8xf32>) -> tensor<8x11x8xf32>
    %expanded_53 = tensor.expand_shape %114 [[0, 1], [2], [3]] output_shape [2, 4, 11, 8] : tensor<8x11x8xf32> into tensor<2x4x11x8xf32>
    %115 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_53 : tensor<2x4x11x8xf32>) outs(%58 : tensor<2x4x11x8xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<2x4x11x8xbf16>
    %116 = tensor.empty() : tensor<2x11x4x8xbf16>
    %transposed_54 = linalg.transpose ins(%115 : tensor<2x4x11x8xbf16>) outs(%116 : tensor<2x11x4x8xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_55 = tensor.collapse_shape %transposed_54 [[0], [1], [2, 3]] : tensor<2x11x4x8xbf16> into tensor<2x11x32xbf16>
    %transposed_56 = linalg.transpose ins(%cst_11 : tensor<32x32xbf16>) outs(%52 : tensor<32x32xbf16>) permutation = [1, 0] 
    %117 = tensor.empty() : tensor<2x32x32xbf16>
    %118 = linalg.generic {indexing_maps = [#map19, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed_56 : tensor<32x32xbf16>) outs(%117 : tensor<2x32x32xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x32x32xbf16>
    %119 = linalg.fill ins(%cst : f32) outs(%40 : tensor<2x11x32xf32>) -> tensor<2x11x32xf32>
    %120 = linalg.batch_matmul ins(%collapsed_55, %118 : tensor<2x11x32xbf16>, tensor<2x32x32xbf16>) outs(%119 : tensor<2x11x32xf32>) -> tensor<2x11x32xf32>
    %121 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %122 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %121 : tensor<2x11x32xbf16>, tensor<2x11x32xbf16>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.addf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %123 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<2x11x32xbf16>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %153 = arith.extf %in : bf16 to f32
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %124 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123 : tensor<2x11x32xf32>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %125 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%124 : tensor<2x11x32xf32>) outs(%44 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.addf %in, %out : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.divf %in, %cst_21 : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.truncf %cst_18 : f64 to f32
      %154 = arith.addf %in, %153 : f32
      linalg.yield %154 : f32
    } -> tensor<2x11x1xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.rsqrt %in : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123, %128 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_65: f32, %out: f32):
      %153 = arith.mulf %in, %in_65 : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %131 = linalg.generic {indexing_maps = [#map13, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_10, %130 : tensor<32xbf16>, tensor<2x11x32xbf16>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.mulf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %transposed_57 = linalg.transpose ins(%cst_9 : tensor<32x32xbf16>) outs(%52 : tensor<32x32xbf16>) permutation = [1, 0] 
    %collapsed_58 = tensor.collapse_shape %131 [[0, 1], [2]] : tensor<2x11x32xbf16> into tensor<22x32xbf16>
    %132 = linalg.matmul ins(%collapsed_58, %transposed_57 : tensor<22x32xbf16>, tensor<32x32xbf16>) outs(%54 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %133 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%132 : tensor<22x32xf32>) outs(%56 : tensor<22x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<22x32xbf16>
    %expanded_59 = tensor.expand_shape %133 [[0, 1], [2]] output_shape [2, 11, 32] : tensor<22x32xbf16> into tensor<2x11x32xbf16>
    %134 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_59 : tensor<2x11x32xbf16>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %153 = arith.extf %in : bf16 to f32
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<2x11x32xf32>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.negf %in : f32
      %154 = math.exp %153 : f32
      %155 = arith.addf %154, %cst_1 : f32
      %156 = arith.divf %cst_1, %155 : f32
      linalg.yield %156 : f32
    } -> tensor<2x11x32xf32>
    %136 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134, %135 : tensor<2x11x32xf32>, tensor<2x11x32xf32>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_65: f32, %out: f32):
      %153 = arith.mulf %in, %in_65 : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %137 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %transposed_60 = linalg.transpose ins(%cst_8 : tensor<32x32xbf16>) outs(%52 : tensor<32x32xbf16>) permutation = [1, 0] 
    %138 = linalg.matmul ins(%collapsed_58, %transposed_60 : tensor<22x32xbf16>, tensor<32x32xbf16>) outs(%54 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %139 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%138 : tensor<22x32xf32>) outs(%56 : tensor<22x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<22x32xbf16>
    %expanded_61 = tensor.expand_shape %139 [[0, 1], [2]] output_shape [2, 11, 32] : tensor<22x32xbf16> into tensor<2x11x32xbf16>
    %140 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137, %expanded_61 : tensor<2x11x32xbf16>, tensor<2x11x32xbf16>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.mulf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %transposed_62 = linalg.transpose ins(%cst_7 : tensor<32x32xbf16>) outs(%52 : tensor<32x32xbf16>) permutation = [1, 0] 
    %collapsed_63 = tensor.collapse_shape %140 [[0, 1], [2]] : tensor<2x11x32xbf16> into tensor<22x32xbf16>
    %141 = linalg.matmul ins(%collapsed_63, %transposed_62 : tensor<22x32xbf16>, tensor<32x32xbf16>) outs(%54 : tensor<22x32xf32>) -> tensor<22x32xf32>
    %142 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%141 : tensor<22x32xf32>) outs(%56 : tensor<22x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<22x32xbf16>
    %expanded_64 = tensor.expand_shape %142 [[0, 1], [2]] output_shape [2, 11, 32] : tensor<22x32xbf16> into tensor<2x11x32xbf16>
    %143 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122, %expanded_64 : tensor<2x11x32xbf16>, tensor<2x11x32xbf16>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.addf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %144 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<2x11x32xbf16>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %153 = arith.extf %in : bf16 to f32
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144 : tensor<2x11x32xf32>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %146 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%145 : tensor<2x11x32xf32>) outs(%44 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.addf %in, %out : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %147 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.divf %in, %cst_21 : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %148 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = arith.truncf %cst_18 : f64 to f32
      %154 = arith.addf %in, %153 : f32
      linalg.yield %154 : f32
    } -> tensor<2x11x1xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%148 : tensor<2x11x1xf32>) outs(%43 : tensor<2x11x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %153 = math.rsqrt %in : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x1xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144, %149 : tensor<2x11x32xf32>, tensor<2x11x1xf32>) outs(%40 : tensor<2x11x32xf32>) {
    ^bb0(%in: f32, %in_65: f32, %out: f32):
      %153 = arith.mulf %in, %in_65 : f32
      linalg.yield %153 : f32
    } -> tensor<2x11x32xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150 : tensor<2x11x32xf32>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %153 = arith.truncf %in : f32 to bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    %152 = linalg.generic {indexing_maps = [#map13, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_6, %151 : tensor<32xbf16>, tensor<2x11x32xbf16>) outs(%0 : tensor<2x11x32xbf16>) {
    ^bb0(%in: bf16, %in_65: bf16, %out: bf16):
      %153 = arith.mulf %in, %in_65 : bf16
      linalg.yield %153 : bf16
    } -> tensor<2x11x32xbf16>
    return %152 : tensor<2x11x32xbf16>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_32_torch.bfloat16_2_1: "0x02000000803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F",
      torch_tensor_32_32_torch.bfloat16_4_1: "0x020000003DBDFB3D60BE79BE71BE5E3E193D173C263CD1BBBB3DF83C44BE033E9E3EA5BE20BD5A3EA43D333C00BE8DBEAD3E42BC8B3EAF3DEC3D423C85BE823D053E4ABE093E30BE94BD98BE70BEC5BECABEED3D173E2CBE4A3D10BEF5BE7DBE2C3E4F3ED23D44BDB1BE373C6DBEAABDB4BEFC3D4FBD803D3B3E0EBE3E3EC03DB83D063E91BE453B49BDC9BD90BB5D3C983DB1BE83BC5E3E65BD193E07BEABBD10BC8D3D893E0BBE8C3E9DBE1C3D8E3E963EAC3E1E3EAEBD6BBE8FBEC63EA83E29BEBBBC773E23BEC8BD48BE483E683D6B3CD83C31BE1CBDC93C39BE27BDF5BCA53D68BEDABD1B3FE6BDBF3D583D8ABE9CBEB43E783E26BECBBEF6BD31BE6FBD973E1CBE043E31BDB23D6FBD40BE203E07BE833DD7BCE13DF03EF0BD813EC13D523E69BE213E513CDBBD8CBD013ED13D2B3E84BEC63D3ABE1DBDE53D813E67BD0ABE16BE05BE21BE04BE273DFC3EA7BEB03C75BE9CBB8ABEB6BBC9BCD4BEDCBB41BEB7BE013EC23DC53DC63EBD3DEB3C84BE59BE99BE4BBE08BE7C3EC33E53BCCEBDE73E85BEE0BD6BBEC93B8A3D9A3D883C913EF83E22BE82BE4ABED33E94BE63BDBE3DD8BED43D02BF193E923D453E93BE1ABE053E6E3EE63DCDBDA33D18BE083C703E25BE8F3C1A3D1D3C54BDAD3D02BE063E8EBDEBBE123DA1BD453D1B3C8EBE1ABD1E3E503DB1BEDF3DC3BD42BE88BE3EBE033E6D3E003EF23D7E3E2FBE38BB1DBE03BE96BE83BCA93E83BBBEBE023E3CBDA13DA83D63BDDDBD87BEA2BDA53E8EBE83BE3ABD383E86BEABBC23BECFBE94BE7B3EAFBE1DBEC3BED23EEB3D263D4A3EBEBD373E97BE113E083ED8BDC03D173C983D3F3DB43DB23E253E60BE183FC3BD213E1DBE82BE9D3ED43EEC3D763C173DA93E88BE6C3DA23D773D3F3E08BE683EAABE933E003E8D3E87BEF5BD8A3EC4BDABBD673E653E57BE713D1C3E4F3EA6BE6ABEF73B823C3FBE3DBDDCBE96BDD73C933E053E983EE7BD183D5CBE323D9E3E293E003DDDBE943DFD3DC0BEBE3E11BD223EBDBDBB3D753E31BDC3BE14BEBABD1CBE8CBEA6BDE5BEECBDF73C473D423E953C1F3E5FBD26BEA13E323DB7BEF03CE93E6A3E3EBEAF3E583E303D07BE1CBE873ED1BE0ABE83BEE4BDE6BEF3BC233E083E08BFF63EB3BEE03DDB3EA2383FBE77BE4E3DF7BE483E31BE0B3D7BBD43BE06BED13D413E81BDDB3E00BE85BD173EACBE26BE253DFBBEB33DA83D783D1B3FB33DED3D653E70BC203E08BE44BE7D3EB03DA8BCE73BC9BD0F3DBB3D783DBFBD36BD1EBDBE3DB0BB563EF03D8CBEEF3D75BD03BE54BE23BD25BE5CBEE63D2BBE97BDA3BE6F3D103E2DBEDDBD44BD86BD883E8F3CB33D9DBE313E943929BE3CBE383A2C3E953DA33CAC3EA13DB33D243E02BD12BD15BD4FBD213ED23E8FBD623D123EF4BB7CBCAA3D99BD66BD12BDE6BEAFBDBDBDBCBD893E2C3EE73BBABD4B3C5FBEFFBD8DBDBB3D30BD783EA8BE58BD343EA33D243E95BE14BDFDBCB63EECBDF53DCBBD063BAA3EE6BD38BE34BE98BC85BED13DB63CD73D3DBD143CC63D323D98BE923D77BE0FBE013DB53C06BE31BEA5BD3FBE963DAF3E923ED9BD263E07BD2FBED4BDA03DD9BE0B3E14BE72BD3FBEDB3DCC3B97BE783D2C3A5B3E923E1D3D14BE053D10BE8E3D583EA63DE5BDC3BD28BC86BE1FBE0DBE4DBD6EBDD33DA43ED93E1E3DEC3DF6BE8B3D2F3E23BE98BD0DBDA93EE8BE273EC53E443E2ABE013E69BE0A3E36BE8ABE883E603D0D3E0C3E8ABEA6BDD1BDDBBDE5BE5D3D50BC01BCCCBC663A96BE003E0D3EC0BE723E293CE9BD693E003EC23A963DF13DAD3ED03DA7BE82BE99BDC23EA3BECBBD9C3E1B3E723D7B3E9CBDBBBD033F303E32BD1ABE943DCCBE5F3D493EF93D21BD07BE283EC43D943E4ABE54BE6A3E59BE743C35BE323D02BED0BD493E94BECC3D303E99BDC7BE093EA8BE58BEFFBDA33D4C3E16BD37BC5E3D6EBC65BC9F3E82BEF63EC43DF9BCAFBE44BEC13D4D3E4F3DF2BD61BE243E2B3EA43C11BE9DBE933D67BDCB3DA7BD68BDC6BEAF3EC53DBABCC63BBF3E913ED5BD0FBE73BD223E033E1D3E88BD143E68BD7F3E18BE06BE983ED7BC66BEF83E7EBE09BEAEBDDEBE053DE93DC7BC6B3A76392CBA4BBD383D093E6BBD363EDE3CD13D8ABDD7BD4F3C52BD763EA3BE8DBDCA3E76BDD2BC51BDB03E0DBE843E0D3E5ABE53BE693EC83E42BE09BD08BE693A3A3D833E02BE33BE64BEF13E863EF73DCA3C05BE89BE6BBD20BEB3BC11BE12BD8C3D97BDA53E9DBE5DBEEDBED5BDACBA37BEEBBD8DBE6B3D193D4DBEB73EB83D9A3E82BE273E873DB23C98BE04BEF5BEEDBDDEBE6FBE83BE4E3C0A3E923D45BEBBBDE6BCAE3CF8BDAD3D27BE5C3E853E843D8F3EBDBDB8BD1ABE043EA8BEB3BDA43DA8BCEB3E603DA2BEAF3E2D3EEEBEAA3D0EBEEB3B3EBE7D3D11BE923ED0BE6EBE7B3C28BE723E3CBE303DC4BDDCBD63BD3ABE193EB13E673D87BEA13D2C3E3D3D29BE86BE95BE02BD71BDB9BE2ABDFFBD133E713D903D6E3E43BEE4BC1F3E843DC7BE9A3D243F073E45BE43BE643EBF3E673E07BE073E54BE1BBB7A3ED93C913E37BE2A3ED03D803DABBECF3D5FBECABC753DEC3DDEBD8E3D79BE353DB6BDBF3C84BE05BF493E65BD14BE49BD263D413E99BEB43D42BCD6BE6CBEEFBC01BE8A3E08BE3C3CDC3D9ABE5B3ECCBD71BE043E773E873E9EBC1CBEAABD353EFD3D663E253EBFBDEE3C9EBEB93DC13D3CBD97BD2D3EB83D833E72BE503E51BE023EA93E143EC23D54BE5EBECCBD233E633E733EB43D333D78BEF1BED13D933D5EBD50BD9EBCF5BE183DDA3D2D3EABBE05BEA3BEA33D8D3D383E1DBC7C3EBFBE063E87BE62BDC93C2BBEE4BDF3BE1B3E08BB963DBDBEF3BDAD3EE3BB723D59BC6F3D8B3DB4BE79BE793CAEBE1A3EDF3D",
      torch_tensor_32_32_torch.bfloat16_3_1: "0x020000002CBE24BD09BE13BD0E3EB23DB6BC71BEA93EE33D593E95BCB23D70BD3C3E583CC73D82BD023E8A3DB6BC5BBE073F503D10BDCCBCB0BC473D5FBCA3BE5B3EFCBD8C3CE1BD443E4D3CB43E2FBC1B3E59BB47BEB73E0BBD07BE0A3C923EB13E773E4FBEFABEC73D263E83BE4D3EF9BD33BEF43D58BE133E19BDA13D47BE2A3EECBC01BE8F3CBEBD0DBEF23D8A39883E0FBD6A3E41BD80BE1CBE723E8D3E803E3BBEF1BD9F3E8D3D00BC573CBBBE82BE81BDCCBD403E953D753D18BE1FBE5E3EC3BD873E54BE9DBE6CBD18BE353EDCBEB43E5A3D903E493D63BE413E68BDA43D07BE5EBDA33E4DBE92BE89BE0F3D783EE63DCA3D4F3E52BE863E013E063D21BED7BD76BC0DBEB1BD21BEBE3EBEBE01BD73BB2DBE483EDE3CC2BD063E513D943E063EB33B393E04BE453E143D403EEFBE013E8CBE663D86BE673EFCBC1E3E5BBDE4BC183E52BE003D683EF13D3A3E083D44BC973E393DA3BE263E11BE81BD3B3E60BD5ABD11BED83DF53E8FBE4FBDDE3DAABDC1BE5EBDA13EF53D993EE33B473E54BE3BBE18BEB1BCBCBD483D2F3E06BED23D603CDC3D16BEA03DBD3EC2BE353EDDBD10BDB5BE60BE48BE62BE533E2ABE743E78BEAFBC5D3DFABCC8BD41BD41BEBEBD003DBDBE863D9C3ED33C7E3ED7BE6EBD9FBEE53DC43D7DBE113E9ABC5E3E653E603DD5BD65BD243D573E963ED03D863E813DAFBE8E3D55BE9ABDD2BD053EC73D7DBEA03C38BE9C3E163D133E79BE25BE303EFDBDE5BDDFBDAFBE1ABE8EBE1B3CEC3B08BE733E5A3E8D3D673E813C90BE4BBECDBE053D053ED8BDE13C7FBEC3BC50BEC5BC8E3E063D20BFBFBD4F3E4D3E64BED03DCCBD173E573E11BE8C3C053E59BE5F3EA13E88BD163E1A3D6FBE02BD973E13BFD2BDFF3D70BE2D3CA3BDDBBD01BEB6BE6BBE863E973EA63E47BE973D453D4DBCB4BE2FBD423E98BE4ABEA53EFC3D963D1EBEF73E8ABE643DD93D463D95BE71BECF3D03BEE33C9EBDE2BE203EC93EBABD153EF6BD9E3D17BF0DBE4B3E0FBD303E1B3EA93E8D3E0E3EB63E1D3E50BE0B3E313EF53D1D3E8FBEE43C2EBD063EAABD203E08BE35BB0B3F843E5BBEC1BE30BEDB3E3C3EDE3B5F3E94BDFBBD953E13BE10BE81BDCC3C81BE0D3F183E103E923EE9BD67BEB0BD76BD03BD383E6F3E903EA63D06BEC03D19BD183E603D013EA0BDB83EB53DF23EC1BD2B3EC5BD213E32BC33BD73BB263E87BD86BEAA3E9F3DEEBDA4BE1FBE0A3E1E3D473E11BEA3BEF7BD873EA83EC4BD013F403E263E113E843D323E84BE0DBD92BE063E383ED2BC91BE323ED43DCE3D2BBED5BEF03D083FEA3D223B003E25BDA5BE723E9CBD8E3E9E3D97BD423E9B3EDCBE1C3E84BE813E8DBEA73E87BD3CBD30BE81BE883D0B3E8FBE69BDA43D9ABEDDBE17BEB2BE93BE03BD823D23BE2E3D1ABE34BD893E39BD1D3D533E90BCB4BE93BB1C3EFA3D17BEB33DDBBEF33D32BE413E4E3DECBEDE3C083E813EABBD043E503D173E093E273E50BE97BEBE3C883E8FBECF3DEABD85BE1ABED93DDDBDF3BDB13D8DBD623EBD3E433D3EBDEABD5E3E47BEF73E6FBC59BE923D703D893D91BE3A3EE83DDDBE183E223DE7BD94BEB5BCEA3D2BBD43BE8F3EF93E063EBDBC913C81BE20BE503E893E04BF1A3E293DF8BD4CBE193DD03DBABDEC3D30BC4ABE983E14BE6DBDDC3D02BD70BE5FBE22BD03BE9F3E90BDF2BD933E93BD68BD9D3D97BC84BDB23D8FBDE63D2A3E913E0B3E0ABD653E673CCE3D11BD2DBE9F3E6EBE00BDAA3D50BE1E3E0E3E793E69BE8FBD6A3ED23E86BE8CBEF53DC7BD703DDDBDCC3BDDBEE4BD703E013F29BE96BD663EA9BCB53DE8BC803D85BDB5BE783EE4BD9DBE113D2E3EF3BC793D83BEE83CE33D87BE6D3EF43D10BB0E3E023E783E3EBEE93D223E78BE6C3E6ABE8FBC9FBD8EBCFB3DADBDA13C5DBE82BECF3CA23E8D3EFCBC8E3E7F3E91BD97BE863EA33ECA3D3ABEB43D2E3DA3BC703EAFBEEBBDB2BD17BED4BEA8BE34BE363E97BEB8BBAABEBF3EED3DA0BD903E453BBCBD5C3E3C3EA1BDAC3E1EBB00BFB03E74BE0A3E91BD23BE01BD86BEB93D80BE19BEB43EA8BE8ABEC03DD53DE2BC273DC73DBB3DB8BD883E583D9C3E74BDFB3D22BE303E8C3DAABECBBD84BD56BE71BE8EBD26BE9FBDC63DEEBD69BE3CBE73BE77BDDF3D44BE303E5A3E163E883DADBD673E65BEC3BE62BEDA3DF73E68BCDFBD7EBC883E873D413EF63CBEBD82BD97BE36BEB1BD313E1DBE3DBDEEBC9B3D55BD8EBDDBBEA63C82BEA2BD26BE7DBE4E3EBF3E6B3EECBD483ECD3D8C3E823EBABE0EBC78BEE43DAA3ED13C8DBDE13D96BD2E3E25BE433EBEBDFA3E1ABC963EFC3C213E363EA8BD9ABD52BEB8BEA2BDA3BE6EBEF33D7F3E883DB63E983D9E3D76BE81BE58BEB3BD7E3BA43E073D7CBDE3BD1BBE97BD08BE1ABE193E96BEAA3EC03DDA3B2CBE3C3E7C3EDF3C0EBD8A3EB43DAC3C6DBD24BFDCBBA63E93BD76BD4C3E6B3CD93D913ED13D323EA83C263D6EBD3F3E673E5EBD9EBEC3BC923EE93D58BB0F3E94BED8BC8BBC5ABBAB3C91BD0A3E893E95BD66BEB4BD89BE95BD473DFF3E3E3E72BD55BE09BE27BE073C0EBEA83E7C3DA63EB03C95BE473E5B3E143E943ECE3E8E3EF23D023E5CBE6D3E6C3DB7BDA53E59BE253E3DBE0D3EDF3E48BE933E663E093E3D3DABBED4BDA33D1CBE95BD0B3E403E723D3ABE8DBD56BE81BE45BE6C3C9CBD5D3C05BEA9BE92BE843E5ABDADBE6F3D7CBE153E9EBEF1BDBDBE15BDC93DD33D8F3EE0BD8D3C073E4D3D2E3E62BE673EA83EF23E32BEFC3D943D833D19BEBFBE89BD87BD97BE4B3EAC3DB3BD3FBE7DBE093E46BD9ABC853D4A3E773E97BD89BC2E3E50BE403EC53EAA3C8B3E88BE7CBD65BEA1BD093E893E8DBDACBD95BEFBBD77BD68BE5CBE983E63BE",
      torch_tensor_32_32_torch.bfloat16_2_1: "0x02000000743D9A3DCBBB723EE8BDEFBD743E67BE283E823E5A3EDBBBF73DAF3EADBD27BF303C6EBE99BDD0BD1F3E26BD473DDD399A3EA63ED9BD973E443E4ABE793ED6BDA3BEFDBD22BE1C3DAA3E25BEB63EEE3EAFBE23BE5C3E25BEE33DBEBD95BE5BBEC53D0ABE0E3DC7BEEB3DB7BE93BD1D3DF4BDC7BD213EB63EBC3B63BE28BDEC3D8D3EF23C1C3E76BDE4BA67BE23BBACBC483E3ABEBEBE84BD2DBE47BED3BCC0BDBCBDCDBD443D0FBC8ABDECBE90BE9ABE93BCCDBDBA3E0DBEA7BD053E803E1D3B01BE613D41BE1D3ECFBC71BED8BEA63E3BBEEF3DC0BE13BE08BEDD3E9DBCA73D71BDB3BE3A3E1ABF633EBDBE603EC0BDAC3A813D4C3D9ABD603CFEBD8ABEEB3DBDBE063E753DB63975BEDCBE2B3CBF3EABBE073E9DBE69BE4ABE2ABDB13D10389EBDDEBE32BECC3DA03EBBBE8D3B50BD0C3DA5BD8DBE793D803D87BE8C3E2FBEC83B843ECA3ED8BDAF3E1BBEA8BED9BCA6BEFABD6BBE0B3D7EBE633D94BE9C3D283F323EB23D6B3E84BDD1BCA03E0BBF57BDECBC253BC9BD8B3D9DBCCFBC9D3D63BD943EFEBEA33D99BD9E3CBB3EA73D9A3ED9BD02BE84BE433E883E23BD643C423D2DBEAABD95BE613D893ECC3E7C3C373EDABDE73CACBE223DD23D1BBE013E35BDC2BCB73EE53D9C3D00BE75BEAA3E9C3C8DBD863EF53E9BBDF4BD2A3EF4BDC23E33BEF4BDE03D503E8ABE0B3E5A3E2BBE96BECFBC03BEE83D553E44BE453E40BE9C3D29BEAABE163D62BE0ABE763EFC3D0B3EC8BD8FBE71BE4A3DFDBD65BEFFBDADBE1A3DB2BDAB3E23BE90BCEABDFE3D833EE4BD063EBFBD643E03BFAD3DD93ED33D413E033DFB3D453DA53E05BED5BBB0BE6BBE7EBE2B3E53BE38BDFA3D1F3E513E22BE753E753D49BE2ABEFABD3CBE1B3E483D7CBDB8BD5E3E9EBEFD3D93BDE3BD913E46BDD0BD273EFF3D18BFAB3EBF3E1CBE893E52BD8E3E9C3D41BE1CBEBA3E77BD36BB8ABE293EBB3E363DDEBD3A3C12BE99BEDFBDB4BE6CBDEC3D313E3BBD5E3E41BE66BDC43D95BDDE3DF1BD9DBD013D72BE23BEF03BA3BD5DBE47BD793D1A3EA2BD92BE633E2ABE9BBDD53DA03C14BB803E2C3C43BD803ED7BDF6BD5F3D4DBE96BD813C693D153CA83EAFBD76BEFF3D013E5BBD4E3D9A3DF9BD85BDFBBD133E933ECABD72BE01BE7B3EF3BD39BE4F3E193E543EBCBC903D0B3ED8BD4A3D573EF83E8CBEADBCCABCA7BD46BEBEBE06BD54BEB53E26BE643E62BEB43E9F3B90BE88BE8A3E023EB63E90BD28BDF1BE143D62BD023D7D3D303B0DBEE2BD183DB33DB4BE013EDC3C54BEAD3EADBD23BE29BE1E3AF7BD8ABE17BE5A3DA4BEDFBC5FBED03AAC3D15BDF83D0D3D84BD0A3E313E7E3E0EBD89BEF5BCEB3D06BEB63DB93C76BCA8BD54BD97BD18BEE13D363E09BE6EBDBBBD7BBE90BE673DB4BE52BCF9BD6D3EEB3DA13D5B3E513EAE3E853D883DA93E413F343D733E9CBE923EAE3E56BE013D5F3D2FBD9CBEB8BE813D2D3EFABD2A3E6ABD4A3EBFBEDF3D6FBD8A3D573E033D09BE5ABD1E3DD7BDFDBD8F3E5BBDD13D62BD883E86BDF3BD633BB1BBE5BE2A3E5ABE373C82BE903DA43E80BE1CBEDE3E83BD09BD123F083E4EBE6C3DAC3D98BD7BBEB3BC403EC5BC61BE0F3ED63CB63E45BE0EBEE43DE53D573E483EDABDF5BD043E41BE1A3E34BD2F3EA9BBA1BE96BC10BEBC3B843C993EB13E04BE3BBE6F3DF3BC403D84BD173E263D28BEA23DDABD903E19BEC63D883DC1BE013DD13D84BE7EBEC03DFE3CC4BD3CBE29BE7BBCD33D313EA2BE493EA73EBFBE733ED93DA53DCABD423E38BD7CBE7F3E90BE063FBDBDB1BE1A3DFDBE973D35BEC0BD2BBC263E0E3E3A3E28BE56BE93BD073E023DFF3D5ABEB83A58BB4ABDA93B213E78BE13BE39BE2F3E943D963C7DBDA03D823E97BCE6BEC439403E433EB8BED03EF1BED2BD923EC4BDB53E38BDAF3E5ABE0CBD30BEF73D573E3D3E82BD223E3DBC9B3C42BEFD3C2BBE8E3E0DBE5CBEC33C45BE8D3CDB3D01BF113D56BD153EA13EF6BDF93DAA3D3E3D1E3EDD3E273F993E583E35BE32BEADBE443E86BC8A3E4DBD783E8EBE17BE37BD523E9EBE80BECE3C43BE85BE1A3E8EBE2BBD80BE3CBED13E13BE5ABE333E773E05BE97BD493E15BDAD3D983E6F3E083CBBBE303D6BBD383E963E813E333D2A3E113DB73E1B3E4EBE893E50BEE73D5B3EE2BDCE3D42BE063EADBEC93D51BD873E72BE19BE113E223EA33D1C3E013E34BE8DBBA2BBA6BDE3BD2CBE81BD8FBE553CDABE8F3B5ABC2EBE0ABDD3BC653E22BE243D0BBE163E183ECD3D4FBCE03C82BD46BDD2BED53D973D85BE6FBE8FBDC33EC63CCEBD8EBED23DDDBB36BEABBE4C3E71BEAC3D053E52BED43C93BD42BEDBBDFF3C9B3EB83D623E50BE51BEF43D76BEA63C45BC3A3E26BDD0BA81BD163E5C3E1EBD9BBEF43DFABB053ED7BEDD3B2ABEF23CB3BE743CDC3E33BEFBBD7E3E283D85BE0BBD053DBE3B0FBE19BECEBD103E85BEC93EAD3DF4BCE93EEDBDE03C203E343E063E90BD0FBE33BE0ABE53BE4BBECF3EBDBEB43CB63DD33B803C5BBE6B3D2EBE66BE71BE8ABD6EBC93BCBEBEA03C8B3E2B3D15BE673D3A3D7A3E9F3D3FBECCBD203D3F3C30BD91BE283E83BE42BDF73C6DBE903EE0BC2DBDB0BEECBCB6BEA3BD303E413D3E3E703E6DBD11BEEABDDABDE53EC93D06BE543E82BC503CA0BE48BD46BE863DC03BC1BDA3BDC9BE183D8B3E42BE41BEF8BE2CBE22BDBEBD8ABE9BBD613E17BD17BC21BD313DF63D333D3EBE0CBE5FBD8EBEAC3ED83DC93CAA3D06BE933C17BCEE3D2DBE873C803D8E3D4EBD803E313E4A3E1B3D123C99BD38BE21BD7D3E95BE4DBD2BBE3BBE24BE293D86BE5C3D393E9F3DCB3E9FBD23BE5BBD0B3E3FBEFE3CCB3DA8BD353E24BE52BE34BE803E373C843E693E9ABD843ED7BD053EEDBE",
      torch_tensor_32_torch.bfloat16_1_1: "0x02000000803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F",
      torch_tensor_32_32_torch.bfloat16_1_1: "0x02000000813E873E813E9EBDA83D07BE8CBB2A3E783E0F3EEABEFFBEA3BDA83D12BE4A3C78BE913D8C3EFD3D0D3EEABCD83D053E073E513E2EBD1DBE8FBE433E15BE353EB23EC73DF4BC083EFB3CF13D25BE1E3E483E473E533E7E3D733E50BE26BEA23E19BDA9BEBC3C723E35BE8ABD593E37BE543D36BEDA3B8E3EAFBE873D413E893C613E1E3EABBEF0BC01BE86BEB1BDD0BDBC3D88BEFEBDB73DF43DFDBE653C02BF8EBECCBD3BBCB8BDB5BC8F3D0CBEED3DE83EEE3C4CBE9ABD1DBE873E27BE593E86BD78BDA53DE63D94BE1FBF133E1C3C843E2FBE1BBE41BEFC3D8FBE99BD0C3DE8BD0ABE213E6A3E49BE49BE14BC903D893E873D15BE03BC33BEA43E29BE4C3E2FBD86BE11BD07BCEABDBABD183F813EF83D85BE43BE97BB47BDE93D24BEB6BDBEBD573ECE3DA7BD28BE71BB24BED63EAD3D643ED4BE1BBCDBBCDA3DB53EFBBE9EBC0E3D363E8ABE12BEC6BEA2BE7DBD9ABE48BE233EADBB09BE1B3E11BE8CBD1BBD6BBD643E9C3CDC3D90BE3B3E9ABE813DB2BD59BEB0BE8A3C883EC63D70BE9FBD943E2DBE53BEB63E873EABBDD03D663EFBBD493D5BBDA23E3CBE4A3E3ABE7E3D06BEE83D073DFE3E9ABEB73E173D4C3C2ABD7E3E81BDB53E553EC13E8B3E7B3DABBD43BE403CC8BD54BDF03E6DBE8ABECE3DC03E90BD25BE55BC543EAB3C10BE633E9FBE913D99BB113F51BEAABD7E3DC7BEC9BD823E2D3DD8BC1D3E1DBD7BBD85BE953E4ABE793E83BED43D0CBE8C3CFA3C823E813ED23E01BED53E37BDB43D5D3EAABD8D3E47BE06BC3F3D973EC93DB2BEB3BE963E90BECBBDE4BD023E9FBC34BE30BE283ECF3DA13E643E27BE463E07BECB3C483E60BC613D82BE473EE73EE6BE8F3E8A3D84BECA3E2EBD75BD3ABE9B3E013D413E913EAB3DC33DC9BDE63D263E8B3E0E3E183EC5BD10BE9CBE3BBD013E82BD023F5D3DBA3E193E10BEFF3D963C313ED0BDBE3D82BE7ABD3B3E023E8CB95F3EDCBC34BE5D3E823E60BC9A3D2F3E8DBDAC3DF03EE8BD21BEA0BCA6BCC13D973D7CBD323EB13BC0BEFABD36BE013C6F3E0E3DF83D0DBE443DC03E00BE143EDFBBA6BEE33D62BEDD3D17BEDB3CBE3EA73E22BEB73EA0BD24BE91BED8BDA8BE8F3D09BEEFBE0B3E23BE59BA7B3D3A3E0C3C95BDC7BE09BFA2BCC6BE5C3E01BE5DBDD4BD893D2E3E59BE513E31BDBB3E853D1DBEC23E6E3E9ABECFBEF23DFDBCDD3DFEBCE93E353EEBBD2BBCAF3EC33D59BE573E52BE053C403E62BE173E133D593E893B383E51BE4DBEACBD833E82BA283E27BE5BBE873EA2BE5CBEB3BDB2BE12BE2FBE883D6DBEC2BEADBBBFBE263D993E623EF73D88BBAABDCABCD1BE35BEC83C55BC153EF1BDE7BE0BBB5BBD5BBE2EBE3BBE823E803E89BE85BE90BE783EB2BE063ED1BC2B3B193E113E9BBE37BDD23CD1BDA2BD1FBE2EBEF9BDA03D033F05BEB9BE57BE903C27BE753E163DEDBBCD3E32BEC63C193CE9BDFB3DF13DF33D09BE963C04BE0ABE1DBF1BBEA7BD5CBE533BAABE813C23BEE8BC823DA4BC8CBECFBE68BD1A3E8B3C2FBC84BC85BE7B3E1B3E9D3E3CBE4C3E6E3D06BE1E3EB03D1E3EFE3DB6BE29BEAD3D053F523E453EA83DA5BED3BC13BE573D1B3EFCBDDFBE27BE8BBDBFBEBA3DE0BD983D27BE893E713EC23C4F3C683EBDBC593D1DBFECBD083E2A3EE8BD45BDDBBD7F3EFDBD1D3DB43EB03C6D3DB0BE4DBD303D043EFFBD18BD8E3D6D3D9EBE82BD1BBE29BEB03D883E603D453E2E3EAC3E74BB9F3EC23D613DF2BDADBE43BE2E3E3CBE3EBB8DBE78BD98BC2E3DCDBD6C3EC3BC33BC133EEEBEEA3DBD3D833C70BD7CBE963DABB73F3E3BBECFBD78BE233DE0BD52BC62BE183EA63D5E3E833D2FBE8CBE323D0D3E833E9CBC153E853E5CBDEF3D7FBE7A3EEABD9ABD0B3EA7B9A63D25BE4ABE0B3E74BD99BE9E3E013CDD3D02BF7C3E44BCED3D36BCADBE493EA7BE3A3D2F3EB33CB5BD243ECA3EC8BD2D3ECDBD66BEE53D3F3E5B3D92BE943DBDBE913EB7BE78BE8EBEA8BCB1BD513DCCBD73BD98BEF4BD0E3DE3BE2A3E913ED63D91BED3BC6ABDD03D1DBE09BE2EBEBF3D10BE8E3D1BBEC0BCB0BEEEBCCFBE833DE4BD9BBD0BBD023E3BBE823ED7BD5F3E29BCBBBD04BE41BDF8BEFD3D9D3D6BBD173DCA3E08BEAE3E1BBA08BE913E203ECFBDA8BB84BE093EBB3E60BD0A3E623EF1BC8A3D563E03BF0CBE86BCAABD693E4C3E953D8B3D813E363CA3BEC9BB52BDDBBEA23DBA3DC53EE0BB30BE6C3C87BEFB3C15BEBDBDA2BB8FBE2DBE5A3E3D3E233E69BD71BEC7BE183EF63C11BE1DBE15BE28BE78BEF5BD78BB9E3CBE3E053DE43D833E793E88BEBCBD26BE02BE713E33BE0A3F3FBDB3BD35BE583E08BD303E9ABD0A3E453E53BED53CB7BEA5BE49BEA3BE2A3E9CBD563EDC3D25BC12BD29BE0B3EB43BA53D313DE9BD55BDEA3E153E49BE91BE873E543E3BBD9FBB94BD9C3BB43CA3BDE3BE3FBA953E71BDAE3DE53A62BDA63D3A3D1EBE643E90BD11BFE5BD4A3E29BE42BD9F3D36BD79BEC7BE243E503E363E023CD53CD13D533E553E0EBDABBEFDBDA4BC6E3E193E823E303BCE3D9BBD8E3E853E343D0EBE79BEC53D493D3C3DB7BE86BEE93D133EBC3E09BF453E293EA83E893D4CBD1F3E7F3EAF3D473DD9BB9F3DFE3CC83CEFBD953DDB3D42BDEABD313E7CBE8BBD2DBDBABE08BE91BD19BC463EEC3E9A3E203DD53E483E2FBE2B3E5CBE69BE13BE453EBF3EBD3D6EBEC9BC343DB03D483E3D3D763EABBDA33DA53D183E2E3E713CDE3B8EBE643EB6BE13BE353E18BEBEBDACBECDBE8DBE1D3ED93D33BD943BB9BDD73C893EB3BD86BDC0BE0FBE093D12BE83BE9FBCF83D0A3FA8BD573E3E3E643D873D9C3D303E12BE98BDBB3D063E1E3E38BD2CBE19BEB8BD39BD8BBD1EBE663E5A3E563E5BBEAB3D853E",
      torch_tensor_16_32_torch.bfloat16_1_1: "0x0200000004BEAABDF7BC543C98BEA03EE73D9C3D8E3E473D483CC33DB2BDF53C93BE19BE703D1B3D01BE943EBFBE9C3D373D19BE603E393E7E3EF7BCA6BECC3DF73DCE3D2DBD153E263D43BE983DB43D5E3E48BEAE3DBABD96BE32BE00BF9EBD043E3B3E5EBC79BE13BDA73B9ABEE83CD93CF1BE26BE223D4E3EA13D713D50BE2EBE01BF403D2FBEB6BD7ABE163EB63D31BE47BEAC3C2CBC6ABE883EFDBDEEBC973C3E3D24BE77BE2A3E75BEC63E253FB13ED63CBABD83BEDABEA33E4A3E4BBE4CBD63BC97BBF03DEABDA93D843EBFBDC9BDBCBE4EBD733DA33E3CBD713D913E353EB13D293E05BEB73E78BEC9BE683E373E7A3EF03C123C61BE233E4B3E67BEC4BC513E46BD013D0CBE383EE7BC213EF53DAA3D87BCA93C563EB8BCADBE093DCB3EE0BD63BE913D1ABE803D02BCA3BED2BDAEBC90BD833EA13E33BDD53D93BCC4BE173E7C3DC3BDAB3C633EBDBD1EBEC3BE913E74BE31BEBFBE2ABE5C3D37BE33BED4BD0DBE923D9A3D07BD133E61BE9D3D33BE073D8E3D913EBDBE913E673EA9BD89BEA8BE2F3E68BCCA3DBEBE273CB43D0BBEE23D9EBD5EBC6ABE613D033EDDBAD3BDB83D52BE57BE123EB33D8BBCBDBC593EDEB9923E57BEE93C6FBEA33C9BBDD6BC4ABD103ED03D083ED5BCF4BD70BE413E6BBE5F3E3DBD0C3DBDBDD13D4DBDF53D19BE18BD74BD3EBDA43D2CBE143E2CBD50BEBCBD57BD37BEB5BD6DBDCFBE87BE44BD903C71BC2D3D313E493D8A3C3E3D53BE2C3E2B3F0CBE793E903EA2BD19BEF3BD23BE0DBE33BE30BC1E3E1FBE3D3E8D3EE43C88BE38BE333DEB3C8C3E933D1C3E963C99BE2D3EAC3CC83DA93B8CBEB63CCFBEFB3DAFBD953E3E3E823E09BEE9BD30BE13BE2C3E513E9D3E3A39CFBDAB3EA53EFDBBCB3EC7BD443E5EBE033ED43D3BBEAD3D8B3C033DD43DB93E29BECEBD22BE3CBE25BD69BECEBE343E21BEA1BD6C3E103E533E043E72BEE93E533C443E293E72BD223F0ABE5C3E843DA63D8D3CD53D3E3DC3BDA1BE253E0FBE74BE583EF03E83BCE63D6E3E8C3DA9BD323E603E833EC43E3DBEC9BD273E9D3EE23E87BEF7BC3C3DC83E353D0FBE15BE0C3D0C3E7A3DF0BDA73D37BCC8BE6A3D4ABE153E08BE8D3CB0BD9FBDDE3D63BEA93E063E0A3E6D3EBCBDB7BE53BD94BD973E693E64BE65BD4C3E84BE81BEC5BD413ECEBE38BD87BE323EA8BD883EDC3DB53D84BE043E09BE9FBD94BDFA3D183EA0BEDABD163E163EE4BBB6BE3D3E953D0D3E71BC7BBE883EDA3E53BE633EA0BE42BE09BEAABDFABDCBBD0ABE2C3E99BD6F3EE03CFCBD6A3DB4BE943DD3BDC33D23BE67BE64BC70BDDB3D043ECF3DCCBD993E3B3D82BE1EBE61BD4FBD7BBCB03E0FBEA83C37BEE63D48BD883E5FBD3DBEC43D04BC7B3E993DC43E99BD44BD51BEBCBDD13D1A3E16BE7FBDA4BE5EBEFD3D92BC1E3EB63E95BE6BBEAE3E74BD4CBDF43A",
      torch_tensor_16_32_torch.bfloat16_2: "0x02000000E9BD443EFD3DC9BDE3BD3BBEAD3B113EA23D583E5D3EAD3D02BEA5BEAE3E54BDABBEF2BD47BDF8BDF4BBF03D74BEA8BD743E62BE8D3DC53E59BE3F3D8F3E86BABCBE8EBDC9BDD2BBF5BD4FBE6BBEED3D91BE43BE833D9ABD8A3EC4BCB33EBFBD013E88BD083D89BE2D3EEABDE0BE073C4BBDB5BE82BE883DEA3DBCBDB7BE973E18BD87BEB6BDABBE8B3E473E4A3D683EE1BE8E3DDB3DAABCBC3E023E2B3E1FBDD93DEE3EF6BDC6BE3A3DAFBD9FBEDBBC8ABD46BD463E78BE30BEA43D14BDC4BE45BEFE3C0B3C5DBE613E39BEAB3E8A3E933E8FBDADBDB3BEDDBC2CBE98BD46BDA53DD03D00BDFFBD5DBD53BDF23ED93E5A3DA7BD1BBE3F3E693ED1BDB63DDA3CCBBC123E6E3EFABCB8BD013B26BE2BBEB0BE473E8ABEE03D1D3EF6BD69BED13C98BE373EDD3D8D3E903DBA3DD1BD053EA73E2DBE31BEB53D813C44BD223C593DCD3D773E0ABF5DBE2CBD683D86BC443EE43C56BDA3BE58BD993E96BE4D3D90BDC93E41BD9F3C403E84BEC3BD8C3D3C3E853EF7BC3EBEB2BEA5BE8EBDD1BDB83ED33D6B3E89BE093E81BC17BE35BEADBD4CBDAF3C48BDD43A34BEDABD7ABE5EBCD5BE8DBE37BE07BE293DD3BDC83DAFBDBD3E3CBEA63E67BE3CBC7BBD7F3D44BE80BE233EB2BD6DBE15BE9F3C7D3C14BE73BD9CBD343CDABD013CD73D923D8B3E293E1B3EDBBE153EA9BD05BE98BBF8BE7DBEA8BE8BBBDFBD42BDD8BC90BDEE3E313EC4BCAEBE393E91BD3FBD4D3E03BE93BDD3BD943E5FBEEB3D6E3D503E18BEA53DE6BD1B3ED6BEAA3E88BEC1BD773E313E3D3E503D8BBCB83ED83D5BBE23BE113E56BD01BD56BDB13DD43ECC3CF03D22BE5BBE9BBEC8BD66BDABBE373E27BC033E963D1CBE963EB1BECABCEE3D01BE5F3EACBEB7BD833D023E993ED43D99BE9FBEF53B8BBE3FBE153ED53D543EA73D013EE63DEFBC9F3EEC3D1A3E533E9D3E5CBD0FBE9F3D01BFBBBEEF3EB0BEA83DFF3D193DE03DFEBD6ABE503EFFBC603EF13D9BBE95BD7FBD00BE2B3E46BE2B3E22BEEF3CA03E8CBEE23D8E3E523D88BEBCBE5E3B28BE1EBD67BD903E86BEDEBCC8BDE53CD63D013EBEBE3C3EE43DDF3E3BBEDA3EC8BE873D6EBE5EBE083F803BA03C6CBE7EBEB2BD00BEBF3D1CBDCBBE2CBD2EBE1DBEB13E02BEAC3D64B992BD75BD8FBEF43DA5BCCABD7BBD5A3C34BE9EBD07BE1E3D97BE043EE5BE943C0F3E89BD503D97BDCEBCE6BDDA3DA5BC0C3D8E3E9EBDD33D98BE943DA43C90BE063DCABE2BBE8CBE98BE053C3B3ED83C0B3EAB3D363B783E263D9EBD74BE59BD093D8C3DDCBD6D3EA8BD103F3E3E453C34BAD83DA83E20BE503D563E123F88BEA23DF03D6BBED83C963EBA3E1B3E043E913DEEBE853E1EBE98BEE6BDE5BEF43D9FBEFE3C66BDDA3DF53D2ABE90BEAA3CB3BD55BE1EBE063E0C3E463EA03E08BE3EBE67BE7DBD7C3E8F3E24BE663E29BE813E",
      torch_tensor_32_32_torch.bfloat16_5: "0x020000001DBE59BE80BE353DFBBD9EBE553D2CBE6EBE4ABE783DA93D19BE643E923EC43E8D3E873D433E683EC03D7DBE7ABD2ABE983E1FBE04BD2FBD36BDC43D353E3F3D9ABEF8BD01BCD4BDB2BE0F3E5CBE92BE84BCC2BDB73C2A3ECC3E893EAA3EB23E363EC03D173D63BE23BE31BE82BEEBBD76BD14BD473EBABE2D3EA83DA23DB93E0D3EF4BC03BE6ABE89BE44BE0D3DA73D2FBD51BEF2BDFF3C053E983CC73E47BE623E7B3C3C3E323E1E3DE2BB983D03BFA7BD1ABE63BD723B703D17BE11BEB23C9B3E39BC05BE4CBDEABD273E763E2A3EFF3DEA3DA3BE92BE91BD233C56BE89BCF83DA63D6D3EA03D99BEB6BD41BDA43ECFBC0FBE0ABC3B3E8ABE223C583E913E243B733DC6BE3E3FAE3ECEBD653E313C063E3E3E433E993B5A3E8D3E2C3D0CBE0BBE88BE343D9F3E81BEBB3E853EE83DCF3D96BE0F3E6FBE6D3EFE3D07BCED3C44BEDA3E733DA23CF43DEC3EC83ED63CF9BE1EBE763E333EC83EB53E9D3EAF3C2C3E1B3E333EFABD3FBE2BBDB1BDB73DDDBDA33DA0BE7DBE0B3E52BD983E9DBE4C3E2E3E263EA03CB33ED93E7F3E08BD8BBEBD3DEEBD90BBA53D55BD043D823DE2BD4CBEC43D533EAEBEA2BEB3BE223D1E3E693EC43EE8BDA43E653EF73C85BE85BEB73E843D6D3D88BD5B3E6F3E89BD293E133DD83DF53C9D3EDBBD843ED53E00BE813DCA3C5A3DC4BE35BE9CBECB3C6F3D423DE53D8BBEBB3D603DBD3D1B3DF73E95BCFFBDBABD263D83BC82BE4FBC803D0ABD23BD783EC7BE74BEE5BD2DBEB33C853ECBBE9C3E91BD803EF2BC413D323EFFBD0A3EA0BC733EE9BD5CBE53BDB03E2F3E55BE92BE803CA43D993B16BECC3EAF3D8E3D3C3E8BBEFF3D0C3E973D10BEE03DE93BBDBE42BEC7BB40BE1FBEABBECC3D063E1D3D8B3BAA3C8DBD59BE83BD9C397ABED9BDE33EECBD783E113E28BDA13AC9BD6DBE0D3D03BD1B3C3B3E3D3DBABE56BE7C3DC53DFEBCC9BDB73B4ABE743ECA3EC1BE8A3E123EB5BDCFBDAEBC6B3E3B3E8FBD823E563D81BEA23D53BC463E0A3D5FBEDB3D8DBDD9BCA4BC5F3ECD3D6D3E9BBE10BE57BED0BD59BDB8BC963EC53DD9BE083D0ABE413DA5BE49BE67BEA63B733E183ED93EA1BD2B3D6B3D813D323E45BE7A3E98BDB43E873EBE3D043ECABBA13D67BE22BEBE3E043E613E133EE33D3A3E81BE393EED3E81BE843D2B3EAB3E99BE173E883E92BC693EC23C0D3BECBC9BBDA53E7DBC8A3D2B3E753E6ABE093D0C3E35BD473EB1BE06BE60BEC43E1DBEB8BE1E3E3C3DBDBD8FBEA4BD3C3C7CBE213D963D2F3FD3BEED3D61BCA13DB3BE74BEC0BD44BE58BE013E2A3D3ABE923E9E3DA53D133D20BD95BE463B4D3E1C3EE23D6F3E82BD973E643DF63A69BD9CBE073EFD3DB03EE03CA93C06BF0E3D0ABE34BE533E43BE253D9DBE6ABE6D3E86BD88BD653D3A3E873D713EBCBE3A3E2ABD293F8A3E33BDB93E9C3E053D21BF1A3E4F3D87BB083E82BE253E38BE87BDC93DA93D14BE0B3D31BE8C3E1ABE40BDA03E2CBE743DFCBD61BE4B3E203E343E223E48BEB4BDA6BA02BD7C3ED63DE8BCD33C213D01BD81BEDABDA5BEB5BD9BBD66BEAC3D17BEF7BD703DF33D9E3D6F3E543DB03D623E45BE57BEBFBCF73DC43D2ABCBE3D3EBE47BE9BBDF8BCC9BC313D993D133EE9BC273EC9BC94BCDEBD28BEAABEFBBDABBD903E26BE013E733E61BE053EA3BD8C3C2A3E043E21BE66BD99BE2ABD443D73BD523E8F3EB9BE9EBE44BE0F3E97BE5EBDF9BDB3BD8DBA37BE37BE7DBE74BEB43E9EBE8C3EA63D013FCABDF73E123E2CBEC4BD7EBEDD3E96BD6FBD7B3E043E903D043FBCBD2CBE393EE0BDC3BEA0BD46BD983DE2BEE3BDEEBC873C813D09BC503D003E183E0DBE98BE003E5EBE48BE7EBEE93D673D3ABE6BBD4B3E2C3EC7BE11BED1B965BEB33D783EA23E933E09BF87BED73D013C53BEFB3D92BE963D273E12BFB03DEFBDE5BED63C27BD683E1C3D29BE29BE2EBE62BDBF3D85BDDF3DBDBDDF3C8BBD95BE103ED73C873ED03E663E3C3E8B3C8B3EA8BE873E31BE2DBD7D3D8ABEBABCE33D093E863D82BD85BC83BD19BEA63D58BEB5BDEE3D7CBC183E113ECBBDB73E8CBE02BE413D513E863E013E23BF123E28BDFEBEE83D503B9ABEB83E0CBE69BE723E93BE393E25BBED3D51BE003E2ABD2EBE513E0FBD94BEB2BEABBDE03DBF3ED8BDC3BC393C5BBD8ABDA43DBB3C19BBC0BD123EAD3DE2BD5D3E21BEADBAA03E943E053EB43D02BE463DD83B303C7BBE9BBE203E103E40BE8B3DBC3E0CBD593D2F3E66BEB33E9CBE093E3ABECD3E0B3E693D863E253BEDBDB13CC7BE3FBE0A3EEEBE42BD5C3CF53CE43E2C3E8ABEDBBD86BE883EAA3D343EAF3D823E04BE23BEA03EE63C10BE573D6A3E593DA53ED23E58BEDABD093EB9BE9EBD2ABE8B3E3A3D80BE9A3D59BD083F86BE10BC4B3E0D3ECBBD2DBE5FBE863E963A8EBDBABD433D8A3E053E5DBD833D8F3DA33D513DE03DF13D3E3DD83C6F3D58BD643E5C3E0A3E773D54BB9DBD52BE02BE053EA5BE903DD2BDE2BD933E80BE6C3E2ABE58BD2D3CD23D07BE3F3DC73D923E70BE163ED9BDF23D8EBD8C3EE0BDBEBC313E633EB6BDB23C1EBDB03E063E6F3DB83DC1BB1CBE653D51BE7CBE353D4C3D39BD323EA23E79BD263E1DBD12BEE6BEA83E66BBC8BEF43A1F3D8A3E01BEB7BD91BE89BE11BF83BED23D0A3E233ED1BD943E513D8ABE173E1BBE68BC313EAABDA6BE7FBE61BE5ABD753AD43E573E473E4A3D1CBEDD3D8BBEFF3DA03D8B3E023E51BE443E0EBFECBDA83D333DA03E4CBEB53EBDBD11BF943CC93D303ECABCC83B49BEAA3E013EB63DCC3E1B3ED0BEAEBEAFBE303E7DBE29BE94BE993E6F3D613E7C3D6E3EC6BCECBCC7BE943EBABED93D25BE8E3DEE3D833DFD3D0CBE9C3E36BE8F3E163DE43D76BD6ABE",
      torch_tensor_32_torch.bfloat16_3: "0x02000000803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F803F",
      torch_tensor_4_torch.bfloat16_1: "0x02000000803FCD3D243C833A",
      torch_tensor_20_32_torch.bfloat16_1: "0x0200000041BE383E183E593E2CBE573E293EAF3E893C0D3E593DFD3DDE3DAB3CEEBE003E5EBE193EB83E163C033E89BDBABE19BD12BED83E20BE9EBE663E9C3E87BE0E3D11BDD33D133CEE3B643E313DC1BD9ABE8ABDF73DAC3E633EEABD873CC4BD04BEB43E3DBD793DF73CA4BE0ABCEFBDF6BDFC3D9CBE1EBD663DC33DCB3C393C5FBD86BE8A3D933EC4BD7DBE7B3D67BCC1BD31BD24BCC7BC433E293E8A3D953DBCBD03BEF43C00BF08BED8B9DD3E3EBD9A3E6F3DFB3D66BE29BC853C16BEF23E4B3D653ECABD95BE893E733EBCBC1B3E39BE17BE56BE95BE6E3E89BC3E3E52BEFC3C9CBC343E243E143E923E893DD53EB1BE0A3FBEBD34BE55BD503C4E3D2B3CBBBE063E8F3D813EE43D523E7C3D0EBE25BEE13D833E8BBE903EF0BD96BEFDBD46BE6C3E63BD4C3D4F3EB73D08BE343EAB3ECA3EF53D063E22BE4E3D123C18BE11BE1A3D3A3D07BDD13E4F3E26BE873E93BE523ED43D483E343E853DC3BEAC3E123E77BD19BE193D733DB6BD013E893E0A3D8BBEA0BEE03E24BD0C3EB0BC15BD3D3DFD3E433DA0BDA93B2ABD91BE533E67BC4DBECB3EAEBDB53D0C3ECBBEE13EACBE81BD143C583D3A3E33BD4ABCC0BC053E693EB7BD30BE513C84BEA6BE08BE17BD053DA83DE43C2CBE803E0D3E613E243C4ABEBF3E523EC63E88BE453E7CBEFCBDE03D073D5CBEA5BCE2BE6BBE04BE89BEEC3E3B3EEC3D5C3D7DBEB13DA4BEA23D2E3E733E0F3ECC3D9ABE9E3D9DBE2BBDC23DFABDD6BE3CBDB9BD603D86BE98BE97BEBDBE1C3DCB3DD23D993901BFB0BEBBBD9DBD333E1D3E3CBEFCBBFFBCF7BED53D093C08BD6FBDB93D45BE12BFF43D3D3EAC3E05BB8ABA133E1D3E903EAC3DE73D883C323D18BE44BE9ABE11BD85BB08BEC1BC703CBC3E903E893E7DBEFC3B513E003DC3BC1C3E903E2A3D303E0D3ED63BB6BEA4BECFBD39BDCEBE0EBC34BEC9BDDD3D39BDA73EB13E2C3D0D3E5B3C2CBC243E1ABD3E3D7D3D283E863D013F533DB73D193E10BECABDA8BE84BD1FBCA8BEB23EC4BD4D3D90BE683DACBE9B3DAF3D6ABDD93C6C3E97BD4F3E17BEAD3C09BECF3E083E4C3EAB3E663DA5BD40BE32BEF2BD8BBE9F3C16BD4C3E003E2BBEC03D873E1FBDB43E03BF183EA3BDBD3DAB3D90BE3C3CE5BE833E89BEE63D9BBE263D6DBCFFBC0BBE513E113E203DB93D023D65BEA53E5F3DC7BD9FBD82BE4E3E93BD463EC5BEDD3D473DBBBE7E3EB9BC313EAEBD3A3E0BBD3B3E31BD603E82BEB8BEA83DA93EE43D53BE723C1EBE35BEC93CCE3E133EBC3ED5BD17BEECBB503D173CABBD6FBC743D34BE9E3DC23E6B3E13BD4CBD8ABE37BE6A3E86BE813E853CA83CB93D95BE9EBC4BBCC43C863E23BEB2BEA53D6EBEA6BD1A3EE13D04BDACBE28BC6DBEBEBCB73E45BE52BEB2BEA63DA83DBE3C11BEF6BD223ED43C513E433E853EC6BD7B3E7E3E68BDC13DE9BD9EBE8D3DC7BD3DBE863EE23DA53EC73DC6BD80BE0BBECD3D993EECBBD73E923E1ABB463E7BBDB43E083E63BE173CFD3D85BDD5BDECBDDBBD0C3E18BE4B3E123E443C3E3D9BBE07BDD83DD13E883E77BD04BFA33E313DE2BD143DB3BE38BE403E0BBD54BE763E30BEE2BC7FBE3D3EDEBDB73EBF3D23BE6A3DB03DF43C58BEC0BD3FBEC13EB53DA3BEF83D7FBEECBD4EBE39BE91BD73BB40BED43D1B3E82BC723EDDBDAE3C26BDD83DCE3D963D413E723E7F3DB6B9C2BE8EBDBC3D8F3EA03E32BE953DD93E24BCB0BDBCBD3A3D49BE3FBDF03D16BE723E8D3E5B3E70BDD03EF43C21BE213C48BE9CBEFD3BB1BE3C3E733E613E98BDA23D083E3E3E8CBE47BE52BE29BD"
    }
  }
#-}
