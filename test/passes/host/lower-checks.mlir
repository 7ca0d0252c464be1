// RUN: attnc-opt --lower-checks %s | FileCheck %s

// CHECK: rt.messages = ["too long"]
// CHECK: %[[OK:.*]] = "some.test"
// CHECK-NEXT: cf.cond_br %[[OK]], ^[[NEXT:[a-z0-9_]+]], ^[[FAILED:[a-z0-9_]+]]
// CHECK: ^[[NEXT]]:
// CHECK-NEXT: "some.work"
// CHECK: ^[[FAILED]]:
// CHECK: llvm.store %c1_i64
// CHECK-NEXT: return
func.func @attnc_entry(%frame: !llvm.ptr) {
  %ok = "some.test"() : () -> i1
  cf.assert %ok, "too long"
  "some.work"() : () -> ()
  return
}
