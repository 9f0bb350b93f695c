// The older and the thread-safe tables, each of which has its own order of iteration, and sets of bits.
package java.util;

class Hashtable<K, V> extends BucketMap<K, V> {

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        super(Math.max(1, capacity));
    }

    public Hashtable(Map<K, V> other) {
        this(Math.max(2 * other.size(), 11));
        putAll(other);
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public Enumeration<K> keys() {
        return new Enumerator<K>(keySet());
    }

    public Enumeration<V> elements() {
        return new Enumerator<V>(values());
    }

    int indexOf(Object key) {
        return (key.hashCode() & Integer.MAX_VALUE) % buckets.size();
    }

    void addEntry(Entry<K, V> entry, boolean isComputed) {
        if (count >= (int) (0.75 * buckets.size())) {
            List<Entry<K, V>> all = listEntries();
            empty(2 * buckets.size() + 1);
            for (Entry<K, V> old : all) bucketOf(old.getKey()).add(0, old);
        }
        bucketOf(entry.getKey()).add(0, entry);
        count++;
    }

    List<Entry<K, V>> listEntries() {
        List<Entry<K, V>> all = new ArrayList<>();
        for (int i = buckets.size() - 1; i >= 0; i--) all.addAll(buckets.get(i));
        return all;
    }
}

interface Enumeration<E> {
    boolean hasMoreElements();
    E nextElement();
}

class BitSet {

    private boolean[] bits = new boolean[64];

    public BitSet() {}

    public BitSet(int capacity) {}

    private static int checked(int index) {
        if (index < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + index);
        return index;
    }

    public boolean get(int index) {
        return checked(index) < bits.length && bits[index];
    }

    public void set(int index) {
        set(index, true);
    }

    public void set(int index, boolean value) {
        if (checked(index) >= bits.length) bits = Arrays.copyOf(bits, 2 * index);
        bits[index] = value;
    }

    public void set(int from, int to) {
        set(from, to, true);
    }

    public void set(int from, int to, boolean value) {
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        for (int i = from; i < to; i++) set(i, value);
    }

    public void clear() {
        bits = new boolean[64];
    }

    public void clear(int index) {
        if (get(index)) bits[index] = false;
    }

    public void clear(int from, int to) {
        set(from, to, false);
    }

    public void flip(int index) {
        set(index, !get(index));
    }

    public void and(BitSet other) {
        for (int i = length() - 1; i >= 0; i--) bits[i] &= other.get(i);
    }

    public void or(BitSet other) {
        for (int i = other.length() - 1; i >= 0; i--) if (other.get(i)) set(i);
    }

    public void xor(BitSet other) {
        for (int i = other.length() - 1; i >= 0; i--) if (other.get(i)) flip(i);
    }

    public int length() {
        int end = bits.length;
        while (end > 0 && !bits[end - 1]) end--;
        return end;
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public int cardinality() {
        int count = 0;
        for (boolean bit : bits) if (bit) count++;
        return count;
    }

    public int nextSetBit(int from) {
        for (int i = checked(from); i < bits.length; i++) if (bits[i]) return i;
        return -1;
    }

    public int nextClearBit(int from) {
        while (get(from)) from++;
        return from;
    }

    public boolean equals(Object other) {
        return other instanceof BitSet && toString().equals(other.toString());
    }

    public int hashCode() {
        long hash = 1234;
        for (int word = 0; 64 * word < bits.length; word++) {
            long packed = 0;
            for (int i = 0; i < 64; i++) if (get(64 * word + i)) packed |= 1L << i;
            hash ^= packed * (word + 1);
        }
        return Long.hashCode(hash);
    }

    public String toString() {
        List<String> all = new ArrayList<>();
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) all.add("" + i);
        return "{" + String.join(", ", all) + "}";
    }
}

package java.util.concurrent;

/** A loop may change the map. It skips what has been removed and does not meet what has been added, as Java allows. */
class ConcurrentHashMap<K, V> extends BucketMap<K, V> {

    public ConcurrentHashMap() {
        super(16);
    }

    public ConcurrentHashMap(int capacity) {
        super(lengthFor(capacity));
    }

    private static int lengthFor(int capacity) {
        int length = 1;
        while (length < (int) (1 + capacity / 0.75)) length *= 2;
        return length;
    }

    int indexOf(Object key) {
        int hash = key.hashCode();
        return (hash ^ (hash >>> 16)) & (buckets.size() - 1);
    }

    List<Entry<K, V>> listEntries() {
        List<Entry<K, V>> all = new ArrayList<>();
        for (List<Entry<K, V>> bucket : buckets) all.addAll(bucket);
        return all;
    }

    void addEntry(Entry<K, V> entry, boolean isComputed) {
        bucketOf(entry.getKey()).add(entry);
        if (++count < buckets.size() - buckets.size() / 4) return;
        List<List<Entry<K, V>>> before = buckets;
        empty(2 * before.size());
        // The entries at the end of a bucket that move together keep their order, and the rest are reversed.
        for (List<Entry<K, V>> bucket : before) {
            int tail = Math.max(0, bucket.size() - 1);
            while (tail > 0 && indexOf(bucket.get(tail - 1).getKey()) == indexOf(bucket.get(tail).getKey())) tail--;
            for (int i = 0; i < bucket.size(); i++) {
                List<Entry<K, V>> target = bucketOf(bucket.get(i).getKey());
                target.add(i < tail ? 0 : target.size(), bucket.get(i));
            }
        }
    }

    Iterator<Entry<K, V>> walk() {
        List<Entry<K, V>> all = listEntries();
        return new Iterator<Entry<K, V>>() {
            private int at;
            private Entry<K, V> last;

            public boolean hasNext() {
                while (at < all.size() && !containsKey(all.get(at).getKey())) at++;
                return at < all.size();
            }

            public Entry<K, V> next() {
                if (!hasNext()) throw new NoSuchElementException();
                return (last = findEntry(all.get(at++).getKey()));
            }

            public void remove() {
                if (last == null) throw new IllegalStateException();
                ConcurrentHashMap.this.remove(last.getKey());
                last = null;
            }
        };
    }
}

package orblab;

/** A hash table that takes no null. */
abstract class BucketMap<K, V> extends AbstractMap<K, V> {

    private List<List<Entry<K, V>>> buckets;
    private int count;

    BucketMap(int length) {
        empty(length);
    }

    abstract int indexOf(Object key);

    private void empty(int length) {
        buckets = new ArrayList<>();
        while (buckets.size() < length) buckets.add(new ArrayList<>());
    }

    private List<Entry<K, V>> bucketOf(Object key) {
        return buckets.get(indexOf(key));
    }

    Entry<K, V> findEntry(Object key) {
        for (Entry<K, V> entry : bucketOf(key)) if (key.equals(entry.getKey())) return entry;
        return null;
    }

    void dropEntry(Entry<K, V> entry) {
        bucketOf(entry.getKey()).remove(entry);
        count--;
    }

    public int size() {
        return count;
    }

    public V put(K key, V value) {
        return super.put(key, Objects.requireNonNull(value));
    }
}

final class Enumerator<E> implements Enumeration<E> {

    private final Iterator<E> items;

    Enumerator(Collection<E> source) {
        items = new ArrayList<E>(source).iterator();
    }

    public boolean hasMoreElements() {
        return items.hasNext();
    }

    public E nextElement() {
        return items.next();
    }
}
