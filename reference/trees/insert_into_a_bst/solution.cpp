class Solution {
public:
    TreeNode* insertIntoBST(TreeNode* root, int val) {
        if (!root) return new TreeNode(val);
        TreeNode* node = root;
        while (true) {
            TreeNode* child = val < node->val ? node->left : node->right;
            if (!child) break;
            node = child;
        }
        if (val < node->val) node->left = new TreeNode(val);
        else node->right = new TreeNode(val);
        return root;
    }
};
