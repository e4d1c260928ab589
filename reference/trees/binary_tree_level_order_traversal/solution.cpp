class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            vector<int> row;
            for (int count = waiting.size(); count > 0; count--) { // as the level begins
                TreeNode* node = waiting.front();
                waiting.pop();
                row.push_back(node->val);
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            rows.push_back(row);
        }
        return rows;
    }
};
