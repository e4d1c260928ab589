package judge;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** The CPU time of the solution's thread, which leaves out the compiler's and the collector's. */
final class Clock {
    private static final long NEVER = Long.MAX_VALUE;
    private static final long LONGEST_NAP_MILLIS = 100;

    double seconds;
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final double caseSeconds;
    private double secondsLeft;
    private long started;
    private volatile long deadline = NEVER;

    Clock(double caseSeconds, double bankSeconds) {
        this.caseSeconds = caseSeconds;
        secondsLeft = bankSeconds;
    }

    void start() {
        started = threads.getCurrentThreadCpuTime();
        deadline = started + (long) (Math.min(caseSeconds, secondsLeft) * 1e9);
    }

    /** Throws TimeUp if the limit passed since the watcher last looked. */
    void stop() {
        long now = threads.getCurrentThreadCpuTime();
        if (now > deadline) throw new TimeUp();
        deadline = NEVER;
        seconds = (now - started) / 1e9;
        secondsLeft -= seconds;
    }

    void cancel() {
        deadline = NEVER;
    }

    /** Returns when the thread ends. Throws TimeUp if it overruns first. */
    void watch(Thread thread) throws InterruptedException {
        while (thread.isAlive()) {
            if (threads.getThreadCpuTime(thread.getId()) > deadline) throw new TimeUp();
            thread.join(LONGEST_NAP_MILLIS);
        }
    }

    static final class TimeUp extends RuntimeException {}
}
