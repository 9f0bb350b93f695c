package java.lang;

class Throwable {

    private final String message;
    private Throwable cause;

    public Throwable() {
        this(null, null);
    }

    public Throwable(String message) {
        this(message, null);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    public Throwable(String message, Throwable cause) {
        this.message = message;
        this.cause = cause;
        Machine.trace(this);
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        this.cause = cause;
        return this;
    }

    public String toString() {
        return Machine.className(this) + (getLocalizedMessage() == null ? "" : ": " + getLocalizedMessage());
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream stream) {
        stream.println(this);
    }
}

class Exception extends Throwable {

    public Exception() {}

    public Exception(String message) {
        super(message);
    }

    public Exception(String message, Throwable cause) {
        super(message, cause);
    }

    public Exception(Throwable cause) {
        super(cause);
    }
}

class Error extends Throwable {

    public Error() {}

    public Error(String message) {
        super(message);
    }

    public Error(String message, Throwable cause) {
        super(message, cause);
    }

    public Error(Throwable cause) {
        super(cause);
    }
}

class RuntimeException extends Exception {

    public RuntimeException() {}

    public RuntimeException(String message) {
        super(message);
    }

    public RuntimeException(String message, Throwable cause) {
        super(message, cause);
    }

    public RuntimeException(Throwable cause) {
        super(cause);
    }
}

class InterruptedException extends Exception {

    public InterruptedException() {}

    public InterruptedException(String message) {
        super(message);
    }
}

class CloneNotSupportedException extends Exception {

    public CloneNotSupportedException() {}

    public CloneNotSupportedException(String message) {
        super(message);
    }
}

class IllegalArgumentException extends RuntimeException {

    public IllegalArgumentException() {}

    public IllegalArgumentException(String message) {
        super(message);
    }

    public IllegalArgumentException(String message, Throwable cause) {
        super(message, cause);
    }

    public IllegalArgumentException(Throwable cause) {
        super(cause);
    }
}

class IllegalStateException extends RuntimeException {

    public IllegalStateException() {}

    public IllegalStateException(String message) {
        super(message);
    }

    public IllegalStateException(String message, Throwable cause) {
        super(message, cause);
    }

    public IllegalStateException(Throwable cause) {
        super(cause);
    }
}

class ArithmeticException extends RuntimeException {

    public ArithmeticException() {}

    public ArithmeticException(String message) {
        super(message);
    }
}

class NullPointerException extends RuntimeException {

    public NullPointerException() {}

    public NullPointerException(String message) {
        super(message);
    }
}

class ClassCastException extends RuntimeException {

    public ClassCastException() {}

    public ClassCastException(String message) {
        super(message);
    }
}

class IndexOutOfBoundsException extends RuntimeException {

    public IndexOutOfBoundsException() {}

    public IndexOutOfBoundsException(String message) {
        super(message);
    }
}

class NegativeArraySizeException extends RuntimeException {

    public NegativeArraySizeException() {}

    public NegativeArraySizeException(String message) {
        super(message);
    }
}

class ArrayStoreException extends RuntimeException {

    public ArrayStoreException() {}

    public ArrayStoreException(String message) {
        super(message);
    }
}

class UnsupportedOperationException extends RuntimeException {

    public UnsupportedOperationException() {}

    public UnsupportedOperationException(String message) {
        super(message);
    }

    public UnsupportedOperationException(String message, Throwable cause) {
        super(message, cause);
    }

    public UnsupportedOperationException(Throwable cause) {
        super(cause);
    }
}

class SecurityException extends RuntimeException {

    public SecurityException() {}

    public SecurityException(String message) {
        super(message);
    }
}

class NumberFormatException extends IllegalArgumentException {

    public NumberFormatException() {}

    public NumberFormatException(String message) {
        super(message);
    }
}

class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {

    public ArrayIndexOutOfBoundsException() {}

    public ArrayIndexOutOfBoundsException(String message) {
        super(message);
    }
}

class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {

    public StringIndexOutOfBoundsException() {}

    public StringIndexOutOfBoundsException(String message) {
        super(message);
    }
}

class StackOverflowError extends Error {

    public StackOverflowError() {}

    public StackOverflowError(String message) {
        super(message);
    }
}

class OutOfMemoryError extends Error {

    public OutOfMemoryError() {}

    public OutOfMemoryError(String message) {
        super(message);
    }
}

class AssertionError extends Error {

    public AssertionError() {}

    public AssertionError(String message) {
        super(message);
    }
}

package java.util;

class NoSuchElementException extends RuntimeException {

    public NoSuchElementException() {}

    public NoSuchElementException(String message) {
        super(message);
    }
}

class InputMismatchException extends NoSuchElementException {

    public InputMismatchException() {}

    public InputMismatchException(String message) {
        super(message);
    }
}

class ConcurrentModificationException extends RuntimeException {

    public ConcurrentModificationException() {}

    public ConcurrentModificationException(String message) {
        super(message);
    }
}

class EmptyStackException extends RuntimeException {

    public EmptyStackException() {}

    public EmptyStackException(String message) {
        super(message);
    }
}

class IllegalFormatException extends IllegalArgumentException {

    public IllegalFormatException() {}

    public IllegalFormatException(String message) {
        super(message);
    }
}

class IllegalFormatConversionException extends IllegalFormatException {

    public IllegalFormatConversionException() {}

    public IllegalFormatConversionException(String message) {
        super(message);
    }
}

class IllegalFormatPrecisionException extends IllegalFormatException {

    public IllegalFormatPrecisionException() {}

    public IllegalFormatPrecisionException(String message) {
        super(message);
    }
}

class MissingFormatArgumentException extends IllegalFormatException {

    public MissingFormatArgumentException() {}

    public MissingFormatArgumentException(String message) {
        super(message);
    }
}

class UnknownFormatConversionException extends IllegalFormatException {

    public UnknownFormatConversionException() {}

    public UnknownFormatConversionException(String message) {
        super(message);
    }
}

package java.io;

class IOException extends Exception {

    public IOException() {}

    public IOException(String message) {
        super(message);
    }

    public IOException(String message, Throwable cause) {
        super(message, cause);
    }

    public IOException(Throwable cause) {
        super(cause);
    }
}

class FileNotFoundException extends IOException {

    public FileNotFoundException() {}

    public FileNotFoundException(String message) {
        super(message);
    }
}

class UncheckedIOException extends RuntimeException {

    public UncheckedIOException(IOException cause) {
        super(cause);
    }

    public UncheckedIOException(String message, IOException cause) {
        super(message, cause);
    }
}
