class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.is_word = False


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        root = Node()
        for word in dictionary:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = Node()
                node = node.children[letter]
            node.is_word = True

        fewest = [0] * (len(s) + 1)  # fewest[i] is the answer for s[i:]
        for start in reversed(range(len(s))):
            fewest[start] = 1 + fewest[start + 1]
            node = root
            for end in range(start, len(s)):
                if s[end] not in node.children:
                    break
                node = node.children[s[end]]
                if node.is_word:
                    fewest[start] = min(fewest[start], fewest[end + 1])
        return fewest[0]
