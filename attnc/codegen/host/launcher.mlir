// What gpu.launch_func lowers to. The MLIR wheels ship no CUDA wrapper library.
// The runtime supplies mgpuModuleLoadJIT. Modules are never unloaded.

// CUlaunchConfig: grid, block, shared bytes, stream, attributes and their number.
!config = !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, ptr, ptr, i32)>

llvm.func @cuModuleGetFunction(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.func @cuFuncSetAttribute(!llvm.ptr, i32, i32) -> i32
llvm.func @cuLaunchKernelEx(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32

// Two hash tables spare a launch the driver's other calls. A kernel that finds no room makes them.
// By the address of a name: that address, and the function. The first to claim an entry keeps it.
llvm.mlir.global internal @attnc_functions(#llvm.zero) : !llvm.array<61 x array<2 x i64>>
// By a function: it, with the shared bytes that it has been allowed in its top bits.
llvm.mlir.global internal @attnc_allowances(#llvm.zero) : !llvm.array<61 x i64>

llvm.func @mgpuModuleUnload(%module: !llvm.ptr) {
  llvm.return
}

// Its signature has no room for a status, so a failure travels to the launch as a "pointer"
// below 4096.
llvm.func @mgpuModuleGetFunction(%module: !llvm.ptr, %name: !llvm.ptr) -> !llvm.ptr {
  %ok = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  %entries = llvm.mlir.constant(61 : i64) : i64
  %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  %key = llvm.ptrtoint %name : !llvm.ptr to i64
  %hash = llvm.urem %key, %entries : i64
  %table = llvm.mlir.addressof @attnc_functions : !llvm.ptr
  %key_word = llvm.getelementptr %table[%hash, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x i64>
  %function_word = llvm.getelementptr %key_word[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %held = llvm.load %key_word atomic acquire {alignment = 8} : !llvm.ptr -> i64
  %is_known = llvm.icmp "eq" %held, %key : i64
  llvm.cond_br %is_known, ^known, ^ask
^known:
  %kept = llvm.load %function_word : !llvm.ptr -> !llvm.ptr
  llvm.br ^done(%kept : !llvm.ptr)
^ask:
  %status = llvm.call @cuModuleGetFunction(%slot, %module, %name) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  %found = llvm.icmp "eq" %status, %ok : i32
  %failure = llvm.inttoptr %status : i32 to !llvm.ptr
  llvm.cond_br %found, ^claim, ^done(%failure : !llvm.ptr)
^claim:
  %function = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  %exchange = llvm.cmpxchg %function_word, %null, %function monotonic monotonic : !llvm.ptr, !llvm.ptr
  %is_claimed = llvm.extractvalue %exchange[1] : !llvm.struct<(ptr, i1)>
  llvm.cond_br %is_claimed, ^publish, ^done(%function : !llvm.ptr)
^publish:
  llvm.store %key, %key_word atomic release {alignment = 8} : i64, !llvm.ptr
  llvm.br ^done(%function : !llvm.ptr)
^done(%result: !llvm.ptr):
  llvm.return %result : !llvm.ptr
}

// Its "stream" is the call's frame, where word 3 is the real stream, word 7 says whether the kernel
// starts early, and word 1 takes the status.
llvm.func @mgpuLaunchKernel(%function: !llvm.ptr, %gx: i64, %gy: i64, %gz: i64, %bx: i64, %by: i64, %bz: i64,
                            %shared_bytes: i32, %frame: !llvm.ptr, %parameters: !llvm.ptr, %extra: !llvm.ptr, %count: i64) {
  %ok = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %config = llvm.alloca %one x !config : (i32) -> !llvm.ptr
  %attribute = llvm.alloca %one x !llvm.array<9 x i64> : (i32) -> !llvm.ptr
  %page = llvm.mlir.constant(4096 : i64) : i64
  %address = llvm.ptrtoint %function : !llvm.ptr to i64
  %lookup_status = llvm.trunc %address : i64 to i32
  %missing = llvm.icmp "ult" %address, %page : i64
  llvm.cond_br %missing, ^done(%lookup_status : i32), ^look
^look:
  %entries = llvm.mlir.constant(61 : i64) : i64
  %top = llvm.mlir.constant(46 : i64) : i64
  %hash = llvm.urem %address, %entries : i64
  %table = llvm.mlir.addressof @attnc_allowances : !llvm.ptr
  %entry = llvm.getelementptr %table[%hash] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %bytes = llvm.zext %shared_bytes : i32 to i64
  %high = llvm.shl %bytes, %top : i64
  %wanted = llvm.xor %address, %high : i64
  %held = llvm.load %entry atomic acquire {alignment = 8} : !llvm.ptr -> i64
  %is_allowed = llvm.icmp "eq" %held, %wanted : i64
  llvm.cond_br %is_allowed, ^launch, ^configure
^configure:
  %max_dynamic_shared_bytes = llvm.mlir.constant(8 : i32) : i32
  %set_status = llvm.call @cuFuncSetAttribute(%function, %max_dynamic_shared_bytes, %shared_bytes) : (!llvm.ptr, i32, i32) -> i32
  %configured = llvm.icmp "eq" %set_status, %ok : i32
  llvm.cond_br %configured, ^remember, ^done(%set_status : i32)
^remember:
  llvm.store %wanted, %entry atomic release {alignment = 8} : i64, !llvm.ptr
  llvm.br ^launch
^launch:
  %0 = llvm.trunc %gx : i64 to i32
  %1 = llvm.trunc %gy : i64 to i32
  %2 = llvm.trunc %gz : i64 to i32
  %3 = llvm.trunc %bx : i64 to i32
  %4 = llvm.trunc %by : i64 to i32
  %5 = llvm.trunc %bz : i64 to i32
  %stream_word = llvm.getelementptr %frame[3] : (!llvm.ptr) -> !llvm.ptr, i64
  %stream = llvm.load %stream_word : !llvm.ptr -> !llvm.ptr
  %early_word = llvm.getelementptr %frame[7] : (!llvm.ptr) -> !llvm.ptr, i64
  %early = llvm.load %early_word : !llvm.ptr -> i64
  %attributes = llvm.trunc %early : i64 to i32
  %programmatic_serialization = llvm.mlir.constant(6 : i64) : i64
  llvm.store %programmatic_serialization, %attribute : i64, !llvm.ptr
  %allowed = llvm.getelementptr %attribute[1] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.store %early, %allowed : i64, !llvm.ptr
  %c0 = llvm.mlir.zero : !config
  %c1 = llvm.insertvalue %0, %c0[0] : !config
  %c2 = llvm.insertvalue %1, %c1[1] : !config
  %c3 = llvm.insertvalue %2, %c2[2] : !config
  %c4 = llvm.insertvalue %3, %c3[3] : !config
  %c5 = llvm.insertvalue %4, %c4[4] : !config
  %c6 = llvm.insertvalue %5, %c5[5] : !config
  %c7 = llvm.insertvalue %shared_bytes, %c6[6] : !config
  %c8 = llvm.insertvalue %stream, %c7[7] : !config
  %c9 = llvm.insertvalue %attribute, %c8[8] : !config
  %c10 = llvm.insertvalue %attributes, %c9[9] : !config
  llvm.store %c10, %config : !config, !llvm.ptr
  %launch_status = llvm.call @cuLaunchKernelEx(%config, %function, %parameters, %extra)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  llvm.br ^done(%launch_status : i32)
^done(%status: i32):
  %status_word = llvm.getelementptr %frame[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %wide = llvm.zext %status : i32 to i64
  llvm.store %wide, %status_word : i64, !llvm.ptr
  llvm.return
}
