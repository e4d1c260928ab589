class Solution {
    public int calPoints(String[] operations) {
        List<Integer> scores = new ArrayList<>();
        for (String operation : operations) {
            int n = scores.size();
            if (operation.equals("+")) scores.add(scores.get(n - 1) + scores.get(n - 2));
            else if (operation.equals("D")) scores.add(2 * scores.get(n - 1));
            else if (operation.equals("C")) scores.remove(n - 1);
            else scores.add(Integer.parseInt(operation));
        }
        return scores.stream().mapToInt(Integer::intValue).sum();
    }
}
