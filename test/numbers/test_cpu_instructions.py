"""bf16 through each of the processor's own instructions, and through f32 as if it had none."""

import dataclasses
import re

import numpy as np
import pytest
from derivatives import derivative
from support import BF16, F16, F32, F64, ROOT, assert_attention, normal, qkv
from test_gradients import assert_gradients, plain

import attnc
from attnc import targets
from attnc.targets.instructions import AMX, AVX512_BF16


def pretend(monkeypatch, *instructions, **others):
    host = dataclasses.replace(targets.host_cpu(), instructions=instructions, **others)
    monkeypatch.setattr(targets, "host_cpu", lambda: host)


@pytest.fixture(params=[None, *targets.host_cpu().instructions], ids=lambda x: x and x.opcode)
def instruction(request, monkeypatch):
    pretend(monkeypatch, *filter(None, [request.param]))


@pytest.mark.parametrize(("dim", "value_dim", "order"), [(64, 128, "C"), (41, 72, "F")])
def test_forward(instruction, dim, value_dim, order):
    """In Fortran's order, every tile is copied element by element."""
    inputs = [np.asarray(x, order=order) for x in qkv(150, 131, dim, value_dim=value_dim)]
    module = attnc.build(*inputs, causal="bottom_right", return_lse=True)
    out, lse = attnc.compile(module, "cpu")(*inputs)
    assert_attention(out, *inputs, lse=lse, causal="bottom_right")


@pytest.mark.parametrize(("dim", "value_dim", "is_fixed"), [(64, 64, False), (23, 80, True)])
def test_backward(instruction, dim, value_dim, is_fixed):
    inputs = qkv(150, 131, dim, value_dim=value_dim, lead=(2,), key_lead=(1,))
    module, arrays = derivative(inputs, deterministic=is_fixed, runs=True)
    assert_gradients(attnc.compile(module, "cpu")(*arrays), plain, inputs)


def test_a_tile_program(instruction):
    a, b = normal(0, 130, 70), normal(1, 70, 300)
    a[5, 69], b[69, 7] = np.inf, np.nan  # Beside the zeros that fill up the depth.
    found = attnc.compile(ROOT / "examples/matmul.mlir", "cpu")(a, b)
    np.testing.assert_allclose(
        found.astype(F64), a.astype(F64) @ b.astype(F64), rtol=2**-8, atol=1e-5
    )


@pytest.mark.parametrize("own", [AMX, AVX512_BF16], ids=lambda x: x.opcode)
@pytest.mark.parametrize("dtype", [BF16, F16, F32], ids=str)
def test_only_bf16_takes_them(own, dtype, monkeypatch):
    pretend(monkeypatch, own, vector_bits=512, vector_registers=32)
    text = str(attnc.lower(attnc.build(*qkv(40, 40, dtype=dtype)), "cpu", "schedule"))
    assert (own.opcode[1:] in text) == (dtype == BF16)
    uses = re.findall("ldtilecfg|tilerelease", text)
    assert uses == ["ldtilecfg", "tilerelease"] * (own == AMX and dtype == BF16)


def test_a_refusal_of_amx_leaves_the_others(monkeypatch):
    granted = targets.host_cpu().instructions
    monkeypatch.setattr(targets, "AMX_REQUEST", (*targets.AMX_REQUEST[:2], 63))  # No such state.
    assert targets.host_cpu.__wrapped__().instructions == tuple(x for x in granted if x != AMX)
