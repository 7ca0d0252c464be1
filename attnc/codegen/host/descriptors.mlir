// Whether all the elements of an array lie in memory that its descriptor vouches for.
func.func private @attnc_is_held(%descriptor: !llvm.ptr, %rank: i64, %width: i64) -> i1 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %limit = llvm.load %descriptor : !llvm.ptr -> i64
  %address_word = llvm.getelementptr %descriptor[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %address = llvm.load %address_word : !llvm.ptr -> i64
  %offset_word = llvm.getelementptr %descriptor[2] : (!llvm.ptr) -> !llvm.ptr, i64
  %offset = llvm.load %offset_word : !llvm.ptr -> i64
  %sizes = llvm.getelementptr %descriptor[3] : (!llvm.ptr) -> !llvm.ptr, i64
  %first = arith.addi %offset, %one : i64
  %end, %least = scf.for %axis = %zero to %rank step %one
      iter_args(%reach = %first, %smallest = %one) -> (i64, i64) : i64 {
    %size_word = llvm.getelementptr %sizes[%axis] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %stride_word = llvm.getelementptr %size_word[%rank] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %size = llvm.load %size_word : !llvm.ptr -> i64
    %stride = llvm.load %stride_word : !llvm.ptr -> i64
    %steps = arith.subi %size, %one : i64
    %span = arith.muli %steps, %stride : i64
    %forwards = arith.maxsi %span, %zero : i64
    %further = arith.addi %reach, %forwards : i64
    %smaller = arith.minsi %smallest, %size : i64
    scf.yield %further, %smaller : i64, i64
  }
  %bytes = arith.muli %end, %width : i64
  %fits = arith.cmpi ule, %bytes, %limit : i64
  %exists = arith.cmpi ne, %address, %zero : i64
  %is_empty = arith.cmpi eq, %least, %zero : i64
  %has_data = arith.andi %fits, %exists : i1
  %is_held = arith.ori %has_data, %is_empty : i1
  return %is_held : i1
}
