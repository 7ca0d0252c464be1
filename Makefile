PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
EXAMPLE := test/corpus/gqa.raw

.PHONY: demo test lint clean

demo: $(VENV)/.installed
	$(BIN)/attnc-run $(EXAMPLE).mlir --inputs $(EXAMPLE).npz --output $(VENV)/demo.npz
	@$(BIN)/python -c "import numpy as np; \
	ours, theirs = (np.load(path)['out0'] for path in ('$(VENV)/demo.npz', '$(EXAMPLE).npz')); \
	print('out0:', ours.dtype, ours.shape, '- largest difference from PyTorch:', abs(ours - theirs).max())"

# FLAGS go to pytest, as in `make test FLAGS='-k decode'`.
test: $(VENV)/.installed-test
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 \
	$(BIN)/pytest -q -n auto --maxprocesses 16 --dist worksteal $(FLAGS)

lint: $(VENV)/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

clean:
	rm -rf $(VENV) build attnc.egg-info

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(BIN)/pip install -q -e '.[$*]'
	@touch $@
