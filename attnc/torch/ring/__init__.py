"""Ring attention on torch.distributed. torch.compile leaves its calls out of the graph."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

from attnc.torch.ring import attention, sharding


def _uncompiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """`torch.compiler.disable` imports the compiler, which takes a second, so it is put off."""

    def call(*arguments: Any) -> Any:
        is_traced = torch.compiler.is_dynamo_compiling()
        return (torch.compiler.disable(function) if is_traced else function)(*arguments)

    return call


attend = _uncompiled(attention.attend)
shard = _uncompiled(sharding.shard)
gather = _uncompiled(sharding.gather)
