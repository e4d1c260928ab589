class Solution {
    public int[][] buildMatrix(int k, int[][] rowConditions, int[][] colConditions) {
        Map<Integer, Integer> row = places(k, rowConditions);
        Map<Integer, Integer> col = places(k, colConditions);
        if (row.size() < k || col.size() < k) return new int[0][];
        int[][] matrix = new int[k][k];
        for (int number = 1; number <= k; number++) {
            matrix[row.get(number)][col.get(number)] = number;
        }
        return matrix;
    }

    private Map<Integer, Integer> places(int k, int[][] conditions) {
        List<List<Integer>> after = new ArrayList<>();
        for (int i = 0; i < k + 1; i++) after.add(new ArrayList<>());
        int[] waiting = new int[k + 1];
        for (int[] rule : conditions) {
            int a = rule[0], b = rule[1];
            after.get(a).add(b);
            waiting[b]++;
        }
        Queue<Integer> ready = new ArrayDeque<>();
        for (int number = 1; number <= k; number++) {
            if (waiting[number] == 0) ready.add(number);
        }
        Map<Integer, Integer> place = new HashMap<>();
        for (int next = 0; !ready.isEmpty(); next++) {
            int number = ready.remove();
            place.put(number, next);
            for (int later : after.get(number)) {
                if (--waiting[later] == 0) ready.add(later);
            }
        }
        return place;
    }
}
