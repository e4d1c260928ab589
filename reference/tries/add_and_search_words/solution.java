class WordDictionary {
    private static class Node {
        final Node[] children = new Node[26];
        boolean isWord;
    }

    private final Node root = new Node();

    public void addWord(String word) {
        Node node = root;
        for (char letter : word.toCharArray()) {
            int i = letter - 'a';
            if (node.children[i] == null) node.children[i] = new Node();
            node = node.children[i];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private boolean matches(Node node, String word, int i) {
        if (node == null) return false;
        if (i == word.length()) return node.isWord;
        if (word.charAt(i) != '.') {
            return matches(node.children[word.charAt(i) - 'a'], word, i + 1);
        }
        for (Node child : node.children) {
            if (matches(child, word, i + 1)) return true;
        }
        return false;
    }
}
