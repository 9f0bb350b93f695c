package java.util;

abstract class AbstractMap<K, V> implements Map<K, V> {

    private int modCount;

    abstract Entry<K, V> findEntry(Object key);

    abstract void addEntry(Entry<K, V> entry, boolean isComputed);

    abstract void dropEntry(Entry<K, V> entry);

    /** In the order of iteration. */
    abstract List<Entry<K, V>> listEntries();

    public boolean containsKey(Object key) {
        return findEntry(key) != null;
    }

    public V get(Object key) {
        Entry<K, V> entry = findEntry(key);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        return store(key, value, false);
    }

    public Set<Entry<K, V>> entrySet() {
        return new View<Entry<K, V>>(entry -> entry);
    }

    public Collection<V> values() {
        return new View<V>(entry -> entry.getValue());
    }

    public boolean equals(Object other) {
        return other instanceof Map<?, ?> that && entrySet().equals(that.entrySet());
    }

    public int hashCode() {
        return entrySet().hashCode();
    }

    public String toString() {
        return "{" + String.join(", ", entrySet()) + "}";
    }

    public Set<K> keySet() {
        return new View<K>(entry -> entry.getKey()) {
            public boolean contains(Object key) {
                return containsKey(key);
            }
        };
    }

    private V store(K key, V value, boolean isComputed) {
        Entry<K, V> entry = findEntry(key);
        if (entry != null) return entry.setValue(value);
        addEntry(new SimpleEntry<>(key, value), isComputed);
        modCount++;
        return null;
    }

    public V compute(K key, BiFunction<K, V, V> change) {
        V value = change.apply(key, get(key));
        if (value == null) remove(key);
        else store(key, value, true);
        return value;
    }

    public V remove(Object key) {
        Entry<K, V> entry = findEntry(key);
        if (entry == null) return null;
        dropEntry(entry);
        modCount++;
        return entry.getValue();
    }

    private class View<T> extends AbstractSet<T> {

        private final Function<Entry<K, V>, T> part;

        View(Function<Entry<K, V>, T> part) {
            this.part = part;
        }

        public int size() {
            return AbstractMap.this.size();
        }

        public Iterator<T> iterator() {
            Iterator<Entry<K, V>> entries = walk();
            return new Iterator<T>() {
                public boolean hasNext() {
                    return entries.hasNext();
                }

                public T next() {
                    return part.apply(entries.next());
                }

                public void remove() {
                    entries.remove();
                }
            };
        }
    }

    Iterator<Entry<K, V>> walk() {
        Iterator<Entry<K, V>> entries = new Snapshot<>(listEntries(), entry -> remove(entry.getKey()));
        return new Iterator<Entry<K, V>>() {
            private int expected = modCount;

            public boolean hasNext() {
                return entries.hasNext();
            }

            public Entry<K, V> next() {
                if (modCount != expected) throw new ConcurrentModificationException();
                return entries.next();
            }

            public void remove() {
                entries.remove();
                expected = modCount;
            }
        };
    }

    public static class SimpleEntry<K, V> implements Entry<K, V> {

        private final K key;
        private V value;
        /** For a hash table: the key's hash, the next entry in its bucket, and when it was added. */
        private int hash, age;
        private SimpleEntry<K, V> next;

        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() {
            return key;
        }

        public V getValue() {
            return value;
        }

        public V setValue(V next) {
            V old = value;
            value = next;
            return old;
        }

        public boolean equals(Object other) {
            return (
                other instanceof Entry<?, ?> that &&
                Objects.equals(key, that.getKey()) &&
                Objects.equals(value, that.getValue())
            );
        }

        public int hashCode() {
            return Objects.hashCode(key) ^ Objects.hashCode(value);
        }

        public String toString() {
            return key + "=" + value;
        }
    }
}

/** Buckets are laid out and grow as Java's do, so that a loop meets the keys in the same order. */
class HashMap<K, V> extends AbstractMap<K, V> {

    private SimpleEntry<K, V>[] buckets;
    private int count, added;

    public HashMap() {
        this(16);
    }

    public HashMap(Map<K, V> other) {
        this(other.isEmpty() ? 16 : (int) (other.size() / 0.75f + 1));
        putAll(other);
    }

    public HashMap(int capacity) {
        int length = 1;
        while (length < capacity) length *= 2;
        buckets = new SimpleEntry[length];
    }

    private static int spread(Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ (hash >>> 16);
    }

    public int size() {
        return count;
    }

    Entry<K, V> findEntry(Object key) {
        int hash = spread(key);
        SimpleEntry<K, V> entry = buckets[hash & (buckets.length - 1)];
        while (entry != null && !(entry.hash == hash && Objects.equals(key, entry.key))) entry = entry.next;
        return entry;
    }

    void addEntry(Entry<K, V> given, boolean isComputed) {
        SimpleEntry<K, V> entry = (SimpleEntry<K, V>) given;
        entry.hash = spread(entry.key);
        entry.age = added++;
        // Java's compute and merge grow the table before they add, and add at the head of the bucket.
        if (isComputed) growIfFull();
        chain(entry, isComputed);
        count++;
        if (!isComputed) growIfFull();
    }

    private void chain(SimpleEntry<K, V> entry, boolean atHead) {
        int at = entry.hash & (buckets.length - 1);
        SimpleEntry<K, V> last = buckets[at];
        entry.next = atHead ? last : null;
        if (atHead || last == null) {
            buckets[at] = entry;
            return;
        }
        while (last.next != null) last = last.next;
        last.next = entry;
    }

    private void growIfFull() {
        if (count <= (int) (0.75 * buckets.length)) return;
        List<Entry<K, V>> all = byBucket();
        buckets = new SimpleEntry[2 * buckets.length];
        for (Entry<K, V> entry : all) chain((SimpleEntry<K, V>) entry, false);
    }

    void dropEntry(Entry<K, V> given) {
        SimpleEntry<K, V> entry = (SimpleEntry<K, V>) given,
            before = buckets[entry.hash & (buckets.length - 1)];
        count--;
        if (before == entry) {
            buckets[entry.hash & (buckets.length - 1)] = entry.next;
            return;
        }
        while (before.next != entry) before = before.next;
        before.next = entry.next;
    }

    List<Entry<K, V>> listEntries() {
        return byBucket();
    }

    private List<Entry<K, V>> byBucket() {
        List<Entry<K, V>> all = new ArrayList<>();
        for (SimpleEntry<K, V> first : buckets)
            for (SimpleEntry<K, V> entry = first; entry != null; entry = entry.next) all.add(entry);
        return all;
    }
}

class LinkedHashMap<K, V> extends HashMap<K, V> {

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {}

    public LinkedHashMap(Map<K, V> other) {
        putAll(other);
    }

    List<Entry<K, V>> listEntries() {
        List<Entry<K, V>> all = super.listEntries();
        all.sort(Comparator.comparingInt(entry -> ((SimpleEntry<K, V>) entry).age));
        return all;
    }
}

class EnumMap<K, V> extends TreeMap<K, V> {

    public EnumMap(Class<K> type) {}
}

final class EnumSet<E> extends KeySet<E> {

    private EnumSet() {
        super(new TreeMap<>());
    }

    public static <E> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<E>();
    }

    public static <E> EnumSet<E> allOf(E[] constants) {
        return of(constants);
    }

    public static <E> EnumSet<E> of(E... items) {
        return copyOf(Arrays.asList(items));
    }

    public static <E> EnumSet<E> copyOf(Collection<E> items) {
        EnumSet<E> set = new EnumSet<E>();
        set.addAll(items);
        return set;
    }

    public boolean contains(Object item) {
        return item != null && super.contains(item);
    }

    /** A loop may change the set, as Java's lets it. */
    public Iterator<E> iterator() {
        List<E> all = new ArrayList<>();
        super.iterator().forEachRemaining(all::add);
        return new Snapshot<E>(all, item -> remove(item));
    }
}

/** A sorted list of entries. */
class TreeMap<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {

    private final ArrayList<Entry<K, V>> sorted = new ArrayList<>();
    private final Comparator<K> order;

    public TreeMap() {
        order = Comparator.naturalOrder();
    }

    public TreeMap(Comparator<K> order) {
        this.order = order;
    }

    public TreeMap(Map<K, V> other) {
        this();
        putAll(other);
    }

    private int search(Object key) {
        return Collections.search(size(), i -> -order.compare((K) key, sorted.get(i).getKey()));
    }

    /** How many keys are less than this one, or with `orEqual` no greater. */
    private int below(K key, boolean orEqual) {
        int at = search(key);
        return at < 0 ? -at - 1 : orEqual ? at + 1 : at;
    }

    private Entry<K, V> at(int index) {
        return index >= 0 && index < size() ? sorted.get(index) : null;
    }

    private K keyAt(int index) {
        return at(index) == null ? null : at(index).getKey();
    }

    Entry<K, V> findEntry(Object key) {
        return at(search(key));
    }

    void addEntry(Entry<K, V> entry, boolean isComputed) {
        sorted.add(below(entry.getKey(), false), entry);
    }

    void dropEntry(Entry<K, V> entry) {
        sorted.remove(search(entry.getKey()));
    }

    List<Entry<K, V>> listEntries() {
        return sorted;
    }

    public int size() {
        return sorted.size();
    }

    public K firstKey() {
        return sorted.getFirst().getKey();
    }

    public K lastKey() {
        return sorted.getLast().getKey();
    }

    public Entry<K, V> firstEntry() {
        return at(0);
    }

    public Entry<K, V> lastEntry() {
        return at(size() - 1);
    }

    public K floorKey(K key) {
        return keyAt(below(key, true) - 1);
    }

    public K lowerKey(K key) {
        return keyAt(below(key, false) - 1);
    }

    public K ceilingKey(K key) {
        return keyAt(below(key, false));
    }

    public K higherKey(K key) {
        return keyAt(below(key, true));
    }
}

class HashSet<E> extends KeySet<E> {

    public HashSet() {
        this(16);
    }

    public HashSet(int capacity) {
        super(new HashMap<>(capacity));
    }

    public HashSet(Collection<E> items) {
        this(Math.max((int) (items.size() / 0.75f) + 1, 16));
        addAll(items);
    }
}

class LinkedHashSet<E> extends HashSet<E> {

    public LinkedHashSet() {
        map = new LinkedHashMap<>();
    }

    public LinkedHashSet(int capacity) {
        this();
    }

    public LinkedHashSet(Collection<E> items) {
        this();
        addAll(items);
    }
}

class TreeSet<E> extends KeySet<E> implements SortedSet<E> {

    public TreeSet() {
        super(new TreeMap<>());
    }

    public TreeSet(Comparator<E> order) {
        super(new TreeMap<E, Object>(order));
    }

    public TreeSet(Collection<E> items) {
        this();
        addAll(items);
    }

    private TreeMap<E, Object> tree() {
        return (TreeMap<E, Object>) map;
    }

    private E taken(E item) {
        remove(item);
        return item;
    }

    public E first() {
        return tree().firstKey();
    }

    public E last() {
        return tree().lastKey();
    }

    public E floor(E item) {
        return tree().floorKey(item);
    }

    public E lower(E item) {
        return tree().lowerKey(item);
    }

    public E ceiling(E item) {
        return tree().ceilingKey(item);
    }

    public E higher(E item) {
        return tree().higherKey(item);
    }

    public E pollFirst() {
        return isEmpty() ? null : taken(first());
    }

    public E pollLast() {
        return isEmpty() ? null : taken(last());
    }
}

package orblab;

/** A set that is the keys of a map. */
abstract class KeySet<E> extends AbstractSet<E> {

    private Map<E, Object> map;

    KeySet(Map<E, Object> map) {
        this.map = map;
    }

    public int size() {
        return map.size();
    }

    public boolean add(E item) {
        return map.put(item, "") == null;
    }

    public boolean remove(Object item) {
        return map.remove(item) != null;
    }

    public boolean contains(Object item) {
        return map.containsKey(item);
    }

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }
}
