/** An array of objects. Each orb moves and draws itself. */
public class Main {
    static final int FPS = 50;

    public static void main(String[] args) {
        Orb[] orbs = new Orb[20];
        for (int i = 0; i < orbs.length; i++) orbs[i] = new Orb();

        StdDraw.enableDoubleBuffering();
        while (true) {
            for (Orb orb : orbs) orb.update(1.0 / FPS);

            StdDraw.clear();
            for (Orb orb : orbs) orb.draw();
            StdDraw.show();
            StdDraw.pause(1000 / FPS);
        }
    }
}
