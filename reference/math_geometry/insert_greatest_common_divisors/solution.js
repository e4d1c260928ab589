var insertGreatestCommonDivisors = function (head) {
    function gcd(a, b) {
        return b === 0 ? a : gcd(b, a % b);
    }

    let node = head;
    while (node && node.next) {
        const following = node.next;
        node.next = new ListNode(gcd(node.val, following.val), following);
        node = following;
    }
    return head;
};
