"""Writes the C header of an object file: the parts that all have, and the tables of this one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from importlib import resources
from typing import Any, NamedTuple

from attnc.dialects import rt
from attnc.runtime import driver
from attnc.runtime.program import Parameter
from attnc.targets import AMX_REQUEST

_MAX_RANK = 32
_CPU_START = """\
void {name}_start(void);
__attribute__((weak)) pthread_once_t {name}_started = PTHREAD_ONCE_INIT;
static inline void {name}_start_once(void) {{ pthread_once(&{name}_started, {name}_start); }}
"""
_WITH_C_LINKAGE = """\
#ifdef __cplusplus
extern "C" {{
#endif

{}
#ifdef __cplusplus
}}
#endif
"""
_OWN = """\
#ifndef {guard}_ATTNC_H
#define {guard}_ATTNC_H

enum {{ {guard}_INPUTS = {inputs}, {guard}_OUTPUTS = {outputs} }};

void {name}_entry(int64_t *);
extern const char {name}_weights[], {name}_ptx[];
{start}
{tables}

static const attnc_program {name}_program = {{
    &attnc_{device}, {starter}, {name}_entry,
    {counts},
    {name}_inputs, {name}_weight_types, {name}_outputs, {name}_messages, {name}_faults,
    {name}_kernels, {name}_ptx, {name}_weights, {weight_bytes}, {uses_amx:d}}};

static inline const char *{name}_open(attnc_model *model) {{
  return attnc_open(model, &{name}_program);
}}

#endif
"""


class Contents(NamedTuple):
    name: str
    target: str
    inputs: Sequence[Parameter]
    numbers: Sequence[int]  # Which of the inputs are numbers.
    weights: Sequence[tuple[Parameter, int]]  # Each with its offset.
    weight_bytes: int
    outputs: Sequence[Parameter]
    facts: Mapping[str, Any]  # As `program.with_facts` gives them.
    uses_amx: bool


def header(contents: Contents) -> str:
    device = "cpu" if contents.target == "cpu" else "gpu"
    common, for_device = (
        resources.files(__package__).joinpath(f"{x}.h").read_text() for x in ("model", device)
    )
    common = common.replace("/* CONSTANTS */", _constants())
    own = _WITH_C_LINKAGE.format(_own(contents, device))
    return "\n".join([_summary(contents, device), common, for_device, own])


def _summary(contents: Contents, device: str) -> str:
    name, libraries = contents.name, "-lpthread -lm" if device == "cpu" else "-l:libcuda.so.1 -lm"
    lines = [
        f"A model for {contents.target}, from attnc-opt. Link its object with {libraries}.",
        "",
    ]
    for i, x in enumerate(contents.inputs):
        lines.append(f"  input {i}:  {f'a number, {x.dtype}' if i in contents.numbers else x}")
    lines += [f"  output {i}: {x}" for i, x in enumerate(contents.outputs)]
    lines += ["", f"Call {name}_open, then attnc_run any number of times, then attnc_close. */", ""]
    return "/* " + "\n".join(f"   {line}".rstrip() for line in lines).lstrip()


def _constants() -> str:
    numbers = {
        "MAX_RANK": _MAX_RANK,
        "DONE": rt.DONE,
        "ASKING": rt.ASKING,
        "WORKSPACE_ALIGNMENT": rt.WORKSPACE_ALIGNMENT,
        "DEPENDENT_LAUNCH_VERSION": driver.DEPENDENT_LAUNCH_VERSION,
    }
    numbers |= zip(("ARCH_PRCTL", "REQUEST_STATE", "TILE_STATE"), AMX_REQUEST, strict=True)
    for kind in (rt.Frame, rt.Descriptor, rt.Control):
        numbers |= {f"{kind.__name__.upper()}_{x}": n for x, n in kind.__members__.items()}
    return "enum {\n" + ",\n".join(f"  ATTNC_{x} = {int(n)}" for x, n in numbers.items()) + "\n};"


def _own(contents: Contents, device: str) -> str:
    name, facts, sizes = contents.name, contents.facts, list[int]()

    def described(x: Parameter, is_number: bool = False, offset: int = 0) -> str:
        start = len(sizes)
        sizes.extend(-1 if size is None else size for size in x.shape)
        fields = (
            f"{x.dtype.itemsize}, {len(x.shape)}, {is_number:d}, {name}_sizes + {start}, {offset}"
        )
        return f'{{"{x.dtype}", {fields}}}'

    def table(declaration: str, rows: Iterable[str], last: str) -> str:
        """The last row is only there because C has no empty arrays."""
        return (
            f"static const {declaration}[] = {{\n"
            + "".join(f"    {x},\n" for x in rows)
            + f"    {last}}};"
        )

    types = {
        "inputs": [described(x, i in contents.numbers) for i, x in enumerate(contents.inputs)],
        "weight_types": [described(x, offset=offset) for x, offset in contents.weights],
        "outputs": list(map(described, contents.outputs)),
    }
    kernels = [f"{{{_string(kernel)}, {size}}}" for kernel, size in facts[rt.KERNELS]]
    tables = [
        f"static const int64_t {name}_sizes[] = {{{', '.join(map(str, [*sizes, 0]))}}};",
        *(
            table(f"attnc_type {name}_{x}", rows, "{NULL, 0, 0, 0, NULL, 0}")
            for x, rows in types.items()
        ),
        table(f"char *const {name}_messages", map(_string, facts[rt.MESSAGES]), "NULL"),
        table(f"char *const {name}_faults", map(_string, facts[rt.FAULTS]), "NULL"),
        table(f"attnc_kernel {name}_kernels", kernels, "{NULL, 0}"),
    ]
    return _OWN.format(
        name=name,
        guard=name.upper(),
        device=device,
        inputs=len(contents.inputs),
        outputs=len(contents.outputs),
        start=_CPU_START.format(name=name) if device == "cpu" else "",
        starter=f"{name}_start_once" if device == "cpu" else "NULL",
        tables="\n".join(tables),
        counts=", ".join(str(len(x)) for x in (*types.values(), kernels, facts[rt.FAULTS])),
        weight_bytes=contents.weight_bytes,
        uses_amx=contents.uses_amx,
    )


def _string(text: str) -> str:
    plain = (chr(x) if 32 <= x < 127 and x not in b'"\\?' else f"\\{x:03o}" for x in text.encode())
    return f'"{"".join(plain)}"'
