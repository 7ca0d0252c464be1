"""Each text of a padding-free batch gives with attnc what it gives alone with eager attention."""

import copy
import types

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from test_transformers import (  # noqa: E402
    GROUPED,
    SIZES,
    VOCABULARY,
    assert_near,
    assert_same_gradients,
    models,
)
from transformers import masking_utils  # noqa: E402

import attnc  # noqa: E402
from attnc.torch.transformers import forward, masks, packing  # noqa: E402

pytestmark = pytest.mark.filterwarnings("error:this model computes with its attention mask")

LENGTHS = (9, 21, 1, 14)
OFFSETS = torch.tensor([0, 9, 30, 31, 45], dtype=torch.int32)
PACKED = {"cu_seq_lens_q": OFFSETS, "cu_seq_lens_k": OFFSETS}
CHANGES = {
    "llama": {},
    "bert": {},
    "gemma2": {"sliding_window": 6},
    "gpt_oss": {"sliding_window": 6},
    "modernbert": {"local_attention": 8},
    "llama4_text": {},
}


def texts(place="cpu"):
    generator = torch.Generator().manual_seed(1)
    return [torch.randint(2, VOCABULARY, (1, n), generator=generator).to(place) for n in LENGTHS]


def flattened(place="cpu", offsets=True, **options):
    collate = transformers.DataCollatorWithFlattening(return_flash_attn_kwargs=offsets, **options)
    batch = collate([{"input_ids": text[0].tolist()} for text in texts()])
    return {name: x.to(place) if torch.is_tensor(x) else x for name, x in batch.items()}


def alone(model, place="cpu"):
    return torch.cat([model(text).logits for text in texts(place)], dim=1)


def assert_trains_as_alone(pair, inputs, place="cpu"):
    assert_same_gradients(pair, [pair[0](**inputs).logits[0], alone(pair[1], place)[0]])


@pytest.mark.parametrize("name", CHANGES)
def test_offsets_keep_texts_apart(name, place):
    assert_trains_as_alone(models(name, place, **CHANGES[name]), flattened(place), place)


@pytest.mark.parametrize("name", ["llama", "gemma2", "llama4_text"])
@torch.no_grad()
def test_offsets_without_a_cache(name):
    """transformers then finds the texts too, and its mask reads arrays by place in the row."""
    ours, eager = models(name, **CHANGES[name])
    assert_near(ours(**flattened(), use_cache=False).logits, alone(eager))


@pytest.mark.parametrize("name", CHANGES)
def test_position_ids_alone_keep_texts_apart(name, place):
    inputs = flattened(place, offsets=False)
    assert_trains_as_alone(models(name, place, **CHANGES[name]), inputs, place)


@pytest.mark.parametrize("case", ["full_mask", "two_rows", "static_cache", "seq_idx"])
@torch.no_grad()
def test_other_batches_without_offsets(case):
    (ours, eager), inputs = models("llama"), flattened(offsets=False)
    del inputs["labels"]
    if case == "full_mask":
        inputs["attention_mask"] = torch.ones_like(inputs["input_ids"])
    elif case == "two_rows":
        inputs["input_ids"] = inputs["input_ids"].repeat(2, 1)
    elif case == "static_cache":
        inputs["past_key_values"] = transformers.StaticCache(ours.config, max_cache_len=64)
    else:
        inputs = flattened(offsets=False, return_position_ids=False, return_seq_idx=True)
    assert_near(ours(**inputs).logits[-1:], alone(eager))


@pytest.mark.parametrize("case", ["gap", "repeat", "padding", "cached_text"])
@torch.no_grad()
def test_position_ids_that_begin_no_text(case):
    ids, logits = texts()[1], []
    positions = {"gap": [*range(9), *range(20, 32)], "repeat": [*range(9), *[9] * 12]}
    inputs = {"position_ids": torch.tensor([positions.get(case, [*range(9), *range(12)])])}
    if case == "padding":
        inputs["attention_mask"] = torch.arange(21)[None] != 9
    for model in models("llama"):
        cache = {"past_key_values": model(ids).past_key_values} if case == "cached_text" else {}
        logits.append(model(ids, **inputs, **cache).logits)
    assert_near(*logits)


@torch.no_grad()
def test_padding_after_the_last_text():
    (ours, eager), inputs = models("llama"), flattened()
    for name in ("input_ids", "position_ids", "labels"):
        inputs[name] = torch.nn.functional.pad(inputs[name], (0, 3))
    logits = ours(**inputs, attention_mask=torch.arange(48)[None] < 45).logits
    assert_near(logits[:, :45], alone(eager))


@pytest.mark.parametrize("use_cache", [True, False])
@pytest.mark.parametrize("offsets", [True, False])
def test_a_compiled_model_trains_in_one_graph(offsets, use_cache):
    pair = models("gemma2", **CHANGES["gemma2"])
    torch.compiler.reset()
    pair[0].compile(fullgraph=True, backend="aot_eager")
    assert_trains_as_alone(pair, {**flattened(offsets=offsets), "use_cache": use_cache})


def test_a_position_bias_and_its_gradient():
    config = transformers.T5Config(
        vocab_size=VOCABULARY, d_model=64, d_kv=16, d_ff=32, num_layers=1, num_heads=4
    )
    ours = transformers.T5EncoderModel(config).eval()
    eager = copy.deepcopy(ours)
    ours.set_attn_implementation("attnc")
    eager.set_attn_implementation("eager")
    if ours.config._attn_implementation != "attnc":
        pytest.skip("this release's T5 has its own attention")
    found = ours(flattened()["input_ids"], **PACKED).last_hidden_state[0]
    expected = torch.cat([eager(text).last_hidden_state[0] for text in texts()])
    assert_same_gradients((ours, eager), [found, expected])


def dense_attention(query, key, value, keep):
    out = torch.nn.functional.scaled_dot_product_attention(query, key, value, keep)
    return out.transpose(1, 2)


@pytest.mark.parametrize("kind", ["bool", "float", "overlay", "none", "window"])
def test_each_text_gets_its_square_of_the_mask(kind):
    """With no mask, the call is a vision tower's on its own images."""
    query, key, value = torch.randn(3, 1, 4, 45, 16)
    text = torch.arange(4).repeat_interleave(torch.tensor(LENGTHS))
    keep = (torch.rand(45, 45) < 0.5) | torch.eye(45, dtype=torch.bool)
    mask, options = keep[None, None], {}
    if kind == "float":
        mask = torch.where(mask, 0.0, torch.finfo(torch.float32).min)
    elif kind == "overlay":
        sizes = {"batch_size": 1, "q_length": 45, "kv_length": 45}
        mask = masks.make_mask(**sizes, mask_function=lambda b, h, q, k: keep[q, k], use_vmap=True)
    elif kind == "none":
        mask, keep = None, True
    elif kind == "window":
        mask, options = None, {"sliding_window": 4}
        keep = abs(torch.arange(45) - torch.arange(45)[:, None]) < 4
    found, _ = forward.attend(None, query, key, value, mask, **PACKED, **options)
    assert_near(found, dense_attention(query, key, value, (text == text[:, None]) & keep))


def test_a_window_over_packed_texts_needs_no_tiles_classified():
    mask = masks.make_mask(
        **{"batch_size": 1, "q_length": 45, "kv_length": 45, "local_size": 8},
        mask_function=masking_utils.sliding_window_causal_mask_function(8),
        allow_is_causal_skip=True,
    )
    options = packing.packed_options(mask.structure, None, OFFSETS, OFFSETS, (1, 1, 45, 45), "cpu")
    module = attnc.build(*torch.ones(3, 45, 1, 16), layout="THD", **options)
    assert "classify_tiles" not in str(attnc.lower(module, "cpu", "tile"))


def test_chunks_are_counted_from_each_text_that_positions_mark():
    query, key, value = torch.randn(3, 1, 4, 45, 16)
    positions = flattened()["position_ids"]
    mask = masks.make_mask(
        **{"batch_size": 1, "q_length": 45, "kv_length": 45, "local_size": 8},
        mask_function=masking_utils.chunked_causal_mask_function(8, torch.zeros(1, dtype=int)),
        config=types.SimpleNamespace(attention_chunk_size=8),
        allow_is_causal_skip=True,
    )
    chunk = (positions[0] % 8 == 0).cumsum(0)
    found, _ = forward.attend(None, query, key, value, mask, position_ids=positions)
    assert_near(found, dense_attention(query, key, value, (chunk == chunk[:, None]).tril()))


@pytest.mark.parametrize("switched", [False, True])
@torch.no_grad()
def test_the_offsets_of_texts_do_not_reach_a_vision_tower(switched):
    vision = {"model_type": "clip_vision_model", **SIZES, "image_size": 32, "patch_size": 8}
    config = transformers.LlavaConfig(
        text_config={"model_type": "llama", **GROUPED}, vision_config=vision, image_token_id=1
    )
    model = transformers.AutoModelForImageTextToText.from_config(
        config, attn_implementation="eager" if switched else "attnc"
    ).eval()
    if switched:
        model.set_attn_implementation("attnc")
    inputs, images = flattened(), torch.randn(1, 3, 32, 32)
    inputs["input_ids"][0, 10:26] = 1
    found = model(**inputs, pixel_values=images).logits[:, 9:30]
    model.set_attn_implementation("eager")
    assert_near(found, model(inputs["input_ids"][:, 9:30], pixel_values=images).logits)


@torch.no_grad()
def test_offsets_that_cannot_describe_the_keys_are_refused():
    model, inputs = models("llama")[0], flattened()
    with pytest.raises(ValueError, match="45 queries and 54 keys"):
        model(**inputs, past_key_values=model(texts()[0]).past_key_values)
    with pytest.raises(ValueError, match="a batch of 2"):
        model(inputs["input_ids"].repeat(2, 1), **PACKED)
    with pytest.raises(ValueError, match="must be given together"):
        model(inputs["input_ids"], cu_seq_lens_q=OFFSETS)


@pytest.mark.parametrize("is_compiled", [False, True])
@torch.no_grad()
def test_the_last_rows_of_a_mask_keep_texts_apart(is_compiled):
    """Gemma 4 runs its last layers only for the tokens whose logits are kept."""
    (ours, eager), inputs = models("gemma4_text"), flattened(offsets=False)
    del inputs["labels"]
    model = torch.compile(ours, backend="eager") if is_compiled else ours
    assert_near(model(**inputs, logits_to_keep=20).logits, alone(eager)[:, -20:])
