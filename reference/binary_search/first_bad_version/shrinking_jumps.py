from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the judge supplies it

    def isBadVersion(version: int) -> bool: ...


class Solution:
    def firstBadVersion(self, n: int) -> int:
        last_good = 0
        jump = 1 << n.bit_length()
        while jump:
            if last_good + jump <= n and not isBadVersion(last_good + jump):
                last_good += jump
            jump //= 2
        return last_good + 1
