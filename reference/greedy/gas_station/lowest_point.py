class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        levels = [0]
        for fuel, burned in zip(gas, cost):
            levels.append(levels[-1] + fuel - burned)
        if levels[-1] < 0:
            return -1
        return levels.index(min(levels))
