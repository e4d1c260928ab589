class Solution {
    public String alienOrder(String[] words) {
        Map<Character, List<Character>> later = new HashMap<>();
        Map<Character, Integer> waiting = new HashMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) {
                later.put(letter, new ArrayList<>());
                waiting.put(letter, 0);
            }
        }
        for (int index = 1; index < words.length; index++) {
            String first = words[index - 1], second = words[index];
            int i = 0;
            while (i < first.length() && i < second.length()
                && first.charAt(i) == second.charAt(i)) {
                i++;
            }
            if (i == first.length()) continue;
            if (i == second.length()) return ""; // a word stands before its own prefix
            // The letters after these say nothing.
            later.get(first.charAt(i)).add(second.charAt(i));
            waiting.merge(second.charAt(i), 1, Integer::sum);
        }
        StringBuilder order = new StringBuilder();
        for (char letter : waiting.keySet()) {
            if (waiting.get(letter) == 0) order.append(letter);
        }
        for (int i = 0; i < order.length(); i++) { // it grows as the loop runs
            for (char other : later.get(order.charAt(i))) {
                waiting.merge(other, -1, Integer::sum);
                if (waiting.get(other) == 0) order.append(other);
            }
        }
        return order.length() == later.size() ? order.toString() : "";
    }
}
