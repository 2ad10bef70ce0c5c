import com.sun.jdi.ArrayReference;
import com.sun.jdi.BooleanValue;
import com.sun.jdi.CharValue;
import com.sun.jdi.DoubleValue;
import com.sun.jdi.Field;
import com.sun.jdi.FloatValue;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Describes the values of the watched machine as JSON. It reads their fields, and calls none of their methods.
 * Each read is a round trip to that machine, so descriptions are kept until the program may have written.
 */
final class Describer {
    private static final int MOST_AXES = 3;
    private static final int MOST_FIELDS = 8;
    private static final Set<String> BOXES = Set.of("java.lang.Integer", "java.lang.Long", "java.lang.Short",
            "java.lang.Byte", "java.lang.Character", "java.lang.Boolean", "java.lang.Double", "java.lang.Float");

    private final Set<ReferenceType> ownTypes;
    private final Map<Long, String> described = new HashMap<>();
    /** An array's length never changes, nor does a string or a box. */
    private final Map<Long, Integer> lengths = new HashMap<>();
    private final Map<Long, Value> unboxed = new HashMap<>();

    Describer(Set<ReferenceType> ownTypes) {
        this.ownTypes = ownTypes;
    }

    /** To be called when any object may have changed. */
    void forget() {
        described.clear();
    }

    /** Null for what is of no interest, such as a reader. */
    String variable(Value value) {
        if (!(value instanceof ObjectReference)) {
            return value == null ? null : describe(value, 0);
        }
        long id = ((ObjectReference) value).uniqueID();
        if (!described.containsKey(id)) {
            described.put(id, describe(value, 0));
        }
        return described.get(id);
    }

    private String describe(Value boxed, int depth) {
        Value value = unbox(boxed);
        if (value instanceof CharValue) {
            char symbol = ((CharValue) value).value();
            return symbol < ' ' ? String.valueOf((int) symbol) : text(String.valueOf(symbol));
        }
        if (value instanceof StringReference) {
            return text(((StringReference) value).value());
        }
        if (value == null || value instanceof BooleanValue || value instanceof DoubleValue
                || value instanceof FloatValue) {
            return StopLog.quoted(String.valueOf(value));
        }
        if (value instanceof PrimitiveValue) {
            return String.valueOf(((PrimitiveValue) value).longValue());
        }
        ObjectReference object = (ObjectReference) value;
        if (depth == MOST_AXES) {
            return StopLog.quoted("…");
        }
        Contents contents = object instanceof ArrayReference ? array((ArrayReference) object, depth) : Contents.of(object);
        if (contents == null) {
            return depth > 0 || isPlainData(object) ? StopLog.quoted(brief(object, 0)) : null;
        }
        List<String> items = new ArrayList<>();
        for (Value item : contents.items) {
            items.add(contents.kind.equals("list") ? describe(item, depth + 1) : StopLog.quoted(brief(item, 0)));
        }
        return StopLog.collection(contents.kind, depth == 0 ? object.uniqueID() : 0, contents.size, items);
    }

    private Contents array(ArrayReference array, int depth) {
        int size = lengths.computeIfAbsent(array.uniqueID(), id -> array.length());
        boolean isTable = depth > 0 || array.referenceType().signature().startsWith("[[");
        return new Contents("list", size, Contents.slice(array, StopLog.shown(size, isTable)));
    }

    /** A value within a line, such as an item of a queue. */
    private String brief(Value boxed, int depth) {
        Value value = unbox(boxed);
        if (!(value instanceof ObjectReference) || value instanceof StringReference) {
            return String.valueOf(value);
        }
        ObjectReference object = (ObjectReference) value;
        ReferenceType type = object.referenceType();
        if (depth == MOST_AXES - 1) {
            return "…";
        }
        if (type.name().endsWith("Map$Node") || type.name().endsWith("Map$Entry")) {
            return brief(Contents.field(object, "key"), depth) + ": " + brief(Contents.field(object, "value"), depth);
        }
        List<String> parts = new ArrayList<>();
        Contents contents = object instanceof ArrayReference ? array((ArrayReference) object, 0) : Contents.of(object);
        if (contents != null) {
            contents.items.stream().limit(MOST_FIELDS).forEach(item -> parts.add(brief(item, depth + 1)));
            return "[" + String.join(", ", parts) + (contents.size > MOST_FIELDS ? ", …]" : "]");
        }
        if (!isPlainData(object)) {
            return type.name().substring(type.name().lastIndexOf('.') + 1);
        }
        List<Field> fields = instanceFields(type);
        Map<Field, Value> values = object.getValues(fields);
        fields.stream().limit(MOST_FIELDS)
                .forEach(field -> parts.add(field.name() + "=" + brief(values.get(field), depth + 1)));
        return "{" + String.join(", ", parts) + "}";
    }

    private boolean isPlainData(ObjectReference object) {
        return ownTypes.contains(object.referenceType()) || object.referenceType().name().equals("java.awt.Point");
    }

    static List<Field> instanceFields(ReferenceType type) {
        List<Field> fields = new ArrayList<>(type.fields());
        fields.removeIf(field -> field.isStatic() || field.isSynthetic());
        return fields;
    }

    private Value unbox(Value value) {
        if (!(value instanceof ObjectReference) || value instanceof ArrayReference) {
            return value;
        }
        ObjectReference object = (ObjectReference) value;
        if (!BOXES.contains(object.referenceType().name())) {
            return value;
        }
        return unboxed.computeIfAbsent(object.uniqueID(), id -> Contents.field(object, "value"));
    }

    private static String text(String text) {
        return "{\"text\":" + StopLog.quoted(text) + "}";
    }
}
