class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : nums) counts.merge(value, 1, Integer::sum);
        List<List<Integer>> buckets = new ArrayList<>();
        for (int i = 0; i < nums.length + 1; i++) buckets.add(new ArrayList<>());
        for (int value : counts.keySet()) buckets.get(counts.get(value)).add(value);
        List<Integer> top = new ArrayList<>();
        for (int count = nums.length; top.size() < k; count--) {
            top.addAll(buckets.get(count));
        }
        return top.stream().mapToInt(Integer::intValue).toArray();
    }
}
