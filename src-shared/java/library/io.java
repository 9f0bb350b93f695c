package java.io;

interface Serializable {}

interface Closeable extends AutoCloseable {}

final class File extends Value {

    public static final String separator = "/";
    public static final char separatorChar = '/';
    private final String path;

    public File(String path) {
        this.path = path.replaceAll("/+", "/").replaceAll("(?<=.)/$", "");
    }

    public File(String folder, String name) {
        this(folder + "/" + name);
    }

    public File(File folder, String name) {
        this(folder.path, name);
    }

    public Path toPath() {
        return Path.of(path);
    }

    public boolean delete() {
        if (!isFile()) return false;
        Disk.written.put(path, null);
        return true;
    }

    public boolean exists() {
        return isFile() || isDirectory();
    }

    public boolean isFile() {
        return Disk.read(path) != null;
    }

    /** A sketch's files are found by name alone, so it has one folder. */
    public boolean isDirectory() {
        return path.matches("\\.[/\\\\]?");
    }

    public String[] list() {
        if (isFile()) return null;
        if (!isDirectory()) throw Machine.unsupported("listFolder", "");
        return Disk.names();
    }

    public File[] listFiles() {
        String[] names = list();
        if (names == null) return null;
        File[] files = new File[names.length];
        for (int i = 0; i < names.length; i++) files[i] = new File(".", names[i]);
        return files;
    }

    public boolean canRead() {
        return exists();
    }

    public boolean createNewFile() throws IOException {
        if (exists()) return false;
        Disk.create(path, false);
        return true;
    }

    public String getName() {
        return path.replaceAll(".*[/\\\\]", "");
    }

    public String getPath() {
        return path;
    }

    public File getAbsoluteFile() {
        return this;
    }

    public String getAbsolutePath() {
        return path;
    }

    public String toString() {
        return path;
    }

    protected Object contents() {
        return path;
    }
}

class InputStream extends Source {

    private InputStream(Text text) {
        super(text);
    }
}

class FileInputStream extends InputStream {

    public FileInputStream(String name) throws FileNotFoundException {
        super(new Text(Disk.open(name), false));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        this(file.getPath());
    }
}

class BufferedInputStream extends InputStream {

    public BufferedInputStream(InputStream from) {
        super(from.text().buffered());
    }
}

class Reader extends Source {

    private Reader(Text text) {
        super(text);
    }
}

class StringReader extends Reader {

    public StringReader(String text) {
        super(new Text(text, false));
    }
}

class InputStreamReader extends Reader {

    public InputStreamReader(InputStream from) {
        super(from.text().buffered());
    }

    public InputStreamReader(InputStream from, String charset) {
        this(from);
    }
}

class FileReader extends InputStreamReader {

    public FileReader(String name) throws FileNotFoundException {
        super(new FileInputStream(name));
    }

    public FileReader(File file) throws FileNotFoundException {
        this(file.getPath());
    }
}

class BufferedReader extends Reader {

    public BufferedReader(Reader from) {
        super(from.text().buffered());
    }

    public String readLine() throws IOException {
        return text().line();
    }

    public Stream<String> lines() {
        return Stream.over(() -> Arrays.asList(new In(new Scanner(this)).readAllLines()));
    }

    public boolean ready() throws IOException {
        return text().has(0);
    }
}

class Writer implements Closeable {

    /** Null for the console. */
    private String file;
    private boolean isError;

    private Writer(boolean isError) {
        this.isError = isError;
    }

    private Writer(Writer to) {
        file = to.file;
        isError = to.isError;
    }

    private Writer(String file, boolean keep) {
        this.file = file;
        Disk.create(file, keep);
    }

    public void write(String text) {
        if (file == null) Machine.write(text, isError);
        else Disk.append(file, text);
    }

    public void write(int letter) {
        write("" + (char) letter);
    }

    public Writer append(Object text) {
        write("" + text);
        return this;
    }

    public void flush() {}

    public void close() {}
}

class FileWriter extends Writer {

    public FileWriter(String name) throws IOException {
        super(name, false);
    }

    public FileWriter(String name, boolean keep) throws IOException {
        super(name, keep);
    }

    public FileWriter(File file) throws IOException {
        super(file.getPath(), false);
    }

    public FileWriter(File file, boolean keep) throws IOException {
        super(file.getPath(), keep);
    }
}

class FileOutputStream extends FileWriter {

    public FileOutputStream(String name) throws FileNotFoundException {
        super(name);
    }

    public FileOutputStream(String name, boolean keep) throws FileNotFoundException {
        super(name, keep);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        super(file);
    }
}

class OutputStreamWriter extends Writer {

    public OutputStreamWriter(Writer to) {
        super(to);
    }
}

class BufferedWriter extends Writer {

    public BufferedWriter(Writer to) {
        super(to);
    }

    public void newLine() throws IOException {
        write("\n");
    }
}

class PrintWriter extends Writer {

    private PrintWriter(boolean isError) {
        super(isError);
    }

    public PrintWriter(Writer to) {
        super(to);
    }

    public PrintWriter(Writer to, boolean flushes) {
        super(to);
    }

    public PrintWriter(String name) throws FileNotFoundException {
        super(name, false);
    }

    public PrintWriter(String name, String charset) throws FileNotFoundException {
        this(name);
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    public void print(Object value) {
        write("" + value);
    }

    public void print(char[] letters) {
        write(String.valueOf(letters));
    }

    public void println() {
        write("\n");
    }

    public void println(Object value) {
        write(value + "\n");
    }

    public void println(char[] letters) {
        println(String.valueOf(letters));
    }

    public PrintWriter printf(String format, Object... args) {
        write(Format.format(format, args));
        return this;
    }

    public PrintWriter printf(Locale locale, String format, Object... args) {
        return printf(format, args);
    }

    public PrintWriter format(String format, Object... args) {
        return printf(format, args);
    }
}

class PrintStream extends PrintWriter {

    private PrintStream(boolean isError) {
        super(isError);
    }

    public PrintStream(Writer to) {
        super(to);
    }

    public PrintStream(String name) throws FileNotFoundException {
        super(name);
    }

    public PrintStream(File file) throws FileNotFoundException {
        super(file);
    }
}

package java.nio.file;

final class Path extends Value {

    private final File file;

    private Path(String name) {
        file = new File(name);
    }

    public static Path of(String first, String... more) {
        return new Path(more.length == 0 ? first : first + "/" + String.join("/", more));
    }

    public File toFile() {
        return file;
    }

    public String toString() {
        return file.getPath();
    }

    protected Object contents() {
        return file;
    }
}

final class Paths {

    public static Path get(String first, String... more) {
        return Path.of(first, more);
    }
}

final class Files {

    public static boolean exists(Path path) {
        return path.toFile().exists();
    }

    public static String readString(Path path) throws IOException {
        return Disk.open(path.toString());
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return new BufferedReader(new FileReader(path.toFile()));
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return new ArrayList<>(Arrays.asList(new In(new Scanner(path)).readAllLines()));
    }

    public static Stream<String> lines(Path path) throws IOException {
        return readAllLines(path).stream();
    }

    public static Path writeString(Path path, CharSequence text) throws IOException {
        new FileWriter(path.toFile()).write(text.toString());
        return path;
    }
}

package java.util;

final class Scanner implements Closeable {

    private final Text text;
    private String delimiter;

    public Scanner(String text) {
        this.text = new Text(text, false);
    }

    public Scanner(Source from) {
        text = from.text().buffered();
    }

    public Scanner(Source from, String charset) {
        this(from);
    }

    public Scanner(File file) throws FileNotFoundException {
        this(Disk.open(file.getPath()));
    }

    public Scanner(File file, String charset) throws FileNotFoundException {
        this(file);
    }

    public Scanner(Path path) throws IOException {
        this(path.toFile());
    }

    public Scanner useDelimiter(String pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useLocale(Locale locale) {
        return this;
    }

    public void close() {}

    private String peek() {
        return text.token(delimiter, false);
    }

    private boolean nextMatches(String pattern) {
        return hasNext() && peek().matches(pattern);
    }

    private boolean hasNextWhole(double limit) {
        return (
            nextMatches("[+-]?(\\d+|\\d{1,3}(,\\d{3})+)") &&
            Math.abs(Double.parseDouble(peek().replace(",", "")) + 0.5) <= limit
        );
    }

    private String take(boolean fits) {
        if (hasNext() && !fits) throw new InputMismatchException();
        return next().replace(",", "");
    }

    public boolean hasNext() {
        return peek() != null;
    }

    public boolean hasNext(String pattern) {
        return nextMatches(pattern);
    }

    public boolean hasNextInt() {
        return hasNextWhole(2147483648.0);
    }

    public boolean hasNextLong() {
        return hasNextWhole(9223372036854775808.0);
    }

    public boolean hasNextDouble() {
        return nextMatches("[+-]?(NaN|Infinity|((\\d+|\\d{1,3}(,\\d{3})+)\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?)");
    }

    public boolean hasNextFloat() {
        return hasNextDouble();
    }

    public boolean hasNextBoolean() {
        return nextMatches("(?i)true|false");
    }

    public boolean hasNextLine() {
        return text.has(0);
    }

    public String next() {
        if (!hasNext()) throw new NoSuchElementException();
        return text.token(delimiter, true);
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        return text.line();
    }

    public int nextInt() {
        return Integer.parseInt(take(hasNextInt()));
    }

    public long nextLong() {
        return Long.parseLong(take(hasNextLong()));
    }

    public short nextShort() {
        return Short.parseShort(take(hasNextWhole(32768)));
    }

    public byte nextByte() {
        return Byte.parseByte(take(hasNextWhole(128)));
    }

    public double nextDouble() {
        return Double.parseDouble(take(hasNextDouble()));
    }

    public float nextFloat() {
        return (float) nextDouble();
    }

    public boolean nextBoolean() {
        return Boolean.parseBoolean(take(hasNextBoolean()));
    }
}

package orblab;

/** What streams and readers share. With no text it is the standard input. */
abstract class Source implements Closeable {

    private final Text text;

    Source(Text text) {
        this.text = text;
    }

    private Text text() {
        return text != null ? text : Text.input;
    }

    public int read() throws IOException {
        return text().read();
    }

    public void close() throws IOException {}
}
