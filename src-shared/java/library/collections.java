// The interfaces of Java's collections, with all that can be written once for every class that has them.
package java.util;

interface Iterator<E> {
    boolean hasNext();
    E next();

    default void remove() {
        throw new UnsupportedOperationException("remove");
    }

    default void forEachRemaining(Consumer<E> action) {
        while (hasNext()) action.accept(next());
    }
}

interface ListIterator<E> extends Iterator<E> {
    boolean hasPrevious();
    E previous();
    int nextIndex();
    void set(E item);
    void add(E item);
}

interface Collection<E> extends Iterable<E> {
    int size();

    default boolean add(E item) {
        throw new UnsupportedOperationException();
    }

    default boolean isEmpty() {
        return size() == 0;
    }

    default void clear() {
        removeIf(item -> true);
    }

    default boolean contains(Object wanted) {
        for (E item : this) if (Objects.equals(wanted, item)) return true;
        return false;
    }

    default boolean containsAll(Collection<?> others) {
        for (Object other : others) if (!contains(other)) return false;
        return true;
    }

    default boolean addAll(Collection<E> others) {
        boolean changed = false;
        for (Object other : others.toArray()) changed |= add((E) other);
        return changed;
    }

    default boolean removeAll(Collection<?> others) {
        return removeIf(others::contains);
    }

    default boolean retainAll(Collection<?> others) {
        return removeIf(item -> !others.contains(item));
    }

    default Object[] toArray() {
        return toArray(new Object[size()]);
    }

    default <T> T[] toArray(IntFunction<T[]> make) {
        return toArray(make.apply(0));
    }

    default Stream<E> parallelStream() {
        return stream();
    }

    default Stream<E> stream() {
        return Stream.over(() -> this);
    }

    default <T> T[] toArray(T[] array) {
        if (array.length < size()) array = Arrays.copyOf(array, size());
        int count = 0;
        for (E item : this) array[count++] = (T) item;
        if (count < array.length) array[count] = null;
        return array;
    }

    default boolean remove(Object wanted) {
        for (Iterator<E> items = iterator(); items.hasNext(); ) if (Objects.equals(wanted, items.next())) {
            items.remove();
            return true;
        }
        return false;
    }

    default boolean removeIf(Predicate<E> test) {
        int before = size();
        for (Iterator<E> items = iterator(); items.hasNext(); ) if (test.test(items.next())) items.remove();
        return size() < before;
    }
}

interface List<E> extends Collection<E> {
    static <E> List<E> of(E... items) {
        return copyOf(Arrays.asList(items));
    }

    static <E> List<E> copyOf(Collection<E> items) {
        return new ReadOnlyList<>(new ArrayList<>(items));
    }

    E get(int index);
    E set(int index, E item);
    void add(int index, E item);
    E remove(int index);
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default ListIterator<E> listIterator() {
        return listIterator(0);
    }

    default Iterator<E> iterator() {
        return listIterator(0);
    }

    default boolean add(E item) {
        add(size(), item);
        return true;
    }

    default boolean addAll(int index, Collection<E> others) {
        for (Object other : others.toArray()) add(index++, (E) other);
        return !others.isEmpty();
    }

    default int indexOf(Object wanted) {
        for (int i = 0; i < size(); i++) if (Objects.equals(wanted, get(i))) return i;
        return -1;
    }

    default int lastIndexOf(Object wanted) {
        for (int i = size() - 1; i >= 0; i--) if (Objects.equals(wanted, get(i))) return i;
        return -1;
    }

    default void replaceAll(UnaryOperator<E> change) {
        for (int i = 0; i < size(); i++) set(i, change.apply(get(i)));
    }

    default void sort(Comparator<E> order) {
        E[] all = (E[]) toArray();
        Arrays.sort(all, order);
        for (int i = 0; i < all.length; i++) set(i, all[i]);
    }

    default E getFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return get(0);
    }

    default E getLast() {
        getFirst();
        return get(size() - 1);
    }

    default E removeFirst() {
        getFirst();
        return remove(0);
    }

    default E removeLast() {
        getFirst();
        return remove(size() - 1);
    }

    default void addFirst(E item) {
        add(0, item);
    }

    default void addLast(E item) {
        add(item);
    }
}

interface Queue<E> extends Collection<E> {
    E peek();
    E poll();

    default boolean offer(E item) {
        return add(item);
    }

    default E element() {
        if (isEmpty()) throw new NoSuchElementException();
        return peek();
    }

    default E remove() {
        element();
        return poll();
    }
}

interface Deque<E> extends Queue<E> {
    E getFirst();
    E getLast();
    E removeFirst();
    E removeLast();
    void addFirst(E item);
    void addLast(E item);

    default E peek() {
        return peekFirst();
    }

    default E poll() {
        return pollFirst();
    }

    default E peekFirst() {
        return isEmpty() ? null : getFirst();
    }

    default E peekLast() {
        return isEmpty() ? null : getLast();
    }

    default E pollFirst() {
        return isEmpty() ? null : removeFirst();
    }

    default E pollLast() {
        return isEmpty() ? null : removeLast();
    }

    default boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }

    default boolean offerLast(E item) {
        addLast(item);
        return true;
    }

    default void push(E item) {
        addFirst(item);
    }

    default E pop() {
        return removeFirst();
    }

    default Iterator<E> descendingIterator() {
        List<E> copy = new ArrayList<>(this);
        Collections.reverse(copy);
        return List.copyOf(copy).iterator();
    }
}

interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E... items) {
        return new LinkedHashSet<>(Arrays.asList(items));
    }
}

interface Map<K, V> {
    static <K, V> Map<K, V> of() {
        return new LinkedHashMap<>();
    }

    static <K, V> Map<K, V> of(K a, V x) {
        return with(of(), a, x);
    }

    static <K, V> Map<K, V> of(K a, V x, K b, V y) {
        return with(of(a, x), b, y);
    }

    static <K, V> Map<K, V> of(K a, V x, K b, V y, K c, V z) {
        return with(of(a, x, b, y), c, z);
    }

    static <K, V> Map<K, V> of(K a, V x, K b, V y, K c, V z, K d, V w) {
        return with(of(a, x, b, y, c, z), d, w);
    }

    static <K, V> Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleEntry<>(key, value);
    }

    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        map.put(key, value);
        return map;
    }

    int size();
    boolean containsKey(Object key);
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    Set<Entry<K, V>> entrySet();
    Set<K> keySet();
    Collection<V> values();

    default void clear() {
        keySet().clear();
    }

    default boolean isEmpty() {
        return size() == 0;
    }

    default boolean containsValue(Object value) {
        return values().contains(value);
    }

    default V getOrDefault(Object key, V otherwise) {
        return containsKey(key) ? get(key) : otherwise;
    }

    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old != null ? old : put(key, value);
    }

    default V replace(K key, V value) {
        return containsKey(key) ? put(key, value) : null;
    }

    default void putAll(Map<K, V> other) {
        other.forEach(this::put);
    }

    default void forEach(BiConsumer<K, V> action) {
        for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
    }

    default V computeIfAbsent(K key, Function<K, V> make) {
        V old = get(key);
        return old != null ? old : compute(key, (same, none) -> make.apply(key));
    }

    default V computeIfPresent(K key, BiFunction<K, V, V> change) {
        return get(key) == null ? null : compute(key, change);
    }

    default V merge(K key, V value, BiFunction<V, V, V> join) {
        return compute(key, (same, old) -> old == null ? value : join.apply(old, value));
    }

    V compute(K key, BiFunction<K, V, V> change);

    interface Entry<K, V> {
        static <K, V> Comparator<Entry<K, V>> comparingByKey() {
            return Comparator.comparing(entry -> entry.getKey());
        }

        static <K, V> Comparator<Entry<K, V>> comparingByValue() {
            return Comparator.comparing(entry -> entry.getValue());
        }

        K getKey();
        V getValue();
        V setValue(V value);
    }
}

interface SortedSet<E> extends Set<E> {
    E first();
    E last();
}

interface SortedMap<K, V> extends Map<K, V> {
    K firstKey();
    K lastKey();
}

abstract class AbstractCollection<E> implements Collection<E> {

    public String toString() {
        return "[" + String.join(", ", this) + "]";
    }
}

abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {

    public boolean equals(Object other) {
        return other instanceof Set<?> that && size() == that.size() && containsAll(that);
    }

    public int hashCode() {
        int sum = 0;
        for (E item : this) sum += Objects.hashCode(item);
        return sum;
    }
}
