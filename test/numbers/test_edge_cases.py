"""The inputs that have broken other attention implementations."""

import functools

import numpy as np
import pytest
import sdpa_cases
from sdpa_cases import CASES, EITHER, REFUSED
from support import BF16

import attnc

# The GPU takes 16-bit floats and head dims from 1 to 256.
CPU_ONLY = ("float64", "wide_head_dim", "no_features")


def failures(target, **groups):
    call = functools.partial(attnc.scaled_dot_product_attention, target=target)
    return sdpa_cases.check(call, **{"cases": {}, "refused": {}, "either": {}, **groups})


@pytest.mark.parametrize("name", CASES)
def test_answered(name):
    assert failures("cpu", cases={name: CASES[name]}) == []


@pytest.mark.parametrize("name", [name for name in CASES if name not in CPU_ONLY])
def test_answered_in_bf16(target, name):
    def make():
        case = CASES[name]()
        wide = (n for n in ("query", "key", "value") if case[n].dtype == np.float32)
        return case | {n: case[n].astype(BF16) for n in wide}

    assert failures(target, cases={name: make}) == []


@pytest.mark.parametrize("name", REFUSED)
def test_refused(name):
    assert failures("cpu", refused={name: REFUSED[name]}) == []


@pytest.mark.parametrize("name", EITHER)
def test_answered_or_refused(name):
    assert failures("cpu", either={name: EITHER[name]}) == []
