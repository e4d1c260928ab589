class Solution {
    public String decodeString(String s) {
        Deque<Integer> counts = new ArrayDeque<>();
        Deque<StringBuilder> prefixes = new ArrayDeque<>();
        int count = 0;
        StringBuilder text = new StringBuilder();
        for (char c : s.toCharArray()) {
            if (Character.isDigit(c)) {
                count = count * 10 + (c - '0');
            } else if (c == '[') {
                counts.push(count);
                prefixes.push(text);
                count = 0;
                text = new StringBuilder();
            } else if (c == ']') {
                text = prefixes.pop().append(text.toString().repeat(counts.pop()));
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }
}
