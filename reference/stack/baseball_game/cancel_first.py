class Solution:
    def calPoints(self, operations: list[str]) -> int:
        kept = []
        to_cancel = 0
        for operation in reversed(operations):
            if operation == "C":
                to_cancel += 1
            elif to_cancel > 0:
                to_cancel -= 1
            else:
                kept.append(operation)

        total = before = last = 0
        for operation in reversed(kept):
            if operation == "+":
                score = before + last
            elif operation == "D":
                score = 2 * last
            else:
                score = int(operation)
            before, last = last, score
            total += score
        return total
