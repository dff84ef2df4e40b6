zedcade_library(modern_host session)
