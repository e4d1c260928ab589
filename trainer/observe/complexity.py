"""Names the complexity class, such as O(n log n), that fits a series of step counts."""

import math
from collections.abc import Callable, Sequence
from statistics import linear_regression

_FEWEST_POINTS = 5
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


def _is_exponential(points: Sequence[StepCount]) -> bool:
    """Says whether the curve is steep and bends upwards on log-log axes, as no power of n does."""
    half = len(points) // 2
    early, late = (
        linear_regression([math.log(n) for n, _ in part], [math.log(s) for _, s in part]).slope
        for part in (points[: half + 1], points[half:])
    )
    return late > 4 and late > 1.2 * early > 0
