import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes the log of a watched program. Values arrive here as JSON.
 * `log.rs` in gridwright-watch describes the format, and `stop_log.py` is this file's twin.
 */
final class StopLog {
    static final String OUTPUT = "output.txt";
    private static final long MOST_LOG_BYTES = 32 << 20;
    private static final long MOST_OUTPUT_BYTES = 1 << 20;
    private static final int MOST_TEXT = 80;
    /** A program that reaches no watched line for this long is taken to be in an endless loop. */
    private static final long MOST_SILENT_NANOSECONDS = 5_000_000_000L;
    /** After this many stops on a few lines that change no collection, those lines are no longer watched. */
    private static final int QUIET_STOPS = 200;
    private static final int QUIET_LINES = 4;

    /** The lines on which the recorder should not stop, until it stops on another. */
    Set<Integer> skippedLines = Set.of();

    private final Path output;
    private final Writer file;
    private final long deadline = System.nanoTime() + setting("seconds") * 1_000_000_000L;
    private long lastStop = System.nanoTime();
    private int stopsLeft = setting("stops");
    private long bytesLeft = MOST_LOG_BYTES;
    private int depth;
    private Map<String, String> globals = Map.of();
    private Map<String, String> locals = Map.of();
    private int quietStops;
    private final Set<Integer> quietLines = new HashSet<>();

    StopLog(Path folder) throws IOException {
        output = folder.resolve(OUTPUT);
        file = Files.newBufferedWriter(folder.resolve("log.jsonl"));
    }

    /** The settings are system properties. */
    static int setting(String name) {
        return Integer.getInteger(name);
    }

    /** How many items to read, of an axis of a table or of another collection. */
    static int shown(int size, boolean isTable) {
        if (!isTable) {
            return Math.min(size, setting("items"));
        }
        return size <= setting("whole_side") ? size : setting("side");
    }

    /** At most a line, as a string of JSON. */
    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.codePoints().limit(MOST_TEXT).forEach(symbol -> {
            if (symbol < ' ' || symbol == '"' || symbol == '\\') {
                json.append(String.format("\\u%04x", symbol));
            } else {
                json.appendCodePoint(Character.getType(symbol) == Character.SURROGATE ? '?' : symbol);
            }
        });
        return json + (text.length() > MOST_TEXT ? "…\"" : "\"");
    }

    /** `items` are the first of `size`. */
    static String collection(String kind, long id, int size, List<String> items) {
        String listed = String.join(",", items);
        return "{\"kind\":\"" + kind + "\",\"id\":\"" + id + "\",\"size\":" + size + ",\"items\":[" + listed + "]}";
    }

    /** Whether the program should be ended. */
    boolean isFull() {
        boolean isLate = System.nanoTime() > Math.min(deadline, lastStop + MOST_SILENT_NANOSECONDS);
        boolean isSpent = stopsLeft <= 0 || bytesLeft <= 0 || isLate;
        return isSpent || output.toFile().length() > MOST_OUTPUT_BYTES;
    }

    /** Notes the state before this line, or after it. `called` is the function that was just entered, or null. */
    void stop(int keep, String called, int line, boolean isAfter, Map<String, String> newGlobals,
            Map<String, String> newLocals) throws IOException {
        boolean isSameCall = called == null && keep == depth;
        String changedGlobals = changes(globals, newGlobals);
        String changedLocals = changes(isSameCall ? locals : Map.of(), newLocals);
        write("{\"keep\":" + keep + ",\"push\":[" + (called == null ? "" : quoted(called)) + "],\"line\":" + line
                + ",\"is_after\":" + isAfter + ",\"has_skipped\":" + !skippedLines.isEmpty()
                + ",\"printed\":" + output.toFile().length()
                + ",\"globals\":" + changedGlobals + ",\"locals\":" + changedLocals + "}");
        depth = called == null ? keep : keep + 1;
        globals = newGlobals;
        locals = newLocals;
        stopsLeft--;
        lastStop = System.nanoTime();
        lookForQuietLoop(line, isSameCall && !(changedGlobals + changedLocals).contains("\"kind\":"));
    }

    /** Notes that the program ended by itself. A log without this was cut short. */
    void end(String fault) throws IOException {
        write("{\"ended\":true,\"fault\":" + (fault == null ? "null" : quoted(fault)) + "}");
    }

    private void lookForQuietLoop(int line, boolean isQuiet) {
        quietLines.add(line);
        quietStops++;
        // A line above the skipped ones is the head of the loop around them, which is then skipped too.
        boolean hasLeft = skippedLines.stream().anyMatch(skipped -> line > skipped);
        if (!isQuiet || hasLeft || quietLines.size() > QUIET_LINES) {
            quietStops = 0;
            quietLines.clear();
        }
        skippedLines = quietStops >= QUIET_STOPS ? Set.copyOf(quietLines) : Set.of();
    }

    /** The variables that differ, with null for those that are gone. */
    private static String changes(Map<String, String> before, Map<String, String> now) {
        List<String> entries = new ArrayList<>();
        now.forEach((name, value) -> {
            if (!value.equals(before.get(name))) {
                entries.add(quoted(name) + ":" + value);
            }
        });
        for (String name : before.keySet()) {
            if (!now.containsKey(name)) {
                entries.add(quoted(name) + ":null");
            }
        }
        return "{" + String.join(",", entries) + "}";
    }

    private void write(String entry) throws IOException {
        file.write(entry + "\n");
        file.flush();
        bytesLeft -= entry.length();
    }
}
