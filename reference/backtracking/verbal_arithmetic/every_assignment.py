from itertools import permutations


class Solution:
    def isSolvable(self, words: list[str], result: str) -> bool:
        rows = words + [result]
        letters = "".join(sorted(set("".join(rows))))
        for digits in permutations("0123456789", len(letters)):
            code = str.maketrans(letters, "".join(digits))
            numbers = [word.translate(code) for word in rows]
            if all(len(number) == 1 or number[0] != "0" for number in numbers):
                if sum(map(int, numbers[:-1])) == int(numbers[-1]):
                    return True
        return False
