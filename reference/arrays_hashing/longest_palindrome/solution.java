class Solution {
    public int longestPalindrome(String s) {
        Map<Character, Integer> counts = new HashMap<>();
        for (char letter : s.toCharArray()) counts.merge(letter, 1, Integer::sum);
        int length = 0;
        for (int count : counts.values()) length += count - count % 2;
        return length < s.length() ? length + 1 : length; // a leftover letter is the middle
    }
}
