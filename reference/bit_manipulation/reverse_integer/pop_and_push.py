class Solution:
    def reverse(self, x: int) -> int:
        limit = 2**31 if x < 0 else 2**31 - 1
        rest = abs(x)  # divmod of a negative number does not give its digits
        result = 0
        while rest:
            rest, digit = divmod(rest, 10)
            if result > (limit - digit) // 10:
                return 0
            result = result * 10 + digit
        return -result if x < 0 else result
