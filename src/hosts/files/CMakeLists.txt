zedcade_library(files_host archive)
