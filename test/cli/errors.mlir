// RUN: not attnc-opt --split-input-file %s 2>%t | FileCheck %s --check-prefix=GOOD
// RUN: FileCheck %s --implicit-check-not=Traceback < %t
// RUN: not attnc-opt --split-input-file --verify-diagnostics %s 2>&1 | FileCheck %s --check-prefix=VERIFY

// VERIFY: errors.mlir:[[@LINE+2]]:1: error: expected error "never" was not produced
// GOOD: @fine
// expected-error {{never}}
func.func @fine() {
  return
}

// -----

func.func @undefined() -> f32 {
  // VERIFY: errors.mlir:[[@LINE+2]]:10: error: unexpected error: use of undeclared
  // CHECK: errors.mlir:[[@LINE+1]]:10: error: use of undeclared SSA value name
  return %x : f32
}

// -----

// The position survives the trip through torch-mlir's parser.
func.func @custom_syntax(%x: !torch.vtensor<[2],f32>) {
  // CHECK: errors.mlir:[[@LINE+1]]:{{[0-9]+}}: error: use of undeclared SSA value name
  %0 = torch.aten.tanh %y : !torch.vtensor<[2],f32> -> !torch.vtensor<[2],f32>
  return
}
