// RUN: attnc-opt --form-ring=size=3 --split-input-file --verify-diagnostics %s | FileCheck %s

!x = tensor<2x?x64xbf16>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
#l = affine_map<(b, m, n, k1, k2) -> (b, m)>

// With no mask, no block is tested. Its result is in f32, and is merged into the sums.
// CHECK-LABEL: func.func private @ring_step
// CHECK-NOT: scf.if
// CHECK: call @ring_block
// CHECK-NEXT: return
// CHECK: func.func private @ring_block({{.*}}, %[[OUT:arg[0-9]+]]: tensor<2x?x64xf32>, %[[LSE:arg[0-9]+]]: tensor<2x?x2xf32>
// CHECK: %[[PART:.*]]:2 = "attn.partial_attention"({{.*}} -> (tensor<2x?x64xf32>, tensor<2x?x2xf32>)
// CHECK: "attn.merge"(%[[OUT]], %[[LSE]], %[[PART]]#0, %[[PART]]#1)

// One buffer goes on twice, each time during a step, and the result is rounded once.
// CHECK-LABEL: @contiguous
// CHECK: %[[RANK:.*]] = "ring.rank"() {size = 3 : i64}
// CHECK: %[[KV0:.*]] = "ring.pack"(%arg1, %arg2)
// CHECK-NEXT: %[[SENT0:.*]] = "ring.send"(%[[KV0]])
// CHECK-NEXT: %[[SUMS0:.*]]:2 = call @ring_step(%[[RANK]], %arg1, %arg2,
// CHECK-NEXT: %[[KV1:.*]] = "ring.wait"(%[[SENT0]])
// CHECK: %[[IN1:.*]]:2 = "ring.unpack"(%[[KV1]],
// CHECK-NEXT: %[[SENT1:.*]] = "ring.send"(%[[KV1]])
// CHECK-NEXT: %[[SUMS1:.*]]:2 = call @ring_step(%{{.*}}, %[[IN1]]#0, %[[IN1]]#1, %[[SUMS0]]#0, %[[SUMS0]]#1,
// CHECK-NEXT: %[[KV2:.*]] = "ring.wait"(%[[SENT1]])
// CHECK: %[[IN2:.*]]:2 = "ring.unpack"(%[[KV2]],
// CHECK-NEXT: %[[SUMS2:.*]]:2 = call @ring_step(%{{.*}}, %[[IN2]]#0, %[[IN2]]#1, %[[SUMS1]]#0, %[[SUMS1]]#1,
// CHECK: %[[LOG:.*]] = math.log
// CHECK-NEXT: %[[LSE:.*]] = arith.addf %{{.*}}, %[[LOG]]
// CHECK-NEXT: %[[OUT:.*]] = arith.truncf %[[SUMS2]]#0
// CHECK-NEXT: return %[[OUT]], %[[LSE]]
func.func @contiguous(%q: !x, %k: !x, %v: !x, %s: f32) -> (!x, tensor<2x?xf32>) {
  %0:2 = "attn.attention"(%q, %k, %v, %s) {ring = "contiguous", indexing_maps = [#q, #k, #v, #s, #o, #l]}
      : (!x, !x, !x, f32) -> (!x, tensor<2x?xf32>)
  return %0#0, %0#1 : !x, tensor<2x?xf32>
}

// -----

!x = tensor<32x8xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>

// The mask function sees positions in the whole sequence.
// CHECK-LABEL: func.func private @ring_mask
// CHECK-DAG: %[[QUERY:.*]] = arith.addi %arg0, %arg4
// CHECK-DAG: %[[KEY:.*]] = arith.addi %arg1, %arg5
// CHECK: arith.cmpi sle, %[[KEY]], %[[QUERY]]
// CHECK-NOT: @causal
func.func private @causal(%query: i32, %key: i32, %queries: i32, %keys: i32) -> i1 {
  %0 = arith.cmpi sle, %key, %query : i32
  return %0 : i1
}

// Each of the four pairs of halves is skipped if the mask hides it.
// CHECK-LABEL: func.func private @ring_step
// CHECK-COUNT-4: scf.if {{.*}} -> (tensor<16x8xf32>, tensor<16x2xf32>)
// CHECK-NOT: scf.if
// CHECK: func.func private @ring_block(%arg0: i64, %arg1: i64, %arg2: f32, %arg3: tensor<16x8xf32>,
// CHECK: mask_fn = @ring_mask
// CHECK-LABEL: @zigzag
// CHECK: tensor.concat dim(0) {{.*}} -> tensor<32x8xf32>
func.func @zigzag(%x: !x, %s: f32) -> !x {
  %0 = "attn.attention"(%x, %x, %x, %s) {ring = "zigzag", mask_fn = @causal, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!x, !x, !x, f32) -> !x
  return %0 : !x
}

// -----

!x = tensor<32x8xf16>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
#l = affine_map<(m, n, k1, k2) -> (m)>

// The keys' gradient follows them in f32 from the second step on, and ends at home.
// CHECK-LABEL: func.func private @ring_block_grad
// CHECK: "attn.attention_grad"({{.*}} -> (tensor<32x8xf32>, tensor<32x8xf32>)
// CHECK-LABEL: @backward
// CHECK: %[[OWN:.*]]:2 = call @ring_step_grad
// CHECK: %[[SECOND:.*]]:2 = call @ring_step_grad({{.*}}, %[[OWN]]#0,
// CHECK-NEXT: %[[BUFFER:.*]] = "ring.pack"(%[[SECOND]]#1)
// CHECK-NEXT: %[[SENT:.*]] = "ring.send"(%[[BUFFER]]) {channel = 1 : i64} : (tensor<?xf32>)
// CHECK: %[[THIRD:.*]]:2 = call @ring_step_grad({{.*}}, %[[SECOND]]#0,
// CHECK-NEXT: %[[BUFFER:.*]] = "ring.pack"(%[[THIRD]]#1)
// CHECK-NEXT: %[[CAME:.*]] = "ring.wait"(%[[SENT]])
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[BUFFER]], %[[CAME]]
// CHECK-NEXT: %[[SENT:.*]] = "ring.send"(%[[SUM]])
// CHECK-NEXT: %[[CAME:.*]] = "ring.wait"(%[[SENT]])
// CHECK-NEXT: %[[OTHERS:.*]] = "ring.unpack"(%[[CAME]],
// CHECK-NEXT: %[[KEY:.*]] = arith.addf %[[OWN]]#1, %[[OTHERS]]
// CHECK: arith.truncf %[[KEY]]
func.func @backward(%x: !x, %s: f32, %lse: tensor<32x2xf32>) -> (!x, !x) {
  %0:2 = "attn.attention_grad"(%x, %x, %x, %s, %x, %lse, %x)
      {ring = "contiguous", wanted = ["query", "key"], indexing_maps = [#q, #k, #v, #s, #o, #l, #o]}
      : (!x, !x, !x, f32, !x, tensor<32x2xf32>, !x) -> (!x, !x)
  return %0#0, %0#1 : !x, !x
}

// -----

!x = tensor<32x8xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
#b = affine_map<(m, n, k1, k2) -> (k2)>

// CHECK-LABEL: @left_alone
// CHECK-NOT: "ring.
func.func @left_alone(%x: !x, %s: f32, %mask: tensor<32xi1>, %ends: tensor<3xi32>) -> !x {
  // expected-remark @+1 {{not made a ring: it has no 'ring' attribute}}
  %0 = "attn.attention"(%x, %x, %x, %s) {indexing_maps = [#q, #k, #v, #s, #o]} : (!x, !x, !x, f32) -> !x
  // expected-remark @+1 {{not made a ring: its mask is a tensor}}
  %1 = "attn.attention"(%0, %x, %x, %s, %mask) {ring = "zigzag", indexing_maps = [#q, #k, #v, #s, #b, #o]}
      : (!x, !x, !x, f32, tensor<32xi1>) -> !x
  // expected-remark @+1 {{not made a ring: its sequences are packed}}
  %2 = "attn.attention"(%1, %x, %x, %s, %ends, %ends) {ring = "zigzag", packed, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!x, !x, !x, f32, tensor<3xi32>, tensor<3xi32>) -> !x
  return %2 : !x
}

// -----

!x = tensor<33x8xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>

func.func @odd(%x: !x, %s: f32) -> !x {
  // expected-error @+1 {{the query length (m) must be even in zigzag}}
  %0 = "attn.attention"(%x, %x, %x, %s) {ring = "zigzag", indexing_maps = [#q, #k, #v, #s, #o]} : (!x, !x, !x, f32) -> !x
  return %0 : !x
}
