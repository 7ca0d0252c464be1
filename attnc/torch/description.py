"""All of an attention call but its tensors, as the text that the operators take."""

from __future__ import annotations

import functools
import json
from typing import Any, NamedTuple

from attnc.api.request import Request
from attnc.frontend.tracing.tape import Step, Variant


class Description(NamedTuple):
    """With dropout, the seed follows the arrays that `names` names."""

    names: tuple[str, ...]
    asked: Request
    variant: Variant
    target: str | None
    wanted: tuple[str, ...] = ()  # In the backward pass, the arrays that get a gradient.


@functools.lru_cache(maxsize=1024)
def to_text(description: Description) -> str:
    fields = description._replace(asked=description.asked._asdict())  # type: ignore[arg-type]
    return json.dumps(fields._asdict())


@functools.lru_cache(maxsize=1024)
def from_text(text: str) -> Description:
    fields = json.loads(text)
    tapes = (x and tuple(Step(*step) for step in x) for x in _tuples(fields["variant"]))
    return Description(
        tuple(fields["names"]),
        Request(**fields["asked"]),
        Variant(*tapes),
        fields["target"],
        tuple(fields["wanted"]),
    )


def _tuples(thing: Any) -> Any:
    return tuple(map(_tuples, thing)) if isinstance(thing, list) else thing
