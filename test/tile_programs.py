"""Edits of `examples/matmul.mlir`, as a compiler engineer would make them."""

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
