# Objects, not an archive: the libraries below refer back to them, in whatever order a test links.
add_library(headless OBJECT EXCLUDE_FROM_ALL headless.c screens.c)
target_link_libraries(headless PUBLIC machine)
