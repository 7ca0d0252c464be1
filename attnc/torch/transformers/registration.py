"""Registers attnc with transformers, whichever of the two is imported first.

Importing transformers takes seconds, which someone who only uses torch should not pay.
"""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_NAME = "attnc"
_FIRST_MAJOR_VERSION = 5
_MODULE = "transformers.modeling_utils"  # Every model needs it.


def register_once_imported() -> None:
    if sys.modules.get(_MODULE) is not None:
        _register(sys.modules[_MODULE])
    else:
        sys.meta_path.insert(0, _Watcher())


def _register(modeling_utils: ModuleType) -> None:
    if int(sys.modules["transformers"].__version__.partition(".")[0]) < _FIRST_MAJOR_VERSION:
        return  # It then refuses the name itself.
    from transformers.masking_utils import AttentionMaskInterface

    from attnc.torch.transformers import batching, forward, masks, models

    modeling_utils.AttentionInterface.register(_NAME, forward.attend)
    AttentionMaskInterface.register(_NAME, masks.make_mask)
    models.watch(modeling_utils.PreTrainedModel, _NAME)
    batching.admit(_NAME)


class _Watcher:
    """A finder that lets the others find the module, and adds a step to its loading."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name != _MODULE:
            return None
        finders = (x for x in sys.meta_path if hasattr(x, "find_spec") and x is not self)
        spec = next(filter(None, (x.find_spec(name, path, target) for x in finders)), None)
        if spec is not None:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _register(module)
