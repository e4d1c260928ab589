class Solution:
    def tribonacci(self, n: int) -> int:
        def times(a: list[list[int]], b: list[list[int]]) -> list[list[int]]:
            return [[sum(row[k] * b[k][c] for k in range(3)) for c in range(3)] for row in a]

        terms = [[0, 1, 1]]
        step = [[0, 0, 1], [1, 0, 1], [0, 1, 1]]  # turns [a, b, c] into [b, c, a + b + c]
        while n > 0:
            if n % 2 == 1:
                terms = times(terms, step)
            step = times(step, step)
            n //= 2
        return terms[0][0]
