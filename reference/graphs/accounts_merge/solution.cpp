class Solution {
public:
    vector<vector<string>> accountsMerge(vector<vector<string>>& accounts) {
        vector<int> parent(accounts.size());
        iota(parent.begin(), parent.end(), 0);
        unordered_map<string, int> firstHolder;
        for (int i = 0; i < accounts.size(); i++) {
            for (int place = 1; place < accounts[i].size(); place++) {
                string email = accounts[i][place];
                if (!firstHolder.contains(email)) firstHolder[email] = i;
                int root = find(parent, firstHolder[email]);
                parent[find(parent, i)] = root;
            }
        }
        unordered_map<int, vector<string>> groups;
        for (auto& [email, _] : firstHolder) {
            int root = find(parent, firstHolder[email]); // the root, not just the parent
            groups[root].push_back(email);
        }
        vector<vector<string>> merged;
        for (auto& [root, emails] : groups) {
            sort(emails.begin(), emails.end());
            emails.insert(emails.begin(), accounts[root][0]);
            merged.push_back(emails);
        }
        return merged;
    }

private:
    int find(vector<int>& parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
};
