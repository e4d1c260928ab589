class Solution {
public:
    bool isAlienSorted(vector<string>& words, string order) {
        unordered_map<char, int> rank;
        for (int place = 0; place < order.size(); place++) rank[order[place]] = place;
        for (int index = 1; index < words.size(); index++) {
            string first = words[index - 1], second = words[index];
            int shorter = min(first.size(), second.size());
            int i = 0;
            while (i < shorter && first[i] == second[i]) i++;
            if (i == shorter) {
                if (first.size() > second.size()) return false;
            } else if (rank[first[i]] > rank[second[i]]) {
                return false;
            }
        }
        return true;
    }
};
