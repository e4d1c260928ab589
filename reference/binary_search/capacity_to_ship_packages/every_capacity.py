class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        capacity = max(weights)
        while True:
            count, load = 1, 0
            for weight in weights:
                if load + weight > capacity:
                    count += 1
                    load = 0
                load += weight
            if count <= days:
                return capacity
            capacity += 1
