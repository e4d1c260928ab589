from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the judge supplies it

    def isBadVersion(version: int) -> bool: ...


class Solution:
    def firstBadVersion(self, n: int) -> int:
        version = 1
        while not isBadVersion(version):
            version += 1
        return version
