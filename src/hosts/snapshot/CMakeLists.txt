find_package(PNG REQUIRED)
zedcade_library(snapshot picture painter files_host PNG::PNG)
