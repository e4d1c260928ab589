class Solution {
    public int myAtoi(String s) {
        int i = 0;
        while (i < s.length() && s.charAt(i) == ' ') i++;
        int sign = 1;
        if (i < s.length() && (s.charAt(i) == '+' || s.charAt(i) == '-')) {
            sign = s.charAt(i) == '-' ? -1 : 1;
            i++;
        }
        long number = 0;
        while (i < s.length() && Character.isDigit(s.charAt(i))) {
            // More makes no difference.
            number = Math.min(number * 10 + (s.charAt(i) - '0'), 1L << 31);
            i++;
        }
        return (int) Math.min(sign * number, Integer.MAX_VALUE);
    }
}
