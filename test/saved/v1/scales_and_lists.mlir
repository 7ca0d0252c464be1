#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d3)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5) -> (0, d1, d5, 0)>
#map6 = affine_map<(d0, d1, d2, d3, d4, d5) -> (0, d1, 0, 0)>
#map7 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1)>
#map8 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<?x?x?x32xbf16>, %arg1: tensor<?x?x?x32xi8>, %arg2: tensor<?x?x?x32xi8>, %arg3: tensor<1x?x?x1xf32>, %arg4: tensor<1x?x?x1xf32>, %arg5: tensor<1x?x1x1xf32>, %arg6: tensor<?x?x?x?xi32>) -> tensor<?x?x?x32xbf16> {
    %cst = arith.constant 0.176776692 : f32
    %0 = "attn.attention"(%arg0, %arg1, %arg2, %cst, %arg3, %arg4, %arg5, %arg6) {attn.list_rows = 16 : i64, block_size = array<i64: 2, 4>, indexing_maps = [#map, #map1, #map2, #map3, #map4, #map5, #map6, #map7, #map8], key_scaled, quantize, query_scaled, value_scaled} : (tensor<?x?x?x32xbf16>, tensor<?x?x?x32xi8>, tensor<?x?x?x32xi8>, f32, tensor<1x?x?x1xf32>, tensor<1x?x?x1xf32>, tensor<1x?x1x1xf32>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x32xbf16>
    return %0 : tensor<?x?x?x32xbf16>
  }
}
