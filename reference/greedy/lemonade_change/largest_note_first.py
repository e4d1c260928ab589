class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        till = {5: 0, 10: 0, 20: 0}
        for bill in bills:
            owed = bill - 5
            for note in (10, 5):
                count = min(till[note], owed // note)
                till[note] -= count
                owed -= count * note
            if owed:
                return False
            till[bill] += 1
        return True
