class Solution {
public:
    int maxPathSum(TreeNode* root) {
        down(root);
        return best;
    }

private:
    int best = INT_MIN;

    // The best sum of a path that starts here and only descends.
    int down(TreeNode* node) {
        if (!node) return 0;
        int left = max(down(node->left), 0); // a side that loses is left out
        int right = max(down(node->right), 0);
        best = max(best, node->val + left + right);
        return node->val + max(left, right);
    }
};
