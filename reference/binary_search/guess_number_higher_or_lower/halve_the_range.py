from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the judge supplies it

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while low <= high:
            mid = (low + high) // 2
            reply = guess(mid)
            if reply == 0:
                return mid
            if reply < 0:
                high = mid - 1
            else:
                low = mid + 1
        return -1
