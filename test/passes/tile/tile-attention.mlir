// RUN: attnc-opt --tile-attention='m=32 k2=16' --split-input-file --verify-diagnostics %s | FileCheck %s

#q = affine_map<(b, m, n, k1, k2) -> (m, b, k1)>
#k = affine_map<(b, m, n, k1, k2) -> (b, k2, k1)>
#v = affine_map<(b, m, n, k1, k2) -> (b, n, k2)>
#s = affine_map<(b, m, n, k1, k2) -> ()>
#r = affine_map<(b, m, n, k1, k2) -> (b, m, n)>
#l = affine_map<(b, m, n, k1, k2) -> (b, m)>

// The query has its batch inside, and the value is transposed: both only change `dims`.
// CHECK: func private @attention(%[[Q:[a-z0-9_]+]]: {{[^%]*}}%[[K:[a-z0-9_]+]]: {{[^%]*}}%[[V:[a-z0-9_]+]]: {{[^%]*}}%[[OUT:[a-z0-9_]+]]: {{[^%]*}}%[[LSE:[a-z0-9_]+]]: {{.*}}tile.kernel
// CHECK: scf.forall (%[[B:[a-z0-9_]+]], %[[TILE:[a-z0-9_]+]]) in (2, 4)
// CHECK: %[[ROW:.*]] = arith.muli %[[TILE]], %c32
// CHECK: %[[QT:.*]] = "tile.load"(%[[Q]], %[[ROW]], %[[B]], %c0) {dims = array<i64: 0, 2>}{{.*}} -> vector<32x8xf16>
// CHECK: %[[END:.*]]:3 = scf.for %[[KEY:[a-z0-9_]+]] = {{.*}} step %c16 iter_args(%[[TOP:[a-z0-9_]+]] = {{.*}}, %[[TOTAL:[a-z0-9_]+]] = {{.*}}, %[[ACC:[a-z0-9_]+]] = {{.*}}) -> (vector<32x1xf32>, vector<32x1xf32>, vector<32x4xf32>)
// CHECK:   %[[RAGGED:.*]] = arith.cmpi sgt, %{{.*}}, %c50
// CHECK:   "tile.load"(%[[K]], %[[B]], %[[KEY]], %c0) {dims = array<i64: 1, 2>}
// CHECK:   %[[S:.*]] = vector.contract {{.*}} into vector<32x16xf32>
// CHECK:   %[[MASKED:.*]] = scf.if %[[RAGGED]]
// CHECK:     arith.select %{{.*}}, %[[S]]
// CHECK:   %[[NEW_TOP:.*]] = "tile.reduce"(%[[MASKED]], %[[TOP]]) {kind = "max"}
// CHECK:   %[[DECAY:.*]] = math.exp2 {{.*}} : vector<32x1xf32>
// CHECK:   %[[P:.*]] = math.exp2 {{.*}} : vector<32x16xf32>
// CHECK:   %[[SUM:.*]] = "tile.reduce"(%[[P]], %{{.*}}) {kind = "add"}
// CHECK:   %[[OLD:.*]] = arith.mulf %[[TOTAL]], %[[DECAY]]
// CHECK:   %[[NEW_TOTAL:.*]] = arith.addf %[[OLD]], %[[SUM]]
// CHECK:   %[[SCALED:.*]] = arith.mulf %[[ACC]]
// CHECK:   "tile.load"(%[[V]], %[[B]], %c0, %[[KEY]]) {dims = array<i64: 2, 1>}
// CHECK:   %[[NEW_ACC:.*]] = vector.contract {{.*}} %[[P]], %{{.*}}, %[[SCALED]]
// CHECK:   scf.yield %[[NEW_TOP]], %[[NEW_TOTAL]], %[[NEW_ACC]]
// CHECK: arith.cmpf oeq, %[[END]]#1
// CHECK: "tile.store"(%{{.*}}, %[[OUT]], %[[B]], %[[ROW]], %c0)
// CHECK: math.log2 %[[END]]#1
// CHECK: "tile.store"(%{{.*}}, %[[LSE]], %[[B]], %[[ROW]]) {dims = array<i64: 1, -1>}
// CHECK-LABEL: @layouts
// CHECK: memref.alloc() : memref<2x100x4xf16>
// CHECK-NEXT: memref.alloc() : memref<2x100xf32>
// CHECK-NOT: memref.alloc
// CHECK: call @attention
func.func @layouts(%q: tensor<100x2x8xf16>, %k: tensor<2x50x8xf16>, %v: tensor<2x4x50xf16>) -> (tensor<2x100x4xf16>, tensor<2x100xf32>) {
  %s = arith.constant 0.25 : f32
  %0:2 = "attn.attention"(%q, %k, %v, %s) {indexing_maps = [#q, #k, #v, #s, #r, #l]}
      : (tensor<100x2x8xf16>, tensor<2x50x8xf16>, tensor<2x4x50xf16>, f32) -> (tensor<2x100x4xf16>, tensor<2x100xf32>)
  return %0#0, %0#1 : tensor<2x100x4xf16>, tensor<2x100xf32>
}

// -----

#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#r = affine_map<(m, n, k1, k2) -> (m, n)>
!t = tensor<?x8xf32>

func.func private @below(%m: i32, %k: i32, %lq: i32, %lk: i32) -> i1 {
  %0 = arith.cmpi sge, %m, %k : i32
  return %0 : i1
}

// The loop ends after the key of the tile's last row.
// CHECK-NOT: @below
// CHECK-LABEL: func private @attention
// CHECK: %[[ROW:.*]] = arith.maxsi
// CHECK: %[[NEXT:.*]] = arith.addi %[[ROW]], %c32
// CHECK: %[[ROWS_END:.*]] = arith.minsi %[[NEXT]], %arg
// CHECK: %[[LAST:.*]] = arith.subi %[[ROWS_END]], %c1
// CHECK: arith.addi %[[LAST]], %c1
// CHECK: %[[KEYS_END:.*]] = arith.minsi %arg{{.*}}, %{{.*}}
// CHECK: %[[UPPER:.*]] = arith.maxsi %[[KEYS_END]], %c1
// CHECK: scf.for %{{.*}} = %c0 to %[[UPPER]]
// CHECK: scf.if
// CHECK: arith.cmpi sge, {{.*}} : vector<32x16xi32>
// CHECK: {tile.longest_first}
// CHECK-LABEL: @causal
// CHECK: cf.assert %{{.*}}, "key and value disagree on the key length (k2)"
func.func @causal(%q: !t, %k: !t, %v: !t) -> !t {
  %s = arith.constant 0.25 : f32
  %0 = "attn.attention"(%q, %k, %v, %s) {indexing_maps = [#q, #k, #v, #s, #r], mask_fn = @below} : (!t, !t, !t, f32) -> !t
  return %0 : !t
}

// -----

#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#r = affine_map<(m, n, k1, k2) -> (m, n)>
!t = tensor<?x?xf32>

// A head dim of unknown size becomes a loop, and a value dim of unknown size more tasks.
// CHECK-LABEL: func private @attention
// CHECK: scf.forall (%{{[a-z0-9_]+}}, %{{[a-z0-9_]+}})
// CHECK: scf.for
// CHECK: scf.for {{.*}} step %c64 {{.*}} -> (vector<32x16xf32>)
// CHECK-COUNT-2: "tile.load"
// CHECK-NEXT: vector.contract
func.func @dynamic_head_dim(%q: !t, %k: !t, %v: !t, %s: f32) -> !t {
  %0 = "attn.attention"(%q, %k, %v, %s) {indexing_maps = [#q, #k, #v, #s, #r]} : (!t, !t, !t, f32) -> !t
  return %0 : !t
}

// -----

#q = affine_map<(m, n, k1, k2) -> (m, k1)>
#k = affine_map<(m, n, k1, k2) -> (k2, k1)>
#v = affine_map<(m, n, k1, k2) -> (k2, n)>
#s = affine_map<(m, n, k1, k2) -> ()>
#r = affine_map<(m, n, k1, k2) -> (m, n)>
!t = tensor<2000000000x8xf32>

func.func @too_long(%x: !t, %s: f32) -> !t {
  // expected-error @+1 {{the query length (m) must be at most 1073741824, got 2000000000}}
  %0 = "attn.attention"(%x, %x, %x, %s) {indexing_maps = [#q, #k, #v, #s, #r]} : (!t, !t, !t, f32) -> !t
  return %0 : !t
}

// -----

#q = affine_map<(h, m, n, k1, k2) -> (h, m, k1)>
#k = affine_map<(h, m, n, k1, k2) -> (h, k2, k1)>
#v = affine_map<(h, m, n, k1, k2) -> (h, k2, n)>
#s = affine_map<(h, m, n, k1, k2) -> ()>
#r = affine_map<(h, m, n, k1, k2) -> (h, m, n)>
!t = tensor<5x320x8xf32>

func.func private @listed(%h: i32, %m: i32, %k: i32, %lq: i32, %lk: i32, %keep: tensor<?xi1>) -> i1 {
  %i = arith.index_cast %k : i32 to index
  %0 = tensor.extract %keep[%i] : tensor<?xi1>
  return %0 : i1
}

// The mask is not affine, so its tiles are bounded and classified: once, since it ignores the head.
// CHECK-LABEL: func private @summarize_tiles
// CHECK: scf.forall {{.*}} in (20)
// CHECK-COUNT-2: "tile.reduce"
// CHECK-LABEL: func private @summarize_groups
// CHECK-LABEL: func private @bound_tiles
// CHECK: scf.forall {{.*}} in (10)
// CHECK-COUNT-3: "tile.sum"
// CHECK-LABEL: func private @classify_tiles
// CHECK: "tile.gather"({{.*}} -> vector<1x16xi1>
// CHECK-COUNT-2: "tile.any"
// CHECK-LABEL: func private @list_tiles
// CHECK-LABEL: func private @sort_tasks
// CHECK-LABEL: func private @attention
// CHECK: %[[COUNT:.*]] = memref.load %[[LISTS:arg[0-9]+]]
// CHECK: scf.for
// CHECK: memref.load %[[LISTS]]
// CHECK-COUNT-2: scf.if
// CHECK: "tile.gather"
// CHECK-LABEL: @not_affine
// CHECK: memref.alloc() : memref<10x20xi8>
// CHECK: memref.alloc() : memref<10x24xi32>
func.func @not_affine(%x: !t, %s: f32, %keep: tensor<?xi1>) -> !t {
  %0 = "attn.attention"(%x, %x, %x, %s, %keep) {indexing_maps = [#q, #k, #v, #s, #r], mask_fn = @listed}
      : (!t, !t, !t, f32, tensor<?xi1>) -> !t
  return %0 : !t
}
