// Each type of a signature: its C++ type, how to take one from a case, and how to answer with one.
#pragma once
#include <string>
#include <vector>

#include "harness.hpp"

namespace harness {

template <class Number> struct Integer {
    using type = Number;
    static type take() { return take_integer(); }
    static void put(type value) { put_integer(value); }
};

struct Double {
    using type = double;
    static type take() { return take_double(); }
    static void put(type value) { put_double(value); }
};

struct Bool {
    using type = bool;
    static type take() { return take_bool(); }
    static void put(type value) { put_bool(value); }
};

struct Char {
    using type = char;
    static type take() { return take_string()[0]; }
    static void put(type value) { put_string(std::string(1, value)); }
};

struct String {
    using type = std::string;
    static type take() { return take_string(); }
    static void put(const type &value) { put_string(value); }
};

// What an encoder returns need not be text.
struct Encoded : String {
    static void put(const type &value) { put_bytes(value); }
};

template <class Item> struct Vector {
    using type = std::vector<typename Item::type>;
    static type take() {
        type values(take_length());  // no spare capacity, in which a stray pointer could hide
        for (auto &&value : values) value = Item::take();
        return values;
    }
    static void put(const type &values) {
        Items items;
        for (const auto &value : values)
            if (items.add()) Item::put(value);
    }
};

// Pairs as objects. The class may be the solution's own, and lack either constructor.
template <class Interval> struct Span;
template <class Interval> struct Vector<Span<Interval>> {
    static std::vector<Interval> take() {
        std::vector<Interval> values;
        int left = take_length();
        for (values.reserve(left); left > 0; left--) {
            take_length();
            int start = take_integer(), end = take_integer();
            if constexpr (requires { Interval{start, end}; }) {
                values.push_back(Interval{start, end});
            } else {
                values.emplace_back().start = start;
                values.back().end = end;
            }
        }
        return values;
    }
};

// Nodes are never freed here: a solution may have deleted any of them.
template <class Node> Node *make_node(int value) {
    Node *node = new Node(value);
    if constexpr (requires { node->next; }) node->next = nullptr;
    if constexpr (requires { node->left; }) node->left = node->right = nullptr;
    return node;
}

template <class Node> struct List {
    using type = Node *;
    static type take() {
        Node *head = nullptr, **end = &head;
        for (int left = take_length(); left > 0; left--) {
            *end = make_node<Node>(take_integer());
            end = &(*end)->next;
        }
        return head;
    }
    static void put(type node) {
        Items items;
        forget_nodes();
        for (int place = 0; node && items.add(); node = node->next, place++) {
            put_integer(node->val);
            if (number_of(node) != place) flaw(CYCLE);
        }
    }
};

template <class Node> void take_cycle(Node *head) {
    long long place = take_integer();
    if (place < 0) return;
    Node *tail = head;
    while (tail->next) tail = tail->next;
    while (place-- > 0) head = head->next;
    tail->next = head;
}

template <class Node> struct Tree {
    using type = Node *;
    static type take() {
        Node *root = nullptr;
        std::vector<Node **> places{&root};
        for (int place = 0, length = take_length(); place < length; place++) {
            if (take_null()) continue;
            Node *node = *places[place] = make_node<Node>(take_integer());
            places.push_back(&node->left);
            places.push_back(&node->right);
        }
        return root;
    }
    static void put(type root) {
        Items items;
        forget_nodes();
        std::vector<Node *> places{root};
        for (int place = 0, met = 0, waiting = !!root; waiting > 0 && items.add(); place++) {
            Node *node = places[place];
            if (!node) {
                put_null();
                continue;
            }
            put_integer(node->val);
            if (number_of(node) != met++) flaw(SHARED_NODE);
            places.push_back(node->left);
            places.push_back(node->right);
            waiting += !!node->left + !!node->right - 1;
        }
    }
};

// A node of a tree, written as its value.
template <class Node> struct Member {
    using type = Node *;
    static type take(Node *root) {
        long long value = take_integer();
        std::vector<Node *> nodes{root};
        for (std::size_t place = 0;; place++) {
            Node *node = nodes[place];
            if (node && node->val == value) return node;
            if (node) nodes.push_back(node->left), nodes.push_back(node->right);
        }
    }
    static void put(type node) { node ? put_integer(node->val) : put_null(); }
};

// A quad tree is only ever an answer. A node may be used twice.
template <class Node> struct Quads {
    using type = Node *;
    static void put(type root) {
        Items items;
        std::vector<Node *> places{root};
        for (std::size_t place = 0, end = !!root; place < end && items.add(); place++) {
            Node *node = places[place];
            if (!node) {
                put_null();
                continue;
            }
            Vector<Integer<int>>::put({!!node->isLeaf, node->val || !node->isLeaf});
            for (Node *child : {node->topLeft, node->topRight, node->bottomLeft, node->bottomRight}) {
                places.push_back(child);
                if (child) end = places.size();
            }
        }
    }
};

// A structure to be copied. The answer lists every node in reach, for the trainer to examine.
template <class Node, class Shape> struct Copied {
    using type = Node *;
    static inline std::vector<Node *> given;

    static type take() {
        given.resize(take_length());
        for (std::size_t place = 0; place < given.size(); place++)
            given[place] = make_node<Node>(place + 1);
        for (Node *node : given) Shape::fill(node, given);
        return given.empty() ? nullptr : given[0];
    }
    static void put(type result) {
        forget_nodes();
        std::vector<Node *> met = given;
        for (Node *node : met) number_of(node);
        auto put_link = [&](Node *node) {
            if (!node) return put_null();
            int number = number_of(node);
            if (number == int(met.size())) met.push_back(node);
            put_integer(number);
        };
        Items answer;
        if (answer.add()) put_integer(given.size());
        if (answer.add()) put_link(result);
        if (!answer.add()) return;
        Items rows;
        for (std::size_t place = 0; place < met.size() && rows.add(); place++) {
            Items row;
            if (row.add()) put_integer(met[place]->val);
            for (Node *link : Shape::links(met[place]))
                if (row.add()) put_link(link);
        }
    }
};

template <class Node> struct RandomList : Copied<Node, RandomList<Node>> {
    static void fill(Node *node, const std::vector<Node *> &nodes) {
        if (node != nodes.back()) node->next = nodes[node->val];
        take_length();
        node->val = take_integer();
        node->random = take_null() ? nullptr : nodes[take_integer()];
    }
    static std::vector<Node *> links(Node *node) { return {node->next, node->random}; }
};

template <class Node> struct Graph : Copied<Node, Graph<Node>> {
    static void fill(Node *node, const std::vector<Node *> &nodes) {
        for (int left = take_length(); left > 0; left--)
            node->neighbors.push_back(nodes[take_integer() - 1]);
    }
    static std::vector<Node *> links(Node *node) { return node->neighbors; }
};

}  // namespace harness
