/** One ball in a box. Try another speed, or take out StdDraw.clear() to see its path. */
public class Main {
    public static void main(String[] args) {
        final int FPS = 50;
        double x = 0.3, y = 0.6;       // the canvas runs from 0 to 1, with y up
        double vx = 0.45, vy = 0.3;    // canvas widths per second
        double radius = 0.05;
        double dt = 1.0 / FPS;

        StdDraw.enableDoubleBuffering();
        while (true) {
            x += vx * dt;
            y += vy * dt;
            if (x < radius || x > 1 - radius) vx = -vx;
            if (y < radius || y > 1 - radius) vy = -vy;

            StdDraw.clear();
            StdDraw.setPenColor(StdDraw.BOOK_BLUE);
            StdDraw.filledCircle(x, y, radius);
            StdDraw.show();
            StdDraw.pause(1000 / FPS);
        }
    }
}
