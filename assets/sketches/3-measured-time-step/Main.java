/** No pause: each step is as long as the last frame took. */
public class Main {
    public static void main(String[] args) {
        Orb[] orbs = new Orb[20];
        for (int i = 0; i < orbs.length; i++) orbs[i] = new Orb();

        StdDraw.enableDoubleBuffering();
        long last = System.nanoTime();
        while (true) {
            long now = System.nanoTime();
            double dt = (now - last) / 1e9;
            last = now;
            for (Orb orb : orbs) orb.update(dt);

            StdDraw.clear();
            for (Orb orb : orbs) orb.draw();
            StdDraw.show();
        }
    }
}
