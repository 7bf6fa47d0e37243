import java.io.File;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Scanner;

/** Finds a solution among the compiled classes, and calls it on one board after another. */
final class LaddersHarness {
    private LaddersHarness() {}

    public static void main(String[] arguments) throws Exception {
        final Scanner boards = new Scanner(System.in);
        final PrintStream replies = System.out;
        final String marker = "\n" + arguments[0];
        System.setIn(InputStream.nullInputStream());
        final Method method = find();
        if (method == null) {
            replies.println("no class has a method snakesAndLadders(int[][] board)" + marker + "broken");
            return;
        }
        replies.println(marker + "ready");
        while (boards.hasNextInt()) {
            final int side = boards.nextInt();
            final int[][] board = new int[side][side];
            for (int[] row : board) {
                Arrays.setAll(row, column -> boards.nextInt());
            }
            try {
                final Object answer = method.invoke(instance(method), (Object) board);
                replies.println(marker + "answer " + answer);
            } catch (InvocationTargetException | ExceptionInInitializerError error) {
                final Throwable cause = error.getCause();
                final StackTraceElement[] frames = cause.getStackTrace();
                cause.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, 12)));
                cause.printStackTrace(replies);
                replies.println(marker + "error");
                return;
            }
        }
    }

    /** The class Solution is preferred, as the file may hold other attempts too. */
    private static Method find() throws ClassNotFoundException {
        Method found = null;
        for (String file : new File(".").list((folder, name) -> name.endsWith(".class"))) {
            final String name = file.substring(0, file.lastIndexOf('.'));
            final Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("snakesAndLadders")
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class})
                        && (found == null || name.equals("Solution"))) {
                    method.setAccessible(true);
                    found = method;
                }
            }
        }
        return found;
    }

    private static Object instance(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        final Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
