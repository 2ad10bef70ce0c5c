import com.sun.jdi.ArrayReference;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.List;

/** The first items of one of Java's collections, read from its private fields. */
final class Contents {
    /** A hash table that once was huge is searched only this far. */
    private static final int MOST_BUCKETS = 4096;

    final String kind;
    final int size;
    final List<Value> items;

    Contents(String kind, int size, List<Value> items) {
        this.kind = kind;
        this.size = size;
        this.items = items;
    }

    /** Null if the object is no collection that is known here. */
    static Contents of(ObjectReference object) {
        switch (object.referenceType().name()) {
            case "java.util.ArrayList":
                return inArray("list", object, "elementData", "size");
            case "java.util.Stack":
                return inArray("stack", object, "elementData", "elementCount");
            case "java.util.PriorityQueue":
                return inArray("set", object, "queue", "size");
            case "java.util.ArrayDeque":
                return inRing(object);
            case "java.util.LinkedList":
                return linked(object);
            case "java.util.HashMap":
            case "java.util.LinkedHashMap":
                return hashed(object);
            case "java.util.TreeMap":
                List<Value> entries = new ArrayList<>();
                addInOrder(reference(object, "root"), entries);
                return new Contents("map", number(object, "size"), entries);
            case "java.util.HashSet":
            case "java.util.LinkedHashSet":
                return keys(of(reference(object, "map")));
            case "java.util.TreeSet":
                return keys(of(reference(object, "m")));
            default:
                return null;
        }
    }

    static Value field(ObjectReference object, String name) {
        return object.getValue(object.referenceType().fieldByName(name));
    }

    static List<Value> slice(ArrayReference array, int count) {
        return count == 0 ? List.of() : array.getValues(0, count);
    }

    private static ObjectReference reference(ObjectReference object, String name) {
        return (ObjectReference) field(object, name);
    }

    private static int number(ObjectReference object, String name) {
        return ((IntegerValue) field(object, name)).value();
    }

    private static boolean hasRoom(List<Value> items) {
        return items.size() < StopLog.setting("items");
    }

    private static Contents inArray(String kind, ObjectReference object, String array, String count) {
        int size = number(object, count);
        return new Contents(kind, size, slice((ArrayReference) field(object, array), StopLog.shown(size, false)));
    }

    private static Contents inRing(ObjectReference deque) {
        ArrayReference ring = (ArrayReference) field(deque, "elements");
        int head = number(deque, "head");
        int size = Math.floorMod(number(deque, "tail") - head, ring.length());
        int count = StopLog.shown(size, false);
        int beforeWrap = Math.min(count, ring.length() - head);
        List<Value> items = new ArrayList<>(count == 0 ? List.of() : ring.getValues(head, beforeWrap));
        items.addAll(slice(ring, count - beforeWrap));
        return new Contents("queue", size, items);
    }

    private static Contents linked(ObjectReference list) {
        List<Value> items = new ArrayList<>();
        for (var node = reference(list, "first"); node != null && hasRoom(items); node = reference(node, "next")) {
            items.add(field(node, "item"));
        }
        return new Contents("queue", hasRoom(items) ? items.size() : number(list, "size"), items);
    }

    private static Contents hashed(ObjectReference map) {
        ArrayReference table = (ArrayReference) field(map, "table");
        List<Value> buckets = table == null ? List.of() : slice(table, Math.min(table.length(), MOST_BUCKETS));
        List<Value> entries = new ArrayList<>();
        for (Value bucket : buckets) {
            for (var node = (ObjectReference) bucket; node != null && hasRoom(entries); node = reference(node, "next")) {
                entries.add(node);
            }
        }
        return new Contents("map", number(map, "size"), entries);
    }

    private static void addInOrder(ObjectReference node, List<Value> entries) {
        if (node == null || !hasRoom(entries)) {
            return;
        }
        addInOrder(reference(node, "left"), entries);
        if (hasRoom(entries)) {
            entries.add(node);
        }
        addInOrder(reference(node, "right"), entries);
    }

    private static Contents keys(Contents map) {
        if (map == null) {
            return null;
        }
        List<Value> keys = new ArrayList<>();
        map.items.forEach(entry -> keys.add(field((ObjectReference) entry, "key")));
        return new Contents("set", map.size, keys);
    }
}
