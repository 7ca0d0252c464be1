"""Edits of `examples/matmul.mlir`, as a compiler engineer would make them."""

import re

from support import ROOT

MATMUL = (ROOT / "examples/matmul.mlir").read_text()


def edited(*pairs, text=MATMUL):
    """The arguments are what to replace and its replacement, in turn."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


# A tile of the result is zero if its columns of b's first row hold a number above 3.
VOTING = edited(
    "    %rounded = arith.truncf %sum",
    """    %first = "tile.load"(%b, %c0, %column) {dims = array<i64: 0, 1>}
        : (!matrix, index, index) -> vector<1x256xbf16>
    %limit = arith.constant dense<3.0> : vector<1x256xbf16>
    %above = arith.cmpf ogt, %first, %limit : vector<1x256xbf16>
    %any = "tile.any"(%above) : (vector<1x256xi1>) -> i1
    %kept = scf.if %any -> vector<128x256xf32> {
      scf.yield %zeros : vector<128x256xf32>
    } else {
      scf.yield %sum : vector<128x256xf32>
    }
    %rounded = arith.truncf %kept""",
)
# A tile of the result is zero if its rows of a's first column hold a number above 3.
VOTING_BY_ROWS = edited(
    "%b, %c0, %column", "%a, %row, %c0", "vector<1x256x", "vector<128x1x", text=VOTING
)


def with_operand(lines, element="bf16", arguments="", text=MATMUL):
    """The matmul, with `lines` that compute its right operand `%z` from `%y`, a tile of `element`.

    `arguments` has the name and the element of each further array, which has one axis.
    """
    more = [x.split(":") for x in arguments.split()]
    kinds = [f"memref<?x{scalar}, strided<[?], offset: ?>>" for _, scalar in more]
    declared = "".join(f", {name}: {kind}" for (name, _), kind in zip(more, kinds, strict=True))
    return edited(
        "#lhs =", f"!right = memref<?x?x{element}, strided<[?, ?], offset: ?>>\n#lhs =",
        "%b: !matrix", f"%b: !right{declared}",
        "%b, %c1 : !matrix", "%b, %c1 : !right",
        "(!matrix, index, index) -> vector<64x256xbf16>",
        f"(!right, index, index) -> vector<64x256x{element}>\n{lines}",
        "%x, %y, %acc", "%x, %z, %acc",
        "%b, %strided) : (!matrix, !matrix",
        ", ".join(["%b", *(name for name, _ in more), "%strided) : (!matrix", "!right", *kinds]),
        text=text,
    )  # fmt: skip


def _along(name, start, dims, shape, element):
    """Lines that give a whole tile of a vector's elements, which run along its rows or columns."""
    kind = f"memref<?x{element}, strided<[?], offset: ?>>"
    return f"""
      {name}_line = "tile.load"({name}, {start}) {{dims = array<i64: {dims}>}}
          : ({kind}, index) -> vector<{shape}x{element}>
      {name}_tile = vector.broadcast {name}_line
          : vector<{shape}x{element}> to vector<64x256x{element}>"""


_GATHER = f"""{_along("%rows", "%depth", "0, -1", "64x1", "i32")}
      %iota = "tile.iota"() : () -> vector<1x256xi32>
      %narrow = arith.index_cast %column : index to i32
      %start = vector.broadcast %narrow : i32 to vector<1x256xi32>
      %line = arith.addi %start, %iota : vector<1x256xi32>
      %columns = vector.broadcast %line : vector<1x256xi32> to vector<64x256xi32>
      %z = "tile.gather"(%b, %rows_tile, %columns)
          : (!right, vector<64x256xi32>, vector<64x256xi32>) -> vector<64x256xbf16>"""
_SCALE = f"""{_along("%by_row", "%depth", "0, -1", "64x1", "f32")}
      {_along("%by_column", "%column", "-1, 0", "1x256", "f32")}
      %real = arith.sitofp %y : vector<64x256xi8> to vector<64x256xf32>
      %half = arith.mulf %real, %by_row_tile : vector<64x256xf32>
      %scaled = arith.mulf %half, %by_column_tile : vector<64x256xf32>
      %z = arith.truncf %scaled : vector<64x256xf32> to vector<64x256xbf16>"""
_WIDEN = "%z = arith.sitofp %y : vector<64x256xi8> to vector<64x256xbf16>"
# The tile's two halves change places.
_SWAPPED = edited(
    '%y = "tile.load"(%b, %depth, %column) {', """%c32 = arith.constant 32 : index
      %later = arith.addi %depth, %c32 : index
      %y = "tile.load"(%b, %later, %column, %k, %depth, %column, %k) {pieces = 2, """,
    "(!right, index, index)", f"(!right{', index' * 6})",
    text=with_operand(_WIDEN, "i8"),
)  # fmt: skip

CHANGED_OPERANDS = {
    "doubled": with_operand("%z = arith.addf %y, %y : vector<64x256xbf16>"),
    "int8": with_operand(_WIDEN, "i8"),
    "f32": with_operand("%z = arith.truncf %y : vector<64x256xf32> to vector<64x256xbf16>", "f32"),
    "scaled": with_operand(_SCALE, "i8", "%by_row:f32 %by_column:f32"),
    "gathered": with_operand(_GATHER, "bf16", "%rows:i32"),
    "pieces": _SWAPPED,
}


def resized(text, m, k, n):
    """With tiles of m x k and k x n."""
    sizes = {"128": str(m), "64": str(k), "256": str(n)}
    return re.sub(
        r"(?:(?<=[<x])|(?<=constant ))(128|64|256)(?=x| : index)", lambda x: sizes[x[0]], text
    )


def widened(text, element):
    """With a wider float in place of bf16."""
    text = re.sub(r"%rounded = arith.truncf.*", "", text).replace("%rounded", "%sum")
    return text.replace("f32", element).replace("bf16", element)
