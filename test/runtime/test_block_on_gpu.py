"""What can be known of the fused block's GPU code without a GPU."""

import pytest
from block_reference import arguments
from support import BF16, F64
from test_ptxas import assemble, ptxas  # noqa: F401

import attnc
from attnc import dialects, targets
from attnc.calls import block, jit
from attnc.passes import pipeline
from attnc.passes.schedule.check_schedule import CheckSchedule


class Asked(Exception):
    pass


def module_of(given, monkeypatch):
    def program_for(spec, make, site):
        raise Asked(make(spec, dialects.new_context()))

    monkeypatch.setattr(jit, "program_for", program_for)
    block._dispatcher.clear()
    with pytest.raises(Asked) as asked:
        attnc.fused_attention(**given)
    return asked.value.args[0]


@pytest.mark.parametrize(
    ("chip", "dtype", "rate", "instruction"),
    [
        ("sm_90a", BF16, 0, "m64n256k16"),
        ("sm_90a", BF16, 0.1, "m64n192k16"),
        ("sm_86", BF16, 0.1, "m16n8k16"),
        ("sm_86", F64, 0, "m8n8k4"),
    ],
)
def test_kernels_fit_and_do_not_spill(ptxas, chip, dtype, rate, instruction, tmp_path, monkeypatch):  # noqa: F811
    given = arguments(1, 40, 2, 128 if dtype == BF16 else 32, dtype)
    module = module_of(given | {"dropout_rate": rate, "attn_dropout_rate": 0}, monkeypatch)
    assert instruction in assemble(ptxas, module, tmp_path, chip)


def test_hoppers_schedule_is_sound(monkeypatch):
    module = module_of(arguments(1, 41, 2, 128, BF16) | {"training": False}, monkeypatch)
    pipeline.run(module, [*pipeline.passes_for(targets.HOPPER, "schedule"), CheckSchedule()])
    assert str(module).count("sched.consumers") == 3
