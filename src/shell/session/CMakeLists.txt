zedcade_library(session)
