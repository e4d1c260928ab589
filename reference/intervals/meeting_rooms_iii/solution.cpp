class Solution {
public:
    int mostBooked(int n, vector<vector<int>>& meetings) {
        sort(meetings.begin(), meetings.end());
        priority_queue<int, vector<int>, greater<>> idle;
        for (int room = 0; room < n; room++) idle.push(room);
        using Booking = pair<long long, int>;
        priority_queue<Booking, vector<Booking>, greater<>> busy; // an end, a room
        vector<int> held(n);
        for (auto& meeting : meetings) {
            int start = meeting[0], end = meeting[1];
            while (!busy.empty() && busy.top().first <= start) {
                idle.push(busy.top().second);
                busy.pop();
            }
            long long begins = start;
            if (idle.empty()) { // it waits for the first room to come free
                begins = busy.top().first;
                idle.push(busy.top().second);
                busy.pop();
            }
            int room = idle.top();
            idle.pop();
            busy.push({begins + end - start, room});
            held[room]++;
        }
        return max_element(held.begin(), held.end()) - held.begin();
    }
};
