"""Random combinations of 8 bits, lists of keys, wide heads, caches and masks, against float64.

On the CPU each module is also lowered for a chip. ATTNC_TEST_COMBINATIONS=500 runs that many.
"""

import os
import random

import pytest

import attnc
from attnc import dialects
from attnc.calls import attention, jit

torch = pytest.importorskip("torch")

E4M3 = torch.float8_e4m3fn
BLOCKS = [(1, 1), (1, 16), (1, 64), (1, 128), (3, 64), (16, 32), (48, 64), (64, 64), (128, 192)]


class Case:
    """`counts` says how often each query sees each key, and `real` has the operands in float64."""

    def __init__(self, seed):
        self.random, self.options = random.Random(seed), {}
        torch.manual_seed(seed)
        pick = self.random.choice
        self.kind = kind = pick(["e4m3", "lists", "lists", "wide", "table"])
        dim = pick([200, 256, 320, 384, 512, 576] if kind == "wide" else [40, 64, 128, 160, 256])
        batch, key_heads, self.group = pick([1, 3]), pick([1, 2]), pick([1, 3, 4, 16])
        lq, lk = pick([1, 5, 17, 64, 130, 333]), pick([32, 64, 144, 400, 704])
        shapes = (
            (batch, key_heads * self.group, lq, dim),
            (batch, key_heads, lk, dim),
            (batch, key_heads, lk, min(pick([dim, dim, 128]), 512)),
        )
        dtypes = [pick([torch.bfloat16, torch.float16])] * 3
        if kind == "e4m3":
            dtypes = [E4M3, *pick([[E4M3, E4M3]] * 3 + [[torch.float8_e5m2, E4M3]])]
        self.wanted = [] if kind == "e4m3" else pick([[], [0, 1, 2], [0, 1, 2], [1], [0, 2]])
        self.inputs = [torch.randn(x).to(dtype) for x, dtype in zip(shapes, dtypes, strict=True)]
        self.real = [x.double() for x in self.inputs]
        for i in self.wanted:
            self.inputs[i].requires_grad_(), self.real[i].requires_grad_()
        self.i, self.j = torch.arange(lq)[:, None], torch.arange(lk)
        self.counts = torch.ones(*shapes[0][:3], lk, dtype=torch.float64)
        self.draw_scales(), self.draw_band(), self.draw_lists(), self.draw_table()
        self.expected = self.draw_softmax() @ self.real[2].repeat_interleave(self.group, 1)
        self.options["deterministic"] = self.may(0.1)

    def may(self, chance):
        return self.random.random() < chance

    def draw_scales(self):
        for i, x in enumerate(self.inputs if self.kind == "e4m3" else []):
            if shape := self.random.choice([None, (1,), (x.shape[1], 1, 1), (*x.shape[:3], 1)]):
                self.options[f"{'qkv'[i]}_scale"] = scale = torch.rand(shape) + 0.3
                self.real[i] = self.real[i] * scale

    def draw_band(self):
        (batch, _, lq, lk), length = self.counts.shape, self.counts.shape[3]
        if not self.wanted and self.may(0.4):
            self.options["kv_lens"] = torch.randint(lk + 1, (batch,))
            length = self.options["kv_lens"][:, None, None, None]
            self.counts *= self.j < length
            if self.kind != "e4m3" and self.may(0.5):
                pages = [x.unflatten(2, (-1, 16)).transpose(1, 2) for x in self.inputs[1:]]
                self.inputs[1:] = [x.flatten(0, 1) for x in pages]
                self.options["block_table"] = torch.arange(batch * lk // 16).view(batch, -1)
        distance = self.i + length - lq - self.j
        if self.may(0.3):
            self.options["causal"] = "bottom_right"
            self.counts *= distance >= 0
        elif self.may(0.15):
            self.options["window"] = (70, 9)
            self.counts *= (distance <= 70) & (distance >= -9)

    def draw_lists(self):
        if self.kind == "lists" or self.may(0.15):
            (batch, heads, lq, lk), (rows, columns) = self.counts.shape, self.random.choice(BLOCKS)
            own, count = self.random.choice([1, heads // self.group, heads]), 3 + 40 // columns
            lists = torch.randint(-1, -(-lk // columns), (batch, own, -(-lq // rows), count))
            self.options |= {"key_indices": lists, "block_size": (rows, columns)}
            counts = (lists[..., None] == self.j // columns).sum(-2)[:, :, self.i[:, 0] // rows]
            self.counts *= counts.repeat_interleave(heads // own, 1)

    def draw_table(self):
        if self.kind == "table" or self.may(0.1):
            rows, columns = self.random.choice([32, 64, 128, 192]), self.random.choice([64, 128])
            table = torch.rand(self.counts.shape[1], 16, 16) < 0.6
            self.options["mask_mod"] = lambda b, h, i, j: table[h, i // rows, j // columns]
            self.counts *= table[:, self.i // rows, self.j // columns]

    def draw_softmax(self):
        (query, key, _), (_, heads, lq, lk) = self.real, self.counts.shape
        scores = query @ key.repeat_interleave(self.group, 1).mT * query.shape[-1] ** -0.5
        if self.may(0.15):
            self.options["softcap"], scores = 3.0, 3 * torch.tanh(scores / 3)
        if self.may(0.1):
            self.options["mask"] = torch.rand(lq, lk) < 0.8
            self.counts *= self.options["mask"]
        elif self.may(0.15):
            self.options["mask"] = torch.randn(heads, self.random.choice([1, lq]), lk)
            scores = scores + self.options["mask"]
        weights = self.counts * scores.exp()
        total = weights.sum(-1, keepdim=True)
        if self.may(0.1):
            self.options["sinks"] = torch.randn(heads)
            total = total + self.options["sinks"].exp()[:, None, None]
        return weights / total.clamp(min=1e-100)


@pytest.mark.parametrize("seed", range(int(os.environ.get("ATTNC_TEST_COMBINATIONS", "6"))))
def test_a_combination(target, seed, monkeypatch):
    case, program_for = Case(seed), jit.program_for
    chip = case.random.choice(["sm_90a", "sm_90a", "sm_90a", "sm_80", "sm_86", "sm_89"])

    def lower_too(spec, make_module, site):
        attnc.lower(make_module(spec, dialects.new_context()), chip, "gpu")
        return program_for(spec, make_module, site)

    if target == "cpu":
        attention.dispatcher.clear()
        monkeypatch.setattr(jit, "program_for", lower_too)
    found, expected = (
        [attnc.attention(*case.inputs, **case.options, target=target)],
        [case.expected],
    )
    if case.wanted:
        d_out = torch.randn_like(found[0])
        found += torch.autograd.grad(found[0], [case.inputs[i] for i in case.wanted], d_out)
        leaves = [case.real[i] for i in case.wanted]
        expected += torch.autograd.grad(case.expected, leaves, d_out.double())
    tolerance = 0.04 if case.kind == "e4m3" else 0.01
    for own, exact in zip(found, expected, strict=True):
        assert (own - exact).norm() <= tolerance * exact.norm() + 1e-6 * exact.numel() ** 0.5
