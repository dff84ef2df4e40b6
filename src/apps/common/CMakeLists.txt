zedcade_library(app_common notation)
