class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        row = list(asteroids)
        while True:
            for i in range(len(row) - 1):
                if row[i] > 0 and row[i + 1] < 0:
                    break
            else:
                return row
            balance = row[i] + row[i + 1]
            if balance >= 0:
                del row[i + 1]
            if balance <= 0:
                del row[i]
