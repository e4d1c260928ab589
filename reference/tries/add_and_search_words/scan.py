class WordDictionary:
    def __init__(self) -> None:
        self.words: list[str] = []

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        for stored in self.words:
            if len(stored) == len(word):
                if all(char in (".", letter) for char, letter in zip(word, stored)):
                    return True
        return False
