zedcade_library(cube machine)
