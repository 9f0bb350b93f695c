package java.lang;

class Object {

    public boolean equals(Object other) {
        return this == other;
    }

    public int hashCode() {
        return System.identityHashCode(this);
    }

    public String toString() {
        return Machine.className(this) + "@" + Integer.toHexString(hashCode());
    }

    public final Class<?> getClass() {
        return Class.named(Machine.className(this));
    }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(Machine.className(this));
        return Machine.copy(this);
    }
}

final class Class<T> {

    private static final HashMap<String, Class<?>> known = new HashMap<>();
    private final String name;

    private Class(String name) {
        this.name = name;
    }

    private static Class<?> named(String name) {
        return known.computeIfAbsent(name, key -> new Class<>(key));
    }

    public String getName() {
        return name;
    }

    public boolean isInstance(Object object) {
        return Machine.isNamed(object, name);
    }

    public T cast(Object object) {
        if (object != null && !isInstance(object)) throw new ClassCastException(
            "Cannot cast " + Machine.className(object) + " to " + name
        );
        return (T) object;
    }

    public ClassLoader getClassLoader() {
        return new ClassLoader();
    }

    public URL getResource(String name) {
        return getClassLoader().getResource(name);
    }

    public InputStream getResourceAsStream(String name) {
        return getClassLoader().getResourceAsStream(name);
    }

    public String getSimpleName() {
        return name.replaceAll("^.*(\\.|\\$\\d*)", "");
    }

    public String toString() {
        return "class " + name;
    }
}

abstract class Enum<E> implements Comparable<E> {

    private String name;
    private int ordinal;

    public final String name() {
        return name;
    }

    public final int ordinal() {
        return ordinal;
    }

    public String toString() {
        return name;
    }

    public final int hashCode() {
        return ordinal;
    }

    public final int compareTo(E other) {
        return ordinal - ((Enum<?>) other).ordinal;
    }
}

abstract class Record {}

interface Cloneable {}

interface Comparable<T> {
    int compareTo(T other);
}

interface Runnable {
    void run();
}

interface AutoCloseable {
    void close() throws Exception;
}

interface Iterable<T> {
    Iterator<T> iterator();

    default void forEach(Consumer<T> action) {
        for (T item : this) action.accept(item);
    }
}

final class System {

    public static InputStream in = new InputStream(null);
    public static final PrintStream out = new PrintStream(false),
        err = new PrintStream(true);

    public static long nanoTime() {
        return Math.round(Machine.now() * 1e6);
    }

    public static long currentTimeMillis() {
        return (long) (Machine.epoch() + Machine.now());
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static void gc() {}

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static String getProperty(String key, String otherwise) {
        return getProperty(key) != null ? getProperty(key) : otherwise;
    }

    public static String setProperty(String key, String value) {
        return Settings.all.put(key, value);
    }

    public static String getProperty(String key) {
        return Settings.all.get(key);
    }

    public static native void exit(int status);

    public static native int identityHashCode(Object object);

    public static native void arraycopy(Object from, int start, Object to, int at, int count);
}

/** There is one thread, and all that it can do is sleep. */
final class Thread {

    public static void sleep(long milliseconds) throws InterruptedException {
        sleep(milliseconds, 0);
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
        Machine.sleep(milliseconds + nanoseconds / 1e6);
        Machine.breathe();
    }

    public static CurrentThread currentThread() {
        return new CurrentThread();
    }

    public static void yield() {}

    static final class CurrentThread {

        public void interrupt() {}

        public boolean isInterrupted() {
            return false;
        }

        public String getName() {
            return "main";
        }

        public void sleep(long milliseconds) throws InterruptedException {
            Thread.sleep(milliseconds);
        }
    }
}

package java.util.concurrent;

enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1000L),
    MILLISECONDS(1000000L),
    SECONDS(1000000000L),
    MINUTES(60000000000L),
    HOURS(3600000000000L);

    private final long nanoseconds;

    TimeUnit(long nanoseconds) {
        this.nanoseconds = nanoseconds;
    }

    public long toNanos(long count) {
        return count * nanoseconds;
    }

    public long toMillis(long count) {
        return toNanos(count) / 1000000;
    }

    public long toSeconds(long count) {
        return toNanos(count) / 1000000000;
    }

    public long toMinutes(long count) {
        return MINUTES.convert(count, this);
    }

    public long toHours(long count) {
        return HOURS.convert(count, this);
    }

    public long convert(long count, TimeUnit from) {
        return from.nanoseconds >= nanoseconds
            ? count * (from.nanoseconds / nanoseconds)
            : count / (nanoseconds / from.nanoseconds);
    }

    public void sleep(long count) throws InterruptedException {
        if (count > 0) Thread.sleep(toMillis(count), (int) (toNanos(count) % 1000000));
    }
}

package java.util.concurrent.atomic;

final class AtomicInteger {

    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) {
        this.value = value;
    }

    public int get() {
        return value;
    }

    public int intValue() {
        return value;
    }

    public void set(int next) {
        value = next;
    }

    public int incrementAndGet() {
        return ++value;
    }

    public int decrementAndGet() {
        return --value;
    }

    public int getAndIncrement() {
        return value++;
    }

    public int getAndDecrement() {
        return value--;
    }

    public int addAndGet(int step) {
        return (value += step);
    }

    public int getAndAdd(int step) {
        return addAndGet(step) - step;
    }

    public String toString() {
        return "" + value;
    }
}

final class AtomicBoolean {

    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) {
        this.value = value;
    }

    public boolean get() {
        return value;
    }

    public void set(boolean next) {
        value = next;
    }

    public boolean getAndSet(boolean next) {
        boolean old = value;
        value = next;
        return old;
    }

    public String toString() {
        return "" + value;
    }
}
