"""Bad input gets an error that names its cause."""

import numpy as np
import pytest
from support import F32, ROOT, qkv

import attnc

Q, K, V = qkv(5, 7, 8, dtype=F32)
LENGTHS, TABLE = np.ones(2, np.int32), np.zeros((2, 4), np.int32)
PLAIN = ROOT / "test/saved/v1/gqa_causal_from_torch.mlir"


@pytest.mark.parametrize(
    ("changes", "kind", "message"),
    [
        (
            {"query": Q.tolist()},
            TypeError,
            "query must be a NumPy array or support DLPack, got list",
        ),
        (
            {"key": K.astype(np.float16)},
            TypeError,
            "key must have the dtype of query, float32, got float16",
        ),
        ({"query": Q.astype(np.complex64)}, TypeError, "query has the dtype complex64"),
        ({"value": np.ma.masked_array(V)}, TypeError, "value is a masked array"),
        ({"key": K[..., :4]}, ValueError, "one head dim, got 8 and 4"),
        ({"value": V[..., :6, :]}, ValueError, "one length, got 7 and 6"),
        ({"key": K[:, :2], "value": V[:, :2]}, ValueError, "2 heads of key must divide the 3"),
        ({"mask": np.ones((5, 7), np.uint8)}, TypeError, "mask must be bool"),
        (
            {"mask": np.ones((7, 5), bool)},
            ValueError,
            r"scores' shape \(2, 3, 5, 7\), got \(7, 5\)",
        ),
        ({"causal": True}, ValueError, "5 queries and 7 keys.*top_left.*bottom_right"),
        ({"causal": "yes"}, ValueError, "causal must be"),
        ({"scale": float("nan")}, ValueError, "scale must be finite"),
        ({"scale": "2"}, TypeError, "scale must be a number"),
        ({"layout": "SBHD"}, ValueError, "layout must be one of"),
        ({"layout": "BSH"}, ValueError, "needs a positive num_heads"),
        ({"layout": "BSH", "num_heads": 3}, ValueError, "8, must be a multiple of num_heads, 3"),
        ({"num_heads": 4}, ValueError, "num_heads is 4, but query has 3"),
        ({"return_lse": "no"}, TypeError, "return_lse must be True or False"),
        ({"dropout_p": -0.1}, ValueError, "dropout_p must be from 0 to 1, got -0.1"),
        ({"dropout_p": 0.1, "seed": 1.5}, TypeError, "seed must be an integer"),
        ({"dropout_p": 0.1, "seed": 2**64}, ValueError, "seed must fit in 64 bits"),
        (
            {"query": np.broadcast_to(Q[:, :, :1], (2, 3, 2**31, 8))},
            ValueError,
            "at most 1073741824",
        ),
        ({"deterministic": 1}, TypeError, "deterministic must be True or False"),
        ({"kv_lens": np.ones(2)}, TypeError, "kv_lens must be int32 or int64"),
        ({"kv_lens": np.ones(3, int)}, ValueError, r"kv_lens must be \[batch\] for a batch of 2"),
        ({"kv_lens": LENGTHS, "causal": True}, ValueError, "ambiguous with kv_lens.*bottom_right"),
        ({"kv_lens": LENGTHS, "layout": "THD"}, ValueError, "needs cu_seqlens_q and a block_table"),
        ({"query": Q[None], "kv_lens": LENGTHS}, ValueError, "kv_lens needs arrays with one batch"),
        ({"block_table": TABLE}, ValueError, "block_table needs kv_lens"),
        (
            {"kv_lens": LENGTHS, "block_table": LENGTHS},
            ValueError,
            "block_table must have the shape",
        ),
        ({"kv_lens": LENGTHS, "block_table": TABLE, "key": K[:1]}, ValueError, "as many of them"),
        ({"target": "tpu"}, ValueError, "target must be one of"),
        ({"out": Q}, ValueError, "out overlaps query"),
        ({"out": np.empty_like(K)}, ValueError, r"out must have the shape \(2, 3, 5, 8\)"),
        ({"out": np.empty(Q.shape)}, TypeError, "out must have the dtype of query"),
        ({"out": np.broadcast_to(np.empty(8, F32), Q.shape)}, ValueError, "out must be writable"),
        (
            {"out": np.lib.stride_tricks.as_strided(np.empty(99, F32), Q.shape, (4, 4, 4, 4))},
            ValueError,
            "overlap one another",
        ),
    ],
)
def test_attention(changes, kind, message):
    with pytest.raises(kind, match=message):
        attnc.attention(**{"query": Q, "key": K, "value": V, **changes})


@pytest.mark.parametrize(
    ("arguments", "kind", "message"),
    [
        ((PLAIN, "cpu", "ptx"), ValueError, "until must be one of"),
        ((42,), TypeError, "source must be a module, MLIR text or a path"),
        (("missing.mlir",), FileNotFoundError, "missing.mlir"),
        ((b"\x89PNG\r\n",), attnc.CompileError, "neither MLIR text nor MLIR bytecode"),
        (("module {\n  oops\n}",), attnc.CompileError, "<source>:2:3: error: custom op 'oops'"),
        (("module {}",), attnc.CompileError, "needs a function @main"),
    ],
)
def test_lower(arguments, kind, message):
    with pytest.raises(kind, match=message):
        attnc.lower(*arguments)


def test_lower_leaves_its_source_alone():
    built = attnc.build(Q, K, V)
    before = str(built)
    assert "attn.attention" not in str(attnc.lower(built, until="tile"))
    assert str(built) == before


def test_inputs_must_fit_the_signature():
    compiled = attnc.compile(attnc.build(Q, K, V))
    with pytest.raises(TypeError, match=r"takes 3 arrays .* got 2"):
        compiled(Q, K)
    with pytest.raises(
        ValueError, match=r"input 2 must be float32\[\?, \?, \?, 8\], got float32\[2, 3, 7, 4\]"
    ):
        compiled(Q, K, V[..., :4])
    with pytest.raises(ValueError, match="query and key disagree on batch dim 0"):
        compiled(Q, K[:1], V)


def test_linalg_sizes_that_disagree_raise():
    compiled = attnc.compile("""
        func.func @main(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
          %0 = arith.addf %a, %b : tensor<?xf32>
          return %0 : tensor<?xf32>
        }""")
    ramp = np.arange(4, dtype=F32)
    assert compiled(ramp, ramp[::-1]).tolist() == [3] * 4
    with pytest.raises(ValueError, match="the inputs do not fit the module"):
        compiled(ramp, ramp[:2])


LSE = np.zeros(Q.shape[:-1], F32)


@pytest.mark.parametrize(
    ("outs", "lses", "layout", "kind", "message"),
    [
        ([], [], "BHSD", ValueError, "one length, of 1 or more"),
        ([Q, Q], [LSE], "BHSD", ValueError, r"got \[2, 1\]"),
        (None, [LSE], "BHSD", TypeError, "outs must be a sequence of arrays"),
        ([Q, K], [LSE, LSE], "BHSD", ValueError, r"outs\[1\] must have the shape \(2, 3, 5, 8\)"),
        ([Q], [LSE], "BSHD", ValueError, r"lses\[0\] must have the shape \(2, 5, 3\) for layout"),
        ([Q], [LSE.astype(float)], "BHSD", TypeError, r"lses\[0\] must be float32"),
        ([Q.astype(int)], [LSE], "BHSD", TypeError, "outs must be float16"),
    ],
)
def test_merge(outs, lses, layout, kind, message):
    with pytest.raises(kind, match=message):
        attnc.merge(outs, lses, layout=layout)
