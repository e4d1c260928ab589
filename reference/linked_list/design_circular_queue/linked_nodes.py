class Node:
    def __init__(self, value: int) -> None:
        self.value = value
        self.next: Node | None = None


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.room = k
        self.dummy = Node(0)
        self.tail = self.dummy

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.tail.next = Node(value)
        self.tail = self.tail.next
        self.room -= 1
        return True

    def deQueue(self) -> bool:
        first = self.dummy.next
        if first is None:
            return False
        self.dummy.next = first.next
        if first is self.tail:
            self.tail = self.dummy
        self.room += 1
        return True

    def Front(self) -> int:
        return self.dummy.next.value if self.dummy.next else -1

    def Rear(self) -> int:
        return -1 if self.isEmpty() else self.tail.value

    def isEmpty(self) -> bool:
        return self.dummy.next is None

    def isFull(self) -> bool:
        return self.room == 0
