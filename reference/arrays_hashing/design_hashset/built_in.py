class MyHashSet:
    def __init__(self) -> None:
        self.keys: set[int] = set()

    def add(self, key: int) -> None:
        self.keys.add(key)

    def remove(self, key: int) -> None:
        self.keys.discard(key)

    def contains(self, key: int) -> bool:
        return key in self.keys
