zedcade_library(notation board)
