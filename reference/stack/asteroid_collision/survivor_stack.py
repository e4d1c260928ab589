class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        stack: list[int] = []
        for asteroid in asteroids:
            alive = True
            while alive and asteroid < 0 and stack and stack[-1] > 0:
                size = stack[-1]
                if size <= -asteroid:
                    stack.pop()
                if size >= -asteroid:
                    alive = False
            if alive:
                stack.append(asteroid)
        return stack
