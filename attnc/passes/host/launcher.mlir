// What gpu.launch_func lowers to. The MLIR wheels ship no CUDA wrapper library.
// The runtime supplies mgpuModuleLoadJIT. Modules are never unloaded.

// CUlaunchConfig: grid, block, shared bytes, stream, attributes and their number.
!config = !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, ptr, ptr, i32)>

llvm.func @cuModuleGetFunction(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.func @cuFuncSetAttribute(!llvm.ptr, i32, i32) -> i32
llvm.func @cuLaunchKernelEx(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32

llvm.func @mgpuModuleUnload(%module: !llvm.ptr) {
  llvm.return
}

// Its signature has no room for a status, so a failure travels to the launch as a "pointer"
// below 4096.
llvm.func @mgpuModuleGetFunction(%module: !llvm.ptr, %name: !llvm.ptr) -> !llvm.ptr {
  %ok = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  %status = llvm.call @cuModuleGetFunction(%slot, %module, %name) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  %found = llvm.icmp "eq" %status, %ok : i32
  %function = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  %failure = llvm.inttoptr %status : i32 to !llvm.ptr
  %result = llvm.select %found, %function, %failure : i1, !llvm.ptr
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
  llvm.cond_br %missing, ^done(%lookup_status : i32), ^configure
^configure:
  %max_dynamic_shared_bytes = llvm.mlir.constant(8 : i32) : i32
  %set_status = llvm.call @cuFuncSetAttribute(%function, %max_dynamic_shared_bytes, %shared_bytes) : (!llvm.ptr, i32, i32) -> i32
  %configured = llvm.icmp "eq" %set_status, %ok : i32
  llvm.cond_br %configured, ^launch, ^done(%set_status : i32)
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
