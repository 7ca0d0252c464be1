"""Without a GPU, NVIDIA's assembler still shows whether a kernel is valid and can be fast."""

import importlib.util
import itertools
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from derivatives import FACTORS, derivative
from support import BF16, F16, F32, F64, ROOT, qkv
from tile_programs import CHANGED_OPERANDS, VOTING, VOTING_BY_ROWS, edited

import attnc
from attnc import dialects
from attnc.calls import attention
from attnc.calls.specialize import specialize
from attnc.dialects import attn
from attnc.frontend.call import attention_module
from attnc.frontend.spec import Argument, Spec
from attnc.kernels.append import AppendSpec, append_module
from attnc.passes import pipeline
from attnc.targets import CHIPS

SPILT_BYTES = {"attention_unmerged": 128}  # It does work only where a value is not finite.


def assemblers():
    """The system's, and then that of NVIDIA's wheel."""
    wheels = importlib.util.find_spec("nvidia")
    folders = wheels.submodule_search_locations if wheels else []
    packaged = (path for folder in folders for path in Path(folder).glob("*/bin/ptxas"))
    found = list(filter(None, [shutil.which("ptxas"), *packaged]))
    return found or pytest.skip("ptxas is not installed")


@pytest.fixture(scope="module")
def ptxas():
    return assemblers()[0]


def for_many_queries(*inputs, **options):
    """Without the kernels for decoding, which take as long again."""
    module = attnc.build(*inputs, **options)
    for op in attn.Attention.all_in(module.operation):
        with module.context:
            op.update(few_queries=False)
    return module


def assemble(ptxas, source, folder, chip="sm_90a", spilt_bytes=0, helpers=1):
    text = attnc.lower(source, chip, "asm")
    (folder / "kernel.ptx").write_text(text)
    command = [ptxas, f"-arch={chip}", "-v", "kernel.ptx"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    # C7508 is an ignored setmaxnreg; C7510 to C7515 are serialised wgmma.
    assert not re.search(r"warning|C75\d\d|Performance Loss", done.stderr), done.stderr
    reports = re.findall(r"Function properties for (\w+)\n(.*)", done.stderr)
    assert 0 < len(reports) == done.stderr.count("bytes spill stores"), done.stderr
    for name, report in reports:
        most = SPILT_BYTES.get(name, spilt_bytes)
        assert max(map(int, re.findall(r"(\d+) bytes spill", report))) <= most, done.stderr
    for name, code in re.findall(r"\.entry (\w+)(.*?)\n}", text, re.DOTALL):
        registers = int(re.search(rf"for {name}\n.*\n.*Used (\d+) registers", done.stderr)[1])
        assert_keeps_to_the_manual(code, registers, helpers)
    return text


def assert_keeps_to_the_manual(code, registers, helpers):
    """`helpers` are the warpgroups that give up registers: the producer, and any that widens."""
    # Until its wait, such a kernel runs beside the one that writes its inputs.
    assert "griddepcontrol.wait" not in code or "ld.global.nc" not in code
    assert not re.search(r"(neg|abs)\.s16", code)  # Some versions of ptxas get them wrong.
    if "setmaxnreg" in code:  # Consumers would wait for ever for registers that the block lacks.
        groups = int(re.search(r"\.maxntid (\d+)", code)[1]) // 128
        less, more = (int(re.search(rf"maxnreg.{x}\S+ (\d+)", code)[1]) for x in ("dec", "inc"))
        assert less <= registers <= more
        assert helpers * less + (groups - helpers) * more <= groups * registers
    if "cp.reduce.async.bulk" in code:
        assert re.search(r"ld.acquire.gpu.*?fence.proxy.async.global;.*?cp.reduce", code, re.DOTALL)
        assert "wait_group 0; fence.proxy.async.global; st.release.gpu" in code


@pytest.mark.parametrize("causal", [False, True])
@pytest.mark.parametrize(
    ("dim", "dtype"), [(64, BF16), (128, BF16), (192, F16), (256, BF16), (128, F16)]
)
def test_attention(ptxas, dim, dtype, causal, tmp_path):
    text = assemble(ptxas, for_many_queries(*qkv(2, 2, dim, dtype=dtype), causal=causal), tmp_path)
    for instruction in ("wgmma.mma_async", "cp.async.bulk.tensor", "setmaxnreg"):
        assert instruction in text


@pytest.mark.parametrize("dim", [64, 128, 256])
@pytest.mark.parametrize("mask", [None, bool, BF16, F32])
def test_groups_masks_and_lse(ptxas, dim, mask, tmp_path):
    inputs = qkv(2, 2, dim, lead=(2, 4), key_lead=(2, 2))
    mask = None if mask is None else np.ones((2, 1, 2, 2), mask)
    build = attnc.build if dim == 256 else for_many_queries  # Its registers are the fullest.
    built = build(*inputs, mask=mask, causal="bottom_right", return_lse=True)
    assert "wgmma.mma_async" in assemble(ptxas, built, tmp_path)


@pytest.mark.parametrize(
    "path",
    [ROOT / "examples/matmul.mlir", *sorted(ROOT.glob("test/saved/*/*.mlir"))],
    ids=lambda p: p.stem,
)
def test_modules(ptxas, path, tmp_path):
    helpers = 1 + ("xi8>" in path.read_text())
    assert "wgmma.mma_async" in assemble(ptxas, path, tmp_path, helpers=helpers)


@pytest.mark.parametrize(("chip", "matmul"), [("sm_90a", "wgmma.mma_async"), ("sm_80", "mma.sync")])
@pytest.mark.parametrize("name", CHANGED_OPERANDS)
def test_changed_operands_reach_the_tensor_cores(ptxas, name, chip, matmul, tmp_path):
    """Beside an accumulator of 256 columns, two scales spill, and so do a gather's addresses."""
    spilt_bytes = 128 * (name in ("scaled", "gathered"))
    assert matmul in assemble(ptxas, CHANGED_OPERANDS[name], tmp_path, chip, spilt_bytes)


def test_a_vote_on_one_row_stays_in_its_warp(ptxas, tmp_path):
    text = assemble(ptxas, VOTING, tmp_path)
    assert ("wgmma" in text, "vote.sync.any" in text, "bar.red" in text) == (True, True, False)


def test_a_vote_on_several_rows_leaves_out_the_producer(ptxas, tmp_path):
    assert re.search(r"bar.red.or.pred \S+ 0, 256,", assemble(ptxas, VOTING_BY_ROWS, tmp_path))


@pytest.mark.parametrize(
    ("chip", "dtype", "dim"),
    [
        *((chip, BF16, dim) for chip in ("sm_80", "sm_86") for dim in (64, 128, 256)),
        ("sm_89", F16, 128),
        ("sm_80", F32, 64),
        ("sm_90a", F32, 32),
        ("sm_90a", F64, 64),
    ],
    ids=str,
)
def test_cooperative_schedule(ptxas, chip, dtype, dim, tmp_path):
    text = assemble(
        ptxas, for_many_queries(*qkv(2, 2, dim, dtype=dtype), causal=True), tmp_path, chip
    )
    assert ("mma.sync" in text, "cp.async.cg" in text, "wgmma" in text) == (True, True, False)


def test_later_chips_take_the_ptx_for_sm_80(ptxas, tmp_path):
    (tmp_path / "kernel.ptx").write_text(attnc.lower(for_many_queries(*qkv(2, 2)), "sm_80", "asm"))
    for chip in ("sm_90", "sm_100", "sm_120"):
        assert subprocess.run([ptxas, f"-arch={chip}", "kernel.ptx"], cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("dtype", [BF16, F32, F64], ids=str)
def test_tiles_fit_each_chips_shared_memory(chip, dtype):
    masks = [None, np.ones((2, 2), bool), np.ones((2, 2), F64), np.ones((1, 2), F32)]
    for dim, mask in itertools.product([40, 128, 192, 256, 1024], masks):
        build = attnc.build if chip == "sm_86" and mask is None else for_many_queries
        module = build(*qkv(2, 2, dim, dtype=dtype), mask=mask)
        pipeline.run(module, pipeline.passes_for(CHIPS[chip], "schedule"))
        used = re.findall(r"sched.shared_bytes = (\d+)", str(module))
        assert max(map(int, used)) <= CHIPS[chip].shared_bytes


@pytest.mark.parametrize("chip", ["sm_90a", "sm_80", "sm_86"])
@pytest.mark.parametrize("dtype", [BF16, F32], ids=str)
@pytest.mark.parametrize("is_backward", [True, False])
def test_derivatives_fit_each_chips_shared_memory(chip, dtype, is_backward):
    for dim, mask in itertools.product([32, 96, 128, 256, 600], [None, BF16, F64]):
        options = {} if mask is None else {"mask": np.ones((40, 40), mask)}
        names = {"wanted" if is_backward else "tangents": (*FACTORS, *options)}
        module, _ = derivative(qkv(40, 40, dim, dtype=dtype), **names, **options)
        pipeline.run(module, pipeline.passes_for(CHIPS[chip], "schedule"))
        used = re.findall(r"sched.shared_bytes = (\d+)", str(module))
        assert max(map(int, used)) <= CHIPS[chip].shared_bytes


def as_called(*inputs, **arrays):
    """The module of a call, which unlike `build`'s knows a value that lies in the key."""
    named = attention.metadata_of(dict(zip(FACTORS, inputs, strict=True)) | arrays)
    return attention_module(specialize(Spec(), named, {}), dialects.new_context())


WIDE_OPTIONS = [
    {},
    *({"mask": np.ones((40, 96), x)} for x in (bool, BF16, F64)),
    {"mask": np.ones((1, 96), F32)},
    {"key_indices": np.zeros((1, 40, 8), np.int32), "mask": np.ones((40, 96), F32)},
]


@pytest.mark.parametrize("chip", ["sm_90a", "sm_86"])
@pytest.mark.parametrize(("dim", "value_dim"), [(576, 512), (512, 384)])
def test_wide_heads_fit_each_chips_shared_memory(chip, dim, value_dim):
    query, key, value = qkv(40, 96, dim, value_dim=value_dim, lead=(16,), key_lead=(1,))
    for options in WIDE_OPTIONS:
        inputs = query, key, value
        modules = [attnc.build(*inputs, **options), derivative(inputs, **options)[0]]
        for module in (*modules, as_called(query, key, key[..., :value_dim], **options)):
            pipeline.run(module, pipeline.passes_for(CHIPS[chip], "schedule"))
            used = re.findall(r"sched.shared_bytes = (\d+)", str(module))
            assert max(map(int, used)) <= CHIPS[chip].shared_bytes


def test_matmuls_that_share_an_operand_keep_no_descriptors(tmp_path):
    """ptxas 13.5 would spill hundreds of bytes, in every step."""
    query, cache, _ = qkv(5, 99, 576, lead=(1, 64), key_lead=(1, 1))
    lists = np.zeros((5, 70), np.int32)
    inputs = query, cache, cache[..., :512]
    module = str(derivative(inputs, FACTORS[:2], joins=True, key_indices=lists)[0])
    for ptxas in assemblers():
        assert "red.global.add.v4" in assemble(ptxas, module, tmp_path, spilt_bytes=128)


def test_merged_lists(ptxas, tmp_path):
    inputs = qkv(1024, 99, 128, lead=(1, 16), key_lead=(1, 1))
    lists = np.zeros((1024, 2), np.int32)
    module = attnc.build(*inputs, causal="top_left", key_indices=lists, block_size=(1, 64))
    assert ".entry merge_lists" in assemble(ptxas, module, tmp_path)


@pytest.mark.parametrize(
    ("chip", "dtype", "is_fixed"), [("sm_86", BF16, False), ("sm_90a", F16, True)]
)
def test_a_cache_with_a_scale_for_each_token_fits(ptxas, chip, dtype, is_fixed, tmp_path):
    query, *cache = qkv(700, 96, 128, dtype=dtype)
    options = {"v_scale": np.ones((96, 1), F32), "deterministic": is_fixed}
    module = for_many_queries(query, *(x.astype(np.int8) for x in cache), **options)
    assert "mma" in assemble(ptxas, module, tmp_path, chip, spilt_bytes=256, helpers=2)


DOCUMENT, OFFSETS = np.zeros(2, np.int32), np.zeros(3, np.int32)


@pytest.mark.parametrize(
    "options",
    [
        {
            "window": (99, 0),
            "softcap": 30.0,
            "alibi_slopes": np.ones(3, F32),
            "sinks": np.ones(3, F32),
        },
        {"mask_mod": lambda b, h, q, k: (q >= k) & (DOCUMENT[q] == DOCUMENT[k])},
        {"layout": "THD", "cu_seqlens_q": OFFSETS, "cu_seqlens_k": OFFSETS, "causal": True},
        {"dropout_p": 0.1},
    ],
    ids=["built-in", "documents", "packed", "dropout"],
)
def test_variants(ptxas, options, tmp_path):
    built = attnc.build(*qkv(2, 2, 128, lead=(3,)), **options)
    assert "wgmma.mma_async" in assemble(ptxas, built, tmp_path)


@pytest.mark.parametrize("dtype", [F32, F64], ids=str)
def test_every_math_function_needs_no_library(ptxas, dtype, tmp_path):
    def score_mod(s, b, h, q, k):
        x = (q + DOCUMENT[b].astype(np.uint64) // 3).astype(dtype) * 0.1
        names = ("exp", "expm1", "log", "log2", "log10", "log1p", "tanh", "sin", "cos", "tan")
        return s + sum(getattr(np, name)(x) for name in names) + x.erf() + np.maximum(x**x, 9 % x)

    built = for_many_queries(*qkv(2, 2, 16, dtype=dtype), score_mod=score_mod)
    assert ".func" not in assemble(ptxas, built, tmp_path, spilt_bytes=256)


@pytest.mark.parametrize(("chip", "page"), [("sm_90a", 16), ("sm_86", 64)])
def test_paged_caches(ptxas, chip, page, tmp_path):
    cache = {"kv_lens": np.zeros(2, np.int32), "block_table": np.zeros((2, 9), np.int32)}
    built = attnc.build(*qkv(2, page, 128, lead=(2, 4), key_lead=(5, 2)), **cache)
    kernels = re.findall(r"\.entry (\w+)", assemble(ptxas, built, tmp_path, chip))
    assert {"attention", "decode", "merge", "plan"} <= set(kernels)


@pytest.mark.parametrize(
    ("chip", "dim"), [("sm_90a", 64), ("sm_90a", 128), ("sm_90a", 256), ("sm_86", 64)]
)
def test_backward(ptxas, chip, dim, tmp_path):
    """Its two accumulators fill the registers, and a few addresses spill."""
    names = ("query", "key", "value", "out", "the gradient of out")
    arrays = [Argument(name, (None, None, dim), "bf16") for name in names]
    spec = Spec(wanted=names[:3], arguments=(*arrays, Argument("lse", (None, None), "f32")))
    module = attention_module(spec, dialects.new_context())
    text = assemble(ptxas, module, tmp_path, chip, spilt_bytes=128)
    assert ("wgmma" if chip == "sm_90a" else "mma.sync") in text


def with_many_arrays(count):
    """The matmul, with more arguments that it does not use."""
    more = "".join(f", %more{i}: !matrix" for i in range(count))
    return edited(
        "%c: !matrix)", f"%c: !matrix{more})",
        "%strided) : (", "%strided" + ", %a" * count + ") : (" + "!matrix, " * count,
    )  # fmt: skip


@pytest.mark.parametrize(("count", "version"), [(110, "8.0"), (140, "8.1")])
def test_many_parameters_take_a_later_ptx(ptxas, count, version, tmp_path):
    assert f".version {version}" in assemble(ptxas, with_many_arrays(count), tmp_path)


def test_too_many_parameters_are_refused():
    with pytest.raises(attnc.CompileError, match=r"1103 arguments take \d+ bytes, and a launch"):
        attnc.lower(with_many_arrays(1100), "sm_90a", "gpu")


@pytest.mark.parametrize("chip", ["sm_90a", "sm_80"])
def test_the_append_to_a_cache(ptxas, tmp_path, chip):
    ranks = {"k_cache": 4, "v_cache": 4, "q": 3, "k": 3, "v": 3, "rotary_cos": 2, "rotary_sin": 2}
    lists = [
        "cache_seqlens",
        "cache_batch_idx",
        "cache_leftpad",
        "cu_seqlens_q",
        "cu_seqlens_k_new",
    ]
    arguments = [(name, rank, "bf16") for name, rank in ranks.items()]
    arguments += [("block_table", 2, "i32"), *((name, 1, "i32") for name in lists)]
    spec = AppendSpec(tuple(arguments), is_interleaved=chip == "sm_80", moves_queries=True)
    assemble(ptxas, append_module(spec, dialects.new_context()), tmp_path, chip)
