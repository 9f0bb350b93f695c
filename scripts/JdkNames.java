import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Prints the public classes of each package, or the public members of each class, for list-absent-java.ts. */
class JdkNames {

    public static void main(String[] args) throws Exception {
        List<String> subjects = List.of(args).subList(1, args.length);
        for (String subject : subjects) {
            Stream<String> names = args[0].equals("classes") ? classesIn(subject) : membersOf(subject, subjects);
            System.out.println(subject + " " + names.distinct().sorted().collect(Collectors.joining(" ")));
        }
    }

    static Optional<Class<?>> publicClass(String name) {
        try {
            Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
            return Modifier.isPublic(type.getModifiers()) ? Optional.of(type) : Optional.empty();
        } catch (ClassNotFoundException absent) {
            return Optional.empty();
        }
    }

    static Stream<String> classesIn(String home) throws Exception {
        String module = home.matches(".*(awt|swing)") ? "java.desktop" : "java.base";
        Path folder = FileSystems.getFileSystem(URI.create("jrt:/")).getPath(
            "/modules",
            module,
            home.replace('.', '/')
        );
        return Files.list(folder)
            .map(file -> file.getFileName().toString().replace(".class", ""))
            .filter(name -> !name.contains("$") && publicClass(home + "." + name).isPresent());
    }

    /** Leaves out what it inherits from another listed class, which has its own line, and the hundreds that all of Swing shares. */
    static Stream<String> membersOf(String name, List<String> listed) {
        return publicClass(name)
            .stream()
            .flatMap(type ->
                Stream.<Member>concat(Stream.of(type.getMethods()), Stream.of(type.getFields())).filter(
                    member ->
                        member.getDeclaringClass() == type || !listed.contains(member.getDeclaringClass().getName())
                )
            )
            .filter(member -> !member.getDeclaringClass().getName().matches(".*(Component|Container|ImageObserver)"))
            .map(Member::getName);
    }
}
