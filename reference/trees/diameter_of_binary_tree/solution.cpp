class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        height(root);
        return best;
    }

private:
    int best = 0;

    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left), right = height(node->right);
        best = max(best, left + right);
        return 1 + max(left, right); // the parent can extend only one side
    }
};
