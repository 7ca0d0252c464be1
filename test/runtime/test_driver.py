"""Whatever the CUDA driver reports reaches the caller as an exception."""

import functools

import pytest
from fake_driver import FakeDriver
from support import qkv

import attnc
from attnc.calls import attention
from attnc.runtime import driver as loader
from attnc.runtime import process


def call():
    return attnc.attention(*qkv(3, 3), target="cuda")


def test_no_driver(monkeypatch):
    monkeypatch.setattr(loader, "_LIBRARY", "libcuda-that-is-not-there.so")
    monkeypatch.setattr(loader, "load", functools.cache(loader.Driver))
    monkeypatch.setattr(attention.dispatcher, "_entries", {})
    with pytest.raises(attnc.DeviceError, match="needs the NVIDIA driver"):
        call()


@pytest.mark.parametrize(
    ("machine", "message"),
    [({"version": 11080}, "this one is for 11.8"), ({"capability": (7, 5)}, "capability 7.5")],
)
def test_too_old(monkeypatch, machine, message):
    FakeDriver(**machine).install(monkeypatch)
    with pytest.raises(attnc.DeviceError, match=message) as caught:
        call()
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize(
    "name",
    [
        *("cuInit", "cuDevicePrimaryCtxRetain", "cuLibraryLoadData"),
        *("cuLibraryGetKernel", "cuKernelSetAttribute", "cuMemsetD8Async"),
    ],
)
def test_failure_while_starting(monkeypatch, name):
    driver = FakeDriver().install(monkeypatch)
    driver.failing[name] = 700
    with pytest.raises(attnc.DeviceError, match=rf"{name} failed with CUDA_ERROR_PLANTED \(700\)"):
        call()
    driver.failing.clear()
    assert call().shape == (2, 3, 3, 64)


def test_every_failure_of_a_call_raises_and_the_next_call_works(monkeypatch):
    driver = FakeDriver().install(monkeypatch)
    call()
    driver.calls.clear()
    call()
    used = set(driver.calls)
    assert {"cuTensorMapEncodeTiled", "cuLaunchKernelEx"} <= used
    assert not {"cuLibraryGetKernel", "cuKernelSetAttribute"} & used
    for name in used:
        driver.failing = {name: 700}
        with pytest.raises(attnc.DeviceError, match=r"\(700\)"):
            call()
    driver.failing = {"cuMemAlloc_v2": 2}
    with pytest.raises(MemoryError):
        call()
    driver.failing = {}
    assert call().shape == (2, 3, 3, 64)


def test_each_launch_keeps_its_own_kernel(monkeypatch):
    driver = FakeDriver().install(monkeypatch)
    for _ in range(3):
        attnc.attention(*qkv(1, 999), target="cuda")
    assert len(set(driver.launched)) == 2
    assert driver.launched == driver.launched[:2] * 3


def test_sizes_do_not_recompile(monkeypatch):
    driver = FakeDriver().install(monkeypatch)
    for size in range(1, 40):
        attnc.attention(*qkv(size, 3 * size, lead=(size % 3 + 1, size % 5 + 1)), target="cuda")
    assert len(driver.modules) == 2  # For few queries, and for many.


@pytest.mark.parametrize(
    ("capability", "shared_kib", "chip"),
    [
        ((8, 0), 163, "sm_80"),
        ((8, 6), 99, "sm_86"),
        ((8, 9), 99, "sm_89"),
        ((10, 0), 227, "sm_80"),
        ((12, 0), 99, "sm_89"),
    ],
)
def test_each_gpu_gets_code_that_it_can_run(monkeypatch, capability, shared_kib, chip):
    driver = FakeDriver(capability=capability, shared_kib=shared_kib).install(monkeypatch)
    call()
    assert f".target {chip}\n" in driver.modules[0]
    with pytest.raises(attnc.DeviceError, match="not for sm_90a"):
        attnc.attention(*qkv(3, 3), target="sm_90a")


def test_gpu_call_after_fork_raises(monkeypatch):
    FakeDriver().install(monkeypatch)
    call()
    monkeypatch.setattr(process, "forks", process.forks + 1)  # As in a child.
    with pytest.raises(attnc.DeviceError, match="after a fork"):
        call()
