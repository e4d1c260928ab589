from math import gcd


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        n = len(nums)
        for start in range(gcd(n, k)):
            place, carried = start, nums[start]
            while True:
                place = (place + k) % n
                nums[place], carried = carried, nums[place]
                if place == start:
                    break
