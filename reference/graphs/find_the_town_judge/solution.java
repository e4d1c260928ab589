class Solution {
    public int findJudge(int n, int[][] trust) {
        int[] given = new int[n + 1];
        int[] received = new int[n + 1];
        for (int[] edge : trust) {
            int a = edge[0], b = edge[1];
            given[a]++;
            received[b]++;
        }
        for (int person = 1; person <= n; person++) {
            if (given[person] == 0 && received[person] == n - 1) return person;
        }
        return -1;
    }
}
