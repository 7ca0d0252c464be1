import ctypes
import functools
import os
import shutil
import tempfile

import pytest
from hypothesis import HealthCheck, settings

import attnc
from attnc.runtime import cuda, lanes
from attnc.runtime.driver import driver

DIRTY_BYTES = 2**23

# The same examples on every run. The first of each kind compiles, so there is no deadline.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@functools.cache
def why_no_gpu():
    try:
        cuda.current_device()
    except attnc.DeviceError as failure:
        return str(failure)
    return None


def pytest_configure(config):
    # The run has a cache of its own, which its workers inherit. ATTNC_TEST_CACHE names one to keep.
    if not hasattr(config, "workerinput"):
        if not (folder := os.environ.get("ATTNC_TEST_CACHE")):
            folder = tempfile.mkdtemp(prefix="attnc-tests-")
            config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
        os.environ["ATTNC_CACHE_DIR"] = folder
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"  # The workers share one GPU.
    os.environ["JAX_NUM_CPU_DEVICES"] = "2"
    config.addinivalue_line("markers", "gpu: needs an NVIDIA GPU, and is skipped without one")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and why_no_gpu():
        pytest.skip(why_no_gpu())


@pytest.fixture(autouse=True)
def dirty_workspaces(request):
    """They start as NaN, so that a kernel fails if it relies on what it has not written there."""
    address, size, _ = lanes.on_host()._words
    ctypes.memset(address, 0xFF, min(size, DIRTY_BYTES))
    if request.node.get_closest_marker("gpu"):
        with (device := cuda.current_device()).current():
            address, size, _ = lanes.on_gpu(device).find(0)._words
            driver().call("cuMemsetD8_v2", ctypes.c_uint64(address), 0xFF, ctypes.c_size_t(size))


@pytest.fixture(
    params=["cpu", *(pytest.param(t, marks=pytest.mark.gpu) for t in ("cuda", "sm_80"))]
)
def target(request):
    """On Hopper, "sm_80" is the cooperative schedule."""
    return request.param


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def place(request):
    """Where a library's arrays are."""
    return request.param
