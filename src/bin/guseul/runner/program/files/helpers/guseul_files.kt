// Maps a path into the run's folder, and notes it.
package guseul_files

import java.io.File
import java.nio.file.Path

fun file(given: String): String {
    val path = given.removePrefix(File("").absolutePath + File.separator)
    File("../opened").appendText(path + "\n")
    val isDevice = File.separatorChar == '/' && path.matches(Regex("/(dev|proc)/.*"))
    return if (isDevice) path else path.replace(Regex("[/\\\\:]"), "_")
}

fun file(path: File): File = File(file(path.path)).absoluteFile

fun file(path: Path): Path = file(path.toFile()).toPath()
