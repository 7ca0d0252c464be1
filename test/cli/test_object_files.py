"""A C program that links attnc's object file gives the bits that Python does."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from source_support import arrays
from support import ROOT

import attnc
from attnc.cli import opt

EXAMPLE, MODELS = ROOT / "examples/run_model.c", ROOT / "test/corpus/models"
STRICT = ("-std=c11", "-Wall", "-Wextra", "-pedantic", "-Werror", "-I.")
# A number among the arrays, a weight, and a result whose size is read from an input.
HEAD = f"""
func.func @main(%count: tensor<i64>, %factor: f32) -> tensor<?xf32> {{
  %table = arith.constant dense<{list(map(float, range(100)))}> : tensor<100xf32>
  %0 = tensor.extract %count[] : tensor<i64>
  %n = arith.index_cast %0 : i64 to index
  %head = tensor.extract_slice %table[0] [%n] [1] : tensor<100xf32> to tensor<?xf32>
  %factors = tensor.splat %factor[%n] : tensor<?xf32>
  %1 = arith.mulf %head, %factors : tensor<?xf32>
  return %1 : tensor<?xf32>
}}"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "head.mlir").write_text(HEAD)
    return tmp_path


def driver_library():
    """In a container it may lie where only the loader looks, and not the linker."""
    return re.findall(r"/\S*/libcuda\.so\S*", Path("/proc/self/maps").read_text())[0]


def build(source, target, *libraries):
    assert opt.main([str(source), "--target", target, "--emit-object", "-o", "model.o"]) == 0
    libraries = libraries or (["-lpthread"] if target == "cpu" else [driver_library()])
    subprocess.run(["cc", *STRICT, EXAMPLE, "model.o", *libraries, "-lm", "-o", "run"], check=True)


def run(*inputs):
    words = []
    for i, x in enumerate(inputs):
        x.tofile(f"in{i}")
        words += ["x".join(map(str, x.shape)), f"in{i}"]
    return subprocess.run(["./run", *words, "out"], capture_output=True, text=True)


def test_a_model_gives_pythons_bits(target, folder):
    path, saved = MODELS / "llama_dynamic.mlir", np.load(MODELS / "llama_dynamic.npz")
    build(path, target)
    compiled = attnc.compile(path, target)
    for length in (19, 5):  # The second is decoded.
        inputs = [saved[name][:, -length:].copy() for name in ("in0", "in1")]
        assert run(*inputs).stderr == ""
        assert (folder / "out").read_bytes() == compiled(*inputs).tobytes()
    assert "the inputs do not fit the module" in run(saved["in0"], inputs[1]).stderr


@pytest.mark.gpu
@pytest.mark.parametrize("chip", ["cuda", "sm_80"])
def test_a_model_in_bf16_gives_pythons_bits_on_the_gpu(chip, folder):
    path, tokens = MODELS / "llama_bf16.mlir", np.load(MODELS / "llama_bf16.npz")["in0"]
    build(path, chip)
    assert run(tokens).stderr == ""
    assert (folder / "out").read_bytes() == attnc.compile(path, chip)(tokens).tobytes()


def test_a_number_and_a_size_that_depends_on_data(target):
    build("head.mlir", target)
    assert run(np.int64(70), np.float64(0.5)).stderr == ""
    np.testing.assert_array_equal(np.fromfile("out", np.float32), np.arange(70) / 2)


def test_two_models_and_the_callers_own_buffers_in_cpp(folder):
    for name in ("first", "2nd"):
        assert opt.main(["head.mlir", "--emit-object", "-o", f"{name}.o"]) == 0
    (folder / "main.cc").write_text("""
        #include "first.h"
        #include "2nd.h"
        int main() {
          attnc_model a, b;
          int64_t count = 3;
          double factor = 2;
          float own[4];
          attnc_array inputs[] = {{&count, 8, {}}, {&factor, 8, {}}};
          attnc_array output = {own, sizeof own, {}};
          if (first_open(&a) || model_2nd_open(&b) || attnc_run(&a, inputs, &output)) return 1;
          printf("%d %g\\n", (int)output.sizes[0], own[2]);
          count = 5;
          puts(attnc_run(&b, inputs, &output));
          inputs[0].bytes = 4;
          puts(attnc_run(&b, inputs, &output));
          attnc_close(&a), attnc_close(&b);
        }""")
    subprocess.run(
        ["c++", "-Wall", "-Werror", "main.cc", "first.o", "2nd.o", "-lpthread"], check=True
    )
    assert subprocess.run(["./a.out"], capture_output=True, text=True).stdout.splitlines() == [
        "3 4",
        "output 0 needs 20 bytes, and has 16",
        "input 0 has too little data for its sizes",
    ]


def test_a_gpus_object_needs_only_the_driver(folder):
    """This one's functions print their names, and do little else."""
    source = ROOT / "examples/causal.mlir"
    assert opt.main([str(source), "--target", "sm_90a", "--emit-object", "-o", "model.o"]) == 0
    text = (folder / "model.h").read_text() + (folder / "model.o").read_bytes().decode("latin-1")
    bodies = dict.fromkeys(re.findall(r"\bcu[A-Z]\w+", text), "") | {
        "cuMemAlloc_v2": "*(void **)a = calloc(1, (size_t)b);",
        "cuDeviceGetAttribute": "*(int *)a = 132;",
        "cuLibraryLoadData": 'if (!strstr(b, "wgmma")) return 1;',
        "cuLaunchKernelEx": 'if (getenv("FAILS")) return 719;',
    }
    functions = (
        f'int {x}(void *a, void *b) {{ puts("{x}"); {y} return 0; }}' for x, y in bodies.items()
    )
    includes = "".join(f"#include <{x}.h>\n" for x in ("stdio", "stdlib", "string"))
    (folder / "driver.c").write_text(includes + "\n".join(functions))
    subprocess.run(["cc", "-c", "driver.c"], check=True)
    build(source, "sm_90a", "driver.o")
    shapes = re.findall(r"input \d: +\w+\[(.*)\]", text)
    inputs = [
        x.astype(np.float16)
        for x in arrays(*(tuple(map(int, x.replace("?", "20").split(","))) for x in shapes))
    ]
    done = run(*inputs)
    assert (done.returncode, done.stdout.split().count("cuLaunchKernelEx")) == (0, 1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FAILS", "1")
        assert "cuLaunchKernelEx failed with an unknown error (719)" in run(*inputs).stderr
    assert "axis 3 of input 0 must be" in run(inputs[0][..., :8].copy(), *inputs[1:]).stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--emit-object", "needs -o"),
        ("--emit-object -o m.o --until tile", "disagree on what to write"),
        ("--emit-bytecode --until asm", "disagree on what to write"),
    ],
)
def test_flags_that_disagree(flags, message, capsys):
    with pytest.raises(SystemExit):
        opt.main(["head.mlir", *flags.split()])
    assert message in capsys.readouterr().err
