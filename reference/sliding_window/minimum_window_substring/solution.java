class Solution {
    public String minWindow(String s, String t) {
        Map<Character, Integer> need = new HashMap<>(); // negative for a surplus
        for (char letter : t.toCharArray()) need.merge(letter, 1, Integer::sum);
        int missing = t.length();
        int start = 0, shortest = Integer.MAX_VALUE;
        int left = 0;
        for (int right = 0; right < s.length(); right++) {
            if (need.getOrDefault(s.charAt(right), 0) > 0) missing--;
            need.merge(s.charAt(right), -1, Integer::sum);
            while (missing == 0) {
                if (right - left + 1 < shortest) {
                    start = left;
                    shortest = right - left + 1;
                }
                need.merge(s.charAt(left), 1, Integer::sum);
                if (need.get(s.charAt(left)) > 0) missing++;
                left++;
            }
        }
        return shortest == Integer.MAX_VALUE ? "" : s.substring(start, start + shortest);
    }
}
