"""`generate_batch` gives each request the tokens that eager attention gives it alone."""

import pytest
import torch
import transformers
from test_transformers import VOCABULARY, models

from attnc.torch.transformers import batching

pytestmark = pytest.mark.skipif(
    not hasattr(getattr(transformers, "ContinuousBatchingConfig", None), "page_size"),
    reason="this release of transformers batches in another way",
)
NEW = 7


@pytest.mark.parametrize(
    ("name", "page_size", "is_paged"),
    [("llama", 16, True), ("llama", 12, True), ("gemma2", 16, False), ("gpt_oss", 16, False)],
)
def test_mixed_requests(name, page_size, is_paged, place, monkeypatch):
    """The long prompts are prefilled in chunks, beside requests that are decoding."""
    (ours, eager), appends, append = models(name, place), [], batching.append
    monkeypatch.setattr(batching, "append", lambda *x: appends.append(x) or append(*x))
    random = torch.Generator().manual_seed(0)
    prompts = [torch.randint(2, VOCABULARY, (n,), generator=random) for n in (3, 70, 14, 1, 41)]
    found = ours.generate_batch(
        [x.tolist() for x in prompts],
        transformers.GenerationConfig(max_new_tokens=NEW, do_sample=False, eos_token_id=-1),
        transformers.ContinuousBatchingConfig(page_size, num_blocks=64, max_batch_tokens=64),
    )
    expected = [
        eager.generate(x[None].to(place), max_new_tokens=NEW, do_sample=False)[0, -NEW:].tolist()
        for x in prompts
    ]
    assert [x.generated_tokens for x in found.values()] == expected
    assert bool(appends) == is_paged
    assert ours.config._attn_implementation == "attnc"
