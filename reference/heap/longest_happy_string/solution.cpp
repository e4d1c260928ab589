class Solution {
public:
    string longestDiverseString(int a, int b, int c) {
        priority_queue<pair<int, char>> heap;
        if (a > 0) heap.push({a, 'a'});
        if (b > 0) heap.push({b, 'b'});
        if (c > 0) heap.push({c, 'c'});
        string letters;
        while (!heap.empty()) {
            auto top = heap.top();
            heap.pop();
            if (letters.ends_with(string(2, top.second))) {
                if (heap.empty()) break;
                auto second = heap.top();
                heap.pop();
                heap.push(top);
                top = second;
            }
            letters += top.second;
            if (--top.first > 0) heap.push(top);
        }
        return letters;
    }
};
