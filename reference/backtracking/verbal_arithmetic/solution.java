class Solution {
    private final int[] weight = new int[26];
    private final boolean[] leading = new boolean[26];
    private final boolean[] used = new boolean[10];
    private final List<Integer> letters = new ArrayList<>();

    public boolean isSolvable(String[] words, String result) {
        for (String word : words) weigh(word, 1);
        weigh(result, -1);
        letters.sort(Comparator.comparingInt(letter -> -Math.abs(weight[letter])));
        return assign(0, 0, 9 * Arrays.stream(weight).map(Math::abs).sum());
    }

    private void weigh(String word, int worth) {
        if (word.length() > 1) leading[word.charAt(0) - 'A'] = true;
        for (int i = word.length() - 1; i >= 0; i--, worth *= 10) {
            int letter = word.charAt(i) - 'A';
            if (!letters.contains(letter)) letters.add(letter);
            weight[letter] += worth;
        }
    }

    private boolean assign(int i, int total, int reach) {
        if (i == letters.size()) return total == 0;
        if (Math.abs(total) > reach) return false; // the other letters cannot bring it back to 0
        int letter = letters.get(i), worth = weight[letter];
        for (int digit = leading[letter] ? 1 : 0; digit <= 9; digit++) {
            if (used[digit]) continue;
            used[digit] = true;
            if (assign(i + 1, total + digit * worth, reach - 9 * Math.abs(worth))) return true;
            used[digit] = false;
        }
        return false;
    }
}
