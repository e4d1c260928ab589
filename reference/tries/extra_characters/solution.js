var minExtraChar = function (s, dictionary) {
    class Node {
        children = new Array(26).fill(null);
        isWord = false;
    }

    const root = new Node();
    for (const word of dictionary) {
        let node = root;
        for (const letter of word) {
            const i = letter.charCodeAt(0) - 97;
            if (!node.children[i]) node.children[i] = new Node();
            node = node.children[i];
        }
        node.isWord = true;
    }
    const n = s.length;
    const fewest = new Array(n + 1).fill(0); // fewest[i] is the answer for the rest from i
    for (let start = n - 1; start >= 0; start--) {
        fewest[start] = 1 + fewest[start + 1];
        let node = root;
        for (let end = start; end < n; end++) {
            node = node.children[s.charCodeAt(end) - 97];
            if (!node) break;
            if (node.isWord) fewest[start] = Math.min(fewest[start], fewest[end + 1]);
        }
    }
    return fewest[0];
};
