"""Ways to observe a run, each a module with a class `Probe(options)`.

Around each case the worker calls `start(arguments, namespace)`, which returns the arguments to
use, and `stop()`, which returns plain data for `Outcome.observed`.
"""
