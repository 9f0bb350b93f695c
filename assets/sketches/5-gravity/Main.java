/** Orbs fall and lose energy. Hold the mouse button to pull them. */
public class Main {
    static final int FPS = 50;

    public static void main(String[] args) {
        Orb[] orbs = new Orb[14];
        for (int i = 0; i < orbs.length; i++) orbs[i] = new Orb();

        StdDraw.enableDoubleBuffering();
        while (true) {
            for (Orb orb : orbs) {
                if (StdDraw.isMousePressed()) {
                    orb.vx += 8 * (StdDraw.mouseX() - orb.x) / FPS;
                    orb.vy += 8 * (StdDraw.mouseY() - orb.y) / FPS;
                }
                orb.update(1.0 / FPS);
            }
            for (int i = 0; i < orbs.length; i++)
                for (int j = i + 1; j < orbs.length; j++)
                    orbs[i].bounceOff(orbs[j]);

            StdDraw.clear();
            for (Orb orb : orbs) orb.draw();
            StdDraw.show();
            StdDraw.pause(1000 / FPS);
        }
    }
}
