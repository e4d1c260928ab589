var mergeAlternately = function (word1, word2) {
    const letters = [];
    let i = 0;
    while (i < word1.length && i < word2.length) {
        letters.push(word1[i]);
        letters.push(word2[i]);
        i++;
    }
    return letters.join('') + word1.slice(i) + word2.slice(i);
};
