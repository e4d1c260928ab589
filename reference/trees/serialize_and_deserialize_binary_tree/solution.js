var serialize = function (root) {
    const tokens = [];

    function write(node) {
        if (!node) {
            tokens.push('#');
            return;
        }
        tokens.push(node.val);
        write(node.left);
        write(node.right);
    }

    write(root);
    return tokens.join(',');
};

var deserialize = function (data) {
    const tokens = data.split(',');
    let place = 0;

    function read() {
        const token = tokens[place++];
        if (token === '#') return null;
        const node = new TreeNode(Number(token));
        node.left = read();
        node.right = read();
        return node;
    }

    return read();
};
