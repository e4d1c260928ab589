package judge;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes values in the format of Python's marshal, after a header of seconds and a remark. */
final class Answer {
    static final char CYCLE = 'c', SHARED_NODE = 's', TOO_LARGE = 'l', NULL = 'n', MISTYPED = 't';
    private static final int HEADER = 9;

    boolean aliased;
    private final long mostBytes;
    private byte[] data = new byte[256];
    private int size = HEADER;
    private char flaw;

    /** A list that is still open. */
    final class Items {
        private final int place = size + 1;
        private int count;

        Items() {
            put('[', 0, 4);
        }

        /** Call before each item. False once the answer has a flaw, or is too large. */
        boolean add() {
            if (size > mostBytes) flaw(TOO_LARGE);
            if (flaw == 0) set(place, ++count, 4);
            return flaw == 0;
        }
    }

    Answer(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    byte[] finish(double seconds) {
        set(0, Double.doubleToLongBits(seconds), 8);
        data[8] = (byte) (flaw != 0 ? flaw : aliased ? 'a' : ' ');
        return Arrays.copyOf(data, size);
    }

    void flaw(char found) {
        if (flaw == 0) flaw = found;
    }

    /** A flaw, and null in place of the value. */
    void refuse(char found) {
        flaw(found);
        putNull();
    }

    void putNull() {
        put('N', 0, 0);
    }

    void putBoolean(boolean value) {
        put(value ? 'T' : 'F', 0, 0);
    }

    void putDouble(double value) {
        put('g', Double.doubleToLongBits(value), 8);
    }

    void putInteger(long value) {
        if (value == (int) value) {
            put('i', value, 4);
            return;
        }
        long magnitude = Math.abs(value);
        int digits = (63 - Long.numberOfLeadingZeros(magnitude)) / 15 + 1;
        put('l', value < 0 ? -digits : digits, 4);
        for (int i = 0; i < digits; i++) set(grow(2), magnitude >>> 15 * i & 0x7FFF, 2);
    }

    void putString(String text) {
        if (!hasRoom(text.length())) return;
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        put('u', bytes.length, 4);
        int place = grow(bytes.length);
        System.arraycopy(bytes, 0, data, place, bytes.length);
    }

    /** What an encoder returns need not be text: it may hold half of a surrogate pair. */
    void putChars(String chars) {
        if (!hasRoom(2L * chars.length())) return;
        put('s', 2L * chars.length(), 4);
        for (int i = 0; i < chars.length(); i++) set(grow(2), chars.charAt(i), 2);
    }

    private boolean hasRoom(long bytes) {
        if (size + bytes <= mostBytes) return true;
        refuse(TOO_LARGE);
        return false;
    }

    private void put(char tag, long value, int bytes) {
        int place = grow(1 + bytes);
        data[place] = (byte) tag;
        set(place + 1, value, bytes);
    }

    private int grow(int bytes) {
        if (size + bytes > data.length) data = Arrays.copyOf(data, 2 * (size + bytes));
        size += bytes;
        return size - bytes;
    }

    private void set(int place, long value, int bytes) {
        for (int i = 0; i < bytes; i++) data[place + i] = (byte) (value >> 8 * i);
    }
}
