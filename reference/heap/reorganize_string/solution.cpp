class Solution {
public:
    string reorganizeString(string s) {
        unordered_map<char, int> counts;
        for (char letter : s) counts[letter]++;
        priority_queue<pair<int, char>> heap;
        for (auto [letter, count] : counts) heap.push({count, letter});
        string letters;
        pair<int, char> resting = {0, ' '}; // the letter just used, and how much is left
        while (!heap.empty()) {
            auto [count, letter] = heap.top();
            heap.pop();
            letters += letter;
            if (resting.first > 0) heap.push(resting);
            resting = {count - 1, letter};
        }
        return resting.first > 0 ? "" : letters;
    }
};
