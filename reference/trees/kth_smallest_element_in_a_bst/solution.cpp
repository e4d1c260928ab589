class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> above;
        TreeNode* node = root;
        while (true) {
            while (node) {
                above.push(node);
                node = node->left;
            }
            node = above.top();
            above.pop();
            k--;
            if (k == 0) return node->val;
            node = node->right;
        }
    }
};
