class Node {
    children = new Array(26).fill(null);
    isWord = false;
}

class WordDictionary {
    constructor() {
        this.root = new Node();
    }

    addWord(word) {
        let node = this.root;
        for (const letter of word) {
            const i = letter.charCodeAt(0) - 97;
            if (!node.children[i]) node.children[i] = new Node();
            node = node.children[i];
        }
        node.isWord = true;
    }

    search(word) {
        return this.matches(this.root, word, 0);
    }

    matches(node, word, i) {
        if (!node) return false;
        if (i === word.length) return node.isWord;
        if (word[i] !== '.') {
            return this.matches(node.children[word.charCodeAt(i) - 97], word, i + 1);
        }
        for (const child of node.children) {
            if (this.matches(child, word, i + 1)) return true;
        }
        return false;
    }
}
