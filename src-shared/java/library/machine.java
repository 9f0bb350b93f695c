// What the rest of the library is built on. Sketches cannot name these classes.
package orblab;

final class Machine {

    /** Hands control back to the page if it is due a turn. Whatever can reach this becomes a generator. */
    static native void breathe();

    static native void sleep(double milliseconds);

    static native double now();

    static native double epoch();

    static native void write(String text, boolean isError);

    static native String readInput();

    static native String readFile(String name);

    static native String fileNames();

    static native String className(Object object);

    static native boolean isNamed(Object object, String className);

    static native Object copy(Object object);

    static native void trace(Throwable exception);

    /** Orb Lab's own words, from the `java.library` part of the catalogue. */
    static native String say(String id, String value, String other);

    static String say(String id, Object value) {
        return say(id, "" + value, "");
    }

    static UnsupportedOperationException unsupported(String id, Object value) {
        return new UnsupportedOperationException(say(id, value));
    }

    /** Ends the sketch, with a message that is given as JSON. */
    static native Throwable refuse(String wording);

    static String describe(Throwable exception) {
        return exception.toString();
    }

    static Throwable noCase() {
        return new IllegalStateException("no case of the switch fits");
    }

    /** The exception for a fault that the runtime found. */
    static Throwable fault(String name, String message) {
        return switch (name) {
            case "NullPointerException" -> new NullPointerException(message);
            case "ArithmeticException" -> new ArithmeticException(message);
            case "ArrayIndexOutOfBoundsException" -> new ArrayIndexOutOfBoundsException(message);
            case "StringIndexOutOfBoundsException" -> new StringIndexOutOfBoundsException(message);
            case "NegativeArraySizeException" -> new NegativeArraySizeException(message);
            case "ArrayStoreException" -> new ArrayStoreException(message);
            case "ClassCastException" -> new ClassCastException(message);
            case "NumberFormatException" -> new NumberFormatException(message);
            case "IllegalArgumentException" -> new IllegalArgumentException(message);
            case "NoSuchElementException" -> new NoSuchElementException(message);
            case "UnsupportedOperationException" -> new UnsupportedOperationException(message);
            case "StackOverflowError" -> new StackOverflowError();
            case "OutOfMemoryError" -> new OutOfMemoryError(message);
            default -> new Error(name + ": " + message);
        };
    }
}

/** A sketch may write files and read them back, but they last only as long as it runs. */
final class Disk {

    private static final HashMap<String, String> written = new HashMap<>();

    static String read(String name) {
        return written.containsKey(name) ? written.get(name) : Machine.readFile(name);
    }

    static String[] names() {
        TreeSet<String> names = new TreeSet<>(written.keySet());
        for (String name : Machine.fileNames().split("\n")) if (!name.isEmpty()) names.add(name);
        names.removeIf(name -> written.containsKey(name) && written.get(name) == null);
        return names.toArray(new String[0]);
    }

    static void append(String name, String text) {
        written.put(name, written.get(name) + text);
    }

    static void create(String name, boolean keep) {
        if (written.isEmpty()) Machine.write(Machine.say("notKept", name) + "\n", true);
        written.put(name, keep && read(name) != null ? read(name) : "");
    }

    static String open(String name) throws FileNotFoundException {
        if (read(name) == null) throw new FileNotFoundException(name + " (No such file or directory)");
        return read(name);
    }
}

/** The system's properties. Setting one changes nothing else. */
final class Settings {

    static final Map<String, String> all = new HashMap<>(
        Map.of("line.separator", "\n", "file.separator", "/", "user.dir", ".")
    );
}

/** Text that is read piece by piece. The standard input grows as more is asked for. */
final class Text {

    static final Text input = new Text("", true);
    private String text;
    private int at;
    private boolean isOpen;
    /** What a buffer is filled from. */
    private Text source;

    Text(String text, boolean isOpen) {
        this.text = text;
        this.isOpen = isOpen;
    }

    /** A reader's own buffer. A terminal hands over whole lines, so what one reader leaves of a line no other sees. */
    Text buffered() {
        if (this != input && source == null) return this;
        Text buffer = new Text("", true);
        buffer.source = this;
        return buffer;
    }

    /** Where the pattern next matches, from and to. */
    private static native int[] find(String text, String pattern, int from);

    /** Whether there is a character this far ahead. */
    boolean has(int ahead) {
        while (isOpen && at + ahead >= text.length()) {
            String more = source == null ? Machine.readInput() : source.wholeLine();
            isOpen = more != null;
            if (isOpen) text = text.substring(at) + more;
            if (isOpen) at = 0;
            Machine.breathe();
        }
        return at + ahead < text.length();
    }

    private boolean isBlank(int ahead) {
        return text.charAt(at + ahead) <= ' ';
    }

    int read() {
        return has(0) ? text.charAt(at++) : -1;
    }

    String take(int count) {
        at += count;
        return text.substring(at - count, at);
    }

    /** The next word, or null. A null delimiter means white space. */
    String token(String delimiter, boolean consume) {
        int from = 0,
            to;
        if (delimiter == null) {
            while (has(from) && isBlank(from)) from++;
            to = from;
            while (has(to) && !isBlank(to)) to++;
            if (from == to) return null;
        } else {
            // A delimiter that is tied to an end of the input needs all of it. Any other waits only for its own word.
            if (isOpen && find(delimiter, "\\\\[AZz]|(?<![\\\\\\[])[$^]", 0)[0] < delimiter.length()) readToEnd();
            boolean isWhole;
            do {
                int[] first = find(text, delimiter, at);
                from = first[0] == at ? first[1] - at : 0;
                int[] next = find(text, delimiter, at + from);
                to = (next[1] == at + from ? find(text, delimiter, at + from + 1)[0] : next[0]) - at;
                isWhole = at + to < text.length() || (delimiter.isEmpty() && to > from);
            } while (!isWhole && has(text.length() - at));
            if (!has(from)) return null;
        }
        String token = text.substring(at + from, at + to);
        if (consume) at += to;
        return token;
    }

    /** The next line with its ending, or null. */
    private String wholeLine() {
        if (!has(0)) return null;
        int length = 1;
        while (text.charAt(at + length - 1) != '\n' && has(length)) length++;
        return take(length);
    }

    String line() {
        String line = wholeLine();
        if (line == null) return null;
        int length = line.endsWith("\n") ? line.length() - 1 : line.length();
        return line.substring(0, length > 0 && line.charAt(length - 1) == '\r' ? length - 1 : length);
    }

    private void readToEnd() {
        if (isOpen && source != null) {
            text += source.rest();
            isOpen = false;
        }
        while (isOpen) has(text.length() - at);
    }

    String rest() {
        readToEnd();
        return take(text.length() - at);
    }
}

/** A number that no long or double can hold, and that gives printf its own digits. */
interface Exact {
    /** Null for a conversion that it lacks. */
    String printed(String conversion, int places);
}

/** printf. */
final class Format {

    private static native String[] parts(String format);

    private static native String decimal(double size, String conversion, int precision);

    static native String evenlyRounded(double size, int places);

    static String format(String format, Object[] args) {
        String[] parts = parts(format);
        String result = parts[0];
        for (int i = 1, next = 0, index = -1; i < parts.length; i += 6) {
            String flags = parts[i + 1],
                conversion = parts[i + 4],
                lower = conversion.toLowerCase(),
                piece;
            int width = parts[i + 2].isEmpty() ? 0 : Integer.parseInt(parts[i + 2]);
            int precision = parts[i + 3].isEmpty() ? -1 : Integer.parseInt(parts[i + 3]);
            if (!conversion.matches("[%nsSbBcCdxXofeEgG]")) throw new UnknownFormatConversionException(
                "Conversion = '" + (conversion.isEmpty() ? "%" : conversion) + "'"
            );
            if (lower == "%" || lower == "n") piece = lower == "n" ? "\n" : "%";
            else {
                if (!flags.contains("<")) index = parts[i].isEmpty() ? next++ : Integer.parseInt(parts[i]) - 1;
                if (args != null && index >= args.length) throw new MissingFormatArgumentException(
                    "Format specifier '" + specifier(parts, i) + "'"
                );
                String fault = faultIn(lower, flags, width, precision);
                if (fault != null) throw new IllegalFormatException(specifier(parts, i) + ": " + fault);
                piece = convert(args == null ? null : args[index], lower, flags, width, precision);
            }
            String padding = " ".repeat(Math.max(0, width - piece.length()));
            if (conversion != lower) piece = piece.toUpperCase();
            result += (flags.contains("-") ? piece + padding : padding + piece) + parts[i + 5];
        }
        return result;
    }

    /** The one whose parts start at `i`, for a message. */
    private static String specifier(String[] parts, int i) {
        String precision = parts[i + 3].isEmpty() ? "" : "." + Integer.parseInt(parts[i + 3]);
        return "%" + parts[i + 1] + parts[i + 2] + precision + parts[i + 4];
    }

    /** Java has a subclass of IllegalFormatException for each of these. Some, such as %0.2f, are good C. */
    private static String faultIn(String conversion, String flags, int width, int precision) {
        if (conversion == "c" && precision >= 0) return "a character has no precision";
        if (flags.isEmpty()) return null;
        if (width == 0 && flags.matches(".*[-0].*")) return "the flags - and 0 need a width after them";
        if (flags.matches("(?=.*-).*0.*|(?=.*\\+).* .*")) return "these flags cannot go together";
        String unfit = "sbc".contains(conversion)
            ? "+ 0,("
            : "xo".contains(conversion)
              ? "+ ,("
              : conversion == "e"
                ? ","
                : "";
        for (char flag : unfit.toCharArray())
            if (flags.indexOf(flag) >= 0) return "the flag '" + flag + "' does not suit it";
        return null;
    }

    private static String convert(Object value, String conversion, String flags, int width, int precision) {
        if (conversion == "b" && !(value instanceof Boolean)) value = value != null;
        if (conversion == "s" || conversion == "b" || value == null) {
            String text = "" + value;
            return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
        }
        if (value instanceof Exact exact) {
            String text = exact.printed(conversion, precision < 0 ? 6 : precision);
            if (text == null) throw new UnsupportedOperationException(
                Machine.say("conversion", "" + conversion, Machine.className(value))
            );
            return signed(exact.toString().startsWith("-"), text.replace("-", ""), flags, width);
        }
        int bits =
            value instanceof Long
                ? 64
                : value instanceof Integer
                  ? 32
                  : value instanceof Short
                    ? 16
                    : value instanceof Byte
                      ? 8
                      : 0;
        if (conversion == "c" && (bits > 0 || value instanceof Character)) return bits > 0
            ? "" + (char) ((Number) value).intValue()
            : value.toString();
        if (bits > 0 && "dxo".contains(conversion)) {
            if (precision >= 0) throw new IllegalFormatPrecisionException("" + precision);
            long whole = ((Number) value).longValue();
            if (conversion == "d") return signed(whole < 0, ("" + whole).replace("-", ""), flags, width);
            return signed(
                false,
                (flags.contains("#") ? (conversion == "x" ? "0x" : "0") : "") +
                    Long.unsigned(whole, bits, conversion == "x" ? 16 : 8),
                flags,
                width
            );
        }
        if (
            !(value instanceof Double || value instanceof Float) || !"feg".contains(conversion)
        ) throw new IllegalFormatConversionException(conversion + " != " + Machine.className(value));
        double number = ((Number) value).doubleValue();
        if (number != number) return "NaN";
        if (Double.isInfinite(number)) return signed(number < 0, "Infinity", flags, 0);
        return signed(
            number < 0 || 1 / number < 0,
            decimal(Math.abs(number), conversion, precision < 0 ? 6 : precision),
            flags,
            width
        );
    }

    private static String signed(boolean isNegative, String digits, String flags, int width) {
        if (flags.contains(",")) digits = grouped(digits);
        String before = isNegative
            ? flags.contains("(")
                ? "("
                : "-"
            : flags.contains("+")
              ? "+"
              : flags.contains(" ")
                ? " "
                : "";
        String after = before == "(" ? ")" : "";
        int zeros = flags.contains("0") ? width - (before + digits + after).length() : 0;
        return before + "0".repeat(Math.max(0, zeros)) + digits + after;
    }

    static String grouped(String digits) {
        return digits.replaceAll("(?<=^\\d+)(?=(\\d{3})+(\\.|$))", ",");
    }
}

/** A class whose objects are equal when their contents are. */
abstract class Value {

    protected abstract Object contents();

    public boolean equals(Object other) {
        return (
            other instanceof Value that && getClass() == that.getClass() && Objects.equals(contents(), that.contents())
        );
    }

    public int hashCode() {
        return Objects.hashCode(contents());
    }
}
