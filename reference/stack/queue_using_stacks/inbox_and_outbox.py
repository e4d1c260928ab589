class MyQueue:
    def __init__(self) -> None:
        self.inbox: list[int] = []
        self.outbox: list[int] = []

    def push(self, x: int) -> None:
        self.inbox.append(x)

    def pop(self) -> int:
        self.refill()
        return self.outbox.pop()

    def peek(self) -> int:
        self.refill()
        return self.outbox[-1]

    def empty(self) -> bool:
        return not self.inbox and not self.outbox

    def refill(self) -> None:
        if not self.outbox:  # any sooner, and newer values would cover older ones
            while self.inbox:
                self.outbox.append(self.inbox.pop())
