"""attnc: an attention compiler on MLIR.

The names in `__all__` are the public interface, with the drop-ins in `attnc.torch`, `attnc.jax` and
`attnc.flash_attn`. What else the submodules hold is private.
"""

from attnc.api.attention import attention, build, merge, scaled_dot_product_attention
from attnc.api.block import fused_attention
from attnc.api.modules import compile, lower
from attnc.api.ring import ring_attention, ring_gather, ring_shard
from attnc.errors import CompileError, DeviceError
from attnc.runtime.cache import clear_cache

__version__ = "0.1.0"
__all__ = [
    "CompileError",
    "DeviceError",
    "attention",
    "build",
    "clear_cache",
    "compile",
    "fused_attention",
    "lower",
    "merge",
    "ring_attention",
    "ring_gather",
    "ring_shard",
    "scaled_dot_product_attention",
]
