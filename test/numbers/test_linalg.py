"""The code around attention: matmuls, threaded loops, and what the GPU leaves to the host."""

import math

import numpy as np
import pytest
from support import BF16, F32, F64, normal

import attnc

TYPES = {"bf16": BF16, "f32": F32, "f64": F64}

# x @ transpose(w) + c, with the weights copied out for each batch as torch-mlir does.
LINEAR = """
func.func @main(%x: tensor<?x?x?xT>, %w: tensor<?x?xT>, %c: tensor<?x?x?xA>) -> tensor<?x?x?xA> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %b = tensor.dim %x, %c0 : tensor<?x?x?xT>
  %n = tensor.dim %w, %c0 : tensor<?x?xT>
  %k = tensor.dim %w, %c1 : tensor<?x?xT>
  %0 = tensor.empty(%k, %n) : tensor<?x?xT>
  %1 = linalg.transpose ins(%w : tensor<?x?xT>) outs(%0 : tensor<?x?xT>) permutation = [1, 0]
  %2 = tensor.empty(%b, %k, %n) : tensor<?x?x?xT>
  %3 = linalg.broadcast ins(%1 : tensor<?x?xT>) outs(%2 : tensor<?x?x?xT>) dimensions = [0]
  %4 = linalg.batch_matmul ins(%x, %3 : tensor<?x?x?xT>, tensor<?x?x?xT>)
      outs(%c : tensor<?x?x?xA>) -> tensor<?x?x?xA>
  return %4 : tensor<?x?x?xA>
}"""


@pytest.mark.parametrize("name", TYPES)
def test_linear_layer(target, name):
    wide = "f64" if name == "f64" else "f32"
    text = LINEAR.replace("xT>", f"x{name}>").replace("xA>", f"x{wide}>")
    assert "vector.contract" in str(attnc.lower(text, target, "tile"))
    compiled, tolerance = attnc.compile(text, target), 1e-14 if name == "f64" else 2e-6
    for batch, rows, depth, columns in [
        (2, 150, 300, 200),
        (1, 1, 7, 3),
        (2, 3, 0, 4),
        (0, 2, 2, 2),
    ]:
        x, w = (
            normal(i, *s, depth, dtype=TYPES[name])
            for i, s in enumerate([(batch, rows), [columns]])
        )
        c = normal(2, batch, rows, columns, dtype=TYPES[wide])
        expected = x.astype(F64) @ w.astype(F64).T + c
        size = np.abs(x).astype(F64) @ np.abs(w).astype(F64).T + np.abs(c)
        found = compiled(x, w, c)
        assert found.shape == expected.shape
        assert (np.abs(found - expected) <= tolerance * size).all()
    with pytest.raises(ValueError, match="axis 1 of input 1 must equal axis 2 of input 0"):
        compiled(x, w[:, 1:], c)


def test_convolution(target):
    text = """
    func.func @main(%x: tensor<2x3x21xf32>, %w: tensor<5x3x4xf32>) -> tensor<2x5x9xf32> {
      %zeros = arith.constant dense<0.0> : tensor<2x5x9xf32>
      %0 = linalg.conv_1d_ncw_fcw {strides = dense<2> : tensor<1xi64>, dilations = dense<1> : tensor<1xi64>}
          ins(%x, %w : tensor<2x3x21xf32>, tensor<5x3x4xf32>) outs(%zeros : tensor<2x5x9xf32>) -> tensor<2x5x9xf32>
      return %0 : tensor<2x5x9xf32>
    }"""  # noqa: E501
    x, w = normal(0, 2, 3, 21, dtype=F32), normal(1, 5, 3, 4, dtype=F32)
    windows = np.lib.stride_tricks.sliding_window_view(x, 4, -1)[:, :, ::2]
    expected = np.einsum("ncwk,fck->nfw", windows.astype(F64), w)
    np.testing.assert_allclose(attnc.compile(text, target)(x, w), expected, rtol=0, atol=1e-5)


@pytest.mark.parametrize("axis", [0, 1])
def test_softmax_of_strided_rows_and_columns(target, axis):
    text = f"""func.func @main(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {{
      %0 = linalg.softmax dimension({axis}) ins(%x : tensor<?x?xf32>) outs(%x : tensor<?x?xf32>)
          -> tensor<?x?xf32>
      return %0 : tensor<?x?xf32>
    }}"""
    compiled, wide = attnc.compile(text, target), normal(0, 5, 70001, dtype=F32)
    for x in (wide[:, :900], wide[::-1, :2000:2], wide.T[:700], wide[:0]) + (wide,) * (axis == 0):
        growth = np.exp(x.astype(F64))
        np.testing.assert_allclose(compiled(x), growth / growth.sum(axis, keepdims=True), rtol=1e-5)


def unary(name):
    return f"""func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {{
      %0 = math.{name} %x : tensor<?xf32>
      return %0 : tensor<?xf32>
    }}"""


@pytest.mark.parametrize("name", ["exp", "erf", "tanh"])
def test_vectorised_math_is_accurate_over_the_whole_range(name):
    sizes = np.geomspace(1e-30, 88.7, 50000)
    x = np.concatenate([sizes, -sizes[sizes < 87], [0, -200, -np.inf, np.inf, np.nan]]).astype(F32)
    expected = np.float64(list(map(getattr(math, name), x.tolist())))
    np.testing.assert_allclose(attnc.compile(unary(name))(x), expected, rtol=1e-6, atol=1e-45)


def test_math_that_the_gpu_lacks_runs_on_the_host(target, caplog):
    x = normal(0, 1000, dtype=F32)[::2]
    found = attnc.compile(unary("atan"), target)(x)
    np.testing.assert_allclose(found, np.arctan(x), rtol=1e-6)
    assert ("'math.atan' on f32 runs on the host" in caplog.text) == (target != "cpu")


SIZE_FROM_DATA = """
func.func @main(%x: tensor<?xf32>, %counts: tensor<3xi64>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i64
  %total = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %zero) -> i64 {
    %count = tensor.extract %counts[%i] : tensor<3xi64>
    %next = arith.addi %sum, %count : i64
    scf.yield %next : i64
  }
  %first = tensor.extract %counts[%c0] : tensor<3xi64>
  %offset = arith.index_cast %first : i64 to index
  %size = arith.index_cast %total : i64 to index
  %0 = tensor.extract_slice %x[%offset] [%size] [1] : tensor<?xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}"""


def test_a_size_that_comes_from_data(target, caplog):
    compiled, ramp = attnc.compile(SIZE_FROM_DATA, target), np.arange(9, dtype=F32)
    assert compiled(ramp, np.int64([1, 2, 0])).tolist() == [1, 2, 3]
    with pytest.raises(ValueError, match="the inputs do not fit the module"):
        compiled(ramp, np.int64([1, 2, 6]))
    assert ("'tensor.extract' runs on the host" in caplog.text) == (target != "cpu")
