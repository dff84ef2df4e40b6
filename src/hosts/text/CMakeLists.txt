zedcade_library(text_host record files_host)
