
// Goes after a copy of a Java program, and reports what its search does. The reports are those that
// src/follow/probe/reports.rs reads. Names are written in full, since a program may have taken them.
final class GridscopeProbe {
    private static final int LONGEST_TEXT = 200;

    private static final java.io.OutputStream file = open();
    private static final long queues = setting("GRIDSCOPE_QUEUES");
    private static long entriesLeft = setting("GRIDSCOPE_MOST_ENTRIES");
    private static long conditionsLeft = setting("GRIDSCOPE_MOST_CONDITIONS");
    private static long unbufferedLeft = setting("GRIDSCOPE_UNBUFFERED");
    private static boolean reportsConditions = false;
    private static final java.lang.StringBuilder buffer = new java.lang.StringBuilder();
    private static final java.util.Map<java.lang.Class<?>, java.util.List<java.lang.reflect.Field>> fields =
            new java.util.HashMap<>();

    static {
        java.lang.Runtime.getRuntime().addShutdownHook(new java.lang.Thread() {
            @Override public void run() { flush(); }
        });
        java.lang.Thread.setDefaultUncaughtExceptionHandler(new java.lang.Thread.UncaughtExceptionHandler() {
            @Override public void uncaughtException(java.lang.Thread thread, Throwable error) { crash(error); }
        });
    }

    // What the copy calls. A method that is given a value gives it back.

    static boolean test(int line, boolean holds) {
        flow(holds ? 'Y' : 'N', line);
        return holds;
    }

    static int turn(int line) {
        flow('T', line);
        return line;
    }

    static void flow(char letter, int line) {
        if (!reportsConditions) return;
        if (--conditionsLeft <= 0) {
            reportsConditions = false;
            letter = 'M';
        }
        buffer.append(letter).append(line);
        endReport();
    }

    static <T> T entry(char letter, int line, int queue, T entry) {
        if (entry == null || !isWatched(queue)) return entry;
        java.lang.StringBuilder text = new java.lang.StringBuilder();
        add(entry, text, 0);
        text.setLength(java.lang.Math.min(text.length(), LONGEST_TEXT));
        buffer.append(letter).append(line).append(' ').append(queue).append(" (").append(text).append(')');
        endReport();
        // Reading the map is no part of the search, so conditions count from the first pop.
        if (letter != 'P') reportsConditions = conditionsLeft > 0;
        if (--entriesLeft <= 0) {
            buffer.append("Z\n");
            flush();
            java.lang.Runtime.getRuntime().halt(0);
        }
        return entry;
    }

    static boolean take(int line, int queue, java.lang.Object entry) {
        entry('O', line, queue, entry);
        return false;
    }

    static <T> T clear(int line, int queue, T container) {
        if (isWatched(queue)) buffer.append('C').append(line).append(' ').append(queue).append('\n');
        return container;
    }

    private static boolean isWatched(int queue) {
        return (queues >> queue & 1) == 1;
    }

    private static void add(java.lang.Object value, java.lang.StringBuilder text, int depth) {
        if (value == null || depth > 3 || text.length() >= LONGEST_TEXT) return;
        if (value instanceof java.lang.Number || value instanceof java.lang.Boolean) {
            separate(text).append(value);
        } else if (value instanceof java.lang.CharSequence || value instanceof java.lang.Character) {
            separate(text).append('"').append(value.toString().replaceAll("[^ !#-~]", "?")).append('"');
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < java.lang.reflect.Array.getLength(value) && i < LONGEST_TEXT; i++) {
                add(java.lang.reflect.Array.get(value, i), text, depth + 1);
            }
        } else if (value instanceof java.lang.Iterable) {
            boolean isSet = value instanceof java.util.Set;
            if (isSet) separate(text).append('{');
            for (java.lang.Object item : (java.lang.Iterable<?>) value) add(item, text, depth + 1);
            if (isSet) text.append('}');
        } else if (value instanceof java.util.Map.Entry) {
            add(((java.util.Map.Entry<?, ?>) value).getKey(), text, depth + 1);
            add(((java.util.Map.Entry<?, ?>) value).getValue(), text, depth + 1);
        } else {
            addFields(value, text, depth);
        }
    }

    private static void addFields(java.lang.Object value, java.lang.StringBuilder text, int depth) {
        for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
            try {
                // A link to the entry before is no part of this one.
                if (field.getType() != value.getClass()) add(field.get(value), text, depth + 1);
            } catch (IllegalAccessException unreadable) {
                // It is left out.
            }
        }
    }

    private static java.util.List<java.lang.reflect.Field> fieldsOf(java.lang.Class<?> type) {
        java.util.List<java.lang.reflect.Field> found = fields.get(type);
        if (found != null) return found;
        found = new java.util.ArrayList<>();
        if (type.getSuperclass() != null) found.addAll(fieldsOf(type.getSuperclass()));
        for (java.lang.reflect.Field field : type.getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            try {
                field.setAccessible(true);
                found.add(field);
            } catch (RuntimeException closedToUs) {
                // The library's own classes keep their fields to themselves.
            }
        }
        fields.put(type, found);
        return found;
    }

    private static java.lang.StringBuilder separate(java.lang.StringBuilder text) {
        boolean isFirst = text.length() == 0 || text.charAt(text.length() - 1) == '{';
        return isFirst ? text : text.append(", ");
    }

    private static void crash(Throwable error) {
        error.printStackTrace();
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Main.java".equals(frame.getFileName()) && !frame.getClassName().contains("GridscopeProbe")) {
                buffer.append('X').append(frame.getLineNumber());
                endReport();
                return;
            }
        }
    }

    private static void endReport() {
        buffer.append('\n');
        if (unbufferedLeft > 0) unbufferedLeft--;
        if (unbufferedLeft > 0 || buffer.length() > 1 << 16) flush();
    }

    private static void flush() {
        try {
            file.write(buffer.toString().getBytes("US-ASCII"));
            buffer.setLength(0);
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static java.io.OutputStream open() {
        try {
            return new java.io.FileOutputStream(java.lang.System.getenv("GRIDSCOPE_REPORTS"));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static long setting(String name) {
        return java.lang.Long.parseLong(java.lang.System.getenv(name));
    }
}
