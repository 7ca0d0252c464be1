"""Runs a GPU program on arrays in host memory, by copying them there and back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from attnc.dialects import rt
from attnc.runtime import cuda
from attnc.runtime.caller import Binding, Caller
from attnc.runtime.libraries import GENERIC
from attnc.runtime.view import View, of_numpy, strides_in_order


def upload(view: View, device: cuda.Device) -> View:
    """A copy on the GPU. A broadcast axis is copied once, and stays broadcast."""
    distinct = tuple(slice(None if stride else 1) for stride in view.strides)
    host = of_numpy(np.asarray(view.as_numpy()[*distinct, ...], order="C"))
    copy = GENERIC.maker(host.dtype, device.number)(host.shape, host.strides)
    with device.current():
        cuda.upload(copy.address, host.address, host.size_bytes)
    strides = (new if old else 0 for new, old in zip(copy.strides, view.strides, strict=True))
    return copy._replace(shape=view.shape, strides=tuple(strides))


def _download(view: View, into: View) -> None:
    host = np.empty(view.shape, view.dtype)
    cuda.download(of_numpy(host).address, view.address, view.size_bytes)
    into.as_numpy()[...] = host


def call(binding: Binding, numbers: Sequence[Any], views: Sequence[View]) -> list[Any]:
    """As a `Caller` does. Since this waits for the GPU, it also raises for bad data."""
    program, library, count = binding.program, binding.library, len(views) - binding.given_results
    assert program.device is not None
    with program.device.current():
        counts = np.zeros(rt.FAULT_KINDS, np.int64)
        faults = upload(of_numpy(counts), program.device) if program.faults else None
        address = faults.address if faults else 0
        caller = Caller(
            Binding(program, GENERIC, binding.names, 0, None, True, binding.held, address)
        )
        found = caller(numbers, [upload(x, program.device) for x in views[:count]])
        if faults:
            _download(faults, of_numpy(counts))
            caller.report_faults(counts.tolist())
        results = []
        for number, result in enumerate(found):
            if number < binding.given_results:
                _download(result, views[count + number])
                continue
            order = None if number else binding.order
            strides = strides_in_order(result.shape, order or range(len(result.shape)))
            results.append(made := library.maker(result.dtype, None)(result.shape, strides))
            _download(result, result._replace(address=library.address_of(made), strides=strides))
        return results
