"""Lists, for the text of a module, each small edit of a kind that its kernels allow."""

import re

ACCESS = re.compile(r'( *)(.*"tile\.(\w+)"\()([^)]*)(\).*? : \()(.*)\) -> .*')
# To add to an index: before the start, off the alignment, and far beyond the end.
SHIFTS = (-64, 1, 4096)


def all_edits(text):
    """By name, the edited text."""
    lines = text.splitlines()
    end = next(i for i, line in enumerate(lines) if line.startswith("func.func @main"))
    found = {"none": text}
    for number, line in enumerate(lines[:end]):
        for name, new in (x for kind in (_constant, _loop, _tasks, _access) for x in kind(line)):
            found[f"line {number + 1} {name}"] = "\n".join(
                [*lines[:number], new, *lines[number + 1 :]]
            )
    return found | dict(_shapes(text)) | dict(_elements(text))


def _computed(name, number, *steps):
    """Lines that compute a number in a way that the verifier cannot see through."""
    return (
        f"%{name}_given = arith.constant {number} : index "
        f"%{name}_one = arith.constant 1 : index "
        f"%{name} = arith.divui %{name}_given, %{name}_one : index " + " ".join(steps)
    )


def _constant(line):
    if found := re.fullmatch(r"(.* = arith.constant )(\d+)( : index)", line):
        for value in sorted({0, -1, int(found[2]) + 1} - {int(found[2])}):
            yield f"constant {value}", f"{found[1]}{value}{found[3]}"


def _loop(line):
    if found := re.search(r"scf.for .* step (%\w+)", line):
        for step in (0, -64, 40, 2**32):
            edited = line.replace(f"step {found[1]}", "step %step")
            yield f"step {step}", f"%step = arith.constant {step} : index {edited}"
            yield f"computed step {step}", _computed("step", step, edited)


def _tasks(line):
    if found := re.search(r"scf.forall .* in \((.*)\)", line):
        for count in found[1].split(", "):
            for more in (-1, 2, -99):
                edited = line.replace(found[1], re.sub(rf"{count}\b", "%count", found[1]))
                added = f"%count = arith.addi {count}, %more : index"
                yield f"count {count} {more:+}", _computed("more", more, added, edited)
        for count in (0, -1, 2**31):
            yield f"count {count}", line.replace(found[1], re.sub(r"%\w+$", str(count), found[1]))
        negative = line.replace(found[1], re.sub(r"%\w+", "%count", found[1]))
        yield "all counts negative", _computed("count", -3, negative)


def _access(line):
    if not (found := ACCESS.fullmatch(line)):
        return
    operands, kinds = found[4].split(", "), found[6].split(", ")
    places = [i for i, kind in enumerate(kinds) if kind == "index"][:5]
    for i in places:
        edited = line.replace(found[4], ", ".join([*operands[:i], "%moved", *operands[i + 1 :]]))
        added = f"%moved = arith.addi {operands[i]}, %shift : index"
        for shift in SHIFTS:
            yield f"operand {i} {shift:+}", _computed("shift", shift, added, edited)
    if dims := re.search(r"dims = array<i64: (\S+), (\S+)>", line):
        for new in (f"{dims[2]}, {dims[1]}", f"0, {dims[2]}", f"{dims[1]}, -1", f"{dims[1]}, 9"):
            if new != f"{dims[1]}, {dims[2]}":
                yield f"dims {new}", line.replace(dims[0], f"dims = array<i64: {new}>")
    if "pieces" in line:
        for count in (0, -1, 2):
            yield f"{count} pieces", re.sub(r"pieces = \d+", f"pieces = {count}", line)
    elif dims:
        for end in (-5, 77):
            start, middle, rest = line[: found.end(4)], found[5] + found[6], line[found.end(6) :]
            cut = f"{start}, %end{middle}, index{rest}"
            yield f"end {end}", _computed("end", end, cut.replace("{dims", "{pieces = 1, dims"))


def _shapes(text):
    """Each size of a tile, changed in every tile."""
    for size in sorted(
        {*re.findall(r"(?<=[<x])\d\d+(?=x)", " ".join(re.findall(r"vector<.*?>", text)))}
    ):
        for new in sorted({0, 1, 7, 8, 48, 64, 192, 512, 10**6} - {int(size)}):

            def resize(vector, size=size, new=new):
                return re.sub(rf"(?<=[<x]){size}(?=x)", str(new), vector[0])

            yield f"size {size} to {new}", re.sub(r"vector<.*?>", resize, text)


def _elements(text):
    for old, new in [
        *(("bf16", x) for x in ("f16", "f8E4M3FN", "i8")),
        ("f32", "f64"),
        ("i32", "i4"),
    ]:
        if old in text:
            yield f"{old} to {new}", text.replace(old, new)
