"""Holds the questions of the first launch, and the plan that they end on."""
