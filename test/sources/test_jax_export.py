"""An export of JAX's gives what its function does, with its attention fused."""

import numpy as np
import pytest
from source_support import arrays, assert_fused, assert_same

import attnc
from attnc import sources

jax = pytest.importorskip("jax")
pytest.importorskip("torch_mlir")
jnp, attend = jax.numpy, jax.nn.dot_product_attention


def exported(function, *args, shapes=None):
    specs = jax.export.symbolic_args_specs(args, shapes) if shapes else args
    return jax.export.export(jax.jit(function), platforms=["cpu"])(*specs)


def causal(q, k, v):
    return attend(q, k, v, is_causal=True)


def test_as_an_object_as_text_and_as_bytecode():
    inputs = arrays(*[(2, 37, 4, 16)] * 3)
    export = exported(causal, *inputs)
    for source in (export, export.mlir_module()):
        assert_same(attnc.compile(source)(*inputs), causal(*inputs))
    for source in (export, export.mlir_module(), bytes(export.mlir_module_serialized)):
        assert "mask_fn" in assert_fused(source)
    with pytest.raises(attnc.CompileError, match="cut short"):
        attnc.compile(bytes(export.mlir_module_serialized)[:-9])


def test_symbolic_sizes():
    table, places, matrix = arrays((20, 32), (40, 32), (32, 96))

    def model(tokens, unused, shift):
        (batch, length), x = tokens.shape, jnp.take(table, tokens, axis=0)
        x += jnp.asarray(places)[:length] / length
        heads = (y.reshape(batch, length, 4, 8) for y in jnp.split(x @ matrix / 5, 3, -1))
        y = causal(*heads).reshape(batch, length, 32)
        return {"last": jax.nn.gelu(y[:, -1] + shift, approximate=False), "none": None}

    tokens = np.random.default_rng(0).integers(20, size=(3, 17), dtype=np.int32)
    shape = jax.export.symbolic_shape("b, l", constraints=["l <= 40"])
    export = exported(model, jax.ShapeDtypeStruct(shape, np.int32), places, 0.0)
    compiled = attnc.compile(export)
    assert_same(compiled(tokens, places, 0.5), (jax.jit(model)(tokens, places, 0.5)["last"], None))
    assert "mask_fn" in assert_fused(export)
    with pytest.raises(ValueError, match="l <= 40"):
        compiled(np.zeros((1, 41), np.int32), places, 0.5)
    with pytest.raises(TypeError, match="the function takes"):
        compiled(tokens)


def test_a_scan_over_layers_in_bf16_keeps_its_weights_out_of_text():
    x, matrices = (jnp.asarray(y / 4, jnp.bfloat16) for y in arrays((2, 20, 2, 16), (2, 16, 16)))

    def model(x):
        return jax.lax.scan(lambda x, matrix: (x + causal(x @ matrix, x, x), None), x, matrices)[0]

    export = exported(model, x)
    assert [bytes(x) for x in sources.read(export).weights.values()] == [matrices.tobytes()]
    assert_same(attnc.compile(export)(x), model(x), 2**-6)
    assert_fused(export, 2)


def test_scatters_complex_numbers_and_unsigned_integers():
    x, updates, angles = arrays((5, 4), (3, 4), (30, 1, 4))
    turns = np.exp(1j * angles).astype(np.complex64)
    whole = jax.NamedSharding(jax.sharding.Mesh(jax.devices("cpu")[:1], "d"), jax.P())

    def model(x, rows, updates, small):
        x = jax.lax.with_sharding_constraint(x, whole)
        return (
            x.at[rows].add(updates),
            x.at[rows, 1:3].set(updates[:, :2]),
            jax.vmap(lambda row, i: row.at[i].set(7.0))(x[:3], rows),
            (jax.lax.complex(x, x + 1) * turns * turns[0] * (1 + 2j)).imag,
            small // 3,
        )

    inputs = jnp.asarray(x), np.int32([1, 9, 3]), updates, np.uint8([200, 7])
    assert_same(attnc.compile(exported(model, *inputs))(*inputs), model(*inputs))


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (jnp.sort, "'stablehlo.sort' is not supported"),
        (lambda x: jax.lax.while_loop(lambda y: y.sum() < 9, jnp.exp, x), "counts to a constant"),
        (jnp.linalg.cholesky, "the custom call @lapack_spotrf"),
    ],
)
def test_what_is_not_supported_is_named(function, message):
    with pytest.raises(attnc.CompileError, match=message):
        attnc.compile(exported(function, *arrays((3, 3))))


def test_several_platforms_are_refused():
    export = jax.export.export(jax.jit(jnp.exp), platforms=["cpu", "cuda"])(1.0)
    with pytest.raises(attnc.CompileError, match="export for one platform"):
        attnc.compile(export)
