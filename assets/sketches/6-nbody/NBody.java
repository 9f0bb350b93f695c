/** Planets that pull on one another. The arguments are the time to run for and the step, in seconds. */
public class NBody {
    static final double G = 6.67e-11;

    public static void main(String[] args) {
        double end = args.length > 0 ? Double.parseDouble(args[0]) : 1.6e8;
        double dt = args.length > 1 ? Double.parseDouble(args[1]) : 50000;

        In in = new In("planets.txt");
        int n = in.readInt();
        double size = in.readDouble();
        double[] x = new double[n], y = new double[n];
        double[] vx = new double[n], vy = new double[n], mass = new double[n];
        String[] picture = new String[n];
        for (int i = 0; i < n; i++) {
            x[i] = in.readDouble();
            y[i] = in.readDouble();
            vx[i] = in.readDouble();
            vy[i] = in.readDouble();
            mass[i] = in.readDouble();
            picture[i] = in.readString();
        }

        StdDraw.setScale(-size, size);
        StdDraw.enableDoubleBuffering();
        for (double t = 0; t < end; t += dt) {
            // Every pull is found before anything moves.
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    if (i == j) continue;
                    double dx = x[j] - x[i], dy = y[j] - y[i];
                    double r = Math.sqrt(dx * dx + dy * dy);
                    double a = G * mass[j] / (r * r);
                    vx[i] += a * dx / r * dt;
                    vy[i] += a * dy / r * dt;
                }
            }

            StdDraw.clear(StdDraw.BLACK);
            for (int i = 0; i < n; i++) {
                x[i] += vx[i] * dt;
                y[i] += vy[i] * dt;
                double width = size / (i == 0 ? 5 : 12);
                StdDraw.picture(x[i], y[i], picture[i], width, width);
            }
            StdDraw.show();
            StdDraw.pause(20);
        }
        for (int i = 0; i < n; i++)
            StdOut.printf("%11.4e %11.4e %s%n", x[i], y[i], picture[i]);
    }
}
