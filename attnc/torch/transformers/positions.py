"""Brings a model's `position_ids` to its attention, where they mark the texts of a row.

Some models, such as ModernBERT and Llama 4, use them up before that. Keywords that a model does
not know reach every layer, so the positions go in a second time, under a name of attnc's own.
"""

from __future__ import annotations

import inspect
from typing import Any

from attnc.torch.transformers import hooks


def pass_on(model: Any, name: str) -> None:
    """Gives a single stack of self-attention a hook, which acts while its attention is `name`."""
    config = model.config
    crosses = any(getattr(config, x, False) for x in ("is_encoder_decoder", "add_cross_attention"))
    is_stack = model.base_model is model and not (crosses or config.sub_configs)
    parameters = inspect.signature(model.forward).parameters.values()
    takes_any = any(x.kind is x.VAR_KEYWORD for x in parameters)
    if is_stack and takes_any:
        hooks.add_once(model, _with_positions, name)


def _with_positions(keywords: hooks.Keywords) -> hooks.Keywords:
    positions = keywords.get("position_ids")
    if positions is None or positions.shape[-1] == 1:
        return keywords
    return keywords | {"attnc_position_ids": positions}
