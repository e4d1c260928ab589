class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        unordered_map<int, int> left;
        for (int card : hand) left[card]++;
        sort(hand.begin(), hand.end());
        for (int first : hand) {
            if (left[first] == 0) continue;
            for (int card = first; card < first + groupSize; card++) {
                if (left[card] == 0) return false;
                left[card]--;
            }
        }
        return true;
    }
};
