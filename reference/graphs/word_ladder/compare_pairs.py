from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        length = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for other in wordList:
                differences = sum(a != b for a, b in zip(word, other))
                if differences == 1 and other not in length:
                    length[other] = length[word] + 1
                    queue.append(other)
        return length.get(endWord, 0)
