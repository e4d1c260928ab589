class Solution {
public:
    vector<int> preorderTraversal(TreeNode* root) {
        vector<int> found;
        visit(root, found);
        return found;
    }

private:
    void visit(TreeNode* node, vector<int>& found) {
        if (!node) return;
        found.push_back(node->val);
        visit(node->left, found);
        visit(node->right, found);
    }
};
