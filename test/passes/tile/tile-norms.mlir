// RUN: attnc-opt --tile-norms=target=sm_90a --split-input-file --verify-diagnostics %s | FileCheck %s

!x = tensor<?x200xbf16>

// One pass finds the moments, and hides the columns past the rows' end. Another normalises.
// CHECK: func private @layer_norm({{.*}}tile.kernel
// CHECK: %[[MOMENTS:.*]]:2 = scf.for
// CHECK: "tile.load"(%arg0, {{.*}} -> vector<16x208xbf16>
// CHECK: arith.select
// CHECK-COUNT-2: "tile.reduce"
// CHECK: arith.divf %[[MOMENTS]]#1
// CHECK: math.sqrt
// CHECK: scf.for
// CHECK: "tile.load"(%arg1, {{.*}} -> vector<1x208xf32>
// CHECK: "tile.store"

// CHECK: func private @layer_norm_grad({{.*}}tile.kernel
// CHECK-COUNT-2: "tile.store"

// CHECK-LABEL: @main
// CHECK: call @layer_norm(
// CHECK: cf.assert {{.*}} "x and d_result disagree on their sizes"
// CHECK: call @layer_norm_grad(
func.func @main(%x: !x, %scale: tensor<200xf32>, %d_result: !x) -> (!x, !x, !x) {
  %0 = "attn.layer_norm"(%x, %scale) {epsilon = 1.0e-5, scale} : (!x, tensor<200xf32>) -> !x
  %1:2 = "attn.layer_norm_grad"(%x, %d_result) {epsilon = 1.0e-5} : (!x, !x) -> (!x, !x)
  return %0, %1#0, %1#1 : !x, !x, !x
}

// -----

func.func @dynamic_width(%x: tensor<4x?xf32>) -> tensor<4x?xf32> {
  // expected-error @+1 {{x needs rows of a static width}}
  %0 = "attn.layer_norm"(%x) {epsilon = 1.0e-5} : (tensor<4x?xf32>) -> tensor<4x?xf32>
  return %0 : tensor<4x?xf32>
}

// -----

func.func @short_bias(%x: tensor<4x8xf32>, %bias: tensor<4xf32>) -> tensor<4x8xf32> {
  // expected-error @+1 {{bias does not fit the shape of x}}
  %0 = "attn.layer_norm"(%x, %bias) {epsilon = 1.0e-5, bias} : (tensor<4x8xf32>, tensor<4xf32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}
