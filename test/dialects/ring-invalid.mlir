// RUN: attnc-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{'ring.rank' op needs a size above 1}}
%0 = "ring.rank"() {size = 1} : () -> index

// -----

func.func @mixed(%a: tensor<4xf32>, %b: tensor<4xf16>) {
  // expected-error @+1 {{'ring.pack' op needs tensors of one element type}}
  %0 = "ring.pack"(%a, %b) : (tensor<4xf32>, tensor<4xf16>) -> tensor<?xf32>
  return
}

// -----

func.func @no_shape(%a: tensor<?xf32>) {
  // expected-error @+1 {{'ring.unpack' op needs a buffer, then a tensor of its elements for each result}}
  %0 = "ring.unpack"(%a) : (tensor<?xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @not_packed(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{'ring.send' op needs a buffer, and gives a transfer}}
  %0 = "ring.send"(%a) {channel = 0} : (tensor<4x4xf32>) -> !ring.transfer
  return
}

// -----

func.func @other_type(%a: tensor<?xf32>) {
  %0 = "ring.send"(%a) {channel = 0} : (tensor<?xf32>) -> !ring.transfer
  // expected-error @+1 {{'ring.wait' op needs what a ring.send gave, and gives the type that was sent}}
  %1 = "ring.wait"(%0) : (!ring.transfer) -> tensor<?xf16>
  return
}

// -----

!x = tensor<8x8xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
func.func @order(%x: !x, %s: f32) {
  // expected-error @+1 {{needs a ring in contiguous or zigzag order}}
  %0 = "attn.attention"(%x, %x, %x, %s) {ring = "spiral", indexing_maps = [#q, #k, #v, #s, #o]} : (!x, !x, !x, f32) -> !x
  return
}

// -----

!x = tensor<8x8xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
#l = affine_map<(m, n, k1, k2) -> (m)>
func.func @three_terms(%x: !x, %s: f32) {
  // expected-error @+1 {{needs two terms in its lse}}
  %0:2 = "attn.partial_attention"(%x, %x, %x, %s) {indexing_maps = [#q, #k, #v, #s, #o, #l]}
      : (!x, !x, !x, f32) -> (!x, tensor<8x3xf32>)
  return
}

// -----

!x = tensor<8x8xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
#l = affine_map<(m, n, k1, k2) -> (m)>
func.func @resumes_from_an_lse(%x: !x, %s: f32, %lse: tensor<8xf32>) {
  // expected-error @+1 {{earlier_lse has rank 1 but its map has 2}}
  %0:2 = "attn.partial_attention"(%x, %x, %x, %s, %x, %lse) {earlier, indexing_maps = [#q, #k, #v, #s, #o, #l, #o, #l]}
      : (!x, !x, !x, f32, !x, tensor<8xf32>) -> (!x, tensor<8x2xf32>)
  return
}

// -----

!x = tensor<8x8xf32>
#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
func.func @origin_of_a_whole_op(%x: !x, %s: f32, %seed: i64) {
  // expected-error @+1 {{has the unknown attribute 'origin'}}
  %0 = "attn.attention"(%x, %x, %x, %s, %seed) {origin, dropout_p = 0.5, indexing_maps = [#q, #k, #v, #s, #o]}
      : (!x, !x, !x, f32, i64) -> !x
  return
}
