var ladderLength = function (beginWord, endWord, wordList) {
    const unused = new Set(wordList);
    unused.delete(beginWord);
    const words = new Queue();
    words.enqueue(beginWord);
    for (let length = 1; !words.isEmpty(); length++) {
        for (let count = words.size(); count > 0; count--) {
            const word = words.dequeue();
            if (word === endWord) return length;
            for (let i = 0; i < word.length; i++) {
                for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
                    const changed = word.slice(0, i) + letter + word.slice(i + 1);
                    // So it is queued once.
                    if (unused.delete(changed)) words.enqueue(changed);
                }
            }
        }
    }
    return 0;
};
