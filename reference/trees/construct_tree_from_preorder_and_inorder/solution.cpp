class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        for (int i = 0; i < inorder.size(); i++) position[inorder[i]] = i;
        return build(preorder, 0, inorder.size());
    }

private:
    unordered_map<int, int> position;
    int nextRoot = 0;

    // The subtree whose values are those of inorder from low, up to but not at high.
    TreeNode* build(vector<int>& preorder, int low, int high) {
        if (low == high) return nullptr;
        TreeNode* node = new TreeNode(preorder[nextRoot++]);
        int middle = position[node->val];
        node->left = build(preorder, low, middle); // left first, as in the preorder
        node->right = build(preorder, middle + 1, high);
        return node;
    }
};
