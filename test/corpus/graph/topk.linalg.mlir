#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module attributes {attn.version = 1 : i64} {
  func.func @main(%arg0: tensor<3x17xf32>) -> (tensor<3x4xf32>, tensor<3x4xi64>) {
    %0 = tensor.empty() : tensor<3x17xi64>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<3x17xi64>) {
    ^bb0(%out: i64):
      %12 = linalg.index 1 : index
      %13 = arith.index_cast %12 : index to i64
      linalg.yield %13 : i64
    } -> tensor<3x17xi64>
    %c16_i64 = arith.constant 16 : i64
    %2 = math.ctlz %c16_i64 : i64
    %3 = arith.index_cast %2 : i64 to index
    %c-1 = arith.constant -1 : index
    %4 = arith.muli %3, %c-1 : index
    %c64 = arith.constant 64 : index
    %5 = arith.addi %c64, %4 : index
    %6 = tensor.empty() : tensor<3x17x2xi64>
    %7 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%6 : tensor<3x17x2xi64>) {
    ^bb0(%out: i64):
      %12 = linalg.index 1 : index
      %13 = arith.index_cast %12 : index to i64
      linalg.yield %13 : i64
    } -> tensor<3x17x2xi64>
    %8 = scf.forall (%arg1) in (3) shared_outs(%arg2 = %7) -> (tensor<3x17x2xi64>) {
      %extracted_slice_1 = tensor.extract_slice %arg2[%arg1, 0, 0] [1, 17, 2] [1, 1, 1] : tensor<3x17x2xi64> to tensor<17x2xi64>
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %12 = scf.for %arg3 = %c0 to %5 step %c1 iter_args(%arg4 = %extracted_slice_1) -> (tensor<17x2xi64>) {
        %13 = arith.shli %c1, %arg3 : index
        %c2 = arith.constant 2 : index
        %14 = arith.remui %arg3, %c2 : index
        %15 = arith.muli %13, %c2 : index
        %c17 = arith.constant 17 : index
        %16 = scf.for %arg5 = %c0 to %c17 step %15 iter_args(%arg6 = %arg4) -> (tensor<17x2xi64>) {
          %17 = arith.addi %arg5, %13 : index
          %18 = arith.minsi %17, %c17 : index
          %19 = arith.addi %18, %13 : index
          %20 = arith.minsi %19, %c17 : index
          %21:2 = scf.for %arg7 = %arg5 to %20 step %c1 iter_args(%arg8 = %arg5, %arg9 = %arg6) -> (index, tensor<17x2xi64>) {
            %22 = arith.subi %arg7, %arg8 : index
            %23 = arith.addi %18, %22 : index
            %24 = arith.subi %20, %c1 : index
            %25 = arith.minsi %arg8, %24 : index
            %extracted = tensor.extract %arg9[%25, %14] : tensor<17x2xi64>
            %26 = arith.minsi %23, %24 : index
            %extracted_2 = tensor.extract %arg9[%26, %14] : tensor<17x2xi64>
            %27 = arith.index_cast %extracted : i64 to index
            %28 = arith.index_cast %extracted_2 : i64 to index
            %extracted_3 = tensor.extract %arg0[%arg1, %28] : tensor<3x17xf32>
            %extracted_4 = tensor.extract %arg0[%arg1, %27] : tensor<3x17xf32>
            %29 = arith.cmpf oge, %extracted_3, %extracted_4 : f32
            %30 = arith.cmpf uno, %extracted_3, %extracted_4 : f32
            %31 = arith.cmpf uno, %extracted_3, %extracted_3 : f32
            %32 = arith.select %30, %31, %29 : i1
            %33 = arith.cmpf oge, %extracted_4, %extracted_3 : f32
            %34 = arith.cmpf uno, %extracted_4, %extracted_3 : f32
            %35 = arith.cmpf uno, %extracted_4, %extracted_4 : f32
            %36 = arith.select %34, %35, %33 : i1
            %true = arith.constant true
            %37 = arith.xori %36, %true : i1
            %38 = arith.andi %32, %37 : i1
            %39 = arith.cmpi sge, %arg8, %18 : index
            %40 = arith.cmpi slt, %23, %20 : index
            %41 = arith.andi %40, %38 : i1
            %42 = arith.ori %39, %41 : i1
            %43 = arith.select %42, %extracted_2, %extracted : i64
            %44 = arith.subi %c1, %14 : index
            %inserted = tensor.insert %43 into %arg9[%arg7, %44] : tensor<17x2xi64>
            %45 = arith.addi %arg8, %c1 : index
            %46 = arith.select %42, %arg8, %45 : index
            scf.yield %46, %inserted : index, tensor<17x2xi64>
          }
          scf.yield %21#1 : tensor<17x2xi64>
        }
        scf.yield %16 : tensor<17x2xi64>
      }
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %12 into %arg2[%arg1, 0, 0] [1, 17, 2] [1, 1, 1] : tensor<17x2xi64> into tensor<3x17x2xi64>
      }
    }
    %9 = tensor.empty() : tensor<3x17xf32>
    %10 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%9 : tensor<3x17xf32>) {
    ^bb0(%out: f32):
      %12 = linalg.index 0 : index
      %13 = linalg.index 1 : index
      %c2 = arith.constant 2 : index
      %14 = arith.remui %5, %c2 : index
      %extracted = tensor.extract %8[%12, %13, %14] : tensor<3x17x2xi64>
      %15 = arith.index_cast %extracted : i64 to index
      %extracted_1 = tensor.extract %arg0[%12, %15] : tensor<3x17xf32>
      linalg.yield %extracted_1 : f32
    } -> tensor<3x17xf32>
    %11 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<3x17xi64>) {
    ^bb0(%out: i64):
      %12 = linalg.index 0 : index
      %13 = linalg.index 1 : index
      %c2 = arith.constant 2 : index
      %14 = arith.remui %5, %c2 : index
      %extracted = tensor.extract %8[%12, %13, %14] : tensor<3x17x2xi64>
      %15 = arith.index_cast %extracted : i64 to index
      %extracted_1 = tensor.extract %1[%12, %15] : tensor<3x17xi64>
      linalg.yield %extracted_1 : i64
    } -> tensor<3x17xi64>
    %extracted_slice = tensor.extract_slice %10[0, 0] [3, 4] [1, 1] : tensor<3x17xf32> to tensor<3x4xf32>
    %extracted_slice_0 = tensor.extract_slice %11[0, 0] [3, 4] [1, 1] : tensor<3x17xi64> to tensor<3x4xi64>
    return %extracted_slice, %extracted_slice_0 : tensor<3x4xf32>, tensor<3x4xi64>
  }
}
