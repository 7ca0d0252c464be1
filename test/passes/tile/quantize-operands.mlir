// RUN: attnc-opt --quantize-operands=target=sm_80 %s | FileCheck %s
// RUN: attnc-opt --quantize-operands %s | FileCheck %s --check-prefix=EXACT

#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
!half = tensor<?x72xf16>

// CHECK: call @smoothing
// CHECK: call @quantize_query
// CHECK: call @quantize_key
// CHECK: "attn.attention"{{.*}} key_scaled, query_scaled} : (tensor<?x96xi8>, tensor<?x96xi8>, tensor<?x72xf16>
// EXACT: "attn.attention"(%arg0, %arg1, %arg2, %arg3)
// EXACT-NOT: quantize
func.func @main(%q: !half, %k: !half, %v: !half, %scale: f32) -> !half {
  %out = "attn.attention"(%q, %k, %v, %scale) {indexing_maps = [#q, #k, #v, #s, #o], quantize}
      : (!half, !half, !half, f32) -> !half
  return %out : !half
}
