// RUN: attnc-opt --target sm_90a --until schedule %examples/matmul.mlir | attnc-opt --align-operands | FileCheck %s

// CHECK-LABEL: func @main
// CHECK: %[[A:.*]] = scf.if
// CHECK-NEXT: scf.yield %arg0
// CHECK: %[[BUFFER:.*]] = memref.alloc
// CHECK: %[[COPY:.*]] = memref.reinterpret_cast %[[BUFFER]]
// CHECK-NEXT: memref.copy %{{.*}}, %[[COPY]]
// CHECK: %[[B:.*]] = scf.if
// CHECK-NEXT: scf.yield %arg1
// A result is not copied in, but out.
// CHECK: %[[C:.*]] = scf.if %[[FITS:[a-z0-9_]+]]
// CHECK-NEXT: scf.yield %[[RESULT:[a-z0-9_]+]]
// CHECK-NOT: memref.copy
// CHECK: call @matmul(%[[A]], %[[B]], %[[C]])
// CHECK: arith.xori %[[FITS]]
// CHECK: memref.copy %[[C]], %[[RESULT]]
