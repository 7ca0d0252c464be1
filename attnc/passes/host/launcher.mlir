// What gpu.launch_func lowers to. The MLIR wheels ship no CUDA wrapper library.
// The runtime supplies mgpuModuleLoadJIT. Modules are never unloaded.

llvm.func @cuModuleGetFunction(!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.func @cuFuncSetAttribute(!llvm.ptr, i32, i32) -> i32
llvm.func @cuLaunchKernel(!llvm.ptr, i32, i32, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32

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

// Its "stream" is the call's frame, where word 3 is the real stream and word 1 takes the status.
llvm.func @mgpuLaunchKernel(%function: !llvm.ptr, %gx: i64, %gy: i64, %gz: i64, %bx: i64, %by: i64, %bz: i64,
                            %shared_bytes: i32, %frame: !llvm.ptr, %parameters: !llvm.ptr, %extra: !llvm.ptr, %count: i64) {
  %ok = llvm.mlir.constant(0 : i32) : i32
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
  %launch_status = llvm.call @cuLaunchKernel(%function, %0, %1, %2, %3, %4, %5, %shared_bytes, %stream, %parameters, %extra)
      : (!llvm.ptr, i32, i32, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  llvm.br ^done(%launch_status : i32)
^done(%status: i32):
  %status_word = llvm.getelementptr %frame[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %wide = llvm.zext %status : i32 to i64
  llvm.store %wide, %status_word : i64, !llvm.ptr
  llvm.return
}
