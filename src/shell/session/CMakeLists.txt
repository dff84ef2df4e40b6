zedcade_library(session archive draw)
