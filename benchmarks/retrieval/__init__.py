"""Measures recall and knowledge search. docs/benchmarks.md has the method and the figures."""
