// RUN: attnc-opt --rewrite-decode %s | FileCheck %s
// RUN: attnc-opt --rewrite-decode --rewrite-decode %s | FileCheck %s

!kv = tensor<3x?x64xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#mask = affine_map<(b, m, n, k1, k2) -> (b, k2)>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>

func.func private @bottom_right(%b: i32, %q: i32, %k: i32, %lq: i32, %lk: i32) -> i1 {
  %shift = arith.subi %lk, %lq : i32
  %last = arith.addi %q, %shift : i32
  %visible = arith.cmpi sle, %k, %last : i32
  return %visible : i1
}

// The scale, the mask and the causal alignment all stay.
// CHECK-LABEL: @one_query
// CHECK-NEXT: "attn.attention"(%arg0, %arg1, %arg1, %arg2, %arg3) {attn.few_queries = true, {{.*}}mask_fn = @bottom_right}
func.func @one_query(%q: tensor<3x1x64xf32>, %kv: !kv, %s: f32, %mask: tensor<3x?xi1>) -> tensor<3x1x64xf32> {
  %0 = "attn.attention"(%q, %kv, %kv, %s, %mask) {indexing_maps = [#q, #k, #v, #s, #mask, #o], mask_fn = @bottom_right}
      : (tensor<3x1x64xf32>, !kv, !kv, f32, tensor<3x?xi1>) -> tensor<3x1x64xf32>
  return %0 : tensor<3x1x64xf32>
}

// CHECK-LABEL: @sixteen_queries
// CHECK-NEXT: {attn.few_queries = true,
func.func @sixteen_queries(%q: tensor<3x16x64xf32>, %kv: !kv, %s: f32) -> tensor<3x16x64xf32> {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {indexing_maps = [#q, #k, #v, #s, #o]}
      : (tensor<3x16x64xf32>, !kv, !kv, f32) -> tensor<3x16x64xf32>
  return %0 : tensor<3x16x64xf32>
}

// CHECK-LABEL: @any_length
// CHECK: %[[LENGTH:.*]] = tensor.dim %arg0, %c1
// CHECK: %[[LONG:.*]] = arith.cmpi sgt, %[[LENGTH]], %c16
// CHECK: scf.if %[[LONG]]
// CHECK-NEXT: {attn.few_queries = false, indexing_maps
// CHECK: else
// CHECK-NEXT: {attn.few_queries = true,
// CHECK-NOT: scf.if
func.func @any_length(%q: !kv, %kv: !kv, %s: f32) -> !kv {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {indexing_maps = [#q, #k, #v, #s, #o]} : (!kv, !kv, !kv, f32) -> !kv
  return %0 : !kv
}

// It fires in none of these.
// CHECK-LABEL: @seventeen_queries
// CHECK-NOT: {{few_queries|scf.if}}
func.func @seventeen_queries(%q: tensor<3x17x64xf32>, %kv: !kv, %s: f32) -> tensor<3x17x64xf32> {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {indexing_maps = [#q, #k, #v, #s, #o]}
      : (tensor<3x17x64xf32>, !kv, !kv, f32) -> tensor<3x17x64xf32>
  return %0 : tensor<3x17x64xf32>
}

func.func @training(%q: tensor<3x1x64xf32>, %kv: !kv, %s: f32, %seed: i64) -> tensor<3x1x64xf32> {
  %0 = "attn.attention"(%q, %kv, %kv, %s, %seed) {indexing_maps = [#q, #k, #v, #s, #o], dropout_p = 0.1}
      : (tensor<3x1x64xf32>, !kv, !kv, f32, i64) -> tensor<3x1x64xf32>
  return %0 : tensor<3x1x64xf32>
}

func.func @packed(%q: tensor<3x2x64xf32>, %kv: !kv, %s: f32, %at: tensor<?xi32>) -> tensor<3x2x64xf32> {
  %0 = "attn.attention"(%q, %kv, %kv, %s, %at, %at) {indexing_maps = [#q, #k, #v, #s, #o], packed}
      : (tensor<3x2x64xf32>, !kv, !kv, f32, tensor<?xi32>, tensor<?xi32>) -> tensor<3x2x64xf32>
  return %0 : tensor<3x2x64xf32>
}

// The axis of size 1 is the heads', and the maps say so.
func.func @one_head(%q: tensor<99x1x64xf32>, %kv: tensor<1x?x64xf32>, %s: f32) -> tensor<1x99x64xf32> {
  %0 = "attn.attention"(%q, %kv, %kv, %s) {indexing_maps = [affine_map<(b, m, n, k1, k2) -> (m, b, k1)>, #k, #v, #s, #o]}
      : (tensor<99x1x64xf32>, tensor<1x?x64xf32>, tensor<1x?x64xf32>, f32) -> tensor<1x99x64xf32>
  return %0 : tensor<1x99x64xf32>
}
