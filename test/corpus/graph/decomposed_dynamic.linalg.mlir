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
    %c0 = arith.constant 0 : index
    %dim_0 = tensor.dim %arg0, %c0 : tensor<?x2x?x8xf32>
    %dim_1 = tensor.dim %arg1, %c0 : tensor<?x2x?x8xf32>
    %dim_2 = tensor.dim %arg1, %c2 : tensor<?x2x?x8xf32>
    %c1 = arith.constant 1 : index
    %0 = arith.cmpi eq, %dim_0, %c1 : index
    %dim_3 = tensor.dim %arg2, %c0 : tensor<?x2x?x8xf32>
    %1 = arith.cmpi eq, %dim_0, %dim_3 : index
    %2 = arith.ori %0, %1 : i1
    cf.assert %2, "the inputs do not fit the module: axis 0 of input 0 must be 1 or equal axis 0 of input 2"
    %3 = arith.select %0, %c0, %c1 : index
    %4 = arith.cmpi eq, %dim_1, %c1 : index
    %5 = arith.cmpi eq, %dim_1, %dim_3 : index
    %6 = arith.ori %4, %5 : i1
    cf.assert %6, "the inputs do not fit the module: axis 0 of input 1 must be 1 or equal axis 0 of input 2"
    %7 = arith.select %4, %c0, %c1 : index
    %8 = arith.cmpi eq, %dim_2, %c1 : index
    %9 = arith.cmpi eq, %dim_2, %dim : index
    %10 = arith.ori %8, %9 : i1
    cf.assert %10, "the inputs do not fit the module: axis 2 of input 1 must be 1 or equal axis 2 of input 2"
    %11 = arith.select %8, %c0, %c1 : index
    %12 = arith.subi %dim_3, %c1 : index
    %13 = arith.muli %12, %3 : index
    %14 = arith.addi %c0, %13 : index
    %15 = arith.cmpi ult, %c0, %dim_0 : index
    %16 = arith.cmpi ult, %14, %dim_0 : index
    %17 = arith.andi %15, %16 : i1
    %18 = arith.cmpi eq, %dim_3, %c0 : index
    %19 = arith.ori %18, %17 : i1
    cf.assert %19, "the inputs do not fit the module: a slice runs out of its tensor"
    %20 = arith.muli %12, %7 : index
    %21 = arith.addi %c0, %20 : index
    %22 = arith.cmpi ult, %c0, %dim_1 : index
    %23 = arith.cmpi ult, %21, %dim_1 : index
    %24 = arith.andi %22, %23 : i1
    %25 = arith.ori %18, %24 : i1
    cf.assert %25, "the inputs do not fit the module: a slice runs out of its tensor"
    %26 = arith.subi %dim, %c1 : index
    %27 = arith.muli %26, %11 : index
    %28 = arith.addi %c0, %27 : index
    %29 = arith.cmpi ult, %c0, %dim_2 : index
    %30 = arith.cmpi ult, %28, %dim_2 : index
    %31 = arith.andi %29, %30 : i1
    %32 = arith.cmpi eq, %dim, %c0 : index
    %33 = arith.ori %32, %31 : i1
    cf.assert %33, "the inputs do not fit the module: a slice runs out of its tensor"
    %dim_4 = tensor.dim %arg0, %c2 : tensor<?x2x?x8xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%dim_3, 2, %dim_4, 8] [%3, 1, 1, 1] : tensor<?x2x?x8xf32> to tensor<?x2x?x8xf32>
    %extracted_slice_5 = tensor.extract_slice %arg1[0, 0, 0, 0] [%dim_3, 2, %dim, 8] [%7, 1, %11, 1] : tensor<?x2x?x8xf32> to tensor<?x2x?x8xf32>
    %cst = arith.constant 0.353553355 : f32
    %c268435456 = arith.constant 268435456 : index
    %34 = arith.addi %dim_4, %c268435456 : index
    %c536870912 = arith.constant 536870912 : index
    %35 = arith.cmpi ule, %34, %c536870912 : index
    cf.assert %35, "the inputs do not fit the module: a number in its mask or scores is beyond 268435456"
    %36 = arith.addi %dim, %c268435456 : index
    %37 = arith.cmpi ule, %36, %c536870912 : index
    cf.assert %37, "the inputs do not fit the module: a number in its mask or scores is beyond 268435456"
    %38 = "attn.attention"(%extracted_slice, %extracted_slice_5, %arg2, %cst) {indexing_maps = [#map, #map1, #map2, #map3, #map4], mask_fn = @mask} : (tensor<?x2x?x8xf32>, tensor<?x2x?x8xf32>, tensor<?x2x?x8xf32>, f32) -> tensor<?x2x?x8xf32>
    return %38 : tensor<?x2x?x8xf32>
  }
}
