class Solution {
public:
    vector<int> inorderTraversal(TreeNode* root) {
        vector<int> found;
        stack<TreeNode*> above;
        TreeNode* node = root;
        while (node || !above.empty()) {
            while (node) {
                above.push(node);
                node = node->left;
            }
            node = above.top();
            above.pop();
            found.push_back(node->val);
            node = node->right;
        }
        return found;
    }
};
