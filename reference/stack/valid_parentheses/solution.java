class Solution {
    public boolean isValid(String s) {
        Map<Character, Character> opener = Map.of(')', '(', ']', '[', '}', '{');
        Deque<Character> opened = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (!opener.containsKey(bracket)) {
                opened.push(bracket);
            } else {
                if (opened.isEmpty() || !opened.peek().equals(opener.get(bracket))) {
                    return false;
                }
                opened.pop();
            }
        }
        return opened.isEmpty(); // anything left was never closed
    }
}
