class Solution {
    private final Map<Integer, Integer> parent = new HashMap<>();

    public boolean canTraverseAllPairs(int[] nums) {
        for (int value : nums) {
            if (value == 1) return nums.length == 1;
            List<Integer> primes = new ArrayList<>();
            for (int factor = 2; factor * factor <= value; factor++) {
                if (value % factor == 0) primes.add(factor);
                while (value % factor == 0) value /= factor;
            }
            if (value > 1) primes.add(value);
            int root = find(primes.get(0));
            for (int prime : primes) parent.put(find(prime), root);
        }
        int groups = 0;
        for (int prime : parent.keySet()) {
            if (parent.get(prime) == prime) groups++;
        }
        return groups == 1;
    }

    private int find(int prime) {
        if (!parent.containsKey(prime)) parent.put(prime, prime);
        while (parent.get(prime) != prime) {
            parent.put(prime, parent.get(parent.get(prime)));
            prime = parent.get(prime);
        }
        return prime;
    }
}
