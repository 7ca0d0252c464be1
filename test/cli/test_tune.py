"""attnc-bench --tune, and the calls that then use what it chose."""

import re
import subprocess
import sys

import numpy as np
import pytest
from support import F32, assert_attention, qkv

import attnc
from attnc.calls import attention, jit, tuning
from attnc.cli.bench import __main__ as bench
from attnc.cli.bench import tune

SHAPE = ["--shape", "2x4/2x100x64", "--bias", "--rounds", "1"]  # With a bias, only one case.
LATER_PROCESS = """
import numpy as np, attnc, attnc.calls.jit as jit
inputs = [np.ones((2, heads, 100, 64), "f4") for heads in (4, 2, 2)]
attnc.attention(*inputs, mask=np.ones((1, 1, 100, 100), "f4"))
print([spec.tile_options for spec, *_ in jit._programs])
"""


def forget():
    """As a new process would."""
    tuning._remembered.cache_clear()
    attention.dispatcher.clear()


def records_in(folder):
    return [file for file in folder.glob("*/*") if file.stat().st_size < 100]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A cache whose records no other tests meet."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def small_search(monkeypatch, folder):
    """One size other than the default, which the clock always favours. Returns the options that
    each later compilation is asked for."""

    def measure(machine, trial, rounds):
        return {name: 1 + (name in ("", tune.DEFAULT)) for name in trial.contenders}

    def options(case, target):
        return [(("key" * (case.passes != "forward"), "k2"), [16])]

    def program_for(spec, make, site, compile=jit.program_for):
        asked.append(spec.tile_options)
        return compile(spec, make, site)

    asked = []
    monkeypatch.setenv("ATTNC_CACHE_DIR", str(folder))
    monkeypatch.setattr(tune, "measure", measure)
    monkeypatch.setattr(tune, "_options", options)
    monkeypatch.setattr(jit, "program_for", program_for)
    forget()
    yield asked
    for record in records_in(folder):
        record.unlink()
    forget()


def call(length=100, **options):
    inputs = qkv(length, length, lead=(3, 6), key_lead=(3, 2), dtype=F32)
    mask = np.random.default_rng(0).standard_normal((1, 1, length, length), F32)
    found = attnc.attention(*inputs, mask=mask, **options)
    assert_attention(found, *inputs, mask=mask, scale=options.get("scale"))
    return found


def test_calls_of_the_kind_use_the_winner(small_search, target, capsys):
    before = call(deterministic=True, target=target), call(target=target)
    assert bench.main(["--tune", "--target", target, "--dtype", "float32", *SHAPE]) == 0
    assert "bias: remembered k2=16" in capsys.readouterr().out
    forget()
    small_search.clear()
    after = call(deterministic=True, target=target), call(target=target)
    call(77, target=target), call(129, target=target)
    assert small_search == [None, "k2=16", None]  # 77 and 100 share an entry of the dispatcher.
    assert list(map(np.array_equal, before, after)) == [True, False]


def test_a_later_process_finds_the_record_unless_it_is_damaged(folder):
    def later():
        done = subprocess.run([sys.executable, "-c", LATER_PROCESS], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert bench.main(["--tune", *SHAPE]) == 0
    assert later() == "['k2=16']\n"
    (record,) = records_in(folder)
    record.write_bytes(record.read_bytes().replace(b"k2=16", b"k2=15"))
    assert "k2=" not in later()


def test_the_backward_pass_uses_the_winner(small_search, place, capsys):
    torch = pytest.importorskip("torch")
    flags = ["--backward", "--layout", "BSHD", "--dtype", "float32", "--target", place]
    assert bench.main(["--tune", *flags, *SHAPE]) == 0
    chosen = re.search("remembered (.*)", capsys.readouterr().out)[1]
    leaves = [torch.randn(2, 100, h, 64, device=place, requires_grad=True) for h in (4, 2, 2)]
    mask = torch.randn(1, 1, 100, 100, device=place)
    attnc.attention(*leaves, mask=mask, layout="BSHD").sum().backward()
    assert small_search[-1] == chosen


def test_a_wrong_candidate_cannot_win(monkeypatch, capsys, caplog):
    def compile(module, target, compile=attnc.compile):
        run = compile(module, target)
        return lambda *arrays: run(*arrays) * (1.01 if "k2=16" in str(module) else 1)

    monkeypatch.setattr(attnc, "compile", compile)
    assert bench.main(["--tune", *SHAPE]) == 0
    assert "the defaults stay" in capsys.readouterr().out
    assert "attnc with k2=16 is wrong" in caplog.text


def test_tuning_that_cannot_be_remembered_is_an_error(monkeypatch, capsys):
    monkeypatch.setenv("ATTNC_CACHE_MB", "0")
    assert bench.main(["--tune", *SHAPE]) == 1
    assert "--tune needs the disk cache" in capsys.readouterr().err
