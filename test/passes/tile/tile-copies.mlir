// RUN: attnc-opt --tile-copies=target=sm_90a %s | FileCheck %s
// RUN: attnc-opt --tile-copies=target=cpu %s | FileCheck %s --check-prefix=CPU

// CHECK: func private @copy({{.*}}tile.kernel
// CHECK: %[[TILE:.*]] = "tile.load"(%arg0, {{.*}} -> vector<16x64xbf16>
// CHECK-NEXT: "tile.store"(%[[TILE]], %arg1,

// Rows of 5 would waste most of a tile.
// CHECK-LABEL: @main
// CHECK: call @copy(
// CHECK-NEXT: memref.copy %arg2, %arg3
// CPU-COUNT-2: memref.copy
func.func @main(%a: memref<2x?x64xbf16>, %b: memref<2x?x64xbf16>, %c: memref<?x5xf32>, %d: memref<?x5xf32>) {
  memref.copy %a, %b : memref<2x?x64xbf16> to memref<2x?x64xbf16>
  memref.copy %c, %d : memref<?x5xf32> to memref<?x5xf32>
  return
}
