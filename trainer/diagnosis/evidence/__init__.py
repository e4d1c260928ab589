"""Gathers what points to a mistake without proving it: symptoms, shared properties, lines."""
