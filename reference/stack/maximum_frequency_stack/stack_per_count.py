from collections import defaultdict


class FreqStack:
    def __init__(self) -> None:
        self.counts: defaultdict[int, int] = defaultdict(int)
        self.levels: list[list[int]] = []  # all first copies, all second copies, and so on

    def push(self, val: int) -> None:
        self.counts[val] += 1
        if self.counts[val] > len(self.levels):
            self.levels.append([])
        self.levels[self.counts[val] - 1].append(val)

    def pop(self) -> int:
        val = self.levels[-1].pop()
        if not self.levels[-1]:
            self.levels.pop()
        self.counts[val] -= 1
        return val
