from collections import deque


class Solution:
    def floodFill(
        self,
        image: list[list[int]],
        sr: int,
        sc: int,
        color: int,
    ) -> list[list[int]]:
        rows, cols = len(image), len(image[0])
        old = image[sr][sc]
        seen = {(sr, sc)}
        queue = deque(seen)
        while queue:
            r, c = queue.popleft()
            image[r][c] = color
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                inside = 0 <= y < rows and 0 <= x < cols
                if inside and image[y][x] == old and (y, x) not in seen:
                    seen.add((y, x))
                    queue.append((y, x))
        return image
