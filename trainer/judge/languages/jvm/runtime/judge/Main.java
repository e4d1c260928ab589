package judge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs a Java or Kotlin solution on each case. compiled/running.py describes what it reads and
 * writes. Its arguments are the kind of signature, the class, and a line for each {@link Call}.
 */
public final class Main implements Runnable {
    private static final byte[] OUT_OF_MEMORY = bytes("OutOfMemoryError\0\0");
    private static OutputStream results;

    private final Input input;
    private final Driver driver;
    private final Clock clock;

    private Main(Input input, Driver driver, Clock clock) {
        this.input = input;
        this.driver = driver;
        this.clock = clock;
    }

    public static void main(String[] args) throws Exception {
        results = new FileOutputStream("/dev/fd/3");
        Input input = new Input(System.in.readAllBytes());
        String unit = input.takeString();
        Clock clock = new Clock(input.takeDouble(), input.takeDouble());
        boolean prints = input.takeBoolean(), decoding = input.takeBoolean();
        long stackBytes = input.takeInteger() / 2; // frames are smaller here than in native code
        try {
            Main main = new Main(input, driver(unit, args, decoding), clock);
            OutputStream sink = new FileOutputStream(FileDescriptor.out);
            if (!prints) sink = OutputStream.nullOutputStream();
            System.setOut(new PrintStream(sink, true, StandardCharsets.UTF_8));
            System.setErr(System.out);
            Thread thread = new Thread(null, main, "main", stackBytes);
            send('r', new byte[0]);
            thread.start();
            clock.watch(thread);
        } catch (Call.Missing missing) {
            send('u', bytes(missing.getMessage()));
        } catch (Clock.TimeUp late) {
            send('t', new byte[0]);
        }
        Runtime.getRuntime().halt(0);
    }

    private static Driver driver(String unit, String[] args, boolean decoding) throws Call.Missing {
        Class<?> owner;
        try {
            // Not initialised yet: that runs the solution's code, which belongs to the first case.
            owner = Class.forName(unit + "." + args[1], false, Main.class.getClassLoader());
        } catch (ClassNotFoundException error) {
            throw new Call.Missing("there is no class " + args[1]);
        }
        String[] lines = Arrays.copyOfRange(args, 2, args.length);
        if (args[0].equals("design")) return new Driver.Design(owner, lines);
        for (String line : lines) Call.find(owner, line);
        return new Driver.Function(owner, lines[decoding ? 1 : 0]);
    }

    @Override
    public void run() {
        try {
            while (!input.ended()) {
                Answer answer = new Answer(input.takeInteger());
                driver.drive(input, answer, clock);
                send('a', answer.finish(clock.seconds));
            }
        } catch (Clock.TimeUp late) {
            send('t', new byte[0]);
        } catch (Throwable error) {
            clock.cancel();
            report(error);
        }
    }

    /** A report is the kind, the message and the frames, with a zero byte between them. */
    private static void report(Throwable error) {
        while (error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        if (error instanceof OutOfMemoryError) {
            send('f', OUT_OF_MEMORY);
            return;
        }
        StackTraceElement[] frames = error.getStackTrace();
        if (frames.length > 0 && frames[0].getClassName().startsWith("judge.")) {
            send('b', bytes(error.toString()));
            return;
        }
        StringBuilder text = new StringBuilder(error.getClass().getSimpleName());
        text.append('\0').append(error.getMessage() == null ? "" : error.getMessage()).append('\0');
        for (StackTraceElement frame : frames) {
            text.append(frame.getClassName()).append(' ').append(frame.getLineNumber());
            text.append(' ').append(frame.getMethodName()).append('\n');
        }
        send('f', bytes(text.toString()));
    }

    private static synchronized void send(char kind, byte[] payload) {
        int size = payload.length;
        byte[] header = {(byte) kind, (byte) size, (byte) (size >> 8), (byte) (size >> 16), (byte) (size >> 24)};
        try {
            results.write(header);
            results.write(payload);
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
