module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<7x4xf32>, %arg1: tensor<4xi64>, %arg2: tensor<4x4xf32>) -> tensor<7x4xf32> {
    %expanded = tensor.expand_shape %arg1 [[0, 1]] output_shape [4, 1] : tensor<4xi64> into tensor<4x1xi64>
    %expanded_0 = tensor.expand_shape %arg2 [[0], [1, 2]] output_shape [4, 1, 4] : tensor<4x4xf32> into tensor<4x1x4xf32>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg0) -> (tensor<7x4xf32>) {
      %c0_1 = arith.constant 0 : index
      %extracted = tensor.extract %expanded[%arg3, %c0_1] : tensor<4x1xi64>
      %1 = arith.index_cast %extracted : i64 to index
      %c0_2 = arith.constant 0 : index
      %2 = arith.cmpi sge, %1, %c0_2 : index
      %c6 = arith.constant 6 : index
      %3 = arith.cmpi sle, %1, %c6 : index
      %4 = arith.andi %2, %3 : i1
      cf.assert %4, "the inputs do not fit the module: a scatter index is out of range"
      %c0_3 = arith.constant 0 : index
      %c4_4 = arith.constant 4 : index
      %c1_5 = arith.constant 1 : index
      %5 = scf.for %arg5 = %c0_3 to %c4_4 step %c1_5 iter_args(%arg6 = %arg4) -> (tensor<7x4xf32>) {
        %c0_6 = arith.constant 0 : index
        %extracted_7 = tensor.extract %expanded_0[%arg3, %c0_6, %arg5] : tensor<4x1x4xf32>
        %extracted_8 = tensor.extract %arg6[%1, %arg5] : tensor<7x4xf32>
        %6 = arith.addf %extracted_8, %extracted_7 : f32
        %inserted = tensor.insert %6 into %arg6[%1, %arg5] : tensor<7x4xf32>
        scf.yield %inserted : tensor<7x4xf32>
      }
      scf.yield %5 : tensor<7x4xf32>
    }
    return %0 : tensor<7x4xf32>
  }
}
