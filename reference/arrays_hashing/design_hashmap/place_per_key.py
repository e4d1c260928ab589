class MyHashMap:
    def __init__(self) -> None:
        self.values: list[int | None] = [None] * 1_000_001

    def put(self, key: int, value: int) -> None:
        self.values[key] = value

    def get(self, key: int) -> int:
        value = self.values[key]
        return value if value is not None else -1

    def remove(self, key: int) -> None:
        self.values[key] = None
