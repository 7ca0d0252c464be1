"""Moves lanes within and between host vectors."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mlir import ir

from attnc.ir import emit


def shuffle(a: ir.Value, b: ir.Value, mask: Sequence[int]) -> ir.Value:
    """Pick lanes from two vectors. `mask` counts those of `a`, then those of `b`."""
    result = ir.VectorType.get([len(mask)], a.type.element_type)
    return emit.value("vector.shuffle", [a, b], result, mask=list(mask))


def interleaved(a: ir.Value, b: ir.Value, step: int) -> list[ir.Value]:
    """Swap the odd blocks of `step` lanes in `a` with the even ones in `b`."""
    lanes = a.type.shape[0]
    low = [j + lanes - step if j & step else j for j in range(lanes)]
    high = [j + lanes if j & step else j + step for j in range(lanes)]
    return [shuffle(a, b, low), shuffle(a, b, high)]


def transpose(vectors: list[ir.Value]) -> list[ir.Value]:
    """Transpose a square, by swapping its off-diagonal blocks of size 1, then 2, then 4, ...

    Longer vectors hold several squares side by side, each of which is transposed where it lies.
    """
    vectors, step = list(vectors), 1
    while step < len(vectors):
        for i in range(len(vectors)):
            if not i & step:
                vectors[i], vectors[i | step] = interleaved(vectors[i], vectors[i | step], step)
        step *= 2
    return vectors


def split(vector: ir.Value, lanes: int) -> list[ir.Value]:
    """Cut a vector into pieces of so many lanes."""
    if (count := vector.type.shape[0]) == lanes:
        return [vector]
    return [shuffle(vector, vector, range(i, i + lanes)) for i in range(0, count, lanes)]


def joined(pieces: Sequence[ir.Value]) -> ir.Value:
    """Put vectors of one size end to end. Their number is a power of two."""
    if (middle := len(pieces) // 2) == 0:
        return pieces[0]
    first, second = joined(pieces[:middle]), joined(pieces[middle:])
    return shuffle(first, second, range(2 * first.type.shape[0]))


def folded(
    vector: ir.Value, lanes: int, combine: Callable[[ir.Value, ir.Value], ir.Value]
) -> ir.Value:
    """Combine a vector's two halves, again and again, until so many lanes are left."""
    while (half := vector.type.shape[0] // 2) >= lanes:
        vector = combine(*split(vector, half))
    return vector
