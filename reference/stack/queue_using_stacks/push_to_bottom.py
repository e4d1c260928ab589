class MyQueue:
    def __init__(self) -> None:
        self.stack: list[int] = []

    def push(self, x: int) -> None:
        aside = []
        while self.stack:
            aside.append(self.stack.pop())
        self.stack.append(x)
        while aside:
            self.stack.append(aside.pop())

    def pop(self) -> int:
        return self.stack.pop()

    def peek(self) -> int:
        return self.stack[-1]

    def empty(self) -> bool:
        return not self.stack
