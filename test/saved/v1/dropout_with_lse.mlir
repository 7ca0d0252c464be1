#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 0, d5, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 0, d5, d3)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<?x?x?x64xbf16>, %arg1: tensor<?x1x?x64xbf16>, %arg2: tensor<?x1x?x64xbf16>) -> (tensor<?x?x?x64xbf16>, tensor<?x?x?xf32>) {
    %c7_i64 = arith.constant 7 : i64
    %cst = arith.constant 2.000000e-01 : f32
    %0:2 = "attn.attention"(%arg0, %arg1, %arg2, %cst, %c7_i64) {deterministic, dropout_p = 2.500000e-01 : f64, indexing_maps = [#map, #map1, #map2, #map3, #map4, #map5]} : (tensor<?x?x?x64xbf16>, tensor<?x1x?x64xbf16>, tensor<?x1x?x64xbf16>, f32, i64) -> (tensor<?x?x?x64xbf16>, tensor<?x?x?xf32>)
    return %0#0, %0#1 : tensor<?x?x?x64xbf16>, tensor<?x?x?xf32>
  }
}
