class Solution {
    public String mergeAlternately(String word1, String word2) {
        StringBuilder letters = new StringBuilder();
        int i = 0;
        while (i < word1.length() && i < word2.length()) {
            letters.append(word1.charAt(i));
            letters.append(word2.charAt(i));
            i++;
        }
        return letters.toString() + word1.substring(i) + word2.substring(i);
    }
}
