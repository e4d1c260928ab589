package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A type of the signature, in the form that the solution declares: an array or a list, say. */
abstract class Shape {
    /** Earlier arguments are given, since one may be a node of another. */
    abstract Object take(Input input, Object[] earlier) throws ReflectiveOperationException;

    abstract void put(Object value, Answer answer) throws ReflectiveOperationException;

    /** Null if the declared type cannot hold the kind, which is "int", "[int", "node:0"... */
    static Shape of(String kind, Type declared, boolean returned) {
        if (declared instanceof WildcardType wildcard) declared = wildcard.getUpperBounds()[0];
        Class<?> raw = raw(declared);
        if (kind.startsWith("[")) return Sequence.of(kind.substring(1), declared, raw, returned);
        if (kind.endsWith("Node") || kind.startsWith("node")) return Nodes.of(kind, raw);
        if (kind.equals("Interval")) return Interval.of(raw);
        List<Class<?>> forms = switch (kind) {
            case "int" -> List.of(int.class, Integer.class, long.class, Long.class);
            case "long" -> List.of(long.class, Long.class);
            case "double" -> List.of(double.class, Double.class);
            case "bool" -> List.of(boolean.class, Boolean.class);
            case "char" -> List.of(char.class, Character.class);
            default -> List.of(String.class);
        };
        if (raw != Object.class && !forms.contains(raw)) return null;
        return new Scalar(raw == Long.class ? "long" : kind);
    }

    private static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    private static final class Scalar extends Shape {
        private enum Kind { INT, LONG, DOUBLE, BOOL, CHAR, STRING, ENCODED }

        private final Kind kind;

        Scalar(String kind) {
            this.kind = Kind.valueOf(kind.toUpperCase(Locale.ROOT));
        }

        @Override
        Object take(Input input, Object[] earlier) {
            if (kind == Kind.INT) return (int) input.takeInteger();
            if (kind == Kind.LONG) return input.takeInteger();
            if (kind == Kind.DOUBLE) return input.takeDouble();
            if (kind == Kind.BOOL) return input.takeBoolean();
            if (kind == Kind.CHAR) return input.takeString().charAt(0);
            return input.takeString();
        }

        @Override
        void put(Object value, Answer answer) {
            boolean whole = value instanceof Integer || value instanceof Long;
            if (whole && (kind == Kind.INT || kind == Kind.LONG)) {
                answer.putInteger(((Number) value).longValue());
            } else if (value instanceof Double number && kind == Kind.DOUBLE) {
                answer.putDouble(number);
            } else if (value instanceof Boolean truth && kind == Kind.BOOL) {
                answer.putBoolean(truth);
            } else if (value instanceof Character letter && kind == Kind.CHAR) {
                answer.putString(letter.toString());
            } else if (value instanceof String text && kind == Kind.STRING) {
                answer.putString(text);
            } else if (value instanceof String chars && kind == Kind.ENCODED) {
                answer.putChars(chars);
            } else {
                answer.refuse(value == null ? Answer.NULL : Answer.MISTYPED);
            }
        }
    }

    /** A pair as an object. The class may be the solution's own, with a constructor or without. */
    private static final class Interval extends Shape {
        private final Field start, end;
        private Constructor<?> constructor;

        private Interval(Class<?> type) throws ReflectiveOperationException {
            start = Nodes.field(type, "start");
            end = Nodes.field(type, "end");
            try {
                constructor = type.getDeclaredConstructor(start.getType(), end.getType());
            } catch (NoSuchMethodException fieldsOnly) {
                constructor = type.getDeclaredConstructor();
            }
            constructor.setAccessible(true);
        }

        static Shape of(Class<?> type) {
            try {
                return new Interval(type);
            } catch (ReflectiveOperationException notAnInterval) {
                return null;
            }
        }

        @Override
        Object take(Input input, Object[] earlier) throws ReflectiveOperationException {
            input.takeLength();
            int from = (int) input.takeInteger(), to = (int) input.takeInteger();
            if (constructor.getParameterCount() == 2) return constructor.newInstance(from, to);
            Object made = constructor.newInstance();
            start.set(made, from);
            end.set(made, to);
            return made;
        }

        @Override
        void put(Object value, Answer answer) throws ReflectiveOperationException {
            Answer.Items items = answer.new Items();
            for (Field field : List.of(start, end)) {
                if (items.add()) answer.putInteger(((Number) field.get(value)).longValue());
            }
        }
    }

    private static final class Sequence extends Shape {
        private static final int ROWS_COMPARED = 64;
        private final Shape item;
        /** Null for a list. */
        private final Class<?> component;

        private Sequence(Shape item, Class<?> component) {
            this.item = item;
            this.component = component;
        }

        static Shape of(String itemKind, Type declared, Class<?> raw, boolean returned) {
            boolean list = raw.isAssignableFrom(ArrayList.class)
                    || returned && Iterable.class.isAssignableFrom(raw);
            if (!list && !raw.isArray()) return null;
            Type inner = list ? Object.class : raw.getComponentType();
            if (declared instanceof ParameterizedType type) inner = type.getActualTypeArguments()[0];
            if (declared instanceof GenericArrayType type) inner = type.getGenericComponentType();
            Shape item = Shape.of(itemKind, inner, returned);
            return item == null ? null : new Sequence(item, raw.getComponentType());
        }

        @Override
        Object take(Input input, Object[] earlier) throws ReflectiveOperationException {
            int length = input.takeLength();
            if (component == int.class) {
                int[] numbers = new int[length];
                for (int i = 0; i < length; i++) numbers[i] = (int) input.takeInteger();
                return numbers;
            }
            Object values = Array.newInstance(component == null ? Object.class : component, length);
            for (int i = 0; i < length; i++) Array.set(values, i, item.take(input, earlier));
            return component == null ? new ArrayList<>(Arrays.asList((Object[]) values)) : values;
        }

        @Override
        void put(Object value, Answer answer) throws ReflectiveOperationException {
            if (value instanceof Object[] array) value = Arrays.asList(array);
            if (value instanceof int[] numbers) {
                Answer.Items items = answer.new Items();
                for (int i = 0; i < numbers.length && items.add(); i++) answer.putInteger(numbers[i]);
            } else if (value instanceof Iterable<?> values) {
                Answer.Items items = answer.new Items();
                for (Object each : values) {
                    if (!items.add()) break;
                    item.put(each, answer);
                }
                answer.aliased |= item instanceof Sequence && repeatsARow(values);
            } else if (value != null && value.getClass().isArray()) {
                Answer.Items items = answer.new Items();
                for (int i = 0; i < Array.getLength(value) && items.add(); i++) {
                    item.put(Array.get(value, i), answer);
                }
            } else {
                answer.refuse(value == null ? Answer.NULL : Answer.MISTYPED);
            }
        }

        private static boolean repeatsARow(Iterable<?> rows) {
            Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Object row : rows) {
                if (!met.add(row)) return true;
                if (met.size() == ROWS_COMPARED) break;
            }
            return false;
        }
    }
}
