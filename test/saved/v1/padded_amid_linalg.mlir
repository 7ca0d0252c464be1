#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d4)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d3)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 0, 0, d5)>
#map6 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<1x4x21x64xbf16>, %arg1: tensor<1x2x35x64xbf16>, %arg2: tensor<1x2x35x64xbf16>, %arg3: tensor<1x1x1x35xi1>) -> tensor<1x21x2x64xbf16> {
    %cst = arith.constant 5.000000e-01 : bf16
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [1, 2, 21, 64] [1, 2, 1, 1] : tensor<1x4x21x64xbf16> to tensor<1x2x21x64xbf16>
    %0 = tensor.empty() : tensor<1x2x21x64xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x2x21x64xbf16>) outs(%0 : tensor<1x2x21x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %5 = arith.mulf %in, %cst : bf16
      linalg.yield %5 : bf16
    } -> tensor<1x2x21x64xbf16>
    %cst_0 = arith.constant 1.250000e-01 : f32
    %2 = "attn.attention"(%1, %arg1, %arg2, %cst_0, %arg3) {indexing_maps = [#map1, #map2, #map3, #map4, #map5, #map6]} : (tensor<1x2x21x64xbf16>, tensor<1x2x35x64xbf16>, tensor<1x2x35x64xbf16>, f32, tensor<1x1x1x35xi1>) -> tensor<1x2x21x64xbf16>
    %3 = tensor.empty() : tensor<1x21x2x64xbf16>
    %transposed = linalg.transpose ins(%2 : tensor<1x2x21x64xbf16>) outs(%3 : tensor<1x21x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<1x21x2x64xbf16>) outs(%3 : tensor<1x21x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %5 = math.tanh %in : bf16
      linalg.yield %5 : bf16
    } -> tensor<1x21x2x64xbf16>
    return %4 : tensor<1x21x2x64xbf16>
  }
}
