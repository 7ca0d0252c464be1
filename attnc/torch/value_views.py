"""Finds out when a value's gradient can only ever be seen as a part of the key's.

In latent attention the value is `key[..., :n]`, so autograd adds its gradient to the key's. With
lists of keys, the backward pass makes half as many atomics if it sums the two as one. That is
right only if the program does not ask for the value's own: it must have let go of the slice and
of its node in the graph, and have no hook on either.
"""

from __future__ import annotations

import sys
import weakref
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from attnc.calls.description import Description
from attnc.torch.operators import OPERATOR, route_for

_SLICES = ("AliasBackward0", "SliceBackward0", "SplitBackward0", "SplitWithSizesBackward0")


def watch_value(tensors: Sequence[Tensor], call: Description) -> Callable[[], bool] | None:
    """In the forward pass. None if the two gradients must stay apart.

    Otherwise the backward pass can ask the result whether to join them.
    """
    if "key_indices" not in call.names or call.spec.deterministic or call.spec.layout == "BSH":
        return None
    key, value = tensors[1:3]
    if route_for(tensors) is OPERATOR or not (value.requires_grad and value.numel()):
        return None
    if value is key:
        return lambda: True
    if not _is_first_dims(value, key):
        return None
    return _Slice(value).is_unseen


class _Slice:
    """Notes the ways in which a program can see a slice's gradient."""

    def __init__(self, value: Tensor) -> None:
        node = value.grad_fn
        assert node is not None
        self._tensor, self._hook_lists = weakref.ref(value), []
        for register in (value.register_hook, node.register_prehook, node.register_hook):
            with register(lambda *_: None) as handle:  # Later hooks go into the same dict.
                self._hook_lists.append(handle.hooks_dict_ref())
        # A `GradientEdge` holds the node, which takes no weak reference. So its references are
        # counted, beside those of a like one that the program cannot have.
        with torch.enable_grad():
            self._like = torch.empty(0, device="cpu", requires_grad=True).view(0)
        self._nodes = node, self._like.grad_fn

    def is_unseen(self) -> bool:
        own, least = map(sys.getrefcount, self._nodes)
        return self._tensor() is None and own == least and not any(self._hook_lists)


def _is_first_dims(value: Tensor, key: Tensor) -> bool:
    if (node := value.grad_fn) is None or node.name() not in _SLICES:
        return False
    ((source, number),) = node.next_functions
    is_of_key = source is key.grad_fn or getattr(source, "variable", None) is key
    is_alike = (value.shape[:-1], value.stride()) == (key.shape[:-1], key.stride())
    return is_of_key and number == key.output_nr and is_alike and value.data_ptr() == key.data_ptr()
