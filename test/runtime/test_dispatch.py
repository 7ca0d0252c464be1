"""A call is checked once for each kind, and no call gets another's checks or kernel."""

import sys
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import F32, assert_attention, normal, qkv

import attnc
from attnc.calls import attention, dispatch, jit
from attnc.runtime import lanes
from attnc.runtime.libraries import NUMPY


@pytest.fixture(autouse=True)
def checked(monkeypatch):
    """Has an item for each call that was checked in full."""
    calls, add = [], dispatch.Dispatcher._add
    monkeypatch.setattr(dispatch.Dispatcher, "_add", lambda *x: calls.append(1) or add(*x))
    attention.dispatcher.clear()
    return calls


@pytest.fixture(
    params=[
        "numpy",
        "torch cpu",
        *(pytest.param(x, marks=pytest.mark.gpu) for x in ("torch cuda", "cupy")),
    ]
)
def library(request):
    """Functions from NumPy's arrays, and back."""
    name, _, place = request.param.partition(" ")
    module = pytest.importorskip(name)
    if name == "torch":
        return lambda x: module.from_numpy(x).to(place), lambda x: x.detach().cpu().numpy()
    return module.asarray, getattr(module, "asnumpy", np.asarray)


def twice(*arrays, **options):
    """The second call finds what the first one left."""
    attnc.attention(*arrays, **options)
    return attnc.attention(*arrays, **options)


def small(seed=0, lq=20, lk=70):
    return qkv(lq, lk, 24, dtype=F32, seed=seed)


@pytest.mark.parametrize("lq", [1, 20])
def test_new_data_is_not_checked_again(library, lq, checked):
    there, back = library
    inputs = [small(seed, lq) for seed in (0, 3, 6)]
    results = [attnc.attention(*map(there, x), return_lse=True) for x in inputs]
    for (out, lse), arrays in zip(results, inputs, strict=True):
        assert_attention(back(out), *arrays, lse=back(lse))
    assert len(checked) == 1


def test_a_cache_that_grows_is_checked_once_for_each_power_of_two(library, checked):
    there, back = library
    query, key, value = small(lq=1, lk=256)
    arrays = list(map(there, (query, key, value)))
    for length in range(65, 257):
        out = attnc.attention(arrays[0], *(x[:, :, :length] for x in arrays[1:]))
        assert_attention(back(out), query, key[:, :, :length], value[:, :, :length])
    assert len(checked) == 2


@pytest.mark.parametrize(
    ("shapes", "message"),
    [
        (((2, 3, 20, 24), (2, 3, 70, 24), (2, 3, 69, 24)), "must have one length"),
        (((2, 3, 20, 24), (3, 3, 70, 24), (3, 3, 70, 24)), "must broadcast together"),
        (((2, 3, 20, 24), (2, 2, 70, 24), (2, 2, 70, 24)), "must divide"),
        (((2, 3, 20, 16), (2, 3, 70, 24), (2, 3, 70, 24)), "one head dim"),
    ],
)
def test_sizes_that_do_not_fit_are_refused_after_ones_that_did(shapes, message):
    twice(*small())
    with pytest.raises(ValueError, match=message):
        attnc.attention(*(np.zeros(shape, F32) for shape in shapes))


def test_new_scales_and_dropout_rates_use_the_same_code(target):
    inputs = small()
    twice(*inputs, scale=0.3, dropout_p=0.5, return_lse=True, target=target)
    before = len(jit._programs)
    for scale, rate in ((0.2, 0.1), (1.0, 1.0), (1e-3, 1e-12), (0.125, 1 - 2.0**-33)):
        options = {"scale": scale, "dropout_p": rate, "seed": 3, "return_lse": True}
        found = attnc.attention(*inputs, **options, target=target)
        assert len(jit._programs) == before
        with_constants = attnc.compile(attnc.build(*inputs, **options), target)(*inputs)
        assert all(map(np.array_equal, found, with_constants))


@pytest.mark.parametrize("scale", [0.0, -0.5, 1e-30, 1.375, 1.376, 2.0])
def test_a_scale_that_the_softmax_cannot_absorb_gets_other_code(scale):
    twice(*small(), scale=0.3)
    assert_attention(attnc.attention(*small(), scale=scale), *small(), scale=scale)


def test_strides_dtypes_and_offsets_count(library):
    there, back = library
    wide = [there(normal(seed, 2, 3, 24, 48, dtype=F32)) for seed in range(3)]
    views = [lambda x: x[..., :24], lambda x: x[..., 1:25], lambda x: x[..., :24].swapaxes(2, 3)]
    for view in np.repeat(views * 2, 2):
        inputs = list(map(view, wide))
        assert_attention(back(attnc.attention(*inputs)), *map(back, inputs))
    query, key, value = small()
    twice(*map(there, (query, key, value)))
    with pytest.raises(TypeError, match="key must have the dtype of query"):
        attnc.attention(*map(there, (query, key.view(np.int32), value)))


def test_out_is_written_and_may_not_overlap(library, checked):
    there, back = library
    inputs = small(lk=20)
    arrays = list(map(there, inputs))
    for out in [there(np.zeros_like(inputs[0])) for _ in range(2)]:
        assert attnc.attention(*arrays, out=out) is out
        assert_attention(back(out), *inputs)
    assert len(checked) == 1
    with pytest.raises(ValueError, match="out overlaps key"):
        attnc.attention(*arrays, out=arrays[1])


def test_read_only_and_copied_numpy_arrays():
    inputs = small()
    twice(*inputs, out=(out := np.zeros_like(inputs[0])))
    out.flags.writeable = False
    with pytest.raises(ValueError, match="out must be writable"):
        attnc.attention(*inputs, out=out)
    for seed in range(2):
        records = np.zeros(inputs[0].shape, [("tag", "i1"), ("x", F32)])
        records["x"] = small(seed)[0]
        assert_attention(attnc.attention(records["x"], *inputs[1:]), records["x"], *inputs[1:])


def test_each_call_has_its_own_seed(library, checked):
    there, back = library
    arrays = list(map(there, small()))
    seeds = (1, 2, 1, there(np.array(2)), there(np.array(1)), None, None)
    outs = [back(attnc.attention(*arrays, dropout_p=0.5, seed=x)).tobytes() for x in seeds]
    assert [outs.index(out) for out in outs] == [0, 1, 0, 1, 0, 5, 6]
    assert len(checked) == 2
    for options in ({"dropout_p": 0.5}, {}):
        twice(*arrays, **options)
        with pytest.raises(TypeError, match="seed must be an integer"):
            attnc.attention(*arrays, seed=1.0, **options)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ({"causal": False}, {"causal": 0}),
        ({"return_lse": True}, {"return_lse": 1}),
        ({"num_heads": 3}, {"num_heads": 3.0}),
        ({"window": (2**40, None)}, {"window": (2.0**40, None)}),
    ],
)
def test_an_equal_value_of_another_type_is_still_refused(good, bad):
    twice(*small(), **good)
    with pytest.raises((TypeError, ValueError), match=next(iter(bad))):
        attnc.attention(*small(), **bad)


def test_a_scale_in_an_array_is_read_each_time():
    torch = pytest.importorskip("torch")
    for scale in (np.array(1.0), torch.tensor(1.0)):
        for value in (24**-0.5, 1.0):
            scale[...] = value
            assert_attention(attnc.attention(*small(), scale=scale), *small(), scale=value)


def test_offsets_must_stay_one_array_for_causal_true():
    inputs, offsets = [x[0].swapaxes(0, 1) for x in small(lk=20)], np.array([0, 5, 20])
    options = {"layout": "THD", "causal": True, "cu_seqlens_q": offsets}
    twice(*inputs, **options, cu_seqlens_k=offsets)
    with pytest.raises(ValueError, match="ambiguous"):
        attnc.attention(*inputs, **options, cu_seqlens_k=offsets.copy())


def test_numpy_offsets_and_seeds_serve_tensors_that_require_grad():
    torch = pytest.importorskip("torch")
    inputs = [torch.tensor(x[0].swapaxes(0, 1)) for x in small(lk=20)]
    offsets = dict.fromkeys(("cu_seqlens_q", "cu_seqlens_k"), np.array([0, 5, 20]))
    options = {"layout": "THD", "causal": True, "dropout_p": 0.5, "seed": np.array(1), **offsets}
    found = attnc.attention(*(x.clone().requires_grad_() for x in inputs), **options)
    assert found.requires_grad
    torch.testing.assert_close(found, attnc.attention(*inputs, **options))


def test_what_torch_knows_of_a_tensor_counts(place, checked):
    torch = pytest.importorskip("torch")
    query, key, value = (torch.from_numpy(x).to(place) for x in small())
    plain, out = twice(query, key, value), torch.empty_like(query)
    torch.testing.assert_close(attnc.attention(query, key, value._neg_view()), -plain)
    for _ in range(2):
        version = out._version
        attnc.attention(query, key, value, out=out)
        assert out._version > version
    with torch.inference_mode():
        assert attnc.attention(query, key, value).is_inference()
    with torch.autocast(place, torch.bfloat16):
        assert attnc.attention(query, key, value).dtype == torch.bfloat16
    torch.testing.assert_close(twice(key, key, key), attnc.attention(key, key.clone(), key + 0))
    twice(query, key, value)
    with pytest.raises(ValueError, match="key is on meta"):
        attnc.attention(query, key.to("meta"), value)
    freed = value.clone()
    shifted = freed[1:]
    freed.untyped_storage().resize_(0)
    for empty in (freed, shifted):
        with pytest.raises(ValueError, match="value has no data"):
            attnc.attention(query, key, empty)
    with warnings.catch_warnings(action="ignore"):
        nested = torch.nested.nested_tensor(list(key))
    with pytest.raises(TypeError, match="key must be a dense tensor"):
        attnc.attention(query, nested, value)

    checked.clear()
    leaves = [x.requires_grad_() for x in (query, key, value)]
    with torch.no_grad():
        assert not twice(query.detach(), key, value).requires_grad
    assert attnc.attention(query.detach(), key, value).requires_grad
    for d_out in (plain, plain + 1, plain + 2):
        found, expected = (
            torch.autograd.grad(attend(*leaves), leaves, d_out)
            for attend in (attnc.attention, torch.nn.functional.scaled_dot_product_attention)
        )
        torch.testing.assert_close(found, expected, rtol=1e-4, atol=1e-4)
    assert len(checked) == 2


@pytest.mark.parametrize("lq", [1, 20])
def test_a_repeat_keeps_no_reference(library, lq):
    arrays = list(map(library[0], small(lq=lq)))
    twice(*arrays, return_lse=True)
    counts = list(map(sys.getrefcount, arrays))
    results = list(map(weakref.ref, attnc.attention(*arrays, return_lse=True)))
    assert [x() for x in results] == [None, None]
    assert list(map(sys.getrefcount, arrays)) == counts


@pytest.mark.parametrize("failing", range(3), ids=["workspace", "out", "lse"])
def test_a_repeat_that_cannot_allocate_raises_and_the_next_one_runs(failing, monkeypatch):
    inputs, is_full = small(lq=1), [False]
    shapes = [None, inputs[0].shape, inputs[0].shape[:-1]]

    def maker(dtype, device):
        def make(shape, strides):
            if is_full[0] and (None if len(shape) == 1 else shape) == shapes[failing]:
                raise MemoryError("planted")
            return np.empty(shape, dtype)

        return make

    monkeypatch.setattr(NUMPY, "maker", maker)
    monkeypatch.setattr(lanes, "on_host", lambda lane=lanes.Lane(): lane)  # noqa: B008
    twice(*inputs, return_lse=True)
    is_full[0] = True
    with pytest.raises(MemoryError, match="planted"):
        attnc.attention(*inputs, return_lse=True)
    is_full[0] = False
    out, lse = attnc.attention(*inputs, return_lse=True)
    assert_attention(out, *inputs, lse=lse)


def test_a_repeat_reports_a_failed_check(checked):
    compiled = attnc.compile("""func.func @main(%x: tensor<3xf32>, %i: tensor<i64>) -> tensor<f32> {
      %0 = tensor.extract %i[] : tensor<i64>
      %index = arith.index_cast %0 : i64 to index
      %1 = tensor.extract %x[%index] : tensor<3xf32>
      %2 = tensor.from_elements %1 : tensor<f32>
      return %2 : tensor<f32>
    }""")
    numbers = np.array([5, 6, 7], F32)
    assert [compiled(numbers, np.array(i)) for i in range(3)] == [5, 6, 7]
    with pytest.raises(ValueError, match="out-of-bounds"):
        compiled(numbers, np.array(3))
    assert compiled(numbers, np.array(1)) == 6
    assert len(checked) == 1


def test_threads_on_the_host_never_share_temporaries():
    cases = [small(seed, 1, 700) for seed in range(4)]
    expected = [twice(*x) for x in cases]

    def run(number):
        outs = (attnc.attention(*cases[number]) for _ in range(200))
        return all(np.array_equal(out, expected[number]) for out in outs)

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(run, range(4)))


def test_a_modules_result_may_depend_on_its_data(checked):
    compiled = attnc.compile("""func.func @main(%n: tensor<i64>) -> tensor<?xi64> {
      %0 = tensor.extract %n[] : tensor<i64>
      %size = arith.index_cast %0 : i64 to index
      %empty = tensor.empty(%size) : tensor<?xi64>
      %1 = linalg.fill ins(%0 : i64) outs(%empty : tensor<?xi64>) -> tensor<?xi64>
      return %1 : tensor<?xi64>
    }""")
    for n in (3, 3, 500, 0, 1):
        assert compiled(np.array(n)).tolist() == [n] * n
    assert len(checked) == 1


@pytest.mark.gpu
def test_threads_and_streams_never_share_temporaries():
    torch = pytest.importorskip("torch")
    cases = [[torch.from_numpy(x).cuda() for x in small(seed, 1, 4000)] for seed in range(4)]
    expected, streams = [twice(*x) for x in cases], [torch.cuda.Stream() for _ in range(2)]
    torch.cuda.synchronize()

    def run(number):
        with torch.cuda.stream(streams[number % 2]):
            outs = [attnc.attention(*cases[number]) for _ in range(300)]
            return all(torch.equal(out, expected[number]) for out in outs)

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(run, range(4)))
