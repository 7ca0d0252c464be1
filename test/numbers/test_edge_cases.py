"""The inputs that have broken other attention implementations."""

import functools

import pytest
import sdpa_cases
from sdpa_cases import CASES, EITHER, REFUSED
from support import BF16

import attnc

# These have no meaning in bf16.
OWN_DTYPE = [name for name in CASES if "f16" in name or name == "float64"]


def failures(target, **groups):
    call = functools.partial(attnc.scaled_dot_product_attention, target=target)
    return sdpa_cases.check(call, **{"cases": {}, "refused": {}, "either": {}, **groups})


@pytest.mark.parametrize("name", CASES)
def test_answered(target, name):
    assert failures(target, cases={name: CASES[name]}) == []


@pytest.mark.parametrize("name", [name for name in CASES if name not in OWN_DTYPE])
def test_answered_in_bf16(target, name):
    def make():
        case = CASES[name]()
        return case | {name: case[name].astype(BF16) for name in ("query", "key", "value")}

    assert failures(target, cases={name: make}) == []


@pytest.mark.parametrize("name", REFUSED)
def test_refused(target, name):
    assert failures(target, refused={name: REFUSED[name]}) == []


@pytest.mark.parametrize("name", EITHER)
def test_answered_or_refused(target, name):
    assert failures(target, either={name: EITHER[name]}) == []
