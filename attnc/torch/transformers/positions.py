"""Brings a model's `position_ids` to its attention, where they mark the texts of a row.

Some models, such as ModernBERT and Llama 4, use them up before that. Keywords that a model does
not know reach every layer, so the positions go in a second time, under a name of attnc's own.
"""

from __future__ import annotations

import functools
import inspect
from typing import Any


def pass_on(model: Any, name: str) -> None:
    """Gives a single stack of self-attention a hook, which acts while its attention is `name`."""
    config = model.config
    crosses = any(getattr(config, x, False) for x in ("is_encoder_decoder", "add_cross_attention"))
    is_stack = model.base_model is model and not (crosses or config.sub_configs)
    parameters = inspect.signature(model.forward).parameters.values()
    takes_any = any(x.kind is x.VAR_KEYWORD for x in parameters)
    if is_stack and takes_any and not hasattr(model, "_attnc_passes_positions"):
        model.register_forward_pre_hook(functools.partial(_add, name), with_kwargs=True)
        model._attnc_passes_positions = True


def _add(name: str, model: Any, arguments: Any, keywords: dict[str, Any]) -> Any:
    positions = keywords.get("position_ids")
    if positions is None or positions.shape[-1] == 1 or model.config._attn_implementation != name:
        return None
    return arguments, keywords | {"attnc_position_ids": positions}
