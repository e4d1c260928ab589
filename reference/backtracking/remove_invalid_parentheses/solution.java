class Solution {
    private record Surplus(int opens, int closes) {}

    private final List<String> found = new ArrayList<>();

    public List<String> removeInvalidParentheses(String s) {
        Surplus extra = surplus(s);
        delete(s, 0, extra.opens(), extra.closes());
        return found;
    }

    private void delete(String text, int start, int opens, int closes) {
        if (opens == 0 && closes == 0) {
            Surplus extra = surplus(text);
            if (extra.opens() == 0 && extra.closes() == 0) found.add(text);
            return;
        }
        for (int i = start; i < text.length(); i++) {
            char ch = text.charAt(i);
            if (i > start && ch == text.charAt(i - 1)) continue;
            // The next character is now at i.
            String rest = text.substring(0, i) + text.substring(i + 1);
            if (ch == ')' && closes > 0) delete(rest, i, opens, closes - 1);
            if (ch == '(' && closes == 0) delete(rest, i, opens - 1, 0);
        }
    }

    private Surplus surplus(String text) {
        int opens = 0, closes = 0;
        for (char ch : text.toCharArray()) {
            if (ch == '(') opens++;
            else if (ch == ')' && opens > 0) opens--;
            else if (ch == ')') closes++;
        }
        return new Surplus(opens, closes);
    }
}
