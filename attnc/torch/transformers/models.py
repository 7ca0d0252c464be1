"""Looks over each model that asks for attnc, as it is built or switched.

transformers has no hook for a back end to do so, and so three public methods of `PreTrainedModel`
are wrapped. They change nothing for a model that does not ask for attnc.
"""

from __future__ import annotations

import functools
from typing import Any

from attnc.torch.transformers import block_lists, own_attention, positions, towers


def watch(base: Any, name: str) -> None:
    """`base` is `PreTrainedModel`, and `name` is what attnc is registered as."""
    choose, finish = base.get_correct_attn_implementation, base.post_init
    switch = base.set_attn_implementation

    def add_hooks(model: Any) -> None:
        towers.shield(model, base, name)
        positions.pass_on(model, name)
        block_lists.pass_on_counts(model, name)

    @functools.wraps(choose)
    def choose_and_check(model: Any, *arguments: Any, **keywords: Any) -> Any:
        if _asks_for(model.config, name):  # A new model calls this before it builds its layers.
            own_attention.refuse_in_tables(type(model), name)
        return choose(model, *arguments, **keywords)

    @functools.wraps(finish)
    def finish_and_check(model: Any) -> None:
        finish(model)
        if model.config._attn_implementation == name:
            own_attention.warn_if_unused(model, base)
        if _asks_for(model.config, name):
            add_hooks(model)

    @functools.wraps(switch)
    def switch_and_check(model: Any, attn_implementation: Any, *more: Any, **keywords: Any) -> None:
        switch(model, attn_implementation, *more, **keywords)
        for part in (x for x in model.modules() if isinstance(x, base)):
            # transformers leaves the config of a model that it knows it cannot switch.
            if name in (attn_implementation, part.config._attn_implementation):
                own_attention.warn_if_unused(part, base)
            if _asks_for(part.config, name):
                add_hooks(part)

    base.get_correct_attn_implementation, base.post_init = choose_and_check, finish_and_check
    base.set_attn_implementation = switch_and_check


def _asks_for(config: Any, name: str) -> bool:
    """Whether a config, or that of one of the model's parts, names this implementation."""
    parts = (getattr(config, key, None) for key in getattr(config, "sub_configs", ()))
    is_named = getattr(config, "_attn_implementation", None) == name
    return is_named or any(_asks_for(part, name) for part in parts)
