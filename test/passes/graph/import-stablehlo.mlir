// RUN: attnc-opt --import-stablehlo --split-input-file --verify-diagnostics %s | FileCheck %s

// Sizes become scalars, and calls are inlined.
// CHECK-LABEL: func.func @main
// CHECK: cf.assert %{{.*}}, "the inputs do not fit the module: Expected rows."
// CHECK: tensor.empty(%{{.*}}) : tensor<?x4xf32>
// CHECK: math.exp
// CHECK-NOT: stablehlo
func.func public @main(%x: tensor<?xf32>) -> tensor<?x4xf32> {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %four = stablehlo.constant dense<4> : tensor<1xi32>
  %rows = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?xf32>) -> tensor<i32>
  %fits = stablehlo.compare GE, %rows, %one : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%fits) {error_message = "Expected rows."} : (tensor<i1>) -> ()
  %0 = stablehlo.reshape %rows : (tensor<i32>) -> tensor<1xi32>
  %1 = stablehlo.concatenate %0, %four, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %2 = stablehlo.dynamic_broadcast_in_dim %x, %1, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x4xf32>
  %3 = call @grow(%2) : (tensor<?x4xf32>) -> tensor<?x4xf32>
  return %3 : tensor<?x4xf32>
}
func.func private @grow(%x: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %0 = stablehlo.exponential %x : tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// -----

func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{the custom call @mine is not supported}}
  %0 = stablehlo.custom_call @mine(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @main(%x: tensor<2xf32>) -> tensor<f32> {
  // expected-error @+1 {{requires attribute 'dot_dimension_numbers'}}
  %0 = "stablehlo.dot_general"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}
