// RUN: attnc-opt --set-target=target=sm_90a %s | FileCheck %s
// RUN: not attnc-opt --set-target=target=sm_90a --set-target %s 2>&1 | FileCheck %s --check-prefix=OTHER

// CHECK: module attributes {rt.target = "sm_90a"}
// OTHER: error: the module is lowered for sm_90a, not for cpu
module {}
