class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        first = [int(digit) for digit in reversed(num1)]
        total: list[int] = []
        for digit in num2:
            shifted = [0] + total  # ten times the total, as the units come first
            total, carry = [], 0
            for k in range(max(len(shifted), len(first))):
                if k < len(shifted):
                    carry += shifted[k]
                if k < len(first):
                    carry += first[k] * int(digit)
                total.append(carry % 10)
                carry //= 10
            if carry:
                total.append(carry)
        return "".join(str(digit) for digit in reversed(total)).lstrip("0") or "0"
