class Solution {
    private final Map<Node, Node> copies = new HashMap<>();

    public Node cloneGraph(Node node) {
        return node == null ? null : copyOf(node);
    }

    private Node copyOf(Node original) {
        if (copies.containsKey(original)) return copies.get(original);
        Node twin = new Node(original.val);
        copies.put(original, twin); // before the neighbours, which lead back here
        for (Node other : original.neighbors) twin.neighbors.add(copyOf(other));
        return twin;
    }
}
