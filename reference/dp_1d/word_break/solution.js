var wordBreak = function (s, wordDict) {
    const words = new Set(wordDict);
    let longest = 0;
    for (const word of words) longest = Math.max(longest, word.length);
    // splits[end]: s up to end can be split.
    const splits = new Array(s.length + 1).fill(false);
    splits[0] = true;
    for (let end = 1; end <= s.length; end++) {
        for (let start = Math.max(0, end - longest); start < end && !splits[end]; start++) {
            splits[end] = splits[start] && words.has(s.slice(start, end));
        }
    }
    return splits[s.length];
};
