// RUN: attnc-opt --split-input-file --verify-diagnostics %s

!t = tensor<2x8x8xf32>
func.func @no_result(%x: !t, %s: f32) {
  // expected-error @+1 {{needs the results (out), got 0}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> ()
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @no_scale(%x: !t, %s: f32) {
  // expected-error @+1 {{needs the operands (query, key, value, scale, captures...), got 3}}
  "attn.attention"(%x, %x, %x) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @no_maps(%x: !t, %s: f32) {
  // expected-error @+1 {{needs the attribute 'indexing_maps', an array of affine maps}}
  "attn.attention"(%x, %x, %x, %s) {}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @not_maps(%x: !t, %s: f32) {
  // expected-error @+1 {{needs the attribute 'indexing_maps', an array of affine maps}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [1]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @too_few_maps(%x: !t, %s: f32) {
  // expected-error @+1 {{needs 5 maps, got 4}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @other_dims(%x: !t, %s: f32) {
  // expected-error @+1 {{maps must all range over the same (batch dims..., m, n, k1, k2)}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(m) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @expression(%x: !t, %s: f32) {
  // expected-error @+1 {{key map may hold only dims and 0, got 'd0 floordiv 2'}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b floordiv 2, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @rank(%x: !t, %s: f32) {
  // expected-error @+1 {{query has rank 3 but its map has 2}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @repeated_dim(%x: !t, %s: f32) {
  // expected-error @+1 {{key map repeats a dim}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (k2, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @missing_dim(%x: !t, %s: f32) {
  // expected-error @+1 {{value map must use the value dim (n)}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @foreign_dim(%x: !t, %s: f32) {
  // expected-error @+1 {{mask map may not use the head dim (k1)}}
  "attn.attention"(%x, %x, %x, %s, %x) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32, !t) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @result_without_batch(%x: !t, %s: f32) {
  // expected-error @+1 {{out map must use batch dim 0}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (m, n)>]}
      : (!t, !t, !t, f32) -> (tensor<8x8xf32>)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @broadcast_of_two(%x: !t, %s: f32) {
  // expected-error @+1 {{key map broadcasts axis 0, whose size must be 1}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (0, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @batch_of_no_size(%x: !t, %s: f32, %y: tensor<8x8xf32>) {
  // expected-error @+1 {{has no operand that gives the size of batch dim 0}}
  "attn.attention"(%y, %y, %y, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @sizes(%x: !t, %s: f32, %y: tensor<2x8x4xf32>) {
  // expected-error @+1 {{has 8 in query but 4 in key for the head dim (k1)}}
  "attn.attention"(%x, %y, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, tensor<2x8x4xf32>, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @unranked(%x: !t, %s: f32, %y: tensor<*xf32>) {
  // expected-error @+1 {{key must be a ranked tensor, got tensor<*xf32>}}
  "attn.attention"(%x, %y, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, tensor<*xf32>, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @integer_query(%x: !t, %s: f32, %y: tensor<2x8x8xi32>) {
  // expected-error @+1 {{query must have elements of f16 or bf16 or f32 or f64 or f8E4M3FN or i8, got i32}}
  "attn.attention"(%y, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (tensor<2x8x8xi32>, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @mixed_types(%x: !t, %s: f32) {
  // expected-error @+1 {{out must have elements of f32, got f16}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (tensor<2x8x8xf16>)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @integer_scale(%x: !t, %s: f32, %i: i32) {
  // expected-error @+1 {{scale must be a float, got i32}}
  "attn.attention"(%x, %x, %x, %i) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, i32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @integer_mask(%x: !t, %s: f32, %y: tensor<8xi8>) {
  // expected-error @+1 {{mask must have elements of i1 or f16}}
  "attn.attention"(%x, %x, %x, %s, %y) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (k2)>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32, tensor<8xi8>) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @half_lse(%x: !t, %s: f32) {
  // expected-error @+1 {{lse must have elements of f32, got f16}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>,
      affine_map<(b, m, n, k1, k2) -> (b, m)>]}
      : (!t, !t, !t, f32) -> (!t, tensor<2x8xf16>)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @stray_capture(%x: !t, %s: f32) {
  // expected-error @+1 {{has captures but no function}}
  "attn.attention"(%x, %x, %x, %s, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @not_a_symbol(%x: !t, %s: f32) {
  // expected-error @+1 {{needs the attribute 'mask_fn', a symbol}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>], mask_fn = 1}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @undefined_function(%x: !t, %s: f32) {
  // expected-error @+1 {{names the mask function @f, which is not defined}}
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>], mask_fn = @f}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func private @f(%b: i32, %m: i32, %k: i32, %lq: i32, %lk: i32) -> i1 {
  %0 = arith.constant true
  return %0 : i1
}
func.func @narrow_capture(%x: !t, %s: f32, %narrow: f16) {
  // expected-error @+1 {{captures must be i32}}
  "attn.attention"(%x, %x, %x, %s, %narrow) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>], mask_fn = @f}
      : (!t, !t, !t, f32, f16) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func private @f(%b: i32, %m: i32, %k: i32, %lq: i32, %lk: i32) -> i1 {
  %0 = arith.constant true
  return %0 : i1
}
func.func @function_type(%x: !t, %s: f32, %i: i32) {
  // expected-error @+1 {{needs a mask function of type (i32, i32, i32, i32, i32, i32) -> i1, got (i32, i32, i32, i32, i32) -> i1}}
  "attn.attention"(%x, %x, %x, %s, %i) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>], mask_fn = @f}
      : (!t, !t, !t, f32, i32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func private @f(%b: i32, %m: i32, %k: i32, %lq: i32, %lk: i32) -> i1 {
  // expected-error @+1 {{a mask function may hold only scalar arithmetic and reads of its captures, not 'some.op'}}
  %0 = "some.op"() : () -> i1
  return %0 : i1
}
func.func @function_body(%x: !t, %s: f32) {
  "attn.attention"(%x, %x, %x, %s) {indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>], mask_fn = @f}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

// expected-error @+1 {{the module has format version 99, and this attnc reads version}}
module attributes {attn.version = 99} {}

// -----

// expected-error @+1 {{unknown op 'attn.atention'}}
"attn.atention"() : () -> ()

// -----

// expected-error @+1 {{'attn.attention' op takes no region}}
"attn.attention"() ({}) : () -> ()

// -----

!t = tensor<2x8x8xf32>
func.func @probability(%x: !t, %s: f32, %seed: i64) {
  // expected-error @+1 {{dropout_p must be from 0 to 1, got 1.5}}
  "attn.attention"(%x, %x, %x, %s, %seed) {dropout_p = 1.5, indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32, i64) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @no_seed(%x: !t, %s: f32) {
  // expected-error @+1 {{needs the operands (query, key, value, scale, seed, captures...), got 4}}
  "attn.attention"(%x, %x, %x, %s) {dropout_p = 0.5, indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @no_offsets(%x: !t, %s: f32, %o: tensor<3xi32>) {
  // expected-error @+1 {{needs the operands (query, key, value, scale, cu_seqlens_q, cu_seqlens_k, captures...)}}
  "attn.attention"(%x, %x, %x, %s) {packed, indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32) -> (!t)
  return
}

// -----

!t = tensor<2x8x8xf32>
func.func @packed_with_mask(%x: !t, %s: f32, %o: tensor<3xi32>) {
  // expected-error @+1 {{cannot have both packed sequences and a mask}}
  "attn.attention"(%x, %x, %x, %s, %x, %o, %o) {packed, indexing_maps = [
      affine_map<(b, m, n, k1, k2) -> (b, m, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>,
      affine_map<(b, m, n, k1, k2) -> (b, k2, n)>,
      affine_map<(b, m, n, k1, k2) -> ()>,
      affine_map<(b, m, n, k1, k2) -> (b, m, k2)>,
      affine_map<(b, m, n, k1, k2) -> (b, m, n)>]}
      : (!t, !t, !t, f32, !t, tensor<3xi32>, tensor<3xi32>) -> (!t)
  return
}

// -----

!t = tensor<2x16x8xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
func.func @float_lengths(%x: !t, %s: f32, %n: tensor<2xf32>) {
  // expected-error @+1 {{kv_lens must be a 1-D tensor of i32 or i64}}
  "attn.attention"(%x, %x, %x, %s, %n) {key_lengths, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!t, !t, !t, f32, tensor<2xf32>) -> !t
  return
}

// -----

!t = tensor<2x16x8xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
#pk = affine_map<(b, m, n, k1, k2) -> (k2, k1)>
#pv = affine_map<(b, m, n, k1, k2) -> (k2, n)>
func.func @pages_without_lengths(%x: !t, %s: f32, %table: tensor<2x3xi32>) {
  // expected-error @+1 {{needs key_lengths to be paged}}
  "attn.attention"(%x, %x, %x, %s, %table) {paged, indexing_maps = [#q, #pk, #pv, #s, #o]}
      : (!t, !t, !t, f32, tensor<2x3xi32>) -> !t
  return
}

// -----

!t = tensor<2x16x8xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
#lists = affine_map<(b, m, n, k1, k2) -> (b)>
func.func @empty_blocks(%x: !t, %s: f32, %lists: tensor<2x16x4xi32>) {
  // expected-error @+1 {{needs a block_size of two numbers from 1}}
  "attn.attention"(%x, %x, %x, %s, %lists)
      {block_size = array<i64: 1, 0>, indexing_maps = [#q, #k, #v, #s, #lists, #o]} : (!t, !t, !t, f32, tensor<2x16x4xi32>) -> !t
  return
}

// -----

!t = tensor<2x16x8xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
func.func @misspelt_attribute(%x: !t, %s: f32, %seed: i64) {
  // expected-error @+1 {{has the unknown attribute 'mask_func'; it takes:}}
  "attn.attention"(%x, %x, %x, %s, %seed) {mask_func = @f, my.tag, dropout_p = 0.5, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!t, !t, !t, f32, i64) -> !t
  return
}

// -----

// expected-error @+1 {{has the unknown attribute 'attn.unsigned_result'}}
func.func @misspelt_mark() attributes {attn.unsigned_result = array<i64: 0>} {
  return
}

// -----

// expected-error @+1 {{has the wrong kind of value for 'attn.unsigned_results'}}
func.func @malformed_mark() attributes {attn.unsigned_results = 3} {
  return
}

// -----

!t = tensor<2x16x8xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
func.func @score(%x: f32, %b: i32, %i: i32, %j: i32, %m: i32, %n: i32) -> f32 {
  %bad = arith.cmpi eq, %i, %j : i32
  // expected-error @+1 {{has the wrong kind of value for 'attn.fault'}}
  %y = arith.select %bad, %x, %x {attn.fault} : f32
  return %y : f32
}
func.func @fault_without_text(%x: !t, %s: f32) {
  "attn.attention"(%x, %x, %x, %s) {score_fn = @score, my.tag, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!t, !t, !t, f32) -> !t
  return
}

// -----

!t = tensor<2x16x8xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
func.func @rate_above_one(%x: !t, %s: f32, %seed: i64) {
  %rate = arith.constant 1.5 : f64
  // expected-error @+1 {{dropout_p must be from 0 to 1, got 1.5}}
  "attn.attention"(%x, %x, %x, %s, %seed, %rate) {dropout_p, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!t, !t, !t, f32, i64, f64) -> !t
  return
}

// -----

!t = tensor<2x16x8xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
func.func @gradient_of_the_scale(%x: !t, %s: f32, %lse: tensor<2x16xf32>) {
  // expected-error @+1 {{gives one result of the same type for each float tensor that is wanted}}
  "attn.attention_grad"(%x, %x, %x, %s, %x, %lse, %x) {wanted = ["scale"], indexing_maps = [#q, #k, #v, #s, #o, affine_map<(b, m, n, k1, k2) -> (b, m)>, #o]}
      : (!t, !t, !t, f32, !t, tensor<2x16xf32>, !t) -> f32
  return
}

// -----

!t = tensor<2x16x8xf32>
#q = affine_map<(b, m, n, k1, k2) -> (b, m, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, k2, n)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#o = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
func.func @joined_without_lists(%x: !t, %s: f32, %lse: tensor<2x16xf32>) {
  // expected-error @+1 {{joins only the gradient of a value that is a listed key's first dims}}
  "attn.attention_grad"(%x, %x, %x, %s, %x, %lse, %x) {joins_value, wanted = ["key"], indexing_maps = [#q, #k, #v, #s, #o, affine_map<(b, m, n, k1, k2) -> (b, m)>, #o]}
      : (!t, !t, !t, f32, !t, tensor<2x16xf32>, !t) -> !t
  return
}

// -----

func.func @part_without_lse(%x: tensor<4x8xf32>) {
  // expected-error @+1 {{needs pairs of results and lses}}
  "attn.merge"(%x) {indexing_maps = [affine_map<(m, n) -> (m, n)>]} : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}
