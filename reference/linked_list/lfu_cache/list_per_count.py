from collections import defaultdict


class Entry:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key, self.value = key, value
        self.uses = 1
        self.prev: Entry = self
        self.next: Entry = self


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        # For each count of uses, the dummy of a ring. The longest unused entry follows it.
        self.rings: defaultdict[int, Entry] = defaultdict(Entry)
        self.fewest = 1

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        self.use(self.entries[key])
        return self.entries[key].value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.entries[key].value = value
            self.use(self.entries[key])
            return
        if len(self.entries) == self.capacity:
            dropped = self.rings[self.fewest].next
            self.unlink(dropped)
            del self.entries[dropped.key]
        self.entries[key] = Entry(key, value)
        self.append(self.entries[key])
        self.fewest = 1

    def use(self, entry: Entry) -> None:
        self.unlink(entry)
        if self.fewest not in self.rings:
            self.fewest += 1
        entry.uses += 1
        self.append(entry)

    def unlink(self, entry: Entry) -> None:
        entry.prev.next = entry.next
        entry.next.prev = entry.prev
        if entry.prev is entry.next:  # only the dummy is left
            del self.rings[entry.uses]

    def append(self, entry: Entry) -> None:
        dummy = self.rings[entry.uses]
        entry.prev, entry.next = dummy.prev, dummy
        dummy.prev.next = entry
        dummy.prev = entry
