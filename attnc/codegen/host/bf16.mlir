// LLVM calls this wherever it has widened a bf16, as it does even to select between two.
// Older versions of libgcc do not have it.
llvm.func @__truncsfbf2(%x: f32) -> bf16 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %sixteen = llvm.mlir.constant(16 : i32) : i32
  %almost_half = llvm.mlir.constant(0x7FFF : i32) : i32
  %quiet_nan = llvm.mlir.constant(0x7FC0 : i32) : i32
  %bits = llvm.bitcast %x : f32 to i32
  %high = llvm.lshr %bits, %sixteen : i32
  %odd = llvm.and %high, %one : i32
  %bias = llvm.add %almost_half, %odd : i32
  %biased = llvm.add %bits, %bias : i32
  %nearest_even = llvm.lshr %biased, %sixteen : i32
  %is_nan = llvm.fcmp "uno" %x, %x : f32
  %chosen = llvm.select %is_nan, %quiet_nan, %nearest_even : i1, i32
  %narrow = llvm.trunc %chosen : i32 to i16
  %result = llvm.bitcast %narrow : i16 to bf16
  llvm.return %result : bf16
}
