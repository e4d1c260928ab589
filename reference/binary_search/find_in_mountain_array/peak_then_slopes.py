from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the judge supplies it

    class MountainArray:
        def get(self, index: int) -> int: ...
        def length(self) -> int: ...


class Solution:
    def findInMountainArray(self, target: int, mountainArr: MountainArray) -> int:
        last = mountainArr.length() - 1
        low, high = 0, last
        while low < high:
            mid = (low + high) // 2
            if mountainArr.get(mid) < mountainArr.get(mid + 1):
                low = mid + 1
            else:
                high = mid
        peak = low

        def search(low: int, high: int, rising: bool) -> int:
            while low <= high:
                mid = (low + high) // 2
                value = mountainArr.get(mid)
                if value == target:
                    return mid
                if (value < target) == rising:
                    low = mid + 1
                else:
                    high = mid - 1
            return -1

        index = search(0, peak, True)
        return index if index >= 0 else search(peak + 1, last, False)
