/-!
# What is proved

Each theorem here is a statement to read. Its proof is in another file, and Lean checks it.
-/
