// The node classes that a solution is given. A starter quotes each from here.
'use strict';

exports.ListNode = class ListNode {
    constructor(val = 0, next = null) {
        this.val = val;
        this.next = next;
    }
};

exports.TreeNode = class TreeNode {
    constructor(val = 0, left = null, right = null) {
        this.val = val;
        this.left = left;
        this.right = right;
    }
};

exports.RandomNode = class Node {
    constructor(val = 0, next = null, random = null) {
        this.val = val;
        this.next = next;
        this.random = random;
    }
};

exports.GraphNode = class Node {
    constructor(val = 0, neighbors = []) {
        this.val = val;
        this.neighbors = neighbors;
    }
};

exports.QuadNode = class Node {
    constructor(val = false, isLeaf = false, topLeft = null, topRight = null,
                bottomLeft = null, bottomRight = null) {
        this.val = val;
        this.isLeaf = isLeaf;
        this.topLeft = topLeft;
        this.topRight = topRight;
        this.bottomLeft = bottomLeft;
        this.bottomRight = bottomRight;
    }
};

exports.Interval = class Interval {
    constructor(start = 0, end = 0) {
        this.start = start;
        this.end = end;
    }
};
