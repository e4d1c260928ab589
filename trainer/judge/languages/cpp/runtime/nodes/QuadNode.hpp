struct Node {
    bool val;
    bool isLeaf;
    Node *topLeft, *topRight, *bottomLeft, *bottomRight;
    Node(bool val = false, bool isLeaf = false, Node *topLeft = nullptr,
         Node *topRight = nullptr, Node *bottomLeft = nullptr, Node *bottomRight = nullptr)
        : val(val), isLeaf(isLeaf), topLeft(topLeft), topRight(topRight),
          bottomLeft(bottomLeft), bottomRight(bottomRight) {}
};
