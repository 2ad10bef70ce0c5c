import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a method's instructions tell: where to stop, and which lines cannot change an object. */
final class Bytecode {
    private static final int FIRST_ARRAY_STORE = 0x4f;
    private static final int LAST_ARRAY_STORE = 0x56;
    private static final int INCREMENT = 0x84;
    private static final int FIRST_JUMP = 0x99;
    private static final int LAST_JUMP = 0xa7;
    private static final int TABLE_SWITCH = 0xaa;
    private static final int LOOKUP_SWITCH = 0xab;
    private static final int FIRST_RETURN = 0xac;
    private static final int LAST_RETURN = 0xb1;
    private static final int PUT_FIELD = 0xb5;
    private static final int LAST_INVOKE = 0xba;
    private static final int WIDE = 0xc4;
    /** The bytes of each instruction, sixteen opcodes to a string. A 0 has no fixed length. */
    private static final String LENGTHS = "1111111111111111" + "2323322222111111" + "1111111111111111"
            + "1111112222211111" + "1111111111111111" + "1111111111111111" + "1111111111111111"
            + "1111111111111111" + "1111311111111111" + "1111111113333333" + "3333333332001111"
            + "1133333335532311" + "3311043355";

    private final List<Location> entries;
    private final Set<Integer> writingLines = new HashSet<>();
    private final List<Location> returnsAfterWrites = new ArrayList<>();
    private boolean loopsToStart;

    Bytecode(Method method) throws AbsentInformationException {
        entries = method.allLineLocations();
        ByteBuffer code = ByteBuffer.wrap(method.bytecodes());
        for (int at = 0; at < code.limit(); at += length(code, at)) {
            int opcode = code.get(at) & 0xff;
            Location location = method.locationOfCodeIndex(at);
            if ((opcode >= FIRST_ARRAY_STORE && opcode <= LAST_ARRAY_STORE)
                    || (opcode >= PUT_FIELD && opcode <= LAST_INVOKE)) {
                writingLines.add(location.lineNumber());
            } else if (opcode >= FIRST_RETURN && opcode <= LAST_RETURN && mayWrite(location.lineNumber())) {
                returnsAfterWrites.add(location);
            } else if (opcode >= FIRST_JUMP && opcode <= LAST_JUMP) {
                loopsToStart |= at + code.getShort(at + 1) == 0;
            }
        }
    }

    /** Whether the method starts with a loop. */
    boolean loopsToStart() {
        return loopsToStart;
    }

    /** Where one line gives way to another. A loop within one line therefore runs at full speed. */
    List<Location> lineStarts() {
        List<Location> starts = new ArrayList<>();
        for (Location entry : entries) {
            if (starts.isEmpty() || starts.get(starts.size() - 1).lineNumber() != entry.lineNumber()) {
                starts.add(entry);
            }
        }
        return starts;
    }

    /** Whether a line stores into an array or an object, or calls a method. */
    boolean mayWrite(int line) {
        return writingLines.contains(line);
    }

    /** The ends of lines such as `return best[r][c] = way;`, whose write would else be blamed on the caller. */
    List<Location> returnsAfterWrites() {
        List<Location> ends = new ArrayList<>(returnsAfterWrites);
        ends.removeAll(lineStarts());
        return ends;
    }

    private static int length(ByteBuffer code, int at) {
        int opcode = code.get(at) & 0xff;
        // A switch's operands start at a multiple of four: its default, and then its bounds or its count.
        int operands = (at + 4) & ~3;
        switch (opcode) {
            case TABLE_SWITCH:
                return operands - at + 12 + 4 * (code.getInt(operands + 8) - code.getInt(operands + 4) + 1);
            case LOOKUP_SWITCH:
                return operands - at + 8 + 8 * code.getInt(operands + 4);
            case WIDE:
                return (code.get(at + 1) & 0xff) == INCREMENT ? 6 : 4;
            default:
                return LENGTHS.charAt(opcode) - '0';
        }
    }
}
