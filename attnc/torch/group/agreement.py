"""Ranks compare their calls before any data moves, so that all go on or all fail."""

from __future__ import annotations

import hashlib
import itertools
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from attnc.runtime.libraries.torch_internals import outside_func_transforms
from attnc.torch.group.transport import Transport

_MESSAGE_BYTES = 4096
_LONGEST_FACT, _LONGEST_FAILURE = 100, 600  # So that any message fits.

_numbers = itertools.count()


@dataclass
class Agreement:
    facts: dict[str, Any] = field(default_factory=dict)  # What all the ranks must have alike.
    offer: Any = None  # A few words of JSON that the others are told, and need not have alike.
    # Once they have agreed: each rank's offer, and a number for the call that is the same on all.
    offers: list[Any] = field(default_factory=list)
    number: int = 0


def describe(tensor: Tensor) -> str:
    is_recorded = tensor.requires_grad and torch.is_grad_enabled()
    shape = f"{str(tensor.dtype).removeprefix('torch.')}{list(tensor.shape)}"
    return f"{shape} on {tensor.device.type}" + " that requires grad" * is_recorded


def digest(thing: object) -> str:
    return f"<digest {hashlib.sha256(ascii(thing).encode()).hexdigest()[:16]}>"


@contextmanager
def agreement(transport: Transport, call: str) -> Iterator[Agreement]:
    """The code inside checks this rank's arguments and states its facts. If it fails, the other
    ranks hear why."""
    own = Agreement({"the call": call})
    try:
        yield own
    except Exception as failure:
        text = f"{type(failure).__name__}: {failure}".encode("ascii", "replace").decode()
        _exchange(transport, {"failure": text[:_LONGEST_FAILURE]})
        raise
    facts = {name: _brief(fact) for name, fact in own.facts.items()}
    messages = _exchange(transport, {"facts": facts, "offer": own.offer, "number": next(_numbers)})
    for rank, message in enumerate(messages):
        if "failure" in message:
            raise ValueError(f"rank {rank} of the group cannot go on: {message['failure']}")
    first = messages[0]["facts"]
    for rank, message in enumerate(messages):
        for name, fact in first.items():
            if (other := message["facts"].get(name)) != fact:
                raise ValueError(
                    f"the ranks disagree on {name}: rank 0 has {fact}, and rank {rank} has {other}"
                )
    own.offers, own.number = [x["offer"] for x in messages], messages[0]["number"]


def _brief(fact: object) -> str:
    text = str(fact)
    return text if len(json.dumps(text)) <= _LONGEST_FACT else digest(text)


def _exchange(transport: Transport, message: dict[str, Any]) -> list[dict[str, Any]]:
    if transport.size == 1:
        return [message]
    padded = bytearray(json.dumps(message).encode().ljust(_MESSAGE_BYTES))
    with outside_func_transforms():  # Its tensors have no memory to read.
        sent = torch.frombuffer(padded, dtype=torch.uint8).to(transport.device)
        received = torch.stack(transport.gather(sent)).cpu().numpy()
    return [json.loads(x.tobytes()) for x in received]
