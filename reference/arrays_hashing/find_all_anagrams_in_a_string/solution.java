class Solution {
    public List<Integer> findAnagrams(String s, String p) {
        int[] wanted = new int[26];
        int[] window = new int[26];
        for (char letter : p.toCharArray()) wanted[letter - 'a']++;
        List<Integer> starts = new ArrayList<>();
        int width = p.length();
        for (int right = 0; right < s.length(); right++) {
            window[s.charAt(right) - 'a']++;
            if (right >= width) window[s.charAt(right - width) - 'a']--;
            if (Arrays.equals(window, wanted)) starts.add(right - width + 1);
        }
        return starts;
    }
}
