// A class Solution beside a top-level main and private top-level state.
package programmers.level2

private class Star(val x: Long, val y: Long)

private val stars = ArrayList<Star>()

class Solution {
    fun solution(line: Array<IntArray>): Array<String> {
        for (i in line.indices) for (j in 0 until i) {
            val (a, b, e) = line[i]
            val (c, d, f) = line[j]
            val det = a.toLong() * d - b.toLong() * c
            val x = b.toLong() * f - e.toLong() * d
            val y = e.toLong() * c - a.toLong() * f
            if (det != 0L && x % det == 0L && y % det == 0L) stars.add(Star(x / det, y / det))
        }
        val left = stars.minOf { it.x }
        val top = stars.maxOf { it.y }
        val width = (stars.maxOf { it.x } - left + 1).toInt()
        val board = Array((top - stars.minOf { it.y } + 1).toInt()) { CharArray(width) { '.' } }
        for (star in stars) board[(top - star.y).toInt()][(star.x - left).toInt()] = '*'
        return Array(board.size) { String(board[it]) }
    }
}

fun main() {
    Solution().solution(arrayOf(intArrayOf(1, 0, -7), intArrayOf(0, 1, 9))).forEach(::println)
}
