package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Linked structures, of whichever node class the solution declares: it may have its own. */
abstract class Nodes extends Shape {
    final Field val;
    private Constructor<?> constructor;
    final Field[] links;

    static Shape of(String kind, Class<?> type) {
        try {
            return switch (kind) {
                case "ListNode" -> new Chain(type);
                case "TreeNode" -> new Tree(type);
                case "RandomNode" -> new RandomList(type);
                case "GraphNode" -> new Graph(type);
                case "QuadNode" -> new Quads(type);
                default -> new Member(type, Integer.parseInt(kind.substring("node:".length())));
            };
        } catch (NoSuchFieldException notANode) {
            return null;
        }
    }

    Nodes(Class<?> type, String... linkNames) throws NoSuchFieldException {
        val = field(type, "val");
        links = new Field[linkNames.length];
        for (int i = 0; i < links.length; i++) links[i] = field(type, linkNames[i]);
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (constructor == null || each.getParameterCount() < constructor.getParameterCount()) {
                constructor = each;
            }
        }
        constructor.setAccessible(true);
    }

    static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    Object make(long value) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] blanks = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            if (types[i] == int.class) blanks[i] = 0;
            if (List.class.isAssignableFrom(types[i])) blanks[i] = new ArrayList<>();
        }
        Object node = constructor.newInstance(blanks);
        val.set(node, (int) value);
        return node;
    }

    long value(Object node) throws ReflectiveOperationException {
        return ((Number) val.get(node)).longValue();
    }

    static final class Chain extends Nodes {
        Chain(Class<?> type) throws NoSuchFieldException {
            super(type, "next");
        }

        @Override
        Object take(Input input, Object[] earlier) throws ReflectiveOperationException {
            Object head = null, tail = null;
            for (int left = input.takeLength(); left > 0; left--) {
                Object node = make(input.takeInteger());
                if (tail == null) head = node;
                else links[0].set(tail, node);
                tail = node;
            }
            return head;
        }

        void closeCycle(Object head, long place) throws ReflectiveOperationException {
            if (place < 0) return;
            Object tail = head;
            while (links[0].get(tail) != null) tail = links[0].get(tail);
            while (place-- > 0) head = links[0].get(head);
            links[0].set(tail, head);
        }

        @Override
        void put(Object node, Answer answer) throws ReflectiveOperationException {
            Map<Object, Object> met = new IdentityHashMap<>();
            for (Answer.Items items = answer.new Items(); node != null && items.add(); ) {
                answer.putInteger(value(node));
                if (met.put(node, node) != null) answer.flaw(Answer.CYCLE);
                node = links[0].get(node);
            }
        }
    }

    /** A tree is written level by level, with null for a missing child. */
    private abstract static class ByLevel extends Nodes {
        ByLevel(Class<?> type, String... linkNames) throws NoSuchFieldException {
            super(type, linkNames);
        }

        abstract void putNode(Object node, Map<Object, Object> met, Answer answer)
                throws ReflectiveOperationException;

        @Override
        void put(Object root, Answer answer) throws ReflectiveOperationException {
            Answer.Items items = answer.new Items();
            Map<Object, Object> met = new IdentityHashMap<>();
            List<Object> places = new ArrayList<>();
            places.add(root);
            for (int place = 0, end = root == null ? 0 : 1; place < end && items.add(); place++) {
                Object node = places.get(place);
                if (node == null) {
                    answer.putNull();
                    continue;
                }
                putNode(node, met, answer);
                for (Field link : links) {
                    places.add(link.get(node));
                    if (link.get(node) != null) end = places.size();
                }
            }
        }
    }

    private static final class Tree extends ByLevel {
        Tree(Class<?> type) throws NoSuchFieldException {
            super(type, "left", "right");
        }

        @Override
        Object take(Input input, Object[] earlier) throws ReflectiveOperationException {
            List<Object> made = new ArrayList<>();
            for (int place = 0, length = input.takeLength(); place < length; place++) {
                if (input.takeNull()) continue;
                Object node = make(input.takeInteger());
                if (place > 0) links[(place - 1) % 2].set(made.get((place - 1) / 2), node);
                made.add(node);
            }
            return made.isEmpty() ? null : made.get(0);
        }

        @Override
        void putNode(Object node, Map<Object, Object> met, Answer answer) throws ReflectiveOperationException {
            answer.putInteger(value(node));
            if (met.put(node, node) != null) answer.flaw(Answer.SHARED_NODE);
        }
    }

    /** A quad tree is only ever an answer. A node may be used twice. */
    private static final class Quads extends ByLevel {
        private final Field isLeaf;

        Quads(Class<?> type) throws NoSuchFieldException {
            super(type, "topLeft", "topRight", "bottomLeft", "bottomRight");
            isLeaf = field(type, "isLeaf");
        }

        @Override
        Object take(Input input, Object[] earlier) {
            throw new UnsupportedOperationException();
        }

        @Override
        void putNode(Object node, Map<Object, Object> met, Answer answer) throws ReflectiveOperationException {
            boolean leaf = (Boolean) isLeaf.get(node);
            Answer.Items pair = answer.new Items();
            if (pair.add()) answer.putInteger(leaf ? 1 : 0);
            if (pair.add()) answer.putInteger(!leaf || (Boolean) val.get(node) ? 1 : 0);
        }
    }

    /** A node of a tree, written as its value. */
    private static final class Member extends Nodes {
        private final int treePlace;

        Member(Class<?> type, int treePlace) throws NoSuchFieldException {
            super(type, "left", "right");
            this.treePlace = treePlace;
        }

        @Override
        Object take(Input input, Object[] earlier) throws ReflectiveOperationException {
            long wanted = input.takeInteger();
            List<Object> nodes = new ArrayList<>(List.of(earlier[treePlace]));
            for (int place = 0; ; place++) {
                Object node = nodes.get(place);
                if (node == null) continue;
                if (value(node) == wanted) return node;
                for (Field link : links) nodes.add(link.get(node));
            }
        }

        @Override
        void put(Object node, Answer answer) throws ReflectiveOperationException {
            if (node == null) answer.putNull();
            else answer.putInteger(value(node));
        }
    }

    /** A structure to be copied. The answer lists every node in reach, for the trainer to examine. */
    private abstract static class Copied extends Nodes {
        static Object[] given = {};
        private Map<Object, Integer> numbers;
        private List<Object> met;

        Copied(Class<?> type, String... linkNames) throws NoSuchFieldException {
            super(type, linkNames);
        }

        abstract void fill(int place, Input input) throws ReflectiveOperationException;

        abstract List<?> linksOf(Object node) throws ReflectiveOperationException;

        @Override
        Object take(Input input, Object[] earlier) throws ReflectiveOperationException {
            given = new Object[input.takeLength()];
            for (int place = 0; place < given.length; place++) given[place] = make(place + 1);
            for (int place = 0; place < given.length; place++) fill(place, input);
            return given.length == 0 ? null : given[0];
        }

        @Override
        void put(Object result, Answer answer) throws ReflectiveOperationException {
            numbers = new IdentityHashMap<>();
            met = new ArrayList<>(Arrays.asList(given));
            for (Object node : given) numbers.put(node, numbers.size());
            Answer.Items parts = answer.new Items();
            if (parts.add()) answer.putInteger(given.length);
            if (parts.add()) putLink(result, answer);
            if (!parts.add()) return;
            Answer.Items rows = answer.new Items();
            for (int place = 0; place < met.size() && rows.add(); place++) {
                Answer.Items row = answer.new Items();
                if (row.add()) answer.putInteger(value(met.get(place)));
                for (Object link : linksOf(met.get(place))) {
                    if (row.add()) putLink(link, answer);
                }
            }
        }

        private void putLink(Object node, Answer answer) {
            if (node != null && numbers.putIfAbsent(node, met.size()) == null) met.add(node);
            if (node == null) answer.putNull();
            else answer.putInteger(numbers.get(node));
        }
    }

    private static final class RandomList extends Copied {
        RandomList(Class<?> type) throws NoSuchFieldException {
            super(type, "next", "random");
        }

        @Override
        void fill(int place, Input input) throws ReflectiveOperationException {
            if (place > 0) links[0].set(given[place - 1], given[place]);
            input.takeLength();
            val.set(given[place], (int) input.takeInteger());
            if (!input.takeNull()) links[1].set(given[place], given[(int) input.takeInteger()]);
        }

        @Override
        List<?> linksOf(Object node) throws ReflectiveOperationException {
            return Arrays.asList(links[0].get(node), links[1].get(node));
        }
    }

    private static final class Graph extends Copied {
        Graph(Class<?> type) throws NoSuchFieldException {
            super(type, "neighbors");
        }

        @Override
        void fill(int place, Input input) throws ReflectiveOperationException {
            List<Object> neighbors = new ArrayList<>();
            for (int left = input.takeLength(); left > 0; left--) {
                neighbors.add(given[(int) input.takeInteger() - 1]);
            }
            links[0].set(given[place], neighbors);
        }

        @Override
        List<?> linksOf(Object node) throws ReflectiveOperationException {
            List<?> neighbors = (List<?>) links[0].get(node);
            return neighbors == null ? Arrays.asList((Object) null) : neighbors;
        }
    }
}
