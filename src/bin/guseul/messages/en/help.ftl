# The English help is in the doc comments of `commands`, and in clap.
