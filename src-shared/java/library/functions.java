package java.util.function;

interface Function<T, R> {
    R apply(T value);

    static <T> Function<T, T> identity() {
        return value -> value;
    }

    default <V> Function<T, V> andThen(Function<R, V> after) {
        return value -> after.apply(apply(value));
    }

    default <V> Function<V, R> compose(Function<V, T> before) {
        return value -> apply(before.apply(value));
    }
}

interface Predicate<T> {
    boolean test(T value);

    default Predicate<T> negate() {
        return value -> !test(value);
    }

    default Predicate<T> and(Predicate<T> other) {
        return value -> test(value) && other.test(value);
    }

    default Predicate<T> or(Predicate<T> other) {
        return value -> test(value) || other.test(value);
    }
}

interface Consumer<T> {
    void accept(T value);

    default Consumer<T> andThen(Consumer<T> after) {
        return value -> {
            accept(value);
            after.accept(value);
        };
    }
}

interface Supplier<T> {
    T get();
}

interface BiFunction<T, U, R> {
    R apply(T a, U b);
}

interface BiConsumer<T, U> {
    void accept(T a, U b);
}

interface BiPredicate<T, U> {
    boolean test(T a, U b);
}

interface UnaryOperator<T> extends Function<T, T> {}

interface BinaryOperator<T> extends BiFunction<T, T, T> {}

interface BooleanSupplier {
    boolean getAsBoolean();
}

interface IntToDoubleFunction {
    double applyAsDouble(int value);
}

interface DoubleToIntFunction {
    int applyAsInt(double value);
}

interface ToLongFunction<T> {
    long applyAsLong(T value);
}

interface ToDoubleBiFunction<T, U> {
    double applyAsDouble(T a, U b);
}

interface IntFunction<R> {
    R apply(int value);
}

interface IntPredicate {
    boolean test(int value);
}

interface IntConsumer {
    void accept(int value);
}

interface IntSupplier {
    int getAsInt();
}

interface IntUnaryOperator {
    int applyAsInt(int value);
}

interface IntBinaryOperator {
    int applyAsInt(int a, int b);
}

interface ToIntFunction<T> {
    int applyAsInt(T value);
}

interface DoubleFunction<R> {
    R apply(double value);
}

interface DoublePredicate {
    boolean test(double value);
}

interface DoubleConsumer {
    void accept(double value);
}

interface DoubleSupplier {
    double getAsDouble();
}

interface DoubleUnaryOperator {
    double applyAsDouble(double value);
}

interface DoubleBinaryOperator {
    double applyAsDouble(double a, double b);
}

interface ToDoubleFunction<T> {
    double applyAsDouble(T value);
}

package java.util;

interface Comparator<T> {
    int compare(T a, T b);

    static <T> Comparator<T> naturalOrder() {
        return (a, b) -> ((Comparable<T>) a).compareTo(b);
    }

    static <T> Comparator<T> reverseOrder() {
        return (a, b) -> ((Comparable<T>) b).compareTo(a);
    }

    static <T, K> Comparator<T> comparing(Function<T, K> key) {
        return comparing(key, Comparator.<K>naturalOrder());
    }

    static <T, K> Comparator<T> comparing(Function<T, K> key, Comparator<K> order) {
        return (a, b) -> order.compare(key.apply(a), key.apply(b));
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<T> key) {
        return (a, b) -> Integer.compare(key.applyAsInt(a), key.applyAsInt(b));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<T> key) {
        return (a, b) -> Long.compare(key.applyAsLong(a), key.applyAsLong(b));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<T> key) {
        return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b));
    }

    default Comparator<T> reversed() {
        return (a, b) -> compare(b, a);
    }

    default Comparator<T> thenComparing(Comparator<T> next) {
        return (a, b) -> {
            int first = compare(a, b);
            return first != 0 ? first : next.compare(a, b);
        };
    }

    default <K> Comparator<T> thenComparing(Function<T, K> key) {
        return thenComparing(comparing(key));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<T> key) {
        return thenComparing(comparingInt(key));
    }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<T> key) {
        return thenComparing(comparingDouble(key));
    }
}

final class Optional<T> extends Value {

    private final T value;

    private Optional(T value) {
        this.value = value;
    }

    public static <T> Optional<T> empty() {
        return new Optional<>(null);
    }

    public static <T> Optional<T> of(T value) {
        return new Optional<>(Objects.requireNonNull(value));
    }

    public static <T> Optional<T> ofNullable(T value) {
        return new Optional<>(value);
    }

    public boolean isPresent() {
        return value != null;
    }

    public boolean isEmpty() {
        return value == null;
    }

    public T get() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }

    public T orElseThrow() {
        return get();
    }

    public T orElse(T other) {
        return value != null ? value : other;
    }

    public T orElseGet(Supplier<T> other) {
        return value != null ? value : other.get();
    }

    public void ifPresent(Consumer<T> action) {
        if (value != null) action.accept(value);
    }

    public <R> Optional<R> map(Function<T, R> change) {
        return new Optional<R>(value == null ? null : change.apply(value));
    }

    public Optional<T> filter(Predicate<T> test) {
        return value == null || test.test(value) ? this : new Optional<T>(null);
    }

    public String toString() {
        return value == null ? "Optional.empty" : "Optional[" + value + "]";
    }

    protected Object contents() {
        return value;
    }
}

final class OptionalInt extends Value {

    private final Optional<Integer> value;

    private OptionalInt(Optional<Integer> value) {
        this.value = value;
    }

    public boolean isPresent() {
        return value.isPresent();
    }

    public int getAsInt() {
        return value.get();
    }

    public int orElseThrow() {
        return value.get();
    }

    public int orElse(int other) {
        return value.orElse(other);
    }

    public String toString() {
        return value.toString().replace("Optional", "OptionalInt");
    }

    protected Object contents() {
        return value;
    }
}

final class OptionalDouble extends Value {

    private final Optional<Double> value;

    private OptionalDouble(Optional<Double> value) {
        this.value = value;
    }

    public boolean isPresent() {
        return value.isPresent();
    }

    public double getAsDouble() {
        return value.get();
    }

    public double orElseThrow() {
        return value.get();
    }

    public double orElse(double other) {
        return value.orElse(other);
    }

    public String toString() {
        return value.toString().replace("Optional", "OptionalDouble");
    }

    protected Object contents() {
        return value;
    }
}
