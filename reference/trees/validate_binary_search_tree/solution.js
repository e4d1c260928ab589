var isValidBST = function (root) {
    function valid(node, low, high) {
        if (!node) return true;
        if (node.val <= low || node.val >= high) return false;
        return valid(node.left, low, node.val) && valid(node.right, node.val, high);
    }

    return valid(root, -Infinity, Infinity); // bounds that no value can equal
};
