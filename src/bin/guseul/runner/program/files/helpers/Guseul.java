package guseul_files;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;

/** Maps a path into the run's folder, and notes it. */
public class Guseul {
    public static String file(String path) {
        path = path.replace(new File("").getAbsolutePath() + File.separator, "");
        try (FileOutputStream opened = new FileOutputStream("../opened", true)) {
            opened.write((path + "\n").getBytes("UTF-8"));
        } catch (IOException ignored) {
        }
        boolean isDevice = File.separatorChar == '/' && path.matches("/(dev|proc)/.*");
        return isDevice ? path : path.replaceAll("[/\\\\:]", "_");
    }

    public static File file(File path) {
        return new File(file(path.getPath())).getAbsoluteFile();
    }

    public static Path file(Path path) {
        return file(path.toFile()).toPath();
    }
}
