package java.lang;

abstract class Number {

    public abstract int intValue();

    public abstract long longValue();

    public abstract double doubleValue();

    public float floatValue() {
        return (float) doubleValue();
    }

    public short shortValue() {
        return (short) intValue();
    }

    public byte byteValue() {
        return (byte) intValue();
    }
}

final class Integer extends Number implements Comparable<Integer> {

    public static final int MIN_VALUE = 0x80000000,
        MAX_VALUE = 0x7fffffff,
        SIZE = 32,
        BYTES = 4;
    private static final Integer[] small = new Integer[256];
    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        value = parseInt(text);
    }

    public static Integer valueOf(String text) {
        return parseInt(text);
    }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) return new Integer(value);
        int at = value + 128;
        return small[at] != null ? small[at] : (small[at] = new Integer(value));
    }

    public static int compare(int a, int b) {
        return a < b ? -1 : a > b ? 1 : 0;
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static int hashCode(int value) {
        return value;
    }

    public static Integer getInteger(String key) {
        Long value = Long.getLong(key);
        return value == null || value != value.intValue() ? null : Integer.valueOf(value.intValue());
    }

    public static Integer getInteger(String key, int otherwise) {
        return getInteger(key) == null ? otherwise : getInteger(key);
    }

    public static int parseInt(String text) {
        return parseInt(text, 10);
    }

    public static int parseInt(String text, int radix) {
        return (int) Long.read(text, radix, 32);
    }

    public static String toString(int value) {
        return "" + value;
    }

    public static String toString(int value, int radix) {
        return Long.toString(value, radix);
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int bitCount(int value) {
        return toBinaryString(value).replace("0", "").length();
    }

    public static String toBinaryString(int value) {
        return Long.unsigned(value, 32, 2);
    }

    public static String toOctalString(int value) {
        return Long.unsigned(value, 32, 8);
    }

    public static String toHexString(int value) {
        return Long.unsigned(value, 32, 16);
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Integer that && compareTo(that) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return "" + value;
    }
}

final class Long extends Number implements Comparable<Long> {

    public static final long MIN_VALUE = 0x8000000000000000L,
        MAX_VALUE = 0x7fffffffffffffffL;
    private static final Long[] small = new Long[256];
    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        value = parseLong(text);
    }

    public static Long valueOf(String text) {
        return parseLong(text);
    }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        int at = (int) value + 128;
        return small[at] != null ? small[at] : (small[at] = new Long(value));
    }

    public static int compare(long a, long b) {
        return a < b ? -1 : a > b ? 1 : 0;
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static int hashCode(long value) {
        return (int) (value ^ (value >>> 32));
    }

    private static native long parse(String text, int radix, int bits);

    private static native String unsigned(long value, int bits, int radix);

    private static long read(String text, int radix, int bits) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        return parse(text, radix, bits);
    }

    public static Long getLong(String key, long otherwise) {
        return getLong(key) == null ? otherwise : getLong(key);
    }

    /** A system property, in decimal, hexadecimal or octal. */
    public static Long getLong(String key) {
        String text = System.getProperty(key, ""),
            digits = text.replaceFirst("^([+-]?)(0[xX]|#)(?=\\w)", "$1");
        try {
            return read(digits, digits.length() < text.length() ? 16 : text.matches("[+-]?0.+") ? 8 : 10, 64);
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    public static long parseLong(String text) {
        return read(text, 10, 64);
    }

    public static long parseLong(String text, int radix) {
        return read(text, radix, 64);
    }

    public static native String toString(long value);

    public static native String toString(long value, int radix);

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static String toBinaryString(long value) {
        return Long.unsigned(value, 64, 2);
    }

    public static String toOctalString(long value) {
        return Long.unsigned(value, 64, 8);
    }

    public static String toHexString(long value) {
        return Long.unsigned(value, 64, 16);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Long that && compareTo(that) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return "" + value;
    }
}

final class Short extends Number implements Comparable<Short> {

    public static final short MIN_VALUE = -32768,
        MAX_VALUE = 32767;
    private static final Short[] small = new Short[256];
    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) {
        value = parseShort(text);
    }

    public static Short valueOf(String text) {
        return parseShort(text);
    }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) return new Short(value);
        int at = value + 128;
        return small[at] != null ? small[at] : (small[at] = new Short(value));
    }

    public static int compare(short a, short b) {
        return a - b;
    }

    public static int hashCode(short value) {
        return value;
    }

    public static short parseShort(String text) {
        return (short) Long.read(text, 10, 16);
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Short that && compareTo(that) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return "" + value;
    }
}

final class Byte extends Number implements Comparable<Byte> {

    public static final byte MIN_VALUE = -128,
        MAX_VALUE = 127;
    private static final Byte[] small = new Byte[256];
    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) {
        value = parseByte(text);
    }

    public static Byte valueOf(String text) {
        return parseByte(text);
    }

    public static Byte valueOf(byte value) {
        if (value < -128 || value > 127) return new Byte(value);
        int at = value + 128;
        return small[at] != null ? small[at] : (small[at] = new Byte(value));
    }

    public static int compare(byte a, byte b) {
        return a - b;
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static byte parseByte(String text) {
        return (byte) Long.read(text, 10, 8);
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Byte that && compareTo(that) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return "" + value;
    }
}

final class Double extends Number implements Comparable<Double> {

    public static final double MIN_VALUE = 4.9e-324,
        MIN_NORMAL = 2.2250738585072014e-308,
        MAX_VALUE = 1.7976931348623157e308,
        POSITIVE_INFINITY = 1.0 / 0,
        NEGATIVE_INFINITY = -1.0 / 0,
        NaN = 0.0 / 0;
    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) {
        value = parseDouble(text);
    }

    public static Double valueOf(String text) {
        return parseDouble(text);
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static native String toString(double value);

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(double value) {
        return Math.abs(value) <= MAX_VALUE;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static double sum(double a, double b) {
        return a + b;
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    public static native double parseDouble(String text);

    public static native long doubleToLongBits(double value);

    public static native double longBitsToDouble(long bits);

    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : a == b && a != 0 ? 0 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public double doubleValue() {
        return value;
    }

    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Double that && compareTo(that) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return "" + value;
    }
}

final class Float extends Number implements Comparable<Float> {

    public static final float MIN_VALUE = 1.4e-45f,
        MAX_VALUE = 3.4028235e38f,
        POSITIVE_INFINITY = 1f / 0,
        NEGATIVE_INFINITY = -1f / 0,
        NaN = 0f / 0;
    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(String text) {
        value = parseFloat(text);
    }

    public static Float valueOf(String text) {
        return parseFloat(text);
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static native String toString(float value);

    public static boolean isNaN(float value) {
        return value != value;
    }

    public static boolean isInfinite(float value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(float value) {
        return Math.abs(value) <= MAX_VALUE;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static float sum(float a, float b) {
        return a + b;
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public static float parseFloat(String text) {
        return (float) Double.parseDouble(text);
    }

    public static native int floatToIntBits(float value);

    public static int compare(float a, float b) {
        return Double.compare(a, b);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public double doubleValue() {
        return value;
    }

    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Float that && compareTo(that) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return "" + value;
    }
}

final class Boolean implements Comparable<Boolean> {

    public static final Boolean TRUE = new Boolean(true),
        FALSE = new Boolean(false);
    private final boolean value;

    public Boolean(boolean value) {
        this.value = value;
    }

    public static Boolean valueOf(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Boolean valueOf(String text) {
        return parseBoolean(text);
    }

    public static boolean getBoolean(String key) {
        return parseBoolean(System.getProperty(key));
    }

    public static boolean parseBoolean(String text) {
        return "true".equalsIgnoreCase(text);
    }

    public static int compare(boolean a, boolean b) {
        return a == b ? 0 : a ? 1 : -1;
    }

    public static String toString(boolean value) {
        return "" + value;
    }

    public static int hashCode(boolean value) {
        return value ? 1231 : 1237;
    }

    public boolean booleanValue() {
        return value;
    }

    public int compareTo(Boolean other) {
        return compare(value, other.value);
    }

    public boolean equals(Object other) {
        return other instanceof Boolean that && value == that.value;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public String toString() {
        return "" + value;
    }
}
