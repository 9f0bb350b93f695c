// The University of Pennsylvania's dialect of StdDraw. It animates by frame rate, and sizes pictures in pixels.
package edu.princeton.cs.algs4;

final class PennDraw {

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
        BOOK_BLUE = StdDraw.BOOK_BLUE,
        BOOK_LIGHT_BLUE = StdDraw.BOOK_LIGHT_BLUE,
        BOOK_RED = StdDraw.BOOK_RED;
    /** Null while animation is off. */
    private static Integer frameMilliseconds;

    private static native int columns();

    /** The user units in one pixel. Negative where the axis is reversed. */
    private static native double pixelAcross();

    private static native double pixelUp();

    public static void clear() {
        StdDraw.clear();
    }

    public static void clear(Color color) {
        StdDraw.clear(color);
    }

    public static void setPenColor() {
        StdDraw.setPenColor();
    }

    public static void setPenColor(Color color) {
        StdDraw.setPenColor(color);
    }

    public static void setPenColor(int red, int green, int blue) {
        StdDraw.setPenColor(red, green, blue);
    }

    public static void setPenRadius() {
        StdDraw.setPenRadius();
    }

    public static void setPenRadius(double radius) {
        StdDraw.setPenRadius(radius);
    }

    public static void setFont() {
        StdDraw.setFont();
    }

    public static void setFont(Font font) {
        StdDraw.setFont(font);
    }

    public static void point(double x, double y) {
        StdDraw.point(x, y);
    }

    public static void line(double x0, double y0, double x1, double y1) {
        StdDraw.line(x0, y0, x1, y1);
    }

    public static void arc(double x, double y, double radius, double from, double to) {
        StdDraw.arc(x, y, radius, from, to);
    }

    public static void circle(double x, double y, double radius) {
        StdDraw.circle(x, y, radius);
    }

    public static void filledCircle(double x, double y, double radius) {
        StdDraw.filledCircle(x, y, radius);
    }

    public static void ellipse(double x, double y, double halfWidth, double halfHeight) {
        StdDraw.ellipse(x, y, halfWidth, halfHeight);
    }

    public static void filledEllipse(double x, double y, double halfWidth, double halfHeight) {
        StdDraw.filledEllipse(x, y, halfWidth, halfHeight);
    }

    public static void square(double x, double y, double halfLength) {
        StdDraw.square(x, y, halfLength);
    }

    public static void filledSquare(double x, double y, double halfLength) {
        StdDraw.filledSquare(x, y, halfLength);
    }

    public static void rectangle(double x, double y, double halfWidth, double halfHeight) {
        StdDraw.rectangle(x, y, halfWidth, halfHeight);
    }

    public static void filledRectangle(double x, double y, double halfWidth, double halfHeight) {
        StdDraw.filledRectangle(x, y, halfWidth, halfHeight);
    }

    public static void polygon(double[] x, double[] y) {
        StdDraw.polygon(x, y);
    }

    public static void filledPolygon(double[] x, double[] y) {
        StdDraw.filledPolygon(x, y);
    }

    public static void picture(double x, double y, String file) {
        StdDraw.picture(x, y, file);
    }

    public static void picture(double x, double y, String file, double degrees) {
        StdDraw.picture(x, y, file, degrees);
    }

    public static void text(double x, double y, String text) {
        StdDraw.text(x, y, text);
    }

    public static void text(double x, double y, String text, double degrees) {
        StdDraw.text(x, y, text, degrees);
    }

    public static void textLeft(double x, double y, String text) {
        StdDraw.textLeft(x, y, text);
    }

    public static void textRight(double x, double y, String text) {
        StdDraw.textRight(x, y, text);
    }

    public static void show(int milliseconds) {
        StdDraw.show(milliseconds);
    }

    public static void save(String file) {
        StdDraw.save(file);
    }

    public static Color getPenColor() {
        return StdDraw.getPenColor();
    }

    public static double getPenRadius() {
        return StdDraw.getPenRadius();
    }

    public static Font getFont() {
        return StdDraw.getFont();
    }

    public static boolean mousePressed() {
        return StdDraw.mousePressed();
    }

    public static double mouseX() {
        return StdDraw.mouseX();
    }

    public static double mouseY() {
        return StdDraw.mouseY();
    }

    public static boolean isKeyPressed(int code) {
        return StdDraw.isKeyPressed(code);
    }

    public static boolean hasNextKeyTyped() {
        return StdDraw.hasNextKeyTyped();
    }

    public static char nextKeyTyped() {
        return StdDraw.nextKeyTyped();
    }

    public static void setCanvasSize() {
        StdDraw.setCanvasSize();
        startAfresh();
    }

    public static void setCanvasSize(int width, int height) {
        StdDraw.setCanvasSize(width, height);
        startAfresh();
    }

    private static void startAfresh() {
        setScale();
        setPenColor();
        setPenRadius();
        setFont();
    }

    public static void setXscale() {
        StdDraw.setXscale();
    }

    public static void setYscale() {
        StdDraw.setYscale();
    }

    public static void setXscale(double min, double max) {
        StdDraw.setXscale(min, max);
    }

    public static void setYscale(double min, double max) {
        StdDraw.setYscale(min, max);
    }

    public static void setScale(double min, double max) {
        setXscale(min, max);
        setYscale(min, max);
    }

    public static void setScale() {
        StdDraw.setScale();
    }

    public static void setPenWidthInPixels(double width) {
        setPenRadius(width / (2 * columns()));
    }

    public static void clear(int red, int green, int blue) {
        clear(red, green, blue, 255);
    }

    public static void clear(int red, int green, int blue, int alpha) {
        clear(new Color(red, green, blue, alpha));
    }

    public static void setPenColor(int red, int green, int blue, int alpha) {
        setPenColor(new Color(red, green, blue, alpha));
    }

    public static void setFont(String name) {
        setFont(name, getFont().getSize());
    }

    public static void setFont(String name, double size) {
        setFont(new Font(name, getFont().getStyle(), (int) Math.round(size)));
    }

    public static void setFontSize(double size) {
        setFont(getFont().getName(), size);
    }

    public static void setFontPlain() {
        setFont(getFont().deriveFont(Font.PLAIN));
    }

    public static void setFontBold() {
        setFont(getFont().deriveFont(Font.BOLD));
    }

    public static void setFontItalic() {
        setFont(getFont().deriveFont(Font.ITALIC));
    }

    public static void setFontBoldItalic() {
        setFont(getFont().deriveFont(Font.BOLD | Font.ITALIC));
    }

    public static void polygon(double... pairs) {
        polygon(column(pairs, 0), column(pairs, 1));
    }

    public static void filledPolygon(double... pairs) {
        filledPolygon(column(pairs, 0), column(pairs, 1));
    }

    public static void polyline(double... pairs) {
        polyline(column(pairs, 0), column(pairs, 1));
    }

    public static void polyline(double[] x, double[] y) {
        for (int i = 1; i < x.length; i++) line(x[i - 1], y[i - 1], x[i], y[i]);
    }

    public static void square(double x, double y, double half, double degrees) {
        rectangle(x, y, half, half, degrees);
    }

    public static void filledSquare(double x, double y, double half, double degrees) {
        filledRectangle(x, y, half, half, degrees);
    }

    public static void rectangle(double x, double y, double a, double b, double degrees) {
        polygon(turned(x, y, degrees, -a, -b, a, -b, a, b, -a, b));
    }

    public static void filledRectangle(double x, double y, double a, double b, double degrees) {
        filledPolygon(turned(x, y, degrees, -a, -b, a, -b, a, b, -a, b));
    }

    public static void ellipse(double x, double y, double a, double b, double degrees) {
        polygon(turned(x, y, degrees, rim(a, b, 0, 360, false)));
    }

    public static void filledEllipse(double x, double y, double a, double b, double degrees) {
        filledPolygon(turned(x, y, degrees, rim(a, b, 0, 360, false)));
    }

    public static void closedArc(double x, double y, double radius, double from, double to) {
        polygon(slice(x, y, radius, from, to, false));
    }

    public static void filledArc(double x, double y, double radius, double from, double to) {
        filledPolygon(slice(x, y, radius, from, to, false));
    }

    public static void pie(double x, double y, double radius, double from, double to) {
        polygon(slice(x, y, radius, from, to, true));
    }

    public static void filledPie(double x, double y, double radius, double from, double to) {
        filledPolygon(slice(x, y, radius, from, to, true));
    }

    private static double[] slice(double x, double y, double radius, double from, double to, boolean hasCentre) {
        if (radius < 0) throw new IllegalArgumentException("radius negative");
        double sweep = to >= from ? Math.min(to - from, 360) : (((to - from) % 360) + 360) % 360;
        return turned(
            x,
            y,
            0,
            rim(Math.copySign(radius, pixelAcross()), Math.copySign(radius, pixelUp()), from, sweep, hasCentre)
        );
    }

    /** Points along an ellipse about the origin, close enough to look smooth. */
    private static double[] rim(double a, double b, double from, double sweep, boolean hasCentre) {
        int steps = 120;
        double[] pairs = new double[2 * (steps + (hasCentre ? 2 : 1))];
        for (int i = 0; i <= steps; i++) {
            double angle = Math.toRadians(from + (sweep * i) / steps);
            pairs[2 * i] = a * Math.cos(angle);
            pairs[2 * i + 1] = b * Math.sin(angle);
        }
        return pairs;
    }

    /** Turns the points anticlockwise as they are seen, whatever the scales, and then moves the origin to x, y. */
    private static double[] turned(double x, double y, double degrees, double... pairs) {
        double cos = Math.cos(Math.toRadians(degrees)),
            sin = Math.sin(Math.toRadians(degrees)),
            stretch = pixelAcross() / pixelUp();
        for (int i = 0; i < pairs.length; i += 2) {
            double dx = pairs[i],
                dy = pairs[i + 1];
            pairs[i] = x + dx * cos - dy * sin * stretch;
            pairs[i + 1] = y + dy * cos + (dx * sin) / stretch;
        }
        return pairs;
    }

    private static double[] column(double[] pairs, int which) {
        if (pairs.length % 2 != 0) throw new IllegalArgumentException("each corner needs both an x and a y");
        double[] values = new double[pairs.length / 2];
        Arrays.setAll(values, i -> pairs[2 * i + which]);
        return values;
    }

    public static void picture(double x, double y, String file, double width, double height) {
        picture(x, y, file, width, height, 0);
    }

    public static native void picture(double x, double y, String file, double width, double height, double degrees);

    public static void show() {
        StdDraw.show();
        StdDraw.disableDoubleBuffering();
    }

    public static void disableAnimation() {
        frameMilliseconds = null;
        show();
    }

    public static void enableAnimation(double framesPerSecond) {
        if (framesPerSecond < 0) throw new IllegalArgumentException("the frame rate cannot be negative");
        frameMilliseconds = framesPerSecond > 0 ? (int) Math.round(1000 / framesPerSecond) : 0;
        show(0);
    }

    public static void advance() {
        if (frameMilliseconds == null) throw new IllegalStateException("advance() needs enableAnimation() first");
        show(frameMilliseconds);
    }
}
