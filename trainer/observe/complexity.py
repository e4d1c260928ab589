"""Names the complexity class, such as O(n log n), that fits a series of step counts."""

import math
from collections.abc import Callable, Sequence
from statistics import linear_regression

_FEWEST_POINTS, _FEWEST_TO_GUESS = 5, 3
_STEEPEST = 3.3
_POWERS = ("O(n)", "O(n²)", "O(n³)", "O(n⁴)", "O(n⁵)")
_SPREAD = 1.18
"""Over the larger sizes, steps divided by the class's formula must stay within this factor."""
_CLASSES: dict[str, Callable[[float], float]] = {
    "O(1)": lambda n: 1,
    "O(log n)": math.log,
    "O(n)": lambda n: n,
    "O(n log n)": lambda n: n * math.log(n),
    "O(n²)": lambda n: n**2,
    "O(n³)": lambda n: n**3,
}
EXPONENTIAL = "exponential or worse"
StepCount = tuple[int, int]


def growth_class(points: Sequence[StepCount]) -> str:
    """Returns the one class that fits the (size, steps) points, or else an empty string."""
    if len(points) < _FEWEST_POINTS:
        return ""
    if _is_exponential(points[-max(_FEWEST_POINTS, len(points) * 2 // 3) :]):
        return EXPONENTIAL
    # A factor of eight tells n from n log n, yet leaves the small sizes' fixed costs behind.
    start = max((i for i, (n, _) in enumerate(points) if 1 < n <= points[-1][0] / 8), default=None)
    if start is None:
        return ""
    fitting = []
    for name, formula in _CLASSES.items():
        ratios = [steps / formula(n) for n, steps in points[start:]]
        if max(ratios) <= _SPREAD * min(ratios):
            fitting.append(name)
    return fitting[0] if len(fitting) == 1 else ""


def nearest_class(points: Sequence[StepCount]) -> str:
    """Returns the class that fits, or else the nearest. It is empty for too few points."""
    if (settled := growth_class(points)) or len(points) < _FEWEST_TO_GUESS:
        return settled
    power = degree(points)
    if power > _STEEPEST and power > 1.15 * degree(points[:-2] or points):
        return EXPONENTIAL
    if power < 0.5:
        return "O(1)" if power < 0.08 else "O(log n)"
    if 1.13 < power < 1.4:
        return "O(n log n)"
    # Lower terms flatten a curve, so a power just under a whole one is taken for it.
    return _POWERS[min(int(power + 0.6), len(_POWERS)) - 1] if power < 6 else EXPONENTIAL


def degree(points: Sequence[StepCount]) -> float:
    """Returns the slope on log-log axes over the last doubling or so: 2 for n²."""
    last = [point for point in points if point[0] >= 0.45 * points[-1][0]]
    sizes, steps = zip(*(last if len(last) > 1 else points[-2:]))
    if len(sizes) < 2:
        return 0.0
    return linear_regression(list(map(math.log, sizes)), list(map(math.log, steps))).slope


def rank_of(name: str) -> int:
    """Orders the classes that this module names. Any other text comes before them all."""
    order = list(dict.fromkeys([*_CLASSES, *_POWERS, EXPONENTIAL]))
    return order.index(name) if name in order else -1


def _is_exponential(points: Sequence[StepCount]) -> bool:
    """Says whether the curve is steep and bends upwards on log-log axes, as no power of n does."""
    half = len(points) // 2
    early, late = (
        linear_regression([math.log(n) for n, _ in part], [math.log(s) for _, s in part]).slope
        for part in (points[: half + 1], points[half:])
    )
    return late > 4 and late > 1.2 * early > 0
