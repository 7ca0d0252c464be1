#map = affine_map<(d0, d1, d2, d3, d4) -> (d1, d0, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d4, 0, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d4, 0, d2)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> ()>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d0, d2)>
module attributes {attn.version = 1 : i64} {
  func.func private @mask(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32) -> i1 {
    %0 = arith.subi %arg5, %arg4 : i32
    %1 = arith.addi %arg2, %0 : i32
    %2 = arith.cmpi sle, %arg3, %1 : i32
    return %2 : i1
  }
  func.func @main(%arg0: tensor<?x?x64xbf16>, %arg1: tensor<?x1x64xbf16>, %arg2: tensor<?x1x64xbf16>, %arg3: tensor<?xi32>, %arg4: tensor<?xi64>) -> tensor<?x?x64xbf16> {
    %cst = arith.constant 1.250000e-01 : f32
    %0 = "attn.attention"(%arg0, %arg1, %arg2, %cst, %arg3, %arg4) {indexing_maps = [#map, #map1, #map2, #map3, #map4], mask_fn = @mask, packed} : (tensor<?x?x64xbf16>, tensor<?x1x64xbf16>, tensor<?x1x64xbf16>, f32, tensor<?xi32>, tensor<?xi64>) -> tensor<?x?x64xbf16>
    return %0 : tensor<?x?x64xbf16>
  }
}
