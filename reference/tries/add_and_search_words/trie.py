class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.is_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = Node()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        def matches(node: Node, i: int) -> bool:
            if i == len(word):
                return node.is_word
            if word[i] != ".":
                child = node.children.get(word[i])
                return child is not None and matches(child, i + 1)
            for child in node.children.values():
                if matches(child, i + 1):
                    return True
            return False

        return matches(self.root, 0)
