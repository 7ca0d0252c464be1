#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3)>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d3)>
#map5 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d2)>
#map6 = affine_map<(d0, d1, d2, d3, d4) -> ()>
#map7 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4)>
#map8 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<1x4x21x64xbf16>, %arg1: tensor<1x2x35x64xbf16>, %arg2: tensor<1x2x35x64xbf16>) -> tensor<1x4x21x64xbf16> {
    %cst = arith.constant 0xFF80 : bf16
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %0 = tensor.empty() : tensor<1x4x21x35xbf16>
    %1 = linalg.fill ins(%cst_0 : bf16) outs(%0 : tensor<1x4x21x35xbf16>) -> tensor<1x4x21x35xbf16>
    %2 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%1 : tensor<1x4x21x35xbf16>) {
    ^bb0(%out: bf16):
      %7 = linalg.index 2 : index
      %8 = linalg.index 3 : index
      %9 = arith.cmpi sge, %7, %8 : index
      %10 = arith.select %9, %cst_0, %cst : bf16
      linalg.yield %10 : bf16
    } -> tensor<1x4x21x35xbf16>
    %3 = tensor.empty() : tensor<1x2x2x35x64xbf16>
    %4 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1x2x35x64xbf16>) outs(%3 : tensor<1x2x2x35x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x2x2x35x64xbf16>
    %collapsed = tensor.collapse_shape %4 [[0], [1, 2], [3], [4]] : tensor<1x2x2x35x64xbf16> into tensor<1x4x35x64xbf16>
    %5 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg2 : tensor<1x2x35x64xbf16>) outs(%3 : tensor<1x2x2x35x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x2x2x35x64xbf16>
    %collapsed_1 = tensor.collapse_shape %5 [[0], [1, 2], [3], [4]] : tensor<1x2x2x35x64xbf16> into tensor<1x4x35x64xbf16>
    %collapsed_2 = tensor.collapse_shape %arg0 [[0, 1], [2], [3]] : tensor<1x4x21x64xbf16> into tensor<4x21x64xbf16>
    %collapsed_3 = tensor.collapse_shape %collapsed [[0, 1], [2], [3]] : tensor<1x4x35x64xbf16> into tensor<4x35x64xbf16>
    %collapsed_4 = tensor.collapse_shape %collapsed_1 [[0, 1], [2], [3]] : tensor<1x4x35x64xbf16> into tensor<4x35x64xbf16>
    %collapsed_5 = tensor.collapse_shape %2 [[0, 1], [2], [3]] : tensor<1x4x21x35xbf16> into tensor<4x21x35xbf16>
    %cst_6 = arith.constant 1.250000e-01 : f32
    %6 = "attn.attention"(%collapsed_2, %collapsed_3, %collapsed_4, %cst_6, %collapsed_5) {indexing_maps = [#map3, #map4, #map5, #map6, #map7, #map8]} : (tensor<4x21x64xbf16>, tensor<4x35x64xbf16>, tensor<4x35x64xbf16>, f32, tensor<4x21x35xbf16>) -> tensor<4x21x64xbf16>
    %expanded = tensor.expand_shape %6 [[0, 1], [2], [3]] output_shape [1, 4, 21, 64] : tensor<4x21x64xbf16> into tensor<1x4x21x64xbf16>
    return %expanded : tensor<1x4x21x64xbf16>
  }
}
