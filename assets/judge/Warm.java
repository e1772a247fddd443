package gridscope;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a Java program again and again in this JVM. Each test loads its classes anew, so it has
 * static fields of its own.
 *
 * <p>Usage: Warm CLASS_FOLDER MAIN_CLASS. src/program/warm/server.rs says how it is spoken to.
 */
public class Warm {
    /** With these a program could change what all tests share, or get round its streams. */
    private static final String[] DECLINED_NAMES = {
        "java/lang/Runtime", "java/lang/ProcessBuilder", "java/lang/ProcessHandle", "java/io/FileDescriptor",
        "console", "inheritedChannel", "findStatic", "finalize", "setSecurityManager",
        "setProperty", "clearProperty", "getProperties", "setProperties",
    };
    private static final String[] DECLINED_BEGINNINGS = {
        "setDefault", "java/lang/reflect/", "java/lang/management/", "java/util/logging/", "sun/", "/dev/", "/proc/",
    };
    /** How long, in milliseconds, a thread may outlive a call of System.exit. */
    private static final int GRACE = 50;

    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static final ThreadGroup threads = new ThreadGroup("main");
    private static volatile Test current;

    public static void main(String[] arguments) throws Exception {
        Path folder = Paths.get(arguments[0]);
        for (Object each : Files.walk(folder).filter(Files::isRegularFile).toArray()) {
            String name = folder.relativize((Path) each).toString().replace(File.separatorChar, '.');
            classFiles.put(name, adapted(Files.readAllBytes((Path) each)));
        }
        InputStream requests = System.in;
        PrintStream replies = System.out;
        while (requests.read() >= 0) {
            current = new Test();
            replies.println(current.run(arguments[1]) ? "ok" : "failed");
            replies.flush();
        }
    }

    /** What a program calls in place of System.exit. */
    public static class Exit extends Error {
        public static void exit(int status) {
            current.end(status == 0);
            throw new Exit();
        }
    }

    private static class Test extends ClassLoader {
        /** Null until the program has ended. Whatever it does after that does not count. */
        private volatile Boolean hasSucceeded;
        private volatile boolean hasMainThrown;

        synchronized void end(boolean isSuccess) {
            if (hasSucceeded == null) hasSucceeded = isSuccess;
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] file = classFiles.get(name + ".class");
            if (file == null) throw new ClassNotFoundException(name);
            return defineClass(name, file, 0, file.length);
        }

        boolean run(String mainClass) throws Exception {
            try (InputStream input = new FileInputStream("../input");
                    OutputStream output = new FileOutputStream("../output")) {
                // They are buffered as the JVM's own are, and it flushes nothing at its end either.
                System.setIn(new BufferedInputStream(input));
                System.setOut(new PrintStream(new BufferedOutputStream(untilTheEnd(output)), true));
                System.setErr(new PrintStream(nowhere()));
                Method main = loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                Thread thread = new Thread(threads, () -> call(main), "main");
                thread.setContextClassLoader(this);
                thread.start();
                awaitThreads();
            }
            return hasSucceeded;
        }

        private void call(Method main) {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException | IllegalAccessException | RuntimeException | Error thrown) {
                hasMainThrown = true;
            }
        }

        private OutputStream untilTheEnd(OutputStream output) {
            return new FilterOutputStream(output) {
                @Override public void write(byte[] bytes, int from, int length) throws IOException {
                    if (hasSucceeded == null) output.write(bytes, from, length);
                }
            };
        }

        /** A program ends with its last thread that is no daemon. No thread may meet the next test. */
        private void awaitThreads() throws InterruptedException {
            for (Thread thread; hasSucceeded == null && (thread = anyThread(false)) != null; ) thread.join(GRACE);
            end(!hasMainThrown);
            for (Thread thread; (thread = anyThread(true)) != null; ) {
                thread.join(GRACE);
                if (thread.isAlive()) Runtime.getRuntime().halt(0);
            }
        }
    }

    private static OutputStream nowhere() {
        return new OutputStream() {
            @Override public void write(int unseen) {}
        };
    }

    private static Thread anyThread(boolean orDaemon) {
        Thread[] alive = new Thread[2 * threads.activeCount() + 16];
        for (Thread thread : Arrays.copyOf(alive, threads.enumerate(alive))) {
            if (orDaemon || !thread.isDaemon()) return thread;
        }
        return null;
    }

    /**
     * The class file, with each use of System.exit turned to ours. Both are named in its constant
     * pool (section 4.4 of the JVM's specification), so its code stays as it is.
     */
    private static byte[] adapted(byte[] file) throws IOException {
        final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, COUNT_AT = 8;
        final int[] SIZE_BY_TAG = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        int count = number(file, COUNT_AT), at = COUNT_AT + 2;
        int[] places = new int[count];
        String[] texts = new String[count];
        List<Integer> methods = new ArrayList<>();
        for (int index = 1; index < count; index++) {
            int tag = file[at++];
            places[index] = at;
            if (tag == TEXT) {
                texts[index] = new DataInputStream(new ByteArrayInputStream(file, at, file.length)).readUTF();
                if (isDeclined(texts[index])) System.exit(0);
                at += 2 + number(file, at);
            }
            if (tag == METHOD) methods.add(at);
            if (tag == LONG || tag == DOUBLE) index++;
            at += SIZE_BY_TAG[tag];
        }
        for (int method : methods) {
            String owner = texts[number(file, places[number(file, method)])];
            String name = texts[number(file, places[number(file, method + 2)])];
            if (owner.equals("java/lang/System") && name.equals("exit")) setNumber(file, method, count + 1);
        }
        setNumber(file, COUNT_AT, count + 2);

        ByteArrayOutputStream adapted = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(adapted);
        out.write(file, 0, at);
        out.writeByte(TEXT);
        out.writeUTF(Exit.class.getName().replace('.', '/'));
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(file, at, file.length - at);
        return adapted.toByteArray();
    }

    private static boolean isDeclined(String text) {
        for (String beginning : DECLINED_BEGINNINGS) if (text.startsWith(beginning)) return true;
        return Arrays.asList(DECLINED_NAMES).contains(text);
    }

    private static int number(byte[] file, int at) {
        return (file[at] & 0xFF) << 8 | file[at + 1] & 0xFF;
    }

    private static void setNumber(byte[] file, int at, int number) {
        file[at] = (byte) (number >> 8);
        file[at + 1] = (byte) number;
    }
}
