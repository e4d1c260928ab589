class MyHashMap:
    def __init__(self) -> None:
        self.values: dict[int, int] = {}

    def put(self, key: int, value: int) -> None:
        self.values[key] = value

    def get(self, key: int) -> int:
        return self.values.get(key, -1)

    def remove(self, key: int) -> None:
        self.values.pop(key, None)
