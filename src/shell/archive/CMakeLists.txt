zedcade_library(archive record analysis)
