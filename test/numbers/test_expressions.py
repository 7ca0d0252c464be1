"""Random score and mask functions have NumPy's and torch's values, and torch's gradients.

ATTNC_TEST_EXPRESSIONS=100 runs that many cases for each library, of 6 expressions and a mask each.

A mask leaves each row one key, so the row's lse is the function's value for that pair, whatever its
size. The reference is also computed with its roundings disturbed, which shows where it is fragile.
"""

import contextlib
import os
from typing import NamedTuple

import expressions
import numpy as np
import pytest
import torch
from expressions import OPERATIONS, Grower

import attnc
from attnc.calls import variants
from attnc.frontend.tracing import calls, functions
from attnc.frontend.tracing.variants import Recipe

QUICK = {np: 7, torch: 3}  # These many cases hold every operation between them.
COUNTS = {xp: int(os.environ.get("ATTNC_TEST_EXPRESSIONS", n)) for xp, n in QUICK.items()}
DISTURBANCES, SCALE = 5, 0.25
TOLERANCES = (3e-5, 1e-12)  # Of a result in f32, and in f64.
LEARNED = ("PAIR", "SLOPE", "TIME", "POS", "WEIGHT", "ONE")


class Case(NamedTuple):
    xp: object
    seed: int
    scores: list
    mask: expressions.Node
    dtype: str
    queries: int
    keys: int

    @classmethod
    def of(cls, xp, seed):
        """Gradients take long to compile, so torch's quick cases have few shared operations."""
        own = expressions.IN_TORCH + expressions.BOTH[3::16] if xp is torch else OPERATIONS[xp]
        grower, scores = Grower(xp, seed, own[seed :: QUICK[xp]] if seed < QUICK[xp] else []), []
        while grower.owed or len(scores) < 6 or len(scores) % 2:
            scores.append(grower.score(1 if grower.owed else 2 + len(scores) % 3))
        dtype = ["float32", "bfloat16", "float32", "float64", "float32"][seed % 5]
        lengths = (3, 40) if seed % 7 == 6 else (37, 24)
        return cls(xp, seed, scores, grower.grow("b", 3, with_score=False), dtype, *lengths)

    def inputs(self):
        """Few bits each, so that every score is exact. Batch b is for key b."""
        random = np.random.default_rng(self.seed)
        query = random.integers(-8, 9, (self.keys, len(self.scores), self.queries, 8)) / 4
        key = random.integers(-4, 5, (1, 2, self.keys, 8)) / 2
        key[..., 0] = 1
        return [torch.tensor(x).to(getattr(torch, self.dtype)) for x in (query, key)]


@contextlib.contextmanager
def float64_by_default():
    """torch then makes floats of integers as NumPy does."""
    torch.set_default_dtype(torch.float64)
    try:
        with np.errstate(all="ignore"):
            yield
    finally:
        torch.set_default_dtype(torch.float32)


def disturber(xp, seed, sign):
    """It moves each result that libraries may round differently, and each gradient, a little."""
    random = np.random.default_rng(seed)

    def noise(x, roundings):
        size = random.uniform(0.5, 1, x.shape) * random.choice([-1, 1], x.shape) * sign
        return xp.asarray(size * xp.finfo(x.dtype).eps * (roundings if x.itemsize > 2 else 2))

    def disturb(node, result, operands):
        result, looseness = xp.asarray(result) if xp is np else result, node.operation.looseness
        if not sign:
            return result
        is_rounded_score = node.has_score and result.itemsize > 2
        moved = expressions.cast(result, "float64")
        if looseness or is_rounded_score:
            moved = moved * (1 + noise(result, 8))
        for x in operands if looseness == 2 else ():
            size = abs(expressions.cast(x.detach() if xp is torch else x, "float64"))
            size = size.sum(-1) if "r" in node.operation.signature else size
            moved = moved + xp.nan_to_num(size, posinf=0) * noise(result, 8)
        result = expressions.cast(moved, result.dtype)
        if xp is torch and result.requires_grad:
            factor = 1 + noise(result, 8) + noise(result.float(), 8)
            result = result.clone()
            result.register_hook(lambda g: None if g is None else (g * factor).to(g.dtype))
        return result

    return disturb


def reference(case, disturb):
    """The scores, which are visible, and for torch the gradients of the scores' sum."""
    xp, captured = case.xp, expressions.arrays(case.xp, case.seed)
    query, key = (x.double() for x in case.inputs())
    scores = SCALE * (
        query * key.repeat_interleave(len(case.scores) // 2, 1).permute(2, 1, 0, 3)
    ).sum(-1)
    scores = scores if case.dtype == "float64" else scores.float()
    b, h, i = map(xp.asarray, np.indices(scores.shape))
    leaves = (
        [x.requires_grad_() for x in (scores, *map(captured.get, LEARNED))] if xp is torch else []
    )
    given = {"s": scores if xp is torch else scores.numpy(), "b": b, "h": h, "i": i, "j": b}
    scope = expressions.scope_of(xp, captured) | given
    with float64_by_default():
        values = [expressions.evaluate(x, scope, disturb) for x in case.scores]
        found = xp.zeros(scores.shape)
        for head, value in enumerate(values):
            found = xp.where(h == head, expressions.cast(value, "float64"), found)
        visible = expressions.evaluate(case.mask, scope, disturb) | (h > 1)
        found = xp.where(visible, found, -np.inf)
        if xp is np:
            return [found]
        total = found.sum() + 0 * scores.sum()
        gradients = torch.autograd.grad(total, leaves, materialize_grads=True)
    return [x.detach().double().numpy() for x in (found, *gradients)]


def references(case):
    """Each of `reference`'s results, with how far a disturbance can move it."""
    plain = reference(case, disturber(case.xp, 0, 0))
    spreads = [np.zeros(x.shape) for x in plain]
    for seed, sign in np.ndindex(DISTURBANCES, 2):
        moved = reference(case, disturber(case.xp, seed, 2 * sign - 1))
        with np.errstate(all="ignore"):
            for spread, a, b in zip(spreads, plain, moved, strict=True):
                is_same = (a == b) | (np.isnan(a) & np.isnan(b))
                gap = np.where(is_same, 0, np.nan_to_num(abs(a - b), nan=np.inf, posinf=np.inf))
                np.maximum(spread, gap, out=spread)
    return list(zip(plain, spreads, strict=True))


def ours(case, target):
    xp, captured = case.xp, expressions.arrays(case.xp, case.seed)
    query, key = case.inputs()
    if xp is np:
        query, key = (x.double().numpy().astype(case.dtype) for x in (query, key))
    leaves = (
        [x.requires_grad_() for x in (query, *map(captured.get, LEARNED))] if xp is torch else []
    )
    scope = expressions.scope_of(xp, captured)
    score_mod = expressions.function_of(case.scores, "s, b, h, i, j", scope)
    mask = expressions.function_of([case.mask], "b, h, i, j", scope)

    def mask_mod(b, h, i, j):
        return (j == b) & (mask(b, h, i, j) | (h > 1))

    options = {"score_mod": score_mod, "mask_mod": mask_mod, "target": target, "scale": SCALE}
    _, lse = attnc.attention(query, key, key, **options, return_lse=True)
    if xp is np:
        return [lse.astype(float)]
    gradients = torch.autograd.grad(lse.sum(), leaves, materialize_grads=True)
    return [
        x.detach().double().numpy() for x in (lse, gradients[0][..., 0] / SCALE, *gradients[1:])
    ]


def assert_near(case, what, found, expected, allowed, is_checked):
    with np.errstate(all="ignore"):
        is_near = (abs(found - expected) <= allowed) | (found == expected)
    is_wrong = is_checked & ~(is_near | (np.isnan(found) & np.isnan(expected)))
    for at in map(tuple, np.argwhere(is_wrong)[:1]):
        heads = (
            [at[1]]
            if what in ("value", "score")
            else at[:1]
            if what == "PAIR"
            else range(len(case.scores))
        )
        texts = "\n".join(str(case.scores[head]) for head in heads)
        pytest.fail(
            f"{what} at {tuple(map(int, at))} is {found[at]}, not {expected[at]}, and "
            f"{is_wrong.sum() - 1} more are wrong, in {case.dtype}\n{texts}\nmask: {case.mask}"
        )


def check(case, target):
    found, ((values, spread), *gradients) = ours(case, target), references(case)
    tolerance = TOLERANCES[case.dtype == "float64"]
    is_huge = abs(values) > 1e30
    size = 1 + np.where(is_huge, 0, np.nan_to_num(abs(values)))
    is_checked = (spread < np.inf) & (~is_huge | (values == -np.inf))
    assert_near(case, "value", found[0], values, tolerance * size + 4 * spread, is_checked)
    assert (is_checked & (spread < 1e-2 * size)).mean() > 0.4, "too few values say anything"
    # A row whose lse is not a usual number spoils the sums that it goes into.
    is_spoilt = (np.isnan(values) | is_huge | (spread == np.inf)) & (found[0] != -np.inf)
    for name, own, (expected, spread) in zip(
        ("score", *LEARNED), found[1:], gradients, strict=False
    ):
        scale, is_usable = size, ~is_spoilt & (values > -1e30)
        if name != "score":
            scale, is_usable = size.max(), not is_spoilt.any() or np.isfinite(own)
        tolerance = TOLERANCES[case.dtype == "float64" and name in ("score", "TIME")]
        rounding = 2**-7 if name == "score" and case.dtype == "bfloat16" else 0
        allowed = 4 * tolerance * scale + (4 * tolerance + rounding) * abs(expected) + 4 * spread
        is_checked = is_usable & (abs(expected) < 1e30) & (spread < np.inf)
        assert_near(case, name, own, expected, allowed, is_checked)


@pytest.mark.parametrize("seed", range(COUNTS[np]))
def test_values_are_numpys(target, seed):
    check(Case.of(np, seed), target)


@pytest.mark.parametrize("seed", range(COUNTS[torch]))
def test_values_and_gradients_are_torchs(target, seed):
    check(Case.of(torch, seed), target)


def test_the_quick_cases_use_every_function(monkeypatch):
    tables, used, apply = (
        (functions.ELEMENTWISE, functions.CONVERSIONS, functions.OF_ROWS),
        set(),
        calls._apply,
    )

    def noting(tracer, name, *rest):
        used.update(table[name] for table in tables if name in table)
        return apply(tracer, name, *rest)

    monkeypatch.setattr(calls, "_apply", noting)
    for xp, count in QUICK.items():
        for case in (Case.of(xp, seed) for seed in range(count)):
            scope = expressions.scope_of(xp, expressions.arrays(xp, 0))
            score_mod = expressions.function_of(case.scores, "s, b, h, i, j", scope)
            variants.trace(Recipe(score_mod=score_mod), xp.zeros(1))
    unused = [name for table in tables for name, x in table.items() if x not in used]
    assert not unused, unused
