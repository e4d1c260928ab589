from collections import deque


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        seen = {amount}
        queue = deque([(amount, 0)])
        while queue:
            left, used = queue.popleft()
            if left == 0:
                return used
            for coin in coins:
                if coin <= left and left - coin not in seen:
                    seen.add(left - coin)
                    queue.append((left - coin, used + 1))
        return -1
