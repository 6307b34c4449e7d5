package gridsmith;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * A server (see proc.Server) that gives each case its own class loader, thread and standard
 * streams. The arguments are the folder of classes, the main class and that class's arguments.
 */
public final class Serve {
    private static final int MOST_STDERR = 1 << 16;
    private static final FileOutputStream STDOUT = new FileOutputStream(FileDescriptor.out);

    /** The running case's exit status, or null while it has not ended. */
    private static volatile Integer status;

    /** Unwinds a thread that called System.exit. */
    private static final class Exit extends Error {}

    /** What System.exit becomes. Whatever finally blocks print from now on is dropped. */
    public static void exit(int code) {
        if (code < 0 || code > 255) giveUp(); // systems differ in what they keep of it
        if (status == null) status = code;
        throw new Exit();
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(0);
    }

    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (error instanceof VirtualMachineError) giveUp(); // a server has less heap and stack
        }
    };

    public static void main(String[] args) throws Exception {
        BufferedReader marks = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.err)));
        ThreadGroup all = Thread.currentThread().getThreadGroup().getParent();
        int ownThreads = all.activeCount();
        STDOUT.write('\n');
        for (String mark = marks.readLine(); mark != null; mark = marks.readLine()) {
            int code = runCase(new File(args[0]), args[1], Arrays.copyOfRange(args, 2, args.length));
            if (all.activeCount() > ownThreads || !FileDescriptor.in.valid()) giveUp();
            STDOUT.write((mark + " " + code + " 0\n").getBytes());
        }
    }

    private static int runCase(File classes, String mainClass, String[] args) throws Exception {
        status = null;
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(new PrintStream(new BufferedOutputStream(new Output(STDOUT), 128), true, "UTF-8"));
        System.setErr(new PrintStream(new Output(null), true, "UTF-8"));
        ClassLoader loader = new FreshLoader(classes);
        Method main = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
        main.setAccessible(true);
        boolean[] returned = {false};
        Thread thread = new Thread(THREADS, "main") {
            @Override
            public void run() {
                try {
                    main.invoke(null, (Object) args);
                    returned[0] = true;
                } catch (InvocationTargetException wrapped) {
                    THREADS.uncaughtException(this, wrapped.getCause());
                } catch (IllegalAccessException e) {
                    giveUp();
                }
            }
        };
        thread.start();
        Thread[] alive = {thread};
        do {
            if (alive[0].isDaemon()) giveUp();
            alive[0].join();
        } while (THREADS.enumerate(alive) > 0);
        if (new File(classes, "gridsmith/Trace.class").exists()) loader.loadClass("gridsmith.Trace").getMethod("save", FileDescriptor.class).invoke(null, FileDescriptor.out);
        return status != null ? status : returned[0] ? 0 : 1;
    }

    /** Standard input, whose descriptor outlasts being closed. */
    private static final class Input extends FileInputStream {
        Input() {
            super(FileDescriptor.in);
        }

        @Override
        public void close() {}
    }

    /** Standard output or, with no file, an error stream that keeps nothing. */
    private static final class Output extends OutputStream {
        private final OutputStream file;
        private long size;

        Output(OutputStream file) {
            this.file = file;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] data, int start, int length) throws IOException {
            size += length;
            if (file == null && size > MOST_STDERR) giveUp();
            if (file != null && status == null) file.write(data, start, length);
        }
    }
}
