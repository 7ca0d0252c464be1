// RUN: attnc-opt --split-complex --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: func.func @main
// CHECK-COUNT-2: linalg.generic
// CHECK: arith.mulf
// CHECK-NOT: complex
!z = tensor<4xcomplex<f32>>
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %empty = tensor.empty() : !z
  %z = linalg.map { complex.create } ins(%x, %x : tensor<4xf32>, tensor<4xf32>) outs(%empty : !z)
  %square = linalg.map { complex.mul } ins(%z, %z : !z, !z) outs(%empty : !z)
  %imaginary = linalg.map { complex.im } ins(%square : !z) outs(%x : tensor<4xf32>)
  return %imaginary : tensor<4xf32>
}

// -----

func.func @main(%z: tensor<complex<f32>>) -> f32 {
  // expected-error @+1 {{an argument of complex numbers is not supported}}
  %0 = tensor.extract %z[] : tensor<complex<f32>>
  %1 = complex.re %0 : complex<f32>
  return %1 : f32
}
