// Boxes that ask a question. Here the console asks, and the end of its input closes the box.
package javax.swing;

final class JOptionPane {

    public static final int PLAIN_MESSAGE = -1,
        ERROR_MESSAGE = 0,
        INFORMATION_MESSAGE = 1,
        WARNING_MESSAGE = 2,
        QUESTION_MESSAGE = 3,
        DEFAULT_OPTION = -1,
        YES_NO_OPTION = 0,
        YES_NO_CANCEL_OPTION = 1,
        OK_CANCEL_OPTION = 2,
        CLOSED_OPTION = -1,
        YES_OPTION = 0,
        OK_OPTION = 0,
        NO_OPTION = 1,
        CANCEL_OPTION = 2;

    public static void showMessageDialog(Object parent, Object message) {
        System.out.println(message);
    }

    public static void showMessageDialog(Object parent, Object message, String title, int kind) {
        System.out.println(message);
    }

    public static void showMessageDialog(Object parent, Object message, String title, int kind, Object icon) {
        System.out.println(message);
    }

    public static String showInputDialog(Object message) {
        System.out.println(message);
        return Text.input.line();
    }

    public static String showInputDialog(Object first, Object second) {
        return first == null ? showInputDialog(second) : showInputDialog(null, first, second);
    }

    public static String showInputDialog(Object parent, Object message, String title, int kind) {
        return showInputDialog(message);
    }

    public static int showConfirmDialog(Object parent, Object message) {
        return showConfirmDialog(parent, message, null, YES_NO_CANCEL_OPTION);
    }

    public static int showConfirmDialog(Object parent, Object message, String title, int buttons, int kind) {
        return showConfirmDialog(parent, message, title, buttons);
    }

    public static String showInputDialog(Object parent, Object message, Object offered) {
        if (offered == null) return showInputDialog(message);
        String answer = showInputDialog(message + " [" + offered + "]");
        return "".equals(answer) ? offered.toString() : answer;
    }

    public static Object showInputDialog(
        Object parent,
        Object message,
        String title,
        int kind,
        Object icon,
        Object[] choices,
        Object offered
    ) {
        if (choices == null) return showInputDialog(parent, message, offered);
        int chosen = choose(message, choices);
        return chosen == CLOSED_OPTION ? null : choices[chosen];
    }

    public static int showConfirmDialog(Object parent, Object message, String title, int buttons) {
        int chosen = choose(
            message,
            new String[] { "OK", "Yes No", "Yes No Cancel", "OK Cancel" }[buttons + 1].split(" ")
        );
        return buttons == OK_CANCEL_OPTION && chosen == 1 ? CANCEL_OPTION : chosen;
    }

    public static int showOptionDialog(
        Object parent,
        Object message,
        String title,
        int buttons,
        int kind,
        Object icon,
        Object[] choices,
        Object offered
    ) {
        return choices == null ? showConfirmDialog(parent, message, title, buttons) : choose(message, choices);
    }

    /** Asks until the answer is a choice, or the start of just one. */
    private static int choose(Object message, Object[] choices) {
        while (true) {
            String answer = showInputDialog(message + " " + Arrays.toString(choices));
            if (answer == null) return CLOSED_OPTION;
            int found = 0,
                count = 0;
            for (int i = 0; i < choices.length; i++) {
                String choice = ("" + choices[i]).toLowerCase(),
                    typed = answer.strip().toLowerCase();
                if (choice == typed) return i;
                if (choice.startsWith(typed)) {
                    found = i;
                    count++;
                }
            }
            if (count == 1) return found;
        }
    }
}

final class JFileChooser {

    public static final int APPROVE_OPTION = 0,
        CANCEL_OPTION = 1,
        ERROR_OPTION = -1;
    private File folder, selected;
    private String title = "Type the name of a file.";

    public JFileChooser() {}

    public JFileChooser(File folder) {
        this.folder = folder;
    }

    public JFileChooser(String folder) {
        this(folder == null ? null : new File(folder));
    }

    public void setCurrentDirectory(File folder) {
        this.folder = folder;
    }

    public void setDialogTitle(String title) {
        this.title = title;
    }

    public File getSelectedFile() {
        return selected;
    }

    public int showSaveDialog(Object parent) {
        return showOpenDialog(parent);
    }

    public int showOpenDialog(Object parent) {
        String name = JOptionPane.showInputDialog(title);
        if (name == null || name.isBlank()) return CANCEL_OPTION;
        selected = new File(name.strip());
        if (folder != null && new File(folder + "/" + selected).exists()) selected = new File(folder + "/" + selected);
        return APPROVE_OPTION;
    }
}

package edu.princeton.cs.algs4;

/** Washington University's reader of arguments. It asks for any that is missing or of the wrong kind. */
final class ArgsProcessor {

    private final Iterator<String> unread;

    public ArgsProcessor(String[] args) {
        unread = Arrays.asList(args).iterator();
    }

    public int nextInt() {
        return nextInt("Type a whole number.");
    }

    public double nextDouble() {
        return nextDouble("Type a number.");
    }

    public boolean nextBoolean() {
        return nextBoolean("Type true or false.");
    }

    public String nextString() {
        return nextString("Type some text.");
    }

    public int nextInt(String question) {
        return next(question, text -> Integer.valueOf(text));
    }

    public double nextDouble(String question) {
        return next(question, text -> Double.valueOf(text));
    }

    public boolean nextBoolean(String question) {
        return next(question, text -> text.matches("(?i)true|false") ? Boolean.valueOf(text) : null);
    }

    public String nextString(String question) {
        return next(question, text -> text);
    }

    public static File chooseFile() {
        return chooseFile(null);
    }

    public static File chooseFile(String folder) {
        var chooser = new JFileChooser(folder);
        chooser.showOpenDialog(null);
        return chooser.getSelectedFile();
    }

    public static void useStdInput() {
        useStdInput(null);
    }

    public static void useStdInput(String folder) {
        File file = chooseFile(folder);
        if (file == null) throw new NoSuchElementException("no file was named");
        System.setIn(new FileInputStream(file));
    }

    private <T> T next(String question, Function<String, T> read) {
        for (String text = unread.hasNext() ? unread.next() : ask(question); ; text = ask(question)) {
            try {
                T value = read.apply(text);
                if (value != null) return value;
            } catch (NumberFormatException askAgain) {}
        }
    }

    private static String ask(String question) {
        String answer = JOptionPane.showInputDialog(question);
        if (answer == null) throw new NoSuchElementException("the input has run out, with no answer to: " + question);
        return answer;
    }
}
