"""Any small edit of a kernel is refused with a located error, or does what the IR then says.

That is on every target: with no crash, no hang, and no write outside an array.

The attention kernels have over 500 edits, which take half an hour. `ATTNC_EDIT_STRIDE=1` runs them
all; by default every sixth does, beside all of the matmul's.
"""

import multiprocessing
import os
import re
from pathlib import Path

import edit_runner
import numpy as np
import pytest
from small_edits import all_edits
from support import F32, normal
from tile_programs import MATMUL, edited, resized, widened

PATIENCE = 60  # In seconds.
STRIDE = int(os.environ.get("ATTNC_EDIT_STRIDE", 6))


def floats(seed, *shape):
    return normal(seed, *shape, dtype=F32)


def named(names, *shape):
    return {name: floats(sum(name.encode()), *shape) for name in names.split()}


IN_PLACE = (
    MATMUL[: MATMUL.index("func.func @main")]
    + """\
func.func @main(%a: !matrix, %b: !matrix, %c: !matrix) {
  call @matmul(%a, %b, %c) : (!matrix, !matrix, !matrix) -> ()
  return
}"""
)
ARRAYS = {
    "matmul": {"a": floats(0, 200, 152), "b": floats(1, 152, 296), "c": floats(2, 200, 296)},
    "masked": {
        **named("query key value", 2, 208, 64),
        "mask": floats(3, 2, 208, 208) > -1,
        **named("out", 2, 208, 64),
        **named("lse", 2, 208),
        "slopes": np.array([0.05, 0.01]),
    },
    "paged": {
        **named("query", 2, 2, 150, 64),
        **named("keys values", 9, 2, 32, 64),
        **named("out", 2, 2, 150, 64),
        "lengths": np.array([150, 45]),
        "table": np.array([[3, 8, 0, 5, 1], [7, 2, -1, 99, 4]]),
    },
    "backward": {
        **named("query", 2, 200, 64),
        **named("key value", 2, 300, 64),
        **named("d_out", 2, 200, 64),
        **named("d_key d_value", 2, 300, 64),
        "terms": floats(4, 2, 2, 200) / 9 - np.array([[8], [0]]),
        **named("sums", 2, 2, 8192),
        "semaphores": np.zeros((2, 2)),
        **named("d_query", 2, 200, 64),
    },
}
TEXTS = {path.stem: path.read_text() for path in sorted(Path(__file__).parent.glob("examples/*"))}
EDITS = {
    f"{program}: {name}": text
    for program, original in ({"matmul": IN_PLACE} | TEXTS).items()
    for name, text in list(all_edits(original).items())[:: 1 if program == "matmul" else STRIDE]
}


def in_task(lines):
    return edited("    %rounded =", f"{lines}\n    %rounded =", text=IN_PLACE)


FAR = "%far = arith.muli %k, %k : index %before = arith.subi %c0, %k : index"
LOAD = """ "tile.load"(%c, %row, %column) {dims = array<i64: 0, 1>}
    : (!matrix, index, index) -> vector<128x256xbf16>"""


def adding(value, scalar=False):
    """The matmul, with this bf16 added to its result."""
    whole = "%x" if not scalar else "%whole"
    spread = "%whole = vector.broadcast %x : bf16 to vector<128x256xbf16>" * scalar
    added = (
        f"{FAR} %x = {value} {spread} %total = arith.addf %rounded, {whole} : vector<128x256xbf16>"
    )
    return edited('"tile.store"(%rounded', f'{added} "tile.store"(%total', text=IN_PLACE)


def transposed(name, shape, axes):
    """The matmul, with one operand loaded the other way round, doubled, and used transposed."""
    turned, (first, second) = "x".join(shape.split("x")[::-1]), axes.strip("()").split(", ")
    load = re.search(rf"{name} = (.*)", IN_PLACE)
    doubled = f"%once = {load[1].replace('0, 1>', '1, 0>')} {name} = arith.addf %once, %once"
    return edited(
        load[0], f"{doubled} : vector<{shape}xbf16>",
        f"{shape}xbf16", f"{turned}xbf16",
        f"-> {axes}", f"-> ({second}, {first})",
        text=IN_PLACE,
    )  # fmt: skip


EDITS |= {
    f"matmul: {name}": text
    for name, text in {
        **{
            f"scalar load at {at}": adding(f"memref.load %a[{at}] : !matrix", scalar=True)
            for at in ("%row, %c1", "%far, %c1", "%c1, %k", "%before, %c1")
        },
        **{
            f"scalar store at {at}": in_task(
                f"{FAR} %x = arith.constant 9.0 : bf16 memref.store %x, %c[{at}] : !matrix"
            )
            for at in ("%m, %c1", "%c1, %n", "%c1, %before")
        },
        "update in place": resized(adding(LOAD), 128, 64, 128),
        "doubled lhs, transposed": transposed("%x", "128x64", "(m, k)"),
        "doubled rhs, transposed": transposed("%y", "64x256", "(k, n)"),
        "f32 throughout": widened(resized(IN_PLACE, 64, 32, 64), "f32"),
        "no tasks": re.sub(
            r"scf.forall.*", "%i = arith.constant 1 : index %j = arith.constant 0 : index", IN_PLACE
        ).replace("  }\n  return", "  return"),
    }.items()
}


def with_int8_cache(text):
    """Keys and values are converted on their way to the matmuls."""
    wide, narrow = "vector<128x64xbf16>", "vector<128x64xi8>"
    convert = rf"\1_stored\2{narrow} \1 = arith.sitofp \1_stored : {narrow} to {wide}"
    text = re.sub(rf'(%\d+)( = "tile.load".*pieces.*){wide}', convert, text)
    return re.sub(r"%(\d+)_stored", r"%stored\1", text).replace("32x64xbf16", "32x64xi8")


EDITS["paged: an int8 cache"] = with_int8_cache(TEXTS["paged"])
RUNS_EVERYWHERE = (
    "none",
    "doubled",
    "an int8 cache",
    "update in place",
    "f32 throughout",
    "no tasks",
)


class Worker:
    """A process that runs the edits, and is replaced after any failure."""

    def __init__(self):
        self._pool = None

    def __call__(self, function, *arguments):
        self._pool = self._pool or multiprocessing.get_context("spawn").Pool(1)
        try:
            return self._pool.apply_async(function, arguments).get(PATIENCE)
        except BaseException:
            self.close()
            raise

    def close(self):
        if self._pool:
            self._pool.terminate()
        self._pool = None


@pytest.fixture(scope="module")
def worker():
    yield (worker := Worker())
    worker.close()


def assert_fair(name, refusal, target):
    """Some must not be refused, but for ordered sums in the cooperative schedule."""
    program, _, edit = name.partition(": ")
    if edit.startswith(RUNS_EVERYWHERE):
        assert (refusal is not None) == ((program, target) == ("backward", "sm_80")), refusal


@pytest.mark.parametrize("name", EDITS)
def test_running(worker, target, name):
    arrays = ARRAYS[name.partition(":")[0]]
    assert_fair(name, worker(edit_runner.run, EDITS[name], target, arrays), target)


@pytest.mark.parametrize("chip", ["sm_90a", "sm_80"])
@pytest.mark.parametrize("name", EDITS)
def test_lowering(name, chip):
    assert_fair(name, edit_runner.lower(EDITS[name], chip), chip)


@pytest.mark.gpu
def test_a_turn_that_never_comes_aborts_the_launch():
    late = edited("%45, %38,", "%38, %38,", text=TEXTS["backward"])
    worker = Worker()  # Its CUDA context does not survive.
    with pytest.raises(RuntimeError, match=r"(?i)CUDA.*(launch fail|illegal instruction)"):
        worker(edit_runner.results, late, "cuda", ARRAYS["backward"])


def test_a_turn_that_never_comes_gives_nan_on_the_cpu(worker):
    late = edited("%45, %38,", "%38, %38,", text=TEXTS["backward"])
    assert np.isnan(worker(edit_runner.results, late, "cpu", ARRAYS["backward"])["d_query"]).all()
