class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        def days_needed(capacity: int) -> int:
            count, load = 1, 0
            for weight in weights:
                if load + weight > capacity:
                    count += 1
                    load = 0
                load += weight
            return count

        low, high = max(weights), sum(weights)
        while low < high:
            mid = (low + high) // 2
            if days_needed(mid) <= days:
                high = mid
            else:
                low = mid + 1
        return low
