from collections import OrderedDict, defaultdict


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.uses: dict[int, int] = {}
        self.groups: defaultdict[int, OrderedDict[int, int]] = defaultdict(OrderedDict)
        self.fewest = 1

    def get(self, key: int) -> int:
        if key not in self.uses:
            return -1
        value = self.groups[self.uses[key]][key]
        self.put(key, value)
        return value

    def put(self, key: int, value: int) -> None:
        count = self.uses.get(key, 0)
        if count > 0:
            self.remove(key)
        elif len(self.uses) == self.capacity:
            self.remove(next(iter(self.groups[self.fewest])))
        self.uses[key] = count + 1
        self.groups[count + 1][key] = value
        if count == 0 or self.fewest not in self.groups:
            self.fewest = count + 1

    def remove(self, key: int) -> None:
        count = self.uses.pop(key)
        del self.groups[count][key]
        if not self.groups[count]:
            del self.groups[count]
