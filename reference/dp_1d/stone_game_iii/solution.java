class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        int[] lead = new int[n + 1]; // how far ahead the mover at i can finish
        for (int i = n - 1; i >= 0; i--) {
            int taken = 0;
            lead[i] = Integer.MIN_VALUE;
            for (int j = i; j < Math.min(i + 3, n); j++) {
                taken += stoneValue[j];
                lead[i] = Math.max(lead[i], taken - lead[j + 1]);
            }
        }
        if (lead[0] == 0) return "Tie";
        return lead[0] > 0 ? "Alice" : "Bob";
    }
}
