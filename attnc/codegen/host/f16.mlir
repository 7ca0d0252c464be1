// LLVM calls these on a processor that has no instructions to convert f16, as x86 without F16C.
// Older versions of libgcc do not have them, and newer ones may not be loaded.
llvm.func @__extendhfsf2(%x: f16) -> f32 {
  %thirteen = llvm.mlir.constant(13 : i32) : i32
  %sixteen = llvm.mlir.constant(16 : i32) : i32
  %sign_bit = llvm.mlir.constant(0x8000 : i32) : i32
  %size_bits = llvm.mlir.constant(0x7FFF : i32) : i32
  %least_normal = llvm.mlir.constant(0x400 : i32) : i32
  %infinity = llvm.mlir.constant(0x7C00 : i32) : i32
  %rebias = llvm.mlir.constant(0x38000000 : i32) : i32
  %least = llvm.mlir.constant(0x33800000 : f32) : f32 // 2^-24
  %narrow = llvm.bitcast %x : f16 to i16
  %bits = llvm.zext %narrow : i16 to i32
  %size = llvm.and %bits, %size_bits : i32
  %moved = llvm.shl %size, %thirteen : i32
  %normal = llvm.add %moved, %rebias : i32
  %special = llvm.add %normal, %rebias : i32
  %count = llvm.sitofp %size : i32 to f32
  %tiny = llvm.fmul %count, %least : f32
  %subnormal = llvm.bitcast %tiny : f32 to i32
  %is_subnormal = llvm.icmp "ult" %size, %least_normal : i32
  %is_finite = llvm.icmp "ult" %size, %infinity : i32
  %finite = llvm.select %is_subnormal, %subnormal, %normal : i1, i32
  %unsigned = llvm.select %is_finite, %finite, %special : i1, i32
  %low_sign = llvm.and %bits, %sign_bit : i32
  %sign = llvm.shl %low_sign, %sixteen : i32
  %wide = llvm.or %unsigned, %sign : i32
  %result = llvm.bitcast %wide : i32 to f32
  llvm.return %result : f32
}

llvm.func @__truncsfhf2(%x: f32) -> f16 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %thirteen = llvm.mlir.constant(13 : i32) : i32
  %sixteen = llvm.mlir.constant(16 : i32) : i32
  %sign_bit = llvm.mlir.constant(0x8000 : i32) : i32
  %size_bits = llvm.mlir.constant(0x7FFFFFFF : i32) : i32
  %infinity = llvm.mlir.constant(0x7C00 : i32) : i32
  %quiet_nan = llvm.mlir.constant(0x7E00 : i32) : i32
  %least_normal = llvm.mlir.constant(0x38800000 : i32) : i32
  %rebias = llvm.mlir.constant(0x37FFF001 : i32) : i32 // Less what almost rounds up.
  %half = llvm.mlir.constant(0.5 : f32) : f32 // Its last bit is worth 2^-24, as a subnormal's is.
  %half_bits = llvm.bitcast %half : f32 to i32
  %bits = llvm.bitcast %x : f32 to i32
  %size = llvm.and %bits, %size_bits : i32
  %kept = llvm.lshr %size, %thirteen : i32
  %odd = llvm.and %kept, %one : i32
  %rebiased = llvm.sub %size, %rebias : i32
  %nearest_even = llvm.add %rebiased, %odd : i32
  %moved = llvm.lshr %nearest_even, %thirteen : i32
  %normal = llvm.intr.umin(%moved, %infinity) : (i32, i32) -> i32
  %magnitude = llvm.bitcast %size : i32 to f32
  %rounded = llvm.fadd %magnitude, %half : f32
  %rounded_bits = llvm.bitcast %rounded : f32 to i32
  %subnormal = llvm.sub %rounded_bits, %half_bits : i32
  %is_subnormal = llvm.icmp "ult" %size, %least_normal : i32
  %number = llvm.select %is_subnormal, %subnormal, %normal : i1, i32
  %is_nan = llvm.fcmp "uno" %x, %x : f32
  %unsigned = llvm.select %is_nan, %quiet_nan, %number : i1, i32
  %high = llvm.lshr %bits, %sixteen : i32
  %sign = llvm.and %high, %sign_bit : i32
  %signed = llvm.or %unsigned, %sign : i32
  %narrow = llvm.trunc %signed : i32 to i16
  %result = llvm.bitcast %narrow : i16 to f16
  llvm.return %result : f16
}
