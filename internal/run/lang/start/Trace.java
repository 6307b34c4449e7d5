package gridsmith;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The counters that Instrument has added. It also fills in their number. */
public final class Trace extends Thread {
    public static final long[] counts = new long[BLOCKS];

    static {
        // A server loads this class anew for each case, and calls save itself.
        if (Trace.class.getClassLoader() == ClassLoader.getSystemClassLoader()) Runtime.getRuntime().addShutdownHook(new Trace());
    }

    @Override
    public void run() {
        save();
    }

    public static void save() {
        StringBuilder notes = new StringBuilder();
        for (int block = 0; block < counts.length; block++) {
            if (counts[block] > 0) notes.append(block).append(' ').append(counts[block]).append('\n');
        }
        try (OutputStream file = new FileOutputStream("gridsmith.counts")) {
            file.write(notes.toString().getBytes());
        } catch (IOException e) {
            // The run then has no trace.
        }
    }
}
