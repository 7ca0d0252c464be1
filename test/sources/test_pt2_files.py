"""A `.pt2` file that is damaged gets one message, and one that holds code does not get it run."""

import io
import json
import pickle
import zipfile

import pytest
from source_support import assert_same, module

import attnc

torch = pytest.importorskip("torch")
pytest.importorskip("torch_mlir")
MODEL, WEIGHTS = "models/model.json", "data/weights/model_weights_config.json"
X = torch.ones(3, 4)


@pytest.fixture(scope="module")
def saved():
    model = module(lambda self, x: self.layer(x), layer=torch.nn.Linear(4, 4))
    program = torch.export.export(model, (X,), dynamic_shapes=({0: torch.export.Dim.AUTO},))
    torch.export.save(program, file := io.BytesIO())
    return file.getvalue(), model(X)


def edited(data, changes):
    """`changes` has a function of the old bytes, by each member's path."""
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, changes.get(name.partition("/")[2], bytes)(old.read(name)))
    return file.getvalue()


def replacing(old, new):
    def change(data):
        assert old.encode() in data
        return data.replace(old.encode(), json.dumps(new)[1:-1].encode())

    return change


@pytest.fixture
def marker(tmp_path):
    """A file that the code in an archive would make."""
    yield (path := tmp_path / "ran")
    assert not path.exists()


def pickle_that_makes(path):
    return pickle.dumps(type("Maker", (), {"__reduce__": lambda _: (open, (str(path), "w"))})())


def test_pickled_examples_and_guards_are_not_run(saved, marker, caplog):
    def with_guard(data):
        return json.dumps(json.loads(data) | {"guards_code": [f"open('{marker}', 'w')"]}).encode()

    changes = {
        "data/sample_inputs/model.pt": lambda _: pickle_that_makes(marker),
        MODEL: with_guard,
    }
    assert_same(attnc.compile(edited(saved[0], changes))(X), saved[1])
    assert "which attnc does not check" in caplog.text


def test_a_pickled_weight_is_refused(saved, marker):
    changes = {
        WEIGHTS: lambda data: data.replace(b'"use_pickle": false', b'"use_pickle": true'),
        "data/weights/weight_0": lambda _: pickle_that_makes(marker),
    }
    with pytest.raises(attnc.CompileError, match=r"layer\.weight is saved as a pickle"):
        attnc.compile(edited(saved[0], changes))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Symbol(", "open('{}', 'w') and Symbol(", "code in place of a size"),
        ("Symbol(", "Abs(\"open('{}', 'w')\") + Symbol(", "code in place of a size"),
        ("p_layer_bias", "p=open('{}', 'w')", "in place of a name"),
        ("layer.bias", "layer.\", open('{}', 'w'), \"", "in place of a name"),
        ("torch.ops.aten.linear.default", "torch.os.mkdir", "'torch.os.mkdir' is not supported"),
        ("aten.linear.default", "aten.save.default", "'torch.ops.aten.save.default' is not supp"),
        ("torch.ops.aten.linear.default", "_operator.methodcaller", "methodcaller' is not supp"),
    ],
)
def test_code_in_the_graph_is_refused(saved, marker, old, new, message):
    with pytest.raises(attnc.CompileError, match=message):
        attnc.compile(edited(saved[0], {MODEL: replacing(old, new.format(marker))}))


def test_a_file_that_was_exported_on_a_gpu(saved):
    on_gpu = dict.fromkeys(
        (MODEL, WEIGHTS), lambda x: x.replace(b'"cpu", "index": null', b'"cuda", "index": 0')
    )
    data = edited(saved[0], on_gpu)
    assert data.count(b'"cuda"') > 2
    assert_same(attnc.compile(data)(X), saved[1])


def test_damaged_files(saved, tmp_path):
    data, path = saved[0], tmp_path / "m.pt2"
    torch.save({"x": X}, checkpoint := io.BytesIO())
    for content, message in [
        (b"", "the file is empty"),
        (data[:20], "cut short"),
        (data[: len(data) // 2], "cut short"),
        (b"hello", "damaged or of another kind"),
        (checkpoint.getvalue(), "holds no program"),
        (edited(data, {MODEL: lambda x: x[:-9]}), "cannot load the .pt2 file"),
        (edited(data, {"data/weights/weight_0": lambda x: x[:8]}), "cannot load the .pt2 file"),
        (edited(data, {"data/weights/weight_0": lambda x: b""}), "layer.weight has no data"),
    ]:
        path.write_bytes(content)
        with pytest.raises(attnc.CompileError, match=rf"m\.pt2: error: .*{message}"):
            attnc.compile(path)
