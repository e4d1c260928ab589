var wordBreak = function (s, wordDict) {
    const words = new Set(wordDict);
    const n = s.length;
    const splits = new Array(n + 1).fill(false); // whether the rest from i can be split
    splits[n] = true;
    for (let i = n - 1; i >= 0; i--) {
        for (let end = i + 1; end <= n; end++) {
            splits[i] ||= splits[end] && words.has(s.slice(i, end));
        }
    }
    const found = [];
    const path = [];

    function cut(start) {
        if (start === n) {
            found.push(path.join(' '));
            return;
        }
        for (let end = start + 1; end <= n; end++) {
            const word = s.slice(start, end);
            if (!splits[end] || !words.has(word)) continue;
            path.push(word);
            cut(end);
            path.pop();
        }
    }

    cut(0);
    return found;
};
