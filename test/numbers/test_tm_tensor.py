"""tm_tensor's scatter, scan and sort, in the generic syntax, which needs no torch-mlir."""

import numpy as np
import pytest
from support import F32, normal

import attnc


def module(name, inputs, outputs, attributes, region):
    kinds = [f"tensor<{kind}>" for kind in (*inputs, *outputs)]
    names, results = [f"%x{i}" for i in range(len(kinds))], ", ".join(kinds[len(inputs) :])
    arguments = ", ".join(map(": ".join, zip(names, kinds, strict=True)))
    return f"""func.func @main({arguments}) -> ({results}) {{
      %r:{len(outputs)} = "tm_tensor.{name}"({", ".join(names)}) <{{{attributes}}}> ({{ {region} }})
          : ({", ".join(kinds)}) -> ({results})
      return {", ".join(f"%r#{i}" for i in range(len(outputs)))} : {results}
    }}"""


def combining(expression):
    return f'^bb0(%a: f32, %b: f32): %0 = {expression} : f32 "tm_tensor.yield"(%0) : (f32) -> ()'


def scatter(updates, indices, original, axes, expression="arith.addf %a, %b"):
    attributes = f"dimension_map = array<i64: {axes}>, unique_indices = false"
    return module("scatter", [updates, indices], [original], attributes, combining(expression))


def test_scatter_accumulates_in_order_and_checks_its_indices(target):
    text = scatter("?x1x?xf32", "?x1xi64", "?x?xf32", "0", "arith.subf %a, %b")
    compiled, updates, original = (
        attnc.compile(text, target),
        normal(0, 5, 1, 3, dtype=F32),
        normal(1, 4, 3, dtype=F32),
    )
    rows, expected, before = np.array([[2], [0], [2], [2], [3]]), original.copy(), original.copy()
    for update, (row,) in zip(updates, rows, strict=True):
        expected[row] = update[0] - expected[row]
    for wrong in (4, -1, 2**40):
        with pytest.raises(ValueError, match="a scatter index is out of range"):
            compiled(updates, np.where(rows == 3, wrong, rows), original)
    with pytest.raises(ValueError, match="a row of indices for each update"):
        compiled(updates, rows[1:], original)
    with pytest.raises(ValueError, match="the inputs do not fit the module"):
        compiled(updates, rows, original[:, :2])
    assert np.array_equal(compiled(updates, rows, original), expected)
    assert np.array_equal(compiled(updates[:0], rows[:0], original), before)
    assert np.array_equal(original, before)


@pytest.mark.parametrize("shape", [(3, 5), (3, 1, 5, 1)], ids=["dropped", "kept"])
def test_scatter_follows_the_dimension_map_with_or_without_unit_dims(target, shape):
    text = scatter("x".join(map(str, shape)) + "xf32", "3x2xi32", "2x5x4xf32", "2, 0")
    updates, expected = normal(0, 3, 5, dtype=F32), np.zeros((2, 5, 4), F32)
    indices = np.int32([[3, 1], [0, 0], [3, 1]])
    found = attnc.compile(text, target)(updates.reshape(shape), indices, expected.copy())
    for update, (last, first) in zip(updates, indices, strict=True):
        expected[first, :, last] += update
    assert np.array_equal(found, expected)


@pytest.mark.parametrize("inclusive", [True, False])
def test_scan(target, inclusive):
    attributes = f"dimension = 0, inclusive = {str(inclusive).lower()}"
    region = combining("arith.subf %a, %b")
    compiled = attnc.compile(
        module("scan", ["?x?xf32"], ["?x?xf32", "?xf32"], attributes, region), target
    )
    for length in (0, 1, 40):
        x, start = normal(0, length, 3, dtype=F32), normal(1, 3, dtype=F32)
        expected = np.subtract.accumulate(x if inclusive else np.vstack([start, x])[:-1])
        totals, last = compiled(x, np.zeros_like(x), start)
        assert np.array_equal(totals, expected)
        assert np.array_equal(last, expected[-1] if length else start)


def sort(shape, axis, predicate):
    region = f"""^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
      %0 = arith.cmpf {predicate}, %a, %b : f32 "tm_tensor.yield"(%0) : (i1) -> ()"""
    return module("sort", [], [f"{shape}xf32", f"{shape}xi64"], f"dimension = {axis}", region)


@pytest.mark.parametrize(("predicate", "axis"), [("oge", 1), ("olt", 0)])
def test_sort_is_stable_and_puts_nan_on_top(target, predicate, axis):
    compiled = attnc.compile(sort("?x?", axis, predicate), target)
    for shape in [(3, 0), (1, 1), (2, 2), (33, 64), (5, 1000)]:
        keys = np.round(2 * normal(0, *shape, dtype=F32))
        keys[keys == 1] = np.nan
        ranks = np.nan_to_num(keys, nan=99) * (-1 if predicate == "oge" else 1)
        expected = np.argsort(ranks, axis, kind="stable")
        values, order = compiled(keys, np.indices(shape)[axis])
        assert np.array_equal(order, expected)
        np.testing.assert_array_equal(values, np.take_along_axis(keys, expected, axis))


def test_sort_of_a_length_that_a_quadratic_one_would_not_finish():
    keys = normal(0, 10**6, dtype=F32)
    _, order = attnc.compile(sort("?", 0, "ole"))(keys, np.arange(len(keys)))
    assert np.array_equal(order, np.argsort(keys, kind="stable"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (scatter("3x4xf32", "3x?xi64", "6x4xf32", "0"), "number of indices is unknown"),
        (scatter("3x4xf32", "3x1xi64", "6x4xf32", "2"), "dimension_map of 1 distinct axes"),
        (scatter("3x5xf32", "3x1xi64", "6x4xf32", "0"), "size 5 for axis 1, whose size is 4"),
        (scatter("3xf32", "3x1xi64", "6x4xf32", "0"), "span the axes which are not indexed"),
        (scatter("3x4xf32", "2x1xi64", "6x4xf32", "0"), "indices for each update, got 3 and 2"),
        (scatter("3x4xf16", "3x1xi64", "6x4xf16", "0"), r"a region that takes \(f16, f16\)"),
        (sort("4", 1, "ole"), "along axis 1 of a tensor of rank 1"),
    ],
)
def test_malformed_op(text, message):
    with pytest.raises(attnc.CompileError, match=message):
        attnc.compile(text)
