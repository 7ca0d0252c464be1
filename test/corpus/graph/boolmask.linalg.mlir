#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d3)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d5)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<2x2x11x16xf32>, %arg1: tensor<2x2x18x16xf32>, %arg2: tensor<2x2x18x16xf32>, %arg3: tensor<2x2x11x18xi1>) -> tensor<2x2x11x16xf32> {
    %cst = arith.constant 2.500000e-01 : f32
    %0 = "attn.attention"(%arg0, %arg1, %arg2, %cst, %arg3) {indexing_maps = [#map, #map1, #map2, #map3, #map4, #map5]} : (tensor<2x2x11x16xf32>, tensor<2x2x18x16xf32>, tensor<2x2x18x16xf32>, f32, tensor<2x2x11x18xi1>) -> tensor<2x2x11x16xf32>
    return %0 : tensor<2x2x11x16xf32>
  }
}
