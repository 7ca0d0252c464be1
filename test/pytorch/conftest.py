import pytest


@pytest.fixture(autouse=True)
def one_torch_thread():
    """torch's idle threads spin, which makes small models many times slower beside other tests."""
    torch = pytest.importorskip("torch")
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)
