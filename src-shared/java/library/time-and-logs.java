// Timing a run, and the logger that NetBeans writes into every catch block.
package java.time;

final class Instant extends Value {

    private final long milliseconds;

    private Instant(long milliseconds) {
        this.milliseconds = milliseconds;
    }

    public static Instant now() {
        return new Instant(System.currentTimeMillis());
    }

    public long toEpochMilli() {
        return milliseconds;
    }

    public String toString() {
        throw Machine.unsupported("printInstant", "");
    }

    protected Object contents() {
        return milliseconds;
    }
}

final class Duration extends Value {

    private final long milliseconds;

    private Duration(long milliseconds) {
        this.milliseconds = milliseconds;
    }

    public static Duration between(Instant from, Instant to) {
        return new Duration(to.toEpochMilli() - from.toEpochMilli());
    }

    public long toNanos() {
        return milliseconds * 1000000;
    }

    public long toMillis() {
        return milliseconds;
    }

    public long getSeconds() {
        return milliseconds / 1000 - (milliseconds % 1000 < 0 ? 1 : 0);
    }

    public long toSeconds() {
        return getSeconds();
    }

    public String toString() {
        throw Machine.unsupported("printDuration", "");
    }

    protected Object contents() {
        return milliseconds;
    }
}

package java.util.logging;

enum Level {
    FINEST,
    FINER,
    FINE,
    CONFIG,
    INFO,
    WARNING,
    SEVERE
}

final class Logger {

    public static Logger getLogger(String name) {
        return new Logger();
    }

    public void log(Level level, String message) {
        if (level.compareTo(Level.INFO) >= 0) System.err.println(level + ": " + message);
    }

    public void log(Level level, String message, Throwable cause) {
        log(level, message + "\n" + cause);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }
}
