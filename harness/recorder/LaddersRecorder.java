/**
 * Logs what a solution's probes see. src/check/replay/recorder.rs gives the format and the limits.
 * It follows the solution in one file, so it can import nothing.
 */
final class LaddersRecorder {
    private static final int MOST_TIMES = 3000;
    private static final int MOST_CHARACTERS = 3_000_000;
    private static final int MOST_ITEMS = 500;
    private static final int MOST_ATOMS = 3000;
    private static final int DEEPEST = 3;

    private static final int[] TIMES = new int[1 << 16];
    private static final java.util.Map<Integer, String> PREVIOUS = new java.util.HashMap<>();
    private static int written;
    private static int atoms;

    private LaddersRecorder() {}

    static void note(int probe, Object[] values) {
        if (TIMES[probe] > MOST_TIMES || written > MOST_CHARACTERS) {
            return;
        }
        final StringBuilder line = new StringBuilder("@ladders ").append(probe);
        for (int slot = 0; slot < values.length; slot++) {
            atoms = 0;
            final String text = show(values[slot], 0);
            line.append('\t').append(text.equals(PREVIOUS.put(slot << 16 | probe, text)) ? "=" : text);
        }
        written += line.length();
        System.err.println(++TIMES[probe] > MOST_TIMES || written > MOST_CHARACTERS ? "@ladders cut" : line);
    }

    static <T> T value(int probe, T seen) {
        note(probe, new Object[] {seen});
        return seen;
    }

    private static String show(Object seen, int depth) {
        atoms++;
        if (seen == null || seen instanceof Number || seen instanceof Boolean) {
            return String.valueOf(seen);
        }
        if (depth == DEEPEST) {
            return "?";
        }
        final java.util.StringJoiner texts = new java.util.StringJoiner(",");
        if (seen.getClass().isArray()) {
            final int length = java.lang.reflect.Array.getLength(seen);
            for (int index = 0; index < length && hasRoom(index); index++) {
                texts.add(show(java.lang.reflect.Array.get(seen, index), depth + 1));
            }
            return within("[]", texts);
        }
        int count = 0;
        if (seen instanceof java.util.Collection) {
            for (Object item : (java.util.Collection<?>) seen) {
                if (!hasRoom(count++)) {
                    break;
                }
                texts.add(show(item, depth + 1));
            }
            return within(seen instanceof java.util.Set ? "<>" : "[]", texts);
        }
        if (seen instanceof java.util.Map) {
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) seen).entrySet()) {
                if (!hasRoom(count++)) {
                    break;
                }
                texts.add(show(entry.getKey(), depth + 1).concat(":").concat(show(entry.getValue(), depth + 1)));
            }
            return within("{}", texts);
        }
        if (seen instanceof java.util.Map.Entry) {
            final java.util.Map.Entry<?, ?> pair = (java.util.Map.Entry<?, ?>) seen;
            return within("()", texts.add(show(pair.getKey(), depth + 1)).add(show(pair.getValue(), depth + 1)));
        }
        return fields(seen, depth);
    }

    /** The library's own classes do not let their fields be read. */
    private static String fields(Object seen, int depth) {
        if (seen.getClass().getClassLoader() == null) {
            return "?";
        }
        final java.util.StringJoiner texts = new java.util.StringJoiner(",");
        for (java.lang.reflect.Field field : seen.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
                continue;
            }
            try {
                field.setAccessible(true);
                texts.add(field.getName().concat(":").concat(show(field.get(seen), depth + 1)));
            } catch (IllegalAccessException | RuntimeException refusal) {
                return "?";
            }
        }
        return within("{}", texts);
    }

    private static boolean hasRoom(int count) {
        return count < MOST_ITEMS && atoms < MOST_ATOMS;
    }

    private static String within(String brackets, java.util.StringJoiner texts) {
        return new StringBuilder(brackets).insert(1, texts).toString();
    }
}
