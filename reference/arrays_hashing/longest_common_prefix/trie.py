class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.ends_word = False


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        root = TrieNode()
        for word in strs:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.ends_word = True

        node, length = root, 0
        while len(node.children) == 1 and not node.ends_word:
            node = node.children[strs[0][length]]
            length += 1
        return strs[0][:length]
