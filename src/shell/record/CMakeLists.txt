zedcade_library(record notation)
