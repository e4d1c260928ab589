class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            return sum(int(digit) ** 2 for digit in str(number))

        slow, fast = n, step(n)
        while slow != fast:
            slow = step(slow)
            fast = step(step(fast))
        return slow == 1
