"""What the tests of each kind of source share."""

import numpy as np

import attnc


def arrays(*shapes):
    rng = np.random.default_rng(0)
    return tuple(rng.standard_normal(shape, np.float32) for shape in shapes)


def graph_of(source):
    return str(attnc.lower(source, until="graph"))


def assert_fused(source, count=1):
    """Returns the graph-level IR."""
    graph = graph_of(source)
    assert graph.count('"attn.attention"') == count
    return graph


def assert_same(got, want, tolerance=1e-4):
    if want is None or isinstance(want, int):
        assert (type(got), got) == (type(want), want)
    elif isinstance(want, tuple | list):
        assert isinstance(got, tuple)
        for pair in zip(got, want, strict=True):
            assert_same(*pair, tolerance)
    else:
        got, want = np.asarray(got), np.asarray(want)
        assert (got.dtype, got.shape) == (want.dtype, want.shape)
        pair = (x.astype(np.float64) for x in (got, want))
        np.testing.assert_allclose(*pair, rtol=tolerance, atol=tolerance)


def module(forward, **members):
    """A frozen torch module in eval mode, with this `forward` and these members."""
    import torch

    model = type("Model", (torch.nn.Module,), {"forward": forward})()
    for name, member in members.items():
        if isinstance(member, torch.Tensor):
            model.register_buffer(name, member)
        else:
            model.add_module(name, member)
    return model.eval().requires_grad_(False)
