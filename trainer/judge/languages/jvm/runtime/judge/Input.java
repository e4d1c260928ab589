package judge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads values in the format of Python's marshal. */
final class Input {
    private final byte[] data;
    private int place;

    Input(byte[] data) {
        this.data = data;
    }

    /** Reads a length in bytes, and returns the place at which so many end. */
    int takeEnd() {
        int length = (int) takeInteger();
        return place + length;
    }

    void skipTo(int end) {
        place = end;
    }

    boolean ended() {
        return place == data.length;
    }

    private long number(int bytes) {
        long value = 0;
        for (int i = 0; i < bytes; i++) value |= (data[place++] & 0xFFL) << 8 * i;
        return value;
    }

    private boolean tagged(char tag) {
        if (data[place] != tag) return false;
        place++;
        return true;
    }

    boolean takeNull() {
        return tagged('N');
    }

    boolean takeBoolean() {
        return data[place++] == 'T';
    }

    int takeLength() {
        place++;
        return (int) number(4);
    }

    long takeInteger() {
        if (tagged('i')) return (int) number(4);
        int digits = takeLength();
        long magnitude = 0;
        for (int i = 0; i < Math.abs(digits); i++) magnitude |= number(2) << 15 * i;
        return digits < 0 ? -magnitude : magnitude;
    }

    double takeDouble() {
        return tagged('g') ? Double.longBitsToDouble(number(8)) : takeInteger();
    }

    /** Text, or the bare chars that {@link Answer#putChars} wrote. */
    String takeString() {
        boolean text = data[place] == 'u';
        int size = takeLength();
        place += size;
        if (text) return new String(data, place - size, size, StandardCharsets.UTF_8);
        ByteBuffer bytes = ByteBuffer.wrap(data, place - size, size);
        return bytes.order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().toString();
    }
}
