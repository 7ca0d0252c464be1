"""Runs lowered modules: the JIT, arrays, threads and the CUDA driver. Private."""
