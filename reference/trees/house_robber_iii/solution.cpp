class Solution {
public:
    int rob(TreeNode* root) {
        auto [taken, skipped] = totals(root);
        return max(taken, skipped);
    }

private:
    // The best with this node taken, and the best with it skipped.
    pair<int, int> totals(TreeNode* node) {
        if (!node) return {0, 0};
        auto [leftTaken, leftSkipped] = totals(node->left);
        auto [rightTaken, rightSkipped] = totals(node->right);
        int taken = node->val + leftSkipped + rightSkipped;
        int skipped = max(leftTaken, leftSkipped) + max(rightTaken, rightSkipped);
        return {taken, skipped};
    }
};
