#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d2)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> ()>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<3x12x16xf32>, %arg1: tensor<3x12x16xf32>, %arg2: tensor<3x12x16xf32>) -> tensor<3x12x16xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.699999988 : f32
    %0 = "attn.attention"(%arg0, %arg1, %arg2, %cst_0) {indexing_maps = [#map, #map1, #map2, #map3, #map4]} : (tensor<3x12x16xf32>, tensor<3x12x16xf32>, tensor<3x12x16xf32>, f32) -> tensor<3x12x16xf32>
    return %0 : tensor<3x12x16xf32>
  }
}
