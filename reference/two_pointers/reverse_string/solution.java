class Solution {
    public void reverseString(char[] s) {
        int left = 0, right = s.length - 1;
        while (left < right) {
            char held = s[left];
            s[left] = s[right];
            s[right] = held;
            left++;
            right--;
        }
    }
}
