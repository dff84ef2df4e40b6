find_package(PNG REQUIRED)
zedcade_library(snapshot picture files_host PNG::PNG)
