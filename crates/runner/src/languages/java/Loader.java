package gridwright;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Loads the learner's classes anew for one case. A call of `System.exit` in them would end the server, so
 * it is pointed at `Server.exit`. That is a change to the constant pool alone (JVM specification, 4.4).
 */
final class Loader extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final int POOL_COUNT_AT = 8;
    private static final byte UTF8 = 1;
    private static final byte LONG = 5;
    private static final byte DOUBLE = 6;
    private static final byte CLASS = 7;
    private static final byte METHOD = 10;
    /** The bytes that follow each tag. A UTF8 entry has its text after them. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    Loader() {
        super(ClassLoader.getSystemClassLoader().getParent());
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals("gridwright.Server")) {
            return Server.class;
        }
        try {
            if (!CLASSES.containsKey(name)) {
                CLASSES.put(name, withoutExit(Files.readAllBytes(Paths.get(name.replace('.', '/') + ".class"))));
            }
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
        byte[] code = CLASSES.get(name);
        return defineClass(name, code, 0, code.length);
    }

    private static byte[] withoutExit(byte[] code) {
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(POOL_COUNT_AT);
        int[] starts = new int[count];
        int end = POOL_COUNT_AT + 2;
        for (int entry = 1; entry < count; entry++) {
            starts[entry] = end;
            byte tag = code[end];
            end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            entry += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        for (int start : starts) {
            if (code[start] == METHOD && name(file, starts, start + 1).equals("java/lang/System")
                    && name(file, starts, start + 3).equals("exit")) {
                file.putChar(start + 1, (char) (count + 1));
            }
        }
        // Two more entries: the server's name, and the class of that name.
        byte[] server = "gridwright/Server".getBytes();
        file.putChar(POOL_COUNT_AT, (char) (count + 2));
        return ByteBuffer.allocate(code.length + server.length + 6)
                .put(code, 0, end)
                .put(UTF8).putChar((char) server.length).put(server)
                .put(CLASS).putChar((char) count)
                .put(code, end, code.length - end)
                .array();
    }

    /** The name of the class or the member to which the two bytes at `reference` point. */
    private static String name(ByteBuffer file, int[] starts, int reference) {
        int text = starts[file.getChar(starts[file.getChar(reference)] + 1)];
        return new String(Arrays.copyOfRange(file.array(), text + 3, text + 3 + file.getChar(text + 1)));
    }
}
