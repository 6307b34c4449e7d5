package gridsmith;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Calls String[] solution(int[][] line) in one of the classes that the arguments name. */
public class Driver {
    public static void main(String[] classes) throws Throwable {
        Method method = find(classes);
        method.setAccessible(true);
        try {
            Object receiver = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                receiver = constructor.newInstance();
            }
            write(method.invoke(receiver, (Object) read()));
        } catch (InvocationTargetException wrapped) {
            throw withoutDriver(wrapped.getCause());
        }
        System.out.flush();
        System.exit(0);
    }

    /** Prefers a class named Solution, as a file may keep an earlier attempt beside it. */
    static Method find(String[] classes) throws Exception {
        Method found = null;
        for (String name : classes) {
            try {
                Method method = Class.forName(name, false, Driver.class.getClassLoader()).getDeclaredMethod("solution", int[][].class);
                if (found == null || name.equals("Solution") || name.endsWith(".Solution")) found = method;
            } catch (NoSuchMethodException absent) {
                continue;
            }
        }
        if (found == null) throw new NoSuchMethodException("String[] solution(int[][] line)");
        return found;
    }

    static int[][] read() throws Exception {
        try (Reader in = new FileReader("gridsmith.in")) {
            StreamTokenizer tokens = new StreamTokenizer(in);
            tokens.nextToken();
            int[][] lines = new int[(int) tokens.nval][3];
            for (int[] line : lines) {
                for (int i = 0; i < 3; i++) {
                    tokens.nextToken();
                    line[i] = (int) tokens.nval;
                }
            }
            return lines;
        }
    }

    static void write(Object value) throws Exception {
        if (value instanceof java.util.List) value = ((java.util.List<?>) value).toArray();
        boolean isList = value instanceof Object[];
        try (OutputStream out = new BufferedOutputStream(new FileOutputStream("gridsmith.out"))) {
            for (Object row : isList ? (Object[]) value : new Object[] {value}) {
                boolean isRow = isList && row instanceof String;
                byte[] text = (isRow ? (String) row : describe(row)).getBytes("UTF-8");
                out.write((text.length + (isRow ? ":" : "!")).getBytes("UTF-8"));
                out.write(text);
            }
        }
    }

    static String describe(Object value) {
        if (value == null) return "null";
        String list = Arrays.deepToString(new Object[] {value});
        return value.getClass().getSimpleName() + " " + list.substring(1, list.length() - 1);
    }

    static Throwable withoutDriver(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int end = frames.length;
        while (end > 0 && frames[end - 1].getClassName().matches("gridsmith\\..*|.*\\.reflect\\..*")) end--;
        error.setStackTrace(Arrays.copyOf(frames, end));
        return error;
    }
}
