// Points and shapes, which games use for their hit tests. None of them draws.
package java.awt;

class Point extends java.awt.geom.Point2D {

    public int x, y;

    public Point() {}

    public Point(int x, int y) {
        move(x, y);
    }

    public Point(Point other) {
        move(other.x, other.y);
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public Point getLocation() {
        return new Point(this);
    }

    public void move(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void translate(int dx, int dy) {
        move(x + dx, y + dy);
    }

    public void setLocation(double x, double y) {
        move((int) Math.round(x), (int) Math.round(y));
    }

    public String toString() {
        return "java.awt.Point[x=" + x + ",y=" + y + "]";
    }
}

class Rectangle extends Rectangle2D {

    public int x, y, width, height;

    public Rectangle() {}

    public Rectangle(int x, int y, int width, int height) {
        setBounds(x, y, width, height);
    }

    public Rectangle(int width, int height) {
        this(0, 0, width, height);
    }

    public Rectangle(Rectangle other) {
        setBounds(other);
    }

    public Rectangle(Point corner, Dimension size) {
        this(corner.x, corner.y, size.width, size.height);
    }

    public void setBounds(Rectangle other) {
        setBounds(other.x, other.y, other.width, other.height);
    }

    public void setLocation(Point corner) {
        setLocation(corner.x, corner.y);
    }

    public Point getLocation() {
        return new Point(x, y);
    }

    public Rectangle getBounds() {
        return new Rectangle(this);
    }

    public void grow(int across, int up) {
        setBounds(x - across, y - up, width + 2 * across, height + 2 * up);
    }

    private static Rectangle between(int x0, int y0, int x1, int y1) {
        return new Rectangle(x0, y0, x1 - x0, y1 - y0);
    }

    public Rectangle intersection(Rectangle r) {
        return between(
            Math.max(x, r.x),
            Math.max(y, r.y),
            Math.min(x + width, r.x + r.width),
            Math.min(y + height, r.y + r.height)
        );
    }

    public String toString() {
        return Machine.className(this) + "[x=" + x + ",y=" + y + ",width=" + width + ",height=" + height + "]";
    }

    public void setBounds(int x, int y, int width, int height) {
        setLocation(x, y);
        this.width = width;
        this.height = height;
    }

    public void setLocation(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void translate(int dx, int dy) {
        setLocation(x + dx, y + dy);
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public double getWidth() {
        return width;
    }

    public double getHeight() {
        return height;
    }

    public void setSize(int width, int height) {
        setBounds(x, y, width, height);
    }

    public boolean contains(Point point) {
        return contains(point.x, point.y);
    }

    public boolean intersects(Rectangle other) {
        return intersects((Rectangle2D) other);
    }
}

class Polygon {

    public int npoints;
    public int[] xpoints = new int[4],
        ypoints = new int[4];

    public Polygon() {}

    public Polygon(int[] x, int[] y, int count) {
        xpoints = Arrays.copyOf(x, count);
        ypoints = Arrays.copyOf(y, count);
        npoints = count;
    }

    public void reset() {
        npoints = 0;
    }

    public void translate(int dx, int dy) {
        for (int i = 0; i < npoints; i++) {
            xpoints[i] += dx;
            ypoints[i] += dy;
        }
    }

    public boolean contains(java.awt.geom.Point2D point) {
        return contains(point.getX(), point.getY());
    }

    public void addPoint(int x, int y) {
        if (npoints == xpoints.length) {
            xpoints = Arrays.copyOf(xpoints, Math.max(4, 2 * npoints));
            ypoints = Arrays.copyOf(ypoints, xpoints.length);
        }
        xpoints[npoints] = x;
        ypoints[npoints++] = y;
    }

    /** Counts the edges that a ray to the right crosses. */
    public boolean contains(double x, double y) {
        boolean isInside = false;
        for (int i = 0, j = npoints - 1; i < npoints; j = i++) if (
            ypoints[i] > y != ypoints[j] > y &&
            x < xpoints[i] + ((y - ypoints[i]) * (xpoints[j] - xpoints[i])) / (ypoints[j] - ypoints[i])
        ) isInside = !isInside;
        return isInside;
    }
}

package java.awt.geom;

abstract class Point2D implements Cloneable {

    public abstract double getX();

    public abstract double getY();

    public abstract void setLocation(double x, double y);

    public static double distanceSq(double x1, double y1, double x2, double y2) {
        return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
    }

    public static double distance(double x1, double y1, double x2, double y2) {
        return Math.sqrt(distanceSq(x1, y1, x2, y2));
    }

    public void setLocation(Point2D other) {
        setLocation(other.getX(), other.getY());
    }

    public double distanceSq(Point2D other) {
        return distanceSq(getX(), getY(), other.getX(), other.getY());
    }

    public double distance(Point2D other) {
        return Math.sqrt(distanceSq(other));
    }

    public double distance(double x, double y) {
        return distance(getX(), getY(), x, y);
    }

    public double distanceSq(double x, double y) {
        return distanceSq(getX(), getY(), x, y);
    }

    public Object clone() {
        return Machine.copy(this);
    }

    public boolean equals(Object other) {
        return other instanceof Point2D that && getX() == that.getX() && getY() == that.getY();
    }

    public int hashCode() {
        return Long.hashCode(
            java.lang.Double.doubleToLongBits(getX()) ^ (31 * java.lang.Double.doubleToLongBits(getY()))
        );
    }

    public static class Double extends Point2D {

        public double x, y;

        public Double() {}

        public Double(double x, double y) {
            setLocation(x, y);
        }

        public double getX() {
            return x;
        }

        public double getY() {
            return y;
        }

        public void setLocation(double x, double y) {
            this.x = x;
            this.y = y;
        }

        public String toString() {
            return "Point2D.Double[" + x + ", " + y + "]";
        }
    }

    public static class Float extends Point2D {

        public float x, y;

        public Float() {}

        public Float(float x, float y) {
            setLocation(x, y);
        }

        public double getX() {
            return x;
        }

        public double getY() {
            return y;
        }

        public void setLocation(double x, double y) {
            this.x = (float) x;
            this.y = (float) y;
        }

        public String toString() {
            return "Point2D.Float[" + x + ", " + y + "]";
        }
    }
}

abstract class RectangularShape {

    public abstract double getX();

    public abstract double getY();

    public abstract double getWidth();

    public abstract double getHeight();

    public double getMinX() {
        return getX();
    }

    public double getMinY() {
        return getY();
    }

    public double getMaxX() {
        return getX() + getWidth();
    }

    public double getMaxY() {
        return getY() + getHeight();
    }

    public double getCenterX() {
        return getX() + getWidth() / 2;
    }

    public double getCenterY() {
        return getY() + getHeight() / 2;
    }

    public boolean isEmpty() {
        return getWidth() <= 0 || getHeight() <= 0;
    }

    public abstract boolean contains(double x, double y);

    public abstract boolean intersects(Rectangle2D r);

    public boolean contains(Point2D point) {
        return contains(point.getX(), point.getY());
    }

    public boolean intersects(double x, double y, double width, double height) {
        return intersects(new Rectangle2D.Double(x, y, width, height));
    }

    public Rectangle2D getBounds2D() {
        return new Rectangle2D.Double(getX(), getY(), getWidth(), getHeight());
    }
}

abstract class Rectangle2D extends RectangularShape {

    public boolean contains(double x, double y) {
        return x >= getX() && y >= getY() && x < getMaxX() && y < getMaxY();
    }

    public boolean intersects(Rectangle2D r) {
        return (
            !isEmpty() &&
            !r.isEmpty() &&
            r.getX() < getMaxX() &&
            getX() < r.getMaxX() &&
            r.getY() < getMaxY() &&
            getY() < r.getMaxY()
        );
    }

    public boolean contains(Rectangle2D r) {
        return (
            !isEmpty() &&
            !r.isEmpty() &&
            r.getX() >= getX() &&
            r.getY() >= getY() &&
            r.getMaxX() <= getMaxX() &&
            r.getMaxY() <= getMaxY()
        );
    }

    public boolean equals(Object other) {
        return (
            other instanceof Rectangle2D r &&
            getX() == r.getX() &&
            getY() == r.getY() &&
            getWidth() == r.getWidth() &&
            getHeight() == r.getHeight()
        );
    }

    public int hashCode() {
        return Long.hashCode(bits(getX()) + 37 * bits(getY()) + 43 * bits(getWidth()) + 47 * bits(getHeight()));
    }

    private static long bits(double value) {
        return java.lang.Double.doubleToLongBits(value);
    }

    public static class Double extends Rectangle2D {

        public double x, y, width, height;

        public Double() {}

        public Double(double x, double y, double width, double height) {
            setRect(x, y, width, height);
        }

        public void setRect(double x, double y, double width, double height) {
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
        }

        public void setFrame(double x, double y, double width, double height) {
            setRect(x, y, width, height);
        }

        public double getX() {
            return x;
        }

        public double getY() {
            return y;
        }

        public double getWidth() {
            return width;
        }

        public double getHeight() {
            return height;
        }
    }
}

abstract class Ellipse2D extends RectangularShape {

    public boolean contains(double x, double y) {
        double across = (x - getX()) / getWidth() - 0.5,
            up = (y - getY()) / getHeight() - 0.5;
        return !isEmpty() && across * across + up * up < 0.25;
    }

    /** Whether it holds the point of the rectangle that is nearest its centre. */
    public boolean intersects(Rectangle2D r) {
        return (
            !r.isEmpty() &&
            contains(Math.clamp(getCenterX(), r.getX(), r.getMaxX()), Math.clamp(getCenterY(), r.getY(), r.getMaxY()))
        );
    }

    public static class Double extends Ellipse2D {

        public double x, y, width, height;

        public Double() {}

        public Double(double x, double y, double width, double height) {
            setFrame(x, y, width, height);
        }

        public void setFrame(double x, double y, double width, double height) {
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
        }

        public double getX() {
            return x;
        }

        public double getY() {
            return y;
        }

        public double getWidth() {
            return width;
        }

        public double getHeight() {
            return height;
        }
    }
}

abstract class Line2D {

    public abstract double getX1();

    public abstract double getY1();

    public abstract double getX2();

    public abstract double getY2();

    public Point2D getP1() {
        return new Point2D.Double(getX1(), getY1());
    }

    public Point2D getP2() {
        return new Point2D.Double(getX2(), getY2());
    }

    public double ptSegDist(double x, double y) {
        return ptSegDist(getX1(), getY1(), getX2(), getY2(), x, y);
    }

    public double ptSegDist(Point2D point) {
        return ptSegDist(point.getX(), point.getY());
    }

    public boolean intersectsLine(double x1, double y1, double x2, double y2) {
        return linesIntersect(x1, y1, x2, y2, getX1(), getY1(), getX2(), getY2());
    }

    public boolean intersectsLine(Line2D other) {
        return intersectsLine(other.getX1(), other.getY1(), other.getX2(), other.getY2());
    }

    private static double side(double x1, double y1, double x2, double y2, double x, double y) {
        return Math.signum((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
    }

    private static boolean overlap(double a, double b, double c, double d) {
        return Math.min(a, b) <= Math.max(c, d) && Math.min(c, d) <= Math.max(a, b);
    }

    public static double ptSegDist(double x1, double y1, double x2, double y2, double x, double y) {
        double dx = x2 - x1,
            dy = y2 - y1;
        double along = dx == 0 && dy == 0 ? 0 : Math.clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy), 0, 1);
        return Point2D.distance(x1 + along * dx, y1 + along * dy, x, y);
    }

    public static boolean linesIntersect(
        double ax,
        double ay,
        double bx,
        double by,
        double cx,
        double cy,
        double dx,
        double dy
    ) {
        return (
            overlap(ax, bx, cx, dx) &&
            overlap(ay, by, cy, dy) &&
            side(ax, ay, bx, by, cx, cy) * side(ax, ay, bx, by, dx, dy) <= 0 &&
            side(cx, cy, dx, dy, ax, ay) * side(cx, cy, dx, dy, bx, by) <= 0
        );
    }

    public static class Double extends Line2D {

        public double x1, y1, x2, y2;

        public Double() {}

        public Double(double x1, double y1, double x2, double y2) {
            setLine(x1, y1, x2, y2);
        }

        public Double(Point2D from, Point2D to) {
            this(from.getX(), from.getY(), to.getX(), to.getY());
        }

        public void setLine(double x1, double y1, double x2, double y2) {
            this.x1 = x1;
            this.y1 = y1;
            this.x2 = x2;
            this.y2 = y2;
        }

        public double getX1() {
            return x1;
        }

        public double getY1() {
            return y1;
        }

        public double getX2() {
            return x2;
        }

        public double getY2() {
            return y2;
        }
    }
}
