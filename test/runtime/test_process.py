"""How attnc behaves as part of a process: memory, imports, threads, forks and interrupts."""

import os
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import F32, ROOT, assert_attention, qkv

import attnc
from attnc.ir.rewrite import walk
from attnc.runtime import threads


def run_python(code):
    path = os.pathsep.join([str(ROOT / "test"), os.environ.get("PYTHONPATH", "")])
    command = [sys.executable, "-c", textwrap.dedent(code)]
    environment = os.environ | {"PYTHONPATH": path}
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_one_long_head_needs_little_memory():
    (added_bytes,) = run_python("""
        import numpy as np, attnc
        def status(field):
            return 1024 * int(open("/proc/self/status").read().split(field + ":")[1].split()[0])
        q, k, v = np.random.default_rng(0).standard_normal((3, 1, 1, 32768, 64), np.float32)
        before = status("VmRSS")
        out = attnc.attention(q, k, v)
        print(status("VmHWM") - before - out.nbytes)
    """)
    assert int(added_bytes) < 100e6


def test_arrays_and_saved_ir_need_neither_torch_nor_torch_mlir():
    assert run_python("""
        import sys
        sys.modules["torch"] = sys.modules["torch_mlir"] = None
        import attnc, support
        inputs = support.qkv(5, 5)
        support.assert_attention(attnc.compile(str(attnc.build(*inputs)))(*inputs), *inputs)
        try:
            attnc.lower(support.ROOT / "test/corpus/plain.linalg.mlir")
        except attnc.CompileError as failure:
            print("needs the package torch-mlir" in str(failure))
    """) == ["True"]


def test_threads_share_a_first_compile():
    cases = [qkv(100 + seed, 200, 24, dtype=F32, seed=seed) for seed in range(8)]
    with ThreadPoolExecutor(8) as pool:
        outputs = list(pool.map(lambda inputs: attnc.attention(*inputs), cases))
    for out, inputs in zip(outputs, cases, strict=True):
        assert_attention(out, *inputs)


def test_call_after_fork():
    assert run_python("""
        import os, attnc, support
        inputs = support.qkv(300, 300)
        before = attnc.attention(*inputs)
        if os.fork() == 0:
            support.assert_attention(attnc.attention(*inputs, causal=True), *inputs, causal=True)
            os._exit(int(before.tobytes() != attnc.attention(*inputs).tobytes()))
        print(os.wait()[1])
    """) == ["0"]


def test_a_long_call_can_be_interrupted():
    """Left alone, the call would run for hours. What the handler raises reaches the caller."""
    assert run_python("""
        import signal, numpy as np, attnc, support
        inputs = support.qkv(5, 5, 8, dtype=np.float32)
        attnc.attention(*inputs)
        long = np.broadcast_to(inputs[0][:1, :1, :1], (1, 1, 2**22, 8))
        def handle(*_):
            raise TimeoutError(attnc.attention(*inputs))
        signal.signal(signal.SIGALRM, handle)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        try:
            attnc.attention(long, long, long)
        except TimeoutError as failure:
            support.assert_attention(*failure.args, *inputs)
            support.assert_attention(attnc.attention(*inputs), *inputs)
            print("interrupted")
    """) == ["interrupted"]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_torch_tensors_run_on_torchs_threads_and_a_fork_is_safe():
    pytest.importorskip("torch")
    assert run_python("""
        import os, torch, attnc, support
        torch.set_num_threads(3)
        inputs = support.qkv(300, 300, dtype=support.F32)
        tensors = list(map(torch.from_numpy, inputs))
        torch.ones(10**6).sum()
        before = len(os.listdir("/proc/self/task"))
        support.assert_attention(attnc.attention(*tensors).numpy(), *inputs)
        print(len(os.listdir("/proc/self/task")) - before, flush=True)
        if os.fork() == 0:
            support.assert_attention(attnc.attention(*tensors).numpy(), *inputs)
            os._exit(int(torch.ones(10**6).sum() != 10**6))
        print(os.wait()[1])
    """) == ["0", "0"]


def test_many_helpers_serve_many_callers(monkeypatch):
    monkeypatch.setattr(threads, "count", lambda: 7)
    cases = [qkv(20 + 40 * seed, 70, 24, dtype=F32, seed=seed) for seed in range(4)]
    expected = [attnc.attention(*inputs) for inputs in cases]
    with ThreadPoolExecutor(4) as pool:
        outputs = pool.map(lambda inputs: attnc.attention(*inputs), cases * 300)
        assert all(map(np.array_equal, outputs, expected * 300))
    assert_attention(expected[-1], *cases[-1])


def test_torch_mlir_may_be_imported_first():
    """Its LLVM then defines symbols that ours would use, and compiled code calls memcpy by them."""
    pytest.importorskip("torch_mlir")
    assert run_python("""
        import torch_mlir.ir
        import attnc, support
        for dtype in (support.F32, support.BF16):
            inputs = support.qkv(50, 60, dtype=dtype)
            support.assert_attention(attnc.attention(*inputs), *inputs)
        print("wgmma" in attnc.lower(support.ROOT / "examples/causal.mlir", "sm_90a", "asm"))
    """) == ["True"]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_thousand_shapes_compile_three_times_and_memory_stays_flat(target):
    programs, growth_kib = run_python(f"""
        import numpy as np, attnc, support
        from attnc.calls import jit
        def resident_kib():
            return int(open("/proc/self/status").read().split("VmRSS:")[1].split()[0])
        data, random = support.normal(0, 4, 2, 200, 64), np.random.default_rng(0)
        for i in range(1000):
            batch, lq, lk = (1, 1, 99) if i == 0 else random.integers(1, [5, 200, 200])
            key = data[:batch, :, :lk]
            attnc.attention(data[:batch, :, :lq], key, key, causal="top_left", target="{target}")
            if i == 200:
                before = resident_kib()
        print(len(jit._programs), resident_kib() - before)
    """)
    assert programs == "3"  # For one query, for few and for many: five kernels.
    assert int(growth_kib) < 8 * 1024


@pytest.mark.parametrize("seconds", [0.05, 0.3, 0.6, 3])
def test_the_process_may_end_while_a_daemon_thread_compiles_or_runs(seconds):
    assert run_python(f"""
        import os, threading, time, attnc, support
        os.environ["ATTNC_CACHE_MB"] = "0"
        def work():
            while True:
                attnc.attention(*support.qkv(200, 200, 24))
        threading.Thread(target=work, daemon=True).start()
        time.sleep({seconds})
        print("done")
    """) == ["done"]


def test_flops_are_counted_in_the_first_call_of_a_process():
    assert run_python("""
        import torch, attnc
        from torch.utils.flop_counter import FlopCounterMode
        with FlopCounterMode(display=False) as counter:
            attnc.attention(*torch.ones(3, 2, 4, 32, 16))
        print(counter.get_total_flops())
    """) == [str(4 * 2 * 4 * 32 * 32 * 16)]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_thousand_numbers_compile_twice_and_memory_stays_flat():
    programs, growth_kib = run_python("""
        import attnc, support
        from attnc.calls import jit
        def resident_kib():
            return int(open("/proc/self/status").read().split("VmRSS:")[1].split()[0])
        inputs = support.qkv(20, 20, 8)
        for n in range(2, 3002):
            attnc.attention(
                *inputs, scale=1 / n, dropout_p=1 / n, window=(n, 0), softcap=2 + n / 10,
                score_mod=lambda score, b, h, q, k: score + (q - k) / n,
            )
            if n == 2000:
                before = resident_kib()
        print(len(jit._programs), resident_kib() - before)
    """)
    assert programs == "2" and int(growth_kib) < 1024


def test_an_interrupt_during_a_walk_over_the_ir_stays_one():
    class Interrupts:
        def __eq__(self, other):
            raise KeyboardInterrupt

    module = attnc.build(*[np.ones((2, 2), np.float32)] * 3)
    with pytest.raises(KeyboardInterrupt):
        walk(module.operation, Interrupts())


def test_interrupts_at_any_moment_leave_the_threads_usable():
    assert run_python("""
        import random, signal, numpy as np, attnc, support
        inputs = support.qkv(300, 64, 16, dtype=np.float32)
        expected = attnc.attention(*inputs)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for _ in range(3000):
            try:
                signal.setitimer(signal.ITIMER_REAL, random.uniform(1e-5, 4e-4))
                attnc.attention(*inputs)
                signal.setitimer(signal.ITIMER_REAL, 0)
            except KeyboardInterrupt:
                pass
        print(np.array_equal(attnc.attention(*inputs), expected))
    """) == ["True"]
