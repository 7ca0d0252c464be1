"""Keeps the offsets of a padding-free batch of texts away from a model's image and audio towers.

A multimodal model hands all its keywords to its towers, whose tokens the offsets do not count. An
attention call cannot tell those from offsets that a tower makes for its own images, so they are
dropped where they enter the tower.
"""

from __future__ import annotations

import re
from typing import Any

from attnc.torch.transformers import hooks

_TOWER = re.compile("vision|visual|image|video|audio|speech")  # In the name of a sub-config.
_OF_THE_TEXTS = ("cu_seq_lens_q", "cu_seq_lens_k", "max_length_q", "max_length_k", "seq_idx")


def shield(model: Any, base: type, name: str) -> None:
    """Gives each of the model's towers a hook, which acts while the tower's attention is `name`."""
    config = model.config
    kinds = {type(getattr(config, key, None)) for key in config.sub_configs if _TOWER.search(key)}
    for part in model.modules():
        is_tower = isinstance(part, base) and type(part.config) in kinds  # type: ignore[attr-defined]
        if is_tower:
            hooks.add_once(part, _without_texts, name)


def _without_texts(keywords: hooks.Keywords) -> hooks.Keywords:
    return {key: x for key, x in keywords.items() if key not in _OF_THE_TEXTS}
