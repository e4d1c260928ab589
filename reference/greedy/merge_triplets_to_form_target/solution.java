class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int x = target[0], y = target[1], z = target[2];
        int[] merged = {0, 0, 0};
        for (int[] triplet : triplets) {
            if (triplet[0] > x || triplet[1] > y || triplet[2] > z) continue;
            for (int i = 0; i < 3; i++) merged[i] = Math.max(merged[i], triplet[i]);
        }
        return Arrays.equals(merged, target);
    }
}
