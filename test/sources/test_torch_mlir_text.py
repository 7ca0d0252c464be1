"""What real models leave in torch-mlir's text: higher-order ops, complex numbers and None."""

import pytest
from source_support import assert_fused, assert_same, graph_of, module

import attnc

torch, fx = pytest.importorskip("torch"), pytest.importorskip("torch_mlir.fx")
from torch import randn  # noqa: E402
from torch.nn.attention.flex_attention import create_block_mask, flex_attention  # noqa: E402
from torch.nn.functional import scaled_dot_product_attention as sdpa  # noqa: E402


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def check(model, *inputs, want=None):
    text = str(fx.export_and_import(model, *inputs))
    assert_same(attnc.compile(text)(*inputs), model(*inputs) if want is None else want)
    return assert_fused(text)


def test_flex_attention():
    block_mask = create_block_mask(lambda b, h, i, j: i >= j, None, None, 160, 160, device="cpu")

    def capped(score, b, h, i, j):
        return 3 * torch.tanh(score / 3) + 0.02 * (j - i) * (h + b)

    def forward(self, q, k, v):
        return flex_attention(q, k, v, capped, block_mask, enable_gqa=True)

    inputs = randn(2, 4, 160, 16), randn(2, 2, 160, 16), randn(2, 2, 160, 16)
    assert "mask_fn" in check(module(forward), *inputs)


def test_flex_attentions_lse_with_no_block_mask():
    model = module(lambda self, q, k, v: flex_attention(q, k, v, return_lse=True))
    inputs = tuple(randn(1, 2, 9, 16) for _ in range(3))
    assert_same(attnc.compile(fx.export_and_import(model, *inputs))(*inputs), model(*inputs))


def test_the_efficient_kernel():
    def forward(self, q, k, v):
        op = torch.ops.aten._scaled_dot_product_efficient_attention
        return op(q, k, v, None, False, 0.0, True)[0]

    inputs = tuple(randn(2, 4, 40, 16) for _ in range(3))
    check(module(forward), *inputs, want=sdpa(*inputs, is_causal=True))


def test_attncs_own_operator():
    def forward(self, x):
        return self.out(attnc.attention(*self.qkv(x).chunk(3, -1), causal=True))

    model = module(forward, qkv=torch.nn.Linear(16, 48), out=torch.nn.Linear(16, 16))
    x = randn(2, 4, 33, 16)
    check(model, x, want=model.out(sdpa(*model.qkv(x).chunk(3, -1), is_causal=True)))


def test_rotary_embeddings_as_complex_numbers():
    def forward(self, q, k, v):
        def rotated(x):
            pairs = torch.view_as_complex(x.unflatten(-1, (-1, 2)))
            return torch.view_as_real(pairs * self.turns[:, None]).flatten(3)

        return sdpa(*(x.transpose(1, 2) for x in (rotated(q), rotated(k), v)), is_causal=True)

    angles = torch.outer(torch.arange(24.0), 10000 ** -(torch.arange(8) / 8))
    model = module(forward, turns=torch.polar(torch.ones_like(angles), angles))
    check(model, *(randn(2, 24, 4, 16) for _ in range(3)))


def test_a_uint8_result():
    """It may differ by one, where a rounding is close."""
    model = module(lambda self, q: (sdpa(q, q, q).sigmoid() * 255).to(torch.uint8))
    text = str(fx.export_and_import(model, q := randn(1, 2, 20, 16)))
    got, want = attnc.compile(text)(q), model(q)
    assert got.dtype == torch.uint8 and want.max() > 127
    torch.testing.assert_close(got.int(), want.int(), rtol=0, atol=1)
    assert_fused(text)


def test_a_none_result_is_kept_in_saved_ir():
    def forward(self, x, memory):
        return self.attention(x, memory, memory, need_weights=False)

    model = module(forward, attention=torch.nn.MultiheadAttention(32, 4, batch_first=True))
    inputs = randn(2, 10, 32), randn(2, 17, 32)
    saved = assert_fused(str(fx.export_and_import(model, *inputs)))
    assert_same(attnc.compile(saved)(*inputs), model(*inputs))


def test_a_written_input_is_a_further_result():
    model, x = module(lambda self, x: x.add_(1) * 2), torch.zeros(3)
    saved = graph_of(fx.export_and_import(model, x.clone()))
    assert_same(attnc.compile(saved)(x), (x + 1, x + 2))
    assert not x.any()
