"""attnc in PyTorch: drop-ins for PyTorch's own attention functions.

After `import attnc.torch`, transformers also takes `attn_implementation="attnc"`.
`attnc.attention` loads this package itself for torch tensors.
"""

# The first three register the operators, which a saved program needs before any call.
from attnc.torch import attention, block, merge  # noqa: F401
from attnc.torch.activation import activate
from attnc.torch.flex.attention import flex_attention
from attnc.torch.transformers import registration

__all__ = ["activate", "flex_attention"]

registration.register_once_imported()
