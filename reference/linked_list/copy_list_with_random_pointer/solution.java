class Solution {
    public Node copyRandomList(Node head) {
        Map<Node, Node> copies = new HashMap<>();
        copies.put(null, null);
        for (Node node = head; node != null; node = node.next) {
            copies.put(node, new Node(node.val));
        }
        for (Node node = head; node != null; node = node.next) {
            Node twin = copies.get(node);
            twin.next = copies.get(node.next);
            twin.random = copies.get(node.random);
        }
        return copies.get(head);
    }
}
