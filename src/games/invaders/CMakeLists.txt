zedcade_library(invaders machine)
