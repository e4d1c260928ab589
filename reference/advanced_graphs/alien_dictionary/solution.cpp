class Solution {
public:
    string alienOrder(vector<string>& words) {
        unordered_map<char, vector<char>> later;
        unordered_map<char, int> waiting;
        for (auto& word : words) {
            for (char letter : word) {
                later[letter] = {};
                waiting[letter] = 0;
            }
        }
        for (int index = 1; index < words.size(); index++) {
            string first = words[index - 1], second = words[index];
            int i = 0;
            while (i < first.size() && i < second.size() && first[i] == second[i]) i++;
            if (i == first.size()) continue;
            if (i == second.size()) return ""; // a word stands before its own prefix
            later[first[i]].push_back(second[i]); // the letters after these say nothing
            waiting[second[i]]++;
        }
        string order;
        for (auto& [letter, _] : waiting) {
            if (waiting[letter] == 0) order += letter;
        }
        for (int i = 0; i < order.size(); i++) { // it grows as the loop runs
            for (char other : later[order[i]]) {
                waiting[other]--;
                if (waiting[other] == 0) order += other;
            }
        }
        return order.size() == later.size() ? order : "";
    }
};
