"""Benchmarks. Each module has `run()`, which prints its figures and returns nothing."""
