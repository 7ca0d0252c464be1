"""attnc and its peers on one case, each as a function of the case's query, key and value."""

from __future__ import annotations

import functools
from typing import Any

import attnc
from attnc.cli.bench import variants
from attnc.cli.bench.machines import OURS, Contender, Host

UNMASKED = "unmasked"  # It computes something else, so it is not checked.


def ours(machine: Host, inputs: list[Any], causal: bool, layout: str) -> Contender:
    """`inputs` may end with a bias. They and the result are viewed as BHSD."""
    mask = inputs[3] if len(inputs) > 3 else None
    attend = functools.partial(attnc.attention, mask=mask, causal=causal, target=machine.target)
    if layout == "BHSD":
        return functools.partial(attend, *inputs[:3])
    stored = [x.swapaxes(1, 2) for x in inputs[:3]]
    return lambda: attend(*stored, layout=layout).swapaxes(1, 2)


def plain(machine: Host, inputs: list[Any], causal: bool, layout: str) -> dict[str, Contender]:
    grouped = inputs[0].shape[1] != inputs[1].shape[1]
    peers = machine.peers(*inputs, is_causal=causal, enable_gqa=grouped)
    return {OURS: ours(machine, inputs, causal, layout), **peers}


def variant(machine: Host, inputs: list[Any], name: str) -> dict[str, Contender]:
    """Our time includes tracing and finding the tiles; the block mask is built beforehand."""
    attend = functools.partial(attnc.attention, *inputs, target=machine.target)
    if name == variants.NARROW_WINDOW:
        return {OURS: functools.partial(attend, window=(255, 0)), UNMASKED: attend}
    if name == variants.PACKED:
        return _packed(machine, inputs)
    _, heads, length, _ = inputs[0].shape
    mods = variants.functions(name, heads, length, machine.torch, device="cuda")
    contenders: dict[str, Contender] = {
        OURS: functools.partial(attend, **mods),
        "Flex": machine.flex(*inputs, **mods),
    }
    if name == "causal":
        contenders["causal=True"] = functools.partial(attend, causal=True)
    return contenders


def _packed(machine: Host, inputs: list[Any]) -> dict[str, Contender]:
    packed = [x[0].transpose(0, 1).contiguous() for x in inputs]
    offsets = machine.torch.asarray(variants.packed_offsets(), device="cuda")
    longest = int(offsets.diff().max())
    options = {"layout": "THD", "cu_seqlens_q": offsets, "cu_seqlens_k": offsets}
    flash = machine.torch.ops.aten._flash_attention_forward

    def attend() -> Any:
        out = attnc.attention(*packed, causal=True, target=machine.target, **options)
        return out.transpose(0, 1)[None]

    def theirs() -> Any:
        out, *_ = flash(*packed, offsets, offsets, longest, longest, 0.0, True, False)
        return out.transpose(0, 1)[None]

    return {OURS: attend, "varlen": theirs}
