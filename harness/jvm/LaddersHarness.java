import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds a Java or Kotlin solution among the classes, and calls it on one board after another. */
final class LaddersHarness {
    private static final PrintStream REPLIES = System.out;
    private static final String MARKER = System.getenv("LADDERS_MARKER");
    /** The function, after the classes around it. */
    private static final String PATH = System.getenv("LADDERS_FUNCTION");
    static final String FUNCTION = PATH.substring(PATH.lastIndexOf('.') + 1);
    /** Where Java's classes are. Kotlin's are in a jar there. */
    static final File BUILD = new File("../build");
    private static final File JAR = new File(BUILD, "solution.jar");

    private LaddersHarness() {}

    /** The method does not take the judge's arguments, or no object can be made to call it on. */
    private static final class Uncallable extends Exception {
        private static final long serialVersionUID = 1L;

        Uncallable(String reason) {
            super(reason);
        }
    }

    public static void main(String[] unused) throws IOException, ReflectiveOperationException {
        final List<Method> methods = methodsNamed(FUNCTION.isEmpty() ? "main" : FUNCTION, "", files());
        reply("started");
        try {
            if (methods.isEmpty()) {
                throw new Uncallable(FUNCTION.isEmpty() ? "it has no main" : "");
            } else if (FUNCTION.isEmpty()) {
                final Method main = methods.get(0);
                final Object[] words = {new String[0]};
                main.invoke(receiver(main), Arrays.copyOf(words, main.getParameterCount()));
                return;
            }
            serve(methods);
        } catch (Uncallable fault) {
            reply("uncallable ".concat(fault.getMessage()));
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            final Throwable cause = error.getCause();
            final StackTraceElement[] frames = cause.getStackTrace();
            cause.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, 12)));
            // A queue that is empty and an input that has ended differ only in who throws.
            final String thrower = frames.length > 0 ? frames[0].getClassName() : "";
            REPLIES.println(String.join("", "\nladders-error ", cause.toString().split("\\R")[0], "\t", thrower));
            cause.printStackTrace(REPLIES);
            reply("error");
        }
    }

    /** The first `+` of strings, or the first lambda, would cost every start some milliseconds. */
    static void reply(String text) {
        REPLIES.println("\n".concat(MARKER).concat(text));
    }

    private static void serve(List<Method> methods)
            throws IOException, ReflectiveOperationException, Uncallable {
        final BufferedReader calls = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        reply("ready");
        for (String line = calls.readLine(); line != null; line = calls.readLine()) {
            reply("answer ".concat(String.valueOf(call(methods, arguments(line)))));
        }
    }

    /** Calls the first of the methods that takes these arguments. */
    static Object call(List<Method> methods, List<Object> arguments)
            throws ReflectiveOperationException, Uncallable {
        for (Method method : methods) {
            final Type[] types = method.getGenericParameterTypes();
            final Object[] values = new Object[types.length];
            for (int index = 0; index < Math.min(types.length, arguments.size()); index++) {
                values[index] = converted(arguments.get(index), types[index]);
            }
            final boolean fits = types.length == arguments.size() && !Arrays.asList(values).contains(null);
            if (fits && method.getReturnType() != void.class) {
                return method.invoke(receiver(method), values);
            }
        }
        throw new Uncallable("its parameters or its result are of other types");
    }

    /** Each is its depth, its rows and columns, and then its numbers. */
    static List<Object> arguments(String line) {
        final StringTokenizer numbers = new StringTokenizer(line);
        final List<Object> arguments = new ArrayList<>();
        for (int left = next(numbers); left > 0; left--) {
            final int depth = next(numbers);
            final int rows = next(numbers);
            final int columns = next(numbers);
            final List<List<Integer>> table = new ArrayList<>();
            while (table.size() < rows) {
                final List<Integer> row = new ArrayList<>();
                while (row.size() < columns) {
                    row.add(next(numbers));
                }
                table.add(row);
            }
            arguments.add(depth == 2 ? table : depth == 1 ? table.get(0) : table.get(0).get(0));
        }
        return arguments;
    }

    private static int next(StringTokenizer numbers) {
        return Integer.parseInt(numbers.nextToken());
    }

    /** A number or a list as a value of this type, or null if it cannot be one. */
    private static Object converted(Object value, Type type) {
        if (type instanceof WildcardType) {
            return converted(value, ((WildcardType) type).getUpperBounds()[0]);
        }
        if (value instanceof Integer) {
            final boolean isLong = type == long.class || type == Long.class;
            final boolean isInt = type == int.class || type == Integer.class;
            return isLong ? (Object) ((Integer) value).longValue() : isInt ? value : null;
        }
        final Class<?> raw = erased(type);
        final boolean isList = type instanceof ParameterizedType && raw.isAssignableFrom(ArrayList.class);
        if (!isList && !raw.isArray()) {
            return null;
        }
        final Type itemType = isList ? ((ParameterizedType) type).getActualTypeArguments()[0]
                : type instanceof Class ? raw.getComponentType()
                : ((GenericArrayType) type).getGenericComponentType();
        final List<Object> items = new ArrayList<>();
        for (Object item : (List<?>) value) {
            items.add(converted(item, itemType));
        }
        if (items.contains(null)) {
            return null;
        } else if (isList) {
            return items;
        }
        final Object array = Array.newInstance(raw.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, items.get(index));
        }
        return array;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        final Type raw = type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type;
        return raw instanceof Class ? (Class<?>) raw : Object.class;
    }

    /** Those of the class that is named, or of Main, come first, as the file may hold other attempts too. */
    static List<Method> methodsNamed(String name, String prefix, List<String> files) throws ClassNotFoundException {
        final List<Method> preferred = new ArrayList<>();
        final List<Method> others = new ArrayList<>();
        for (String file : files) {
            if (!file.endsWith(".class") || file.contains("/") || file.startsWith("LaddersHarness")) {
                continue;
            }
            final String className = prefix.concat(file.substring(0, file.lastIndexOf('.')));
            final Class<?> type = Class.forName(className, false, ClassLoader.getSystemClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers())) {
                    method.setAccessible(true);
                    final boolean isUsual = ".".concat(PATH.isEmpty() ? "Main.main" : PATH)
                            .endsWith(String.join(".", "", type.getSimpleName(), name));
                    (isUsual ? preferred : others).add(method);
                }
            }
        }
        preferred.addAll(others);
        return preferred;
    }

    private static List<String> files() throws IOException {
        final List<String> files = new ArrayList<>(Arrays.asList(BUILD.list()));
        if (JAR.exists()) {
            try (ZipFile jar = new ZipFile(JAR)) {
                for (ZipEntry entry : Collections.list(jar.entries())) {
                    files.add(entry.getName());
                }
            }
        }
        Collections.sort(files);
        return files;
    }

    private static Object receiver(Method method) throws ReflectiveOperationException, Uncallable {
        return Modifier.isStatic(method.getModifiers()) ? null : instance(method.getDeclaringClass());
    }

    /** An inner class is made inside a new object of the class around it. */
    private static Object instance(Class<?> type) throws ReflectiveOperationException, Uncallable {
        final boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == (isInner ? 1 : 0) && !Modifier.isAbstract(type.getModifiers())) {
                constructor.setAccessible(true);
                return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
            }
        }
        throw new Uncallable(type.getSimpleName().concat(" cannot be made without arguments"));
    }
}
