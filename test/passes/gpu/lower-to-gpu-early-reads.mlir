// RUN: attnc-opt --choose-schedule --allocate-shared-memory --map-tasks --lower-to-gpu %s | FileCheck %s
// RUN: sed 's/tile.awaits = array<i64: 1>, //' %s | attnc-opt --choose-schedule --allocate-shared-memory --map-tasks --lower-to-gpu | FileCheck %s --check-prefix=ALL
// RUN: sed 's/i64: 1>/i64: 9>/' %s | not attnc-opt 2>&1 | FileCheck %s --check-prefix=BAD

// What the kernel before does not write is read beside it. Every way out passes a wait.
// CHECK-NOT: griddepcontrol
// CHECK: ld.global.u32
// CHECK: scf.if
// CHECK: griddepcontrol.wait
// CHECK: ld.global.u64
// CHECK: st.global.u64
// CHECK: }
// CHECK: griddepcontrol.wait

// ALL-NOT: ld.global
// ALL: griddepcontrol.wait
// ALL: ld.global.u32
// ALL-NOT: griddepcontrol

// BAD: error: 'tile.awaits' must be an array of the numbers of its arguments
func.func @copy_if(%flags: memref<?xi32>, %fresh: memref<?xi64>, %out: memref<?xi64>, %n: index) attributes {tile.awaits = array<i64: 1>, tile.kernel} {
  scf.forall (%i) in (%n) {
    %zero = arith.constant 0 : i32
    %flag = "tile.element"(%flags, %i) : (memref<?xi32>, index) -> i32
    %is_set = arith.cmpi ne, %flag, %zero : i32
    scf.if %is_set {
      %x = "tile.element"(%fresh, %i) : (memref<?xi64>, index) -> i64
      memref.store %x, %out[%i] : memref<?xi64>
    }
  }
  return
}
