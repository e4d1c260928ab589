from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the judge supplies it

    def isBadVersion(version: int) -> bool: ...


class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            mid = (low + high) // 2
            if isBadVersion(mid):
                high = mid  # mid may be the first bad one
            else:
                low = mid + 1
        return low
