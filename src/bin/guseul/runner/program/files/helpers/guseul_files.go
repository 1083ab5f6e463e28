package main

// The names of imports must differ from all of the user's own.
import (
	guseulOs "os"
	guseulStrings "strings"
)

// Maps a path into the run's folder, and notes it.
func guseulFile(path string) string {
	flags := guseulOs.O_CREATE | guseulOs.O_APPEND | guseulOs.O_WRONLY
	if opened, err := guseulOs.OpenFile("../opened", flags, 0o600); err == nil {
		opened.WriteString(path + "\n")
		opened.Close()
	}
	isDevice := guseulStrings.HasPrefix(path, "/dev/") || guseulStrings.HasPrefix(path, "/proc/")
	if isDevice && guseulOs.PathSeparator == '/' {
		return path
	}
	return guseulStrings.NewReplacer("/", "_", "\\", "_", ":", "_").Replace(path)
}

func guseulHere(string) string {
	return "."
}
