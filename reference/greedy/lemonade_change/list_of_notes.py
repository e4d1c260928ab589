class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        till: list[int] = []
        for bill in bills:
            owed = bill - 5
            for note in (10, 5):
                while owed >= note and note in till:
                    till.remove(note)
                    owed -= note
            if owed:
                return False
            till.append(bill)
        return True
