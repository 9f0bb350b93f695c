package java.util.stream;

/** Lazy, as Java's is: each stage pulls one item at a time from the stage before. */
final class Stream<T> implements AutoCloseable {

    /** Hands the next item to the consumer, or says that there is none. */
    private final Predicate<Consumer<T>> advance;

    private Stream(Predicate<Consumer<T>> advance) {
        this.advance = advance;
    }

    private static <T> Stream<T> over(Supplier<Iterable<T>> source) {
        Iterator<T>[] items = new Iterator[1];
        return new Stream<T>(take -> {
            if (items[0] == null) items[0] = source.get().iterator();
            if (!items[0].hasNext()) return false;
            take.accept(items[0].next());
            return true;
        });
    }

    public static <T> Stream<T> of(T... items) {
        return Arrays.stream(items);
    }

    public static <T> Stream<T> generate(Supplier<T> make) {
        return new Stream<T>(take -> {
            take.accept(make.get());
            return true;
        });
    }

    public static <T> Stream<T> iterate(T first, UnaryOperator<T> next) {
        List<T> last = new ArrayList<>();
        return generate(() -> {
            last.add(last.isEmpty() ? first : next.apply(last.remove(0)));
            return last.get(0);
        });
    }

    public Stream<T> filter(Predicate<T> test) {
        return new Stream<T>(take ->
            advance.test(item -> {
                if (test.test(item)) take.accept(item);
            })
        );
    }

    public <R> Stream<R> map(Function<T, R> change) {
        return new Stream<R>(take -> advance.test(item -> take.accept(change.apply(item))));
    }

    public <R> Stream<R> flatMap(Function<T, Stream<R>> open) {
        return over(() -> {
            List<R> all = new ArrayList<>();
            forEach(item -> open.apply(item).forEach(all::add));
            return all;
        });
    }

    public IntStream mapToInt(ToIntFunction<T> change) {
        return new IntStream(map(item -> change.applyAsInt(item)));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<T> change) {
        return new DoubleStream(map(item -> change.applyAsDouble(item)));
    }

    public Stream<T> limit(long count) {
        long[] seen = { 0 };
        return new Stream<T>(
            take ->
                seen[0] < count &&
                advance.test(item -> {
                    seen[0]++;
                    take.accept(item);
                })
        );
    }

    public Stream<T> skip(long count) {
        long[] seen = { 0 };
        return filter(item -> seen[0]++ >= count);
    }

    public Stream<T> parallel() {
        return this;
    }

    public void close() {}

    public Stream<T> distinct() {
        return filter(new HashSet<T>()::add);
    }

    public Stream<T> sorted() {
        return sorted(null);
    }

    public Stream<T> sorted(Comparator<T> order) {
        return over(() -> {
            List<T> all = gather();
            all.sort(order);
            return all;
        });
    }

    public void forEach(Consumer<T> action) {
        while (advance.test(action)) {}
    }

    private List<T> gather() {
        List<T> all = new ArrayList<>();
        forEach(all::add);
        return all;
    }

    public List<T> toList() {
        return new ReadOnlyList<>(gather());
    }

    public Object[] toArray() {
        return gather().toArray();
    }

    public <A> A[] toArray(IntFunction<A[]> make) {
        List<T> all = gather();
        return all.toArray(make.apply(all.size()));
    }

    public <R> R collect(Collector<T, ?, R> collector) {
        return collector.finish.apply(gather());
    }

    public long count() {
        return gather().size();
    }

    public Optional<T> findFirst() {
        List<T> first = limit(1).gather();
        return first.isEmpty() ? Optional.empty() : Optional.of(first.get(0));
    }

    public Optional<T> findAny() {
        return findFirst();
    }

    public boolean anyMatch(Predicate<T> test) {
        return filter(test).limit(1).count() > 0;
    }

    public boolean noneMatch(Predicate<T> test) {
        return !anyMatch(test);
    }

    public boolean allMatch(Predicate<T> test) {
        return !anyMatch(test.negate());
    }

    public T reduce(T start, BinaryOperator<T> join) {
        for (T item : gather()) start = join.apply(start, item);
        return start;
    }

    public Optional<T> reduce(BinaryOperator<T> join) {
        return Optional.ofNullable(reduce(null, (a, b) -> a == null ? b : join.apply(a, b)));
    }

    public Optional<T> min(Comparator<T> order) {
        return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b);
    }

    public Optional<T> max(Comparator<T> order) {
        return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b);
    }
}

final class Collector<T, A, R> {

    private final Function<List<T>, R> finish;

    private Collector(Function<List<T>, R> finish) {
        this.finish = finish;
    }
}

final class Collectors {

    public static <T> Collector<T, ?, List<T>> toList() {
        return new Collector<T, Object, List<T>>(all -> all);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return toCollection(() -> new HashSet<T>());
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) {
        return new Collector<T, Object, C>(all -> {
            C made = make.get();
            made.addAll(all);
            return made;
        });
    }

    public static <T> Collector<T, ?, Long> counting() {
        return new Collector<T, Object, Long>(all -> (long) all.size());
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<T> part) {
        return new Collector<T, Object, Integer>(all -> all.stream().mapToInt(part).sum());
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<T> part) {
        return new Collector<T, Object, Double>(all -> all.stream().mapToDouble(part).sum());
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<T, K> key, Collector<T, ?, D> each) {
        return new Collector<T, Object, Map<K, D>>(all -> {
            Map<K, Object> groups = new HashMap<>();
            for (T item : all)
                (
                    (List<T>) groups.computeIfAbsent(
                        Objects.requireNonNull(key.apply(item), "element cannot be mapped to a null key"),
                        absent -> new ArrayList<T>()
                    )
                ).add(item);
            for (Map.Entry<K, Object> group : groups.entrySet())
                group.setValue(each.finish.apply((List<T>) group.getValue()));
            return (Map) groups;
        });
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value) {
        return new Collector<T, Object, Map<K, V>>(all -> {
            Map<K, V> map = new HashMap<>();
            for (T item : all) {
                K name = key.apply(item);
                V next = Objects.requireNonNull(value.apply(item)),
                    old = map.putIfAbsent(name, next);
                if (old != null) throw new IllegalStateException(
                    "Duplicate key " + name + " (attempted merging values " + old + " and " + next + ")"
                );
            }
            return map;
        });
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
        Function<T, K> key,
        Function<T, V> value,
        BinaryOperator<V> join
    ) {
        return new Collector<T, Object, Map<K, V>>(all -> {
            Map<K, V> map = new HashMap<>();
            for (T item : all) map.merge(key.apply(item), value.apply(item), join);
            return map;
        });
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(String between) {
        return joining(between, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(String between, String before, String after) {
        return new Collector<CharSequence, Object, String>(all -> before + String.join(between, all) + after);
    }
}

final class IntStream {

    private final Stream<Integer> items;

    private IntStream(Stream<Integer> items) {
        this.items = items;
    }

    public static IntStream of(int... values) {
        return Arrays.stream(values);
    }

    public Stream<Integer> boxed() {
        return items;
    }

    public IntStream filter(IntPredicate test) {
        return new IntStream(items.filter(test::test));
    }

    public IntStream map(IntUnaryOperator change) {
        return items.mapToInt(change::applyAsInt);
    }

    public DoubleStream mapToDouble(IntToDoubleFunction change) {
        return items.mapToDouble(change::applyAsDouble);
    }

    public <R> Stream<R> mapToObj(IntFunction<R> change) {
        return items.map(change::apply);
    }

    public IntStream sorted() {
        return new IntStream(items.sorted());
    }

    public IntStream distinct() {
        return new IntStream(items.distinct());
    }

    public IntStream limit(long count) {
        return new IntStream(items.limit(count));
    }

    public void forEach(IntConsumer action) {
        items.forEach(action::accept);
    }

    public boolean anyMatch(IntPredicate test) {
        return items.anyMatch(test::test);
    }

    public boolean allMatch(IntPredicate test) {
        return items.allMatch(test::test);
    }

    public long count() {
        return items.count();
    }

    public int reduce(int start, IntBinaryOperator join) {
        return items.reduce(start, join::applyAsInt);
    }

    public OptionalInt min() {
        return new OptionalInt(items.reduce((a, b) -> Math.min(a, b)));
    }

    public OptionalInt max() {
        return new OptionalInt(items.reduce((a, b) -> Math.max(a, b)));
    }

    public int[] toArray() {
        List<Integer> all = items.gather();
        int[] a = new int[all.size()];
        for (int i = 0; i < a.length; i++) a[i] = all.get(i);
        return a;
    }

    public static IntStream range(int from, int to) {
        return new IntStream(Stream.iterate(from, i -> i + 1).limit(Math.max(0L, (long) to - from)));
    }

    public static IntStream rangeClosed(int from, int to) {
        return range(from, to + 1);
    }

    public IntStream parallel() {
        return this;
    }

    public int sum() {
        return reduce(0, Integer::sum);
    }

    public OptionalDouble average() {
        return mapToDouble(i -> i).average();
    }
}

final class DoubleStream {

    private final Stream<Double> items;

    private DoubleStream(Stream<Double> items) {
        this.items = items;
    }

    public static DoubleStream of(double... values) {
        return Arrays.stream(values);
    }

    public Stream<Double> boxed() {
        return items;
    }

    public DoubleStream filter(DoublePredicate test) {
        return new DoubleStream(items.filter(test::test));
    }

    public DoubleStream map(DoubleUnaryOperator change) {
        return items.mapToDouble(change::applyAsDouble);
    }

    public IntStream mapToInt(DoubleToIntFunction change) {
        return items.mapToInt(change::applyAsInt);
    }

    public <R> Stream<R> mapToObj(DoubleFunction<R> change) {
        return items.map(change::apply);
    }

    public DoubleStream sorted() {
        return new DoubleStream(items.sorted());
    }

    public DoubleStream distinct() {
        return new DoubleStream(items.distinct());
    }

    public DoubleStream limit(long count) {
        return new DoubleStream(items.limit(count));
    }

    public void forEach(DoubleConsumer action) {
        items.forEach(action::accept);
    }

    public boolean anyMatch(DoublePredicate test) {
        return items.anyMatch(test::test);
    }

    public boolean allMatch(DoublePredicate test) {
        return items.allMatch(test::test);
    }

    public long count() {
        return items.count();
    }

    public double reduce(double start, DoubleBinaryOperator join) {
        return items.reduce(start, join::applyAsDouble);
    }

    public OptionalDouble min() {
        return new OptionalDouble(items.reduce((a, b) -> Math.min(a, b)));
    }

    public OptionalDouble max() {
        return new OptionalDouble(items.reduce((a, b) -> Math.max(a, b)));
    }

    public double[] toArray() {
        List<Double> all = items.gather();
        double[] a = new double[all.size()];
        for (int i = 0; i < a.length; i++) a[i] = all.get(i);
        return a;
    }

    public OptionalDouble average() {
        double[] all = toArray();
        return new OptionalDouble(Optional.ofNullable(all.length == 0 ? null : of(all).sum() / all.length));
    }

    /** Kahan's compensated sum, as Java uses. */
    public double sum() {
        double sum = 0,
            excess = 0,
            plain = 0;
        for (double item : toArray()) {
            double step = item - excess,
                next = sum + step;
            excess = next - sum - step;
            sum = next;
            plain += item;
        }
        return Double.isInfinite(plain) ? plain : sum - excess;
    }
}
