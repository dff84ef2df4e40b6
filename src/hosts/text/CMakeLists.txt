zedcade_library(text_host session files_host)
