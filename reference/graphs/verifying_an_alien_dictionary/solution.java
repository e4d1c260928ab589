class Solution {
    public boolean isAlienSorted(String[] words, String order) {
        Map<Character, Integer> rank = new HashMap<>();
        for (int place = 0; place < order.length(); place++) {
            rank.put(order.charAt(place), place);
        }
        for (int index = 1; index < words.length; index++) {
            String first = words[index - 1], second = words[index];
            int shorter = Math.min(first.length(), second.length());
            int i = 0;
            while (i < shorter && first.charAt(i) == second.charAt(i)) i++;
            if (i == shorter) {
                if (first.length() > second.length()) return false;
            } else if (rank.get(first.charAt(i)) > rank.get(second.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
