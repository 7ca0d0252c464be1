// RUN: attnc-opt --tile-attention=target=sm_90a %s | FileCheck %s
// RUN: attnc-opt --tile-attention %s | FileCheck %s --check-prefix=CPU
// RUN: sed 's/, "key", "value"//; s/-> (!q, !kv, !kv)/-> !q/; s/%0:3/%0/; s/%0#0.*/%0 : !q/' %s | attnc-opt --target sm_90a --until schedule | FileCheck %s --check-prefix=ALONE

!q = tensor<?x4x?x64xbf16>
!kv = tensor<?x?x64xbf16>
!lse = tensor<?x4x?xf32>
#q = affine_map<(h, g, m, n, k1, k2) -> (h, g, m, k1)>
#k = affine_map<(h, g, m, n, k1, k2) -> (h, k2, k1)>
#v = affine_map<(h, g, m, n, k1, k2) -> (h, k2, n)>
#s = affine_map<(h, g, m, n, k1, k2) -> ()>
#o = affine_map<(h, g, m, n, k1, k2) -> (h, g, m, n)>
#lse = affine_map<(h, g, m, n, k1, k2) -> (h, g, m)>

// CHECK-LABEL: @row_terms
// CHECK: "tile.reduce"

// A task has a tile of keys, and sums over the group's heads and their queries.
// CHECK-LABEL: @grad_key_value
// CHECK: %[[K:.*]] = "tile.load"(%arg1,
// CHECK: %[[V:.*]] = "tile.load"(%arg2,
// CHECK: scf.for %{{.*}} = %c0 to %c4
// CHECK:   scf.for
// CHECK:     %[[Q:.*]] = "tile.load"(%arg0,
// CHECK:     %[[DO:.*]] = "tile.load"(%arg3,
// CHECK:     vector.contract {{.*}} %[[K]], %[[Q]],
// CHECK:     vector.contract {{.*}} %[[V]], %[[DO]],
// CHECK:     math.exp2
// CHECK:     vector.contract {{.*}}, %[[DO]],
// CHECK:     vector.contract {{.*}} %[[DS:[0-9]+]], %[[Q]],
// CHECK:     %[[SHARE:.*]] = vector.contract {{.*}} %[[DS]], %[[K]],
// CHECK:     "tile.guarded_add"(%[[SHARE]],

// CHECK-LABEL: @grad_query
// CHECK: "tile.load_sum"
// CHECK-NOT: vector.contract

// On the CPU a task takes several tiles of keys, and adds to sums of its own.
// CPU-LABEL: @grad_key_value
// CPU-COUNT-4: vector.contract
// CPU: %[[SUMS:.*]] = "tile.load"(%[[OWN:arg[0-9]+]],
// CPU: %[[MORE:.*]] = vector.contract {{.*}}, %[[SUMS]] :
// CPU: "tile.store"(%[[MORE]], %[[OWN]],

// In a kernel for the query's gradient alone, the keys serve two matmuls in neighbouring steps,
// and are copied once.
// ALONE-NOT: guarded_add
// ALONE-LABEL: @grad_query
// ALONE: %[[KEYS:.*]] = "sched.channel"() {{.*}}stages = 3
// ALONE: "sched.receive"(%[[KEYS]]) {again}
func.func @main(%q: !q, %k: !kv, %v: !kv, %out: !q, %lse: !lse, %d_out: !q) -> (!q, !kv, !kv) {
  %scale = arith.constant 0.125 : f32
  %0:3 = "attn.attention_grad"(%q, %k, %v, %scale, %out, %lse, %d_out)
      {indexing_maps = [#q, #k, #v, #s, #o, #lse, #o], wanted = ["query", "key", "value"]}
      : (!q, !kv, !kv, f32, !q, !lse, !q) -> (!q, !kv, !kv)
  return %0#0, %0#1, %0#2 : !q, !kv, !kv
}
