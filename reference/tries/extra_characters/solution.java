class Solution {
    private static class Node {
        final Node[] children = new Node[26];
        boolean isWord;
    }

    public int minExtraChar(String s, String[] dictionary) {
        Node root = new Node();
        for (String word : dictionary) {
            Node node = root;
            for (char letter : word.toCharArray()) {
                int i = letter - 'a';
                if (node.children[i] == null) node.children[i] = new Node();
                node = node.children[i];
            }
            node.isWord = true;
        }
        int n = s.length();
        int[] fewest = new int[n + 1]; // fewest[i] is the answer for the rest from i
        for (int start = n - 1; start >= 0; start--) {
            fewest[start] = 1 + fewest[start + 1];
            Node node = root;
            for (int end = start; end < n; end++) {
                node = node.children[s.charAt(end) - 'a'];
                if (node == null) break;
                if (node.isWord) fewest[start] = Math.min(fewest[start], fewest[end + 1]);
            }
        }
        return fewest[0];
    }
}
