module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<3x17xf32>) -> tensor<3x17xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<3x17xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<3x17xf32>) -> tensor<3x17xf32>
    %2 = scf.forall (%arg1) in (3) shared_outs(%arg2 = %1) -> (tensor<3x17xf32>) {
      %extracted_slice = tensor.extract_slice %arg2[%arg1, 0] [1, 17] [1, 1] : tensor<3x17xf32> to tensor<17xf32>
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %3 = scf.for %arg3 = %c0 to %c1 step %c1 iter_args(%arg4 = %extracted_slice) -> (tensor<17xf32>) {
        %extracted = tensor.extract %arg0[%arg1, %c0] : tensor<3x17xf32>
        %inserted = tensor.insert %extracted into %arg4[%c0] : tensor<17xf32>
        scf.yield %inserted : tensor<17xf32>
      }
      %c17 = arith.constant 17 : index
      %4 = scf.for %arg3 = %c1 to %c17 step %c1 iter_args(%arg4 = %3) -> (tensor<17xf32>) {
        %5 = arith.subi %arg3, %c1 : index
        %extracted = tensor.extract %arg0[%arg1, %arg3] : tensor<3x17xf32>
        %extracted_0 = tensor.extract %arg4[%5] : tensor<17xf32>
        %6 = arith.addf %extracted_0, %extracted : f32
        %inserted = tensor.insert %6 into %arg4[%arg3] : tensor<17xf32>
        scf.yield %inserted : tensor<17xf32>
      }
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %4 into %arg2[%arg1, 0] [1, 17] [1, 1] : tensor<17xf32> into tensor<3x17xf32>
      }
    }
    return %2 : tensor<3x17xf32>
  }
}
