class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        path: list[str] = []

        def cut(start: int) -> None:
            if start == len(s):
                found.append(path[:])
                return
            for end in range(start + 1, len(s) + 1):  # the piece is [start, end)
                piece = s[start:end]
                if piece == piece[::-1]:
                    path.append(piece)
                    cut(end)
                    path.pop()

        cut(0)
        return found
