class Node {
    children = new Array(26).fill(null);
    isWord = false;
}

class Trie {
    constructor() {
        this.root = new Node();
    }

    insert(word) {
        let node = this.root;
        for (const letter of word) {
            const i = letter.charCodeAt(0) - 97;
            if (!node.children[i]) node.children[i] = new Node();
            node = node.children[i];
        }
        node.isWord = true;
    }

    search(word) {
        const node = this.find(word);
        return node !== null && node.isWord; // a mere prefix has a node too
    }

    startsWith(prefix) {
        return this.find(prefix) !== null;
    }

    find(prefix) {
        let node = this.root;
        for (const letter of prefix) {
            node = node.children[letter.charCodeAt(0) - 97];
            if (!node) return null;
        }
        return node;
    }
}
