"""An `ExportedProgram` gives what its module gives in eager mode, with its attention fused."""

import copy
import subprocess
import sys

import numpy as np
import pytest
from source_support import assert_fused, assert_same, graph_of, module

import attnc
from attnc.passes import pipeline

torch = pytest.importorskip("torch")
pytest.importorskip("torch_mlir")
from torch import randn  # noqa: E402
from torch.export import Dim, export  # noqa: E402
from torch.nn.attention.flex_attention import create_block_mask, flex_attention  # noqa: E402
from torch.nn.functional import scaled_dot_product_attention as sdpa  # noqa: E402

FREE, aten = Dim.DYNAMIC, torch.ops.aten


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def saved(program, folder):
    torch.export.save(program, path := folder / "model.pt2")
    return path


def test_dynamic_sizes_as_an_object_and_as_a_file(tmp_path):
    def forward(self, x):
        q, k, v = self.qkv(x).unflatten(-1, (3, 4, 16)).permute(2, 0, 3, 1, 4)
        return x + self.out(sdpa(q, k, v, is_causal=True).transpose(1, 2).flatten(2))

    model = module(forward, qkv=torch.nn.Linear(64, 192), out=torch.nn.Linear(64, 64))
    program = export(model, (randn(2, 20, 64),), dynamic_shapes=({0: FREE, 1: FREE},))
    before = str(program)
    for source in (program, saved(program, tmp_path)):
        compiled = attnc.compile(source)
        for x in (randn(3, 75, 64), randn(1, 1, 64)):
            assert_same(compiled(x), model(x))
        assert "mask_fn" in assert_fused(source)
    assert str(program) == before


def test_gpt2_needs_no_remedy_and_its_layers_share_kernels(tmp_path):
    """torch-mlir alone cannot view its heads, nor find a buffer that is not persistent."""
    transformers = pytest.importorskip("transformers")
    sizes = {"n_embd": 32, "n_head": 4, "n_layer": 3, "n_positions": 16, "vocab_size": 20}
    config = transformers.GPT2Config(**sizes, initializer_range=0.2, use_cache=False)
    model = transformers.GPT2LMHeadModel(config).eval().requires_grad_(False)
    model.register_buffer("shift", randn(20), persistent=False)
    model.lm_head.register_forward_hook(lambda _, __, logits: logits + model.shift)
    inputs = {"input_ids": torch.randint(20, (2, 11)), "attention_mask": torch.ones(2, 11).long()}
    inputs["attention_mask"][1, 8:] = 0
    path = saved(export(model, (), inputs), tmp_path)
    assert_same(attnc.compile(path)(**inputs), (model(**inputs).logits,))
    assert str(attnc.lower(path, until="tile")).count("func.func private @decode") == 1


def test_attncs_own_operator_in_a_process_that_has_not_loaded_it(tmp_path):
    def forward(self, q, k):
        shown = lambda b, h, i, j: self.keeps[j]  # noqa: E731
        return attnc.attention(q, k, k, softcap=3.0, mask_mod=shown, scale=0.3, return_lse=True)

    model = module(forward, keeps=randn(100) > 0)
    program = export(
        model, (randn(2, 4, 20, 16), randn(2, 2, 30, 16)), dynamic_shapes=(None, {2: FREE})
    )
    q, k = randn(2, 4, 20, 16), randn(2, 2, 70, 16)
    scores = 3 * torch.tanh(q @ k.repeat_interleave(2, 1).mT * 0.1)
    scores = scores.masked_fill(~model.keeps[:70], -torch.inf)
    want = scores.softmax(-1) @ k.repeat_interleave(2, 1), scores.logsumexp(-1)
    np.savez(inputs := tmp_path / "in.npz", q, k)
    flags = [path := saved(program, tmp_path), "--inputs", inputs, "--output", tmp_path / "out.npz"]
    subprocess.run([sys.executable, "-m", "attnc.cli.run", *flags], check=True)
    assert_same(tuple(np.load(tmp_path / "out.npz").values()), want)
    assert_fused(path)


def test_flex_attention_with_a_captured_tensor_and_grouped_heads(tmp_path):
    block_mask = create_block_mask(lambda b, h, i, j: i >= j, None, None, 40, 40, device="cpu")

    def forward(self, q, k, v):
        alibi = lambda score, b, h, i, j: score + self.slopes[h] * (j - i)  # noqa: E731
        return flex_attention(q, k, v, alibi, block_mask, enable_gqa=True)

    model = module(forward, slopes=torch.rand(4))
    inputs = randn(2, 4, 40, 16), randn(2, 2, 40, 16), randn(2, 2, 40, 16)
    program = export(model, inputs)
    assert_same(attnc.compile(program)(*inputs), model(*inputs))
    assert "mask_fn" in assert_fused(program)


def test_the_kernels_behind_sdpa():
    """Only the last runs on a CPU. The flash kernel's causal mask is at the bottom right."""

    def forward(self, q, k, bias):
        efficient = aten._scaled_dot_product_efficient_attention(q, k, k, bias, True)
        return (
            aten._scaled_dot_product_flash_attention(q, k, k, 0.0, True)[0],
            *(efficient[0], efficient[1][..., :20]),
            aten._scaled_dot_product_cudnn_attention(q, k, k, bias, True)[1],
            aten._scaled_dot_product_flash_attention_for_cpu(q, k, k, attn_mask=bias)[0],
        )

    q, k, bias = inputs = randn(2, 4, 20, 16), randn(2, 4, 30, 16), randn(2, 4, 20, 30)
    biased, lse = sdpa(q, k, k, bias), (q @ k.mT / 4 + bias).logsumexp(-1)
    want = sdpa(q, k, k, torch.ones(20, 30).tril(10) > 0), biased, lse, lse[..., None], biased
    program = export(module(forward), inputs)
    assert_same(attnc.compile(program)(*inputs), want)
    assert_fused(program, 4)


def test_complex_arguments_and_buffers():
    def forward(self, x, turns):
        pairs = torch.view_as_complex(x.unflatten(-1, (-1, 2)))
        return torch.view_as_real(pairs * turns[2:5, None] * self.back[:, None].conj()).flatten(2)

    model = module(forward, back=torch.polar(torch.ones(3, 8), randn(3, 8)))
    inputs = randn(3, 4, 16), torch.polar(torch.ones(9, 8), randn(9, 8))
    assert_same(attnc.compile(export(model, inputs))(*inputs), model(*inputs))


def test_an_int_argument():
    def forward(self, q, k, v, start):
        return sdpa(q, k, v, torch.arange(k.shape[2]) <= torch.arange(q.shape[2])[:, None] + start)

    model, inputs = module(forward), (randn(2, 4, 6, 16), randn(2, 4, 48, 16), randn(2, 4, 48, 16))
    program = export(model, (*inputs, 7), dynamic_shapes=(None, None, None, FREE))
    compiled = attnc.compile(program)
    for start in (7, 30):
        assert_same(compiled(*inputs, start), model(*inputs, start))
    assert_fused(program)
    with pytest.raises(TypeError, match="input 3 must be an integer, got float"):
        compiled(*inputs, 1.5)


def test_structures_keywords_and_constants():
    def forward(self, pair, rows, doubles, *, shift):
        return {"a": pair["x"] * (1 + doubles) + shift, "b": None, "c": (rows[1].shape[0], 3)}

    pair, shift = {"x": randn(3), "y": randn(2)}, randn(3)
    free = {"pair": dict.fromkeys(pair), "rows": [None, {0: FREE}], "doubles": None, "shift": None}
    program = export(
        module(forward), (pair, [randn(3), randn(4)], True), {"shift": shift}, dynamic_shapes=free
    )
    compiled, rows = attnc.compile(program), [randn(3), randn(9)]
    got = compiled(dict(reversed(pair.items())), shift=shift, doubles=True, rows=rows)
    assert_same(got, (pair["x"] * 2 + shift, None, 9, 3))
    with pytest.raises(ValueError, match="the export fixed doubles at True, got False"):
        compiled(pair, rows, False, shift=shift)
    with pytest.raises(TypeError, match=r"the model takes \(pair, rows, doubles, shift\)"):
        compiled(pair, rows, True, offset=shift)
    with pytest.raises(TypeError, match="rows must be a list that holds 2 values"):
        compiled(pair, rows[:1], True, shift)


def test_what_the_export_assumed_of_sizes_is_checked():
    def forward(self, x, y):
        return x[: x.shape[0] // 2] * 2 if y.shape[0] % 3 == 0 else y

    free = {0: 2 * Dim("half", min=3, max=8)}, {0: Dim.AUTO}
    compiled = attnc.compile(export(module(forward), (randn(8), randn(6)), dynamic_shapes=free))
    assert_same(compiled(x := randn(12), randn(9)), x[:6] * 2)
    for sizes, message in [
        ((9, 6), "% 2 == 0"),
        ((4, 6), ">= 3"),
        ((18, 6), "<= 8"),
        ((8, 7), "% 3"),
    ]:
        with pytest.raises(ValueError, match=f"the export needs .*{message}"):
            compiled(*map(randn, sizes))


def step(position):
    return *(randn(2, 4, 1, 8) for _ in range(3)), torch.tensor([position])


def test_a_cache_in_an_argument_is_written_in_place():
    def forward(self, q, k, v, position, keys, values):
        keys.index_copy_(2, position, k)
        values.index_copy_(2, position, v)
        return sdpa(q, keys, values, torch.arange(16) <= position[:, None])

    model, (example, ours, theirs) = module(forward), torch.zeros(3, 2, 2, 4, 16, 8)
    program = export(model, (*step(0), *(x.clone() for x in example)))
    compiled = attnc.compile(program)
    for inputs in map(step, range(4)):
        assert_same(compiled(*inputs, *ours), model(*inputs, *theirs))
        assert_same(ours, theirs)
    assert_fused(program)


def test_a_cache_in_a_buffer_is_what_the_next_call_reads():
    def forward(self, q, k, v, position):
        self.keys[:, :, position] = k
        self.values[:, :, position] = v
        return sdpa(q, self.keys, self.values, torch.arange(16) <= position[:, None])

    model = module(forward, keys=torch.zeros(2, 4, 16, 8), values=torch.zeros(2, 4, 16, 8))
    program = export(copy.deepcopy(model), step(0))
    with torch.inference_mode():
        compiled = attnc.compile(program)
    for inputs in map(step, range(4)):
        assert_same(compiled(*inputs), model(*inputs))
    assert_same(program.state_dict["keys"], model.keys)
    assert_fused(program)


def test_a_cache_that_is_a_plain_attribute(tmp_path):
    model = module(lambda self, x: self.total.add_(x) * torch.tensor([2.0, 3.0]).add_(1))
    model.total = torch.zeros(2)
    model.register_buffer("same_memory", model.total[:], persistent=False)
    compiled = attnc.compile(saved(export(model, (torch.zeros(2),)), tmp_path))
    assert [compiled(torch.ones(2)).tolist() for _ in range(2)] == [[3, 4], [6, 8]]


def test_weights_stay_out_of_text_and_of_the_cache(tmp_path, monkeypatch):
    from attnc.frontend import torch_mlir

    def check(seed):
        torch.manual_seed(seed)
        model = module(lambda self, i: self.table(i) * 2, table=torch.nn.Embedding(2000, 512))
        tokens = torch.tensor([[0, 1999, 7]])
        assert_same(attnc.compile(export(model, (tokens,)))(tokens), model(tokens))

    monkeypatch.setenv("ATTNC_CACHE_DIR", str(tmp_path))
    texts, lower, runs, run = [], torch_mlir.run, [], pipeline.run
    monkeypatch.setattr(torch_mlir, "run", lambda text, x: texts.append(text) or lower(text, x))
    monkeypatch.setattr(pipeline, "run", lambda *given: runs.append(1) or run(*given))
    counts = [(check(seed), len(runs))[1] for seed in (0, 0, 1)]
    assert counts == [2, 2, 3]  # Other weights need only the graph level again.
    assert max(map(len, texts)) < 10**4
    assert sum(x.stat().st_size for x in tmp_path.rglob("*") if x.is_file()) < 10**6


def test_a_mask_in_a_buffer_is_read_and_is_part_of_the_caches_key():
    for diagonal in (0, 2):
        model = module(
            lambda self, q: sdpa(q, q, q, self.keep), keep=torch.ones(20, 20).tril(diagonal) > 0
        )
        program = export(model, (q := randn(1, 2, 20, 8),))
        assert_same(attnc.compile(program)(q), model(q))


def test_lowered_ir_holds_the_weights():
    model = module(lambda self, x: self.norm(x), norm=torch.nn.LayerNorm(100))
    model.norm.weight.normal_()
    x = 1000 + randn(3, 100)
    assert_same(attnc.compile(graph_of(export(model, (x,))))(x), model(x), 1e-3)


@pytest.mark.parametrize(
    ("compute", "message"),
    [
        (lambda x: torch.nn.functional.dropout(x, 0.5), "for dropout, export in eval mode"),
        (lambda x: torch.linalg.svdvals(x), "'torch.aten._linalg_svd' is not supported"),
    ],
)
def test_what_is_not_supported_is_named(compute, message):
    def forward(self, x):
        return compute(x)

    with pytest.raises(attnc.CompileError, match=message):
        attnc.compile(export(module(forward), (randn(4, 4),)))


def test_a_module_must_be_exported_first():
    with pytest.raises(TypeError, match=r"got Linear: pass it to torch\.export\.export first"):
        attnc.compile(torch.nn.Linear(2, 2))
