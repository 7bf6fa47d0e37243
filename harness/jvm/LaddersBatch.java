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
            LaddersHarness.reply(respond(line.split(" ", 4)));
        }
    }

    /** A call comes after the copy's number, the steps that it may take, and whether it is new. */
    private static String respond(String[] order) {
        Steps.left = Integer.parseInt(order[1]);
        try {
            if (order[2].equals("1")) {
                final String name = "candidate" + order[0];
                final List<String> files = Arrays.asList(new File(LaddersHarness.BUILD, name).list());
                methods = Collections.emptyList();
                methods = LaddersHarness.methodsNamed(LaddersHarness.FUNCTION, name + ".", files);
            }
            return "answer " + LaddersHarness.call(methods, LaddersHarness.arguments(order[3]));
        } catch (Exception | Error error) {
            return Steps.left < 0 ? "time" : "error";
        }
    }
}
