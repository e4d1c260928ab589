class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int[] wanted = new int[26];
        int[] window = new int[26];
        for (char letter : s1.toCharArray()) wanted[letter - 'a']++;
        for (int right = 0; right < s2.length(); right++) {
            window[s2.charAt(right) - 'a']++;
            if (right >= s1.length()) window[s2.charAt(right - s1.length()) - 'a']--;
            if (Arrays.equals(window, wanted)) return true;
        }
        return false;
    }
}
