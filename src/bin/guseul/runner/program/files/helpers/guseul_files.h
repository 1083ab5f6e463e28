/* Maps a path into the run's folder, and notes it. */
#pragma GCC system_header
#include <stdio.h>

static inline const char *guseul_file(const char *path) {
    /* Two, since `rename` takes two. */
    static char names[2][4096];
    static int turn;
    char *name = names[turn ^= 1];
    FILE *opened = fopen("../opened", "a");
    if (opened) fprintf(opened, "%s\n", path), fclose(opened);
#ifndef _WIN32
    if (!__builtin_strncmp(path, "/dev/", 5) || !__builtin_strncmp(path, "/proc/", 6)) return path;
#endif
    snprintf(name, sizeof names[0], "%s", path);
    for (char *letter = name; *letter; letter++)
        if (*letter == '/' || *letter == '\\' || *letter == ':') *letter = '_';
    return name;
}

#define guseul_here(path) ((void)(path), ".")

#ifdef __cplusplus
template <class Text> auto guseul_file(const Text &path) -> decltype(path.length(), "" + 0) {
    return guseul_file(path.c_str());
}
template <class Path> auto guseul_file(const Path &path) -> decltype(path.string(), "" + 0) {
    return guseul_file(path.string());
}
#endif
