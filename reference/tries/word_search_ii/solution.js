var findWords = function (board, words) {
    const root = { children: new Map(), word: null };
    for (const word of words) {
        let node = root;
        for (const letter of word) {
            if (!node.children.has(letter)) {
                node.children.set(letter, { children: new Map(), word: null });
            }
            node = node.children.get(letter);
        }
        node.word = word;
    }
    const found = [];

    function walk(r, c, parent) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return;
        const letter = board[r][c];
        const node = parent.children.get(letter);
        if (!node) return;
        if (node.word) {
            found.push(node.word);
            node.word = null; // another route may spell it too
        }
        board[r][c] = '#';
        walk(r + 1, c, node);
        walk(r - 1, c, node);
        walk(r, c + 1, node);
        walk(r, c - 1, node);
        board[r][c] = letter;
        // Nothing is left there.
        if (node.children.size === 0) parent.children.delete(letter);
    }

    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[0].length; c++) walk(r, c, root);
    }
    return found;
};
