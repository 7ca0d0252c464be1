"""Has a compiled `ExportedProgram` be called as its module is, and write tensors as that does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch.export.graph_signature import ConstantArgument, InputKind, OutputKind, TensorArgument
from torch.utils import _pytree as pytree

from attnc.errors import CompileError
from attnc.frontend.source import Named


class TorchConvention(Named):
    """The function takes the user's inputs that are not constants, then the buffers that it writes.

    It gives the user's outputs, then the new value of each input or buffer that it writes.
    """

    def __init__(self, program: torch.export.ExportedProgram) -> None:
        positional, keywords = program.call_spec.in_spec.children()
        declared = program.module_call_graph[0].signature.forward_arg_names or ()
        names = [x for x in declared if x not in keywords.context]
        if len(names) != positional.num_children:
            names = [f"args_{i}" for i in range(positional.num_children)]
        super().__init__([*names, *keywords.context])
        self._structures = [*positional.children(), *keywords.children()]
        self._is_single = program.call_spec.out_spec.is_leaf()

        inputs, outputs = program.graph_signature.input_specs, program.graph_signature.output_specs
        own = {i: x.arg for i, x in enumerate(outputs) if x.kind == OutputKind.USER_OUTPUT}
        writes = {i: x for i, x in enumerate(outputs) if i not in own}
        for other in (x.kind.name for x in writes.values() if "MUTATION" not in x.kind.name):
            raise CompileError(f"the export has an output of the kind {other}")
        buffers = [x.target for x in writes.values() if x.kind != OutputKind.USER_INPUT_MUTATION]
        self._leaves = [x.arg for x in inputs if x.kind == InputKind.USER_INPUT]
        self._user_outputs = list(own.values())
        self._state = [stored(program, target).detach() for target in buffers]
        self.hidden = len(buffers)

        passed = [x.name for x in self._leaves if not isinstance(x, ConstantArgument)]
        placeholders = {x.target: x.arg.name for x in inputs}
        # The function's arguments by their placeholders, and its results by the graph's numbers.
        self.inputs = [*passed, *(placeholders[target] for target in buffers)]
        self.outputs = [
            *(i for i, x in own.items() if not isinstance(x, ConstantArgument)),
            *writes,
        ]
        self._written = [
            len(passed) + buffers.index(x.target)
            if x.kind != OutputKind.USER_INPUT_MUTATION
            else passed.index(x.target)
            for x in writes.values()
        ]

    def paths(self) -> list[str]:
        """How PyTorch's guards spell each input that the caller passes, as in `L['x'][0]`."""
        found = []
        for name, structure in zip(self._names, self._structures, strict=True):
            found += [f"L[{name!r}]{path}" for path in _paths(structure)]
        pairs = zip(found, self._leaves, strict=True)
        return [path for path, leaf in pairs if not isinstance(leaf, ConstantArgument)]

    def arguments(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        given = super().arguments(args, kwargs)
        if len(given) != len(self._names):
            raise TypeError(f"the model takes ({', '.join(self._names)}), got {len(given)} inputs")
        leaves = [
            x
            for pair in zip(self._names, self._structures, given, strict=True)
            for x in _flattened(*pair)
        ]
        passed = []
        for leaf, wanted in zip(leaves, self._leaves, strict=True):
            if not isinstance(wanted, ConstantArgument):
                is_complex = isinstance(leaf, torch.Tensor) and leaf.is_complex()
                passed.append(torch.view_as_real(leaf.resolve_conj()) if is_complex else leaf)
            elif isinstance(leaf, torch.Tensor) or leaf != wanted.value:
                raise ValueError(
                    f"the export fixed {wanted.name} at {wanted.value!r}, got {leaf!r}"
                )
        return passed

    def with_hidden(self, arguments: Sequence[Any]) -> Sequence[Any]:
        """A buffer is the program's own, until a call on another device takes a copy there."""
        if self._state and (first := next(filter(torch.is_tensor, arguments), None)) is not None:
            self._state = [x.to(first.device) for x in self._state]
        return [*arguments, *self._state]

    def results(self, results: Sequence[Any], arguments: Sequence[Any]) -> Any:
        computed = iter(results)
        outputs = [_output(x, computed) for x in self._user_outputs]
        for place, new in zip(self._written, computed, strict=True):
            is_mixed = torch.is_tensor(arguments[place]) and not torch.is_tensor(new)
            arguments[place][...] = torch.from_dlpack(new) if is_mixed else new
        return outputs[0] if self._is_single else tuple(outputs)


def stored(program: torch.export.ExportedProgram, target: str) -> Any:
    """A buffer that is not persistent is kept among the constants."""
    return (program.state_dict if target in program.state_dict else program.constants)[target]


def _output(declared: Any, computed: Any) -> Any:
    if isinstance(declared, ConstantArgument):
        return declared.value
    return next(computed) if isinstance(declared, TensorArgument) else next(computed).item()


def _paths(structure: Any) -> list[str]:
    if structure.is_leaf():
        return [""]
    keys = structure.context if structure.type is dict else range(structure.num_children)
    pairs = zip(keys, structure.children(), strict=True)
    return [f"[{key!r}]{rest}" for key, child in pairs for rest in _paths(child)]


def _flattened(name: str, structure: Any, given: Any) -> list[Any]:
    """A dict may have its keys in any order."""
    if structure.is_leaf():
        return [given]
    if (
        structure.type is dict
        and isinstance(given, Mapping)
        and set(given) == set(structure.context)
    ):
        pairs = zip(structure.context, structure.children(), strict=True)
        return [
            x for key, child in pairs for x in _flattened(f"{name}[{key!r}]", child, given[key])
        ]
    leaves = pytree.tree_leaves(given)
    if structure.type is dict or len(leaves) != structure.num_leaves:
        keys = f" of the keys {structure.context}" if structure.type is dict else ""
        raise TypeError(
            f"{name} must be a {structure.type.__name__}{keys} "
            f"that holds {structure.num_leaves} values"
        )
    return leaves
