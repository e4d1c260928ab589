from collections import defaultdict


class FreqStack:
    def __init__(self) -> None:
        self.counts: defaultdict[int, int] = defaultdict(int)
        self.stack: list[int] = []

    def push(self, val: int) -> None:
        self.counts[val] += 1
        self.stack.append(val)

    def pop(self) -> int:
        most = max(self.counts.values())
        i = len(self.stack) - 1
        while self.counts[self.stack[i]] < most:
            i -= 1
        self.counts[self.stack[i]] -= 1
        return self.stack.pop(i)
