import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import ladders.Steps;

/** Runs any of a batch of edited solutions, each of which is a package of its own. */
final class LaddersBatch {
    private static final int OUT_OF_STEPS = -1_000_001;
    private static final int CRASHED = -1_000_002;
    private static final String FUNCTION = System.getenv("LADDERS_FUNCTION");

    private static List<Method> methods = Collections.emptyList();

    private LaddersBatch() {}

    public static void main(String[] unused) throws IOException {
        final BufferedReader calls = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        LaddersHarness.reply("started");
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
        LaddersHarness.reply("ready");
        for (String line = calls.readLine(); line != null; line = calls.readLine()) {
            LaddersHarness.reply("answer " + answer(LaddersHarness.arguments(line)));
        }
    }

    private static Object answer(List<Object> arguments) {
        final List<?> order = (List<?>) arguments.remove(0);
        Steps.left = (Integer) order.get(1);
        try {
            if (order.get(2).equals(1)) {
                final String name = "candidate" + order.get(0);
                methods = Collections.emptyList();
                methods = LaddersHarness.methodsNamed(FUNCTION, name + ".", Arrays.asList(new File(name).list()));
            }
            return LaddersHarness.call(methods, arguments);
        } catch (Exception | Error error) {
            return Steps.left < 0 ? OUT_OF_STEPS : CRASHED;
        }
    }
}
