"""What attnc cannot do for a model of transformers, it says."""

import warnings

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from test_transformers import GROUPED, SIZES, assert_near, batch, models  # noqa: E402

from attnc.torch.transformers import forward  # noqa: E402

OWN_ATTENTION = {
    "deberta-v2": SIZES,
    "xlnet": {"d_model": 64, "n_layer": 1, "n_head": 4, "d_inner": 32, "vocab_size": 100},
    "bloom": {"hidden_size": 64, "n_layer": 1, "n_head": 4, "vocab_size": 100},
}


def build(name, implementation, **options):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(name, **options)
    return transformers.AutoModel.from_config(config, attn_implementation=implementation).eval()


@pytest.mark.parametrize(
    "name", ["block_indices", "block_table", "head_mask", "cu_seqlens", "novel"]
)
def test_a_keyword_that_is_not_understood_is_named(name):
    query = torch.ones(1, 1, 2, 4)
    with pytest.raises(NotImplementedError, match=f"the keyword '{name}'"):
        forward.attend(None, query, query, query, None, **{name: torch.zeros(1)})


def test_the_weights_are_refused():
    with pytest.raises(ValueError, match="for output_attentions=True, use"):
        models("llama")[0](**batch(), output_attentions=True)


@torch.no_grad()
def test_bookkeeping_and_empty_keywords_pass():
    inputs = batch(padding="right")
    ids = inputs["input_ids"]
    inputs |= {"labels": ids, "shift_labels": ids, "num_items_in_batch": torch.tensor(80)}
    inputs |= {"output_hidden_states": True, "output_attentions": False, "return_dict": True}
    inputs |= {"token_type_ids": torch.zeros_like(ids), "indices": None, "novel": None}
    assert_near(*(model(**inputs).loss for model in models("llama")))


@pytest.mark.parametrize("name", OWN_ATTENTION)
@pytest.mark.filterwarnings("ignore:this model computes with its attention mask")
@torch.no_grad()
def test_a_model_that_never_calls_attnc_says_so_and_works(name):
    with pytest.warns(UserWarning, match=r"Model \(\w+Attention.*\) never calls attnc") as caught:
        ours = build(name, "attnc", **OWN_ATTENTION[name])
    assert sum("never calls" in str(x.message) for x in caught) == 1
    eager, inputs = build(name, "eager", **OWN_ATTENTION[name]), batch()
    assert_near(ours(**inputs)[0], eager(**inputs)[0])
    with pytest.warns(UserWarning, match="never calls attnc"):
        eager.set_attn_implementation("attnc")


@pytest.mark.parametrize("name", ["sam", "gpt_neo"])
def test_a_model_with_a_table_of_attention_classes_names_the_cause(name):
    with torch.device("meta"):
        with pytest.raises(ValueError, match=r"Attention comes from a fixed table.*Leave"):
            build(name, "attnc")
        model = build(name, "eager")
    with pytest.warns(UserWarning, match="(SamVisionEncoder|GPTNeoModel) .* never calls attnc"):
        model.set_attn_implementation("attnc")


def test_there_is_no_warning_where_attnc_is_called_or_not_asked_for():
    with warnings.catch_warnings(), torch.device("meta"):
        warnings.filterwarnings("error", ".*never calls attnc")
        build("llama", "attnc", **GROUPED)
        build("bert", "eager", **SIZES).set_attn_implementation("attnc")
        build("bloom", "eager").set_attn_implementation("eager")
        sam = build("sam", {"": "attnc", "vision_config": "eager"})
    assert sam.config.mask_decoder_config._attn_implementation == "attnc"
