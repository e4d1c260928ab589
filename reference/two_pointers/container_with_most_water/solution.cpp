class Solution {
public:
    int maxArea(vector<int>& height) {
        int left = 0, right = height.size() - 1;
        int best = 0;
        while (left < right) {
            int area = (right - left) * min(height[left], height[right]);
            best = max(best, area);
            if (height[left] < height[right]) left++;
            else right--;
        }
        return best;
    }
};
