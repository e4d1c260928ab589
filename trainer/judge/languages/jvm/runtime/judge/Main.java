package judge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import supplied.TrainerProbe;

/**
 * Runs a Java or Kotlin solution on each case. compiled/protocol.py describes what it reads and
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
            String probe = System.getenv("TRAINER_PROBE");
            while (!input.ended()) {
                if (probe == null) send('a', answer());
                else runCounted(probe.split(" "));
            }
        } catch (Clock.TimeUp late) {
            send('t', new byte[0]);
        } catch (Throwable error) {
            clock.cancel();
            report('f', error);
        }
    }

    private byte[] answer() throws ReflectiveOperationException {
        Answer answer = new Answer(input.takeInteger());
        driver.drive(input, answer, clock);
        return answer.finish(clock.seconds);
    }

    private void runCounted(String[] probe) throws ReflectiveOperationException {
        TrainerProbe.begin(Long.parseLong(probe[0]), probe[1].equals("1"));
        for (int left = input.takeLength(); left > 0; left -= 2) {
            TrainerProbe.pick[(int) input.takeInteger()] = (int) input.takeInteger();
        }
        int end = input.takeEnd();
        try {
            byte[] answer = answer();
            send('o', bytes(TrainerProbe.report()));
            send('a', answer);
        } catch (InvocationTargetException error) {
            clock.cancel();
            send('o', bytes(TrainerProbe.report()));
            report('x', error);
        }
        input.skipTo(end);
    }

    /** A report is the kind, the message and the frames, with a zero byte between them. */
    private static void report(char kind, Throwable error) {
        while (error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        if (error instanceof OutOfMemoryError) {
            send(kind, OUT_OF_MEMORY);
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
        send(kind, bytes(text.toString()));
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
