package java.math;

/** A long is a JavaScript bigint, so `value` holds any size as long as only the native does sums with it. */
final class BigInteger extends Number implements Comparable<BigInteger>, Exact {

    public static final BigInteger ZERO = valueOf(0),
        ONE = valueOf(1),
        TWO = valueOf(2),
        TEN = valueOf(10);
    private final long value;

    private BigInteger(long value) {
        this.value = value;
    }

    public BigInteger(String text) {
        if (!text.matches("[+-]?\\d+")) throw new NumberFormatException("For input string: \"" + text + "\"");
        value = parse(text);
    }

    private static native long parse(String text);

    private static native long work(long a, String operator, long b);

    private static long divisor(BigInteger other) {
        if (other.value == 0) throw new ArithmeticException("BigInteger divide by zero");
        return other.value;
    }

    public static BigInteger valueOf(long value) {
        return new BigInteger(value);
    }

    public BigInteger add(BigInteger other) {
        return valueOf(work(value, "+", other.value));
    }

    public BigInteger subtract(BigInteger other) {
        return valueOf(work(value, "-", other.value));
    }

    public BigInteger multiply(BigInteger other) {
        return valueOf(work(value, "*", other.value));
    }

    public BigInteger divide(BigInteger other) {
        return valueOf(work(value, "/", divisor(other)));
    }

    public BigInteger remainder(BigInteger other) {
        return valueOf(work(value, "%", divisor(other)));
    }

    public BigInteger mod(BigInteger other) {
        if (other.value <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        return remainder(other).add(other).remainder(other);
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        return valueOf(work(value, "**", exponent));
    }

    public BigInteger negate() {
        return ZERO.subtract(this);
    }

    public BigInteger abs() {
        return value < 0 ? negate() : this;
    }

    public BigInteger min(BigInteger other) {
        return value < other.value ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return value > other.value ? this : other;
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger a = this;
        while (other.value != 0) {
            BigInteger left = a.remainder(other);
            a = other;
            other = left;
        }
        return a.abs();
    }

    public int signum() {
        return compareTo(ZERO);
    }

    public int compareTo(BigInteger other) {
        return value < other.value ? -1 : value > other.value ? 1 : 0;
    }

    public long longValue() {
        return work(value, "wrap", 64);
    }

    public int intValue() {
        return (int) longValue();
    }

    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    public float floatValue() {
        return (float) doubleValue();
    }

    public boolean equals(Object other) {
        return other instanceof BigInteger that && value == that.value;
    }

    public String toString() {
        return Long.toString(value);
    }

    public String printed(String conversion, int places) {
        return conversion == "d" ? toString() : null;
    }

    public int hashCode() {
        int hash = 0,
            weight = 1;
        for (BigInteger left = abs(); left.value != 0; left = left.divide(valueOf(1L << 32)), weight *= 31) hash +=
            weight * left.intValue();
        return hash * signum();
    }
}

enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY
}

final class MathContext {

    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN),
        DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN),
        DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN),
        UNLIMITED = new MathContext(0);
    private final int digits;
    private final RoundingMode mode;

    public MathContext(int digits) {
        this(digits, RoundingMode.HALF_UP);
    }

    public MathContext(int digits, RoundingMode mode) {
        if (digits < 0) throw new IllegalArgumentException("Digits < 0");
        this.digits = digits;
        this.mode = mode;
    }
}

/** A whole number, with its point moved `scale` places to the left. */
final class BigDecimal extends Number implements Comparable<BigDecimal>, Exact {

    public static final BigDecimal ZERO = valueOf(0),
        ONE = valueOf(1),
        TEN = valueOf(10);
    public static final int ROUND_UP = 0,
        ROUND_DOWN = 1,
        ROUND_CEILING = 2,
        ROUND_FLOOR = 3,
        ROUND_HALF_UP = 4,
        ROUND_HALF_DOWN = 5,
        ROUND_HALF_EVEN = 6;
    private final BigInteger whole;
    private final int scale;

    public BigDecimal(BigInteger whole, int scale) {
        this.whole = whole;
        this.scale = scale;
    }

    public BigDecimal(BigInteger whole) {
        this(whole, 0);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value));
    }

    public BigDecimal(double value) {
        if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
        int twos = 0;
        for (; value != Math.floor(value); value *= 2) twos--;
        for (; Math.abs(value) > 1e18; value /= 2) twos++;
        scale = Math.max(0, -twos);
        whole = BigInteger.valueOf((long) value).multiply(BigInteger.valueOf(twos < 0 ? 5 : 2).pow(Math.abs(twos)));
    }

    public BigDecimal(String text) {
        if (!text.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?")) throw new NumberFormatException(
            "For input string: \"" + text + "\""
        );
        String[] parts = text.split("[eE]");
        whole = new BigInteger(parts[0].replace(".", ""));
        scale = parts[0].replaceAll("^[^.]*\\.?", "").length() - (parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
    }

    public static BigDecimal valueOf(long value) {
        return new BigDecimal(value);
    }

    public static BigDecimal valueOf(double value) {
        return new BigDecimal("" + value);
    }

    private BigInteger wholeAt(int finer) {
        return whole.multiply(BigInteger.TEN.pow(finer - scale));
    }

    public BigDecimal add(BigDecimal other) {
        int finer = Math.max(scale, other.scale);
        return new BigDecimal(wholeAt(finer).add(other.wholeAt(finer)), finer);
    }

    public BigDecimal subtract(BigDecimal other) {
        return add(other.negate());
    }

    public BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(whole.multiply(other.whole), scale + other.scale);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal pow(int exponent) {
        return new BigDecimal(whole.pow(exponent), scale * exponent);
    }

    public BigDecimal negate() {
        return new BigDecimal(whole.negate(), scale);
    }

    public BigDecimal abs() {
        return new BigDecimal(whole.abs(), scale);
    }

    public BigDecimal setScale(int places) {
        return setScale(places, RoundingMode.UNNECESSARY);
    }

    public BigDecimal setScale(int places, int mode) {
        return divide(ONE, places, mode);
    }

    public BigDecimal setScale(int places, RoundingMode mode) {
        return divide(ONE, places, mode);
    }

    public BigDecimal divide(BigDecimal other, RoundingMode mode) {
        return divide(other, scale, mode);
    }

    public BigDecimal divide(BigDecimal other, int places, int mode) {
        return divide(other, places, RoundingMode.values()[mode]);
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : trimmed(Integer.MIN_VALUE);
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        return whole.abs().toString().length();
    }

    public int signum() {
        return whole.signum();
    }

    public int compareTo(BigDecimal other) {
        return subtract(other).signum();
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).whole;
    }

    public long longValue() {
        return toBigInteger().longValue();
    }

    public int intValue() {
        return (int) longValue();
    }

    public double doubleValue() {
        return Double.parseDouble(whole + "e" + -scale);
    }

    public float floatValue() {
        return (float) doubleValue();
    }

    public boolean equals(Object other) {
        return other instanceof BigDecimal that && scale == that.scale && whole.equals(that.whole);
    }

    public int hashCode() {
        return 31 * whole.hashCode() + scale;
    }

    public String printed(String conversion, int places) {
        return conversion == "f" ? setScale(places, RoundingMode.HALF_UP).toPlainString() : null;
    }

    public BigDecimal divide(BigDecimal other, int places, RoundingMode mode) {
        if (other.signum() == 0) throw new ArithmeticException("/ by zero");
        int finer = Math.max(scale, other.scale + places),
            sign = signum() * other.signum();
        BigInteger top = wholeAt(finer),
            bottom = other.wholeAt(finer - places),
            cut = top.divide(bottom),
            left = top.remainder(bottom);
        int pastHalf = left.add(left).abs().compareTo(bottom.abs());
        boolean goesOut =
            left.signum() != 0 &&
            switch (mode) {
                case UP -> true;
                case DOWN -> false;
                case CEILING -> sign > 0;
                case FLOOR -> sign < 0;
                case HALF_UP -> pastHalf >= 0;
                case HALF_DOWN -> pastHalf > 0;
                case HALF_EVEN -> pastHalf > 0 || (pastHalf == 0 && cut.intValue() % 2 != 0);
                case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
            };
        return new BigDecimal(goesOut ? cut.add(BigInteger.valueOf(sign)) : cut, places);
    }

    /** A quotient that ends needs fewer than four more places for each digit of the divisor. */
    public BigDecimal divide(BigDecimal other) {
        if (other.signum() == 0) throw new ArithmeticException(
            signum() == 0 ? "Division undefined" : "Division by zero"
        );
        BigDecimal cut = divide(other, scale - other.scale + 4 * other.precision(), RoundingMode.DOWN);
        if (cut.multiply(other).compareTo(this) != 0) throw new ArithmeticException(
            "Non-terminating decimal expansion; no exact representable decimal result."
        );
        return cut.trimmed(scale - other.scale);
    }

    public BigDecimal divide(BigDecimal other, MathContext context) {
        if (context.digits == 0 || signum() == 0 || other.signum() == 0) return divide(other);
        int places = scale - other.scale + other.precision() + context.digits;
        places -= divide(other, places, RoundingMode.DOWN).precision() - context.digits;
        BigDecimal near = divide(other, places, context.mode).round(context);
        return near.multiply(other).compareTo(this) == 0 ? near.trimmed(scale - other.scale) : near;
    }

    /** Rounding 999 up gains a digit, so it may take two goes. */
    public BigDecimal round(MathContext context) {
        return context.digits == 0 || precision() <= context.digits
            ? this
            : setScale(scale - precision() + context.digits, context.mode).round(context);
    }

    private BigDecimal trimmed(int leastScale) {
        BigDecimal left = this;
        while (left.scale > leastScale && left.whole.remainder(BigInteger.TEN).signum() == 0)
            left = new BigDecimal(left.whole.divide(BigInteger.TEN), left.scale - 1);
        return left;
    }

    public String toPlainString() {
        if (scale <= 0) return wholeAt(0).toString();
        String digits = "0".repeat(Math.max(0, scale + 1 - precision())) + whole.abs();
        return (
            (signum() < 0 ? "-" : "") +
            digits.substring(0, digits.length() - scale) +
            "." +
            digits.substring(digits.length() - scale)
        );
    }

    public String toString() {
        int exponent = precision() - 1 - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        return new BigDecimal(whole, precision() - 1).toPlainString() + (exponent < 0 ? "E" : "E+") + exponent;
    }
}
