// The course's input, output, chance and timing, written from their documented behaviour.
package edu.princeton.cs.algs4;

final class In {

    private final Scanner scanner;

    public In() {
        this(new Scanner(System.in));
    }

    public In(Scanner scanner) {
        this.scanner = scanner;
    }

    public In(File file) {
        this(file.getPath());
    }

    public In(String name) {
        if (name == null) throw new IllegalArgumentException("argument is null");
        if (Disk.read(name) == null) throw new IllegalArgumentException("Could not open " + name);
        scanner = new Scanner(Disk.read(name));
    }

    private void expect(boolean fits, String kind) {
        if (isEmpty()) throw new NoSuchElementException("the input has run out, and " + kind + " was to be read");
        if (!fits) throw new InputMismatchException(
            kind + " was to be read, but the input has \"" + scanner.next() + "\""
        );
    }

    public boolean exists() {
        return true;
    }

    public void close() {}

    public boolean isEmpty() {
        return !scanner.hasNext();
    }

    public boolean hasNextLine() {
        return scanner.hasNextLine();
    }

    public boolean hasNextChar() {
        return scanner.hasNextLine();
    }

    public String readLine() {
        return scanner.text.line();
    }

    public char readChar() {
        if (!hasNextChar()) expect(false, "a char");
        return (char) scanner.text.read();
    }

    public String readAll() {
        return scanner.text.rest();
    }

    public String readString() {
        expect(true, "a String");
        return scanner.next();
    }

    public int readInt() {
        expect(scanner.hasNextInt(), "an int");
        return scanner.nextInt();
    }

    public long readLong() {
        expect(scanner.hasNextLong(), "a long");
        return scanner.nextLong();
    }

    public short readShort() {
        return scanner.nextShort();
    }

    public byte readByte() {
        return scanner.nextByte();
    }

    public double readDouble() {
        expect(scanner.hasNextDouble(), "a double");
        return scanner.nextDouble();
    }

    public float readFloat() {
        return (float) readDouble();
    }

    public boolean readBoolean() {
        expect(scanner.nextMatches("(?i)true|false|0|1"), "a boolean");
        return scanner.next().matches("(?i)true|1");
    }

    public String[] readAllStrings() {
        String all = readAll().strip();
        return all.isEmpty() ? new String[0] : all.split("\\s+");
    }

    public String[] readAllLines() {
        List<String> lines = new ArrayList<>();
        while (hasNextLine()) lines.add(readLine());
        return lines.toArray(new String[0]);
    }

    public int[] readAllInts() {
        return Arrays.stream(readAllStrings()).mapToInt(Integer::parseInt).toArray();
    }

    public long[] readAllLongs() {
        String[] all = readAllStrings();
        long[] a = new long[all.length];
        for (int i = 0; i < a.length; i++) a[i] = Long.parseLong(all[i]);
        return a;
    }

    public double[] readAllDoubles() {
        return Arrays.stream(readAllStrings()).mapToDouble(Double::parseDouble).toArray();
    }

    public static int[] readInts(String name) {
        return new In(name).readAllInts();
    }

    public static double[] readDoubles(String name) {
        return new In(name).readAllDoubles();
    }

    public static String[] readStrings(String name) {
        return new In(name).readAllStrings();
    }
}

class StdIn {

    private static final In in = new In();

    public static boolean isEmpty() {
        return in.isEmpty();
    }

    public static boolean hasNextLine() {
        return in.hasNextLine();
    }

    public static boolean hasNextChar() {
        return in.hasNextChar();
    }

    public static String readLine() {
        return in.readLine();
    }

    public static char readChar() {
        return in.readChar();
    }

    public static String readAll() {
        return in.readAll();
    }

    public static String readString() {
        return in.readString();
    }

    public static int readInt() {
        return in.readInt();
    }

    public static long readLong() {
        return in.readLong();
    }

    public static short readShort() {
        return in.readShort();
    }

    public static byte readByte() {
        return in.readByte();
    }

    public static double readDouble() {
        return in.readDouble();
    }

    public static float readFloat() {
        return in.readFloat();
    }

    public static boolean readBoolean() {
        return in.readBoolean();
    }

    public static String[] readAllStrings() {
        return in.readAllStrings();
    }

    public static String[] readAllLines() {
        return in.readAllLines();
    }

    public static int[] readAllInts() {
        return in.readAllInts();
    }

    public static long[] readAllLongs() {
        return in.readAllLongs();
    }

    public static double[] readAllDoubles() {
        return in.readAllDoubles();
    }

    public static int[] readInts() {
        return readAllInts();
    }

    public static double[] readDoubles() {
        return readAllDoubles();
    }

    public static String[] readStrings() {
        return readAllStrings();
    }
}

final class Out extends PrintWriter {

    public Out() {
        super(false);
    }

    public Out(String name) {
        super(name);
    }
}

class StdOut {

    public static void print() {}

    public static void print(Object value) {
        System.out.print(value);
    }

    public static void println() {
        System.out.println();
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void printf(String format, Object... args) {
        System.out.printf(format, args);
    }

    public static void printf(Locale locale, String format, Object... args) {
        printf(format, args);
    }

    public static void close() {}
}

class StdRandom {

    private static long seed = (long) Machine.epoch() + 1;
    private static final Random random = new Random(seed);

    private static void require(boolean holds, String message) {
        if (!holds) throw new IllegalArgumentException(message);
    }

    private static void requireProbability(double chance) {
        require(chance >= 0 && chance <= 1, "a probability must be from 0 to 1");
    }

    public static void setSeed(long value) {
        random.setSeed((seed = value));
    }

    public static long getSeed() {
        return seed;
    }

    public static double uniformDouble() {
        return random.nextDouble();
    }

    public static double uniformDouble(double from, double to) {
        require(from < to, "the range is empty");
        return from + uniformDouble() * (to - from);
    }

    public static int uniformInt(int count) {
        require(count > 0, "the argument must be positive");
        return random.nextInt(count);
    }

    public static int uniformInt(int from, int to) {
        require(from < to, "the range is empty");
        return from + uniformInt(to - from);
    }

    public static double random() {
        return uniformDouble();
    }

    public static double uniform() {
        return uniformDouble();
    }

    public static double uniform(double from, double to) {
        return uniformDouble(from, to);
    }

    public static int uniform(int count) {
        return uniformInt(count);
    }

    public static int uniform(int from, int to) {
        return uniformInt(from, to);
    }

    public static boolean bernoulli() {
        return bernoulli(0.5);
    }

    public static boolean bernoulli(double chance) {
        requireProbability(chance);
        return uniformDouble() < chance;
    }

    public static double gaussian(double mean, double deviation) {
        return mean + deviation * gaussian();
    }

    public static double exponential(double rate) {
        require(rate > 0, "the rate must be positive");
        return -Math.log(1 - uniformDouble()) / rate;
    }

    public static double exp(double rate) {
        return exponential(rate);
    }

    public static int geometric(double chance) {
        requireProbability(chance);
        return (int) Math.ceil(Math.log(uniformDouble()) / Math.log(1 - chance));
    }

    public static int poisson(double mean) {
        require(mean > 0 && Double.isFinite(mean), "the mean must be positive and finite");
        int count = 0;
        for (double product = uniformDouble(); product >= Math.exp(-mean); product *= uniformDouble()) count++;
        return count;
    }

    public static int discrete(double[] chances) {
        require(Math.abs(Arrays.stream(chances).sum() - 1) <= 1e-14, "the probabilities must add up to 1");
        return pick(chances, uniformDouble());
    }

    public static int discrete(int[] counts) {
        return pick(
            Arrays.stream(counts)
                .mapToDouble(count -> count)
                .toArray(),
            uniformInt(Arrays.stream(counts).sum())
        );
    }

    private static int pick(double[] weights, double drawn) {
        for (double weight : weights) require(weight >= 0, "a weight cannot be negative");
        int at = 0;
        for (double sum = weights[0]; sum <= drawn && at < weights.length - 1; sum += weights[at]) at++;
        return at;
    }

    public static int[] permutation(int count) {
        int[] order = IntStream.range(0, count).toArray();
        shuffle(order);
        return order;
    }

    public static void shuffle(Object[] a) {
        for (int i = 0; i < a.length; i++) {
            int j = uniformInt(i, a.length);
            Object held = a[i];
            a[i] = a[j];
            a[j] = held;
        }
    }

    public static void shuffle(int[] a) {
        for (int i = 0; i < a.length; i++) {
            int j = uniformInt(i, a.length);
            int held = a[i];
            a[i] = a[j];
            a[j] = held;
        }
    }

    public static void shuffle(double[] a) {
        for (int i = 0; i < a.length; i++) {
            int j = uniformInt(i, a.length);
            double held = a[i];
            a[i] = a[j];
            a[j] = held;
        }
    }

    public static void shuffle(char[] a) {
        for (int i = 0; i < a.length; i++) {
            int j = uniformInt(i, a.length);
            char held = a[i];
            a[i] = a[j];
            a[j] = held;
        }
    }

    /** Marsaglia's polar method, with the second value thrown away. */
    public static double gaussian() {
        while (true) {
            double x = uniformDouble(-1, 1),
                y = uniformDouble(-1, 1),
                square = x * x + y * y;
            if (square < 1 && square > 0) return x * Math.sqrt((-2 * Math.log(square)) / square);
        }
    }
}

final class StdStats {

    private static double[] widened(int[] a) {
        return Arrays.stream(a)
            .mapToDouble(value -> value)
            .toArray();
    }

    public static double min(double[] a) {
        return Arrays.stream(a).min().orElse(Double.POSITIVE_INFINITY);
    }

    public static double max(double[] a) {
        return Arrays.stream(a).max().orElse(Double.NEGATIVE_INFINITY);
    }

    public static int min(int[] a) {
        return (int) min(widened(a));
    }

    public static int max(int[] a) {
        return (int) max(widened(a));
    }

    public static double sum(double[] a) {
        return Arrays.stream(a).reduce(0, Double::sum);
    }

    public static int sum(int[] a) {
        return Arrays.stream(a).sum();
    }

    public static double mean(double[] a) {
        return sum(a) / a.length;
    }

    public static double mean(int[] a) {
        return mean(widened(a));
    }

    public static double var(double[] a) {
        double mean = mean(a);
        return Arrays.stream(a).reduce(0, (sum, x) -> sum + (x - mean) * (x - mean)) / (a.length - 1);
    }

    public static double var(int[] a) {
        return var(widened(a));
    }

    public static double stddev(double[] a) {
        return Math.sqrt(var(a));
    }

    public static double stddev(int[] a) {
        return Math.sqrt(var(a));
    }

    public static double varp(double[] a) {
        double mean = mean(a);
        return Arrays.stream(a).reduce(0, (sum, x) -> sum + (x - mean) * (x - mean)) / a.length;
    }

    public static double stddevp(double[] a) {
        return Math.sqrt(varp(a));
    }

    public static void plotPoints(double[] a) {
        StdDraw.setXscale(-1, a.length);
        StdDraw.setPenRadius(1.0 / (3 * a.length));
        for (int at = 0; at < a.length; at++) StdDraw.point(at, a[at]);
    }

    public static void plotLines(double[] a) {
        StdDraw.setXscale(-1, a.length);
        StdDraw.setPenRadius();
        for (int at = 0; at + 1 < a.length; at++) StdDraw.line(at, a[at], at + 1, a[at + 1]);
    }

    public static void plotBars(double[] a) {
        StdDraw.setXscale(-1, a.length);
        for (int at = 0; at < a.length; at++) StdDraw.filledRectangle(at, a[at] / 2, 0.25, a[at] / 2);
    }
}

final class StdArrayIO {

    public static double[] readDouble1D() {
        double[] a = new double[StdIn.readInt()];
        Arrays.setAll(a, i -> StdIn.readDouble());
        return a;
    }

    public static int[] readInt1D() {
        int[] a = new int[StdIn.readInt()];
        Arrays.setAll(a, i -> StdIn.readInt());
        return a;
    }

    public static double[][] readDouble2D() {
        double[][] a = new double[StdIn.readInt()][StdIn.readInt()];
        for (double[] row : a) Arrays.setAll(row, i -> StdIn.readDouble());
        return a;
    }

    public static int[][] readInt2D() {
        int[][] a = new int[StdIn.readInt()][StdIn.readInt()];
        for (int[] row : a) Arrays.setAll(row, i -> StdIn.readInt());
        return a;
    }
}

final class Stopwatch {

    private final long start = System.currentTimeMillis();

    public double elapsedTime() {
        return (System.currentTimeMillis() - start) / 1000.0;
    }
}
