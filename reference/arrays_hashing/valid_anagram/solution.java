class Solution {
    public boolean isAnagram(String s, String t) {
        if (s.length() != t.length()) return false;
        Map<Character, Integer> counts = new HashMap<>();
        for (char letter : s.toCharArray()) counts.merge(letter, 1, Integer::sum);
        for (char letter : t.toCharArray()) {
            if (counts.getOrDefault(letter, 0) == 0) return false;
            counts.merge(letter, -1, Integer::sum);
        }
        return true;
    }
}
