package supplied;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Counts steps for a source that trainer/grammar has prepared. compiled/protocol.py reads the result. */
public final class TrainerProbe {
    public static final int[] pick = new int[1 << 12];
    private static final int ITEMS_PER_STEP = 16, LONGEST_COMPARED = 30;
    private static final Map<Integer, Long> stepsAt = new HashMap<>(), itemsAt = new HashMap<>();
    private static final Map<Integer, Set<Long>> arguments = new HashMap<>();
    private static long steps, items, mostSteps;
    private static int last;
    private static boolean isProfile;

    public static final class TooManySteps extends Error {
        TooManySteps() {
            super(null, null, false, false);
        }
    }

    public static void begin(long most, boolean profile) {
        mostSteps = most;
        isProfile = profile;
        steps = items = last = 0;
        Arrays.fill(pick, 0);
        stepsAt.clear();
        itemsAt.clear();
        arguments.clear();
    }

    public static void step(int place) {
        last = place;
        if (isProfile) add(stepsAt, place, 1);
        if (++steps + items / ITEMS_PER_STEP > mostSteps) throw new TooManySteps();
    }

    public static void call(int place) {}

    public static void call(int place, Object first, Object... others) {
        if (!isProfile) return;
        long key = keyOf(first);
        for (Object other : others) key = key * 1_000_003 + keyOf(other);
        arguments.putIfAbsent(place, new HashSet<>());
        arguments.get(place).add(key);
    }

    /** Returns a stand-in that is equal for equal values. A long list is known by its identity. */
    private static long keyOf(Object value) {
        if (value instanceof Collection<?> || value instanceof Map<?, ?>) {
            boolean isShort = !(value instanceof Map<?, ?>) && lengthOf(value) <= LONGEST_COMPARED;
            return isShort ? value.hashCode() : System.identityHashCode(value);
        }
        if (value instanceof boolean[] marks) return Arrays.hashCode(marks);
        return value == null ? 0 : value instanceof StringBuilder ? value.toString().hashCode() : value.hashCode();
    }

    public static <T> T walked(int place, T value) {
        return charge(place, value, lengthOf(value));
    }

    public static IntStream walked(int place, IntStream values) {
        return values.peek(each -> charge(place, null, 1));
    }

    public static <T> T searched(int place, T value) {
        return charge(place, value, value instanceof Set<?> ? 0 : lengthOf(value));
    }

    public static <T> T shifted(int place, T value) {
        boolean moves = value instanceof ArrayList<?> || value instanceof StringBuilder;
        return charge(place, value, moves ? lengthOf(value) : 0);
    }

    public static <T> T sorted(int place, T value) {
        long length = lengthOf(value);
        return charge(place, value, length * (64 - Long.numberOfLeadingZeros(length)));
    }

    private static long lengthOf(Object value) {
        if (value instanceof CharSequence text) return text.length();
        if (value instanceof Collection<?> collection) return collection.size();
        if (value instanceof Map<?, ?> map) return map.size();
        return value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    private static <T> T charge(int place, T value, long count) {
        items += count;
        if (isProfile && count > 0) add(itemsAt, place, count);
        return value;
    }

    private static void add(Map<Integer, Long> counts, int place, long count) {
        counts.put(place, counts.getOrDefault(place, 0L) + count);
    }

    public static String report() {
        StringBuilder text = new StringBuilder().append(steps + items).append(' ').append(last);
        if (!isProfile) return text.toString();
        Map<Integer, Long> distinct = new HashMap<>();
        for (int place : arguments.keySet()) add(distinct, place, arguments.get(place).size());
        for (Map<Integer, Long> counts : List.of(stepsAt, itemsAt, distinct)) {
            text.append('\n');
            for (int place : counts.keySet()) text.append(place).append(' ').append(counts.get(place)).append(' ');
        }
        return text.toString();
    }
}
