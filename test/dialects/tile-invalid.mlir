// RUN: attnc-opt --split-input-file --verify-diagnostics %s

func.func @no_result(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{needs the results (result), got 0}}
  "tile.load"(%m, %i) {dims = array<i64: 0, -1>} : (memref<8xf32>, index) -> ()
  return
}

// -----

func.func @no_memref(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{memref must be a memref, got index}}
  "tile.load"(%i) {dims = array<i64: 0, -1>} : (index) -> (vector<4x1xf32>)
  return
}

// -----

func.func @no_index(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{needs 1 indices of type index}}
  "tile.load"(%m) {dims = array<i64: 0, -1>} : (memref<8xf32>) -> (vector<4x1xf32>)
  return
}

// -----

func.func @not_a_tile(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{result must be a 2-D vector, got vector<4xf32>}}
  "tile.load"(%m, %i) {dims = array<i64: 0, -1>} : (memref<8xf32>, index) -> (vector<4xf32>)
  return
}

// -----

func.func @other_type(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{has a tile of f16 but a memref of f32}}
  "tile.load"(%m, %i) {dims = array<i64: 0, -1>} : (memref<8xf32>, index) -> (vector<4x1xf16>)
  return
}

// -----

func.func @no_dims(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{needs the attribute 'dims', an array of i64}}
  "tile.load"(%m, %i) {} : (memref<8xf32>, index) -> (vector<4x1xf32>)
  return
}

// -----

func.func @wide_unit_axis(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{needs two dims: distinct axes of the memref, or -1 where the tile has size 1}}
  "tile.load"(%m, %i) {dims = array<i64: 0, -1>} : (memref<8xf32>, index) -> (vector<4x4xf32>)
  return
}

// -----

func.func @square_iota() {
  // expected-error @+1 {{must give one row or one column of i32}}
  "tile.iota"() : () -> vector<4x4xi32>
  return
}

// -----

func.func @one_operand(%x: vector<4x4xf32>) {
  // expected-error @+1 {{needs the operands (source, initial), got 1}}
  "tile.reduce"(%x) {kind = "add"} : (vector<4x4xf32>) -> vector<4x4xf32>
  return
}

// -----

func.func @other_kind(%x: vector<4x4xf32>) {
  // expected-error @+1 {{kind must be "add" or "max", got "mul"}}
  "tile.reduce"(%x, %x) {kind = "mul"} : (vector<4x4xf32>, vector<4x4xf32>) -> vector<4x4xf32>
  return
}

// -----

func.func @half_reduce(%x: vector<4x1xf16>) {
  // expected-error @+1 {{reduces a tile of f32 or f64}}
  "tile.reduce"(%x, %x) {kind = "add"} : (vector<4x1xf16>, vector<4x1xf16>) -> vector<4x1xf16>
  return
}

// -----

func.func @wide_result(%x: vector<4x4xf32>) {
  // expected-error @+1 {{needs an initial value and a result of type vector<4x1xf32>}}
  "tile.reduce"(%x, %x) {kind = "add"} : (vector<4x4xf32>, vector<4x4xf32>) -> vector<4x4xf32>
  return
}

// -----

// expected-error @+1 {{a kernel must have one block and return nothing}}
func.func private @declared() attributes {tile.kernel}

// -----

// expected-error @+1 {{a kernel takes memrefs and scalars, of i1, i8, i16, i32, i64, index, f16, bf16, f32, f64; not tensor<4xf32>}}
func.func @on_tensors(%x: tensor<4xf32>) attributes {tile.kernel} {
  return
}

// -----

func.func @foreign_op(%m: memref<8xf32>, %i: index) attributes {tile.kernel} {
  // expected-error @+1 {{'memref.copy' cannot be used in a kernel}}
  memref.copy %m, %m : memref<8xf32> to memref<8xf32>
  return
}

// -----

func.func @flat_vector() attributes {tile.kernel} {
  // expected-error @+1 {{a kernel computes on 2-D vectors, not vector<4xf32>}}
  arith.constant dense<0.0> : vector<4xf32>
  return
}

// -----

func.func @table() attributes {tile.kernel} {
  // expected-error @+1 {{a constant tile must hold one value throughout}}
  arith.constant dense<[[1, 2]]> : vector<1x2xi32>
  return
}

// -----

func.func @both_transposed() attributes {tile.kernel} {
  %x = arith.constant dense<0.0> : vector<4x4xf32>
  // expected-error @+1 {{a matmul in a kernel must be (m, k) x (k, n)}}
  vector.contract {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [
      affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]}
      %x, %x, %x : vector<4x4xf32>, vector<4x4xf32> into vector<4x4xf32>
  return
}

// -----

func.func @strided_tasks() attributes {tile.kernel} {
  // expected-error @+1 {{a kernel's scf.forall must count from 0 by 1}}
  scf.forall (%i) = (0) to (8) step (2) {}
  return
}

// -----

func.func @load_outside_tasks(%m: memref<8xf32>, %i: index) attributes {tile.kernel} {
  // expected-error @+1 {{'tile.load' must be inside the kernel's one scf.forall}}
  "tile.load"(%m, %i) {dims = array<i64: 0, -1>} : (memref<8xf32>, index) -> vector<4x1xf32>
  scf.forall (%j) in (8) {}
  return
}

// -----

func.func @negative_axis(%m: memref<8xf32>) {
  %axis = arith.constant -1 : index
  // expected-error @+1 {{'memref.dim' op asks for axis -1 of memref<8xf32>}}
  memref.dim %m, %axis : memref<8xf32>
  return
}

// -----

func.func @gather_without_indices(%m: memref<8xf32>) {
  // expected-error @+1 {{needs a tile of i32 or i64 for each axis}}
  "tile.gather"(%m) : (memref<8xf32>) -> vector<4x4xf32>
  return
}

// -----

func.func @any_of_a_memref(%m: memref<8xf32>) {
  // expected-error @+1 {{flags must be a 2-D vector, got memref<8xf32>}}
  "tile.any"(%m) : (memref<8xf32>) -> i1
  return
}

// -----

func.func @uneven_pieces(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{needs rows that divide into its pieces}}
  "tile.load"(%m, %i, %i, %i, %i) {dims = array<i64: 0, -1>, pieces = 2} : (memref<8xf32>, index, index, index, index) -> vector<3x1xf32>
  return
}

// -----

func.func @element_of_floats(%m: memref<8xf32>, %i: index) {
  // expected-error @+1 {{gives one of the memref's i32 or i64}}
  "tile.element"(%m, %i) : (memref<8xf32>, index) -> f32
  return
}

// -----

func.func @scatter_of_f16(%m: memref<8xf16>, %x: vector<8x1xf16>, %i: vector<8x1xi32>) {
  // expected-error @+1 {{needs several rows of the memref's i32, i64, f32 or f64}}
  "tile.scatter_add"(%x, %m, %i) : (vector<8x1xf16>, memref<8xf16>, vector<8x1xi32>) -> ()
  return
}

// -----

func.func @sum_of_another_size(%m: memref<?x128xf32>, %semaphores: memref<?x1xi32>, %x: vector<16x16xf32>, %i: index) {
  // expected-error @+1 {{needs a contiguous memref whose last axis holds the tile}}
  "tile.guarded_add"(%x, %m, %semaphores, %i, %i, %i) {ordered} : (vector<16x16xf32>, memref<?x128xf32>, memref<?x1xi32>, index, index, index) -> ()
  return
}

// -----

func.func @sum_of_halves(%m: memref<256xf16>) {
  // expected-error @+1 {{needs a tile of f32, with sizes in steps of 16}}
  "tile.load_sum"(%m) : (memref<256xf16>) -> vector<16x16xf16>
  return
}

// -----

func.func @backwards(%m: memref<8xf32>, %i: index) attributes {tile.kernel} {
  %step = arith.constant -1 : index
  // expected-error @+1 {{'scf.for' op needs a step from 1 to 1073741824, got -1}}
  scf.for %j = %i to %i step %step {}
  return
}

// -----

func.func @narrow_counter(%i: i8) attributes {tile.kernel} {
  // expected-error @+1 {{'scf.for' op must count in signed indices}}
  scf.for %j = %i to %i step %i : i8 {}
  return
}

// -----

func.func @endless(%flag: i1) attributes {tile.kernel} {
  // expected-error @+1 {{'scf.while' cannot be used in a kernel}}
  scf.while : () -> () { scf.condition(%flag) } do { scf.yield }
  return
}

// -----

func.func @before_the_start(%m: memref<?xf32>) attributes {tile.kernel} {
  %i = arith.constant -8 : index
  // expected-error @+1 {{'tile.load' op starts outside its memref, at index -8 of axis 0}}
  "tile.load"(%m, %i) {dims = array<i64: 0, -1>} : (memref<?xf32>, index) -> vector<16x1xf32>
  return
}

// -----

func.func @past_the_end(%m: memref<8xf32>, %x: f32) attributes {tile.kernel} {
  %i = arith.constant 8 : index
  // expected-error @+1 {{'memref.store' op starts outside its memref, at index 8 of axis 0}}
  memref.store %x, %m[%i] : memref<8xf32>
  return
}

// -----

func.func @any_axis(%m: memref<8xf32>, %i: index) attributes {tile.kernel} {
  // expected-error @+1 {{'memref.dim' op needs a constant axis}}
  memref.dim %m, %i : memref<8xf32>
  return
}

// -----

func.func @by_zero(%i: index) attributes {tile.kernel} {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{'arith.divui' op divides an index by 0}}
  arith.divui %i, %zero : index
  return
}

// -----

func.func @huge_tile() attributes {tile.kernel} {
  // expected-error @+1 {{'arith.constant' op gives vector<8x8192xf32>, but a tile has at most 4096 rows or columns}}
  arith.constant dense<0.0> : vector<8x8192xf32>
  return
}

// -----

func.func @nibbles() attributes {tile.kernel} {
  // expected-error @+1 {{'arith.constant' op gives i4, not one of i1, i8}}
  arith.constant dense<0> : vector<8x8xi4>
  return
}

// -----

func.func @many_tasks() attributes {tile.kernel} {
  // expected-error @+1 {{'scf.forall' op needs from 0 to 1073741824 tasks, got counts of [65536, 65536]}}
  scf.forall (%i, %j) in (65536, 65536) {}
  return
}

// -----

func.func @store_outside_tasks(%m: memref<f32>, %x: f32) attributes {tile.kernel} {
  scf.forall (%i) in (8) {}
  // expected-error @+1 {{'memref.store' must be inside the kernel's one scf.forall}}
  memref.store %x, %m[] : memref<f32>
  return
}

// -----

// expected-error @+1 {{a kernel's memrefs have strides and no memory space}}
func.func @shared(%m: memref<8xf32, 3>) attributes {tile.kernel} {
  return
}

// -----

func.func @f(%sums: vector<16x8xf32>) {
  // expected-error @below {{takes a column of f32 or f64}}
  "tile.may_exceed"(%sums) {bound = 8} : (vector<16x8xf32>) -> i1
  return
}

// -----

func.func @f(%sums: vector<16x1xf32>, %flag: i1, %m: memref<f32>, %x: f32) {
  %passed = scf.if %flag -> i1 {
    // expected-error @below {{can only decide an scf.if that gives tiles}}
    %own = "tile.may_exceed"(%sums) {bound = 8} : (vector<16x1xf32>) -> i1
    scf.yield %own : i1
  } else {
    scf.yield %flag : i1
  }
  scf.if %passed {
    memref.store %x, %m[] : memref<f32>
  }
  return
}

// -----

func.func @f(%numbers: vector<16x8xi64>) {
  // expected-error @below {{takes a tile of i32, and gives an i32}}
  "tile.largest"(%numbers) : (vector<16x8xi64>) -> i32
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %rows: vector<16x1xi32>, %i: index) {
  // expected-error @below {{needs gathered rows to run along an axis, other than that of its columns}}
  "tile.load"(%m, %rows, %i) {dims = array<i64: -1, 1>, runs_along = 1} : (memref<?x8xf32>, vector<16x1xi32>, index) -> vector<16x8xf32>
  return
}
