class Solution {
public:
    bool canTraverseAllPairs(vector<int>& nums) {
        for (int value : nums) {
            if (value == 1) return nums.size() == 1;
            vector<int> primes;
            for (int factor = 2; factor * factor <= value; factor++) {
                if (value % factor == 0) primes.push_back(factor);
                while (value % factor == 0) value /= factor;
            }
            if (value > 1) primes.push_back(value);
            int root = find(primes[0]);
            for (int prime : primes) parent[find(prime)] = root;
        }
        int groups = 0;
        for (auto& [prime, _] : parent) {
            if (parent[prime] == prime) groups++;
        }
        return groups == 1;
    }

private:
    unordered_map<int, int> parent;

    int find(int prime) {
        if (!parent.contains(prime)) parent[prime] = prime;
        while (parent[prime] != prime) {
            parent[prime] = parent[parent[prime]];
            prime = parent[prime];
        }
        return prime;
    }
};
