class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        vector<int> cost(n, INT_MAX);
        cost[src] = 0;
        for (int stops = 0; stops <= k; stops++) {
            vector<int> before = cost; // so that a round adds only one flight
            for (auto& flight : flights) {
                int a = flight[0], b = flight[1], price = flight[2];
                if (before[a] != INT_MAX) cost[b] = min(cost[b], before[a] + price);
            }
        }
        return cost[dst] == INT_MAX ? -1 : cost[dst];
    }
};
