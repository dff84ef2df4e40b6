zedcade_library(picture draw)
