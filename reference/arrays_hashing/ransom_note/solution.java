class Solution {
    public boolean canConstruct(String ransomNote, String magazine) {
        Map<Character, Integer> stock = new HashMap<>();
        for (char letter : magazine.toCharArray()) stock.merge(letter, 1, Integer::sum);
        for (char letter : ransomNote.toCharArray()) {
            if (stock.getOrDefault(letter, 0) == 0) return false;
            stock.merge(letter, -1, Integer::sum);
        }
        return true;
    }
}
