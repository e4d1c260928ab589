from bisect import bisect_left
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the judge supplies it

    class MountainArray:
        def get(self, index: int) -> int: ...
        def length(self) -> int: ...


class Solution:
    def findInMountainArray(self, target: int, mountainArr: MountainArray) -> int:
        get, last = mountainArr.get, mountainArr.length() - 1

        def first(holds: Callable[[int], bool]) -> int:
            return bisect_left(range(last), True, key=holds)

        up = first(lambda i: (value := get(i)) >= target or value > get(i + 1))
        if get(up) == target:
            return up
        down = first(lambda i: i > up and get(i) <= target)
        return down if get(down) == target else -1
