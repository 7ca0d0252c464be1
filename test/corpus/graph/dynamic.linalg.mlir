#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5, d3)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module attributes {attn.version = 1 : i64} {
  func.func private @mask(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32) -> i1 {
    %0 = arith.cmpi sle, %arg3, %arg2 : i32
    return %0 : i1
  }
  func.func @main(%arg0: tensor<?x2x?x8xf32>, %arg1: tensor<?x2x?x8xf32>, %arg2: tensor<?x2x?x8xf32>) -> tensor<?x2x?x8xf32> {
    %c2 = arith.constant 2 : index
    %dim = tensor.dim %arg2, %c2 : tensor<?x2x?x8xf32>
    %dim_0 = tensor.dim %arg1, %c2 : tensor<?x2x?x8xf32>
    %0 = arith.cmpi eq, %dim, %dim_0 : index
    cf.assert %0, "the inputs do not fit the module: axis 2 of input 2 must equal axis 2 of input 1 (sizes disagree in attention)"
    %c0 = arith.constant 0 : index
    %dim_1 = tensor.dim %arg2, %c0 : tensor<?x2x?x8xf32>
    %dim_2 = tensor.dim %arg0, %c0 : tensor<?x2x?x8xf32>
    %1 = arith.cmpi eq, %dim_1, %dim_2 : index
    cf.assert %1, "the inputs do not fit the module: axis 0 of input 2 must equal axis 0 of input 0 (sizes disagree in attention)"
    %dim_3 = tensor.dim %arg1, %c0 : tensor<?x2x?x8xf32>
    %2 = arith.cmpi eq, %dim_3, %dim_2 : index
    cf.assert %2, "the inputs do not fit the module: axis 0 of input 1 must equal axis 0 of input 0 (sizes disagree in attention)"
    %cst = arith.constant 0.353553385 : f32
    %dim_4 = tensor.dim %arg0, %c2 : tensor<?x2x?x8xf32>
    %c268435456 = arith.constant 268435456 : index
    %3 = arith.addi %dim_4, %c268435456 : index
    %c536870912 = arith.constant 536870912 : index
    %4 = arith.cmpi ule, %3, %c536870912 : index
    cf.assert %4, "the inputs do not fit the module: a number in its mask or scores is beyond 268435456"
    %5 = arith.addi %dim_0, %c268435456 : index
    %6 = arith.cmpi ule, %5, %c536870912 : index
    cf.assert %6, "the inputs do not fit the module: a number in its mask or scores is beyond 268435456"
    %7 = "attn.attention"(%arg0, %arg1, %arg2, %cst) {indexing_maps = [#map, #map1, #map2, #map3, #map4], mask_fn = @mask} : (tensor<?x2x?x8xf32>, tensor<?x2x?x8xf32>, tensor<?x2x?x8xf32>, f32) -> tensor<?x2x?x8xf32>
    return %7 : tensor<?x2x?x8xf32>
  }
}
