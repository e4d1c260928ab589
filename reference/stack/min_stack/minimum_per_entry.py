class MinStack:
    def __init__(self) -> None:
        self.stack: list[tuple[int, int]] = []  # a value, and the least up to it

    def push(self, val: int) -> None:
        least = min(val, self.getMin()) if self.stack else val
        self.stack.append((val, least))

    def pop(self) -> None:
        self.stack.pop()

    def top(self) -> int:
        return self.stack[-1][0]

    def getMin(self) -> int:
        return self.stack[-1][1]
