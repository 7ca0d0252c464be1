// Causal attention on one rank's shards of a sequence, marked for a ring in zigzag order.
!shard = tensor<?x?x128xbf16>
#q = affine_map<(h, m, n, k1, k2) -> (h, m, k1)>
#k = affine_map<(h, m, n, k1, k2) -> (h, k2, k1)>
#v = affine_map<(h, m, n, k1, k2) -> (h, k2, n)>
#s = affine_map<(h, m, n, k1, k2) -> ()>
#o = affine_map<(h, m, n, k1, k2) -> (h, m, n)>

func.func private @causal(%h: i32, %query: i32, %key: i32, %queries: i32, %keys: i32) -> i1 {
  %visible = arith.cmpi sle, %key, %query : i32
  return %visible : i1
}

func.func @main(%q: !shard, %k: !shard, %v: !shard) -> !shard {
  %scale = arith.constant 0.08838835 : f32
  %out = "attn.attention"(%q, %k, %v, %scale)
      {indexing_maps = [#q, #k, #v, #s, #o], mask_fn = @causal, ring = "zigzag"}
      : (!shard, !shard, !shard, f32) -> !shard
  return %out : !shard
}
