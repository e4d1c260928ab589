class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        supplied = set()
        for triplet in triplets:
            if any(value > goal for value, goal in zip(triplet, target)):
                continue
            for i in range(3):
                if triplet[i] == target[i]:
                    supplied.add(i)
        return len(supplied) == 3
