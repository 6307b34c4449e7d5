// Calls fun solution(line: Array<IntArray>): Array<String> in one of the classes
// that the arguments name. It keeps to Java's library, which loads faster.
@file:JvmName("Driver")

package gridsmith

import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.Modifier

fun main(classes: Array<String>) {
    val method = find(classes)
    method.isAccessible = true
    try {
        var receiver: Any? = null
        if (!Modifier.isStatic(method.modifiers)) {
            val constructor = method.declaringClass.getDeclaredConstructor()
            constructor.isAccessible = true
            receiver = constructor.newInstance()
        }
        write(method.invoke(receiver, read() as Any))
    } catch (wrapped: InvocationTargetException) {
        val error = wrapped.targetException
        error.stackTrace = error.stackTrace.dropLastWhile { it.className.startsWith("gridsmith.") || ".reflect." in it.className }.toTypedArray()
        throw error
    }
    System.out.flush()
    System.exit(0)
}

// A class named Solution is preferred, as a file may keep an earlier attempt beside it.
private fun find(classes: Array<String>): Method {
    var found: Method? = null
    for (name in classes) {
        val type = Class.forName(name, false, ClassLoader.getSystemClassLoader())
        for (method in type.declaredMethods) {
            val fits = method.name == "solution" && method.parameterCount == 1 && method.parameterTypes[0] == Array<IntArray>::class.java
            if (fits && (found == null || type.simpleName == "Solution")) found = method
        }
    }
    return found ?: throw NoSuchMethodException("fun solution(line: Array<IntArray>): Array<String>")
}

private fun read(): Array<IntArray> {
    val tokens = java.io.StreamTokenizer(java.io.FileReader("gridsmith.in"))
    fun next(): Int {
        tokens.nextToken()
        return tokens.nval.toInt()
    }
    return Array(next()) { intArrayOf(next(), next(), next()) }
}

private fun write(value: Any?) {
    val rows = if (value is List<*>) value.toTypedArray() else value as? Array<*>
    val out = java.io.BufferedOutputStream(java.io.FileOutputStream("gridsmith.out"))
    for (row in rows ?: arrayOf(value)) {
        val isRow = rows != null && row is String
        val text = (if (isRow) row as String else describe(row)).toByteArray()
        out.write("${text.size}${if (isRow) ':' else '!'}".toByteArray())
        out.write(text)
    }
    out.close()
}

private fun describe(value: Any?): String =
    if (value == null) "null" else value.javaClass.simpleName + " " + arrayOf(value).contentDeepToString().removeSurrounding("[", "]")
