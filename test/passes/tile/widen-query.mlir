// RUN: attnc-opt --widen-query %s | FileCheck %s
// RUN: attnc-opt --widen-query=target=sm_90a %s | FileCheck %s --check-prefix=HOPPER

#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#o = affine_map<(m, n, k1, k2) -> (m, n)>
!narrow = tensor<?x64xf8E4M3FN>

// CHECK: %[[WIDE:.*]] = linalg.generic {{.*}} ins(%arg0 : tensor<?x64xf8E4M3FN>)
// CHECK: "attn.attention"(%[[WIDE]], %arg1, %arg2, {{.*}} (tensor<?x64xf16>, tensor<?x64xf8E4M3FN>
// HOPPER: "attn.attention"(%arg0, %arg1, %arg2,
func.func @main(%q: !narrow, %k: !narrow, %v: !narrow, %scale: f32) -> tensor<?x64xf16> {
  %out = "attn.attention"(%q, %k, %v, %scale) {indexing_maps = [#q, #k, #v, #s, #o]}
      : (!narrow, !narrow, !narrow, f32) -> tensor<?x64xf16>
  return %out : tensor<?x64xf16>
}
