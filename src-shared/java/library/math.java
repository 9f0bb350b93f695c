package java.lang;

class Math {

    public static final double PI = 3.141592653589793,
        E = 2.718281828459045;

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double asin(double x);

    public static native double acos(double x);

    public static native double atan(double x);

    public static native double sinh(double x);

    public static native double cosh(double x);

    public static native double tanh(double x);

    public static native double exp(double x);

    public static native double expm1(double x);

    public static native double log(double x);

    public static native double log10(double x);

    public static native double log1p(double x);

    public static native double sqrt(double x);

    public static native double cbrt(double x);

    public static native double floor(double x);

    public static native double ceil(double x);

    public static native double abs(double x);

    public static native double atan2(double a, double b);

    public static native double pow(double a, double b);

    public static native double hypot(double a, double b);

    public static native double min(double a, double b);

    public static native double max(double a, double b);

    public static native float abs(float x);

    public static native float min(float a, float b);

    public static native float max(float a, float b);

    public static native int min(int a, int b);

    public static native int max(int a, int b);

    private static native double nearest(double x);

    public static int abs(int x) {
        return x < 0 ? -x : x;
    }

    public static long abs(long x) {
        return x < 0 ? -x : x;
    }

    public static long min(long a, long b) {
        return a < b ? a : b;
    }

    public static long max(long a, long b) {
        return a > b ? a : b;
    }

    public static long round(double x) {
        return (long) nearest(x);
    }

    public static int round(float x) {
        return (int) nearest(x);
    }

    public static double rint(double x) {
        return abs(x % 1) == 0.5 ? 2 * nearest(x / 2) : nearest(x);
    }

    public static double signum(double x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static float signum(float x) {
        return (float) signum((double) x);
    }

    public static double copySign(double size, double sign) {
        return sign < 0 || 1 / sign < 0 ? -abs(size) : abs(size);
    }

    public static double toRadians(double degrees) {
        return degrees * 0.017453292519943295;
    }

    public static double toDegrees(double radians) {
        return radians * 57.29577951308232;
    }

    public static float copySign(float size, float sign) {
        return (float) copySign((double) size, sign);
    }

    public static double ulp(double x) {
        return Double.longBitsToDouble(Double.doubleToLongBits(abs(x)) + 1) - abs(x);
    }

    public static float ulp(float x) {
        return (float) Math.max(ulp((double) x) * 0x20000000, Float.MIN_VALUE);
    }

    public static int floorDiv(int a, int b) {
        return a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0);
    }

    public static long floorDiv(long a, long b) {
        return a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0);
    }

    public static int floorMod(long a, int b) {
        return (int) floorMod(a, (long) b);
    }

    public static int floorMod(int a, int b) {
        return a - floorDiv(a, b) * b;
    }

    public static long floorMod(long a, long b) {
        return a - floorDiv(a, b) * b;
    }

    public static int clamp(int x, int least, int most) {
        return min(most, max(x, least));
    }

    public static long clamp(long x, long least, long most) {
        return min(most, max(x, least));
    }

    public static float clamp(float x, float least, float most) {
        return min(most, max(x, least));
    }

    public static double clamp(double x, double least, double most) {
        return min(most, max(x, least));
    }

    public static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static int addExact(int a, int b) {
        return toIntExact((long) a + b);
    }

    public static int subtractExact(int a, int b) {
        return toIntExact((long) a - b);
    }

    public static int multiplyExact(int a, int b) {
        return toIntExact((long) a * b);
    }

    public static double random() {
        return Random.shared.nextDouble();
    }
}

final class StrictMath extends Math {}

package java.util;

/** The generator that Java's specification fixes. Its 48 bits are kept as two ints, since longs are slow here. */
class Random {

    private static final Random shared = new Random((long) Machine.epoch());
    private int high, low;
    private double spareGaussian = Double.NaN;

    public Random() {
        this(shared.nextLong());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        high = (int) ((seed >> 24) ^ 0x5DE) & 0xFFFFFF;
        low = (int) (seed ^ 0xECE66D) & 0xFFFFFF;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        int carry = (int) (((double) low * 0xECE66D + 11) / 0x1000000);
        high = (high * 0xECE66D + low * 0x5DE + carry) & 0xFFFFFF;
        low = (low * 0xECE66D + 11) & 0xFFFFFF;
        return ((high << 8) | (low >> 16)) >>> (32 - bits);
    }

    public int nextInt() {
        return next(32);
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public IntStream ints(int from, int bound) {
        checkOrder(from < bound);
        return new IntStream(Stream.generate(() -> nextInt(from, bound)));
    }

    public IntStream ints(long count, int from, int bound) {
        return ints(from, bound).limit(count);
    }

    public DoubleStream doubles() {
        return new DoubleStream(Stream.generate(() -> nextDouble()));
    }

    public DoubleStream doubles(long count) {
        return doubles().limit(count);
    }

    public DoubleStream doubles(long count, double from, double bound) {
        checkOrder(from < bound);
        return doubles(count).map(share -> share * (bound - from) + from);
    }

    public float nextFloat() {
        return next(24) / 16777216f;
    }

    public float nextFloat(float bound) {
        return nextFloat() * bound;
    }

    public float nextFloat(float from, float bound) {
        return nextFloat() * (bound - from) + from;
    }

    public double nextDouble() {
        return (next(26) * 134217728.0 + next(27)) / 9007199254740992.0;
    }

    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    public double nextDouble(double from, double bound) {
        checkOrder(from < bound);
        return nextDouble() * (bound - from) + from;
    }

    private static void checkOrder(boolean holds) {
        if (!holds) throw new IllegalArgumentException("bound must be greater than origin");
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & (bound - 1)) == 0) return (int) ((next(31) / 2147483648.0) * bound);
        return evenlyBelow(bound, next(31));
    }

    public int nextInt(int from, int bound) {
        checkOrder(from < bound);
        int count = bound - from,
            drawn = nextInt();
        while (count < 0 && (drawn < from || drawn >= bound)) drawn = nextInt();
        return count < 0
            ? drawn
            : from + ((count & (count - 1)) == 0 ? drawn & (count - 1) : evenlyBelow(count, drawn >>> 1));
    }

    /** Draws again when `drawn` lies in the last, partial run of `count` values. */
    private int evenlyBelow(int count, int drawn) {
        while (drawn - (drawn % count) + count - 1 < 0) drawn = next(31);
        return drawn % count;
    }

    /** Marsaglia's polar method, which gives two at a time. */
    public double nextGaussian() {
        double spare = spareGaussian,
            x,
            y,
            square;
        spareGaussian = Double.NaN;
        if (spare == spare) return spare;
        do {
            x = 2 * nextDouble() - 1;
            y = 2 * nextDouble() - 1;
            square = x * x + y * y;
        } while (square >= 1 || square == 0);
        double scale = Math.sqrt((-2 * Math.log(square)) / square);
        spareGaussian = y * scale;
        return x * scale;
    }
}

package java.util.concurrent;

final class ThreadLocalRandom extends Random {

    private static final ThreadLocalRandom only = new ThreadLocalRandom();

    public static ThreadLocalRandom current() {
        return only;
    }
}

package java.security;

final class SecureRandom extends Random {}
