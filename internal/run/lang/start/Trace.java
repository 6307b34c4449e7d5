package gridsmith;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** The counters that Instrument has added. It also fills in their number. */
public final class Trace extends Thread {
    public static final long[] counts = new long[BLOCKS];

    static {
        // A server loads this class anew for each case, and calls save itself.
        if (Trace.class.getClassLoader() == ClassLoader.getSystemClassLoader()) Runtime.getRuntime().addShutdownHook(new Trace());
    }

    @Override
    public void run() {
        save(FileDescriptor.err); // programs often close stdout
    }

    public static void save(FileDescriptor stream) {
        StringBuilder notes = new StringBuilder("\0gridsmith:");
        for (int block = 0; block < counts.length; block++) {
            if (counts[block] > 0) notes.append(block).append(' ').append(counts[block]).append('\n');
        }
        try {
            new FileOutputStream(stream).write(notes.append('\0').toString().getBytes());
        } catch (IOException e) {
            // The run then has no trace.
        }
    }
}
