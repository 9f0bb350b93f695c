// Written from the course's documented behaviour. The natives draw through the shared sketchpad.
package edu.princeton.cs.algs4;

class StdDraw {

    public static final Color WHITE = Color.WHITE,
        LIGHT_GRAY = Color.LIGHT_GRAY,
        GRAY = Color.GRAY,
        DARK_GRAY = Color.DARK_GRAY,
        BLACK = Color.BLACK,
        RED = Color.RED,
        PINK = Color.PINK,
        ORANGE = Color.ORANGE,
        YELLOW = Color.YELLOW,
        GREEN = Color.GREEN,
        MAGENTA = Color.MAGENTA,
        CYAN = Color.CYAN,
        BLUE = Color.BLUE,
        AQUA = new Color(0, 255, 255),
        FUSCIA = new Color(255, 0, 255),
        LIME = new Color(0, 255, 0),
        MAROON = new Color(128, 0, 0),
        NAVY = new Color(0, 0, 128),
        OLIVE = new Color(128, 128, 0),
        PURPLE = new Color(128, 0, 128),
        TEAL = new Color(0, 128, 128),
        SILVER = new Color(192, 192, 192),
        BOOK_BLUE = new Color(9, 90, 166),
        BOOK_LIGHT_BLUE = new Color(103, 198, 243),
        BOOK_RED = new Color(150, 35, 31),
        PRINCETON_ORANGE = new Color(245, 128, 37),
        TRANSPARENT = new Color(0, 0, 0, 0);
    // A folder's own copy may give other values to these and to the colours above: see own-settings.ts.
    private static final Color DEFAULT_PEN_COLOR = Color.BLACK;
    private static final Color DEFAULT_CLEAR_COLOR = Color.WHITE;
    private static final Font DEFAULT_FONT = new Font("SansSerif", Font.PLAIN, 16);
    private static final double DEFAULT_PEN_RADIUS = 0.002;
    private static final double DEFAULT_XMIN = 0;
    private static final double DEFAULT_XMAX = 1;
    private static final double DEFAULT_YMIN = 0;
    private static final double DEFAULT_YMAX = 1;
    private static Color penColor = DEFAULT_PEN_COLOR,
        backgroundColor = DEFAULT_CLEAR_COLOR;
    private static Font font = DEFAULT_FONT;

    public static native void setTitle(String title);

    public static native void setVisible(boolean isVisible);

    public static native void close();

    public static native void setXscale(double min, double max);

    public static native void setYscale(double min, double max);

    public static native void setScale(double min, double max);

    public static native void setPenRadius(double radius);

    public static native void point(double x, double y);

    public static native void line(double x0, double y0, double x1, double y1);

    public static native void arc(double x, double y, double radius, double from, double to);

    public static native void circle(double x, double y, double radius);

    public static native void filledCircle(double x, double y, double radius);

    public static native void ellipse(double x, double y, double halfWidth, double halfHeight);

    public static native void filledEllipse(double x, double y, double halfWidth, double halfHeight);

    public static native void square(double x, double y, double halfLength);

    public static native void filledSquare(double x, double y, double halfLength);

    public static native void rectangle(double x, double y, double halfWidth, double halfHeight);

    public static native void filledRectangle(double x, double y, double halfWidth, double halfHeight);

    public static native void polygon(double[] x, double[] y);

    public static native void filledPolygon(double[] x, double[] y);

    public static native void picture(double x, double y, String file);

    public static native void picture(double x, double y, String file, double degrees);

    public static native void picture(double x, double y, String file, double width, double height);

    public static native void picture(double x, double y, String file, double width, double height, double degrees);

    public static native void text(double x, double y, String text);

    public static native void text(double x, double y, String text, double degrees);

    public static native void textLeft(double x, double y, String text);

    public static native void textRight(double x, double y, String text);

    public static native void enableDoubleBuffering();

    public static native void disableDoubleBuffering();

    public static native void save(String file);

    public static native double getPenRadius();

    public static native char nextKeyTyped();

    /** Says whether the folder's own copy of this class would start afresh. */
    private static native boolean newCanvas();

    private static native boolean newCanvas(int width, int height);

    private static native void ink(int argb);

    private static native void wipe(int argb);

    private static native void letter(String name, int style, int size);

    private static native void present();

    private static native void present(int milliseconds);

    private static native boolean buttonIsDown();

    private static native boolean keyIsDown(int code);

    private static native boolean keyIsWaiting();

    private static native double pointerX();

    private static native double pointerY();

    private static <T> T given(T value, String name) {
        if (value == null) throw new IllegalArgumentException(name + " is null");
        return value;
    }

    private static int level(int value, String name) {
        if (value >>> 8 != 0) throw new IllegalArgumentException(name + " must be between 0 and 255");
        return value;
    }

    private static void startAfresh() {
        setScale();
        setPenColor();
        setPenRadius();
        setFont();
    }

    /** Runs before the program, if the folder's own copy has other settings. */
    private static void setUp() {
        opened(true);
    }

    /** Stays empty unless the folder's own copy has another background. */
    private static void paintBackground() {}

    private static void opened(boolean resets) {
        paintBackground();
        if (resets) startAfresh();
        // Today's StdDraw goes back to black here, though getPenColor still gives the last colour.
        else if (!penColor.equals(DEFAULT_PEN_COLOR)) ink(DEFAULT_PEN_COLOR.getRGB());
    }

    public static void setXscale() {
        setXscale(DEFAULT_XMIN, DEFAULT_XMAX);
    }

    public static void setYscale() {
        setYscale(DEFAULT_YMIN, DEFAULT_YMAX);
    }

    public static void setScale() {
        setXscale();
        setYscale();
    }

    public static void setPenRadius() {
        setPenRadius(DEFAULT_PEN_RADIUS);
    }

    public static void setCanvasSize() {
        opened(newCanvas());
    }

    public static void setCanvasSize(int width, int height) {
        opened(newCanvas(width, height));
    }

    public static void clear() {
        clear(DEFAULT_CLEAR_COLOR);
    }

    public static void clear(Color color) {
        backgroundColor = given(color, "color");
        wipe(color.getRGB());
    }

    public static Color getBackgroundColor() {
        return backgroundColor;
    }

    public static void setPenColor() {
        setPenColor(DEFAULT_PEN_COLOR);
    }

    public static void setPenColor(Color color) {
        penColor = given(color, "color");
        ink(color.getRGB());
    }

    public static void setPenColor(int red, int green, int blue) {
        setPenColor(new Color(level(red, "red"), level(green, "green"), level(blue, "blue")));
    }

    public static Color getPenColor() {
        return penColor;
    }

    public static void setFont() {
        setFont(DEFAULT_FONT);
    }

    public static void setFont(Font font) {
        StdDraw.font = given(font, "font");
        letter(font.getName(), font.getStyle(), font.getSize());
    }

    public static Font getFont() {
        return font;
    }

    public static void show() {
        present();
        Machine.breathe();
    }

    public static void show(int milliseconds) {
        present(milliseconds);
        Machine.breathe();
    }

    public static void pause(int milliseconds) {
        Machine.sleep(milliseconds);
        Machine.breathe();
    }

    public static boolean isMousePressed() {
        Machine.breathe();
        return buttonIsDown();
    }

    public static boolean mousePressed() {
        return isMousePressed();
    }

    public static double mouseX() {
        Machine.breathe();
        return pointerX();
    }

    public static double mouseY() {
        Machine.breathe();
        return pointerY();
    }

    public static boolean isKeyPressed(int code) {
        Machine.breathe();
        return keyIsDown(code);
    }

    public static boolean hasNextKeyTyped() {
        Machine.breathe();
        return keyIsWaiting();
    }
}

/** StdDraw as an object. There is one canvas, so there can be only one. */
final class Draw {

    public static final Color WHITE = StdDraw.WHITE,
        LIGHT_GRAY = StdDraw.LIGHT_GRAY,
        GRAY = StdDraw.GRAY,
        DARK_GRAY = StdDraw.DARK_GRAY,
        BLACK = StdDraw.BLACK,
        RED = StdDraw.RED,
        PINK = StdDraw.PINK,
        ORANGE = StdDraw.ORANGE,
        YELLOW = StdDraw.YELLOW,
        GREEN = StdDraw.GREEN,
        MAGENTA = StdDraw.MAGENTA,
        CYAN = StdDraw.CYAN,
        BLUE = StdDraw.BLUE,
        AQUA = StdDraw.AQUA,
        FUSCIA = StdDraw.FUSCIA,
        LIME = StdDraw.LIME,
        MAROON = StdDraw.MAROON,
        NAVY = StdDraw.NAVY,
        OLIVE = StdDraw.OLIVE,
        PURPLE = StdDraw.PURPLE,
        TEAL = StdDraw.TEAL,
        SILVER = StdDraw.SILVER,
        BOOK_BLUE = StdDraw.BOOK_BLUE,
        BOOK_LIGHT_BLUE = StdDraw.BOOK_LIGHT_BLUE,
        BOOK_RED = StdDraw.BOOK_RED,
        PRINCETON_ORANGE = StdDraw.PRINCETON_ORANGE,
        TRANSPARENT = StdDraw.TRANSPARENT;
    private static boolean exists;

    public Draw() {
        if (exists) throw Machine.unsupported("secondWindow", "");
        exists = true;
    }

    public Draw(String title) {
        this();
    }

    public void setLocationOnScreen(int x, int y) {}

    public void setDefaultCloseOperation(int operation) {}

    public void setCanvasSize() {
        StdDraw.setCanvasSize();
        setPenColor(getPenColor());
    }

    public void setCanvasSize(int width, int height) {
        StdDraw.setCanvasSize(width, height);
        setPenColor(getPenColor());
    }

    public void setTitle(String title) {
        StdDraw.setTitle(title);
    }

    public void setVisible(boolean isVisible) {
        StdDraw.setVisible(isVisible);
    }

    public void close() {
        StdDraw.close();
    }

    public void setXscale() {
        StdDraw.setXscale();
    }

    public void setXscale(double min, double max) {
        StdDraw.setXscale(min, max);
    }

    public void setYscale() {
        StdDraw.setYscale();
    }

    public void setYscale(double min, double max) {
        StdDraw.setYscale(min, max);
    }

    public void setScale() {
        StdDraw.setScale();
    }

    public void setScale(double min, double max) {
        StdDraw.setScale(min, max);
    }

    public void setPenRadius() {
        StdDraw.setPenRadius();
    }

    public void setPenRadius(double radius) {
        StdDraw.setPenRadius(radius);
    }

    public void point(double x, double y) {
        StdDraw.point(x, y);
    }

    public void line(double x0, double y0, double x1, double y1) {
        StdDraw.line(x0, y0, x1, y1);
    }

    public void arc(double x, double y, double radius, double from, double to) {
        StdDraw.arc(x, y, radius, from, to);
    }

    public void circle(double x, double y, double radius) {
        StdDraw.circle(x, y, radius);
    }

    public void filledCircle(double x, double y, double radius) {
        StdDraw.filledCircle(x, y, radius);
    }

    public void ellipse(double x, double y, double halfWidth, double halfHeight) {
        StdDraw.ellipse(x, y, halfWidth, halfHeight);
    }

    public void filledEllipse(double x, double y, double halfWidth, double halfHeight) {
        StdDraw.filledEllipse(x, y, halfWidth, halfHeight);
    }

    public void square(double x, double y, double halfLength) {
        StdDraw.square(x, y, halfLength);
    }

    public void filledSquare(double x, double y, double halfLength) {
        StdDraw.filledSquare(x, y, halfLength);
    }

    public void rectangle(double x, double y, double halfWidth, double halfHeight) {
        StdDraw.rectangle(x, y, halfWidth, halfHeight);
    }

    public void filledRectangle(double x, double y, double halfWidth, double halfHeight) {
        StdDraw.filledRectangle(x, y, halfWidth, halfHeight);
    }

    public void polygon(double[] x, double[] y) {
        StdDraw.polygon(x, y);
    }

    public void filledPolygon(double[] x, double[] y) {
        StdDraw.filledPolygon(x, y);
    }

    public void picture(double x, double y, String file) {
        StdDraw.picture(x, y, file);
    }

    public void picture(double x, double y, String file, double degrees) {
        StdDraw.picture(x, y, file, degrees);
    }

    public void picture(double x, double y, String file, double width, double height) {
        StdDraw.picture(x, y, file, width, height);
    }

    public void picture(double x, double y, String file, double width, double height, double degrees) {
        StdDraw.picture(x, y, file, width, height, degrees);
    }

    public void text(double x, double y, String text) {
        StdDraw.text(x, y, text);
    }

    public void text(double x, double y, String text, double degrees) {
        StdDraw.text(x, y, text, degrees);
    }

    public void textLeft(double x, double y, String text) {
        StdDraw.textLeft(x, y, text);
    }

    public void textRight(double x, double y, String text) {
        StdDraw.textRight(x, y, text);
    }

    public void enableDoubleBuffering() {
        StdDraw.enableDoubleBuffering();
    }

    public void disableDoubleBuffering() {
        StdDraw.disableDoubleBuffering();
    }

    public void save(String file) {
        StdDraw.save(file);
    }

    public double getPenRadius() {
        return StdDraw.getPenRadius();
    }

    public char nextKeyTyped() {
        return StdDraw.nextKeyTyped();
    }

    public void clear() {
        StdDraw.clear();
    }

    public void clear(Color color) {
        StdDraw.clear(color);
    }

    public Color getBackgroundColor() {
        return StdDraw.getBackgroundColor();
    }

    public void setPenColor() {
        StdDraw.setPenColor();
    }

    public void setPenColor(Color color) {
        StdDraw.setPenColor(color);
    }

    public void setPenColor(int red, int green, int blue) {
        StdDraw.setPenColor(red, green, blue);
    }

    public Color getPenColor() {
        return StdDraw.getPenColor();
    }

    public void setFont() {
        StdDraw.setFont();
    }

    public void setFont(Font font) {
        StdDraw.setFont(font);
    }

    public Font getFont() {
        return StdDraw.getFont();
    }

    public void show() {
        StdDraw.show();
    }

    public void show(int milliseconds) {
        StdDraw.show(milliseconds);
    }

    public void pause(int milliseconds) {
        StdDraw.pause(milliseconds);
    }

    public boolean isMousePressed() {
        return StdDraw.isMousePressed();
    }

    public boolean mousePressed() {
        return StdDraw.mousePressed();
    }

    public double mouseX() {
        return StdDraw.mouseX();
    }

    public double mouseY() {
        return StdDraw.mouseY();
    }

    public boolean isKeyPressed(int code) {
        return StdDraw.isKeyPressed(code);
    }

    public boolean hasNextKeyTyped() {
        return StdDraw.hasNextKeyTyped();
    }
}

/** Silent. Samples still take their time to play, since that sets the pace of a program that makes its own sound. */
class StdAudio {

    public static final int SAMPLE_RATE = 44100;
    private static int waiting;

    private static void queue(int samples) {
        if ((waiting += samples) < SAMPLE_RATE / 100) return;
        Machine.sleep((1000.0 * waiting) / SAMPLE_RATE);
        waiting = 0;
    }

    public static void play(String file) {}

    public static void play(double sample) {
        queue(1);
    }

    public static void play(double[] samples) {
        queue(samples.length);
    }

    public static void playInBackground(String file) {}

    public static void loop(String file) {}

    public static void loopInBackground(String file) {}

    public static void stopInBackground() {}

    public static double[] read(String file) {
        return new double[0];
    }

    public static void drain() {}

    public static void save(String file, double[] samples) {
        Machine.write(Machine.say("notSaved", file, "StdAudio.save") + "\n", true);
    }

    public static void close() {}
}

/** A pen that is steered by turns, in degrees anticlockwise, and leaves a line behind it. */
class Turtle {

    private double x, y, heading;

    public Turtle(double x, double y, double heading) {
        this.x = x;
        this.y = y;
        this.heading = heading;
    }

    public void turnLeft(double degrees) {
        heading += degrees;
    }

    public void goForward(double distance) {
        double radians = Math.toRadians(heading);
        StdDraw.line(x, y, (x += distance * Math.cos(radians)), (y += distance * Math.sin(radians)));
    }

    public void setPenColor(Color color) {
        StdDraw.setPenColor(color);
    }

    public void setPenRadius(double radius) {
        StdDraw.setPenRadius(radius);
    }

    public void setCanvasSize(int width, int height) {
        StdDraw.setCanvasSize(width, height);
    }

    public void setXscale(double min, double max) {
        StdDraw.setXscale(min, max);
    }

    public void setYscale(double min, double max) {
        StdDraw.setYscale(min, max);
    }

    public void show() {
        StdDraw.show();
    }

    public void pause(int milliseconds) {
        StdDraw.pause(milliseconds);
    }
}
