class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unused = new HashSet<>(wordList);
        unused.remove(beginWord);
        Queue<String> words = new ArrayDeque<>();
        words.add(beginWord);
        for (int length = 1; !words.isEmpty(); length++) {
            for (int count = words.size(); count > 0; count--) {
                String word = words.remove();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String changed = new String(letters);
                        // So it is queued once.
                        if (unused.remove(changed)) words.add(changed);
                    }
                }
            }
        }
        return 0;
    }
}
