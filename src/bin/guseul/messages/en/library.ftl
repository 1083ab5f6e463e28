# The library has its own English.
