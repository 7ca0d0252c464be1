// Causal attention in bf16, as torch-mlir exports it, with a dynamic batch size and length.
module {
  func.func @main(%arg0: !torch.vtensor<[?,16,?,128],bf16>, %arg1: !torch.vtensor<[?,16,?,128],bf16>, %arg2: !torch.vtensor<[?,16,?,128],bf16>) -> !torch.vtensor<[?,16,?,128],bf16> {
    %none = torch.constant.none
    %float0.000000e00 = torch.constant.float 0.000000e+00
    %true = torch.constant.bool true
    %false = torch.constant.bool false
    %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[?,16,?,128],bf16>, !torch.vtensor<[?,16,?,128],bf16>, !torch.vtensor<[?,16,?,128],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[?,16,?,128],bf16>
    return %0 : !torch.vtensor<[?,16,?,128],bf16>
  }
}
