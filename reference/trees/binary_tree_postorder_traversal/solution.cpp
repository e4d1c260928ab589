class Solution {
public:
    vector<int> postorderTraversal(TreeNode* root) {
        vector<int> found;
        visit(root, found);
        return found;
    }

private:
    void visit(TreeNode* node, vector<int>& found) {
        if (!node) return;
        visit(node->left, found);
        visit(node->right, found);
        found.push_back(node->val);
    }
};
