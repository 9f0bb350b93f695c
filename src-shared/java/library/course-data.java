// The course's collections and geometry, written from their documented behaviour.
package edu.princeton.cs.algs4;

class MinPQ<Key> extends Heap<Key> {

    public MinPQ() {
        this(0);
    }

    public MinPQ(int capacity) {
        super(Comparator.naturalOrder());
    }

    public MinPQ(Comparator<Key> order) {
        super(order);
    }

    public MinPQ(int capacity, Comparator<Key> order) {
        super(order);
    }

    public MinPQ(Key[] keys) {
        this(0);
        for (Key key : keys) insert(key);
    }

    public Key min() {
        return top();
    }

    public Key delMin() {
        return removeTop();
    }
}

class MaxPQ<Key> extends Heap<Key> {

    public MaxPQ() {
        this(0);
    }

    public MaxPQ(int capacity) {
        super(Comparator.reverseOrder());
    }

    public MaxPQ(Comparator<Key> order) {
        super(order.reversed());
    }

    public Key max() {
        return top();
    }

    public Key delMax() {
        return removeTop();
    }
}

/** A binary heap of indices, ordered by the key that each has been given. */
class IndexMinPQ<Key> {

    private final List<Integer> heap = new ArrayList<>();
    private final Key[] keys;
    /** Where each index is in the heap, or -1. */
    private final int[] places;

    public IndexMinPQ(int capacity) {
        keys = (Key[]) new Object[capacity];
        places = new int[capacity];
        Arrays.fill(places, -1);
    }

    public int size() {
        return heap.size();
    }

    public boolean isEmpty() {
        return heap.isEmpty();
    }

    public boolean contains(int index) {
        if (index < 0 || index >= keys.length) throw new IllegalArgumentException(
            "index " + index + " is out of range"
        );
        return places[index] >= 0;
    }

    public Key keyOf(int index) {
        if (!contains(index)) throw new NoSuchElementException("index " + index + " is not in the queue");
        return keys[index];
    }

    public int minIndex() {
        if (isEmpty()) throw new NoSuchElementException("Priority queue underflow");
        return heap.get(0);
    }

    public Key minKey() {
        return keys[minIndex()];
    }

    public int delMin() {
        int index = minIndex();
        delete(index);
        return index;
    }

    public void changeKey(int index, Key key) {
        keyOf(index);
        keys[index] = key;
        settle(places[index]);
    }

    public void decreaseKey(int index, Key key) {
        if (compare(key, keyOf(index)) >= 0) throw new IllegalArgumentException("the new key is not smaller");
        changeKey(index, key);
    }

    public void increaseKey(int index, Key key) {
        if (compare(key, keyOf(index)) <= 0) throw new IllegalArgumentException("the new key is not greater");
        changeKey(index, key);
    }

    private int compare(Key a, Key b) {
        return ((Comparable<Key>) a).compareTo(b);
    }

    private boolean isAfter(int a, int b) {
        return compare(keys[heap.get(a)], keys[heap.get(b)]) > 0;
    }

    private int swap(int from, int to) {
        Collections.swap(heap, from, to);
        places[heap.get(from)] = from;
        places[heap.get(to)] = to;
        return to;
    }

    public void insert(int index, Key key) {
        if (contains(index)) throw new IllegalArgumentException("index " + index + " is in the queue already");
        places[index] = size();
        heap.add(index);
        changeKey(index, key);
    }

    public void delete(int index) {
        keyOf(index);
        int gap = places[index];
        heap.remove(swap(gap, size() - 1));
        places[index] = -1;
        if (gap < size()) settle(gap);
    }

    private void settle(int at) {
        while (at > 0 && isAfter((at - 1) / 2, at)) at = swap(at, (at - 1) / 2);
        for (int child = 2 * at + 1; child < size(); child = 2 * at + 1) {
            if (child + 1 < size() && isAfter(child, child + 1)) child++;
            if (!isAfter(at, child)) return;
            at = swap(at, child);
        }
    }
}

class Queue<Item> extends Line<Item> {

    public void enqueue(Item item) {
        items.addLast(item);
    }

    public Item peek() {
        return front("Queue");
    }

    public Item dequeue() {
        peek();
        return items.removeFirst();
    }
}

class Stack<Item> extends Line<Item> {

    public void push(Item item) {
        items.addFirst(item);
    }

    public Item peek() {
        return front("Stack");
    }

    public Item pop() {
        peek();
        return items.removeFirst();
    }
}

class Bag<Item> extends Line<Item> {

    public void add(Item item) {
        items.addFirst(item);
    }
}

class ST<Key, Value> implements Iterable<Key> {

    private final TreeMap<Key, Value> map = new TreeMap<>();

    public Value get(Key key) {
        return map.get(key);
    }

    public void put(Key key, Value value) {
        map.compute(key, (same, old) -> value);
    }

    public void delete(Key key) {
        map.remove(key);
    }

    public void remove(Key key) {
        map.remove(key);
    }

    public boolean contains(Key key) {
        return map.containsKey(key);
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public Key min() {
        return map.firstKey();
    }

    public Key max() {
        return map.lastKey();
    }

    public Iterable<Key> keys() {
        return map.keySet();
    }

    public Iterator<Key> iterator() {
        return keys().iterator();
    }
}

class SET<Key> extends Value implements Iterable<Key> {

    private final TreeSet<Key> set = new TreeSet<>();

    public void add(Key key) {
        set.add(key);
    }

    public void delete(Key key) {
        set.remove(key);
    }

    public void remove(Key key) {
        set.remove(key);
    }

    public boolean contains(Key key) {
        return set.contains(key);
    }

    public int size() {
        return set.size();
    }

    public boolean isEmpty() {
        return set.isEmpty();
    }

    public Key min() {
        return set.first();
    }

    public Key max() {
        return set.last();
    }

    public Iterator<Key> iterator() {
        return set.iterator();
    }

    protected Object contents() {
        return set;
    }

    public String toString() {
        return set.toString().replaceAll("^.", "{ ").replaceAll(".$", " }");
    }
}

class WeightedQuickUnionUF {

    private final int[] parent, weight;
    private int count;

    public WeightedQuickUnionUF(int count) {
        this.count = count;
        parent = IntStream.range(0, count).toArray();
        weight = new int[count];
        Arrays.fill(weight, 1);
    }

    public int count() {
        return count;
    }

    public boolean connected(int a, int b) {
        return find(a) == find(b);
    }

    public int find(int site) {
        if (site < 0 || site >= parent.length) throw new IllegalArgumentException("there is no site " + site);
        return parent[site] == site ? site : find(parent[site]);
    }

    public void union(int a, int b) {
        int heavy = weight[find(a)] < weight[find(b)] ? find(b) : find(a),
            light = find(a) + find(b) - heavy;
        if (heavy == light) return;
        parent[light] = heavy;
        weight[heavy] += weight[light];
        count--;
    }
}

final class Point2D implements Comparable<Point2D> {

    public static final Comparator<Point2D> X_ORDER = Comparator.comparingDouble(Point2D::x),
        Y_ORDER = Comparator.comparingDouble(Point2D::y),
        R_ORDER = Comparator.comparingDouble(Point2D::r);
    private final double x, y;

    public Point2D(double x, double y) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) throw new IllegalArgumentException(
            "a coordinate is " + (x != x || y != y ? "NaN" : "infinite")
        );
        // Adding zero turns -0.0 into 0.0.
        this.x = x + 0.0;
        this.y = y + 0.0;
    }

    public static double area2(Point2D a, Point2D b, Point2D c) {
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    }

    public static int ccw(Point2D a, Point2D b, Point2D c) {
        return (int) Math.signum(area2(a, b, c));
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double r() {
        return Math.sqrt(x * x + y * y);
    }

    public double theta() {
        return Math.atan2(y, x);
    }

    public double distanceSquaredTo(Point2D other) {
        return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
    }

    public double distanceTo(Point2D other) {
        return Math.sqrt(distanceSquaredTo(other));
    }

    public Comparator<Point2D> distanceToOrder() {
        return Comparator.comparingDouble(this::distanceSquaredTo);
    }

    public void draw() {
        StdDraw.point(x, y);
    }

    public void drawTo(Point2D other) {
        StdDraw.line(x, y, other.x, other.y);
    }

    public int compareTo(Point2D other) {
        return y != other.y ? Double.compare(y, other.y) : Double.compare(x, other.x);
    }

    public boolean equals(Object other) {
        return other instanceof Point2D that && compareTo(that) == 0;
    }

    public int hashCode() {
        return 31 * Double.hashCode(x) + Double.hashCode(y);
    }

    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}

final class RectHV extends Value {

    private final double xmin, ymin, xmax, ymax;

    public RectHV(double xmin, double ymin, double xmax, double ymax) {
        if (!(xmin <= xmax && ymin <= ymax)) throw new IllegalArgumentException("the rectangle is inside out");
        this.xmin = xmin;
        this.ymin = ymin;
        this.xmax = xmax;
        this.ymax = ymax;
    }

    public double xmin() {
        return xmin;
    }

    public double ymin() {
        return ymin;
    }

    public double xmax() {
        return xmax;
    }

    public double ymax() {
        return ymax;
    }

    public double width() {
        return xmax - xmin;
    }

    public double height() {
        return ymax - ymin;
    }

    public boolean intersects(RectHV r) {
        return r.xmin <= xmax && xmin <= r.xmax && r.ymin <= ymax && ymin <= r.ymax;
    }

    public boolean contains(Point2D p) {
        return p.equals(nearest(p));
    }

    private Point2D nearest(Point2D p) {
        return new Point2D(Math.clamp(p.x(), xmin, xmax), Math.clamp(p.y(), ymin, ymax));
    }

    public double distanceSquaredTo(Point2D p) {
        return p.distanceSquaredTo(nearest(p));
    }

    public double distanceTo(Point2D p) {
        return p.distanceTo(nearest(p));
    }

    public void draw() {
        StdDraw.polygon(new double[] { xmin, xmax, xmax, xmin }, new double[] { ymin, ymin, ymax, ymax });
    }

    public String toString() {
        return "[" + xmin + ", " + xmax + "] x [" + ymin + ", " + ymax + "]";
    }

    protected Object contents() {
        return List.of(xmin, ymin, xmax, ymax);
    }
}

/** A disc in the unit box, for event-driven collisions. */
class Particle {

    private static final double NEVER = Double.POSITIVE_INFINITY;
    private final double radius, mass;
    private final Color color;
    private double x, y, vx, vy;
    private int impacts;

    public Particle() {
        this(
            StdRandom.uniformDouble(),
            StdRandom.uniformDouble(),
            StdRandom.uniformDouble(-0.005, 0.005),
            StdRandom.uniformDouble(-0.005, 0.005),
            0.02,
            0.5,
            Color.BLACK
        );
    }

    public Particle(double x, double y, double vx, double vy, double radius, double mass, Color color) {
        this.x = x;
        this.y = y;
        this.vx = vx;
        this.vy = vy;
        this.radius = radius;
        this.mass = mass;
        this.color = color;
    }

    private double timeToWall(double place, double speed) {
        return speed == 0 ? NEVER : (speed > 0 ? 1 - place - radius : radius - place) / speed;
    }

    private double closingOn(Particle other) {
        return (x - other.x) * (other.vx - vx) + (y - other.y) * (other.vy - vy);
    }

    private void kick(double impulseX, double impulseY) {
        vx += impulseX / mass;
        vy += impulseY / mass;
        impacts++;
    }

    public int count() {
        return impacts;
    }

    public double kineticEnergy() {
        return (mass * (vx * vx + vy * vy)) / 2;
    }

    public void move(double dt) {
        x += vx * dt;
        y += vy * dt;
    }

    public void draw() {
        StdDraw.setPenColor(color);
        StdDraw.filledCircle(x, y, radius);
    }

    public double timeToHitVerticalWall() {
        return timeToWall(x, vx);
    }

    public double timeToHitHorizontalWall() {
        return timeToWall(y, vy);
    }

    public void bounceOffVerticalWall() {
        vx = -vx;
        impacts++;
    }

    public void bounceOffHorizontalWall() {
        vy = -vy;
        impacts++;
    }

    public double timeToHit(Particle other) {
        double closing = closingOn(other),
            speedSquared = Math.pow(other.vx - vx, 2) + Math.pow(other.vy - vy, 2);
        double room = Math.pow(other.x - x, 2) + Math.pow(other.y - y, 2) - Math.pow(radius + other.radius, 2);
        double discriminant = closing * closing - speedSquared * room;
        // Two that already overlap would have met in the past.
        if (closing <= 0 || discriminant < 0 || room <= 0) return NEVER;
        return (closing - Math.sqrt(discriminant)) / speedSquared;
    }

    public void bounceOff(Particle other) {
        double push =
            (((2 * mass * other.mass) / (mass + other.mass)) * closingOn(other)) / Math.pow(radius + other.radius, 2);
        kick(push * (x - other.x), push * (y - other.y));
        other.kick(push * (other.x - x), push * (other.y - y));
    }
}

class Vector {

    private final double[] parts;

    public Vector(int dimension) {
        parts = new double[dimension];
    }

    public Vector(double... parts) {
        this.parts = parts.clone();
    }

    private void match(Vector other) {
        if (other.dimension() != dimension()) throw new IllegalArgumentException("the dimensions differ");
    }

    public int dimension() {
        return parts.length;
    }

    public int length() {
        return parts.length;
    }

    public double cartesian(int i) {
        return parts[i];
    }

    public double dot(Vector other) {
        match(other);
        double sum = 0;
        for (int i = 0; i < parts.length; i++) sum += parts[i] * other.parts[i];
        return sum;
    }

    public Vector plus(Vector other) {
        match(other);
        Vector sum = new Vector(parts);
        for (int i = 0; i < parts.length; i++) sum.parts[i] += other.parts[i];
        return sum;
    }

    public Vector scale(double factor) {
        Vector scaled = new Vector(parts);
        for (int i = 0; i < parts.length; i++) scaled.parts[i] *= factor;
        return scaled;
    }

    public Vector minus(Vector other) {
        return plus(other.scale(-1));
    }

    public Vector times(double factor) {
        return scale(factor);
    }

    public double magnitude() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vector other) {
        return minus(other).magnitude();
    }

    public Vector direction() {
        if (magnitude() == 0) throw new ArithmeticException("a vector of no length has no direction");
        return scale(1 / magnitude());
    }

    public String toString() {
        String text = "";
        for (double part : parts) text += part + " ";
        return text;
    }
}

package orblab;

abstract class Heap<Key> implements Iterable<Key> {

    private final PriorityQueue<Key> queue;

    Heap(Comparator<Key> order) {
        queue = new PriorityQueue<>(order);
    }

    private Key top() {
        if (isEmpty()) throw new NoSuchElementException("Priority queue underflow");
        return queue.peek();
    }

    private Key removeTop() {
        top();
        return queue.poll();
    }

    public void insert(Key key) {
        queue.add(key);
    }

    public int size() {
        return queue.size();
    }

    public boolean isEmpty() {
        return queue.isEmpty();
    }

    public Iterator<Key> iterator() {
        PriorityQueue<Key> copy = new PriorityQueue<>(queue);
        return Stream.generate(copy::poll).limit(size()).toList().iterator();
    }
}

abstract class Line<Item> implements Iterable<Item> {

    private final LinkedList<Item> items = new LinkedList<>();

    private Item front(String kind) {
        if (isEmpty()) throw new NoSuchElementException(kind + " underflow");
        return items.getFirst();
    }

    public int size() {
        return items.size();
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }

    public Iterator<Item> iterator() {
        return new ReadOnlyList<>(items).iterator();
    }

    public String toString() {
        String text = "";
        for (Item item : items) text += item + " ";
        return text;
    }
}
