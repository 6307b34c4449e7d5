// A top-level main with private top-level state, in a package.
package bruteforce.paper

private var n = 0
private var m = 0
private lateinit var paper: Array<String>
private val across = Array(4) { BooleanArray(4) }
private var best = 0

private fun score(): Int {
    var sum = 0
    for (i in 0 until n) {
        var value = 0
        for (j in 0 until m) {
            if (across[i][j]) value = value * 10 + (paper[i][j] - '0') else { sum += value; value = 0 }
        }
        sum += value
    }
    for (j in 0 until m) {
        var value = 0
        for (i in 0 until n) {
            if (!across[i][j]) value = value * 10 + (paper[i][j] - '0') else { sum += value; value = 0 }
        }
        sum += value
    }
    return sum
}

private fun choose(k: Int) {
    if (k == n * m) {
        best = maxOf(best, score())
        return
    }
    across[k / m][k % m] = true
    choose(k + 1)
    across[k / m][k % m] = false
    choose(k + 1)
}

fun main() = with(System.`in`.bufferedReader()) {
    val size = java.util.StringTokenizer(readLine())
    n = size.nextToken().toInt()
    m = size.nextToken().toInt()
    paper = Array(n) { readLine() }
    choose(0)
    println(best)
}
