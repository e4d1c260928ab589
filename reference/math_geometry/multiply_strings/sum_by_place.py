class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        places = [0] * (len(num1) + len(num2))  # the units come first
        for i, a in enumerate(reversed(num1)):
            for j, b in enumerate(reversed(num2)):
                places[i + j] += int(a) * int(b)
        for k in range(len(places) - 1):
            places[k + 1] += places[k] // 10
            places[k] %= 10
        product = "".join(str(digit) for digit in reversed(places))
        return product.lstrip("0") or "0"
