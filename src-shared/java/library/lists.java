package java.util;

abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {

    /** Counts changes of size, so that a loop over the list can tell when one happens under it. */
    protected int modCount;

    public E set(int index, E item) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E item) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public int hashCode() {
        int hash = 1;
        for (E item : this) hash = 31 * hash + Objects.hashCode(item);
        return hash;
    }

    public void forEach(Consumer<E> action) {
        int before = modCount;
        for (E item : this) action.accept(item);
        if (modCount != before) throw new ConcurrentModificationException();
    }

    public boolean equals(Object other) {
        if (!(other instanceof List<?> that) || that.size() != size()) return false;
        for (int i = 0; i < size(); i++) if (!Objects.equals(get(i), that.get(i))) return false;
        return true;
    }

    public List<E> subList(int from, int to) {
        if (from < 0 || to > size() || from > to) throw new IndexOutOfBoundsException(
            from < 0 ? "fromIndex = " + from : "toIndex = " + to
        );
        List<E> whole = this;
        return new AbstractList<E>() {
            private int count = to - from;

            private int place(int index) {
                return from + RingList.checked(index, count);
            }

            public int size() {
                return count;
            }

            public E get(int index) {
                return whole.get(place(index));
            }

            public E set(int index, E item) {
                return whole.set(place(index), item);
            }

            public void add(int index, E item) {
                whole.add(from + RingList.checked(index, count + 1), item);
                count++;
            }

            public E remove(int index) {
                E old = whole.remove(place(index));
                count--;
                return old;
            }
        };
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor(index);
    }

    private final class Cursor implements ListIterator<E> {

        private int next,
            last = -1,
            expected = modCount;

        Cursor(int start) {
            next = start;
        }

        private void check() {
            if (modCount != expected) throw new ConcurrentModificationException();
        }

        private int current() {
            if (last < 0) throw new IllegalStateException();
            check();
            return last;
        }

        public boolean hasNext() {
            return next != size();
        }

        public boolean hasPrevious() {
            return next > 0;
        }

        public int nextIndex() {
            return next;
        }

        public E next() {
            check();
            if (next >= size()) throw new NoSuchElementException();
            return get((last = next++));
        }

        public E previous() {
            check();
            if (next == 0) throw new NoSuchElementException();
            return get((last = --next));
        }

        public void set(E item) {
            AbstractList.this.set(current(), item);
        }

        public void add(E item) {
            check();
            AbstractList.this.add(next++, item);
            last = -1;
            expected = modCount;
        }

        public void remove() {
            AbstractList.this.remove((next = current()));
            last = -1;
            expected = modCount;
        }
    }
}

class ArrayList<E> extends RingList<E> implements Cloneable {

    public ArrayList() {}

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    }

    public ArrayList(Collection<E> items) {
        addAll(items);
    }

    public void ensureCapacity(int capacity) {}

    public void trimToSize() {}

    public Object clone() {
        return new ArrayList<>(this);
    }
}

class LinkedList<E> extends RingList<E> implements Deque<E> {

    public LinkedList() {}

    public LinkedList(Collection<E> items) {
        addAll(items);
    }

    public Object clone() {
        return new LinkedList<>(this);
    }
}

class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E> {

    private final LinkedList<E> items = new LinkedList<>();

    public ArrayDeque() {}

    public ArrayDeque(int capacity) {}

    public ArrayDeque(Collection<E> items) {
        addAll(items);
    }

    public int size() {
        return items.size();
    }

    public Iterator<E> iterator() {
        return items.iterator();
    }

    public boolean add(E item) {
        return items.add(Objects.requireNonNull(item));
    }

    public void addFirst(E item) {
        items.addFirst(Objects.requireNonNull(item));
    }

    public void addLast(E item) {
        add(item);
    }

    public E getFirst() {
        return items.getFirst();
    }

    public E getLast() {
        return items.getLast();
    }

    public E removeFirst() {
        return items.removeFirst();
    }

    public E removeLast() {
        return items.removeLast();
    }
}

class Vector<E> extends RingList<E> {

    public Vector() {}

    public Vector(int capacity) {}

    public Vector(Collection<E> items) {
        addAll(items);
    }

    public void addElement(E item) {
        add(item);
    }

    public E elementAt(int index) {
        return get(index);
    }

    public E firstElement() {
        return getFirst();
    }

    public E lastElement() {
        return getLast();
    }

    public boolean removeElement(Object item) {
        return remove(item);
    }

    public void removeElementAt(int index) {
        remove(index);
    }

    public void removeAllElements() {
        clear();
    }
}

class Stack<E> extends Vector<E> {

    public E push(E item) {
        add(item);
        return item;
    }

    public E peek() {
        if (isEmpty()) throw new EmptyStackException();
        return getLast();
    }

    public E pop() {
        peek();
        return removeLast();
    }

    public boolean empty() {
        return isEmpty();
    }

    public int search(Object item) {
        return contains(item) ? size() - lastIndexOf(item) : -1;
    }
}

/** A binary heap. Ties and iteration fall as they do in Java's. */
class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E> {

    private final ArrayList<E> heap = new ArrayList<>();
    private final Comparator<E> order;

    public PriorityQueue() {
        this(0, null);
    }

    public PriorityQueue(int capacity) {
        this(0, null);
    }

    public PriorityQueue(Comparator<E> order) {
        this(0, order);
    }

    public PriorityQueue(int capacity, Comparator<E> order) {
        this.order = order != null ? order : Comparator.<E>naturalOrder();
    }

    public PriorityQueue(Collection<E> items) {
        this(0, items instanceof PriorityQueue<E> queue ? queue.order : null);
        heap.addAll(items);
        rebuild();
    }

    private void rebuild() {
        for (int i = size() / 2 - 1; i >= 0; i--) sink(i, heap.get(i));
    }

    public int size() {
        return heap.size();
    }

    public void clear() {
        heap.clear();
    }

    public E peek() {
        return isEmpty() ? null : heap.get(0);
    }

    public E poll() {
        return isEmpty() ? null : removeAt(0);
    }

    public boolean add(E item) {
        heap.add(Objects.requireNonNull(item));
        rise(size() - 1, item);
        return true;
    }

    public boolean remove(Object item) {
        int at = heap.indexOf(item);
        if (at >= 0) removeAt(at);
        return at >= 0;
    }

    public boolean removeIf(Predicate<E> test) {
        boolean changed = heap.removeIf(test);
        rebuild();
        return changed;
    }

    public Iterator<E> iterator() {
        return new Snapshot<>(heap, this::remove);
    }

    private E removeAt(int at) {
        E removed = heap.get(at),
            last = heap.removeLast();
        if (at < size() && sink(at, last) == at) rise(at, last);
        return removed;
    }

    private void rise(int at, E item) {
        for (; at > 0 && order.compare(item, heap.get((at - 1) / 2)) < 0; at = (at - 1) / 2) heap.set(
            at,
            heap.get((at - 1) / 2)
        );
        heap.set(at, item);
    }

    private int sink(int at, E item) {
        for (int child = 2 * at + 1; child < size(); at = child, child = 2 * at + 1) {
            if (child + 1 < size() && order.compare(heap.get(child), heap.get(child + 1)) > 0) child++;
            if (order.compare(item, heap.get(child)) <= 0) break;
            heap.set(at, heap.get(child));
        }
        heap.set(at, item);
        return at;
    }
}

package java.util.concurrent;

class CopyOnWriteArrayList<E> extends ArrayList<E> {

    public CopyOnWriteArrayList() {}

    public CopyOnWriteArrayList(Collection<E> items) {
        super(items);
    }

    public Iterator<E> iterator() {
        return new Snapshot<>(subList(0, size()), this::remove);
    }
}

class ConcurrentLinkedQueue<E> extends ArrayDeque<E> {

    public Iterator<E> iterator() {
        return new Snapshot<>(items, items::remove);
    }
}

package orblab;

/** An array used as a ring, which is quick at both ends. It serves every kind of list. */
abstract class RingList<E> extends AbstractList<E> {

    private Object[] slots = new Object[4];
    private int head, count;

    static int checked(int index, int length) {
        if (index < 0 || index >= length) throw new IndexOutOfBoundsException(
            "Index " + index + " out of bounds for length " + length
        );
        return index;
    }

    private int slot(int index) {
        return (head + index) & (slots.length - 1);
    }

    public int size() {
        return count;
    }

    public E get(int index) {
        return (E) slots[slot(checked(index, count))];
    }

    public boolean contains(Object wanted) {
        if (wanted == null) return indexOf(null) >= 0;
        for (int i = 0; i < count; i++) if (wanted.equals(slots[slot(i)])) return true;
        return false;
    }

    public E set(int index, E item) {
        E old = (E) slots[slot(checked(index, count))];
        slots[slot(index)] = item;
        return old;
    }

    public boolean add(E item) {
        insert(count, item);
        return true;
    }

    public void clear() {
        slots = new Object[4];
        head = count = 0;
        modCount++;
    }

    public void add(int index, E item) {
        if (index < 0 || index > count) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + count);
        insert(index, item);
    }

    private void insert(int index, E item) {
        if (count == slots.length) {
            Object[] larger = new Object[2 * count];
            for (int i = 0; i < count; i++) larger[i] = slots[slot(i)];
            slots = larger;
            head = 0;
        }
        if (index == 0) head = slot(-1);
        else for (int i = count; i > index; i--) slots[slot(i)] = slots[slot(i - 1)];
        slots[slot(index)] = item;
        count++;
        modCount++;
    }

    public E remove(int index) {
        E old = (E) slots[slot(checked(index, count))];
        count--;
        modCount++;
        if (index > 0) for (int i = index; i < count; i++) slots[slot(i)] = slots[slot(i + 1)];
        slots[slot(index > 0 ? count : 0)] = null;
        if (index == 0) head = slot(1);
        return old;
    }
}

final class ArrayView<E> extends AbstractList<E> {

    private final E[] items;

    ArrayView(E[] items) {
        this.items = Objects.requireNonNull(items);
    }

    public int size() {
        return items.length;
    }

    public E get(int index) {
        return items[index];
    }

    public E set(int index, E item) {
        E old = items[index];
        items[index] = item;
        return old;
    }
}

final class ReadOnlyList<E> extends AbstractList<E> {

    private final List<E> items;

    ReadOnlyList(List<E> items) {
        this.items = items;
    }

    public int size() {
        return items.size();
    }

    public E get(int index) {
        return items.get(index);
    }
}

/** Goes through the items as they were when it was made. */
final class Snapshot<E> implements Iterator<E> {

    private final Object[] items;
    private final Consumer<E> remover;
    private int next;

    Snapshot(Collection<E> items, Consumer<E> remover) {
        this.items = items.toArray();
        this.remover = remover;
    }

    public boolean hasNext() {
        return next < items.length;
    }

    public E next() {
        if (!hasNext()) throw new NoSuchElementException();
        return (E) items[next++];
    }

    public void remove() {
        remover.accept((E) items[next - 1]);
    }
}
