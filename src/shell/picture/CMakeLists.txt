zedcade_library(picture session machine)
