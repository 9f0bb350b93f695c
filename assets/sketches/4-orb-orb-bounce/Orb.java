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

    /** Radius is taken as mass. */
    void bounceOff(Orb other) {
        double dx = other.x - x, dy = other.y - y;
        double distance = Math.sqrt(dx * dx + dy * dy);
        double mass = radius + other.radius;
        double overlap = radius + other.radius - distance;
        if (overlap < 0 || distance == 0) return;

        // The line of centres, and how fast they close on it.
        double nx = dx / distance, ny = dy / distance;
        double closing = (vx - other.vx) * nx + (vy - other.vy) * ny;
        double change = closing > 0 ? 2 * closing : 0;

        // Each gives way by the other's share of the mass.
        push(-other.radius / mass, change, overlap, nx, ny);
        other.push(radius / mass, change, overlap, nx, ny);
    }

    void push(double share, double speed, double gap, double nx, double ny) {
        vx += share * speed * nx;
        vy += share * speed * ny;
        x += share * gap * nx;
        y += share * gap * ny;
    }
}
