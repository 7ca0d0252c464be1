"""Changes the keywords that a part of a model is called with, while its attention is attnc's."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

Keywords = dict[str, Any]
Change = Callable[[Keywords], Keywords]


def add_once(part: Any, change: Change, name: str) -> None:
    """`name` is what attnc is registered as. A part is looked over again at each switch."""
    mark = f"_attnc{change.__name__}"
    if not hasattr(part, mark):
        part.register_forward_pre_hook(functools.partial(_apply, change, name), with_kwargs=True)
        setattr(part, mark, True)


def _apply(change: Change, name: str, part: Any, arguments: Any, keywords: Keywords) -> Any:
    if part.config._attn_implementation != name:
        return None
    return arguments, change(keywords)
