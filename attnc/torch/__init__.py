"""attnc in PyTorch. After `import attnc.torch`, transformers takes `attn_implementation="attnc"`.

That is all that is public here: `attnc.attention` loads this package itself for torch tensors.
"""

# The first three register the operators, which a saved program needs before any call.
from attnc.torch import attention, block, merge  # noqa: F401
from attnc.torch.transformers import registration

__all__: list[str] = []

registration.register_once_imported()
