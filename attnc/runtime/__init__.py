"""Runs lowered modules: the execution engine, arrays, threads and the CUDA driver. Private."""
