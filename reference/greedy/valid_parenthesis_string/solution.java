class Solution {
    public boolean checkValidString(String s) {
        int fewest = 0, most = 0;
        for (char symbol : s.toCharArray()) {
            fewest += symbol == '(' ? 1 : -1;
            most += symbol == ')' ? -1 : 1;
            if (most < 0) return false;
            fewest = Math.max(fewest, 0); // drop the readings that closed too much
        }
        return fewest == 0;
    }
}
