from collections import deque


class MyStack:
    def __init__(self) -> None:
        self.queue: deque[int] = deque()
        self.newest = 0

    def push(self, x: int) -> None:
        self.queue.append(x)
        self.newest = x

    def pop(self) -> int:
        rest: deque[int] = deque()
        while len(self.queue) > 1:
            self.newest = self.queue.popleft()
            rest.append(self.newest)
        value = self.queue.popleft()
        self.queue = rest
        return value

    def top(self) -> int:
        return self.newest

    def empty(self) -> bool:
        return not self.queue
