// What games borrow from the desktop: sound, which is silent here, and the names of its files.
package javax.sound.sampled;

class UnsupportedAudioFileException extends Exception {}

class LineUnavailableException extends Exception {}

final class AudioInputStream implements Closeable {

    public void close() throws IOException {}
}

final class AudioSystem {

    public static AudioInputStream getAudioInputStream(Object source) {
        return new AudioInputStream();
    }

    public static Clip getClip() {
        return new Clip();
    }
}

final class Clip implements AutoCloseable {

    public static final int LOOP_CONTINUOUSLY = -1;
    private final Control gain = new FloatControl(),
        mute = new BooleanControl();

    public void open(AudioInputStream sound) {}

    public void start() {}

    public void loop(int count) {}

    public void stop() {}

    public void flush() {}

    public void close() {}

    public void setFramePosition(int frame) {}

    public void setMicrosecondPosition(long time) {}

    public boolean isRunning() {
        return false;
    }

    public boolean isActive() {
        return false;
    }

    public boolean isOpen() {
        return true;
    }

    public void drain() {}

    public boolean isControlSupported(Control.Type type) {
        return type == gain.getType() || type == mute.getType();
    }

    public Control getControl(Control.Type type) {
        if (!isControlSupported(type)) throw new IllegalArgumentException("Unsupported control type: " + type);
        return type == gain.getType() ? gain : mute;
    }
}

abstract class Control {

    public abstract Type getType();

    public static class Type {

        private final String name;

        private Type(String name) {
            this.name = name;
        }

        public String toString() {
            return name;
        }
    }
}

/** A clip's gain, in decibels. */
final class FloatControl extends Control {

    private float value;

    private FloatControl() {}

    public Control.Type getType() {
        return Type.MASTER_GAIN;
    }

    public float getMinimum() {
        return -80;
    }

    public float getMaximum() {
        return 6.0206f;
    }

    public float getValue() {
        return value;
    }

    public void setValue(float value) {
        this.value = value;
    }

    public static final class Type extends Control.Type {

        public static final Type MASTER_GAIN = new Type("Master Gain"),
            VOLUME = new Type("Volume");

        private Type(String name) {
            super(name);
        }
    }
}

final class BooleanControl extends Control {

    private boolean value;

    private BooleanControl() {}

    public Control.Type getType() {
        return Type.MUTE;
    }

    public boolean getValue() {
        return value;
    }

    public void setValue(boolean value) {
        this.value = value;
    }

    public static final class Type extends Control.Type {

        public static final Type MUTE = new Type("Mute");

        private Type(String name) {
            super(name);
        }
    }
}

package java.net;

/** Only the name of one of the sketch's files. No web address can be made. */
final class URL {

    private final String name;

    private URL(String name) {
        this.name = name.replaceAll("^/", "");
    }

    public String getPath() {
        return name;
    }

    public String getFile() {
        return name;
    }

    /** Programs cut pieces off it to find their folder. */
    public String toString() {
        return "file:/sketch/bin/" + name;
    }
}

package java.lang;

final class ClassLoader {

    public URL getResource(String name) {
        return new URL(name);
    }

    public InputStream getResourceAsStream(String name) {
        // A lesson keeps no sounds, and a silent clip reads nothing.
        String text = name.toLowerCase().matches(".*\\.(wav|aiff?|au|midi?|mp3)")
            ? ""
            : Disk.read(getResource(name).getPath());
        return text == null ? null : new InputStream(new Text(text, false));
    }
}
