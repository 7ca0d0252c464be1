// RUN: attnc-opt --block-registers='vector-bits=256 vectors=2 columns=4' %examples/matmul.mlir | FileCheck %s
// RUN: attnc-opt --block-registers='vector-bits=512 vectors=4' %examples/matmul.mlir | FileCheck %s --check-prefix=WIDE

// CHECK-LABEL: func private @matmul
// CHECK-SAME: rt.threaded
// CHECK-DAG: %[[RHS:.*]] = memref.alloca() : memref<64x272xf32>
// CHECK-DAG: %[[LHS:.*]] = memref.alloca() : memref<8x64x16xf32>
// The left side is transposed in registers as it is loaded.
// CHECK: llvm.load {{.*}} -> vector<8xbf16>
// CHECK: vector.shuffle
// CHECK: vector.store %{{.*}}, %[[LHS]]
// CHECK: %[[SUMS:.*]]:8 = scf.for
// CHECK-COUNT-2: vector.load %[[LHS]]
// CHECK-NEXT: %[[SCALAR:.*]] = memref.load %[[RHS]]
// CHECK-NEXT: %[[SPLAT:.*]] = vector.broadcast %[[SCALAR]]
// CHECK-COUNT-2: vector.fma %{{.*}}, %[[SPLAT]]
// The sums are added to the accumulator's buffer and go back into it.
// CHECK: %[[OLD:.*]] = vector.load %[[ACC:[a-z0-9_]+]]{{.*}} : memref<8x256x16xf32>, vector<8xf32>
// CHECK-NEXT: %[[NEW:.*]] = arith.addf %[[OLD]], %[[SUMS]]#0
// CHECK: vector.store %[[NEW]], %[[ACC]]
// CHECK-NOT: vector<128x

// WIDE: %{{.*}}:24 = scf.for {{.*}} -> (vector<16xf32>,
