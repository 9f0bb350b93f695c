package java.awt;

class Color {

    public static final Color WHITE = new Color(255, 255, 255),
        LIGHT_GRAY = new Color(192, 192, 192),
        GRAY = new Color(128, 128, 128),
        DARK_GRAY = new Color(64, 64, 64),
        BLACK = new Color(0, 0, 0),
        RED = new Color(255, 0, 0),
        PINK = new Color(255, 175, 175),
        ORANGE = new Color(255, 200, 0),
        YELLOW = new Color(255, 255, 0),
        GREEN = new Color(0, 255, 0),
        MAGENTA = new Color(255, 0, 255),
        CYAN = new Color(0, 255, 255),
        BLUE = new Color(0, 0, 255);
    public static final Color white = WHITE,
        lightGray = LIGHT_GRAY,
        gray = GRAY,
        darkGray = DARK_GRAY,
        black = BLACK,
        red = RED,
        pink = PINK,
        orange = ORANGE,
        yellow = YELLOW,
        green = GREEN,
        magenta = MAGENTA,
        cyan = CYAN,
        blue = BLUE;
    private final int argb;

    public Color(int rgb) {
        this(rgb, false);
    }

    public Color(int argb, boolean hasAlpha) {
        this.argb = hasAlpha ? argb : argb | 0xff000000;
    }

    public Color(int red, int green, int blue) {
        this(red, green, blue, 255);
    }

    public Color(float red, float green, float blue) {
        this(red, green, blue, 1f);
    }

    public Color(float red, float green, float blue, float alpha) {
        this(level(red), level(green), level(blue), level(alpha));
    }

    public Color(int red, int green, int blue, int alpha) {
        if ((red | green | blue | alpha) >>> 8 != 0) {
            String names =
                outside(alpha, " Alpha") + outside(red, " Red") + outside(green, " Green") + outside(blue, " Blue");
            throw new IllegalArgumentException("Color parameter outside of expected range:" + names);
        }
        argb = (alpha << 24) | (red << 16) | (green << 8) | blue;
    }

    private static int level(float share) {
        return (int) (share * 255 + 0.5);
    }

    private static String outside(int level, String name) {
        return level >>> 8 != 0 ? name : "";
    }

    private static int lifted(int level) {
        return level == 0 ? 0 : Math.min(255, (int) (Math.max(level, 3) / 0.7));
    }

    public static Color decode(String text) {
        return new Color(
            text.matches("(#|0[xX]).*") ? Integer.parseInt(text.replaceAll("#|0[xX]", ""), 16) : Integer.parseInt(text)
        );
    }

    public static Color getHSBColor(float hue, float saturation, float brightness) {
        return new Color(HSBtoRGB(hue, saturation, brightness));
    }

    public static int HSBtoRGB(float hue, float saturation, float brightness) {
        float sector = (hue - (float) Math.floor(hue)) * 6,
            along = sector - (float) Math.floor(sector);
        float low = brightness * (1 - saturation),
            falling = brightness * (1 - saturation * along),
            rising = brightness * (1 - saturation * (1 - along));
        // Each of red, green and blue goes through these six stages, two apart.
        float[] stages = { brightness, falling, low, low, rising, brightness };
        int rgb = 0xff000000;
        for (int i = 0; i < 3; i++) rgb |= (int) (stages[((int) sector + 4 * i) % 6] * 255 + 0.5f) << (16 - 8 * i);
        return rgb;
    }

    public static float[] RGBtoHSB(int red, int green, int blue, float[] into) {
        float most = Math.max(red, Math.max(green, blue)),
            range = most - Math.min(red, Math.min(green, blue));
        float sector =
            range == 0
                ? 0
                : red == most
                  ? (green - blue) / range
                  : green == most
                    ? 2 + (blue - red) / range
                    : 4 + (red - green) / range;
        if (into == null) into = new float[3];
        into[0] = sector / 6 + (sector < 0 ? 1 : 0);
        into[1] = most == 0 ? 0 : range / most;
        into[2] = most / 255;
        return into;
    }

    public int getRGB() {
        return argb;
    }

    public int getAlpha() {
        return argb >>> 24;
    }

    public int getRed() {
        return (argb >> 16) & 255;
    }

    public int getGreen() {
        return (argb >> 8) & 255;
    }

    public int getBlue() {
        return argb & 255;
    }

    public Color darker() {
        return new Color((int) (getRed() * 0.7), (int) (getGreen() * 0.7), (int) (getBlue() * 0.7), getAlpha());
    }

    public Color brighter() {
        return argb << 8 == 0
            ? new Color(3, 3, 3, getAlpha())
            : new Color(lifted(getRed()), lifted(getGreen()), lifted(getBlue()), getAlpha());
    }

    public boolean equals(Object other) {
        return other instanceof Color that && argb == that.argb;
    }

    public int hashCode() {
        return argb;
    }

    public String toString() {
        return "java.awt.Color[r=" + getRed() + ",g=" + getGreen() + ",b=" + getBlue() + "]";
    }
}

class Font extends Value {

    public static final int PLAIN = 0,
        BOLD = 1,
        ITALIC = 2,
        ROMAN_BASELINE = 0,
        CENTER_BASELINE = 1,
        HANGING_BASELINE = 2,
        TRUETYPE_FONT = 0;
    public static final String SANS_SERIF = "SansSerif",
        SERIF = "Serif",
        MONOSPACED = "Monospaced",
        DIALOG = "Dialog",
        DIALOG_INPUT = "DialogInput";
    private final String name;
    private final int style, size;

    public Font(String name, int style, int size) {
        this.name = name == null ? "Default" : name;
        this.style = style >>> 2 == 0 ? style : PLAIN;
        this.size = size;
    }

    public Font deriveFont(int style) {
        return new Font(name, style, size);
    }

    public Font deriveFont(float size) {
        return deriveFont(style, size);
    }

    public Font deriveFont(int style, float size) {
        return new Font(name, style, Math.round(size));
    }

    public String getName() {
        return name;
    }

    public String getFontName() {
        return name;
    }

    public String getFamily() {
        return name;
    }

    public int getStyle() {
        return style;
    }

    public int getSize() {
        return size;
    }

    public boolean isBold() {
        return (style & BOLD) != 0;
    }

    public boolean isItalic() {
        return (style & ITALIC) != 0;
    }

    protected Object contents() {
        return List.of(getName(), getStyle(), getSize());
    }
}

class Dimension extends Value {

    public int width, height;

    public Dimension(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public double getWidth() {
        return width;
    }

    public double getHeight() {
        return height;
    }

    protected Object contents() {
        return List.of(width, height);
    }

    public String toString() {
        return "java.awt.Dimension[width=" + width + ",height=" + height + "]";
    }
}

/** A sketch is told of a laptop's screen, whatever the real one, so that it runs alike everywhere. */
final class Toolkit {

    public static Toolkit getDefaultToolkit() {
        return new Toolkit();
    }

    public Dimension getScreenSize() {
        return new Dimension(1366, 768);
    }

    public void beep() {}

    public void sync() {}
}

package java.awt.event;

final class KeyEvent {

    public static final int VK_BACK_SPACE = 8,
        VK_TAB = 9,
        VK_ENTER = 10,
        VK_SHIFT = 16,
        VK_CONTROL = 17,
        VK_ALT = 18,
        VK_PAUSE = 19,
        VK_CAPS_LOCK = 20,
        VK_ESCAPE = 27,
        VK_SPACE = 32,
        VK_PAGE_UP = 33,
        VK_PAGE_DOWN = 34,
        VK_END = 35,
        VK_HOME = 36,
        VK_LEFT = 37,
        VK_UP = 38,
        VK_RIGHT = 39,
        VK_DOWN = 40,
        VK_COMMA = 44,
        VK_MINUS = 45,
        VK_PERIOD = 46,
        VK_SLASH = 47,
        VK_SEMICOLON = 59,
        VK_EQUALS = 61,
        VK_OPEN_BRACKET = 91,
        VK_BACK_SLASH = 92,
        VK_CLOSE_BRACKET = 93,
        VK_MULTIPLY = 106,
        VK_ADD = 107,
        VK_SUBTRACT = 109,
        VK_DECIMAL = 110,
        VK_DIVIDE = 111,
        VK_DELETE = 127,
        VK_INSERT = 155,
        VK_BACK_QUOTE = 192,
        VK_QUOTE = 222,
        VK_KP_UP = 224,
        VK_KP_DOWN = 225,
        VK_KP_LEFT = 226,
        VK_KP_RIGHT = 227,
        VK_PLUS = 521,
        VK_0 = 48,
        VK_1 = 49,
        VK_2 = 50,
        VK_3 = 51,
        VK_4 = 52,
        VK_5 = 53,
        VK_6 = 54,
        VK_7 = 55,
        VK_8 = 56,
        VK_9 = 57,
        VK_A = 65,
        VK_B = 66,
        VK_C = 67,
        VK_D = 68,
        VK_E = 69,
        VK_F = 70,
        VK_G = 71,
        VK_H = 72,
        VK_I = 73,
        VK_J = 74,
        VK_K = 75,
        VK_L = 76,
        VK_M = 77,
        VK_N = 78,
        VK_O = 79,
        VK_P = 80,
        VK_Q = 81,
        VK_R = 82,
        VK_S = 83,
        VK_T = 84,
        VK_U = 85,
        VK_V = 86,
        VK_W = 87,
        VK_X = 88,
        VK_Y = 89,
        VK_Z = 90,
        VK_NUMPAD0 = 96,
        VK_NUMPAD1 = 97,
        VK_NUMPAD2 = 98,
        VK_NUMPAD3 = 99,
        VK_NUMPAD4 = 100,
        VK_NUMPAD5 = 101,
        VK_NUMPAD6 = 102,
        VK_NUMPAD7 = 103,
        VK_NUMPAD8 = 104,
        VK_NUMPAD9 = 105,
        VK_F1 = 112,
        VK_F2 = 113,
        VK_F3 = 114,
        VK_F4 = 115,
        VK_F5 = 116,
        VK_F6 = 117,
        VK_F7 = 118,
        VK_F8 = 119,
        VK_F9 = 120,
        VK_F10 = 121,
        VK_F11 = 122,
        VK_F12 = 123;
}
