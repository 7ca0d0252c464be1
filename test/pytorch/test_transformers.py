"""Models of transformers give with attnc what they give with eager attention."""

import copy
import functools
import subprocess
import sys
import types

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from transformers import masking_utils  # noqa: E402

import attnc.torch  # noqa: E402
from attnc.calls import jit  # noqa: E402
from attnc.torch.transformers import forward, masks  # noqa: E402

# A mask that is made in full gives the right numbers, so only this would show it.
pytestmark = pytest.mark.filterwarnings("error:this model computes with its attention mask")
with_indexers = pytest.mark.skipif(
    "indexed_attention" not in transformers.masking_utils.LAYER_PATTERN_TO_MASK_FUNCTION_MAPPING,
    reason="this release of transformers gives its sparse layers a dense mask",
)

LENGTH, WINDOW, VOCABULARY = 40, 36, 100  # Enough keys for the decoding kernels.
TOKENS = {"vocab_size": VOCABULARY, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": None}
SIZES = {"hidden_size": 64, "intermediate_size": 32, "num_hidden_layers": 2, **TOKENS}
SIZES |= {"num_attention_heads": 4, "initializer_range": 0.15}  # So that attention is not flat.
GROUPED = {**SIZES, "num_key_value_heads": 2, "head_dim": 16}
MODELS = {
    "gpt2": ("CausalLM", {"n_embd": 64, "n_layer": 2, "n_head": 4, "initializer_range": 0.15}),
    "llama": ("CausalLM", GROUPED),
    "bert": ("MaskedLM", SIZES),
    "t5": ("Seq2SeqLM", {"d_model": 64, "d_kv": 16, "d_ff": 32, "num_layers": 2, "num_heads": 4}),
    "gemma2": (
        "CausalLM",
        {**GROUPED, "sliding_window": WINDOW, "attn_logit_softcapping": 1.0},
    ),
    "gpt_oss": (
        "CausalLM",
        {**GROUPED, "num_local_experts": 2, "num_experts_per_tok": 2}
        | {"sliding_window": WINDOW, "layer_types": ["sliding_attention"] * 2},
    ),
}
SPECIAL_MODELS = {
    "gemma4_text": (
        "CausalLM",
        {**GROUPED, "num_hidden_layers": 4, "num_kv_shared_layers": 2, "sliding_window": 8}
        | {"layer_types": ["sliding_attention", "full_attention"] * 2, "global_head_dim": 32}
        | {"vocab_size_per_layer_input": VOCABULARY, "hidden_size_per_layer_input": 8},
    ),
    "inkling2_text": (
        "CausalLM",
        {**GROUPED, "swa_num_attention_heads": 4, "swa_num_key_value_heads": 2, "swa_head_dim": 16}
        | {"n_routed_experts": 2, "num_experts_per_tok": 2, "moe_intermediate_size": 32}
        | {"sliding_window_size": 8, "rel_extent": 8, "unpadded_vocab_size": VOCABULARY},
    ),
    "modernbert": ("MaskedLM", {**SIZES, "cls_token_id": 1, "sep_token_id": 1}),
    "llama4_text": (
        "CausalLM",
        {**GROUPED, "intermediate_size_mlp": 32, "moe_layers": [], "attention_chunk_size": 8},
    ),
    "deepseek_v32": (
        "CausalLM",
        {**SIZES, "num_key_value_heads": 4, "first_k_dense_replace": 2, "index_topk": 8}
        | {"q_lora_rank": 16, "kv_lora_rank": 16, "index_n_heads": 2, "index_head_dim": 16}
        | {"qk_rope_head_dim": 8, "qk_nope_head_dim": 8, "v_head_dim": 16},
    ),
    "minimax_m3_vl_text": (
        "CausalLM",
        {**GROUPED, "rotary_dim": 8, "dense_intermediate_size": 32, "index_n_heads": 2}
        | {"index_head_dim": 16, "index_block_size": 6, "index_topk_blocks": 3}
        | {"layer_types": ["indexed_attention"] * 2, "mlp_layer_types": ["dense"] * 2},
    ),
    "deepseek_v4": (
        "CausalLM",
        {**GROUPED, "num_key_value_heads": 1, "q_lora_rank": 16, "o_lora_rank": 16, "o_groups": 2}
        | {"n_routed_experts": 2, "num_experts_per_tok": 2, "moe_intermediate_size": 32}
        | {"index_n_heads": 2, "index_head_dim": 16, "sliding_window": 8}
        | {"layer_types": ["sliding_attention", "compressed_sparse_attention"]},
    ),
}


def models(name, place="cpu", **changes):
    """With attnc, and with eager attention, on the same weights."""
    head, options = (MODELS | SPECIAL_MODELS)[name]
    options = {**TOKENS, "decoder_start_token_id": 1, **options, **changes}
    config, made = transformers.AutoConfig.for_model(name, **options), []
    for implementation in ("attnc", "eager"):
        torch.manual_seed(0)
        model = getattr(transformers, f"AutoModelFor{head}").from_config(
            copy.deepcopy(config), attn_implementation=implementation
        )
        made.append(model.to(place).eval())
    return made


def batch(place="cpu", padding="left"):
    ids = torch.randint(2, VOCABULARY, (3, LENGTH), generator=torch.Generator().manual_seed(1))
    kept = torch.arange(LENGTH) >= torch.tensor([[0], [7], [33]]) * (padding is not None)
    kept = kept.flip(1) if padding == "right" else kept
    return {"input_ids": (ids * kept).to(place), "attention_mask": kept.long().to(place)}


def assert_near(found, expected, what=""):
    """Both are f32, and differ by its rounding through two layers."""
    size = float(expected.detach().abs().max())
    torch.testing.assert_close(
        found, expected, rtol=0, atol=5e-5 * size + 1e-7, msg=lambda text: f"{what}: {text}"
    )


def assert_same_training_step(pair, inputs, counted):
    """Only `counted` positions matter: a row with no visible key is zeros, and eager's a mean."""
    assert_same_gradients(pair, [model(**inputs).logits[counted] for model in pair])


def assert_same_gradients(pair, logits):
    """Compares the two models' [tokens, classes] logits, and the gradients of a loss on them."""
    for x in logits:
        labels = torch.arange(len(x), device=x.device) % x.shape[1]
        torch.nn.functional.cross_entropy(x, labels).backward()
    assert_near(*logits)
    for (name, ours), theirs in zip(pair[0].named_parameters(), pair[1].parameters(), strict=True):
        assert (ours.grad is None) == (theirs.grad is None), name
        if ours.grad is not None:
            assert_near(ours.grad, theirs.grad, name)


def assert_same_generation(pair, inputs, **options):
    options = {"do_sample": False, "output_logits": True, "disable_compile": True, **options}
    ours, theirs = (
        model.generate(**inputs, max_new_tokens=6, return_dict_in_generate=True, **options)
        for model in pair
    )
    assert ours.sequences.tolist() == theirs.sequences.tolist()
    assert_near(torch.stack(ours.logits), torch.stack(theirs.logits))


@pytest.mark.parametrize("name", MODELS)
def test_logits_and_gradients_with_left_padding(name, place):
    inputs = batch(place)
    counted = inputs["attention_mask"].bool()
    if name == "t5":
        inputs["decoder_input_ids"] = inputs["input_ids"][:, 5:]
        inputs["decoder_attention_mask"] = counted = counted[:, 5:]
    assert_same_training_step(models(name, place), inputs, counted)


def test_logits_and_gradients_with_right_padding(place):
    inputs = batch(place, "right")
    assert_same_training_step(models("llama", place), inputs, inputs["input_ids"] >= 0)


@pytest.mark.parametrize("reentrant", [False, True])
@pytest.mark.filterwarnings("ignore:.*gradient_checkpointing_enable")
def test_gradient_checkpointing(reentrant):
    """GPT-2 passes the mask by position, so it is saved and detached too."""
    pair, inputs = models("gpt2", attn_pdrop=0.0, embd_pdrop=0.0, resid_pdrop=0.0), batch()
    pair[0].train().gradient_checkpointing_enable({"use_reentrant": reentrant})
    assert_same_training_step(pair, inputs, inputs["attention_mask"].bool())


def test_packed_position_ids_keep_documents_apart():
    inputs = {"input_ids": batch(padding=None)["input_ids"], "use_cache": False}
    inputs["position_ids"] = torch.cat([torch.arange(n) for n in (11, 1, 28)])[None]
    ours, eager = models("llama")
    with torch.no_grad():
        logits = ours(**inputs).logits
        assert_near(logits, eager(**inputs).logits)
        assert_near(logits[:, 12:], eager(inputs["input_ids"][:, 12:]).logits)


@pytest.mark.parametrize(
    ("name", "cache"),
    [(name, "dynamic") for name in MODELS if name != "bert"]
    + [("llama", "static"), ("gemma2", "static")],
)
def test_cached_generation_with_left_padding(name, cache, place):
    assert_same_generation(models(name, place), batch(place), cache_implementation=cache)


@pytest.mark.parametrize("cache", ["dynamic", "static"])
def test_longer_text_compiles_nothing_more(cache):
    pair, inputs = models("llama"), batch(padding=None)
    assert_same_generation(pair, inputs, cache_implementation=cache)
    compiled = len(jit._programs)
    longer = {name: x.repeat(1, 2) for name, x in inputs.items()}
    assert_same_generation(pair, longer, cache_implementation=cache)
    assert len(jit._programs) == compiled


@pytest.mark.parametrize("name", ["llama", "gemma2"])
def test_prefill_in_chunks(name):
    ids, logits = batch(padding=None)["input_ids"].repeat(1, 2), []
    for model in models(name):
        cache = transformers.DynamicCache(config=model.config)
        with torch.no_grad():
            parts = [model(x, None, None, cache).logits for x in ids.split([40, 20, 20], dim=1)]
        logits.append(torch.cat(parts, dim=1))
    assert_near(*logits)


def test_a_compiled_model_trains_in_one_graph():
    (ours, eager), inputs = models("llama", num_hidden_layers=1), batch()
    ours.compile(fullgraph=True, backend="aot_eager")
    inputs["use_cache"] = False
    assert_same_training_step((ours, eager), inputs, inputs["attention_mask"].bool())


def test_an_exported_model_holds_the_operator():
    (ours, eager), inputs = models("llama", num_hidden_layers=1), {**batch(), "use_cache": False}
    program, counted = torch.export.export(ours, (), inputs), inputs["attention_mask"].bool()
    assert "attnc.attention" in str(program.graph)
    with torch.no_grad():
        assert_near(program.module()(**inputs).logits[counted], eager(**inputs).logits[counted])


def test_compiled_generation_with_a_static_cache(place):
    """The mask is made outside the graph. On a GPU the step is also a CUDA graph."""
    how = {} if place == "cuda" else {"backend": "aot_eager", "mode": None}
    config = transformers.CompileConfig(fullgraph=True, **how)
    config._compile_all_devices = True
    (ours, eager), inputs = models("llama", place, num_hidden_layers=1), batch(place)
    ours.generation_config.compile_config = config
    options = {"max_new_tokens": 6, "do_sample": False}
    seen, prepare = [], ours.prepare_inputs_for_generation

    @functools.wraps(prepare)
    def prepare_and_keep_mask(*arguments, **keywords):
        prepared = prepare(*arguments, **keywords)
        seen.append(prepared["attention_mask"])
        return prepared

    ours.prepare_inputs_for_generation = prepare_and_keep_mask
    torch._dynamo.reset()
    with torch._dynamo.config.patch(error_on_recompile=True):
        found = ours.generate(**inputs, cache_implementation="static", **options)
    assert hasattr(ours, "_compiled_call")
    assert [mask.filled for mask in seen] == [None] * 6
    assert found.tolist() == eager.generate(**inputs, **options).tolist()


@torch.no_grad()
def test_gemma_4_takes_the_last_rows_of_its_masks():
    pair, inputs = models("gemma4_text"), batch()
    assert_same_generation(pair, inputs)
    assert_near(*(model(**inputs, logits_to_keep=5).logits for model in pair))


@with_indexers
def test_keys_that_each_query_selects(place):
    pair, inputs = models("deepseek_v32", place), batch(place, padding=None)
    assert_same_training_step(pair, inputs, inputs["attention_mask"].bool())
    assert_same_generation(pair, inputs)


@with_indexers
def test_blocks_that_each_query_selects(place):
    """The padding ends inside a block."""
    pair, inputs = models("minimax_m3_vl_text", place), batch(place)
    assert_same_training_step(pair, inputs, inputs["attention_mask"].bool())
    assert_same_generation(pair, inputs)
    assert_same_generation(pair, inputs, cache_implementation="static", disable_compile=True)


def test_a_sink_for_each_token():
    if "inkling2_text" not in transformers.CONFIG_MAPPING:
        pytest.skip("this release of transformers has no such model")
    pair, inputs = models("inkling2_text"), batch(padding="right")
    assert_same_training_step(pair, inputs, inputs["attention_mask"].bool())
    assert_same_generation(pair, batch(padding=None))


@pytest.mark.filterwarnings("ignore:There is a performance drop")
def test_an_overlay_stays_a_function_if_it_can_be_traced():
    blocks = torch.tensor([[-1, 0, 0, 0, -1, -1]])
    overlay = masking_utils.or_masks(
        masking_utils.causal_mask_function, masking_utils.blockwise_overlay(blocks)
    )
    options = {"batch_size": 1, "q_length": 6, "kv_length": 6, "use_vmap": True}
    assert masks.make_mask(mask_function=overlay, **options).structure.mask_mod is overlay
    untraceable = masks.make_mask(
        mask_function=lambda b, h, q, k: torch.isin(q - k, blocks), **options
    )
    assert untraceable.structure.mask_mod(0, 0, 2, torch.arange(6)).tolist() == [0, 0, 1, 1, 0, 0]


def test_a_callers_own_mask():
    ours, eager = models("llama")
    ids = batch(padding=None)["input_ids"]
    keep = (torch.rand(3, 1, LENGTH, LENGTH) < 0.5) | torch.eye(LENGTH, dtype=torch.bool)
    additive = torch.where(keep, 0, torch.finfo(torch.float32).min)
    with torch.no_grad():
        for mask in (keep, additive):
            assert_near(ours(ids, mask).logits, eager(ids, additive).logits)


MASKS = {
    "causal": {},
    "static": {"q_offset": torch.tensor(2), "kv_length": 12},
    "window": {"mask_function": masking_utils.sliding_window_causal_mask_function(3)},
    "cropped": {
        "mask_function": masking_utils.sliding_window_causal_mask_function(3),
        **{"kv_offset": 2, "kv_length": 7},
    },
    "both_ways": {"mask_function": masking_utils.bidirectional_mask_function},
    "overlay": {"mask_function": lambda b, h, q, k: (q + k) % 3 != b, "use_vmap": True},
}


@pytest.mark.parametrize("name", MASKS)
def test_a_mask_that_a_model_computes_with_is_eagers(name):
    padding = torch.arange(9) >= torch.tensor([[0], [3]])
    options = {"batch_size": 2, "q_length": 5, "kv_length": 9, "q_offset": 4, **MASKS[name]}
    mask = masks.make_mask(**options, attention_mask=padding)
    assert mask.contiguous().to("cpu").shape == (2, 1, 5, options["kv_length"])
    with pytest.warns(UserWarning, match="cannot skip tiles"):
        assert torch.equal(mask + 0, masking_utils.eager_mask(**options, attention_mask=padding))


def test_a_mask_that_is_changed_in_place_stays_changed():
    query, key, value = torch.randn(3, 1, 4, LENGTH, 16)
    mask = masks.make_mask(batch_size=1, q_length=LENGTH, kv_length=LENGTH)
    with pytest.warns(UserWarning, match="cannot skip tiles"):
        mask[..., :3] = 0
    found, _ = forward.attend(None, query, key[:, :2], value[:, :2], mask)
    expected = torch.nn.functional.scaled_dot_product_attention(
        query, key[:, :2], value[:, :2], mask.clone(), enable_gqa=True
    )
    assert_near(found, expected.transpose(1, 2))


def test_padding_and_causality_arrive_as_structure():
    """A hidden value that the kernel reads would be multiplied by zero, and NaN would show."""
    length, kept = 1024, torch.arange(1024)[None] >= 512
    query, key, value = torch.randn(3, 1, 4, length, 16)
    mask = masks.make_mask(batch_size=1, q_length=length, kv_length=length, attention_mask=kept)
    expected, _ = forward.attend(None, query, key[:, :2], value[:, :2], mask)
    value[:, :, :512] = value[:, :, 768:] = torch.nan
    found, _ = forward.attend(None, query, key[:, :2], value[:, :2], mask)
    assert torch.equal(found[:, 512:768], expected[:, 512:768])
    assert mask.filled is None


def test_a_sliding_window_needs_no_tiles_classified():
    function, query = masking_utils.sliding_window_causal_mask_function(8), torch.ones(50, 16)
    mask = masks.make_mask(batch_size=1, q_length=50, kv_length=50, mask_function=function)
    module = attnc.build(query, query, query, mask_mod=mask.structure.mask_mod)
    assert "classify_tiles" not in str(attnc.lower(module, "cpu", "tile"))


def test_without_a_mask_a_causal_layer_starts_at_the_first_key():
    """As sdpa's does, where the rest of a cache is not yet in use."""
    query, key, value = torch.randn(3, 1, 4, LENGTH, 16)
    layer, inputs = types.SimpleNamespace(is_causal=True), (query[:, :, :20], key, value)
    expected = torch.nn.functional.scaled_dot_product_attention(*inputs, is_causal=True)
    assert_near(forward.attend(layer, *inputs, None)[0], expected.transpose(1, 2))


@pytest.mark.skipif("deepseek_v4" not in transformers.CONFIG_MAPPING, reason="not in this release")
def test_a_sliding_window_does_not_hide_keys_that_the_mask_shows():
    """DeepSeek V4 passes its window, and a mask that also shows compressed keys beyond it."""
    pair, inputs = models("deepseek_v4"), batch(padding=None)
    with pytest.warns(UserWarning, match="cannot skip tiles"):
        assert_same_training_step(pair, inputs, inputs["attention_mask"].bool())
        assert_same_generation(pair, inputs)


def test_transformers_is_not_imported_until_it_is_used():
    """The tests above import the two in the other order."""
    code = """if True:
        import sys, attnc
        assert "torch" not in sys.modules
        import attnc.torch
        assert "transformers" not in sys.modules
        import transformers
        print("attnc" in transformers.AttentionInterface())
        print("attnc" in transformers.AttentionMaskInterface())
    """
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.split() == ["True", "True"], done.stderr
