class Entry:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key, self.value = key, value
        self.prev: Entry = self
        self.next: Entry = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        self.dummy = Entry()  # a ring: the oldest follows it, the newest precedes it

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self.unlink(entry)
        self.append(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.unlink(self.entries[key])
        self.entries[key] = Entry(key, value)
        self.append(self.entries[key])
        if len(self.entries) > self.capacity:
            oldest = self.dummy.next
            self.unlink(oldest)
            del self.entries[oldest.key]

    def unlink(self, entry: Entry) -> None:
        entry.prev.next = entry.next
        entry.next.prev = entry.prev

    def append(self, entry: Entry) -> None:
        entry.prev, entry.next = self.dummy.prev, self.dummy
        self.dummy.prev.next = entry
        self.dummy.prev = entry
