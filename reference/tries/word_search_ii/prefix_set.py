class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, cols = len(board), len(board[0])
        prefixes = {word[: i + 1] for word in words for i in range(len(word))}
        spelled: set[str] = set()
        route: set[tuple[int, int]] = set()

        def walk(r: int, c: int, text: str) -> None:
            if not (0 <= r < rows and 0 <= c < cols) or (r, c) in route:
                return
            text += board[r][c]
            if text not in prefixes:
                return
            spelled.add(text)
            route.add((r, c))
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                walk(r + dr, c + dc, text)
            route.remove((r, c))

        for r in range(rows):
            for c in range(cols):
                walk(r, c, "")
        return [word for word in words if word in spelled]
