// RUN: attnc-opt %examples/ring.mlir --form-ring=size=1 2>&1 | FileCheck %s --check-prefix=ONE
// ONE: ring.mlir:16:10: remark: this attention is not made a ring: the ring's size must be above 1, and is 1
// ONE: ring = "zigzag"

// A block goes on through the pipeline, as one kernel. The transfers do not.
// RUN: attnc-opt %examples/ring.mlir --form-ring=size=8 -o %t
// RUN: attnc-opt %t --function ring_block --until tile | FileCheck %s --check-prefix=BLOCK
// BLOCK: call @attention
// BLOCK-NOT: call @
// RUN: not attnc-opt %t --until tile 2>&1 | FileCheck %s --check-prefix=WHOLE
// WHOLE: error: a ring's transfers are not compiled: choose its block with --function
