var reverseList = function (head) {
    let previous = null;
    let node = head;
    while (node) {
        const following = node.next; // save it: the next line overwrites it
        node.next = previous;
        previous = node;
        node = following;
    }
    return previous;
};
