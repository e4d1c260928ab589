from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the judge supplies it

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            mid = (low + high) // 2
            if guess(mid) > 0:
                low = mid + 1
            else:
                high = mid
        return low
