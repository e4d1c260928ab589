class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream tokens;
        write(root, tokens);
        return tokens.str();
    }

    TreeNode* deserialize(string data) {
        istringstream tokens(data);
        return read(tokens);
    }

private:
    void write(TreeNode* node, ostringstream& tokens) {
        if (!node) {
            tokens << "# ";
            return;
        }
        tokens << node->val << ' ';
        write(node->left, tokens);
        write(node->right, tokens);
    }

    TreeNode* read(istringstream& tokens) {
        string token;
        tokens >> token;
        if (token == "#") return nullptr;
        TreeNode* node = new TreeNode(stoi(token));
        node->left = read(tokens);
        node->right = read(tokens);
        return node;
    }
};
