"""The intervals of a tape hold every value that NumPy gives, and are tight where that matters."""

import expressions
import numpy as np
import pytest

from attnc.calls import variants
from attnc.frontend.tapes.ranges import ANY_CALL, Interval, ranges
from attnc.frontend.tracing.variants import Recipe

HEADS, LENGTH = 4, 24
CALL = {
    "b": Interval(0, 1),
    "h": Interval(0, HEADS - 1),
    **dict.fromkeys(("q_idx", "kv_idx"), Interval(0, LENGTH - 1)),
    "score": Interval(-5.0, 5.0),
}


def tape_of(function):
    """Up to what the function returns, with the captured array of each number."""

    def score_mod(*arguments):
        result = function(*arguments)
        found.append(result.tracer.tape(result.number))
        return result

    found = []
    _, arrays = variants.trace(Recipe(score_mod=score_mod), np.zeros(1, np.float32))
    return found[-1], {int(name.split()[-1]): array for name, array in arrays.items()}


@pytest.mark.parametrize("sort", "binuf")
def test_intervals_hold_numpys_values(sort):
    b, h, i, j = np.indices((2, HEADS, LENGTH, LENGTH))
    scores = np.random.default_rng(0).uniform(-6, 6, b.shape).clip(-5, 5).astype(np.float32)
    for seed in range(300):
        node = expressions.Grower(np, seed).grow(sort, 1 + seed % 4)
        scope = expressions.scope_of(np, expressions.arrays(np, seed))
        tape, arrays = tape_of(expressions.function_of([node], "s, b, h, i, j", scope))
        with np.errstate(all="ignore"):
            grid = {"s": scores, "b": b, "h": h, "i": i, "j": j}
            values = expressions.evaluate(node, scope | grid, lambda _, x, __: x).ravel()
        numbers = (values + 0 if sort == "b" else values)[values == values].tolist()
        contents = {
            n: Interval.around((x + x.dtype.type(0)).ravel().tolist()) for n, x in arrays.items()
        }
        for given in (ANY_CALL, CALL, CALL | contents):
            low, high, has_nan = ranges(tape, given)[-1]
            assert low <= min(numbers, default=low) and max(numbers, default=high) <= high, str(
                node
            )
            assert has_nan or len(numbers) == len(values), str(node)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda s, b, h, i, j: i - j + LENGTH - 1, (0, 2 * LENGTH - 2)),
        (lambda s, b, h, i, j: np.clip(i - j, -3, 3) + 3, (0, 6)),
        (lambda s, b, h, i, j: abs(i - j) // 5 * HEADS + h, (0, 19)),
        (lambda s, b, h, i, j: (i - j) % 7, (0, 6)),
        (lambda s, b, h, i, j: (i - j) ** 2, (0, 23**2)),
        (lambda s, b, h, i, j: np.log2(i + 1).astype(int), (0, 4)),
        (lambda s, b, h, i, j: (i * 2**62).astype(np.int8), (-128, 127)),
        (lambda s, b, h, i, j: i < LENGTH, (1, 1)),
    ],
)
def test_the_usual_indices_get_their_exact_ranges(function, expected):
    assert ranges(tape_of(function)[0], CALL)[-1] == Interval(*expected)


def test_a_tapes_steps_do_not_depend_on_its_constants():
    def outline(n):
        def score_mod(s, b, h, i, j):
            return (s / n) ** n + (i + n) // n * 1

        recipe = Recipe("top_left", (n - 1, None), float(n), score_mod=score_mod)
        tapes = variants.trace(recipe, np.zeros(1, np.float32))[0][:2]
        return [[x[:3] if x.name == "constant" else x for x in tape] for tape in tapes]

    assert outline(1) == outline(2) == outline(77)
