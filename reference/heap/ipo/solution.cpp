class Solution {
public:
    int findMaximizedCapital(int k, int w, vector<int>& profits, vector<int>& capital) {
        vector<pair<int, int>> locked;
        for (int i = 0; i < profits.size(); i++) locked.push_back({capital[i], profits[i]});
        sort(locked.begin(), locked.end());
        priority_queue<int> openProfits;
        int next = 0;
        for (int done = 0; done < k; done++) {
            while (next < locked.size() && locked[next].first <= w) {
                openProfits.push(locked[next++].second);
            }
            if (openProfits.empty()) break;
            w += openProfits.top();
            openProfits.pop();
        }
        return w;
    }
};
