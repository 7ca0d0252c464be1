"""Each way into attnc makes a pretrained model write what eager attention does."""

import copy
import runpy

import pytest
import torch
import transformers
from support import ROOT

import attnc.torch
from attnc import flash_attn
from attnc.calls.attention import dispatcher

NAME, NEW = "distilbert/distilgpt2", 20
PROMPTS = ["A compiler is a program that", "When the rain stopped, the two of them walked to"]


@pytest.fixture(scope="module")
def loaded():
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(NAME, padding_side="left")
        model = transformers.AutoModelForCausalLM.from_pretrained(NAME, attn_implementation="eager")
    except OSError as failure:
        pytest.skip(f"cannot download {NAME}: {failure}")
    tokenizer.pad_token = tokenizer.eos_token
    inputs = tokenizer(PROMPTS, return_tensors="pt", padding=True)
    return model, inputs, generated(model, inputs)


def generated(model, inputs):
    return model.generate(**inputs, max_new_tokens=NEW, do_sample=False)[:, -NEW:].tolist()


def by_name(model, inputs):
    model.set_attn_implementation("attnc")
    return generated(model, inputs)


def activated(model, inputs):
    model.set_attn_implementation("sdpa")
    with attnc.torch.activate():
        return generated(model, inputs)


def batched(model, inputs):
    model.set_attn_implementation("attnc")
    found = model.generate_batch(
        [ids[kept.bool()].tolist() for ids, kept in zip(*inputs.values(), strict=True)],
        transformers.GenerationConfig(max_new_tokens=NEW, do_sample=False, eos_token_id=-1),
        transformers.ContinuousBatchingConfig(16, num_blocks=32, max_batch_tokens=64),
    )
    return [x.generated_tokens for x in found.values()]


def through_flash_attn(model, inputs):
    """The layer keeps the cache, and gets only the new keys."""
    caches, padding = {}, (inputs["attention_mask"] == 0).sum(1)

    def attend(layer, query, key, value, mask, **_):
        q, k, v = (x.transpose(1, 2)[:, -query.shape[2] :] for x in (query, key, value))
        own = caches.setdefault(layer, torch.empty(2, len(q), 64, *q.shape[2:]))
        before = (key.shape[2] - q.shape[1]) * torch.ones_like(padding)
        options = {"cache_seqlens": before, "cache_leftpad": padding, "causal": True}
        return flash_attn.flash_attn_with_kvcache(q, *own, k, v, **options), None

    transformers.AttentionInterface.register("layer_under_test", attend)
    model.set_attn_implementation("layer_under_test")
    return generated(model, inputs)


@pytest.mark.parametrize("way", [by_name, activated, batched, through_flash_attn])
def test_greedy_tokens(loaded, way):
    model, inputs, expected = loaded
    dispatcher.clear()
    assert way(model, inputs) == expected
    assert dispatcher._entries


def test_the_serving_example_gives_the_tokens_of_generate(loaded, place):
    """Prompts are cut into chunks beside running requests, and the last waits for pages."""
    example, (model, inputs, _) = runpy.run_path(str(ROOT / "examples/serve.py")), loaded
    model = copy.deepcopy(model).to(place)
    model.set_attn_implementation("eager")
    short, long = (ids[kept.bool()].tolist() for ids, kept in zip(*inputs.values(), strict=True))
    prompts = [short, long * 4, long, short + long]
    requests = [example["Request"](list(x), len(x) + NEW) for x in prompts]
    example["serve"](model, requests, pages=9, tokens_per_step=12)
    for prompt, request in zip(prompts, requests, strict=True):
        alone = {"input_ids": torch.tensor([prompt], device=place)}
        assert [request.tokens[-NEW:]] == generated(model, alone)


def test_quantizing_errs_little_on_real_activations(loaded):
    """A GPU's tiles are run on the CPU. With -s, it prints each layer's relative error."""
    text = (ROOT / "test/corpus/README.md").read_text() * 5
    tokens = transformers.AutoTokenizer.from_pretrained(NAME)(text, return_tensors="pt").input_ids
    model, layers = copy.deepcopy(loaded[0]), []
    model.set_attn_implementation("eager")
    for block in model.transformer.h:
        block.attn.c_attn.register_forward_hook(lambda _, inputs, qkv: layers.append(qkv))
    with torch.no_grad():
        model(tokens[:, :1024])
    # Heads of 64 would stay exact. Zeros widen them, and change no score.
    heads = (x.half().unflatten(-1, (3, 12, 64)) for x in layers)
    layers = [torch.nn.functional.pad(x, (0, 64)).unbind(2) for x in heads]
    options = {"layout": "BSHD", "causal": True, "scale": 64**-0.5}
    module = attnc.build(*layers[0], **options, quantize=True)
    quantized = attnc.compile(attnc.lower(module, "sm_80", "tile"), "cpu")
    for arrays in layers:
        exact = attnc.attention(*(x.float() for x in arrays), **options)
        print(f"{(error := (quantized(*arrays) - exact).norm() / exact.norm()):.2%}")
        assert 0.001 < error < 0.05
