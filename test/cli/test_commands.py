"""attnc-run and attnc-bench. The lit tests beside this file cover attnc-opt."""

import json
import sys
import zipfile
from types import SimpleNamespace

import numpy as np
import pytest
from support import BF16, ROOT

import attnc
from attnc.cli import run
from attnc.cli.bench import __main__ as bench

MODULE = ROOT / "test/saved/v1/gqa_causal_from_torch.mlir"
ARRAYS = MODULE.with_suffix(".npz")


def run_on(module, inputs, folder):
    return run.main([str(module), "--inputs", str(inputs), "--output", str(folder / "out")])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
    ],
    ids=["crlf", "byte-order-mark", "utf-16"],
)
def test_run_reads_files_as_editors_save_them(save, tmp_path):
    (tmp_path / "module.mlir").write_bytes(save(MODULE.read_text()))
    assert run_on(tmp_path / "module.mlir", ARRAYS, tmp_path) == 0
    found, expected = (np.load(path)["out0"].view(BF16) for path in (tmp_path / "out", ARRAYS))
    np.testing.assert_allclose(found.astype(float), expected.astype(float), atol=2**-6)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda arrays: arrays.pop("in2"), "the module takes in0 as bfloat16[1, 4, 21, 64], in1"),
        (lambda arrays: arrays.update(in1=np.ones(3)), "input 1 must be bfloat16[1, 2, 35, 64]"),
        (lambda arrays: arrays.update(in0=np.array([None])), "cannot be read"),
    ],
)
def test_run_names_the_input_that_does_not_fit(edit, message, tmp_path, capsys):
    edit(arrays := dict(np.load(ARRAYS)))
    np.savez(tmp_path / "in.npz", **arrays)
    assert run_on(MODULE, tmp_path / "in.npz", tmp_path) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_run_reports_bad_files(tmp_path, capsys):
    assert run_on(MODULE, MODULE, tmp_path) == 1
    assert "is not an .npz file" in capsys.readouterr().err
    with zipfile.ZipFile(tmp_path / "text.npz", "w") as archive:
        archive.writestr("in0", "not an array")
    assert run_on(MODULE, tmp_path / "text.npz", tmp_path) == 1
    assert "its in0 is not a NumPy array" in capsys.readouterr().err
    assert run_on(ARRAYS, ARRAYS, tmp_path) == 1
    assert f"{ARRAYS}: error: this is neither MLIR text" in capsys.readouterr().err


def test_bench_gives_a_table_and_json(place, tmp_path, capsys):
    flags = ["--target", place, "--shape", "1x2x128x64", "--rounds", "1"]
    assert bench.main([*flags, "--json", str(tmp_path / "results.json")]) == 0
    assert "1x2x128x64 causal" in capsys.readouterr().out
    plain, causal = json.loads((tmp_path / "results.json").read_text())["cases"]
    assert (plain["flop"], causal["flop"]) == (4 * 2 * 128 * 128 * 64, 4 * 2 * 64 * 129 * 64)
    ours = plain["seconds"].pop("attnc")
    ratios = {peer: seconds / ours for peer, seconds in plain["seconds"].items()}
    assert plain["speedup"] == ratios | (
        {"fastest": min(ratios.values())} if len(ratios) > 1 else {}
    )


def test_bench_takes_flash_attention_as_a_peer_unless_it_is_attnc(monkeypatch):
    torch = pytest.importorskip("torch")
    from attnc.cli.bench import flash_peers
    from attnc.flash_attn import v4

    def theirs(q, k, v, causal):
        return attnc.attention(q, k, v, causal=causal, layout="BSHD", return_lse=True)

    monkeypatch.setitem(sys.modules, "fa3_fwd_interface", SimpleNamespace(flash_attn_func=theirs))
    monkeypatch.setitem(sys.modules, "flash_attn_interface", None)
    monkeypatch.setitem(sys.modules, "flash_attn.cute", v4)
    monkeypatch.setattr(flash_peers, "installed", flash_peers.installed.__wrapped__)
    q, k, v = torch.randn(3, 1, 2, 40, 16)
    (peer,) = (offered := flash_peers.offered(q, k, v, causal=True)).values()
    assert list(offered) == ["FA3"]
    torch.testing.assert_close(peer(), attnc.attention(q, k, v, causal=True))
    assert not flash_peers.offered(
        q.requires_grad_(), k, v, causal=True
    )  # That build is forward only.


@pytest.mark.parametrize("flags", [[], ["--backward"]], ids=["forward", "backward"])
def test_bench_takes_grouped_heads_inside_the_sequence(flags, place, capsys):
    pytest.importorskip("torch")
    shape = ["--shape", "2x6/2x50x64", "--layout", "BSHD", "--bias"]
    assert bench.main(["--target", place, *shape, "--rounds", "1", "--json", "-", *flags]) == 0
    (case,) = json.loads(capsys.readouterr().out)["cases"]
    assert (case["heads"], case["group"], case["layout"]) == (6, 3, "BSHD")


def test_bench_does_not_time_a_wrong_result(monkeypatch, capsys):
    monkeypatch.setattr(attnc, "attention", lambda query, *_, **__: query)
    assert bench.main(["--shape", "1x1x16x8"]) == 1
    assert "attnc is wrong on 1x1x16x8" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--tune"], "--tune needs --shape or --models"),
        (["--tune", "--decode"], "--decode cannot be used with --tune"),
        (["--flex"], "--flex needs a GPU target"),
        (["--chart", "speed.gif"], "ends in .svg or .png"),
        (["--load", "results.json"], "--load needs --chart"),
        (["--json", "missing/results.json"], "--json cannot write into missing"),
        (["--shape", "9999x9999x9999999x6400"], "attnc-bench: error: "),
    ],
)
def test_bench_refuses_flags_that_do_not_fit(flags, message, capsys):
    assert bench.main(flags) == 1
    assert message in capsys.readouterr().err


def test_bench_draws_the_same_chart_from_saved_results(tmp_path, capsys):
    pytest.importorskip("matplotlib")
    saved, first, second = (str(tmp_path / name) for name in ("saved.json", "1.svg", "2.svg"))
    shapes = ["--shape", "1x2x128x64", "--shape", "1x2x192x64", "--rounds", "1"]
    assert bench.main([*shapes, "--json", saved, "--chart", first]) == 0
    assert bench.main(["--load", saved, "--chart", second]) == 0
    picture = (tmp_path / "1.svg").read_text()
    assert picture == (tmp_path / "2.svg").read_text()
    assert all(text in picture for text in ("Head dim 64, causal", "GFLOP/s", "192", "attnc"))
    assert bench.main(["--load", first, "--chart", second]) == 1
    assert "does not hold results that --json saved" in capsys.readouterr().err
