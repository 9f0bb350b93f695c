// What games borrow from the desktop: sound, which is silent here, and the names of its files.
package javax.sound.sampled;

class UnsupportedAudioFileException extends Exception {}
class LineUnavailableException extends Exception {}

final class AudioInputStream implements Closeable {
    public void close() throws IOException {}
}

final class AudioSystem {
    public static AudioInputStream getAudioInputStream(Object source) { return new AudioInputStream(); }
    public static Clip getClip() { return new Clip(); }
}

final class Clip implements AutoCloseable {
    public static final int LOOP_CONTINUOUSLY = -1;

    public void open(AudioInputStream sound) {}
    public void start() {}
    public void loop(int count) {}
    public void stop() {}
    public void flush() {}
    public void close() {}
    public void setFramePosition(int frame) {}
    public void setMicrosecondPosition(long time) {}
    public boolean isRunning() { return false; }
    public boolean isActive() { return false; }
    public boolean isOpen() { return true; }
}

package java.net;

/** Only the name of one of the sketch's files. No web address can be made. */
final class URL {
    private final String name;

    private URL(String name) { this.name = name.replaceAll("^/", ""); }
    public String getPath() { return name; }
    public String getFile() { return name; }
    public String toString() { return name; }
}

package java.lang;

final class ClassLoader {
    public URL getResource(String name) { return new URL(name); }

    public InputStream getResourceAsStream(String name) {
        String text = Disk.read(getResource(name).getPath());
        return text == null ? null : new InputStream(new Text(text, false));
    }
}
