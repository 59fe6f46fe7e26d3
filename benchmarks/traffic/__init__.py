"""Clients and a stand-in model, for the load and fault benchmarks."""
