import java.awt.Color;

public class Orb {
    double x, y, vx, vy, radius;
    Color color;

    /** An orb at a random place, with a random velocity. */
    Orb() {
        radius = 0.02 + 0.04 * Math.random();
        x = radius + (1 - 2 * radius) * Math.random();
        y = radius + (1 - 2 * radius) * Math.random();
        vx = 0.6 * (Math.random() - 0.5);
        vy = 0.6 * (Math.random() - 0.5);
        color = Color.getHSBColor((float) Math.random(), 0.6f, 0.9f);
    }

    void update(double dt) {
        x += vx * dt;
        y += vy * dt;
        if (x < radius) vx = Math.abs(vx);
        if (x > 1 - radius) vx = -Math.abs(vx);
        if (y < radius) vy = Math.abs(vy);
        if (y > 1 - radius) vy = -Math.abs(vy);
    }

    void draw() {
        StdDraw.setPenColor(color);
        StdDraw.filledCircle(x, y, radius);
    }
}
