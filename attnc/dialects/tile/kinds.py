"""What the declarations of tile-level and schedule-level ops share."""

from __future__ import annotations

from attnc.dialects.definition import INTEGERS, Attribute, Op, Operand, TypeKind
from attnc.ir import types

TILE = TypeKind("a 2-D vector", types.is_tile)
I1 = TypeKind("an i1", lambda type_: type_ == types.i1())

# On any op that gives a tile, at the schedule level: how many warps split its rows and its columns.
LAYOUT = "tile.layout"


class LaidOut(Op):
    """An op of attnc's own whose result can have a `LAYOUT`."""

    layout = Attribute(INTEGERS, required=False, key=LAYOUT)


class Leading(Operand):
    """An operand that comes before those which the op inherits."""

    rank = 0
