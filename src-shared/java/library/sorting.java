package java.util;

final class Arrays {

    /** A new array of the same kind. */
    private static native Object resized(Object array, int length);

    private static native void sortNumbers(Object array, int from, int to);

    private static Object slice(Object array, int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        Object copy = resized(array, to - from);
        System.arraycopy(array, from, copy, 0, Math.min(length, to) - from);
        return copy;
    }

    private static void checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(
            "Array index out of range: " + (from < 0 ? from : to)
        );
    }

    public static <T> List<T> asList(T... items) {
        return new ArrayView<>(items);
    }

    public static <T> Stream<T> stream(T[] items) {
        return asList(items).stream();
    }

    public static IntStream stream(int[] items) {
        return new IntStream(listOf(items).stream());
    }

    public static DoubleStream stream(double[] items) {
        return new DoubleStream(listOf(items).stream());
    }

    public static <T> void setAll(T[] a, IntFunction<T> make) {
        for (int i = 0; i < a.length; i++) a[i] = make.apply(i);
    }

    public static void setAll(int[] a, IntUnaryOperator make) {
        for (int i = 0; i < a.length; i++) a[i] = make.applyAsInt(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction make) {
        for (int i = 0; i < a.length; i++) a[i] = make.applyAsDouble(i);
    }

    public static void sort(Object[] a) {
        sort(a, 0, a.length, null);
    }

    public static void sort(Object[] a, int from, int to) {
        sort(a, from, to, null);
    }

    public static <T> void sort(T[] a, Comparator<T> order) {
        sort(a, 0, a.length, order);
    }

    public static <T> void sort(T[] a, int from, int to, Comparator<T> order) {
        checkRange(a.length, from, to);
        mergeSort(a, a.clone(), from, to, order != null ? order : Comparator.<T>naturalOrder());
    }

    /** Stable. `spare` starts as a copy of `a`. */
    private static <T> void mergeSort(T[] a, T[] spare, int from, int to, Comparator<T> order) {
        if (to - from < 2) return;
        int middle = (from + to) >>> 1;
        mergeSort(spare, a, from, middle, order);
        mergeSort(spare, a, middle, to, order);
        for (int i = from, left = from, right = middle; i < to; i++) a[i] =
            left == middle || (right < to && order.compare(spare[right], spare[left]) < 0)
                ? spare[right++]
                : spare[left++];
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return a == null || b == null ? a == b : opened(a).equals(opened(b));
    }

    public static int deepHashCode(Object[] a) {
        return a == null ? 0 : opened(a).hashCode();
    }

    public static String deepToString(Object[] a) {
        return "" + opened(a);
    }

    /** An array as lists within lists. Anything else is left as it is. */
    private static Object opened(Object item) {
        if (item instanceof int[] a) return listOf(a);
        if (item instanceof long[] a) return listOf(a);
        if (item instanceof double[] a) return listOf(a);
        if (item instanceof float[] a) return listOf(a);
        if (item instanceof char[] a) return listOf(a);
        if (item instanceof byte[] a) return listOf(a);
        if (item != null && Machine.className(item) == "[Z") return listOf((boolean[]) item);
        return item instanceof Object[] a
            ? stream(a)
                  .map(each -> opened(each))
                  .toList()
            : item;
    }

    private static <T> List<T> listOf(T[] a) {
        if (a == null) return null;
        List<T> list = new ArrayList<>();
        for (T item : a) list.add(item);
        return list;
    }

    public static <T> String toString(T[] a) {
        return "" + listOf(a);
    }

    public static <T> boolean equals(T[] a, T[] b) {
        return Objects.equals(listOf(a), listOf(b));
    }

    public static <T> int hashCode(T[] a) {
        return Objects.hashCode(listOf(a));
    }

    public static <T> void fill(T[] a, T value) {
        fill(a, 0, a.length, value);
    }

    public static <T> void fill(T[] a, int from, int to, T value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static <T> T[] copyOf(T[] a, int length) {
        return copyOfRange(a, 0, length);
    }

    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        return (T[]) slice(a, a.length, from, to);
    }

    public static <T> int binarySearch(T[] a, T key) {
        return Collections.search(a.length, i -> ((Comparable<T>) a[i]).compareTo(key));
    }

    private static List<Integer> listOf(int[] a) {
        if (a == null) return null;
        List<Integer> list = new ArrayList<>();
        for (int item : a) list.add(item);
        return list;
    }

    public static String toString(int[] a) {
        return "" + listOf(a);
    }

    public static boolean equals(int[] a, int[] b) {
        return Objects.equals(listOf(a), listOf(b));
    }

    public static int hashCode(int[] a) {
        return Objects.hashCode(listOf(a));
    }

    public static void fill(int[] a, int value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(int[] a, int from, int to, int value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static int[] copyOf(int[] a, int length) {
        return copyOfRange(a, 0, length);
    }

    public static int[] copyOfRange(int[] a, int from, int to) {
        return (int[]) slice(a, a.length, from, to);
    }

    public static int binarySearch(int[] a, int key) {
        return Collections.search(a.length, i -> Integer.compare(a[i], key));
    }

    public static void sort(int[] a) {
        sortNumbers(a, 0, a.length);
    }

    public static void sort(int[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    private static List<Double> listOf(double[] a) {
        if (a == null) return null;
        List<Double> list = new ArrayList<>();
        for (double item : a) list.add(item);
        return list;
    }

    public static String toString(double[] a) {
        return "" + listOf(a);
    }

    public static boolean equals(double[] a, double[] b) {
        return Objects.equals(listOf(a), listOf(b));
    }

    public static int hashCode(double[] a) {
        return Objects.hashCode(listOf(a));
    }

    public static void fill(double[] a, double value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(double[] a, int from, int to, double value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static double[] copyOf(double[] a, int length) {
        return copyOfRange(a, 0, length);
    }

    public static double[] copyOfRange(double[] a, int from, int to) {
        return (double[]) slice(a, a.length, from, to);
    }

    public static int binarySearch(double[] a, double key) {
        return Collections.search(a.length, i -> Double.compare(a[i], key));
    }

    public static void sort(double[] a) {
        sortNumbers(a, 0, a.length);
    }

    public static void sort(double[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    private static List<Long> listOf(long[] a) {
        if (a == null) return null;
        List<Long> list = new ArrayList<>();
        for (long item : a) list.add(item);
        return list;
    }

    public static String toString(long[] a) {
        return "" + listOf(a);
    }

    public static boolean equals(long[] a, long[] b) {
        return Objects.equals(listOf(a), listOf(b));
    }

    public static int hashCode(long[] a) {
        return Objects.hashCode(listOf(a));
    }

    public static void fill(long[] a, long value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(long[] a, int from, int to, long value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static long[] copyOf(long[] a, int length) {
        return copyOfRange(a, 0, length);
    }

    public static long[] copyOfRange(long[] a, int from, int to) {
        return (long[]) slice(a, a.length, from, to);
    }

    public static int binarySearch(long[] a, long key) {
        return Collections.search(a.length, i -> Long.compare(a[i], key));
    }

    public static void sort(long[] a) {
        sortNumbers(a, 0, a.length);
    }

    public static void sort(long[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    private static List<Float> listOf(float[] a) {
        if (a == null) return null;
        List<Float> list = new ArrayList<>();
        for (float item : a) list.add(item);
        return list;
    }

    public static String toString(float[] a) {
        return "" + listOf(a);
    }

    public static boolean equals(float[] a, float[] b) {
        return Objects.equals(listOf(a), listOf(b));
    }

    public static int hashCode(float[] a) {
        return Objects.hashCode(listOf(a));
    }

    public static void fill(float[] a, float value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(float[] a, int from, int to, float value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static float[] copyOf(float[] a, int length) {
        return copyOfRange(a, 0, length);
    }

    public static float[] copyOfRange(float[] a, int from, int to) {
        return (float[]) slice(a, a.length, from, to);
    }

    public static int binarySearch(float[] a, float key) {
        return Collections.search(a.length, i -> Float.compare(a[i], key));
    }

    public static void sort(float[] a) {
        sortNumbers(a, 0, a.length);
    }

    public static void sort(float[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    private static List<Character> listOf(char[] a) {
        if (a == null) return null;
        List<Character> list = new ArrayList<>();
        for (char item : a) list.add(item);
        return list;
    }

    public static String toString(char[] a) {
        return "" + listOf(a);
    }

    public static boolean equals(char[] a, char[] b) {
        return Objects.equals(listOf(a), listOf(b));
    }

    public static int hashCode(char[] a) {
        return Objects.hashCode(listOf(a));
    }

    public static void fill(char[] a, char value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(char[] a, int from, int to, char value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static char[] copyOf(char[] a, int length) {
        return copyOfRange(a, 0, length);
    }

    public static char[] copyOfRange(char[] a, int from, int to) {
        return (char[]) slice(a, a.length, from, to);
    }

    public static int binarySearch(char[] a, char key) {
        return Collections.search(a.length, i -> Character.compare(a[i], key));
    }

    public static void sort(char[] a) {
        sortNumbers(a, 0, a.length);
    }

    public static void sort(char[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    private static List<Byte> listOf(byte[] a) {
        if (a == null) return null;
        List<Byte> list = new ArrayList<>();
        for (byte item : a) list.add(item);
        return list;
    }

    public static String toString(byte[] a) {
        return "" + listOf(a);
    }

    public static boolean equals(byte[] a, byte[] b) {
        return Objects.equals(listOf(a), listOf(b));
    }

    public static int hashCode(byte[] a) {
        return Objects.hashCode(listOf(a));
    }

    public static void fill(byte[] a, byte value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static byte[] copyOf(byte[] a, int length) {
        return copyOfRange(a, 0, length);
    }

    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return (byte[]) slice(a, a.length, from, to);
    }

    public static int binarySearch(byte[] a, byte key) {
        return Collections.search(a.length, i -> Byte.compare(a[i], key));
    }

    public static void sort(byte[] a) {
        sortNumbers(a, 0, a.length);
    }

    public static void sort(byte[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    private static List<Boolean> listOf(boolean[] a) {
        if (a == null) return null;
        List<Boolean> list = new ArrayList<>();
        for (boolean item : a) list.add(item);
        return list;
    }

    public static String toString(boolean[] a) {
        return "" + listOf(a);
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return Objects.equals(listOf(a), listOf(b));
    }

    public static int hashCode(boolean[] a) {
        return Objects.hashCode(listOf(a));
    }

    public static void fill(boolean[] a, boolean value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static boolean[] copyOf(boolean[] a, int length) {
        return copyOfRange(a, 0, length);
    }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return (boolean[]) slice(a, a.length, from, to);
    }
}

final class Collections {

    public static <T> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<T> order) {
        list.sort(order);
    }

    public static <T> void swap(List<T> list, int i, int j) {
        list.set(i, list.set(j, list.get(i)));
    }

    public static <T> void reverse(List<T> list) {
        for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
    }

    public static <T> void shuffle(List<T> list) {
        shuffle(list, new Random());
    }

    public static <T> void shuffle(List<T> list, Random random) {
        for (int i = list.size(); i > 1; i--) swap(list, i - 1, random.nextInt(i));
    }

    public static <T> void fill(List<T> list, T value) {
        list.replaceAll(old -> value);
    }

    public static <T> T max(Collection<T> items) {
        return max(items, Comparator.<T>naturalOrder());
    }

    public static <T> T min(Collection<T> items) {
        return min(items, Comparator.<T>naturalOrder());
    }

    public static <T> T max(Collection<T> items, Comparator<T> order) {
        return items.stream().max(order).get();
    }

    public static <T> T min(Collection<T> items, Comparator<T> order) {
        return items.stream().min(order).get();
    }

    public static <T> int frequency(Collection<T> items, Object wanted) {
        return (int) items
            .stream()
            .filter(item -> Objects.equals(wanted, item))
            .count();
    }

    public static <T> boolean addAll(Collection<T> to, T... items) {
        return to.addAll(Arrays.asList(items));
    }

    public static <T> Comparator<T> reverseOrder() {
        return Comparator.reverseOrder();
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return order.reversed();
    }

    public static <T> List<T> emptyList() {
        return List.of();
    }

    public static <T> List<T> singletonList(T item) {
        return List.of(item);
    }

    public static <T> List<T> nCopies(int count, T item) {
        return Stream.generate(() -> item)
            .limit(count)
            .toList();
    }

    public static <T> List<T> unmodifiableList(List<T> list) {
        return new ReadOnlyList<>(list);
    }

    public static <T> void rotate(List<T> list, int by) {
        List<T> old = new ArrayList<>(list);
        for (int i = 0; i < old.size(); i++) list.set(Math.floorMod(i + by, old.size()), old.get(i));
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return list;
    }

    public static <T> int binarySearch(List<T> list, T key) {
        return search(list.size(), i -> ((Comparable<T>) list.get(i)).compareTo(key));
    }

    /** The place at which `against` is 0, or else -1 less the place where that would go. */
    private static int search(int count, IntUnaryOperator against) {
        int low = 0,
            high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1,
                side = against.applyAsInt(middle);
            if (side == 0) return middle;
            if (side < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -low - 1;
    }
}

final class Objects {

    public static boolean equals(Object a, Object b) {
        return a == b || (a != null && a.equals(b));
    }

    public static int hashCode(Object value) {
        return value == null ? 0 : value.hashCode();
    }

    public static int hash(Object... values) {
        return Arrays.hashCode(values);
    }

    public static String toString(Object value) {
        return "" + value;
    }

    public static boolean isNull(Object value) {
        return value == null;
    }

    public static boolean nonNull(Object value) {
        return value != null;
    }

    public static <T> T requireNonNullElse(T value, T otherwise) {
        return value != null ? value : requireNonNull(otherwise, "defaultObj");
    }

    public static <T> T requireNonNull(T value) {
        return requireNonNull(value, null);
    }

    public static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }
}
