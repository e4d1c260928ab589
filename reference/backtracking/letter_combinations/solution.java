class Solution {
    private static final String[] KEYS = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    public List<String> letterCombinations(String digits) {
        List<String> found = new ArrayList<>();
        spell(digits, new StringBuilder(), found);
        return found;
    }

    private void spell(String digits, StringBuilder path, List<String> found) {
        int i = path.length();
        if (i == digits.length()) {
            found.add(path.toString());
            return;
        }
        for (char letter : KEYS[digits.charAt(i) - '0'].toCharArray()) {
            spell(digits, path.append(letter), found);
            path.setLength(i);
        }
    }
}
