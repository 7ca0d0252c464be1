"""What the declarations of tile-level and schedule-level ops share."""

from __future__ import annotations

from attnc.dialects.definition import Operand, TypeKind
from attnc.ir import types

TILE = TypeKind("a 2-D vector", types.is_tile)
I1 = TypeKind("an i1", lambda type_: type_ == types.i1())


class Leading(Operand):
    """An operand that comes before those which the op inherits."""

    rank = 0
