#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d6, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d6, d4)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
module attributes {attn.version = 1 : i64} {
  func.func private @mask(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32) -> i1 {
    %0 = arith.cmpi sle, %arg4, %arg3 : i32
    return %0 : i1
  }
  func.func @main(%arg0: tensor<2x6x10x8xf32>, %arg1: tensor<2x2x10x8xf32>, %arg2: tensor<2x2x10x8xf32>) -> tensor<2x6x10x8xf32> {
    %expanded = tensor.expand_shape %arg0 [[0], [1, 2], [3], [4]] output_shape [2, 2, 3, 10, 8] : tensor<2x6x10x8xf32> into tensor<2x2x3x10x8xf32>
    %cst = arith.constant 0.353553385 : f32
    %0 = "attn.attention"(%expanded, %arg1, %arg2, %cst) {indexing_maps = [#map, #map1, #map2, #map3, #map4], mask_fn = @mask} : (tensor<2x2x3x10x8xf32>, tensor<2x2x10x8xf32>, tensor<2x2x10x8xf32>, f32) -> tensor<2x2x3x10x8xf32>
    %collapsed = tensor.collapse_shape %0 [[0], [1, 2], [3], [4]] : tensor<2x2x3x10x8xf32> into tensor<2x6x10x8xf32>
    return %collapsed : tensor<2x6x10x8xf32>
  }
}
