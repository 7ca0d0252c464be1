// RUN: attnc-opt --expand-ops --raise-attention --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: attnc-opt --raise-attention %corpus/nanogpt.linalg.mlir | FileCheck %s --check-prefix=BUFFER

// A constant that holds a triangle is a mask function too.
// BUFFER: func private @mask(%arg0: i32, %arg1: i32, %[[ROW:arg2]]: i32, %[[KEY:arg3]]: i32,
// BUFFER-NEXT: arith.cmpi sle, %[[KEY]], %[[ROW]]
// BUFFER-NOT: 1x1x16x16

#query = affine_map<(m, n, k) -> (m, k)>
#key = affine_map<(m, n, k) -> (n, k)>
#score = affine_map<(m, n, k) -> (m, n)>
#each = affine_map<(m, n) -> (m, n)>
!s = tensor<5x7xf32>

// One op scales, caps and masks; a row always sees its first key, so no lse is needed.
// CHECK: func private @mask(%[[ROW:arg0]]: i32, %[[KEY:arg1]]: i32,
// CHECK: %[[REACH:.*]] = arith.addi %[[ROW]], %c2_i32
// CHECK: arith.cmpi sle, %[[KEY]], %[[REACH]]
// CHECK: func private @score(%[[SCORE:arg0]]: f32,
// CHECK: %[[SCALED:.*]] = arith.mulf %[[SCORE]]
// CHECK: math.tanh %[[SCALED]]
// CHECK-LABEL: @by_hand
// CHECK-NOT: linalg
// CHECK: %[[R:.*]] = "attn.attention"(%arg0, %arg1, %arg2, %{{[a-z0-9_]*}}) {{.*}} -> tensor<5x4xf32>
// CHECK-NEXT: return %[[R]]
func.func @by_hand(%q: tensor<5x8xf32>, %k: tensor<7x8xf32>, %v: tensor<7x4xf32>) -> tensor<5x4xf32> {
  %zeros = arith.constant dense<0.0> : !s
  %0 = linalg.contract indexing_maps = [#query, #key, #score]
      ins(%q, %k : tensor<5x8xf32>, tensor<7x8xf32>) outs(%zeros : !s) -> !s
  %1 = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel", "parallel"]} ins(%0 : !s) outs(%0 : !s) {
  ^bb0(%x: f32, %old: f32):
    %half = arith.constant 0.5 : f32
    %hidden = arith.constant 0xFF800000 : f32
    %two = arith.constant 2 : index
    %row = linalg.index 0 : index
    %column = linalg.index 1 : index
    %ahead = arith.subi %column, %row : index
    %far = arith.cmpi sgt, %ahead, %two : index
    %scaled = arith.mulf %x, %half : f32
    %capped = math.tanh %scaled : f32
    %score = arith.select %far, %hidden, %capped : f32
    linalg.yield %score : f32
  } -> !s
  %2 = linalg.softmax dimension(1) ins(%1 : !s) outs(%zeros : !s) -> !s
  %start = arith.constant dense<0.0> : tensor<5x4xf32>
  %3 = linalg.matmul ins(%2, %v : !s, tensor<7x4xf32>) outs(%start : tensor<5x4xf32>) -> tensor<5x4xf32>
  return %3 : tensor<5x4xf32>
}

// -----

!t = tensor<6x6xf32>

// A bias may hide every key of a row, and a plain softmax then gives NaN.
// CHECK-LABEL: @bias_as_accumulator
// CHECK: %[[R:.*]]:2 = "attn.attention"(%arg0, %arg0, %arg0, %{{[a-z0-9_]*}}, %arg1)
// CHECK: linalg.generic {{.*}} ins(%[[R]]#0, %[[R]]#1
// CHECK: arith.constant 0x7FC00000
func.func @bias_as_accumulator(%x: !t, %bias: !t) -> !t {
  %zeros = arith.constant dense<0.0> : !t
  %0 = linalg.matmul ins(%x, %x : !t, !t) outs(%bias : !t) -> !t
  %1 = linalg.softmax dimension(1) ins(%0 : !t) outs(%zeros : !t) -> !t
  %2 = linalg.matmul ins(%1, %x : !t, !t) outs(%zeros : !t) -> !t
  return %2 : !t
}

// CHECK-LABEL: @probabilities_returned
// CHECK-NOT: attn.attention
func.func @probabilities_returned(%x: !t) -> (!t, !t) {
  %zeros = arith.constant dense<0.0> : !t
  %0 = linalg.matmul ins(%x, %x : !t, !t) outs(%zeros : !t) -> !t
  %1 = linalg.softmax dimension(1) ins(%0 : !t) outs(%zeros : !t) -> !t
  // expected-remark @+1 {{not fused, because its scores or probabilities are used elsewhere, by 'func.return'}}
  %2 = linalg.matmul ins(%1, %x : !t, !t) outs(%zeros : !t) -> !t
  return %2, %1 : !t, !t
}

// CHECK-LABEL: @along_the_queries
// CHECK-NOT: attn.attention
func.func @along_the_queries(%x: !t) -> !t {
  %zeros = arith.constant dense<0.0> : !t
  %0 = linalg.matmul ins(%x, %x : !t, !t) outs(%zeros : !t) -> !t
  %1 = linalg.softmax dimension(0) ins(%0 : !t) outs(%zeros : !t) -> !t
  // expected-remark @+1 {{its weights are not just the softmax of the scores along the keys}}
  %2 = linalg.matmul ins(%1, %x : !t, !t) outs(%zeros : !t) -> !t
  return %2 : !t
}

// CHECK-LABEL: @accumulates
// CHECK-NOT: attn.attention
func.func @accumulates(%x: !t) -> !t {
  %zeros = arith.constant dense<0.0> : !t
  %0 = linalg.matmul ins(%x, %x : !t, !t) outs(%zeros : !t) -> !t
  %1 = linalg.softmax dimension(1) ins(%0 : !t) outs(%zeros : !t) -> !t
  // expected-remark @+1 {{its product with the values is added to another tensor}}
  %2 = linalg.matmul ins(%1, %x : !t, !t) outs(%x : !t) -> !t
  return %2 : !t
}
