zedcade_library(archive record)
