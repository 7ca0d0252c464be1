// RUN: attnc-opt --split-input-file --verify-diagnostics %s

func.func @no_stage() {
  // expected-error @+1 {{needs at least one stage}}
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 0} : () -> !sched.channel
  return
}

// -----

func.func @not_a_memref() {
  // expected-error @+1 {{carries 2-D memrefs}}
  %c = "sched.channel"() {tile = f32, stages = 2} : () -> !sched.channel
  return
}

// -----

func.func @odd_rows() {
  // expected-error @+1 {{needs 1, 8, 16, ... or 256 rows, got 12}}
  %c = "sched.channel"() {tile = memref<12x64xf16, 3>, stages = 2} : () -> !sched.channel
  return
}

// -----

func.func @no_channel(%i: index) {
  // expected-error @+1 {{channel must be a !sched.channel, got index}}
  "sched.receive"(%i) : (index) -> index
  return
}

// -----

func.func @other_type() {
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 2} : () -> !sched.channel
  // expected-error @+1 {{must give its channel's type}}
  "sched.receive"(%c) : (!sched.channel) -> memref<8x64xf16, 3>
  return
}

// -----

func.func @strided_rows(%m: memref<?x?xf16>, %i: index) {
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 2} : () -> !sched.channel
  // expected-error @+1 {{needs a tile whose rows run along the memref's last axis}}
  "sched.send"(%c, %m, %i, %i) {dims = array<i64: 1, 0>} : (!sched.channel, memref<?x?xf16>, index, index) -> ()
  return
}

// -----

func.func @not_received(%t: memref<64x64xf16, 3>) {
  // expected-error @+1 {{needs a received tile}}
  "sched.release"(%t) : (memref<64x64xf16, 3>) -> ()
  return
}

// -----

func.func @operands_not_received(%t: memref<64x64xf16, 3>, %acc: vector<64x64xf32>) {
  // expected-error @+1 {{needs a received or computed lhs, and a received rhs}}
  %p = "sched.mma"(%t, %t, %acc) {instruction = "wgmma.f16"} : (memref<64x64xf16, 3>, memref<64x64xf16, 3>, vector<64x64xf32>) -> !sched.pending
  return
}

// -----

func.func @shapes(%acc: vector<64x128xf32>) {
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 2} : () -> !sched.channel
  %t = "sched.receive"(%c) : (!sched.channel) -> memref<64x64xf16, 3>
  // expected-error @+1 {{has operands whose shapes or types do not make a matmul}}
  %p = "sched.mma"(%t, %t, %acc) {instruction = "wgmma.f16"} : (memref<64x64xf16, 3>, memref<64x64xf16, 3>, vector<64x128xf32>) -> !sched.pending
  return
}

// -----

func.func @shallow(%acc: vector<8x8xf32>) {
  %c = "sched.channel"() {tile = memref<8x8xf16, 3>, stages = 2} : () -> !sched.channel
  %t = "sched.receive"(%c) : (!sched.channel) -> memref<8x8xf16, 3>
  // expected-error @+1 {{needs a depth in steps of 16 and a width in steps of 16, got 8 and 8}}
  %p = "sched.mma"(%t, %t, %acc) {instruction = "wgmma.f16"} : (memref<8x8xf16, 3>, memref<8x8xf16, 3>, vector<8x8xf32>) -> !sched.pending
  return
}

// -----

func.func @never_waited_for(%acc: vector<64x64xf32>) {
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 2} : () -> !sched.channel
  %t = "sched.receive"(%c) : (!sched.channel) -> memref<64x64xf16, 3>
  // expected-error @+1 {{must be waited for once, in its own block}}
  %p = "sched.mma"(%t, %t, %acc) {instruction = "wgmma.f16"} : (memref<64x64xf16, 3>, memref<64x64xf16, 3>, vector<64x64xf32>) -> !sched.pending
  return
}

// -----

func.func @nothing_to_wait_for(%p: !sched.pending) {
  // expected-error @+1 {{needs a sched.mma to wait for}}
  "sched.wait"(%p) : (!sched.pending) -> vector<64x64xf32>
  return
}

// -----

func.func @wait_type(%acc: vector<64x64xf32>) {
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 2} : () -> !sched.channel
  %t = "sched.receive"(%c) : (!sched.channel) -> memref<64x64xf16, 3>
  %p = "sched.mma"(%t, %t, %acc) {instruction = "wgmma.f16"} : (memref<64x64xf16, 3>, memref<64x64xf16, 3>, vector<64x64xf32>) -> !sched.pending
  // expected-error @+1 {{must give the matmul's type}}
  "sched.wait"(%p) : (!sched.pending) -> vector<64x32xf32>
  return
}

// -----

func.func @part_of_a_slab(%x: vector<64x8xf16>, %m: memref<?x?xf16>, %i: index) {
  // expected-error @+1 {{needs whole 16-bit slabs along the memref's last axis}}
  "sched.store"(%x, %m, %i, %i) {dims = array<i64: 0, 1>, offset = 0, slabs = 1} : (vector<64x8xf16>, memref<?x?xf16>, index, index) -> ()
  return
}

// -----

func.func @no_queue() {
  // expected-error @+1 {{needs the operands (queue, indices...), got 0}}
  "sched.post"() : () -> ()
  return
}

// -----

func.func @narrow_post(%i: index) {
  %q = "sched.queue"() {width = 2, stages = 2} : () -> !sched.queue
  // expected-error @+1 {{must carry 2 indices}}
  "sched.post"(%q, %i) : (!sched.queue, index) -> ()
  return
}

// -----

func.func @read_type() {
  %c = "sched.channel"() {tile = memref<64x64xi1, 3>, stages = 2} : () -> !sched.channel
  %t = "sched.receive"(%c) : (!sched.channel) -> memref<64x64xi1, 3>
  // expected-error @+1 {{must give vector<64x64xi1>}}
  "sched.read"(%t) : (memref<64x64xi1, 3>) -> vector<64x64xf32>
  return
}

// -----

func.func @put_of_another_type(%x: vector<64x32xf16>) {
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 2} : () -> !sched.channel
  // expected-error @+1 {{needs a tile of its channel's floats}}
  "sched.put"(%c, %x) : (!sched.channel, vector<64x32xf16>) -> ()
  return
}

// -----

func.func @unknown_instruction(%acc: vector<64x64xf32>) {
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 2} : () -> !sched.channel
  %t = "sched.receive"(%c) : (!sched.channel) -> memref<64x64xf16, 3>
  // expected-error @+1 {{needs an instruction of: wgmma.f16, wgmma.bf16, wgmma.f8E4M3FN}}
  %p = "sched.mma"(%t, %t, %acc) {instruction = "wgmma.i4"} : (memref<64x64xf16, 3>, memref<64x64xf16, 3>, vector<64x64xf32>) -> !sched.pending
  return
}

// -----

func.func @instruction_for_another_type(%acc: vector<64x64xf32>) {
  %c = "sched.channel"() {tile = memref<64x64xf16, 3>, stages = 2} : () -> !sched.channel
  %t = "sched.receive"(%c) : (!sched.channel) -> memref<64x64xf16, 3>
  // expected-error @+1 {{do not make a matmul for wgmma.bf16}}
  %p = "sched.mma"(%t, %t, %acc) {instruction = "wgmma.bf16"} : (memref<64x64xf16, 3>, memref<64x64xf16, 3>, vector<64x64xf32>) -> !sched.pending
  return
}
