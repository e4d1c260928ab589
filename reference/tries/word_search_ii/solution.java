class Solution {
    private static class Node {
        final Node[] children = new Node[26];
        String word;
    }

    private final List<String> found = new ArrayList<>();

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String word : words) {
            Node node = root;
            for (char letter : word.toCharArray()) {
                if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new Node();
                node = node.children[letter - 'a'];
            }
            node.word = word;
        }
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) walk(board, r, c, root);
        }
        return found;
    }

    private void walk(char[][] board, int r, int c, Node parent) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return;
        char letter = board[r][c];
        if (letter == '#' || parent.children[letter - 'a'] == null) return;
        Node node = parent.children[letter - 'a'];
        if (node.word != null) {
            found.add(node.word);
            node.word = null; // another route may spell it too
        }
        board[r][c] = '#';
        walk(board, r + 1, c, node);
        walk(board, r - 1, c, node);
        walk(board, r, c + 1, node);
        walk(board, r, c - 1, node);
        board[r][c] = letter;
    }
}
