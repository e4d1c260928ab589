class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (int i = 0; i < position.size(); i++) cars.push_back({position[i], speed[i]});
        sort(cars.begin(), cars.end());
        stack<double> fleets;
        for (auto [start, pace] : cars) {
            double time = (double)(target - start) / pace;
            // They catch this car.
            while (!fleets.empty() && fleets.top() <= time) fleets.pop();
            fleets.push(time);
        }
        return fleets.size();
    }
};
