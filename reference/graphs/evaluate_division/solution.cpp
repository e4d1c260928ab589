class Solution {
public:
    vector<double> calcEquation(vector<vector<string>>& equations, vector<double>& values,
                                vector<vector<string>>& queries) {
        for (int i = 0; i < values.size(); i++) {
            string a = equations[i][0], b = equations[i][1];
            links[a][b] = values[i];
            links[b][a] = 1.0 / values[i];
        }
        vector<double> answers(queries.size());
        for (int i = 0; i < queries.size(); i++) {
            answers[i] = divide(queries[i][0], queries[i][1]);
        }
        return answers;
    }

private:
    unordered_map<string, unordered_map<string, double>> links;

    double divide(const string& top, const string& bottom) {
        if (!links.contains(top)) return -1;
        unordered_map<string, double> ratios; // top divided by each name that is reached
        ratios[top] = 1.0;
        stack<string> waiting;
        waiting.push(top);
        while (!waiting.empty()) {
            string name = waiting.top();
            waiting.pop();
            if (name == bottom) return ratios[name];
            for (auto& [other, value] : links[name]) {
                if (ratios.contains(other)) continue;
                ratios[other] = ratios[name] * value;
                waiting.push(other);
            }
        }
        return -1;
    }
};
