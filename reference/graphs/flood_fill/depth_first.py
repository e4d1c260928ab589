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

        def paint(r: int, c: int) -> None:
            if 0 <= r < rows and 0 <= c < cols and image[r][c] == old:
                image[r][c] = color
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    paint(y, x)

        if old != color:  # otherwise paint cannot serve as the mark
            paint(sr, sc)
        return image
