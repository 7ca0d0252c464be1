// RUN: attnc-opt --prepare-linalg %s | FileCheck %s

// CHECK-LABEL: @main
// CHECK: cf.assert %{{.*}}, "the inputs do not fit the module: an axis does not split
// CHECK: memref.reinterpret_cast {{.*}} sizes: [%arg2, %arg2]
// CHECK: cf.assert %{{.*}}, "the inputs do not fit the module: dimension #0
// CHECK: linalg.copy {{.*}} outs(%arg1
func.func @main(%x: memref<?xf32>, %y: memref<?x?xf32>, %n: index) {
  %0 = memref.expand_shape %x [[0, 1]] output_shape [%n, %n] : memref<?xf32> into memref<?x?xf32>
  memref.copy %0, %y : memref<?x?xf32> to memref<?x?xf32>
  return
}
