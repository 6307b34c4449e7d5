import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Is javac, but first puts a counter before each statement of the file named by the first argument (see trace.go). */
public final class Instrument extends TreeScanner<Void, Void> {
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private final List<List<Long>> blocks = new ArrayList<>(List.of(List.of()));
    private CompilationUnitTree unit;
    private SourcePositions positions;

    public static void main(String[] args) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8).getJavaFileObjects(args[0]);
        JavacTask task = (JavacTask) javac.getTask(null, null, null, null, null, files);
        Instrument scanner = new Instrument();
        scanner.unit = task.parse().iterator().next();
        scanner.positions = Trees.instance(task).getSourcePositions();
        scanner.scan(scanner.unit, null);
        StringBuilder text = new StringBuilder(Files.readString(Paths.get(args[0])));
        scanner.insertions.descendingMap().forEach((at, insertion) -> text.insert(at.intValue(), insertion));
        Files.writeString(Paths.get(args[0]), text);
        Files.writeString(Paths.get("gridsmith.blocks"), scanner.blocks.toString());
        var counters = Paths.get("gridsmith/Trace.java");
        Files.writeString(counters, Files.readString(counters).replace("BLOCKS", "" + scanner.blocks.size()));
        System.exit(javac.run(null, null, null, args));
    }

    @Override
    public Void scan(Tree tree, Void none) {
        if (tree instanceof BlockTree) ((BlockTree) tree).getStatements().forEach(this::count);
        if (tree instanceof CaseTree && ((CaseTree) tree).getStatements() != null) ((CaseTree) tree).getStatements().forEach(this::count);
        if (tree instanceof IfTree) enclose(((IfTree) tree).getThenStatement());
        if (tree instanceof IfTree) enclose(((IfTree) tree).getElseStatement());
        if (tree instanceof ForLoopTree) enclose(((ForLoopTree) tree).getStatement());
        if (tree instanceof EnhancedForLoopTree) enclose(((EnhancedForLoopTree) tree).getStatement());
        if (tree instanceof WhileLoopTree) enclose(((WhileLoopTree) tree).getStatement());
        if (tree instanceof DoWhileLoopTree) enclose(((DoWhileLoopTree) tree).getStatement());
        return super.scan(tree, none);
    }

    /** Counts the body of a branch or a loop, which must first become a block. */
    private void enclose(StatementTree body) {
        if (body == null || body instanceof BlockTree) return;
        insertions.merge((int) positions.getStartPosition(unit, body), "{", String::concat);
        count(body);
        insertions.merge((int) positions.getEndPosition(unit, body), "}", (later, brace) -> brace + later);
    }

    private void count(StatementTree statement) {
        // A call to another constructor must come first.
        if (statement instanceof ExpressionStatementTree && statement.toString().matches("(?s)(this|(.*\\.)?super)\\(.*")) return;
        int start = (int) positions.getStartPosition(unit, statement);
        insertions.merge(start, "gridsmith.Trace.counts[" + blocks.size() + "]++;", String::concat);
        blocks.add(List.of(unit.getLineMap().getLineNumber(start)));
    }
}
