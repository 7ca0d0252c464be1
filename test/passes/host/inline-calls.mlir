// RUN: attnc-opt --inline-calls --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-NOT: @helper
// CHECK-LABEL: @main
// CHECK-NEXT: %[[ONCE:.*]] = "some.op"(%arg0)
// CHECK-NEXT: %[[TWICE:.*]] = "some.op"(%[[ONCE]])
// CHECK-NEXT: return %[[TWICE]]
func.func private @helper(%x: f32) -> f32 {
  %0 = "some.op"(%x) : (f32) -> f32
  return %0 : f32
}
func.func @main(%x: f32) -> f32 {
  %0 = call @helper(%x) : (f32) -> f32
  %1 = call @helper(%0) : (f32) -> f32
  return %1 : f32
}

// -----

func.func @main() {
  // expected-error @+1 {{@main must be defined here, have one block and not call itself}}
  call @main() : () -> ()
  return
}

// -----

// expected-error @+1 {{needs a function @main, or one public function; it has @a, @b}}
module {
  func.func @a() { return }
  func.func @b() { return }
}
