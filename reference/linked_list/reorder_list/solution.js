var reorderList = function (head) {
    let slow = head;
    let fast = head.next;
    while (fast && fast.next) {
        slow = slow.next;
        fast = fast.next.next;
    }
    let node = slow.next;
    slow.next = null; // the front half must end here
    let back = null;
    while (node) {
        const following = node.next;
        node.next = back;
        back = node;
        node = following;
    }
    let front = head;
    while (back) {
        const nextFront = front.next;
        const nextBack = back.next;
        front.next = back;
        back.next = nextFront;
        front = nextFront;
        back = nextBack;
    }
};
