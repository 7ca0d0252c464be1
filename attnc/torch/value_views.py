"""Finds out when a value's gradient can only ever be seen as a part of the key's.

In latent attention the value is `key[..., :n]`, so autograd adds its gradient to the key's. With
lists of keys, the backward pass makes half as many atomics if it sums the two as one. That is
right only if the program does not ask for the value's own: it must have let go of the slice, and
have no hook on it.
"""

from __future__ import annotations

import weakref
from collections.abc import Callable, Sequence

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
    assert value.grad_fn is not None
    hook_lists = []
    for register in (
        value.register_hook,
        value.grad_fn.register_prehook,
        value.grad_fn.register_hook,
    ):
        with register(lambda *_: None) as handle:  # Later hooks go into the same dict.
            hook_lists.append(handle.hooks_dict_ref())
    held = weakref.ref(value)
    return lambda: held() is None and not any(hook_lists)


def _is_first_dims(value: Tensor, key: Tensor) -> bool:
    if (node := value.grad_fn) is None or node.name() not in _SLICES:
        return False
    ((source, number),) = node.next_functions
    is_of_key = source is key.grad_fn or getattr(source, "variable", None) is key
    is_alike = (value.shape[:-1], value.stride()) == (key.shape[:-1], key.stride())
    return is_of_key and number == key.output_nr and is_alike and value.data_ptr() == key.data_ptr()
