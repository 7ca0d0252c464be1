"""Arrays of each library are read in place, and results come back in kind."""

import functools
import importlib
import threading

import numpy as np
import pytest
from support import BF16, F16, assert_attention, capturing, qkv

import attnc
from attnc.calls import jit
from attnc.calls.attention import dispatcher
from attnc.runtime import cuda, dlpack, lanes, libraries

gpu = pytest.mark.gpu


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def to_torch(torch, arrays, device):
    return [torch.from_numpy(x.astype(np.float32)).to(device, torch.bfloat16) for x in arrays]


def from_torch(tensor):
    return tensor.float().cpu().numpy().astype(BF16)


class Foreign:
    """An array of a library that attnc has never heard of."""

    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__

    __dlpack__ = __dlpack_device__ = None


def test_torch(torch, place):
    inputs = qkv(150, 150)
    out = attnc.attention(*to_torch(torch, inputs, place), causal=True)
    assert (type(out), out.dtype, out.device.type) == (torch.Tensor, torch.bfloat16, place)
    assert_attention(from_torch(out), *inputs, causal=True)


VIEWS = {
    "heads_inside": lambda x: x.transpose(1, 2).contiguous().transpose(1, 2),
    "packed_qkv": lambda x: x.repeat(1, 1, 1, 3)[..., 64:128],
    "batch_stride_zero": lambda x: x[:1].expand_as(x),
}
UNALIGNED_VIEWS = {
    "columns_apart": lambda x: x.mT.contiguous().mT,
    "odd_offset": lambda x: x.repeat(1, 1, 1, 2)[..., 3:67],
}


@pytest.mark.parametrize("name", [*VIEWS, *UNALIGNED_VIEWS])
def test_torch_views(torch, place, name, monkeypatch):
    layout = (VIEWS | UNALIGNED_VIEWS)[name]
    inputs = [layout(x) for x in to_torch(torch, qkv(150, 170), place)]
    out = layout(torch.full_like(inputs[0], torch.nan)) if name != "batch_stride_zero" else None
    library, made = libraries.library_of(inputs[0], ""), []
    maker = library.maker

    def counting(dtype, device):
        make = maker(dtype, device)
        return lambda *layout: made.append(make(*layout)) or made[-1]

    monkeypatch.setattr(library, "maker", counting)
    monkeypatch.setattr(dispatcher, "_entries", {})
    monkeypatch.setattr(lanes, "_STREAMS_WITH_WORKSPACES", 0)  # The workspace is then seen.
    monkeypatch.setattr(lanes, "on_gpu", functools.cache(lanes.Lanes))
    found = attnc.attention(*inputs, out=out)
    assert_attention(from_torch(found), *map(from_torch, inputs))
    assert sum(x.dtype != torch.int8 for x in made) == (out is None)
    if place == "cuda":
        workspace = sum(x.nbytes for x in made if x.dtype == torch.int8)
        assert (workspace >= sum(x.nbytes for x in inputs)) == (name in UNALIGNED_VIEWS)


def test_a_compiled_module_never_drops_gradients(torch):
    query, key, value = to_torch(torch, qkv(5, 5), "cpu")
    module = attnc.compile(attnc.build(query, key, value))
    with pytest.raises(ValueError, match="requires grad, but gradients flow only"):
        module(query, key.requires_grad_(), value)
    with torch.no_grad():
        assert_attention(from_torch(module(query, key, value)), *qkv(5, 5))


@pytest.mark.parametrize("dtype", [F16, BF16])
def test_jax(place, dtype):
    jax = pytest.importorskip("jax")
    device, inputs = jax.devices(place)[0], qkv(150, 170, dtype=dtype)
    out, lse = attnc.attention(*(jax.device_put(x, device) for x in inputs), return_lse=True)
    assert isinstance(out, jax.Array)
    assert out.devices() == {device}
    assert_attention(np.asarray(out), *inputs, lse=np.asarray(lse))


@gpu
def test_cupy():
    cupy, inputs = pytest.importorskip("cupy"), qkv(150, 170, dtype=F16)
    with cupy.cuda.Stream(non_blocking=True):
        query, key, value = map(cupy.asarray, inputs)
        out = attnc.attention(query, key[..., ::-1, :], value[..., ::-1, :])
        assert isinstance(out, cupy.ndarray)
        assert_attention(out.get(), *inputs)


def test_unknown_library_on_the_host():
    inputs = qkv(20, 30, dtype=F16)
    assert_attention(attnc.attention(*map(Foreign, inputs)), *inputs)


@gpu
def test_unknown_library_on_the_gpu(torch):
    inputs = qkv(20, 30)
    out = attnc.attention(*map(Foreign, to_torch(torch, inputs, "cuda")))
    assert_attention(from_torch(torch.from_dlpack(out)), *inputs)


@gpu
def test_streams_and_threads(torch):
    inputs = qkv(1000, 1000, lead=(4, 16))
    tensors = to_torch(torch, inputs, "cuda")
    expected, outputs = attnc.attention(*tensors, causal=True), []
    torch.cuda.synchronize()

    def work():
        with torch.cuda.stream(torch.cuda.Stream()):
            torch.cuda._sleep(10**7)  # A kernel on any other stream would read `query` too early.
            query = tensors[0].clone()
            outputs.extend([attnc.attention(query, *tensors[1:], causal=True) for _ in range(20)])

    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    torch.cuda.synchronize()
    assert [torch.equal(out, expected) for out in outputs] == [True] * 80


@gpu
@pytest.mark.parametrize("lq", [1, 1000])
def test_the_callers_context_and_its_stream_are_used(torch, lq):
    tensors = to_torch(torch, qkv(lq, 1000, lead=(4, 16)), "cuda")
    expected = attnc.attention(*tensors)
    green = torch.cuda.green_contexts.GreenContext.create(num_sms=16, device_id=0)
    torch.cuda.synchronize()
    green.set_context()
    try:
        query = torch.zeros_like(tensors[0])
        torch.cuda._sleep(10**8)  # A kernel on any other stream would read `query` too early.
        outs = [attnc.attention(query.copy_(tensors[0]), *tensors[1:]).clone() for _ in range(5)]
    finally:
        green.pop_context()
    torch.cuda.synchronize()
    assert [torch.equal(out, expected) for out in outs] == [True] * 5


@gpu
def test_a_thread_with_no_context(torch):
    tensors = to_torch(torch, qkv(100, 100), "cuda")
    expected, outs = attnc.attention(*tensors), []
    thread = threading.Thread(target=lambda: outs.append(attnc.attention(*tensors)))
    thread.start()
    thread.join()
    assert torch.equal(outs[0], expected)


class Relabelled(Foreign):
    """Its capsule has another version, or flags."""

    def __init__(self, array, **fields):
        self.array, self.fields, self.__dlpack_device__ = array, fields, array.__dlpack_device__

    def __dlpack__(self, **options):
        capsule = self.array.__dlpack__(**options)
        for name, value in self.fields.items():
            setattr(dlpack._VersionedTensor.from_address(dlpack.pointer_in(capsule)), name, value)
        return capsule


def test_dlpacks_version_and_flags_count():
    inputs = qkv(20, 20, dtype=F16)
    out = np.zeros_like(inputs[0])
    attnc.attention(Relabelled(inputs[0], flags=2), *inputs[1:], out=Relabelled(out))
    assert_attention(out, *inputs)
    for flags in (1, 2):  # It is read-only, or a copy.
        with pytest.raises(ValueError, match="out must be writable"):
            attnc.attention(*inputs, out=Relabelled(out, flags=flags))
    with pytest.raises(ValueError, match=r"query cannot be read .* DLPack version 2"):
        attnc.attention(Relabelled(inputs[0], version=(2, 0)), *inputs[1:])


@gpu
def test_cuda_graph(torch):
    tensors = to_torch(torch, qkv(300, 300), "cuda")
    attnc.attention(*tensors, causal=True)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        out = attnc.attention(*tensors, causal=True)
    for seed in (5, 6):
        inputs = qkv(300, 300, seed=seed)
        for tensor, new in zip(tensors, to_torch(torch, inputs, "cuda"), strict=True):
            tensor.copy_(new)
        graph.replay()
        assert_attention(from_torch(out), *inputs, causal=True)


@gpu
def test_a_capture_survives_what_is_collected_while_compiling(torch, monkeypatch):
    def collect_first(*arguments):
        old.clear()  # As the garbage collector would, if only a cycle held it.
        return program_for(*arguments)

    tensors = to_torch(torch, inputs := qkv(300, 300), "cuda")
    old, program_for = [torch.cuda.CUDAGraph()], jit.program_for
    with torch.cuda.graph(old[0]):
        tensors[0] + 1
    dispatcher.clear()
    monkeypatch.setattr(jit, "program_for", collect_first)
    with capturing(torch, graph := torch.cuda.CUDAGraph()):
        out = attnc.attention(*tensors)
    graph.replay()
    assert not old
    assert_attention(from_torch(out), *inputs)


@gpu
def test_mixed_places_are_refused(torch):
    query, key, value = to_torch(torch, qkv(5, 5), "cuda")
    with pytest.raises(ValueError, match="key is on the host, but query is on GPU 0"):
        attnc.attention(query, key.cpu(), value)
    with pytest.raises(ValueError, match="target is 'cpu', but the arrays are on GPU 0"):
        attnc.attention(query, key, value, target="cpu")


@gpu
def test_out_of_gpu_memory_is_an_exception():
    with pytest.raises(MemoryError, match="CUDA_ERROR_OUT_OF_MEMORY"):
        cuda.Memory(cuda.current_device(), 2**44)
    inputs = qkv(5, 5)
    assert_attention(attnc.attention(*inputs, target="cuda"), *inputs)


@gpu
@pytest.mark.parametrize("chip", ["cuda", "sm_80"])
def test_tensors_past_two_billion_elements(torch, chip):
    if torch.cuda.mem_get_info()[0] < 2**34:
        pytest.skip("needs 16 GiB of free GPU memory")
    query = torch.randn(33, 32, 2**15, 64, device="cuda", dtype=torch.bfloat16)
    key, value = to_torch(torch, qkv(1, 40, lead=(33, 32))[1:], "cuda")
    out = attnc.attention(query, key, value, target=chip)
    inputs = [from_torch(x[-1:, -2:, -200:]) for x in (query, key, value)]
    assert_attention(from_torch(out[-1:, -2:, -200:]), *inputs)


def test_offsets_past_two_billion_elements_on_the_host():
    """Only the pages that hold the arrays are ever touched."""
    inputs, buffer = qkv(20, 20, lead=(2,), dtype=F16), np.empty((2, 2**31 + 64), F16)
    views = [buffer[:, 1280 * i :][:, :1280].reshape(2, 20, 64) for i in range(4)]
    for view, array in zip(views, inputs, strict=False):
        view[...] = array
    assert_attention(attnc.attention(*views[:3], out=views[3]), *inputs)


@pytest.mark.parametrize("name", ["causal_upper_left", "causal_lower_right"])
def test_torchs_causal_bias(torch, name):
    bias, inputs = (
        getattr(importlib.import_module("torch.nn.attention.bias"), name)(5, 9),
        qkv(5, 9),
    )
    found = attnc.scaled_dot_product_attention(*to_torch(torch, inputs, "cpu"), bias)
    assert_attention(
        from_torch(found), *inputs, causal="top_left" if "upper" in name else "bottom_right"
    )
    with pytest.raises(TypeError, match="mask cannot be a CausalBias"):
        attnc.attention(*to_torch(torch, inputs, "cpu"), mask=bias)
    with pytest.raises(ValueError, match="is_causal cannot be used with a CausalBias"):
        attnc.scaled_dot_product_attention(*inputs, bias, is_causal=True)
    if "lower" in name:
        with pytest.raises(ValueError, match=r"lengths \[5, 9\], but .* have \[5, 8\]"):
            attnc.scaled_dot_product_attention(*qkv(5, 8), bias)


def test_autocast_and_numbers_in_tensors(torch, place):
    inputs = qkv(5, 9)
    query, key, value = to_torch(torch, inputs, place)
    with torch.autocast(place, torch.bfloat16):
        found = attnc.scaled_dot_product_attention(
            query.float(), key.float(), value, None, False, scale=torch.tensor(0.25)
        )
    assert found.dtype == torch.bfloat16
    assert_attention(from_torch(found), *inputs, scale=0.25)
