// RUN: attnc-opt --import-torch --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-DAG: #[[$Q:.*]] = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3)>
// CHECK-DAG: #[[$K:.*]] = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d3)>
// CHECK-DAG: #[[$V:.*]] = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d2)>
// CHECK-DAG: #[[$S:.*]] = affine_map<(d0, d1, d2, d3, d4) -> ()>
// CHECK-DAG: #[[$M:.*]] = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4)>
// CHECK-DAG: #[[$R:.*]] = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
// CHECK: module attributes {attn.version = 1 : i64}
// CHECK-LABEL: @default_scale
// CHECK-SAME: (%[[Q:[a-z0-9_]+]]: {{[^%]*}}%[[K:[a-z0-9_]+]]: {{[^%]*}}%[[V:[a-z0-9_]+]]: {{[^%]*}}%[[M:[a-z0-9_]+]]:
// CHECK-NEXT: %[[S:.*]] = arith.constant 2.500000e-01 : f32
// CHECK-NEXT: %[[R:.*]] = "attn.attention"(%[[Q]], %[[K]], %[[V]], %[[S]], %[[M]])
// CHECK-SAME: indexing_maps = [#[[$Q]], #[[$K]], #[[$V]], #[[$S]], #[[$M]], #[[$R]]]
// CHECK-NEXT: return %[[R]]
func.func @default_scale(%q: tensor<2x5x16xf16>, %k: tensor<2x7x16xf16>, %v: tensor<2x7x8xf16>, %m: tensor<2x5x7xi1>) -> tensor<2x5x8xf16> {
  %init = tensor.empty() : tensor<2x5x8xf16>
  %0 = tm_tensor.attention ins(%q, %k, %v, %m : tensor<2x5x16xf16>, tensor<2x7x16xf16>, tensor<2x7x8xf16>, tensor<2x5x7xi1>) outs(%init : tensor<2x5x8xf16>) -> tensor<2x5x8xf16>
  return %0 : tensor<2x5x8xf16>
}

// -----

!t = tensor<?x?x?xf32>
// CHECK-LABEL: @explicit_scale_in_generic_syntax
// CHECK: %[[S:.*]] = arith.constant 5.000000e-01 : f32
// CHECK: "attn.attention"(%{{.*}}, %[[S]])
func.func @explicit_scale_in_generic_syntax(%x: !t) -> !t {
  %0 = "tm_tensor.attention"(%x, %x, %x, %x) <{scale = 0.5 : f64}> : (!t, !t, !t, !t) -> !t
  return %0 : !t
}

// CHECK-LABEL: @dynamic_head_dim
// CHECK: %[[DIM:.*]] = tensor.dim %arg0, %c2
// CHECK: %[[POSITIVE:.*]] = arith.maxsi %[[DIM]], %c1
// CHECK: %[[INT:.*]] = arith.index_cast %[[POSITIVE]]
// CHECK: %[[FLOAT:.*]] = arith.sitofp %[[INT]]
// CHECK: %[[ROOT:.*]] = math.sqrt %[[FLOAT]]
// CHECK: %[[S:.*]] = arith.divf %{{.*}}, %[[ROOT]]
// CHECK: "attn.attention"(%arg0, %arg0, %arg0, %[[S]])
func.func @dynamic_head_dim(%x: !t) -> !t {
  %0 = "tm_tensor.attention"(%x, %x, %x, %x) : (!t, !t, !t, !t) -> !t
  return %0 : !t
}

// -----

!q = !torch.vtensor<[2,6,10,8],f32>
!kv = !torch.vtensor<[2,2,10,8],f32>
// The key's map leaves out the member of the group; the mask's, every batch dim.
// CHECK-DAG: affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d6, d5)>
// CHECK-DAG: affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (0, d6)>
// CHECK: func private @mask(%arg0: i32, %arg1: i32, %arg2: i32, %[[ROW:arg3]]: i32, %[[KEY:arg4]]: i32, %arg5: i32, %arg6: i32) -> i1
// CHECK-NEXT: arith.cmpi sle, %[[KEY]], %[[ROW]]
// CHECK-LABEL: @grouped_and_causal
// CHECK: %[[SPLIT:.*]] = tensor.expand_shape %arg0 {{.*}} into tensor<2x2x3x10x8xf32>
// CHECK: %[[R:.*]] = "attn.attention"(%[[SPLIT]], %arg1, %arg1, %{{.*}}, %arg2) {{.*}}mask_fn = @mask
// CHECK: tensor.collapse_shape %[[R]] {{.*}} into tensor<2x6x10x8xf32>
func.func @grouped_and_causal(%q: !q, %kv: !kv, %m: !torch.vtensor<[1,10],i1>) -> !q {
  %none = torch.constant.none
  %zero = torch.constant.float 0.0
  %true = torch.constant.bool true
  %0 = torch.aten.scaled_dot_product_attention %q, %kv, %kv, %m, %zero, %true, %none, %true : !q, !kv, !kv, !torch.vtensor<[1,10],i1>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !q
  return %0 : !q
}

// -----

!t = !torch.vtensor<[2,10,8],f32>
// CHECK-LABEL: @amid_other_torch_ops
// CHECK: %[[X:.*]] = linalg.generic
// CHECK: math.tanh
// CHECK: "attn.attention"(%[[X]], %[[X]], %[[X]],
func.func @amid_other_torch_ops(%x: !t) -> !t {
  %none = torch.constant.none
  %zero = torch.constant.float 0.0
  %false = torch.constant.bool false
  %y = torch.aten.tanh %x : !t -> !t
  %0 = torch.aten.scaled_dot_product_attention %y, %y, %y, %none, %zero, %false, %none, %false : !t, !t, !t, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !t
  return %0 : !t
}

// -----

!t = !torch.vtensor<[2,10,8],f32>
func.func @scale_is_an_argument(%x: !t, %scale: !torch.float) -> !t {
  %none = torch.constant.none
  %zero = torch.constant.float 0.0
  %false = torch.constant.bool false
  // expected-error @+1 {{scale must be a constant}}
  %0 = torch.aten.scaled_dot_product_attention %x, %x, %x, %none, %zero, %false, %scale, %false : !t, !t, !t, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !t
  return %0 : !t
}

// -----

func.func @lengths_differ(%q: tensor<2x5x8xf32>, %k: tensor<2x7x8xf32>) -> tensor<2x5x8xf32> {
  // expected-error @+1 {{has 7 in key but 5 in value for the key length (k2)}}
  %0 = "tm_tensor.attention"(%q, %k, %q, %q) : (tensor<2x5x8xf32>, tensor<2x7x8xf32>, tensor<2x5x8xf32>, tensor<2x5x8xf32>) -> tensor<2x5x8xf32>
  return %0 : tensor<2x5x8xf32>
}

// -----

!t = tensor<2x5x8xf32>
func.func @wrong_result(%x: !t) -> tensor<2x5x9xf32> {
  // expected-error @+1 {{attention on these operands gives tensor<2x5x8xf32>, not tensor<2x5x9xf32>}}
  %0 = "tm_tensor.attention"(%x, %x, %x, %x) : (!t, !t, !t, !t) -> tensor<2x5x9xf32>
  return %0 : tensor<2x5x9xf32>
}

// -----

func.func @other_op(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{'tm_tensor.fft' is not supported}}
  %0 = "tm_tensor.fft"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// CHECK-LABEL: @scatter
// CHECK: scf.for %[[N:.*]] = %c0{{.*}} iter_args(%[[T:.*]] = %arg2)
// CHECK: tensor.extract %arg1[%[[N]], %c0
// CHECK: cf.assert %{{.*}}, "the inputs do not fit the module: a scatter index is out of range"
// CHECK: %[[SUM:.*]] = arith.addf
// CHECK: tensor.insert %[[SUM]] into %[[T]]
func.func @scatter(%new: tensor<3x1xf32>, %at: tensor<3x1xi64>, %old: tensor<6xf32>) -> tensor<6xf32> {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%new, %at : tensor<3x1xf32>, tensor<3x1xi64>) outs(%old : tensor<6xf32>) {
  ^bb0(%a: f32, %b: f32):
    %1 = arith.addf %a, %b : f32
    tm_tensor.yield %1 : f32
  } -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

func.func @no_lowering(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  // expected-error @+1 {{'torch.aten.special_bessel_j0' is not supported}}
  %0 = torch.operator "torch.aten.special_bessel_j0"(%x) : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
