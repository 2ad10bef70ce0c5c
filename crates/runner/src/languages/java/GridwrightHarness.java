import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * Calls the learner's function with an argument from each line, and prints nothing but what that returns.
 * Its own arguments are the class, the function, and the type of each of that function's arguments.
 */
public class GridwrightHarness {
    public static void main(String[] words) throws Throwable {
        String[] lines = new String(System.in.readAllBytes()).trim().split("\n");
        Class<?>[] types = new Class<?>[lines.length];
        Object[] values = new Object[lines.length];
        for (int index = 0; index < lines.length; index++) {
            String type = words[2 + index];
            Class<?> cell = type.startsWith("long") ? long.class : int.class;
            boolean isTable = type.endsWith("]");
            values[index] = isTable ? table(lines[index], cell) : number(lines[index], cell);
            types[index] = isTable ? values[index].getClass() : cell;
        }
        PrintStream answer = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));

        Class<?> learners = Class.forName(words[0]);
        Constructor<?> constructor = learners.getDeclaredConstructor();
        Method function = learners.getDeclaredMethod(words[1], types);
        constructor.setAccessible(true);
        function.setAccessible(true);
        try {
            answer.println(function.invoke(constructor.newInstance(), values));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    private static Object number(String text, Class<?> type) {
        if (type == long.class) {
            return Long.valueOf(text);
        }
        return Integer.valueOf(text);
    }

    private static Object table(String text, Class<?> cell) {
        String[] rows = text.substring(2, text.length() - 2).split("\\],\\[");
        Object table = Array.newInstance(cell, rows.length, rows[0].split(",").length);
        for (int row = 0; row < rows.length; row++) {
            String[] cells = rows[row].split(",");
            for (int column = 0; column < cells.length; column++) {
                Array.set(Array.get(table, row), column, number(cells[column], cell));
            }
        }
        return table;
    }
}
