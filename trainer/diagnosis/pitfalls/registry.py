"""Looks up a pitfall's rules, and imports its topic's module when they are first needed.

Ranking needs only a problem's own topics, and importing all would slow it down.
"""

# ruff: noqa: F401
# A topic's module is imported for its decorators, which register the rules.

from functools import cache

from trainer.catalog.teaching import Pitfall
from trainer.diagnosis.pitfalls.rules import RULES, PitfallRules


def rules_for(pitfall: Pitfall) -> PitfallRules:
    _import_topic(pitfall.topic)
    return RULES[pitfall.id]


@cache
def _import_topic(topic: str) -> None:
    match topic:
        case "arrays-hashing":
            from trainer.diagnosis.pitfalls.topics import arrays_hashing
        case "backtracking":
            from trainer.diagnosis.pitfalls.topics.backtracking import (
                bounds_after_access,
                box_index,
                diagonal_key,
                knapsack_order,
                missing_base_case,
                missing_undo,
                no_copy,
                no_dedupe,
                no_pruning,
                slice_bounds,
                word_search_ii,
                wrong_pointer,
            )
        case "binary-search":
            from trainer.diagnosis.pitfalls.topics import binary_search
        case "bit-manipulation":
            from trainer.diagnosis.pitfalls.topics import bit_manipulation
        case "dp-1d":
            from trainer.diagnosis.pitfalls.topics import dp_1d
        case "dp-2d":
            from trainer.diagnosis.pitfalls.topics import dp_2d
        case "graphs":
            from trainer.diagnosis.pitfalls.topics import graphs
        case "greedy":
            from trainer.diagnosis.pitfalls.topics import greedy
        case "heap":
            from trainer.diagnosis.pitfalls.topics import heap
        case "intervals":
            from trainer.diagnosis.pitfalls.topics import intervals
        case "linked-list":
            from trainer.diagnosis.pitfalls.topics import linked_list
        case "math-geometry":
            from trainer.diagnosis.pitfalls.topics import math_geometry
        case "sliding-window":
            from trainer.diagnosis.pitfalls.topics import sliding_window
        case "stack":
            from trainer.diagnosis.pitfalls.topics import stack
        case "trees":
            from trainer.diagnosis.pitfalls.topics import trees
        case "tries":
            from trainer.diagnosis.pitfalls.topics import tries
        case "two-pointers":
            from trainer.diagnosis.pitfalls.topics import two_pointers
