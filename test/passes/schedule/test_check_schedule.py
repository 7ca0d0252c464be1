"""The checker passes the schedules that the pipeline makes, and finds faults planted in them."""

import functools
import re

import numpy as np
import pytest
from derivatives import FACTORS, derivative
from support import F32, ROOT, qkv
from tile_programs import CHANGED_OPERANDS, MATMUL, VOTING, resized

import attnc
from attnc import dialects
from attnc.cli import opt
from attnc.codegen.host.entry import choose_entry
from attnc.frontend import reader
from attnc.ir.diagnostics import remarks_in
from attnc.passes import pipeline
from attnc.passes.schedule.check_schedule import CheckSchedule
from attnc.passes.tile.form_ring import FormRing
from attnc.targets import CHIPS

HOPPER, AMPERE = "sm_90a", "sm_80"
DEADLOCK, EARLY_READ, EARLY_REUSE = "deadlock", "read before the data", "buffer reused too early"
INTEGERS = np.zeros(3, np.int32)


def built(dim=128, keys=99, **options):
    return attnc.build(*qkv(99, keys, dim, lead=(3, 4), key_lead=(3, 2)), **options)


def backward(dim, key_heads=4, **options):
    return derivative(qkv(99, 99, dim, lead=(3, 4), key_lead=(3, key_heads)), **options)[0]


def listed_latent():
    query, cache, _ = qkv(5, 99, 576, lead=(1, 64), key_lead=(1, 1))
    return derivative((query, cache, cache[..., :512]), key_indices=np.zeros((5, 70), np.int32))[0]


def listed_wide():
    inputs = qkv(5, 99, 576, value_dim=512, lead=(1, 64), key_lead=(1, 1))
    return attnc.build(*inputs, key_indices=np.zeros((5, 70), np.int32))


def ring_block():
    module = reader.parse((ROOT / "examples/ring.mlir").read_text(), dialects.new_context())
    pipeline.run(module, [FormRing(2)])
    choose_entry(module, "ring_block")
    return module


# The module of an attention call has the kernels for decoding too.
MODULES = {
    "forward": built,
    "causal": lambda: built(64, causal=True),
    "masked": lambda: built(256, mask=np.ones((99, 99), F32)),
    "wide": lambda: built(512),
    "listed and wide": listed_wide,
    "documents": lambda: built(mask_mod=lambda b, h, q, k: INTEGERS[q % 3] == INTEGERS[k % 3]),
    "paged": lambda: built(keys=16, kv_lens=INTEGERS, block_table=np.zeros((3, 9), np.int32)),
    "packed": lambda: attnc.build(
        *qkv(2, 2, lead=(9,)), layout="THD", cu_seqlens_q=INTEGERS, cu_seqlens_k=INTEGERS
    ),
    "backward": lambda: backward(128),
    "backward of one key head": lambda: backward(64, 1),
    "backward in order": lambda: backward(96, deterministic=True),
    "backward with a bias": lambda: backward(
        64, 2, wanted=(*FACTORS, "mask"), mask=np.ones((99, 99), F32)
    ),
    "backward of a listed latent cache": listed_latent,
    "tangents": lambda: backward(128, tangents=FACTORS),
    "ring": ring_block,
    "matmul": lambda: reader.parse(MATMUL, dialects.new_context()),
    "voting": lambda: reader.parse(VOTING, dialects.new_context()),
    "doubled": lambda: reader.parse(
        resized(CHANGED_OPERANDS["doubled"], 64, 32, 64), dialects.new_context()
    ),
    "scaled": lambda: reader.parse(CHANGED_OPERANDS["scaled"], dialects.new_context()),
    "gathered": lambda: reader.parse(CHANGED_OPERANDS["gathered"], dialects.new_context()),
}


@functools.cache
def scheduled(name, chip):
    module = MODULES[name]()
    pipeline.run(module, pipeline.passes_for(CHIPS[chip], "schedule"))
    return str(module)


def check(text, **options):
    """Returns the remarks."""
    with remarks_in("", remarks := []):
        module = reader.parse(text, dialects.new_context())
        with module.context, module.operation.location:
            CheckSchedule(**options).run(module)
    return remarks


def fault_in(lines, **options):
    with pytest.raises(attnc.CompileError) as caught:
        check("\n".join(lines), **options)
    return caught.value


def places(name, chip, pattern, whole=False):
    """The module's lines, and the numbers of those that match, in its first kernel or the whole."""
    lines = scheduled(name, chip).splitlines()
    end = next(i for i, line in enumerate(lines) if line.strip() == "return")
    found = [i for i in range(len(lines) if whole else end) if re.search(pattern, lines[i])]
    assert found
    return lines, found


def replaced(lines, number, text):
    return [*lines[:number], text, *lines[number + 1 :]]


@pytest.mark.parametrize("chip", [HOPPER, AMPERE])
@pytest.mark.parametrize("name", MODULES)
def test_the_pipelines_schedules_pass(name, chip):
    """Every op is reached, but for the prefetch in a loop that always has one step."""
    remarks = check(scheduled(name, chip), runs=20)
    assert [x for x in remarks if "sched.send" not in x.message] == []
    assert not remarks or name.startswith("backward")


@pytest.mark.parametrize("dim", [128, 512])
def test_the_schedules_for_merged_lists_pass(dim):
    inputs = qkv(1024, 99, dim, lead=(1, 16), key_lead=(1, 1))
    module = attnc.build(*inputs, key_indices=np.zeros((1024, 2), np.int32), block_size=(1, 64))
    text = str(attnc.lower(module, HOPPER, "schedule"))
    assert "@attention_unmerged(" in text
    assert check(text, runs=20) == []


@pytest.mark.parametrize("name", ["causal", "matmul", "ring"])
def test_every_release_is_needed(name):
    lines, releases = places(name, HOPPER, "sched.release")
    for number in releases:
        assert re.match(f"{DEADLOCK}|{EARLY_REUSE}", fault_in(replaced(lines, number, "")).message)


def test_a_slot_must_be_held_until_it_is_written_back():
    lines, (number,) = places("ring", HOPPER, "sched.write_back")
    lines[number : number + 2] = lines[number + 1], lines[number]
    assert re.match(f"{EARLY_REUSE}: .*sched.write_back", fault_in(lines).message)


def test_a_deadlock_says_who_waits_for_what():
    lines, (first, _) = places("matmul", HOPPER, "sched.release")
    fault = fault_in(replaced(lines, first, ""))
    channel = r"channel %\d \(line \d+\)"
    assert "sched.send" in lines[fault.line - 1]
    assert re.match(
        rf"deadlock: in the producer, sched.send \(line {fault.line}\) waits for a free slot of "
        rf"{channel}; in consumer 0 and consumer 1, sched.receive .* waits for data in {channel}",
        fault.message,
    )


@pytest.mark.parametrize(("chip", "kind"), [(HOPPER, DEADLOCK), (AMPERE, EARLY_READ)])
def test_every_send_is_needed(chip, kind):
    lines, sends = places("causal", chip, "sched.send")
    for number in sends:
        assert fault_in(replaced(lines, number, "")).message.startswith(kind)


def test_a_channel_that_the_consumers_fill():
    lines, (put, *_) = places("backward", HOPPER, "sched.put", whole=True)
    assert fault_in(replaced(lines, put, "")).message.startswith(DEADLOCK)
    receive = next(i for i in range(put, len(lines)) if "sched.receive" in lines[i])
    hasty = lines[receive].replace(") :", ") {again} :", 1)
    assert fault_in(replaced(lines, receive, hasty)).message.startswith(EARLY_READ)


def test_releases_before_the_matmuls_wait_free_the_slots_too_early():
    lines, (wait,) = places("matmul", HOPPER, "sched.wait")
    _, (*_, last) = places("matmul", HOPPER, "sched.release")
    lines.insert(last, lines.pop(wait))
    fault = fault_in(lines)
    assert re.match(f"{EARLY_REUSE}: .* that sched.mma .* is still reading", fault.message)
    assert "sched.send" in lines[fault.line - 1]


def test_a_second_release_counts_as_another_warpgroups():
    lines, (first, _) = places("matmul", HOPPER, "sched.release")
    assert re.match(
        f"{EARLY_REUSE}|{DEADLOCK}", fault_in(replaced(lines, first, lines[first] * 2)).message
    )


def test_a_receive_that_does_not_wait_reads_too_early():
    lines, (first, _) = places("matmul", HOPPER, "sched.receive")
    fault = fault_in(replaced(lines, first, lines[first].replace(") :", ") {again} :", 1)))
    assert fault.message.startswith(EARLY_READ)
    assert "sched.mma" in lines[fault.line - 1]


@pytest.mark.parametrize("name", ["causal", "matmul"])
def test_every_sync_is_needed(name):
    lines, syncs = places(name, AMPERE, "sched.sync")
    for number in syncs:
        fault = fault_in(replaced(lines, number, ""))
        assert re.match(f"{EARLY_READ}|{EARLY_REUSE}", fault.message)


def test_a_tile_that_the_warps_put_together_needs_its_barrier():
    lines, (barrier,) = places("doubled", AMPERE, "sched.barrier")
    assert fault_in(replaced(lines, barrier, "")).message.startswith(EARLY_READ)


def test_a_prefetch_needs_its_second_slot():
    lines, (first, _) = places("matmul", AMPERE, "stages = 2")
    fault = fault_in(replaced(lines, first, lines[first].replace("stages = 2", "stages = 1")))
    assert fault.message.startswith(EARLY_REUSE)
    assert f"channel {lines[first].split()[0]} (line {first + 1})" in fault.message


@pytest.mark.parametrize(
    ("op", "attribute", "message"),
    [
        ("sched.store", "offset", f"{EARLY_REUSE}: .*sched.store"),
        ("sched.queue", "barriers", f"{EARLY_REUSE}: .* lies on the barriers of queue"),
    ],
)
def test_buffers_that_overlap(op, attribute, message):
    lines, (channel, *_) = places("causal", HOPPER, "sched.channel")
    _, (number, *_) = places("causal", HOPPER, op)
    offset = re.search(r"offset = (\d+)", lines[channel])[1]
    moved = re.sub(rf"{attribute} = \d+", f"{attribute} = {offset}", lines[number])
    assert re.match(message, fault_in(replaced(lines, number, moved)).message)


@pytest.mark.parametrize(
    "condition",
    ["eq, %steps, %zero", "eq, %steps, %one", "ugt, %steps, %many"],
    ids=["no step", "one step", "many steps"],
)
def test_a_fault_that_needs_a_loop_of_some_length(condition):
    """The producer sends one tile too many."""
    lines, (loop, *_) = places("matmul", HOPPER, "scf.for")
    _, (send, *_) = places("matmul", HOPPER, "sched.send")
    index, end, step = re.search(r"for (%\w+) = %\w+ to (%\w+) step (%\w+)", lines[loop]).groups()
    planted = f"""
        %zero = arith.constant 0 : index
        %one = arith.constant 1 : index
        %many = arith.constant 8 : index
        %steps = arith.ceildivui {end}, {step} : index
        %is_hit = arith.cmpi {condition} : index
        scf.if %is_hit {{ {lines[send].replace(index, "%zero")} }}"""
    fault = fault_in(replaced(lines, loop, planted + lines[loop]), runs=1, seed=1)
    assert re.match(f"{DEADLOCK}|data that is never received", fault.message)


def test_a_producer_that_never_moves_on():
    lines, (number,) = places("matmul", HOPPER, "sched.next_task")
    stuck = lines[number].partition("=")[0] + "= arith.constant 0 : index"
    assert fault_in(replaced(lines, number, stuck)).message.startswith("loop that does not end")


def test_the_command_names_the_place_and_a_seed_that_repeats_it(tmp_path, capsys):
    lines, (sync,) = places("matmul", AMPERE, "sched.sync")
    (path := tmp_path / "edited.mlir").write_text("\n".join(replaced(lines, sync, "")))
    assert opt.main([str(path), "--check-schedule=seed=7"]) == 1
    report = capsys.readouterr().err
    seed = re.fullmatch(rf"{path}:\d+:\d+: error: .* \[@matmul, seed=(\d+)\]\n", report)[1]
    assert opt.main([str(path), f"--check-schedule=seed={seed} runs=1"]) == 1
    assert capsys.readouterr().err == report


def test_an_op_that_no_run_reaches_is_a_remark():
    lines, (sync,) = places("matmul", AMPERE, "sched.sync")
    never = f"%never = arith.constant false scf.if %never {{ {lines[sync]} }} {lines[sync]}"
    (remark,) = check("\n".join(replaced(lines, sync, never)), runs=2)
    assert (remark.line, remark.message[:14]) == (sync + 1, "no run reached")


@pytest.mark.parametrize("op", ["sched.sync", "sched.unheard_of"])
def test_an_op_without_a_rule_is_an_error(op):
    lines, (first, _) = places("matmul", HOPPER, "sched.release")
    fault = fault_in(replaced(lines, first, f'"{op}"() : () -> () {lines[first]}'))
    assert fault.line == first + 1
    assert f"'{op}'" in fault.message


@pytest.mark.parametrize("name", ["matmul", "causal"])
def test_a_module_without_a_schedule_does_not_pass(name, capsys):
    assert opt.main([str(ROOT / f"examples/{name}.mlir"), "--check-schedule"]) == 1
    assert "--until schedule first" in capsys.readouterr().err
