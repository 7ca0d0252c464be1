"""The variants that are measured, as a user would write them."""

from __future__ import annotations

from typing import Any

import numpy as np

_DOCUMENT_TOKENS, _WINDOW_TOKENS, _SOFTCAP = 1500, 1024, 50.0
_PACKED_LENGTHS = (64, 8192, 300, 1024, 4096, 77, 2500, 640, 6000, 128, 1500, 3333, 900, 4014)

GPU_NAMES = ("causal", "softcap", "alibi", "window", "documents")
PACKED, NARROW_WINDOW = "packed", "window of 256"
PACKED_TOKENS = sum(_PACKED_LENGTHS)


def packed_offsets() -> np.ndarray:
    return np.cumsum([0, *_PACKED_LENGTHS], dtype=np.int32)


def functions(name: str, heads: int, length: int, xp: Any = np, **place: Any) -> dict[str, Any]:
    """`score_mod` and `mask_mod`, on NumPy's arrays or torch's. All the variants are causal."""
    slopes = xp.asarray(np.exp2(-8 * np.arange(1, heads + 1, dtype=np.float32) / heads), **place)
    numbers = np.arange(length) // _DOCUMENT_TOKENS
    if name == PACKED:
        numbers = np.repeat(np.arange(len(_PACKED_LENGTHS)), _PACKED_LENGTHS)
    document = xp.asarray(numbers, **place)
    width = 256 if name == NARROW_WINDOW else _WINDOW_TOKENS

    def softcap(score: Any, b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        return _SOFTCAP * xp.tanh(score / _SOFTCAP)

    def alibi(score: Any, b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        return score + slopes[h] * (kv_idx - q_idx)

    def causal(b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        return q_idx >= kv_idx

    def window(b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        return (q_idx >= kv_idx) & (q_idx - kv_idx < width)

    def documents(b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        return (q_idx >= kv_idx) & (document[q_idx] == document[kv_idx])

    masks = {"window": window, NARROW_WINDOW: window, "documents": documents, PACKED: documents}
    scores = {"softcap": softcap, "alibi": alibi}
    return {"score_mod": scores.get(name), "mask_mod": masks.get(name, causal)}


def visible_pairs(name: str, length: int) -> int:
    mask_mod, keys = functions(name, 1, length)["mask_mod"], np.arange(length)
    blocks = (keys[first : first + 1024, None] for first in range(0, length, 1024))
    return sum(int(np.count_nonzero(mask_mod(0, 0, rows, keys))) for rows in blocks)
