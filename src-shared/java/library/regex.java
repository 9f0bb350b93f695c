package java.util.regex;

final class Pattern {

    public static final int CASE_INSENSITIVE = 2;
    private final String source, flagged;

    private Pattern(String source, String flagged) {
        this.source = source;
        this.flagged = flagged;
    }

    public static Pattern compile(String source) {
        return compile(source, 0);
    }

    public static boolean matches(String source, CharSequence text) {
        return text.toString().matches(source);
    }

    public Matcher matcher(CharSequence text) {
        return new Matcher(flagged, text.toString());
    }

    public String[] split(CharSequence text) {
        return text.toString().split(flagged);
    }

    public String pattern() {
        return source;
    }

    public String toString() {
        return source;
    }

    public static Pattern compile(String source, int flags) {
        if ((flags & ~CASE_INSENSITIVE) != 0) throw Machine.unsupported("patternFlags", flags);
        return new Pattern(source, flags == 0 || source.startsWith("(?i)") ? source : "(?i)" + source);
    }
}

final class Matcher {

    private final String pattern, text;
    private int next;
    /** Where the last match and each of its groups start and end. */
    private int[] places;

    private Matcher(String pattern, String text) {
        this.pattern = pattern;
        this.text = text;
    }

    private static native int[] search(String text, String pattern, int from, boolean isWhole);

    public boolean matches() {
        return look(0, true);
    }

    public boolean find() {
        return look(next, false);
    }

    public boolean find(int from) {
        return look(from, false);
    }

    public Matcher reset() {
        next = 0;
        places = null;
        return this;
    }

    public int start() {
        return start(0);
    }

    public int end() {
        return end(0);
    }

    public int start(int group) {
        return place(group, 0);
    }

    public int end(int group) {
        return place(group, 1);
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    public String replaceAll(String with) {
        return text.replaceAll(pattern, with);
    }

    public String replaceFirst(String with) {
        return text.replaceFirst(pattern, with);
    }

    private boolean look(int from, boolean isWhole) {
        places = search(text, pattern, from, isWhole);
        if (places != null) next = end() + (start() == end() ? 1 : 0);
        return places != null;
    }

    private int place(int group, int side) {
        if (places == null) throw new IllegalStateException("No match found");
        if (group < 0 || 2 * group >= places.length) throw new IndexOutOfBoundsException("No group " + group);
        return places[2 * group + side];
    }
}
