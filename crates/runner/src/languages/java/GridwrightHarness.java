import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Calls `solution(board)` of the class that its argument names, and prints nothing but what that returns. */
public class GridwrightHarness {
    public static void main(String[] arguments) throws Throwable {
        String text = new String(System.in.readAllBytes()).trim();
        String[] rows = text.substring(2, text.length() - 2).split("\\],\\[");
        int[][] board = new int[rows.length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows.length; column++) {
                board[row][column] = rows[row].charAt(2 * column) - '0';
            }
        }
        PrintStream answer = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));

        Class<?> learners = Class.forName(arguments[0]);
        Constructor<?> constructor = learners.getDeclaredConstructor();
        Method solution = learners.getDeclaredMethod("solution", int[][].class);
        constructor.setAccessible(true);
        solution.setAccessible(true);
        try {
            answer.println(solution.invoke(constructor.newInstance(), (Object) board));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
