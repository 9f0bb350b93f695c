package java.lang;

interface CharSequence {
    int length();
    char charAt(int index);
}

/** `this` is a JavaScript string here, so == compares text. `new String(...)` calls `create`. */
final class String implements Comparable<String>, CharSequence {

    public static final Comparator<String> CASE_INSENSITIVE_ORDER = (a, b) -> a.compareToIgnoreCase(b);

    static String create() {
        return "";
    }

    static String create(CharSequence text) {
        return text.toString();
    }

    static String create(char[] letters) {
        return create(letters, 0, letters.length);
    }

    static String create(char[] letters, int from, int count) {
        String text = "";
        for (int i = 0; i < count; i++) text += letters[from + i];
        return text;
    }

    public static String valueOf(Object value) {
        return value == null ? "null" : value.toString();
    }

    public static String valueOf(char[] letters) {
        return create(letters);
    }

    public static String valueOf(boolean value) {
        return "" + value;
    }

    public static String valueOf(char value) {
        return "" + value;
    }

    public static String valueOf(int value) {
        return "" + value;
    }

    public static String valueOf(long value) {
        return "" + value;
    }

    public static String valueOf(float value) {
        return "" + value;
    }

    public static String valueOf(double value) {
        return "" + value;
    }

    public static String format(String format, Object... args) {
        return Format.format(format, args);
    }

    public static String format(Locale locale, String format, Object... args) {
        return Format.format(format, args);
    }

    public static String join(CharSequence between, CharSequence... parts) {
        return join(between, Arrays.asList(parts));
    }

    public static String join(CharSequence between, Iterable<?> parts) {
        StringJoiner all = new StringJoiner(between);
        for (Object part : parts) all.add("" + part);
        return all.toString();
    }

    public native int length();

    public native char charAt(int index);

    public native String substring(int from);

    public native String substring(int from, int to);

    public native int indexOf(int letter);

    public native int indexOf(int letter, int from);

    public native int indexOf(String part);

    public native int indexOf(String part, int from);

    public native int lastIndexOf(int letter);

    public native int lastIndexOf(int letter, int from);

    public native int lastIndexOf(String part);

    public native int lastIndexOf(String part, int from);

    public native boolean startsWith(String part);

    public native boolean startsWith(String part, int from);

    public native boolean endsWith(String part);

    public native String toUpperCase();

    public native String toLowerCase();

    public native String trim();

    public native String stripLeading();

    public native String stripTrailing();

    private native String swap(String old, String next);

    public native String replaceAll(String pattern, String replacement);

    public native String replaceFirst(String pattern, String replacement);

    public native boolean matches(String pattern);

    public native String[] split(String pattern);

    public native String[] split(String pattern, int limit);

    public native String repeat(int count);

    public native int compareTo(String other);

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && compareToIgnoreCase(other) == 0;
    }

    public boolean contentEquals(CharSequence other) {
        return this == other.toString();
    }

    public int compareToIgnoreCase(String other) {
        return toLowerCase().compareTo(other.toLowerCase());
    }

    public String toUpperCase(Locale locale) {
        return toUpperCase();
    }

    public String toLowerCase(Locale locale) {
        return toLowerCase();
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public boolean isBlank() {
        return strip().isEmpty();
    }

    public boolean contains(CharSequence part) {
        return indexOf(part.toString()) >= 0;
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String concat(String other) {
        return this + other.toString();
    }

    public String replace(char old, char next) {
        return swap("" + old, "" + next);
    }

    public String replace(CharSequence old, CharSequence next) {
        return swap(old.toString(), next.toString());
    }

    public String formatted(Object... args) {
        return Format.format(this, args);
    }

    public char[] toCharArray() {
        char[] letters = new char[length()];
        for (int i = 0; i < letters.length; i++) letters[i] = charAt(i);
        return letters;
    }

    public IntStream chars() {
        return IntStream.range(0, length()).map(i -> charAt(i));
    }

    public String intern() {
        return this;
    }

    public String toString() {
        return this;
    }
}

class StringBuilder implements CharSequence {

    /** Small additions gather in `tail`. A string made of very many pieces takes many times the room. */
    private String text = "",
        tail = "";

    public StringBuilder() {}

    public StringBuilder(int capacity) {}

    public StringBuilder(CharSequence start) {
        text = start.toString();
    }

    public StringBuilder append(Object value) {
        String piece = String.valueOf(value);
        tail += piece;
        // Reading a letter makes the engine join the pieces.
        if (tail.length() > 1000) {
            tail.charAt(0);
            toString();
        }
        if (text.length() > 20_000_000) throw new OutOfMemoryError(
            "a StringBuilder holds more than 20 million characters"
        );
        return this;
    }

    public StringBuilder append(char[] letters) {
        return append(String.valueOf(letters));
    }

    public StringBuilder append(CharSequence part, int from, int to) {
        return append(part.toString().substring(from, to));
    }

    public StringBuilder insert(int at, Object value) {
        return replace(at, at, "" + value);
    }

    public StringBuilder insert(int at, char[] letters) {
        return insert(at, String.valueOf(letters));
    }

    public StringBuilder replace(int from, int to, String part) {
        if (from > to) throw new StringIndexOutOfBoundsException(
            "start " + from + ", end " + to + ", length " + length()
        );
        text = toString().substring(0, from) + part + toString().substring(Math.min(to, length()));
        return this;
    }

    public StringBuilder delete(int from, int to) {
        return replace(from, to, "");
    }

    public StringBuilder deleteCharAt(int at) {
        charAt(at);
        return delete(at, at + 1);
    }

    public StringBuilder reverse() {
        String old = toString();
        text = "";
        for (int i = old.length() - 1; i >= 0; i--) text += old.charAt(i);
        return this;
    }

    public void setCharAt(int at, char letter) {
        charAt(at);
        replace(at, at + 1, "" + letter);
    }

    public void setLength(int length) {
        text = length <= length() ? toString().substring(0, length) : toString() + "\0".repeat(length - length());
    }

    public int length() {
        return text.length() + tail.length();
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public char charAt(int at) {
        return toString().charAt(at);
    }

    public int indexOf(String part) {
        return toString().indexOf(part);
    }

    public int lastIndexOf(String part) {
        return toString().lastIndexOf(part);
    }

    public String substring(int from) {
        return toString().substring(from);
    }

    public String substring(int from, int to) {
        return toString().substring(from, to);
    }

    public String toString() {
        text += tail;
        tail = "";
        return text;
    }
}

final class StringBuffer extends StringBuilder {

    public StringBuffer() {}

    public StringBuffer(int capacity) {}

    public StringBuffer(CharSequence start) {
        super(start);
    }
}

final class Character implements Comparable<Character> {

    public static final char MIN_VALUE = 0,
        MAX_VALUE = 65535;
    private static final Character[] small = new Character[128];
    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        return value > 127
            ? new Character(value)
            : small[value] != null
              ? small[value]
              : (small[value] = new Character(value));
    }

    public static native boolean isLetter(int letter);

    public static native boolean isDigit(int letter);

    public static native boolean isUpperCase(int letter);

    public static native boolean isLowerCase(int letter);

    public static native boolean isWhitespace(int letter);

    public static native char toUpperCase(char letter);

    public static native char toLowerCase(char letter);

    public static boolean isAlphabetic(int letter) {
        return isLetter(letter);
    }

    public static boolean isLetterOrDigit(int letter) {
        return isLetter(letter) || isDigit(letter);
    }

    public static boolean isSpaceChar(int letter) {
        return letter == ' ';
    }

    public static int getNumericValue(char letter) {
        return "0123456789abcdefghijklmnopqrstuvwxyz".indexOf(toLowerCase(letter));
    }

    public static int digit(char letter, int radix) {
        return getNumericValue(letter) < radix ? getNumericValue(letter) : -1;
    }

    public static char forDigit(int digit, int radix) {
        return digit >= 0 && digit < radix ? Integer.toString(digit, radix).charAt(0) : '\0';
    }

    public static int compare(char a, char b) {
        return a - b;
    }

    public static String toString(char value) {
        return "" + value;
    }

    public char charValue() {
        return value;
    }

    public int compareTo(Character other) {
        return value - other.value;
    }

    public boolean equals(Object other) {
        return other instanceof Character that && value == that.value;
    }

    public int hashCode() {
        return value;
    }

    public String toString() {
        return "" + value;
    }
}

package java.util;

/** Only locales that write numbers with a point. */
final class Locale {

    public static final Locale US = new Locale("en", "US"),
        UK = new Locale("en", "GB"),
        ENGLISH = new Locale("en"),
        ROOT = new Locale("");
    private final String name;

    public Locale(String language) {
        this(language, "");
    }

    public Locale(String language, String country) {
        name = language.toLowerCase() + (country.isEmpty() ? "" : "_" + country.toUpperCase());
        if (!name.matches("|en(_(US|GB|UK|CA|AU|NZ|IE))?")) throw Machine.unsupported("locale", name);
    }

    public boolean equals(Object other) {
        return other instanceof Locale locale && name.equals(locale.name);
    }

    public int hashCode() {
        return name.hashCode();
    }

    public String toString() {
        return name;
    }

    public static void setDefault(Locale locale) {}
}

final class StringJoiner {

    private final CharSequence between, before, after;
    private String text;

    public StringJoiner(CharSequence between) {
        this(between, "", "");
    }

    public StringJoiner(CharSequence between, CharSequence before, CharSequence after) {
        this.between = between;
        this.before = before;
        this.after = after;
    }

    public StringJoiner add(CharSequence part) {
        text = (text == null ? "" : text + between) + part;
        return this;
    }

    public String toString() {
        return before + (text == null ? "" : text) + after;
    }
}

final class StringTokenizer {

    private final ArrayDeque<String> tokens = new ArrayDeque<>();

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f");
    }

    public StringTokenizer(String text, String delimiters) {
        for (int from = 0, to = 0; to <= text.length(); to++) {
            if (to < text.length() && delimiters.indexOf(text.charAt(to)) < 0) continue;
            if (to > from) tokens.add(text.substring(from, to));
            from = to + 1;
        }
    }

    public boolean hasMoreTokens() {
        return !tokens.isEmpty();
    }

    public int countTokens() {
        return tokens.size();
    }

    public String nextToken() {
        return tokens.removeFirst();
    }
}

package java.text;

abstract class NumberFormat {

    public static NumberFormat getInstance() {
        return getNumberInstance();
    }

    public static NumberFormat getNumberInstance() {
        return new DecimalFormat();
    }

    public static NumberFormat getIntegerInstance() {
        return new DecimalFormat("#,##0");
    }

    public static NumberFormat getPercentInstance() {
        return new DecimalFormat("#,##0%");
    }

    public abstract void setMaximumFractionDigits(int places);

    public abstract void setMinimumFractionDigits(int places);

    public abstract void setGroupingUsed(boolean isGrouped);

    public abstract String format(double value);
}

/** Patterns of 0, #, a comma and a point, with plain text before and after. */
final class DecimalFormat extends NumberFormat {

    private final String before, after;
    private boolean isGrouped;
    private final int leastWhole;
    private int leastPlaces, mostPlaces;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        if (!pattern.matches("(?=.*[#0])[^#0.,;%'E]*[#0,]*(\\.[#0]*)?[^#0.,;'E]*")) throw Machine.unsupported(
            "pattern",
            pattern
        );
        before = pattern.replaceAll("[#0.,].*", "");
        after = pattern.replaceAll(".*[#0.,]", "");
        String[] halves = pattern.substring(before.length(), pattern.length() - after.length()).split("\\.", -1);
        isGrouped = halves[0].contains(",");
        mostPlaces = halves.length > 1 ? halves[1].length() : 0;
        leastPlaces = halves.length > 1 ? halves[1].replace("#", "").length() : 0;
        leastWhole = pattern.contains("0") || halves[0].isEmpty() ? halves[0].replaceAll("[#,]", "").length() : 1;
    }

    public void setGroupingUsed(boolean isGrouped) {
        this.isGrouped = isGrouped;
    }

    public void setMaximumFractionDigits(int places) {
        mostPlaces = places;
        leastPlaces = Math.min(leastPlaces, places);
    }

    public void setMinimumFractionDigits(int places) {
        leastPlaces = places;
        mostPlaces = Math.max(mostPlaces, places);
    }

    public String format(double value) {
        if (value != value) return "NaN";
        String sign = value < 0 || 1 / value < 0 ? "-" : "";
        if (Double.isInfinite(value)) return sign + before + "\u221e" + after;
        String[] halves = (
            Format.evenlyRounded(Math.abs(value) * (after.contains("%") ? 100 : 1), mostPlaces) + "."
        ).split("\\.", -1);
        String whole = halves[0].replaceAll("^0", ""),
            places = halves[1].replaceAll("0+$", "");
        places += "0".repeat(Math.max(0, leastPlaces - places.length()));
        whole = "0".repeat(Math.max(0, Math.max(leastWhole, places.isEmpty() ? 1 : 0) - whole.length())) + whole;
        return (
            sign + before + (isGrouped ? Format.grouped(whole) : whole) + (places.isEmpty() ? "" : "." + places) + after
        );
    }
}
