"""The disk cache saves compiling, and nothing that goes wrong with it costs more than that."""

import logging
import os
import resource
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from fake_driver import FakeDriver
from support import ROOT
from test_process import run_python

import attnc
from attnc import targets
from attnc.passes import pipeline
from attnc.runtime import assembler, cache, cuda, versions

X = np.arange(100, dtype=np.float32)


def adder(first):
    """Its constant is long enough to be a weight."""
    data = (X + first).tobytes().hex()
    return f"""func.func @main(%x: tensor<100xf32>) -> tensor<100xf32> {{
      %c = arith.constant dense_resource<c> : tensor<100xf32>
      %0 = arith.addf %x, %c : tensor<100xf32>
      return %0 : tensor<100xf32>
    }}
    {{-# dialect_resources: {{ builtin: {{ c: "0x04000000{data}" }} }} #-}}"""


@pytest.fixture
def entries(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTNC_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("ATTNC_CACHE_MB", raising=False)
    return tmp_path / "cache" / "compiled"


@pytest.fixture
def compiles(entries, monkeypatch):
    """Runs a module, and says whether any pass ran."""
    runs, run = [], pipeline.run
    monkeypatch.setattr(pipeline, "run", lambda *given: runs.append(1) or run(*given))

    def check(first=0):
        runs.clear()
        np.testing.assert_array_equal(attnc.compile(adder(first))(X), 2 * X + first)
        return bool(runs)

    return check


def test_a_new_process_compiles_nothing(entries, target):
    code = f"""
        import hashlib, attnc, support
        from attnc.passes import pipeline
        run, runs = pipeline.run, []
        pipeline.run = lambda *given: runs.append(1) or run(*given)
        parts = attnc.attention(*support.qkv(40, 50, 16), return_lse=True, target="{target}")
        out, _ = attnc.merge(*zip(parts, parts))
        print(len(runs), hashlib.sha1(out.tobytes()).hexdigest())
    """
    cold, warm = run_python(code), run_python(code)
    assert (cold[0], warm[0]) == ("2", "0")
    assert cold[1] == warm[1]


def test_entries_are_private_and_can_be_cleared(compiles, entries):
    assert [compiles(), compiles(), compiles(1)] == [True, False, True]
    assert {x.stat().st_mode & 0o777 for x in (entries.parent, entries)} == {0o700}
    assert {x.stat().st_mode & 0o777 for x in entries.iterdir()} == {0o600}
    (entries / "notes.txt").write_text("not attnc's")
    attnc.clear_cache()
    assert [x.name for x in entries.iterdir()] == ["notes.txt"]
    assert compiles()


def test_a_hit_keeps_remarks_and_checks(entries, caplog, monkeypatch):
    FakeDriver().install(monkeypatch)
    source = """func.func @main(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
      %0 = arith.addf %x, %y : tensor<?xf32>
      %1 = math.atan %0 : tensor<?xf32>
      return %1 : tensor<?xf32>
    }"""
    seen = []
    for _ in range(2):
        caplog.clear()
        with caplog.at_level(logging.WARNING), pytest.raises(ValueError) as caught:
            attnc.compile(source, "cuda")(X, X[:5])
        seen.append((caplog.messages, str(caught.value)))
        monkeypatch.setattr(pipeline, "run", None)
    assert seen[0] == seen[1]
    assert "<source>:3:12: remark: " in seen[0][0][0]


def test_a_gpus_machine_code_is_kept_and_the_ptx_stands_in_for_it(entries, monkeypatch):
    driver, chips = FakeDriver().install(monkeypatch), []
    monkeypatch.setattr(assembler, "_compile", lambda _, chip, __: chips.append(chip) or b"code")
    for target in ("cuda", "cuda", "sm_80"):
        attnc.compile(adder(0), target)
    assert (chips, driver.modules) == (["sm_90a", "sm_90"], ["code"] * 3)
    driver.failing["cuLibraryLoadData"] = 200
    driver.calls.clear()
    with pytest.raises(attnc.DeviceError, match="cuLibraryLoadData"):
        attnc.compile(adder(0), "cuda")
    assert driver.calls.count("cuLibraryLoadData") == 2


@pytest.mark.gpu
def test_the_drivers_compiler_gives_code_that_loads(entries, monkeypatch):
    images, load = [], cuda.Device._load
    monkeypatch.setattr(cuda.Device, "_load", lambda *x: images.append(x[1][:4]) or load(*x))
    np.testing.assert_array_equal(attnc.compile(adder(0), "cuda")(X), 2 * X)
    assert images == [b"\x7fELF"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, other: b"",
        lambda data, other: data[: len(data) // 2],
        lambda data, other: data[:-99] + bytes([data[-99] ^ 1]) + data[-98:],
        lambda data, other: other,
    ],
)
def test_a_damaged_entry_is_replaced(compiles, entries, damage):
    compiles()
    files = {file: file.read_bytes() for file in entries.iterdir()}
    for (file, data), other in zip(files.items(), reversed(files.values()), strict=True):
        file.write_bytes(damage(data, other))
    assert [compiles(), compiles()] == [True, False]


def test_what_others_may_write_is_not_used(compiles, entries):
    compiles()
    entries.chmod(0o777)
    for file in entries.iterdir():
        file.chmod(0o666)
    assert [compiles(), compiles()] == [True, True]


def test_a_folder_that_cannot_be_made(compiles, entries):
    entries.parent.write_text("a file")
    assert [compiles(), compiles()] == [True, True]
    attnc.clear_cache()


def test_a_full_disk(compiles, entries):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        outcomes = [compiles(), compiles()]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert outcomes == [True, True]
    assert not list(entries.iterdir())


def test_signals_stay_the_programs(compiles):
    received = []
    before = signal.signal(signal.SIGUSR1, lambda *_: received.append(1))
    try:
        compiles()
        signal.raise_signal(signal.SIGUSR1)
    finally:
        signal.signal(signal.SIGUSR1, before)
    assert received


def test_the_least_recently_used_go_first(entries, monkeypatch):
    monkeypatch.setenv("ATTNC_CACHE_MB", "0.0035")
    for age, name in enumerate("abc"):
        known = set(entries.glob("*"))
        cache.Slot(name).write(cache.Entry(name, [bytes(1000)]))
        os.utime((set(entries.glob("*")) - known).pop(), (age, age))
    assert cache.Slot("a").read().facts == "a"
    cache.Slot("d").write(cache.Entry("d", [bytes(1000)]))
    cache.Slot("e").write(cache.Entry("e", [bytes(3000)]))
    assert [name for name in "abcde" if cache.Slot(name).read()] == ["a", "c", "d"]


def test_size_settings(compiles, entries, monkeypatch):
    monkeypatch.setenv("ATTNC_CACHE_MB", "0")
    assert [compiles(), compiles()] == [True, True]
    assert not entries.parent.exists()
    monkeypatch.setenv("ATTNC_CACHE_MB", "lots")
    with pytest.raises(ValueError, match="ATTNC_CACHE_MB must be a number"):
        compiles()


def test_the_platforms_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("ATTNC_CACHE_DIR")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", "")
    assert cache.folder() == tmp_path / ".cache" / "attnc"
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "other"))
    assert cache.folder() == tmp_path / "other" / "attnc"


def test_readers_never_see_half_an_entry(entries, monkeypatch):
    monkeypatch.setattr(versions, "have_changed", lambda: False)

    def use(number):
        slot = cache.Slot("shared")
        slot.write(cache.Entry(number, [bytes([number]) * 100_000]))
        facts, (blob,) = slot.read()
        return blob == bytes([facts]) * 100_000

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(use, range(200)))
    assert len(list(entries.iterdir())) == 1


def test_another_processor_misses(compiles, monkeypatch):
    compiles()
    with monkeypatch.context() as patch:
        patch.setattr(targets, "host_cpu", lambda: targets.Cpu(128, 8))
        assert compiles()
    assert not compiles()
    monkeypatch.setattr(versions, "_host", lambda: ["another"])
    monkeypatch.setattr(versions, "at_import", versions.at_import.__wrapped__)
    assert compiles()


def test_editing_the_source_misses(entries, tmp_path):
    """Nor may a process that imported the source before an edit store anything after it."""
    shutil.copytree(ROOT / "attnc", tmp_path / "attnc")

    def run(code):
        start = "from attnc.runtime.cache import *; slot, entry = Slot(), Entry(1, [])"
        command = [sys.executable, "-c", f"{start}\n{code}"]
        return subprocess.check_output(command, cwd=tmp_path, text=True).split()

    assert run(
        "slot.write(entry); print(slot.read().facts)\n"
        "print('# edited', file=open('attnc/kernels/attention/scores.py', 'a'), flush=True)\n"
        "Slot('late').write(entry); print(Slot('late').read())"
    ) == ["1", "None"]
    assert run("print(slot.read())") == ["None"]
