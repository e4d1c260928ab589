class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


def build_trie(words: list[str]) -> Node:
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word
    return root


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, cols = len(board), len(board[0])
        found: list[str] = []

        def walk(r: int, c: int, parent: Node) -> None:
            if not (0 <= r < rows and 0 <= c < cols):
                return
            letter = board[r][c]
            if letter not in parent.children:
                return
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = None  # another route may spell it too
            board[r][c] = "#"
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                walk(r + dr, c + dc, node)
            board[r][c] = letter

        root = build_trie(words)
        for r in range(rows):
            for c in range(cols):
                walk(r, c, root)
        return found
