class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        // So that the smallest target is at the back.
        sort(tickets.rbegin(), tickets.rend());
        for (auto& ticket : tickets) exits[ticket[0]].push_back(ticket[1]);
        visit("JFK");
        reverse(route.begin(), route.end());
        return route;
    }

private:
    unordered_map<string, vector<string>> exits;
    vector<string> route;

    void visit(const string& airport) {
        auto& targets = exits[airport];
        while (!targets.empty()) {
            string target = targets.back();
            targets.pop_back();
            visit(target);
        }
        route.push_back(airport); // only once no ticket leaves from here
    }
};
