"""attnc: an attention compiler on MLIR.

The names in `__all__` are the public interface. Every submodule is private.
"""

from attnc.api.attention import attention, build, scaled_dot_product_attention
from attnc.api.merge import merge
from attnc.api.modules import compile, lower
from attnc.errors import CompileError, DeviceError

__version__ = "0.1.0"
__all__ = [
    "CompileError",
    "DeviceError",
    "attention",
    "build",
    "compile",
    "lower",
    "merge",
    "scaled_dot_product_attention",
]
