class MyStack:
    def __init__(self) -> None:
        self.values: list[int] = []

    def push(self, x: int) -> None:
        self.values.append(x)

    def pop(self) -> int:
        return self.values.pop()

    def top(self) -> int:
        return self.values[-1]

    def empty(self) -> bool:
        return not self.values
