zedcade_library(draw notation machine m)
