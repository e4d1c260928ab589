class Solution {
public:
    int calPoints(vector<string>& operations) {
        vector<int> scores;
        for (auto& operation : operations) {
            int n = scores.size();
            if (operation == "+") scores.push_back(scores[n - 1] + scores[n - 2]);
            else if (operation == "D") scores.push_back(2 * scores[n - 1]);
            else if (operation == "C") scores.pop_back();
            else scores.push_back(stoi(operation));
        }
        return accumulate(scores.begin(), scores.end(), 0);
    }
};
