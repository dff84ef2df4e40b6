zedcade_library(files_host notation)
